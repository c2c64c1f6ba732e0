"""What a table of metrics is, and the series that moved most."""

from typing import Any

import polars as pl

from core.evidence.quoting import amount, duration_text, quote
from core.evidence.vocabulary import meaning_of
from core.wording import Phrase
from integrations.telemetry.uploads.origin import Origin
from integrations.telemetry.uploads.telling import MOST_TOLD, services_of, when
from integrations.telemetry.uploads.unpacking import say

_SERIES = ("service", "instance", "metric")
_BASELINE_SHARE = 0.25
"""A file brings no history, so this first part of each series stands in for it."""
_LEAST_MOVE = 0.2
"""Of the smaller value. Less is not worth a line."""
_NOISE_SPREADS = 5
"""A move within this many of the baseline's standard deviations is the series' own noise."""
_FLOOR_SHARE = 0.05
"""Of a series' peak, so that a rise from zero has a size."""

_time, _value = pl.col("time"), pl.col("value")


def metric_summary(samples: pl.DataFrame, origin: Origin) -> tuple[Phrase, ...]:
    count = samples.n_unique(_SERIES)
    opening = say("metrics", file=origin.name, count=count, services=services_of(samples), when=when(samples))
    moved = [_told(row) for row in _moves(_as_rates(samples.sort("time"))).head(MOST_TOLD).to_dicts()]
    return opening, *(moved or [say("steady")])


def _as_rates(samples: pl.DataFrame) -> pl.DataFrame:
    """A counter always rises, so its rate is what can move."""
    counters = [
        it for it in samples["metric"].unique() if meaning_of(it.partition("{")[0]).counter == "surely"
    ]
    counts = pl.col("metric").is_in(counters) & (_value.diff() >= 0).all().over(_SERIES)
    rate = (_value.diff() / _time.diff().dt.total_seconds(fractional=True)).over(_SERIES)
    return samples.with_columns(
        value=pl.when(counts).then(rate).otherwise(_value),
        unit=pl.when(counts).then(pl.col("unit") + "/s").otherwise("unit"),
    ).filter(_value.is_finite())


def _moves(samples: pl.DataFrame) -> pl.DataFrame:
    baseline = _value.head((pl.len() * _BASELINE_SHARE).ceil().cast(pl.Int64))
    distance = (_value - baseline.median()).abs()
    far = distance >= distance.max() / 2
    moves = samples.group_by(_SERIES, maintain_order=True).agg(
        level=baseline.median(),
        noise=baseline.std().fill_null(0) * _NOISE_SPREADS,
        floor=_value.abs().max() * _FLOOR_SHARE,
        after=_value.get(distance.arg_max()),
        at=_time.filter(far).first(),
        unit=pl.col("unit").last(),
    )
    move = (pl.col("after") - pl.col("level")).abs()
    size = move / (pl.min_horizontal(pl.col("after", "level").abs()) + pl.col("floor"))
    moves = moves.filter(move > pl.col("noise"), size >= _LEAST_MOVE)
    return moves.sort(size, descending=True, maintain_order=True)


def _told(move: dict[str, Any]) -> Phrase:
    return say(
        "rose" if move["after"] > move["level"] else "fell",
        metric=quote(move["metric"]),
        service=quote(move["service"]),
        before=_shown(move["level"], move["unit"]),
        after=_shown(move["after"], move["unit"]),
        at=move["at"],
    )


def _shown(value: float, unit: str) -> str:
    if unit == "s":
        return duration_text(value * 1e6)
    return amount(value) + ("" if unit in ("", "%", "B", "B/s", "/s") else " ") + quote(unit)
