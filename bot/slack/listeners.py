"""The Bolt app. Slack is acknowledged only once an event is stored, so it resends what we lose."""

import asyncio
import logging
import re
from typing import Any, Protocol

import structlog
from slack_bolt.async_app import AsyncAck, AsyncApp
from slack_bolt.authorization import AuthorizeResult
from slack_bolt.authorization.async_authorize import AsyncAuthorize
from slack_sdk.web.async_client import AsyncWebClient

from bot.settings import Settings
from bot.slack import forms
from bot.slack.api import FAILURES, Identity, Payload, reason
from bot.slack.directory import Directory
from bot.slack.inbound import read_message_event, read_press, read_reaction
from core.conversation.events import Action, ButtonPressed, Event
from core.conversation.replies import Form
from core.wording import Style

log = structlog.get_logger()

# Of the three seconds that Slack waits, this leaves one for storing the press.
_MODAL_SECONDS = 2


class Inbox(Protocol):
    async def accept(self, event: Event) -> object: ...

    async def form_for(self, pressed: ButtonPressed) -> Form | None: ...


class _OneWorkspace(AsyncAuthorize):
    """Bolt's default calls auth.test on the first event, and acknowledges the event if that fails."""

    def __init__(self, me: Identity) -> None:
        self._me = me

    async def __call__(self, **request: Any) -> AuthorizeResult:
        me = self._me
        return AuthorizeResult(
            enterprise_id=me.enterprise, team_id=me.team, bot_user_id=me.user, bot_id=me.bot
        )


def build_bolt(
    inbox: Inbox, *, client: AsyncWebClient, me: Identity, directory: Directory, settings: Settings
) -> AsyncApp:
    # Below errors, Bolt logs request bodies, which are not masked yet.
    logger = logging.getLogger("slack_bolt")
    logger.setLevel(logging.ERROR)
    bolt = AsyncApp(
        name="firstlight",
        logger=logger,
        client=client,
        authorize=_OneWorkspace(me),
        process_before_response=True,
        request_verification_enabled=False,  # SignedHttp has done it.
    )

    @bolt.event("app_mention")
    @bolt.event("message")
    async def on_message(event: Payload, body: Payload) -> None:
        if body.get("is_ext_shared_channel"):
            directory.note_shared(event["channel"])
        if happened := read_message_event(event, me):
            await inbox.accept(happened)

    @bolt.event("reaction_added")
    @bolt.event("reaction_removed")
    async def on_reaction(event: Payload) -> None:
        if vote := read_reaction(event, settings):
            await inbox.accept(vote)

    @bolt.action(re.compile(rf"^(?:{'|'.join(Action)}):\d+$"))
    async def on_button(ack: AsyncAck, body: Payload) -> None:
        pressed = read_press(body)
        if form := await inbox.form_for(pressed):
            await _open_modal(client, body["trigger_id"], forms.modal(form, Style(settings.zone)))
        await inbox.accept(pressed)
        await ack()

    @bolt.view(forms.CALLBACK_ID)
    async def on_form(ack: AsyncAck, body: Payload) -> None:
        await inbox.accept(forms.read_submission(body))
        await ack()

    return bolt


async def _open_modal(client: AsyncWebClient, trigger: str, view: Payload) -> None:
    try:
        async with asyncio.timeout(_MODAL_SECONDS):
            await client.views_open(trigger_id=trigger, view=view)
    except FAILURES as error:
        log.warning("Could not open the form", reason=reason(error))
