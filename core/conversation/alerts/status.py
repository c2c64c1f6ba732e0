"""What a thread's alerts say now: those of the webhook, or else those that an app posted in it."""

from core.alerts.alert import Alert
from core.conversation.alerts.notices import first_few, rules_of, say
from core.conversation.alerts.posted import last_resolution, unresolved
from core.conversation.reports.answers import length_of
from core.conversation.reports.card import source_of
from core.conversation.turn import Turn
from core.wording import Phrase

MOST_SERVICES = 10


async def firing(turn: Turn) -> list[Phrase]:
    alerts = await _alerts(turn)
    lines = _course(alerts) if alerts else _posted(turn) or [say("status.unknown")]
    return lines + rules_of([it for it in alerts if it.ended_at is None])


async def course(turn: Turn) -> list[Phrase]:
    """One line, if the thread has any alert."""
    alerts = await _alerts(turn)
    return _course(alerts) if alerts else _posted(turn)


async def is_over(turn: Turn) -> bool:
    """There have been alerts, and each has ended."""
    if alerts := await _alerts(turn):
        return all(it.ended_at for it in alerts)
    return not unresolved(turn.memory) and last_resolution(turn.memory) is not None


async def alerted_services(turn: Turn) -> list[Phrase]:
    services = first_few((it.service for it in await _alerts(turn)), MOST_SERVICES)
    return [say("status.services", services=services)] if services else []


async def _alerts(turn: Turn) -> list[Alert]:
    return await turn.context.stores.alerts.of_incident(turn.message.thread)


def _course(alerts: list[Alert]) -> list[Phrase]:
    start, ends = alerts[0].started_at, [it.ended_at for it in alerts if it.ended_at]
    if count := len(alerts) - len(ends):
        return [say("status.firing", count=count, total=len(alerts), start=start)]
    return [say("status.over", start=start, end=max(ends), length=length_of(max(ends) - start))]


def _posted(turn: Turn) -> list[Phrase]:
    if alerts := unresolved(turn.memory):
        key, message = "status.posted", alerts[0]
    elif resolution := last_resolution(turn.memory):
        key, message = "status.posted_over", resolution
    else:
        return []
    return [say(key, at=message.at, source=source_of(message.ref.address))]
