"""Decides which alerts are one incident."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import combinations

from core.alerts.alert import Alert
from core.diagnosis.hypotheses import dependencies
from core.evidence.findings import Evidence

SPREADING = timedelta(minutes=30)
"""The longest quiet between two alerts of one incident: more than any usual `for`, or a flap."""
TOGETHER = timedelta(minutes=3)
"""Symptoms that begin this close are taken for one fault, where no call graph says otherwise."""
STORM = 5
"""So many services seldom fail together by chance."""
ABNORMAL = 1.0
"""A sure doubling."""


@dataclass(frozen=True)
class Landscape:
    """What the telemetry knows of how services hang together."""

    calls: frozenset[tuple[str, str]] = frozenset()
    onsets: dict[str, datetime] = field(default_factory=dict)
    """Of the services that are abnormal now."""

    @classmethod
    def of(cls, evidence: Evidence) -> "Landscape":
        loudest_last = sorted(evidence.findings, key=lambda finding: finding.size)
        return cls(evidence.calls, {it.service: it.at for it in loudest_last if it.size >= ABNORMAL})


def group(alerts: Sequence[Alert], landscape: Landscape) -> Iterator[list[Alert]]:
    """The alerts must be of one environment and cluster."""
    for burst in _bursts(alerts):
        members = {alert.id: [alert] for alert in burst}
        for first, second in _ties(burst, landscape):
            larger, smaller = sorted((members[first.id], members[second.id]), key=len, reverse=True)
            if larger is not smaller:
                larger += smaller
                members.update((alert.id, larger) for alert in smaller)
        for together in {id(it): it for it in members.values()}.values():
            yield sorted(together, key=lambda alert: (alert.started_at, alert.id))


def _bursts(alerts: Sequence[Alert]) -> Iterator[list[Alert]]:
    burst: list[Alert] = []
    latest: datetime | None = None
    for alert in sorted(alerts, key=lambda alert: alert.started_at):
        if latest and alert.started_at - latest > SPREADING:
            yield burst
            burst = []
        burst.append(alert)
        latest = max(filter(None, (latest, alert.started_at, alert.ended_at)))
    if burst:
        yield burst


def _ties(alerts: list[Alert], landscape: Landscape) -> Iterator[tuple[Alert, Alert]]:
    mapped = {service for call in landscape.calls for service in call}
    by_service = {it.service: it for it in reversed(alerts) if it.service}
    yield from _alike(alerts, mapped)
    yield from _connected(by_service, landscape, mapped)
    yield from _storms([it for it in by_service.values() if it.service not in mapped])


def _alike(alerts: list[Alert], mapped: set[str]) -> Iterator[tuple[Alert, Alert]]:
    first_with: dict[Hashable, Alert] = {}
    for alert in alerts:
        marks = {
            "fingerprint": alert.fingerprint,
            "incident": alert.incident,
            "service": alert.service or alert.name,
            "machine": alert.machine,
            # Where the call graph knows a service, it knows better than a routing rule.
            "group": alert.service not in mapped and alert.group,
        }
        yield from ((alert, first_with.setdefault(mark, alert)) for mark in marks.items() if mark[1])


def _connected(
    by_service: dict[str, Alert], landscape: Landscape, mapped: set[str]
) -> Iterator[tuple[Alert, Alert]]:
    onsets = landscape.onsets
    troubled = {*onsets, *by_service}
    blamable = {it: {it, *dependencies(landscape.calls, it)} & troubled for it in by_service.keys() & mapped}
    for one, other in combinations(by_service.keys() & {*mapped, *onsets}, 2):
        if one in mapped and other in mapped:
            related = not blamable[one].isdisjoint(blamable[other])
        else:
            related = one in onsets and other in onsets and abs(onsets[one] - onsets[other]) <= TOGETHER
        if related:
            yield by_service[one], by_service[other]


def _storms(one_for_each_service: list[Alert]) -> Iterator[tuple[Alert, Alert]]:
    ordered = sorted(one_for_each_service, key=lambda alert: alert.started_at)
    for start in range(len(ordered) - STORM + 1):
        run = ordered[start : start + STORM]
        if run[-1].started_at - run[0].started_at <= TOGETHER:
            yield from ((run[0], alert) for alert in run)
