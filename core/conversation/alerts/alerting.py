"""Turns alerts into incidents: one thread and one diagnosis for each, however many alerts it has."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, timedelta

from core.alerts.alert import Alert
from core.alerts.grouping import SPREADING, Landscape, group
from core.conversation.alerts.notices import AUTHOR, as_message, notice_of, relapse_of
from core.conversation.context import Context
from core.conversation.deadlines import Deadline
from core.conversation.events import MessagePosted
from core.conversation.intake import masked_text
from core.conversation.memory.remembering import memory_at
from core.conversation.records import FiledReport, ThreadState
from core.conversation.reports import reporting
from core.conversation.tasks import NoticeDue, TriageDue
from core.diagnosis.intent import read_intent
from core.memory.remembered import remember
from core.messages import Message, MessageRef, Speaker, ThreadRef
from core.period import EARLIEST, LATEST

GATHERING = timedelta(seconds=5)
"""A fault's alerts arrive in several notifications, and are told apart better together."""


async def receive(context: Context, channel: str, alerts: Sequence[Alert]) -> None:
    """Returns once the alerts are stored."""
    await context.stores.alerts.record([_masked(alert) for alert in alerts])
    desk = ThreadRef.top_of(channel)
    await context.stores.threads.open(desk)
    # Deadlines fall on a grid, so that a storm shares them and cannot keep putting one off.
    now = context.clock()
    at = now + 2 * GATHERING - timedelta(seconds=now.timestamp() % GATHERING.total_seconds())
    key = f"triage/{round(at.timestamp())}"
    await context.stores.deadlines.set(Deadline(key, desk, TriageDue(id=key, at=at, channel=channel)))


async def triage(context: Context, task: TriageDue) -> None:
    store = context.stores.alerts
    untold = await store.untold()
    if not untold:
        return
    known = await store.in_incidents(min(it.started_at for it in untold) - SPREADING)
    news, places = {it.id for it in untold}, defaultdict(list)
    for alert in {it.id: it for it in (*known, *untold)}.values():
        places[alert.place].append(alert)
    for alerts in places.values():
        if any(it.id in news for it in alerts):
            for together in await _groups(context, task.channel, alerts):
                await _tell(context, task.channel, together, [it for it in together if it.id in news])


async def add_diagnosis(context: Context, task: NoticeDue) -> None:
    state = await context.stores.threads.get(task.thread)
    alerts = await context.stores.alerts.of_incident(task.thread)
    if state and alerts:
        await _rewrite_notice(context, state, alerts)


async def _rewrite_notice(context: Context, state: ThreadState, alerts: list[Alert]) -> None:
    thread = state.thread
    visible = await context.may_see_telemetry(thread.channel)
    reports = await context.stores.reports.in_thread(thread) if visible else []
    latest = next((it.report for it in reports if it.report.candidates and _is_about(it, alerts)), None)
    await context.chat.send(notice_of(thread.channel, alerts, state.opened_by, latest))


def _is_about(filed: FiledReport, alerts: list[Alert]) -> bool:
    """Someone may have asked in the thread about another day, or another environment."""
    period, (environment, _) = filed.report.period, alerts[0].place
    overlaps = any(
        it.started_at <= period.end and period.start <= (it.ended_at or period.end) for it in alerts
    )
    return overlaps and (environment is None or filed.scope.environment in (None, environment))


async def _groups(context: Context, channel: str, alerts: list[Alert]) -> list[list[Alert]]:
    groups = list(group(alerts, Landscape()))
    new = [it for it in alerts if it.incident is None and it.ended_at is None]
    # Telemetry is read only when it could change the answer.
    settled = {it.service for it in alerts if it.incident}
    if len({it.service for it in alerts}) == 1 or all(it.service in settled for it in new):
        return groups
    now = context.clock()
    intent = read_intent("", asked_at=now, zone=UTC, alert_at=min(it.started_at for it in new))
    evidence = await context.investigator_in(channel, *alerts[0].place).gather(intent)
    return list(group(alerts, Landscape.of(evidence)))


async def _tell(context: Context, channel: str, together: list[Alert], news: list[Alert]) -> None:
    first_thread = next((it.incident for it in together if it.incident), None)
    if first_thread is None:
        firing = any(it.ended_at is None for it in together)
        thread = await _open_incident(context, channel, together) if firing else None
        await context.stores.alerts.settle(news, thread)
        return
    # Two incidents that turn out to be related each keep their thread.
    for thread in dict.fromkeys(it.incident or first_thread for it in news):
        members = [it for it in together if (it.incident or first_thread) == thread]
        await _update_incident(context, thread, members, news)
        await context.stores.alerts.settle(
            [it for it in news if (it.incident or first_thread) == thread], thread
        )


async def _open_incident(context: Context, channel: str, alerts: list[Alert]) -> ThreadRef | None:
    root = await context.chat.send(notice_of(channel, alerts, alerts[0].id))
    if root is None:
        return None
    thread, now = ThreadRef(channel, root), context.clock()
    await context.stores.threads.open(thread)
    private = (await context.chat.channel(channel)).private
    await context.stores.threads.save(
        ThreadState(thread=thread, private=private, joined=True, opened_by=alerts[0].id)
    )
    await context.stores.messages.edit(remember(as_message(thread, alerts, now)), now)
    call = Message(ref=MessageRef(thread, root), author="", at=now, text="")
    await reporting.begin(context, call, await memory_at(context, thread, now))
    return thread


async def _update_incident(
    context: Context, thread: ThreadRef, alerts: list[Alert], news: list[Alert]
) -> None:
    state, now = await context.stores.threads.get(thread), context.clock()
    if state is None:
        return
    await _rewrite_notice(context, state, alerts)
    await context.stores.messages.edit(remember(as_message(thread, alerts, now)), now)
    firing = [it for it in alerts if it.ended_at is None]
    fresh = {it.id for it in news}
    # Rewriting the notice notifies nobody, and the thread was last told that it was over.
    was_over = all(it.ended_at and it.id not in fresh for it in alerts if it.incident)
    if firing and was_over and not state.muted:
        await context.chat.send(relapse_of(thread, firing))
    if not firing:
        ref = MessageRef(thread, f"resolved-{max(it.id for it in alerts)}".replace("/", "-"))
        over = Message(
            ref=ref, author=AUTHOR, at=now, text=f"[RESOLVED] {alerts[0].name}", speaker=Speaker.APP
        )
        await context.work.submit(MessagePosted(message=over), thread)


def _masked(alert: Alert) -> Alert:
    # As name=value, since the name is what marks some values as secret.
    labels = dict(masked_text(f"{name}={value}").partition("=")[::2] for name, value in alert.labels.items())
    started = min(max(alert.started_at, EARLIEST), LATEST)
    ended = alert.ended_at and min(max(alert.ended_at, started), LATEST)
    return replace(
        alert, labels=labels, summary=masked_text(alert.summary), started_at=started, ended_at=ended
    )
