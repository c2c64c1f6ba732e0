"""What a log shows other than by its errors: requests that stop early, and lines that come or go."""

from collections.abc import Iterator

import polars as pl

from core.evidence.findings import Finding, Symptom, say
from core.evidence.logs.lines import Log, finding_at
from core.evidence.logs.templates import READ_LENGTH
from core.evidence.logs.troubles import in_stack_trace, quoted_line
from core.evidence.rates import NOW_THE_RULE, find_rises, largest
from core.evidence.silences import SILENCE_SIZE, find_silences
from core.evidence.vocabulary import vocabulary

MOST_TEMPLATES = 5
"""Of those that changed but tell of no failure."""
TEMPLATE_SIZE = 1.0
"""The most that such a template counts: any new kind of request makes some."""


def oddity_findings(log: Log) -> list[Finding]:
    return [*_early_ends(log), *_risen_templates(log), *_missing_templates(log), *_silent_services(log)]


def _early_ends(log: Log) -> Iterator[Finding]:
    """A wrong result logs no error, but a line that used to be followed by others becomes the last."""
    location = pl.col("message").str.head(READ_LENGTH).str.extract(vocabulary("code_location"), 0)
    # An id of all zeros stands for no trace.
    trials = log.lines.filter(pl.col("trace_id").str.contains("[^0]")).with_columns(
        group=pl.struct("kind", location).hash(),
        outcome=pl.when(pl.struct("service", "trace_id", "span_id").hash().is_last_distinct()).then(True),
    )
    for it in largest(find_rises(trials, log.period, log.limits).filter(NOW_THE_RULE)):
        sentence = say("log_stops_early", line=quoted_line(it["message"]), hits=it["hits"], tries=it["tries"])
        yield finding_at(it, Symptom.SKIPPED_STEPS, it["size"], sentence)


def _risen_templates(log: Log) -> Iterator[Finding]:
    plain = log.lines.filter(log.is_telling).join(log.troubles, on="kind", how="anti")
    plain = plain.filter(~in_stack_trace()).with_columns(outcome="kind")
    for it in largest(log.rises(plain))[:MOST_TEMPLATES]:
        sentence = say("lines_risen", line=quoted_line(it["message"]), hits=it["hits"])
        yield finding_at(it, Symptom.OTHER, min(it["size"], TEMPLATE_SIZE), sentence)


def _missing_templates(log: Log) -> Iterator[Finding]:
    gone = find_silences(log.lines, "kind", log.period, log.limits).head(MOST_TEMPLATES)
    last_lines = log.lines.join(gone, on="kind", how="semi").sort("row")
    for it in last_lines.unique("kind", keep="last", maintain_order=True).to_dicts():
        yield finding_at(it, Symptom.OTHER, TEMPLATE_SIZE, say("line_gone", line=quoted_line(it["message"])))


def _silent_services(log: Log) -> Iterator[Finding]:
    for it in find_silences(log.lines, "service", log.period, log.limits).to_dicts():
        yield finding_at(it, Symptom.SILENCE, SILENCE_SIZE, say("logs_stopped"))
