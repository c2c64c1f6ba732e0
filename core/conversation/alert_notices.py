"""An incident's alerts, as its channel sees them and as its thread remembers them."""

from collections import Counter
from datetime import datetime

from core.alerts.alert import Alert
from core.conversation.replies import Reply
from core.messages import Message, MessageRef, Speaker, ThreadRef
from core.wording import Phrase, Phrasebook

say = Phrasebook("core.conversation", "alert_phrases.yml")

MOST_LISTED = 6
AUTHOR = "Alertmanager"


def notice_of(channel: str, alerts: list[Alert], key: str) -> Reply:
    firing = [it for it in alerts if it.ended_at is None]
    services = list(dict.fromkeys(it.service for it in alerts if it.service))
    subject = say("subject" if services else "nameless", name=alerts[0].name, services=services[:3])
    title = say(
        "firing" if firing else "resolved", subject=subject, count=len(firing), at=alerts[0].started_at
    )
    return Reply(
        key=f"alerts/{key}",
        thread=ThreadRef.top_of(channel),
        language="en",
        title=title,
        lines=tuple(_listed(alerts)),
    )


def _listed(alerts: list[Alert]) -> list[Phrase]:
    counts = Counter((it.name, it.service) for it in alerts)
    examples = {(it.name, it.service): it for it in reversed(alerts)}
    lines = []
    for kind, count in list(counts.items())[:MOST_LISTED]:
        it = examples[kind]
        details = [part for part in (it.service or it.machine, *it.place, it.summary) if part]
        lines.append(say("one" if count == 1 else "many", name=it.name, count=count, details=details))
    return lines + ([say("more", count=len(counts) - MOST_LISTED)] if len(counts) > MOST_LISTED else [])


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
