"""Reads a thread for what advice needs: the situation to match, and the identifiers for its commands."""

from core.conversation.turn import Turn
from core.diagnosis.panel import MOST_SUPPORTING
from core.diagnosis.remarks import named_services
from core.diagnosis.report import Report, Verdict
from core.experience.situation import Situation, quoted_in
from core.memory.remembered import Remembered
from core.memory.text.entities import Kind
from core.memory.text.words import VOCABULARY
from core.messages import Speaker

MOST_READ = 20_000
"""Characters of the thread, from its end."""


def focus_of(turn: Turn, said: list[Remembered]) -> Remembered | None:
    """The message that gave the trace being followed, if the question follows one."""
    traces = [it for it in turn.memory.ledger.entries if it.kind is Kind.TRACE]
    text = turn.message.text
    if not VOCABULARY.has("kinds", Kind.TRACE, text) and not any(it.value in text for it in traces):
        return None
    services = {it.value for it in turn.heard.entities if it.kind is Kind.SERVICE}
    fitting = [it for it in traces if it.value in text or named_services(it.message.text, services)] or traces
    if not fitting:
        return None
    # A corrected id stands in a message that says nothing else.
    meant = fitting[-1]
    described = meant.replaces or meant
    return next((it for it in said if it.message.ref == described.message.ref), None)


def situation_of(
    turn: Turn, said: list[Remembered], focus: Remembered | None, report: Report | None, known: list[str]
) -> Situation:
    ruled_out = {it.ref for it in turn.memory.ruled_out}
    thread = "\n".join(it.message.text for it in said if it.message.ref not in ruled_out)[-MOST_READ:]
    in_view = "\n".join(it.message.text for it in (focus, turn.heard) if it)[:MOST_READ]
    report = report if report and report.verdict is Verdict.FOUND else None
    blamed = set(report.candidates[:1]) if report else set()
    if report:
        in_view += "\n" + quoted_in(report.findings[:MOST_SUPPORTING])
    names = {
        *known,
        *turn.memory.services,
        *(it.value for it in turn.heard.entities if it.kind is Kind.SERVICE),
    }
    return Situation(
        focus=in_view,
        thread=thread,
        services=frozenset(blamed or named_services(in_view, names) or named_services(thread, names)),
        failure_type=report.failure_type if report else None,
    )


def identifiers_for(turn: Turn, focus: Remembered | None, situation: Situation) -> dict[str, str]:
    """A value goes into a command only if it is the one of its kind, in the nearest place that has any."""
    ledger = turn.memory.ledger

    def standing(value: str) -> str | None:
        """The value, or its correction. None if it was only taken back."""
        entry = ledger.find(value)
        if entry is None:
            return value
        right = ledger.replacement_of(entry) if entry.withdrawn_by else entry
        return right.value if right else None

    values: dict[str, str] = {}
    for kind in Kind:
        places = [
            [it.value for it in source.entities if it.kind is kind]
            for source in (turn.heard, focus)
            if source
        ]
        places.append(
            [it.value for it in ledger.entries if it.kind is kind and it.message.speaker is not Speaker.SELF]
        )
        nearest = next(filter(None, ({it for it in map(standing, place) if it} for place in places)), set())
        if kind is Kind.SERVICE:
            nearest = set(situation.services)
        if len(nearest) == 1:
            values[kind] = nearest.pop()
    if machine := values.get(Kind.INSTANCE) or values.get(Kind.HOST):
        values = {Kind.INSTANCE: machine, Kind.HOST: machine} | values
    return values
