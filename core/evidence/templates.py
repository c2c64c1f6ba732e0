"""Groups log lines by the statement that printed them."""

import re

import polars as pl
from drain3.drain import Drain

from core.evidence.thresholds import Thresholds
from core.evidence.vocabulary import vocabulary

READ_LENGTH = 400
"""A line's start identifies it. The rest is usually a dump of data."""
TEMPLATE_WORDS = 20
MOST_MINED = 20_000
"""drain3 takes about a second for this many. Rarer forms each stay a template of their own."""

_STATUS = r"(?i)\b(status|code|HTTP/[\d.]+)([\s:=\x22]+)([1-5])\d\d\b"
_WORD_WITH_DIGITS = r"[A-Za-z0-9_.-]*[0-9][A-Za-z0-9_.-]*"


def template_ids(messages: pl.Series, limits: Thresholds) -> pl.Series:
    """Masks in polars, so that drain3 sees each distinct form only once."""
    forms = (
        messages.str.head(READ_LENGTH)
        .str.replace_all(_STATUS, "${1} <${3}xx>")
        .str.replace_many(
            {f"<{digit}xx>": f"<status{letter}>" for digit, letter in zip("12345", "ABCDE", strict=True)}
        )
        .str.replace_all(_WORD_WITH_DIGITS, "0")
        .str.extract(rf"^\s*((?:\S+\s*){{0,{TEMPLATE_WORDS}}})")
        .alias("form")
    )
    distinct = forms.value_counts().sort("count", "form", descending=True)["form"]
    outcomes = re.compile(vocabulary("outcome_words"), re.IGNORECASE)
    miners: dict[tuple[str, ...], Drain] = {}
    first_of_cluster: dict[tuple[tuple[str, ...], int], int] = {}
    ids = list(range(len(distinct)))
    for index, form in enumerate(distinct.head(MOST_MINED)):
        outcome = tuple(outcomes.findall(form))
        if outcome not in miners:
            miners[outcome] = Drain(sim_th=limits.template_similarity)
        cluster, _ = miners[outcome].add_log_message(form)
        ids[index] = first_of_cluster.setdefault((outcome, cluster.cluster_id), index)
    return forms.replace_strict(distinct, ids, return_dtype=pl.UInt32)
