"""Words a handover from the thread's messages, its latest report and its confirmed fix."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from core.alerts.alert import Alert
from core.conversation.context import say as say_common
from core.conversation.memory.asks import say
from core.conversation.memory.handover_parts import Part, failure_of
from core.conversation.memory.quoting import quote, sorted_parts
from core.conversation.records import FiledReport
from core.conversation.turn import Turn
from core.conversation.votes.told import standing_fix
from core.experience.entry import Entry
from core.experience.votes import tally
from core.memory.amounts import corrected_amounts
from core.memory.remembered import Remembered
from core.memory.text.alerts import alert_list_in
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
        shown = _most_telling(part, new, self._room_in(part))
        lines = [say("item", item=it) for it in self._from_reports(part)]
        lines += [line for it in shown for line in self._quoted(part, it.message)]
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

    def _quoted(self, part: Part, message: Message) -> Iterator[Phrase]:
        yield say("item", item=self._alerts_in(message) or quote(self.turn, message))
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
        rules = _some([*listed.rules, *(it.name for it in known)])
        services = _some([*listed.services, *(it.service for it in known if it.service)])
        key = "handover.alerts" if services else "handover.bare_alerts"
        where = message.ref.address
        return say(key, count=listed.count, rules=rules, services=services, at=message.at, message=where)

    def _from_reports(self, part: Part) -> Iterator[Phrase]:
        if part is Part.CAUSE and self.confirmed and self._is_new(self.confirmed.at):
            entry = self.confirmed.entry
            link = say_common("link", address=entry.source) if entry.source else ""
            yield say("handover.confirmed", cause=entry.cause, fix=entry.fix, link=link)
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


def _some(names: list[str]) -> list[str]:
    distinct = list(dict.fromkeys(names))
    return distinct[:_NAMES_SHOWN] + ([f"+{len(distinct) - _NAMES_SHOWN}"] if distinct[_NAMES_SHOWN:] else [])
