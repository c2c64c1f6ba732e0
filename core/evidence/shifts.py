"""Finds where measurements left their usual level. Metrics and span timings both come through here."""

import polars as pl

from core.evidence.findings import Series
from core.evidence.thresholds import Thresholds
from core.period import Period

IQR_PER_SIGMA = 1.349
FALLBACK_BASELINE_SHARE = 0.25
"""With no history, this first part of a series stands in for it."""
FAULT_OUTLIER_SHARE = 0.8
"""The share of samples expected to be abnormal while a fault lasts."""
RECOVERED_WEIGHT = 0.6
"""What has already passed is less likely to be what people are asking about."""
INHERITED_WEIGHT = 0.5
"""So is what was already abnormal before the window."""
MAX_SIZE = 4.0
"""Sizes level off here: a hundredfold change is hardly surer a sign than a twentyfold one."""
CHART_POINTS = 300

_time, _value = pl.col("time"), pl.col("value")


def split_baseline(samples: pl.DataFrame, period: Period, limits: Thresholds) -> pl.DataFrame:
    """Sorts rows of `series`, `time` and `value`, and marks each series' `baseline` rows."""
    history = (_time < period.start).sum()
    fallback = pl.max_horizontal(pl.len() * FALLBACK_BASELINE_SHARE, limits.min_baseline_points)
    length = pl.when(history >= limits.min_baseline_points).then(history).otherwise(fallback)
    return samples.sort("series", "time").with_columns(
        baseline=(pl.int_range(pl.len()) < length).over("series")
    )


def usual_levels(samples: pl.DataFrame) -> pl.DataFrame:
    """Medians and quartiles, because history may hold an earlier fault."""
    return (
        samples.filter("baseline")
        .group_by("series")
        .agg(level=_value.median(), spread=(_value.quantile(0.75) - _value.quantile(0.25)) / IQR_PER_SIGMA)
    )


def doublings(value: pl.Expr) -> pl.Expr:
    """How far a value is from its series' `level`, up or down."""
    change = (value - pl.col("level")).abs()
    smaller = pl.min_horizontal(pl.col("level").abs(), value.abs())
    return (1 + change / (smaller + pl.col("floor"))).log(2).fill_nan(0)


def find_shifts(
    samples: pl.DataFrame, usual: pl.DataFrame, period: Period, limits: Thresholds
) -> pl.DataFrame:
    """One row for each series that shifted: the columns of `usual`, with `at`, `after` and `size`.

    Besides its levels, `usual` gives each series a direction of `harm`, and a `floor`: an amount too small
    to matter, which keeps an idle series from looking dramatic, and a `habit`: the doublings that such a
    series makes on an ordinary day.
    """
    level, floor = pl.col("level").abs(), pl.col("floor")
    bands = usual.select(
        "series",
        "level",
        "harm",
        # A doubling always counts, however unsteady the history. How often history strays is weighed later.
        band=(limits.sigmas * pl.col("spread")).clip(limits.min_change * (level + floor), level + floor),
    )
    runs = _likeliest_runs(_mark_outliers(samples, bands)).join(usual, on="series")
    unusual = (doublings(pl.col("after")) - pl.col("habit")).clip(0)
    lasting_seconds = max(min(limits.lasting_seconds, period.length.total_seconds() / 4), 1)
    size = (
        MAX_SIZE
        * (unusual / MAX_SIZE).tanh()
        * (pl.col("log_odds") / limits.sure_log_odds).clip(0, 1)
        * (pl.col("seconds") / lasting_seconds).clip(0, 1)
        * pl.when("recovered").then(RECOVERED_WEIGHT).otherwise(1)
        * pl.when("inherited").then(INHERITED_WEIGHT).otherwise(1)
    )
    return runs.with_columns(size=size.fill_nan(0)).filter(pl.col("size") >= limits.min_size).sort("series")


def _mark_outliers(samples: pl.DataFrame, bands: pl.DataFrame) -> pl.DataFrame:
    offset = _value - pl.col("level")
    side = (offset.abs() > pl.col("band")) * offset.sign()
    main_side = side.filter(~pl.col("baseline")).sum().sign().over("series")
    harm = pl.when(pl.col("harm") == 0).then(main_side).otherwise("harm")
    return (
        samples.select("series", "time", "value", "baseline")
        .join(bands, on="series", maintain_order="left")
        .with_columns(outlier=side * harm > 0)
        .filter((pl.col("outlier") & ~pl.col("baseline")).any().over("series"))
    )


def _likeliest_runs(samples: pl.DataFrame) -> pl.DataFrame:
    """The stretch of each series that chance explains worst, given how often its baseline strays too."""
    outlier, baseline, gain = pl.col("outlier"), pl.col("baseline"), pl.col("gain")
    chance = (((outlier & baseline).sum() + 0.5) / (baseline.sum() + 1)).clip(0.01, 0.5).over("series")
    odds = (
        pl.when(outlier)
        .then(FAULT_OUTLIER_SHARE / chance)
        .otherwise((1 - FAULT_OUTLIER_SHARE) / (1 - chance))
    )
    total, position = pl.col("odds").log().cum_sum(), pl.int_range(pl.len())
    last = gain.arg_max()
    first = position.filter((gain <= 0) & (position < last)).max().fill_null(-1) + 1
    return (
        samples.with_columns(
            odds=odds, was_outlier=outlier.filter(baseline).tail(3).mean().over("series") > 0.5
        )
        .filter(~baseline)
        .with_columns(gain=(total - total.cum_min().clip(upper_bound=0)).over("series"))
        .with_columns(
            in_run=position.is_between(first, last).over("series"),
            step=_time.diff().mean().over("series"),
            recovered=(position > last).over("series"),
        )
        .group_by("series")
        .agg(
            at=_time.filter("in_run").first(),
            after=_value.filter(pl.col("in_run") & outlier).median(),
            log_odds=gain.max(),
            seconds=(
                pl.col("in_run").sum() * pl.col("step").first().dt.total_milliseconds() / 1000
            ).fill_null(0),
            recovered=pl.col("recovered").mean() > 0.1,
            inherited=(pl.col("was_outlier") & pl.col("in_run")).first(),
        )
    )


def chart_series(label: str, points: pl.DataFrame, period: Period) -> Series:
    """The window and a little before it, averaged down to a chart's width. `points` is in time order."""
    shown = points.filter(_time >= period.start - 2 * period.length)
    bucket = pl.int_range(pl.len()) * CHART_POINTS // pl.len()
    shown = shown.group_by(bucket.alias("bucket"), maintain_order=True).agg(_time.first(), _value.mean())
    return Series(label, tuple(shown["time"]), tuple(shown["value"]))
