"""Groups log lines by the statement that printed them. Each stage leaves fewer for the next, slower one."""

import numpy as np
import polars as pl
from drain3.drain import Drain

from core.evidence.thresholds import Thresholds
from core.evidence.vocabulary import vocabulary

READ_LENGTH = 400
"""A line's start identifies it. The rest is usually a dump of data."""
TEMPLATE_WORDS = 20
MOST_MINED = 20_000
"""drain3 takes under a second for this many. Rarer forms each stay a template of their own."""
MANY_FORMS = 2_000
"""More forms than this come from variables without digits, such as names."""
MOST_FILLERS = 20
"""A place between two given words is a variable if more words than this are seen in it."""
BATCH_LINES = 20_000

_BEFORE_STATUS = (
    r"(?:(?:[Ss]tatus|STATUS|[Cc]ode|HTTP/[0-9.]+)[ :=\x22]+|HTTP |(?:GET|POST|PUT|PATCH|DELETE) /[!-~]* )"
)
# "Returned 503 to the caller" gives a status, and "returned 503 rows" a count.
_NO_NOUN_NEXT = r"(?:$|[,;:)]|\.(?: |$)| [^a-z]| (?:from|for|to|in|on|after|with) )"
_REFUSED, _FAILED, _REFUSED_OR_FAILED = (
    rf"{_BEFORE_STATUS}{it}[0-9][0-9](?-u:\b)|re(?:turned|sponded) {it}[0-9][0-9]{_NO_NOUN_NEXT}"
    for it in ("4", "5", "[45]")
)
_WORD_WITH_DIGITS = r"[A-Za-z_.-]*[0-9][A-Za-z0-9_.-]*"
_HEX = b"0123456789abcdef"


def template_ids(messages: pl.Series, limits: Thresholds) -> pl.Series:
    if messages.is_empty():
        return pl.Series(dtype=pl.UInt32)
    lines = messages.str.head(READ_LENGTH)
    _, examples, skeleton = np.unique(_skeletons(lines), return_index=True, return_inverse=True)
    forms = _forms(lines.gather(examples))
    if forms.n_unique() > MANY_FORMS:
        forms = _without_variables(forms)
    distinct = forms.value_counts().sort("count", "form", descending=True)["form"]
    return forms.replace_strict(distinct, _mined(distinct, limits), return_dtype=pl.UInt32).gather(skeleton)


def _skeletons(lines: pl.Series) -> pl.Series:
    """The same number for lines that differ only in digits and hexadecimal ids, HTTP statuses aside."""
    batches = (lines[start : start + BATCH_LINES] for start in range(0, len(lines), BATCH_LINES))
    hashes = pl.concat(_without_hex(batch).hash() for batch in batches)
    rows = lines.str.contains(_REFUSED_OR_FAILED).arg_true()
    failed = lines.gather(rows).str.contains(_FAILED).cast(pl.UInt64)
    return hashes.scatter(rows, hashes.gather(rows) ^ (failed + 1))


def _without_hex(lines: pl.Series) -> pl.Series:
    """Deleting bytes from one long text is many times quicker than any pattern."""
    text = lines.str.join("\0").cast(pl.Binary).item().translate(None, _HEX)
    bare: pl.Series = pl.Series([text]).cast(pl.String).str.split("\0")[0]
    return bare if len(bare) == len(lines) else _without_hex(lines.str.replace_all("\0", " "))


def _forms(lines: pl.Series) -> pl.Series:
    line = pl.col("line")
    refused, failed = line.str.contains(_REFUSED), line.str.contains(_FAILED)
    status = (
        pl.when(failed).then(pl.lit("failed ")).when(refused).then(pl.lit("refused ")).otherwise(pl.lit(""))
    )
    words = line.str.strip_chars().str.split(" ").list.filter(pl.element() != "").list.head(TEMPLATE_WORDS)
    form = status + words.list.join(" ").str.replace_all(_WORD_WITH_DIGITS, "0")
    return lines.to_frame("line").select(form=form).to_series()


def _without_variables(forms: pl.Series) -> pl.Series:
    word, number = pl.col("word"), pl.col("number")
    distinct = forms.unique(maintain_order=True)
    words = distinct.str.split(" ").to_frame("word").with_row_index("number").explode("word")
    before, after = (pl.when(number.shift(it) == number).then(word.hash().shift(it)) for it in (1, -1))
    places = words.select(word.hash(), place=pl.struct(before=before, after=after).hash())
    variables = places.unique().group_by("place").len().filter(pl.col("len") > MOST_FILLERS)["place"]
    masked = words.with_columns(
        word=pl.when(places["place"].is_in(variables.implode())).then(pl.lit("0")).otherwise(word)
    )
    joined = masked.group_by("number", maintain_order=True).agg(word)["word"].list.join(" ")
    return forms.replace_strict(distinct, joined)


def _mined(forms: pl.Series, limits: Thresholds) -> list[int]:
    """For each form, the position of the first form of its template."""
    outcomes = forms.head(MOST_MINED).str.extract_all(f"(?i-u){vocabulary('outcome_words')}").list.join(" ")
    # drain3 files a line under its first word, which a clock or a level would make the same for all.
    header = rf"^(?:(?:[^\p{{L}} ]+|\W*(?:{vocabulary('error_levels')}|{vocabulary('calm_levels')})\W*) )+"
    bodies = forms.head(MOST_MINED).str.replace(header, "")
    miners: dict[str, Drain] = {}
    first_of_cluster: dict[tuple[str, int], int] = {}
    ids = list(range(len(forms)))
    for index, (form, outcome) in enumerate(zip(bodies, outcomes, strict=True)):
        if outcome not in miners:
            miners[outcome] = Drain(sim_th=limits.template_similarity)
        cluster, _ = miners[outcome].add_log_message(form)
        ids[index] = first_of_cluster.setdefault((outcome, cluster.cluster_id), index)
    return ids
