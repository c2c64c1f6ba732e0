"""Metrics that left their usual level."""

from dataclasses import asdict
from datetime import datetime
from typing import Any

import polars as pl

from core.evidence.findings import Finding, Signal, Symptom, say
from core.evidence.onsets import joint_onset
from core.evidence.quoting import amount, quote
from core.evidence.shifts import chart_series, doublings, find_shifts, split_baseline, usual_levels
from core.evidence.thresholds import Thresholds
from core.evidence.vocabulary import meaning_of
from core.memory.redaction import redact
from core.period import Period

MACHINE_WEIGHT = 0.4
"""Every service on a machine shows that machine's metrics."""
NEGLIGIBLE_FAILURE_SHARE = 0.002
"""Two failures in a thousand are within most error budgets."""
COUNTER_FALL_SHARE = 0.05
"""A counter falls only when its process restarts."""
ZERO_BASELINE_FLOOR = 0.1
"""Of its peak: the scale of a metric that is usually zero everywhere."""
HABIT_QUANTILE = 0.95
HABIT_SERVICES = 0.75
"""A habit is what a quarter of a metric's series reach in one sample of twenty."""
MOST_FINDINGS = 200
SIGNATURE_LENGTH = 100
MIN_WOBBLE = 0.05
"""Of its level: the least noise that a series is taken to have, so that a flat one does not dominate."""

_value = pl.col("value")


class MetricSurvey:
    """Each series beside its baseline. `table` has at least one finite value."""

    def __init__(self, table: pl.DataFrame, period: Period, limits: Thresholds) -> None:
        self._period, self._limits = period, limits
        key = ["service", "instance", "metric"]
        meanings = pl.DataFrame([asdict(meaning_of(name)) for name in table["metric"].unique()])
        names = table.select(key).unique().sort(key).with_row_index("series").join(meanings, on="metric")
        samples = table.join(names.select("series", *key), on=key, nulls_equal=True)
        samples = samples.select("series", "time", "value").sort("series", "time", "value")
        samples = samples.filter(
            (pl.col("time").diff() != 0) | (pl.col("series").diff() != 0).fill_null(True)
        )
        self._samples = split_baseline(_counters_as_rates(samples, names), period, limits)
        peaks = self._samples.group_by("series").agg(peak=_value.abs().max())
        self._usual = _with_floors(
            usual_levels(self._samples).join(names, on="series").join(peaks, on="series")
        )

    @property
    def has_baseline(self) -> bool:
        return not self._samples["baseline"].all()

    def findings(self) -> list[Finding]:
        # A success share is judged by its failures: from 100% to 96% is no small change.
        whole = pl.when(pl.col("peak") > 1).then(100.0).otherwise(1.0)
        shares = self._usual.filter("success_share").select("series", whole=whole)
        samples = self._samples.join(shares, on="series", how="left", maintain_order="left")
        usual = self._usual.join(shares, on="series", how="left").with_columns(
            level=_complement("level"),
            harm=pl.when("success_share").then(1).otherwise("harm"),
            floor=pl.coalesce(pl.col("whole") * NEGLIGIBLE_FAILURE_SHARE, "floor"),
        )
        samples = samples.with_columns(value=_complement("value"))
        shifts = find_shifts(samples, _with_habits(usual, samples), self._period, self._limits)
        shifts = shifts.with_columns(
            level=_complement("level"),
            after=_complement("after"),
            size=pl.col("size") * pl.when("of_machine").then(MACHINE_WEIGHT).otherwise(1),
        )
        largest = shifts.sort("size", "series", descending=True).head(MOST_FINDINGS)
        return [self._finding(shift) for shift in largest.iter_rows(named=True)]

    def joint_onset(self, service: str) -> datetime | None:
        own = self._samples.join(self._usual.filter(service=service), on="series", how="semi")
        return joint_onset(own.filter(pl.col("time") >= self._period.start))

    def signature(self, onset: datetime) -> dict[str, float]:
        """How far each metric moved at the onset, signed and compressed."""
        before = pl.col("time") < onset
        recent = _value.filter(before).tail(before.sum() // 2 + 1)
        after = self._samples.group_by("series").agg(
            _value.filter(~before).mean(), recent=recent.mean(), wobble=recent.std().fill_null(0)
        )
        scale = pl.max_horizontal(pl.col("recent").abs(), _value.abs()) + pl.col("floor")
        sigmas = (_value - pl.col("recent")) / pl.max_horizontal("wobble", scale * MIN_WOBBLE)
        deviations = (
            after.join(self._usual, on="series")
            .filter(sigmas.is_finite(), sigmas.abs() >= 1)
            .group_by(key=pl.format("{}|{}", "service", "metric"))
            .agg(deviation=(sigmas.sign() * sigmas.abs().log1p()).mean().round(3))
            .sort(-pl.col("deviation").abs(), "key")
        )
        return {redact(key): deviation for key, deviation in deviations.head(SIGNATURE_LENGTH).iter_rows()}

    def _finding(self, shift: dict[str, Any]) -> Finding:
        service, metric = shift["service"], quote(shift["metric"])
        rose, symptom = shift["after"] > shift["level"], Symptom(shift["symptom"])
        first, end = self._samples["series"].search_sorted(pl.Series([shift["series"], shift["series"] + 1]))
        return Finding(
            service=service,
            signal=Signal.METRICS,
            # Less traffic is what a fault elsewhere leaves behind, and no overload.
            symptom=Symptom.OTHER if symptom is Symptom.TRAFFIC and not rose else symptom,
            at=shift["at"],
            size=shift["size"],
            sentence=say(
                "metric_rose" if rose else "metric_fell",
                service=service,
                metric=metric,
                before=amount(shift["level"]),
                after=amount(shift["after"]),
            ),
            query=f'{metric}{{service="{service}"}}',
            series=chart_series(f"{service} {metric}", self._samples[first:end], self._period),
        )


def _complement(column: str) -> pl.Expr:
    return pl.coalesce(pl.col("whole") - pl.col(column), column)


def _counters_as_rates(samples: pl.DataFrame, names: pl.DataFrame) -> pl.DataFrame:
    named = samples.join(names.filter("may_be_counter"), on="series", how="semi", maintain_order="left")
    step = _value.diff()
    # A gauge that steps up once never falls either, but a counter of rare events looks the same.
    counters = named.filter(((step < 0).mean() <= COUNTER_FALL_SHARE).over("series"))
    rates = counters.with_columns(
        value=(step / pl.col("time").diff().dt.total_microseconds() * 1e6).over("series")
    ).filter(_value >= 0)
    return pl.concat([samples.join(counters.select("series").unique(), on="series", how="anti"), rates])


def _with_habits(usual: pl.DataFrame, samples: pl.DataFrame) -> pl.DataFrame:
    """A metric that often jumps on many services says little by jumping again."""
    highs = samples.filter("baseline").group_by("series").agg(high=_value.quantile(HABIT_QUANTILE, "higher"))
    typical = doublings(pl.col("high")).quantile(HABIT_SERVICES, "lower").over("metric")
    habit = pl.when(pl.len().over("metric") > 1).then(typical).otherwise(0)
    return usual.join(highs, on="series").with_columns(habit=habit)


def _with_floors(usual: pl.DataFrame) -> pl.DataFrame:
    """A change matters against what the same metric reads on other services, which needs no unit."""
    level = pl.col("level").abs()
    peers = ((level.sum() - level) / (pl.len() - 1)).fill_nan(0).over("metric")
    # Callers are slower than their callees by nature, so the mean would hide a fast service's trouble.
    peers = (
        pl.when(pl.col("symptom") == Symptom.LATENCY)
        .then(pl.min_horizontal(peers, level.median().over("metric")))
        .otherwise(peers)
    )
    return usual.with_columns(
        floor=pl.when(level + peers > 0).then(peers).otherwise(pl.col("peak") * ZERO_BASELINE_FLOOR)
    )
