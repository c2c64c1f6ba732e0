"""Answers that take a fresh reading of the telemetry. Runs in a worker process."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from statistics import mean

import polars as pl

from core.conversation.reports.answers import length_of, say
from core.conversation.reports.levels import LONGEST_COURSE, Level, latest_readings, levels_of
from core.conversation.reports.topics import Topic
from core.diagnosis.hypotheses import cited
from core.diagnosis.panel import MOST_SUPPORTING, NOTABLE
from core.diagnosis.report import Report
from core.evidence.findings import FELT, Evidence, Finding, GapKind, Signal, Symptom
from core.evidence.gather import gather_evidence
from core.evidence.quoting import quote, quote_name
from core.evidence.thresholds import Thresholds
from core.experience.recovery import check_recovery, services_reporting
from core.experience.votes import Ballot
from core.period import Period
from core.ports import TelemetrySource
from core.wording import Phrase

LATELY = timedelta(minutes=3)
"""What "now" is judged over: three samples of a metric that is scraped each minute."""
IMPROVED = 0.7
"""Of the way from usual to worst. Above it, a fall may be the fault's own wobble."""
AT_ITS_WORST = 0.9
CHANGES_BEFORE = timedelta(hours=2)
"""How far before the onset, or the report's window if that is earlier, changes are listed."""
# What fits a glance.
MOST_LINES, MOST_CHANGES, MOST_READINGS = 2, 5, 5


@dataclass(frozen=True, kw_only=True)
class Present:
    source: TelemetrySource
    thresholds: Thresholds
    report: Report
    now: datetime
    services: tuple[str, ...]
    measures: tuple[Symptom, ...]
    """Those that the question names."""

    def answer(self, topic: Topic) -> tuple[Phrase, ...]:
        answers = {
            Topic.RECOVERY: self._recovery,
            Topic.DURATION: self._duration,
            Topic.HEALTH: self._health,
            Topic.GROWTH: self._growth,
            Topic.LEVEL: self._level,
            Topic.CHANGES: self._changes,
        }
        return tuple(answers[topic]())

    def _recovery(self) -> Iterator[Phrase]:
        state, levels, sign = self._state()
        yield say(f"recovery.{state}", service=self.report.candidates[0], at=self.now)
        yield from map(_then_and_now, levels[:MOST_LINES])
        if sign and all(it.ended for it in levels):
            yield say("recovery.still", sign=cited(sign))
        elif state == "back" and not levels:
            yield say("recovery.gone", sign=cited(self.report.findings[0]))

    def _duration(self) -> Iterator[Phrase]:
        state, levels, _ = self._state()
        start = self.report.onset or self.report.period.start
        if state in ("failing", "improving", "settling"):
            yield say("duration.ongoing", start=start, length=length_of(self.now - start))
        elif levels:
            end = max(start, *(it.ended for it in levels if it.ended))
            yield say("duration.over", start=start, end=end, length=length_of(end - start))
        else:
            yield say(f"duration.{state}", start=start)

    def _state(self) -> tuple[str, list[Level], Finding | None]:
        """With the suspect's metrics, the furthest from usual first, and any sign that it still fails."""
        report = self.report
        own = [it for it in report.findings if it.service == report.candidates[0]]
        watched = [*own[:MOST_SUPPORTING], *(it for it in own if it.symptom in FELT)]
        levels = sorted(self._levels(watched, report.period), key=lambda it: bool(it.ended))
        ballot, sign = check_recovery(
            self.source, report, Period(self.now - LATELY, self.now), self.thresholds
        )
        if ballot is Ballot.STILL_FAILING and levels and all(it.ended for it in levels):
            return "settling", levels, sign
        if ballot is Ballot.STILL_FAILING or not all(it.ended for it in levels):
            has_improved = levels and mean(it.share_left for it in levels) <= IMPROVED
            return "improving" if has_improved else "failing", levels, sign
        return "back" if ballot is Ballot.RECOVERED else "unknown", levels, None

    def _health(self) -> Iterator[Phrase]:
        evidence = self._evidence()
        reporting = services_reporting(self.source, self.now)
        for service in self.services[:MOST_SUPPORTING]:
            signs = [
                it
                for it in evidence.findings
                if it.service == service and it.size >= NOTABLE and it.symptom is not Symptom.CHANGE
            ]
            # Whatever is still abnormal comes first.
            levels = sorted(self._levels(signs, evidence.period), key=lambda it: bool(it.ended))
            if service not in reporting or not evidence.judged:
                state = "unheard" if signs else "unknown"
            elif levels:
                state = "back" if levels[0].ended else "abnormal"
            else:
                state = "troubled" if signs else "normal"
            yield say(f"health.{state}", service=service, start=evidence.period.start)
            lines = [_then_and_now(it) for it in levels] or [say("item", line=cited(it)) for it in signs]
            yield from lines[:MOST_LINES]
        if reasons := [it.reason for it in evidence.gaps if it.kind is not GapKind.NO_DATA]:
            yield say("unread", reasons=reasons)

    def _growth(self) -> Iterator[Phrase]:
        evidence = self._evidence()
        filling = [
            it
            for it in evidence.findings
            if it.symptom in (Symptom.DISK, Symptom.MEMORY)
            and (it.is_gradual or it.is_slow)
            and it.service in (self.services or evidence.services)
        ]
        # A slow climb's sentence has its rate and the time left, judged over hours.
        lines = [cited(it) for it in filling if it.is_slow]
        lines += map(_rate, self._levels([it for it in filling if not it.is_slow], evidence.period))
        yield from lines[:MOST_LINES]
        if not lines:
            yield say("growth.none" if Signal.METRICS in evidence.judged else "growth.unknown")

    def _level(self) -> Iterator[Phrase]:
        if not (services := self.services or self.report.candidates[:1]):
            yield say("reading.of_what")
        for service in services[:MOST_LINES]:
            latest = latest_readings(self.source, service, self.now)
            asked = [
                say("reading", metric=quote_name(name.metric), value=value)
                for measure in self.measures
                for name, value in latest
                if measure in (name.meaning.symptom, name.meaning.limit_of)
            ]
            yield say("reading.title" if asked else "reading.none", service=service, at=self.now)
            yield from asked[:MOST_READINGS]

    def _changes(self) -> Iterator[Phrase]:
        own = [it for it in self.report.findings if it.service in self.report.candidates[:1]]
        if blamed := next((it for it in own if it.symptom is Symptom.CHANGE), None):
            yield say("changes.blamed", change=cited(blamed), onset=self.report.onset or blamed.at)
        onset = max(self.report.onset or self._since, self.now - LONGEST_COURSE)
        period = Period(min(onset, self._since) - CHANGES_BEFORE, self.now)
        telemetry = self.source.read(period)
        table = telemetry[Signal.CHANGES].filter(pl.col("time").is_between(period.start, period.end))
        if self.services:
            table = table.filter(pl.col("service").is_in(self.services))
        if blamed:
            table = table.filter((pl.col("time") != blamed.at) | (pl.col("service") != blamed.service))
        if len(table):
            yield say("changes.others" if blamed else "changes.unblamed", start=period.start)
        elif not blamed:
            yield say("changes.none", start=period.start)
        for it in table.sort("time", descending=True).head(MOST_CHANGES).to_dicts():
            description = quote(it["description"] or "")
            yield say(
                "changes.one", at=it["time"], service=quote_name(it["service"]), description=description
            )
        if len(table) > MOST_CHANGES:
            yield say("and_more", count=len(table) - MOST_CHANGES)
        if reasons := [it.reason for it in telemetry.gaps if it.kind is GapKind.FAILED]:
            yield say("unread", reasons=reasons)

    @property
    def _since(self) -> datetime:
        return max(self.report.period.start, self.now - LONGEST_COURSE)

    def _evidence(self) -> Evidence:
        return gather_evidence(self.source, Period(self._since, self.now), self.thresholds)

    def _levels(self, findings: Sequence[Finding], seen: Period) -> list[Level]:
        """One for each metric, from the first instance that showed it."""
        distinct: dict[tuple[str, str | None], Finding] = {}
        for it in findings:
            distinct.setdefault((it.service, it.metric), it)
        return levels_of(self.source, list(distinct.values()), seen, self.now)


def _then_and_now(level: Level) -> Phrase:
    about = {"metric": level.finding.metric or "", "now": level.now, "usual": level.usual}
    if level.share_left >= AT_ITS_WORST:
        return say("level.worst", **about)
    return say("level", worst=level.worst, at=level.worst_at, **about)


def _rate(level: Level) -> Phrase:
    about = {"service": level.finding.service, "metric": level.finding.metric or "", "now": level.now}
    if level.hourly is None:
        return say("growth.stopped", **about)
    if level.hours_left is None:
        return say("growth.open_ended", rate=level.hourly, **about)
    return say("growth.ending", rate=level.hourly, left=length_of(timedelta(hours=level.hours_left)), **about)
