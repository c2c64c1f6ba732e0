"""A workspace of channels and people around the real conversation and store, with no Slack in between."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import count

from bot.slack.markup import read_message
from core.conversation.events import (
    ButtonPressed,
    FormSubmitted,
    MessageDeleted,
    MessageEdited,
    MessagePosted,
    Reacted,
)
from core.conversation.replies import Reply, ReplyKind
from core.conversation.upkeep import do_what_is_due
from core.messages import MessageRef, Speaker, ThreadRef
from core.ports import Channel, History, Person
from core.wording import Style

_ids = (f"{number:08d}" for number in count())


@dataclass
class Posted:
    id: str
    reply: Reply

    def __getattr__(self, name):
        return getattr(self.reply, name)

    @property
    def text(self):
        parts = [self.title, *self.lines, *self.footnotes]
        return "\n".join(Style().render(part, self.language) for part in parts if part)


@dataclass
class Workspace:
    now: datetime
    app: object = None
    posted: dict = field(default_factory=dict)
    sent: list = field(default_factory=list)
    said: list = field(default_factory=list)
    private: set = field(default_factory=set)
    shared: set = field(default_factory=set)
    guests: set = field(default_factory=set)
    history_refused: bool = False

    def thread(self, channel="C1"):
        return Thread(self, ThreadRef(channel, next(_ids)))

    def tick(self):
        self.now += timedelta(milliseconds=1)
        return self.now

    async def deliver(self, event):
        before = len(self.sent)
        await self.app.accept(event)
        return [self.posted[key] for key in dict.fromkeys(self.sent[before:])]

    async def wait(self, minutes):
        """Lets time pass, and returns what the bot said of its own accord."""
        self.now += timedelta(minutes=minutes)
        before = len(self.sent)
        await do_what_is_due(self.app.context)
        return [self.posted[key] for key in dict.fromkeys(self.sent[before:])]

    async def entries(self):
        return await self.app.context.stores.experience.all()

    async def send(self, reply):
        earlier = self.posted.get(reply.key)
        self.posted[reply.key] = Posted(earlier.id if earlier else next(_ids), reply)
        self.sent.append(reply.key)
        return None if reply.only_for else self.posted[reply.key].id

    async def history(self, thread):
        if self.history_refused:
            return History((), complete=False)
        return History(tuple(it for it in self.said if it.thread == thread), complete=True)

    async def person(self, user):
        return Person(zone=UTC, is_member=user not in self.guests)

    async def channel(self, channel):
        return Channel(private=channel in self.private, shared=channel in self.shared)


@dataclass
class Thread:
    workspace: Workspace
    ref: ThreadRef
    last: object = None

    async def say(self, user, text, speaker=Speaker.PERSON):
        ref, at = MessageRef(self.ref, next(_ids)), self.workspace.tick()
        self.last = read_message(text, ref=ref, author=user, at=at, bot="UBOT", speaker=speaker)
        self.workspace.said.append(self.last)
        return await self.workspace.deliver(MessagePosted(message=self.last))

    async def ask(self, user, text):
        return (await self.say(user, f"<@UBOT> {text}"))[-1]

    async def diagnose(self, text="what broke?"):
        card = await self.ask("U1", text)
        assert card.kind is ReplyKind.REPORT, card.text
        return card

    async def edit(self, message, text):
        edited = read_message(text, ref=message.ref, author=message.author, at=message.at, bot="UBOT")
        return await self.workspace.deliver(MessageEdited(**self._stamp(), edited=edited))

    async def delete(self, message):
        return await self.workspace.deliver(MessageDeleted(**self._stamp(), deleted=message.ref))

    async def react(self, user, posted, *, worked=True, added=True):
        where = {"channel": self.ref.channel, "message_id": posted.id}
        return await self.workspace.deliver(
            Reacted(**self._stamp(), **where, user=user, worked=worked, added=added)
        )

    async def press(self, user, posted, label):
        return await self.workspace.deliver(self._press(user, posted, label))

    async def form(self, user, posted, label):
        return await self.workspace.app.form_for(self._press(user, posted, label))

    async def submit(self, user, form, **answers):
        answers = {it.name: it.prefill for it in form.fields} | answers
        submitted = FormSubmitted(**self._stamp(), thread=self.ref, user=user, form=form.id, answers=answers)
        return await self.workspace.deliver(submitted)

    def _press(self, user, posted, label):
        [button] = [it for it in posted.buttons if str(it.label) == label]
        return ButtonPressed(
            **self._stamp(), thread=self.ref, user=user, action=button.action, value=button.value
        )

    def _stamp(self):
        return {"id": next(_ids), "at": self.workspace.tick()}
