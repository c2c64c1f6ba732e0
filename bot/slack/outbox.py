"""Puts each message and file into its thread once, although Slack has no idempotency key."""

from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from hashlib import sha256
from pathlib import PurePath

import structlog
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient

from bot.slack.api import (
    FAILURES,
    RATE_LIMITED,
    Identity,
    Payload,
    is_passing,
    persist,
    reason,
    thread_messages,
)
from bot.slack.blocks import Page
from bot.slack.pacing import Pacer
from core.conversation.replies import Attachment
from core.messages import ThreadRef
from integrations.storage.postings import Postings

log = structlog.get_logger()

# Rewrites share one allowance in the whole workspace.
_REWRITES = "chat.update"


class Outbox:
    def __init__(self, client: AsyncWebClient, me: Identity, postings: Postings) -> None:
        self._client = client
        self._me = me
        self._postings = postings
        self._pacer = Pacer()

    async def show(self, key: str, thread: ThreadRef, page: Page, *, urgent: bool) -> str:
        """Posts the page, or rewrites the message that already has this key."""
        metadata = {"event_type": "firstlight_reply", "event_payload": _mark(key)}
        content: Payload = {"text": page.text, "blocks": page.blocks, "metadata": metadata, "parse": "none"}
        wanted = _digest(repr(page))

        async def post() -> str:
            where: Payload = {"channel": thread.channel, "thread_ts": thread.id or None}
            call = partial(
                self._client.chat_postMessage, **where, unfurl_links=False, unfurl_media=False, **content
            )
            return str((await self._pacer.run(thread.channel, call, urgent=urgent))["ts"])

        ts, showing = await self._once(key, thread, post, partial(_is_marked, key), wanted)
        if showing == wanted:
            return ts
        await self._postings.finish(key, ts)
        rewrite = partial(self._client.chat_update, channel=thread.channel, ts=ts, **content)
        try:
            await persist(partial(self._pacer.run, _REWRITES, rewrite, urgent=urgent))
        except SlackApiError as error:
            if reason(error) not in ("message_not_found", "edit_window_closed"):
                raise
            # Someone deleted it, perhaps while it was only the working notice, or it is too old to edit.
            return await self.show(f"{key}#again", thread, page, urgent=urgent)
        await self._postings.finish(key, ts, wanted)
        return ts

    async def withdraw(self, keys: Iterable[str], thread: ThreadRef) -> None:
        """Deletes the messages of these keys, up to the first key that was never used."""
        used = []
        for key in keys:
            if not (posting := await self._postings.get(key)):
                break
            used.append((key, posting.message_id))
        # From the end, so that a crash leaves no gap to stop the next try.
        for key, known in reversed(used):
            await self.withdraw([f"{key}#again"], thread)
            if ts := known or await persist(partial(self._find, thread, partial(_is_marked, key))):
                await self._postings.finish(key, ts)
                try:
                    await persist(partial(self._client.chat_delete, channel=thread.channel, ts=ts))
                except SlackApiError as error:
                    if reason(error) not in ("message_not_found", "cant_delete_message"):
                        raise
            await self._postings.forget(key)

    async def whisper(self, key: str, thread: ThreadRef, page: Page, user: str) -> None:
        """Such a message can be neither found nor rewritten, so other words make another one."""
        key = f"{key}#{_digest(repr(page))}"
        if (await self._postings.begin(key, thread)).message_id is None:
            post = partial(self._client.chat_postEphemeral, channel=thread.channel, thread_ts=thread.id)
            await persist(partial(post, user=user, text=page.text, blocks=page.blocks))
            await self._postings.finish(key, "ephemeral")

    async def upload(self, key: str, thread: ThreadRef, attachment: Attachment, title: str) -> None:
        # A file carries no metadata, so its name is what we know it by.
        path = PurePath(attachment.name)
        name = path.with_stem(f"{path.stem}-{_digest(key)[:8]}").name

        async def share() -> str:
            answer = await self._client.files_upload_v2(
                channel=thread.channel,
                thread_ts=thread.id,
                file=attachment.content,
                filename=name,
                title=title,
                alt_txt=title,
            )
            return str(answer["files"][0]["id"])

        await self._once(
            key, thread, share, lambda it: any(f.get("name") == name for f in it.get("files", []))
        )

    async def _once(
        self,
        key: str,
        thread: ThreadRef,
        create: Callable[[], Awaitable[str]],
        is_it: Callable[[Payload], bool],
        wanted: str | None = None,
    ) -> tuple[str, str | None]:
        """The id of the message, and the digest of what it shows if that is known."""
        posting = await self._postings.begin(key, thread)
        if posting.message_id:
            return posting.message_id, posting.showing
        may_exist = not posting.fresh

        async def attempt() -> tuple[str, str | None]:
            nonlocal may_exist
            if may_exist and (found := await self._find(thread, is_it)):
                return found, None
            try:
                return await create(), wanted
            except FAILURES as error:
                may_exist = may_exist or reason(error) != RATE_LIMITED
                raise

        created = await persist(attempt)
        await self._postings.finish(key, *created)
        return created

    async def _find(self, thread: ThreadRef, is_it: Callable[[Payload], bool]) -> str | None:
        try:
            async for message in thread_messages(self._client, thread):
                if self._me.wrote(message) and is_it(message):
                    return str(message["ts"])
        except SlackApiError as error:
            if is_passing(error):
                raise
            log.warning("Cannot read the thread, so a reply may appear twice", reason=reason(error))
        return None


def _mark(key: str) -> Payload:
    return {"key": _digest(key)}


def _is_marked(key: str, message: Payload) -> bool:
    return bool(message.get("metadata", {}).get("event_payload") == _mark(key))


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:32]
