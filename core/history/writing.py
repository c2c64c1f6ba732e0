"""Summarises a thread's new messages into notes."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from core.history.note import Note, Subject
from core.history.store import HistoryStore
from core.history.subjects import subject_of_text, subject_of_thread, telling_part
from core.masking.personal_names import mask_names
from core.masking.redaction import redact_for_long_term
from core.memory.remembered import Remembered
from core.memory.summary import summarise, with_corrections
from core.memory.text.stance import Stance
from core.memory.thread import ThreadMemory
from core.messages import ThreadRef
from core.ports import NameFinder

# Messages between two bookmarks.
BATCH = 64


@dataclass(frozen=True, kw_only=True)
class NoteWriter:
    store: HistoryStore
    names: NameFinder
    is_worth_keeping: Callable[[Remembered], bool]
    private: bool

    async def write(self, thread: ThreadRef, read_memory: Callable[[], Awaitable[ThreadMemory]]) -> None:
        """While the model for names is away, the messages wait."""
        while unread := await self.store.unread(thread, BATCH):
            memory = await read_memory()
            subject = subject_of_thread(memory)
            # A later message may name the environment, or take back an identifier.
            for old in await self.store.in_thread(thread):
                new = replace(old, thread_subject=subject, text=_without_withdrawn(old.text, memory))
                if new != old:
                    await self.store.amend(old, new)
            for it in unread:
                if it.heard and self.is_worth_keeping(it.heard):
                    if (note := await self._note(it.heard, subject)) is None:
                        return
                    await self.store.add(
                        replace(note, text=_without_withdrawn(note.text, memory)), it.revision
                    )
            await self.store.mark_read(thread, unread[-1].revision)

    async def _note(self, heard: Remembered, subject: Subject) -> Note | None:
        message = heard.message
        text = await mask_names(summarise(redact_for_long_term(telling_part(message))), self.names)
        if text is None:
            return None
        return Note(
            source=message.ref,
            at=message.at,
            text=text,
            decides=Stance.DECISION in heard.stances,
            private=self.private,
            own_subject=subject_of_text(text),
            thread_subject=subject,
        )


def _without_withdrawn(text: str, memory: ThreadMemory) -> str:
    """The right value is left to its own note, which goes if its message does."""
    return with_corrections(text, memory.ledger, naming_the_right_one=False)
