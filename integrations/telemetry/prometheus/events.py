"""What metrics tell besides measurements: who calls whom, deploys and restarts."""

from collections.abc import Callable, Iterator
from datetime import timedelta
from functools import partial

import polars as pl

from core.evidence.findings import Signal
from core.evidence.thresholds import Thresholds
from integrations.telemetry.live.frames import first_of
from integrations.telemetry.prometheus.api import Api, samples_of
from integrations.telemetry.prometheus.catalogue import FAMILIES, Catalogue
from integrations.telemetry.prometheus.queries import Writer
from integrations.telemetry.prometheus.scrapes import SLOWEST_SCRAPE_SECONDS

MOST_VERSION_METRICS = 20
"""Every exporter has a `build_info` of its own."""
CALLS_LOOKBACK = "15m"
"""A link that has gone quiet still exports its counter, so the end of the period shows them all."""
RESTART = "restart"

_time = pl.col("time")


def event_readings(
    api: Api, catalogue: Catalogue, step: int
) -> Iterator[tuple[Signal, str, Callable[[], pl.DataFrame]]]:
    def writer(metric: str) -> Writer:
        return Writer(catalogue.family(metric), api.labels_of(metric), [], step)

    for pattern, ends in FAMILIES["calls"].items():
        for metric in catalogue.matching(pattern):
            yield Signal.CALLS, metric, partial(_calls, api, metric, *ends)
    for pattern, label in FAMILIES["versions"].items():
        for metric in catalogue.matching(pattern)[:MOST_VERSION_METRICS]:
            yield Signal.CHANGES, metric, partial(_deploys, api, partial(writer, metric), label)
    for metric in catalogue.matching(FAMILIES["restarts"]):
        yield Signal.CHANGES, metric, partial(_restarts, api, partial(writer, metric))


def without_restarts_after_deploys(changes: pl.DataFrame) -> pl.DataFrame:
    """Only a service's latest change is cited, and a crash loop must not hide the deploy that began it."""
    is_restart = pl.col("description") == RESTART
    deployed = pl.when(~is_restart).then(_time).forward_fill().over("service")
    follows = _time - deployed <= timedelta(minutes=Thresholds.change_lead_minutes)
    return changes.sort("time", is_restart).filter(~(is_restart & follows.fill_null(False)))


def _calls(api: Api, metric: str, caller: str, callee: str) -> pl.DataFrame:
    known = api.selector(metric, [f'{end}!~"unknown|"' for end in (caller, callee)])
    links = api.instant(
        f"count by ({caller}, {callee}) (count_over_time({known}[{CALLS_LOOKBACK}]))", [caller, callee]
    )
    return links.select(caller=caller, callee=callee)


def _deploys(api: Api, writer: Callable[[], Writer], label: str) -> pl.DataFrame:
    query = writer().gauge()
    labels = query.labels.spelling(label)
    if not (query.service_labels and labels):
        return pl.DataFrame()
    series = api.range(query.text(api.place, labels), [*query.by, *labels], query.step)
    seen = samples_of(series.select("values", *query.owners(), version=first_of(labels))).drop_nulls(
        "version"
    )
    firsts = seen.group_by("service", "version").agg(_time.min())
    # Instances are scraped at different moments, so those that were there all along start a little apart.
    later = _time > _time.min().over("service") + pl.duration(seconds=SLOWEST_SCRAPE_SECONDS + query.step)
    return firsts.filter(later).with_columns(description=pl.format("→ {}", "version"))


def _restarts(api: Api, writer: Callable[[], Writer]) -> pl.DataFrame:
    """A value that changes within one instance's series. A new instance is no restart."""
    query = writer().changes(SLOWEST_SCRAPE_SECONDS)
    if not query.service_labels:
        return pl.DataFrame()
    series = api.range(query.text(api.place), query.by, query.step)
    rows = samples_of(series.select("values", *query.owners())).sort("service", "time")
    # One restart shows for as long as it is within the window.
    fresh = (_time.diff() > pl.duration(seconds=query.step)).over("service").fill_null(True)
    return rows.filter(fresh).with_columns(description=pl.lit(RESTART))
