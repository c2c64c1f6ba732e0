"""An incident's alerts, as its channel sees them and as its thread remembers them."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime

from core.alerts.alert import Alert
from core.conversation.replies import Reply
from core.conversation.reports.card import title_of
from core.diagnosis.report import Report
from core.messages import Message, MessageRef, Speaker, ThreadRef
from core.wording import Phrase, Phrasebook

say = Phrasebook(__package__)

MOST_LISTED = 6
MOST_NAMED = 3
AUTHOR = "Alertmanager"


def notice_of(channel: str, alerts: list[Alert], key: str, report: Report | None = None) -> Reply:
    suspect = report.candidates[0] if report else None
    diagnosis = [say("diagnosis", headline=title_of(report))] if report else []
    firing = [it for it in alerts if it.ended_at is None]
    title = say(
        "firing" if firing else "resolved",
        subject=_subject(alerts, suspect),
        count=len(firing),
        at=alerts[0].started_at,
    )
    place = [part for part in alerts[0].place if part]
    return Reply(
        key=f"alerts/{key}",
        thread=ThreadRef.top_of(channel),
        language="en",
        title=title,
        lines=(*diagnosis, *rules_of(firing or alerts, suspect)),
        footnotes=(say("place", place=place),) if place else (),
    )


def relapse_of(thread: ThreadRef, firing: list[Alert]) -> Reply:
    """It has one key for the thread, so an alert that keeps flapping notifies once."""
    line = say("again", subject=_subject(firing), at=firing[0].started_at)
    return Reply(key=f"alerts/again/{thread.key}", thread=thread, language="en", lines=(line,))


def _subject(alerts: list[Alert], suspect: str | None = None) -> Phrase:
    services = first_few((it.service for it in alerts), first=suspect)
    return say("subject" if services else "nameless", name=alerts[0].name, services=services)


def first_few(names: Iterable[str | None], most: int = MOST_NAMED, *, first: str | None = None) -> list[str]:
    distinct = sorted(dict.fromkeys(filter(None, names)), key=lambda it: it != first)
    return distinct[:most] + ([f"+{len(distinct) - most}"] if distinct[most:] else [])


def rules_of(alerts: list[Alert], suspect: str | None = None) -> list[Phrase]:
    """One line for each rule. A summary speaks of one service, so it is left out where there are several."""
    by_rule = defaultdict(list)
    for alert in alerts:
        by_rule[alert.name].append(alert)
    lines = []
    for name, alike in list(by_rule.items())[:MOST_LISTED]:
        details = first_few((it.service or it.machine for it in alike), first=suspect)
        details += [alike[0].summary] if alike[0].summary and len(details) < 2 else []
        rule = f"{name} ×{len(alike)}" if alike[1:] else name
        lines.append(say("rule" if details else "bare_rule", rule=rule, details=details))
    return lines + ([say("more", count=len(by_rule) - MOST_LISTED)] if len(by_rule) > MOST_LISTED else [])


def as_message(thread: ThreadRef, alerts: list[Alert], now: datetime) -> Message:
    """The alerts as the thread remembers them, with every label that a later question may ask for."""
    examples = list({(it.name, it.service): it for it in alerts}.values())[:MOST_LISTED]
    lines = [
        " ".join([it.name, *(f"{k}={v}" for k, v in it.labels.items() if k != "alertname"), it.summary])
        for it in examples
    ]
    text = f"[FIRING:{len(alerts)}] " + "\n".join(lines)
    at = min(alerts[0].started_at, now)
    return Message(ref=MessageRef(thread, thread.id), author=AUTHOR, at=at, text=text, speaker=Speaker.APP)
