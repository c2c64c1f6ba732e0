"""Slack as the medium of a conversation."""

import asyncio
from datetime import tzinfo
from itertools import count
from pathlib import Path
from weakref import WeakValueDictionary

import structlog
from slack_sdk.web.async_client import AsyncWebClient

from bot.slack.api import FAILURES, Identity, is_passing, reason, thread_messages
from bot.slack.blocks import pages
from bot.slack.directory import Directory
from bot.slack.downloads import download
from bot.slack.inbound import read_posted
from bot.slack.outbox import Outbox
from bot.slack.style import SlackStyle
from core.conversation.replies import Attachment, Reply, ReplyKind
from core.errors import Unavailable
from core.messages import Message, SharedFile, ThreadRef
from core.ports import Channel, History, Person
from core.wording import Style
from integrations.storage.postings import Postings

log = structlog.get_logger()

# Enough for a few thousand messages. Past it, a prompt answer is worth more than the rest.
_HISTORY_SECONDS = 5
_INVITE = "Cannot post here: invite the bot to the channel with /invite"
_REFUSALS = {
    "not_in_channel": _INVITE,
    "channel_not_found": _INVITE,
    "is_archived": "Cannot post here: the channel is archived",
    "user_not_in_channel": "Cannot tell someone who has left the channel",
}
_RESTRICTED = "Cannot post here: ask an admin to let the bot post in this channel"


class SlackChat:
    def __init__(
        self, postings: Postings, *, client: AsyncWebClient, me: Identity, directory: Directory, zone: tzinfo
    ) -> None:
        self._client = client
        self._me = me
        self._directory = directory
        self._style = SlackStyle(zone, me.url)
        self._outbox = Outbox(client, me, postings)
        self._sending: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def send(self, reply: Reply) -> str | None:
        async with self._sending.setdefault(reply.key, asyncio.Lock()):
            try:
                return await self._deliver(reply)
            except FAILURES as error:
                code = reason(error)
                if is_passing(error):
                    raise Unavailable(f"Slack: {code}") from None
                if code not in _REFUSALS and not code.startswith("restricted_action"):
                    raise
                log.warning(_REFUSALS.get(code, _RESTRICTED), channel=reply.thread.channel, reason=code)
                return None

    async def history(self, thread: ThreadRef) -> History:
        # By id, because every page repeats the thread's first message.
        found: dict[str, Message] = {}
        complete = True
        try:
            async with asyncio.timeout(_HISTORY_SECONDS):
                async for raw in thread_messages(self._client, thread):
                    if message := read_posted(raw, thread.channel, self._me):
                        found[message.ref.id] = message
        except FAILURES as error:
            log.warning("Could not read the whole thread", thread=thread.key, reason=reason(error))
            complete = False
        return History(tuple(sorted(found.values(), key=lambda message: message.at)), complete)

    async def download(self, file: SharedFile, path: Path) -> None:
        await download(self._client, file, path)

    async def person(self, user: str) -> Person:
        return await self._directory.person(user)

    async def channel(self, channel: str) -> Channel:
        return await self._directory.channel(channel)

    async def _deliver(self, reply: Reply) -> str | None:
        posted = []
        for number, page in enumerate(pages(reply, self._style)):
            key = f"{reply.key}#{number}" if number else reply.key
            if reply.only_for:
                await self._outbox.whisper(key, reply.thread, page, reply.only_for)
            else:
                posted.append(
                    await self._outbox.show(key, reply.thread, page, urgent=reply.kind is ReplyKind.REPORT)
                )
        if posted:
            await self._outbox.withdraw((f"{reply.key}#{it}" for it in count(len(posted))), reply.thread)
        if posted and reply.attachment:
            await self._attach(reply, reply.attachment)
        return posted[0] if posted else None

    async def _attach(self, reply: Reply, attachment: Attachment) -> None:
        title = Style(self._style.zone).render(attachment.title, reply.language)
        try:
            await self._outbox.upload(f"{reply.key}#file", reply.thread, attachment, title)
        except FAILURES as error:
            log.warning("Could not upload the attachment", thread=reply.thread.key, reason=reason(error))
