"""A person's message, with what is needed to answer it."""

from dataclasses import dataclass, replace

from core.conversation.context import Context
from core.conversation.records import ThreadState
from core.conversation.replies import Reply
from core.memory.remembered import Remembered
from core.memory.text.sentences import is_question
from core.memory.thread import ThreadMemory
from core.messages import Message
from core.wording import Phrase, language_of


@dataclass(frozen=True, slots=True)
class Turn:
    context: Context
    state: ThreadState
    heard: Remembered
    memory: ThreadMemory
    """The thread as it stood before this message."""

    @property
    def message(self) -> Message:
        return self.heard.message

    @property
    def is_question(self) -> bool:
        return is_question(self.message.text)

    @property
    def may_volunteer(self) -> bool:
        """Whether the bot may speak unmentioned, if it is sure."""
        return not (self.state.muted or self.message.mentions)

    async def say(self, *lines: Phrase, title: Phrase | None = None) -> None:
        await self.context.chat.send(replace(reply_to(self.message, *lines), title=title))


def reply_to(message: Message, *lines: Phrase) -> Reply:
    key = f"reply/{message.ref.address}"
    return Reply(key=key, thread=message.thread, language=language_of(message.text), lines=lines)
