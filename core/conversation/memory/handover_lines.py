"""Words a handover from the thread's messages, its latest report and its confirmed fix."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from core.alerts.alert import Alert
from core.conversation.alerts.notices import first_few
from core.conversation.memory.asks import say
from core.conversation.memory.handover_parts import Part, failure_of
from core.conversation.memory.quoting import quote, sorted_parts, with_notes
from core.conversation.records import FiledReport
from core.conversation.reports.card import source_of
from core.conversation.reports.fixes import failures_in, proposed_at
from core.conversation.turn import Turn
from core.conversation.votes.told import standing_fix
from core.experience.entry import Entry
from core.experience.fixes import fix_of
from core.experience.votes import tally
from core.memory.amounts import corrected_amounts
from core.memory.remembered import Remembered
from core.memory.summary import excerpt, with_corrections
from core.memory.text.alerts import alert_list_in
from core.memory.text.spelling import with_apostrophes
from core.memory.text.stance import Stance
from core.messages import Message, MessageRef
from core.wording import Phrase

# To fit a phone's screen. Pins and changes to undo cost too much when missed, so they are shown in full.
_SHOWN = {
    Part.IMPACT: 3,
    Part.CAUSE: 3,
    Part.KNOWN: 5,
    Part.FAILED: 8,
    Part.RULED_OUT: 8,
    Part.UNDONE: 3,
    Part.NEXT: 2,
}
_SHOWN_IN_FULL = 50
_NAMES_SHOWN = 10
# Characters: an apology and an identifier. A longer message tells something too.
_ONLY_A_CORRECTION = 100
# Most threads have none of these, and need not be told so.
_LEFT_OUT_IF_EMPTY = (Part.CAUSE, Part.FAILED, Part.UNDONE)


@dataclass(frozen=True, slots=True)
class _Confirmation:
    entry: Entry
    at: datetime


@dataclass(frozen=True, slots=True, kw_only=True)
class Handover:
    turn: Turn
    since: datetime | None
    in_full: bool
    parts: dict[Part, list[Remembered]]
    corrections: dict[MessageRef, Message]
    deeds: dict[MessageRef, str | Phrase]
    """What was tried, for each message that only says that it did not help."""
    filed: FiledReport | None
    fix: Phrase | None
    """The latest report's, if it still stands."""
    confirmed: _Confirmation | None
    alerts: list[Alert]
    """Those for which the bot opened the thread."""

    @classmethod
    async def of(
        cls, turn: Turn, earlier: list[Remembered], *, since: datetime | None = None, in_full: bool = False
    ) -> Handover:
        stores, thread = turn.context.stores, turn.message.thread
        visible = await turn.context.may_see_telemetry(thread.channel)
        reports = await stores.reports.in_thread(thread) if visible else []
        alert = earlier[0].message if earlier and turn.state.opened_by else None
        alerts = await stores.alerts.in_incidents(alert.at) if alert else []
        filed = next(iter(reports), None)
        votes = tally(await stores.experience.votes(filed.id) if filed else [])
        return cls(
            turn=turn,
            since=since,
            in_full=in_full,
            parts=sorted_parts(turn, earlier),
            corrections=corrected_amounts(earlier),
            deeds=dict(_unnamed_deeds(turn, reports)),
            filed=filed,
            fix=standing_fix(filed, votes, turn.memory) if filed else None,
            confirmed=await _confirmation(turn, reports),
            alerts=[it for it in alerts if it.incident == thread],
        )

    def lines(self) -> list[Phrase]:
        """What was undone is news, but no part of how things stand."""
        parts = [it for it in Part if it is not Part.UNDONE or self.since or self.in_full]
        optional = list(Part) if self.since else _LEFT_OUT_IF_EMPTY
        return [line for it in parts for line in self.section(it, optional=it in optional)]

    def section(self, part: Part, *, optional: bool = False) -> list[Phrase]:
        heading = say(f"handover.{part}")
        # An alert that repeats, or a remark pasted twice, is said once.
        new = list({it.message.text: it for it in self.parts[part] if self._is_new(it.message.at)}.values())
        if part is Part.KNOWN:
            shown_elsewhere = self._applied_corrections()
            new = [it for it in new if it.message.ref not in shown_elsewhere]
        shown = _most_telling(part, new, self._room_in(part))
        lines = [say("item", item=it) for it in self._from_reports(part)]
        lines += [with_notes(self._item(part, it.message), self._notes(part, it.message)) for it in shown]
        if not lines:
            return [] if optional else [say("handover.empty", part=heading)]
        if len(new) > len(shown):
            key = "more" if len(shown) == _SHOWN_IN_FULL else "handover.more"
            lines.append(say(key, count=len(new) - len(shown)))
        return [heading, *lines]

    def _room_in(self, part: Part) -> int:
        return _SHOWN_IN_FULL if self.in_full else _SHOWN.get(part, _SHOWN_IN_FULL)

    def _is_new(self, at: datetime) -> bool:
        return self.since is None or at > self.since

    def _applied_corrections(self) -> set[MessageRef]:
        """The short ones that already show in a listed message."""
        found: list[Message | None] = []
        for heard in (it for part in self.parts.values() for it in part if self._is_new(it.message.at)):
            entries = filter(None, (self.turn.memory.ledger.find(it.value) for it in heard.entities))
            fixed_by = (self.corrections.get(heard.message.ref), *(it.withdrawn_by for it in entries))
            found += [it for it in fixed_by if it != heard.message]
        return {it.ref for it in found if it and len(it.text) <= _ONLY_A_CORRECTION}

    def _item(self, part: Part, message: Message) -> Phrase:
        said = self._alerts_in(message) or quote(self.turn, message)
        if part is Part.FAILED and (deed := self.deeds.get(message.ref)):
            said = say("handover.deed", deed=deed, quote=said)
        return say("item", item=said)

    def _notes(self, part: Part, message: Message) -> Iterator[Phrase]:
        if correction := self.corrections.get(message.ref):
            yield say("handover.corrected", quote=quote(self.turn, correction))
        if part is Part.NEXT:
            later = [it for it in self.parts[Part.FAILED] if it.message.at > message.at]
            if failure := failure_of(message.text, later):
                yield say("handover.tried", quote=quote(self.turn, failure.message))

    def _alerts_in(self, message: Message) -> Phrase | None:
        """Rules and services, in place of a row of labels."""
        listed = alert_list_in(message.text)
        if listed is None:
            return None
        # The message that opened the thread spells out only a few of its alerts.
        known = self.alerts if message.ref.id == message.thread.id else []
        rules = first_few([*listed.rules, *(it.name for it in known)], _NAMES_SHOWN)
        services = first_few([*listed.services, *(it.service for it in known)], _NAMES_SHOWN)
        key = "handover.alerts" if services else "handover.bare_alerts"
        where = message.ref.address
        return say(key, count=listed.count, rules=rules, services=services, at=message.at, message=where)

    def _from_reports(self, part: Part) -> Iterator[Phrase]:
        if part is Part.CAUSE and self.confirmed and self._is_new(self.confirmed.at):
            entry = self.confirmed.entry
            yield say("handover.confirmed", cause=entry.cause, fix=entry.fix, link=source_of(entry.source))
        filed = self.filed
        if not (filed and filed.posted and self._is_new(filed.inquiry.asked_at)):
            return
        if part is Part.FAILED:
            for fix in filter(None, (it.mitigation for it in filed.inquiry.failed)):
                yield say("handover.failed_fix", fix=fix, message=filed.posted.address)
        elif said := self._still_worth_saying(part, filed):
            key = "handover.stale_report" if filed.retracted else "handover.report"
            yield say(key, said=said, message=filed.posted.address)

    def _still_worth_saying(self, part: Part, filed: FiledReport) -> Phrase | None:
        alerts = self.parts[Part.IMPACT]
        is_over = self.turn.memory.alert is None and any(Stance.RESOLVED in it.stances for it in alerts)
        if self.confirmed and (is_over or filed.inquiry.asked_at <= self.confirmed.at):
            return None
        if part is Part.KNOWN:
            return filed.report.headline
        if part is not Part.NEXT or is_over:
            return None
        return filed.report.check or self.fix


def _unnamed_deeds(turn: Turn, reports: list[FiledReport]) -> Iterator[tuple[MessageRef, str | Phrase]]:
    for failure in failures_in(turn.memory):
        message = failure.message
        fixes = (fix_of(it.report) for it in reports if proposed_at(it) < message.at)
        if not failure.deed and (fix := next(fixes, None)):
            yield message.ref, fix
        elif failure.deed not in with_apostrophes(message.text):
            yield message.ref, with_corrections(excerpt(failure.deed), turn.memory.ledger)


async def _confirmation(turn: Turn, reports: list[FiledReport]) -> _Confirmation | None:
    """The latest that still stands."""
    store, found = turn.context.stores.experience, []
    for entry in await store.get([it.id for it in reports]):
        if entry.stands and (votes := tally(await store.votes(entry.id)).worked):
            found.append(_Confirmation(entry, max(it.at for it in votes)))
    return max(found, key=lambda it: it.at, default=None)


def _most_telling(part: Part, messages: list[Remembered], room: int) -> list[Remembered]:
    def worth(at: int) -> tuple[bool, bool, float, int]:
        heard = messages[at]
        if part is Part.KNOWN:
            # A correction already shows in the message that it corrects.
            adds = Stance.CORRECTION not in heard.stances
            return adds, Stance.DECISION in heard.stances, heard.importance, at
        # How it began, and how it stands now.
        return True, part is Part.IMPACT and at == 0, 0, at

    return [messages[at] for at in sorted(sorted(range(len(messages)), key=worth)[-room:])]
