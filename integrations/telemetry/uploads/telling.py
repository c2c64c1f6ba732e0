"""Parts that every summary shares."""

import polars as pl

from core.evidence.quoting import quote
from core.period import Period
from core.wording import Phrase
from integrations.telemetry.uploads.unpacking import say

MOST_TOLD = 3
"""Lines of a summary, after the one that says what the file is."""


def period_of(rows: pl.DataFrame) -> Period:
    return Period(*rows.select(start=pl.col("time").min(), end=pl.col("time").max()).row(0))


def when(rows: pl.DataFrame) -> Phrase:
    period = period_of(rows)
    return say("between", start=period.start, end=period.end)


def services_of(rows: pl.DataFrame) -> Phrase:
    busiest = rows["service"].value_counts().sort("count", "service", descending=[True, False])["service"]
    names = [quote(name) for name in busiest.head(MOST_TOLD)]
    more = len(busiest) - len(names)
    return say("services_and_more" if more else "services", names=names, more=more)
