"""How often a metric is sampled. A rate needs a window of a few samples, and any wider blurs the onset."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from itertools import chain

import polars as pl

from core.period import Period
from integrations.telemetry.live.selectors import literally, quoted
from integrations.telemetry.prometheus.api import Api, samples_of

SLOWEST_SCRAPE_SECONDS = 120
"""Assumed when no series has two samples. Any slower, and Prometheus's series go stale."""
_RECENT = timedelta(minutes=5)
_PROBE_STEPS = 30
_ALIKE = 2.5
"""Jobs within this factor of each other share a query, as one service's jobs must if they are to add up."""


@dataclass(frozen=True)
class Scrape:
    seconds: float
    matchers: tuple[str, ...] = ()
    """For the series that it holds for, if not all."""


def scrapes_of(api: Api, metric: str) -> list[Scrape]:
    """One for each group of jobs that are scraped about as often, the largest group first."""
    recent = Period(api.period.end - _RECENT, api.period.end)
    by_job = _intervals(api, metric, recent) or _intervals(api, metric, api.period)
    if not by_job:
        return [Scrape(SLOWEST_SCRAPE_SECONDS)]
    groups: list[list[str]] = []
    for job in sorted(by_job, key=lambda job: (by_job[job], job)):
        if not groups or by_job[job] > _ALIKE * by_job[groups[-1][0]]:
            groups.append([])
        groups[-1].append(job)
    usual, *others = sorted(groups, key=len, reverse=True)
    # The usual interval also serves the jobs that were not measured.
    rest = (f"job!~{_any_of(chain(*others))}",) if others else ()
    return [
        Scrape(by_job[usual[-1]], rest),
        *(Scrape(by_job[jobs[-1]], (f"job=~{_any_of(jobs)}",)) for jobs in others),
    ]


def _any_of(jobs: Iterable[str]) -> str:
    return quoted("|".join(map(literally, jobs)))


def _intervals(api: Api, metric: str, period: Period) -> dict[str, float]:
    """From the samples' own times, so that neither a young series nor a missed scrape misleads."""
    series = api.selector(metric)
    step = max(math.ceil(period.length.total_seconds() / _PROBE_STEPS), 1)
    elapsed = f"timestamp({series}) - timestamp({series} offset {step}s)"
    query = f"min by (job) (({elapsed} > 0) / count_over_time({series}[{step * 1000 - 1}ms]))"
    samples = samples_of(api.range(query, ["job"], step, period))
    medians = samples.group_by(pl.col("job").fill_null("")).agg(pl.col("value").median().round(1))
    return dict(medians.iter_rows())
