"""The terminal's stand-in for a Slack channel: the medium, and the people who type into it."""

from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import datetime, timedelta, tzinfo
from pathlib import Path
from uuid import uuid4

from bot.app import App, now, open_app
from bot.settings import Settings
from bot.slack.markup import read_message
from core.conversation.events import Action, ButtonPressed, Event, FormSubmitted, MessagePosted
from core.conversation.replies import Reply
from core.messages import Message, MessageRef, SharedFile, ThreadRef
from core.ports import Channel, Clock, History, Person

BOT = "UBOT"
CHANNEL = "terminal"


class TerminalChat:
    def __init__(self, zone: tzinfo) -> None:
        self.zone = zone
        self.said: defaultdict[ThreadRef, list[Message]] = defaultdict(list)
        self.unread: dict[str, Reply] = {}
        self.files: dict[str, Path] = {}

    def share(self, path: Path) -> SharedFile:
        file = SharedFile(id=uuid4().hex, name=path.name)
        self.files[file.id] = path
        return file

    async def send(self, reply: Reply) -> str | None:
        self.unread[reply.key] = reply
        return reply.key.replace("/", "-")

    async def history(self, thread: ThreadRef) -> History:
        return History(tuple(self.said[thread]), complete=True)

    async def download(self, file: SharedFile, path: Path) -> None:
        path.symlink_to(self.files[file.id])

    async def person(self, user: str) -> Person:
        return Person(zone=self.zone, is_member=True)

    async def channel(self, channel: str) -> Channel:
        # What someone tries out in a terminal must not turn up in Slack.
        return Channel(private=True, shared=False)


@dataclass
class Room:
    """Each action returns the replies that it drew."""

    app: App
    chat: TerminalChat
    clock: Clock
    _last_moment: datetime | None = None

    async def say(
        self, thread: ThreadRef, user: str, markup: str, files: tuple[SharedFile, ...] = ()
    ) -> list[Reply]:
        ref = MessageRef(thread, uuid4().hex)
        message = read_message(markup, ref=ref, author=user, at=self._next_moment(), bot=BOT)
        message = replace(message, files=files)
        self.chat.said[thread].append(message)
        return await self._deliver(MessagePosted(message=message))

    async def press(self, thread: ThreadRef, user: str, action: Action, value: str) -> list[Reply]:
        at = self._next_moment()
        return await self._deliver(
            ButtonPressed(id=uuid4().hex, thread=thread, user=user, at=at, action=action, value=value)
        )

    async def fill_in(
        self, thread: ThreadRef, user: str, action: Action, report_id: str, answers: dict[str, str]
    ) -> list[Reply]:
        """Submits the form behind a button, with `answers` in place of what it suggests."""
        at = self._next_moment()
        pressed = ButtonPressed(
            id=uuid4().hex, thread=thread, user=user, at=at, action=action, value=report_id
        )
        form = await self.app.form_for(pressed)
        if form is None or not answers.keys() <= {field.name for field in form.fields}:
            return await self._deliver(pressed)
        filled = {field.name: field.prefill for field in form.fields} | answers
        return await self._deliver(
            FormSubmitted(id=pressed.id, thread=thread, user=user, at=at, form=form.id, answers=filled)
        )

    async def _deliver(self, event: Event) -> list[Reply]:
        await self.app.accept(event)
        replies, self.chat.unread = list(self.chat.unread.values()), {}
        return replies

    def _next_moment(self) -> datetime:
        moment = self.clock()
        if self._last_moment and moment <= self._last_moment:
            moment = self._last_moment + timedelta(microseconds=1)
        self._last_moment = moment
        return moment


def new_thread() -> ThreadRef:
    return ThreadRef(CHANNEL, uuid4().hex)


@asynccontextmanager
async def open_room(settings: Settings, *, charts: bool = False, clock: Clock = now) -> AsyncIterator[Room]:
    chat = TerminalChat(settings.zone)
    # Whoever can run the command is a responder.
    settings = settings.model_copy(update={"responders": ()})
    async with open_app(settings, lambda _postings: chat, charts=charts, clock=clock) as app:
        yield Room(app, chat, clock)
