"""What one thread remembers at one moment, derived from its stored messages."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import cached_property

from core.memory.environments import environment_of
from core.memory.ledger.ledger import Ledger
from core.memory.limits import MemoryLimits
from core.memory.permissions import lifts, permits
from core.memory.pins import lifted
from core.memory.remembered import Remembered
from core.memory.text.entities import Kind, environment_in
from core.memory.text.stance import Stance, ruling_in
from core.memory.transcript import Transcript
from core.memory.window import choose_window, has_expired
from core.messages import Message, MessageRef, Speaker
from core.ports import CountTokens


class ThreadMemory:
    def __init__(
        self,
        messages: Sequence[Remembered] | Transcript,
        *,
        now: datetime,
        limits: MemoryLimits,
        count_tokens: CountTokens,
        without: MessageRef | None = None,
    ) -> None:
        """`messages` are oldest first. Those after `now` are left out."""
        transcript = messages if isinstance(messages, Transcript) else Transcript(messages)
        count = transcript.count_until(now)
        if without and count and transcript.messages[count - 1].message.ref == without:
            count -= 1
        elif without:
            transcript = transcript.changed({without.id: None})
            count = transcript.count_until(now)
        self._transcript, self._count = transcript, count
        self._ledger: Ledger | None = None
        self._now = now
        self.limits = limits
        self._count_tokens = count_tokens

    def latest(self, count: int) -> list[Remembered]:
        return self._transcript.messages[max(0, self._count - count) : self._count]

    @cached_property
    def messages(self) -> Sequence[Remembered]:
        """Oldest first: every lasting one, and the recent others."""
        standing = {it.ref for it in self.prohibitions}
        heard = (it if it.message.ref in standing else lifted(it) for it in self.latest(self._count))
        return [it for it in heard if not has_expired(it, self._now, self.limits)]

    @cached_property
    def window(self) -> tuple[Remembered, ...]:
        return choose_window(self.messages, limits=self.limits, count_tokens=self._count_tokens)

    @property
    def ledger(self) -> Ledger:
        if self._ledger is None or self._ledger.count != self._count:
            self._ledger = self._transcript.ledger_after(self._count)
        return self._ledger

    @cached_property
    def prohibitions(self) -> tuple[Message, ...]:
        """Those that nobody has lifted since."""
        standing: list[Message] = []
        for it in self.latest(self._count):
            if Stance.PROHIBITION in it.stances:
                standing.append(it.message)
            elif standing and permits(it.message):
                standing = [each for each in standing if not lifts(it.message.text, each.text)]
        return tuple(standing)

    @cached_property
    def ruled_out(self) -> tuple[Message, ...]:
        """Each without the trouble that it goes on to report."""
        rulings = (it.message for it in self.messages if Stance.RULED_OUT in it.stances)
        return tuple(replace(it, text=ruling_in(it.text)) for it in rulings)

    @cached_property
    def alert(self) -> Message | None:
        """The first alert since the last one was resolved; repeats only say that it is still firing."""
        firing = None
        for it in self.messages:
            if Stance.RESOLVED in it.stances:
                firing = None
            elif Stance.ALERT in it.stances:
                firing = firing or it.message
        return firing

    @cached_property
    def environment(self) -> str | None:
        alerted = self.alert and environment_in(self.alert.text)
        return alerted or environment_of(self._from_others)

    @cached_property
    def cluster(self) -> str | None:
        return next((entry.value for entry in self.ledger.entries if entry.kind is Kind.CLUSTER), None)

    @cached_property
    def services(self) -> frozenset[str]:
        """Names that look like a service's, and are not checked against any telemetry."""
        named = (entity for it in self._from_others for entity in it.entities)
        return frozenset(it.value for it in named if it.kind is Kind.SERVICE)

    @property
    def _from_others(self) -> list[Remembered]:
        return [it for it in self.messages if it.message.speaker is not Speaker.SELF]
