"""Words what is filling up, and puts that in place of what the window alone made of the same gauge."""

from dataclasses import replace
from datetime import datetime, timedelta
from math import isnan

from core.evidence.filling.gauges import HOUR, Tank, tanks_of
from core.evidence.filling.outlooks import LEAD_HOURS, Outlook, outlook_of
from core.evidence.findings import FELT, Finding, Signal, Symptom, say
from core.evidence.metrics.survey import MetricSurvey
from core.evidence.quoting import measure, quote_name
from core.evidence.series.panels import moment
from core.evidence.series.pictures import chart_series
from core.evidence.telemetry import Telemetry
from core.evidence.thresholds import Thresholds
from core.period import Period
from core.wording import Phrase

DISTRESS = (*FELT, Symptom.CRASH, Symptom.DOWN)
DISTRESS_SIZE = 0.5
"""Less is the everyday wobble of a healthy service."""
MINUTES_UP_TO = 1.5
"""Hours. A longer time is given in hours."""


def with_filling(
    findings: list[Finding], metrics: MetricSurvey, telemetry: Telemetry, period: Period, limits: Thresholds
) -> list[Finding]:
    past = Period(min(period.start, period.end - timedelta(hours=limits.slow_history_hours)), period.end)
    hurting = {it.service for it in findings if it.symptom in DISTRESS and it.size >= DISTRESS_SIZE}
    for tanks in tanks_of(metrics.readings, metrics.whole, telemetry, past):
        outlooks = [it for tank in tanks if tank.is_live and (it := outlook_of(tank, tanks))]
        if not outlooks:
            continue
        worst = max(outlooks, key=lambda it: (it.size, it.level))
        name = worst.tank.name
        # A shift with no instance is that of the service as a whole.
        judged = {(name.service, quote_name(name.metric), it) for it in (None, *map(_instance, outlooks))}
        shifts = [it for it in findings if (it.service, it.metric, it.instance) in judged]
        if worst.size and not worst.climb and shifts:
            # The window dates a jump more exactly.
            kept = [replace(it, size=max(it.size, worst.size)) for it in shifts]
        elif worst.size:
            finding = _finding(worst, sum(it.size > 0 for it in outlooks), name.service in hurting)
            kept = [replace(finding, size=max(it.size for it in (finding, *shifts)))]
        else:
            # A harmless climb excuses its shift, unless the service is suffering from something.
            kept = shifts if name.service in hurting else []
        findings = [it for it in findings if all(it is not shift for shift in shifts)] + kept
    return findings


def _instance(outlook: Outlook) -> str | None:
    instance = outlook.tank.name.instance
    return instance and quote_name(instance)


def _finding(outlook: Outlook, affected: int, is_hurting: bool) -> Finding:
    tank, name = outlook.tank, outlook.tank.name
    metric, instance = quote_name(name.metric), _instance(outlook)
    at, now = moment(tank.times[outlook.since]), moment(tank.times[-1])
    sentence = _sentence(outlook, now)
    if instance and affected > 1:
        sentence = say("on_instances", instance=instance, count=affected, sentence=sentence)
    elif instance:
        sentence = say("on_instance", instance=instance, sentence=sentence)
    # With no known limit, only the service's own distress says that memory has run short.
    may_be_short = isnan(tank.ceiling) or outlook.hours_left <= MINUTES_UP_TO
    return Finding(
        service=name.service,
        instance=instance if affected == 1 else None,
        metric=metric,
        signal=Signal.METRICS,
        symptom=name.meaning.symptom,
        at=at,
        size=outlook.size,
        sentence=sentence,
        query=name.query,
        is_gradual=outlook.climb is not None,
        is_slow=True,
        began_earlier=not outlook.since,
        has_room=not (
            outlook.is_exhausted or (is_hurting and may_be_short and name.meaning.symptom is Symptom.MEMORY)
        ),
        series=chart_series(
            f"{instance or name.service} {metric}",
            tank.times,
            tank.used * name.meaning.harm,
            # A chart also shows twice its period's length before it.
            Period(now - (now - at) / 2 - timedelta(minutes=1), now),
        ),
    )


def _sentence(outlook: Outlook, now: datetime) -> Phrase:
    tank, climb = outlook.tank, outlook.climb
    metric = quote_name(tank.name.metric)
    level: str | Phrase = _shown(tank, outlook.level)
    if tank.ceiling > 0 and isnan(tank.whole):
        level = say("of_limit", level=level, limit=_shown(tank, tank.ceiling))
    if not climb:
        return say("stands_full", metric=metric, level=level)
    sentence = say(
        "climbed" if tank.name.meaning.harm > 0 else "ran_down",
        metric=metric,
        before=_shown(tank, climb.base),
        after=level,
        length=_length((tank.times[climb.top] - tank.times[climb.foot]) / HOUR),
        rate=_shown(tank, float(f"{climb.rate if outlook.is_moving else climb.mean_rate:.2g}")),
    )
    if not outlook.is_moving or outlook.hours_left * 60 < 1:
        return say("stays_full" if outlook.is_exhausted else "levelled", sentence=sentence)
    if outlook.hours_left > LEAD_HOURS:
        return sentence
    full = now + timedelta(hours=outlook.hours_left)
    return say("full_in", sentence=sentence, left=_length(outlook.hours_left), at=full)


def _shown(tank: Tank, amount: float) -> str:
    return measure(abs(amount), tank.name.meaning, tank.whole)


def _length(hours: float) -> Phrase:
    if hours < MINUTES_UP_TO:
        return say("minutes", count=max(round(hours * 60 / 5) * 5, 1))
    return say("hours", count=f"{hours:.2g}" if hours < 10 else round(hours))
