"""Ranks log templates by TF-IDF, so that routine ones can be left out."""

from datetime import timedelta

import polars as pl

from core.evidence.thresholds import Thresholds
from core.period import Period


def telling_templates(lines: pl.DataFrame, period: Period, limits: Thresholds) -> pl.Series:
    """The values of `kind` that are frequent in the window and were rare before it.

    Each minute is a document, in which a template counts once for each instance.
    """
    minute = pl.col("time").dt.truncate(timedelta(seconds=limits.dedup_seconds))
    seen = lines.select("kind", "instance", minute=minute, is_recent=pl.col("time") >= period.start).unique()
    earlier_minutes = pl.col("minute").filter(~pl.col("is_recent")).n_unique()
    documents = seen.select(earlier_minutes).item()
    score = (1 + pl.col("frequency").log()) * ((1 + documents) / (1 + pl.col("documents"))).log()
    return (
        seen.group_by("kind")
        .agg(frequency=pl.col("is_recent").sum(), documents=earlier_minutes)
        .filter(pl.col("frequency") > 0)
        .filter(score >= score.quantile(limits.log_rank_percentile / 100, "lower"), score > 0)
    )["kind"]
