"""Errors that are new, surging or name their cause, and what they say of the service being called."""

import re
from collections.abc import Iterator
from dataclasses import replace

import polars as pl

from core.evidence.findings import Finding, Link, Series, Symptom, say
from core.evidence.logs.lines import Log, Row, finding_at
from core.evidence.logs.templates import READ_LENGTH
from core.evidence.logs.troubles import quoted_line
from core.evidence.rates import largest
from core.evidence.series.pictures import CHART_POINTS
from core.evidence.vocabulary import cause_named, dependency_named, names_a_pool, vocabulary

SUSPICIOUS_WEIGHT = 0.5
"""For a line that tells of a failure at a level below error."""
STACK_TRACE_WEIGHT = 1.5
"""Nobody expected an error that comes with a stack trace."""
NAMED_CAUSE_SIZE = 1.3
"""A new "no space left on device" needs no statistics."""
STANDING_SIZE = 0.65
"""A lead and no more: for an error that cannot be shown to be new, and the least for a new stack trace."""
FEW_LINES = 3
"""Fewer may be strays, even from a healthy service or from one that is going down."""

_time = pl.col("time")


def error_findings(log: Log, services: frozenset[str], traced: set[str]) -> tuple[list[Finding], set[Link]]:
    """Also returns the calls that errors mention. `traced` are the services that have spans in the window."""
    findings, calls = [], set()
    for error in _notable_errors(log):
        finding = _finding(log, error)
        if callee := dependency_named(_text(error), services - {finding.service}):
            calls.add((finding.service, callee))
            # A pool is the caller's own, whatever it connects to.
            if finding.symptom in vocabulary("remote_causes") and not finding.is_pool:
                findings.append(_of_callee(finding, error, callee, finding.symptom))
                finding = replace(finding, symptom=Symptom.ERRORS)
            # A caller's word is taken only where the callee's own telemetry cannot speak for it.
            elif callee not in traced and (state := _state_of(callee, error, log)):
                findings.append(_of_callee(finding, error, callee, state))
        findings.append(finding)
    return findings, calls


def _notable_errors(log: Log) -> list[Row]:
    """One line for each outcome, with its `size`. One that `is_standing` cannot be shown to be new."""
    weight = pl.when("is_error").then(1).otherwise(SUSPICIOUS_WEIGHT)
    weight *= pl.when("has_trace").then(STACK_TRACE_WEIGHT).otherwise(1)
    by_outcome = {it["outcome"]: it for it in largest(log.rises(log.troubles), weight)}
    for rise in by_outcome.values():
        if rise["has_trace"] and not rise["earlier_hits"]:
            rise["size"] = max(rise["size"], STANDING_SIZE)
    has_history = (log.lines["time"] < log.period.start).any()
    for error in _errors_without_a_rise(log, only_named=has_history or bool(by_outcome)):
        rise = by_outcome.get(error["outcome"], error)
        # A named cause dates from its first line, even if it became more common later.
        dated = rise if error["is_standing"] else error
        by_outcome[error["outcome"]] = dated | {"size": max(rise["size"], error["size"])}
    return list(by_outcome.values())


def _errors_without_a_rise(log: Log, *, only_named: bool) -> Iterator[Row]:
    """They count if they name a cause, or if there is nothing to compare them with."""
    recent = _time >= log.period.start
    errors = (
        log.troubles.filter("is_error", ~pl.col("is_routine"), pl.col("names_cause") | (not only_named))
        .with_columns(hits=recent.sum().over("outcome"), earlier_hits=(~recent).sum().over("outcome"))
        .filter(recent)
        .unique("outcome", keep="first", maintain_order=True)
        .with_columns(size=STANDING_SIZE, is_standing=True)
        .sort("names_cause", "hits", descending=True, maintain_order=True)
    )
    for error in largest(errors):
        is_grave = _symptom(error) in vocabulary("grave_causes")
        is_sure = error["names_cause"] and (is_grave or error["hits"] >= FEW_LINES)
        if is_sure and not error["earlier_hits"]:
            yield error | {"size": NAMED_CAUSE_SIZE, "is_standing": False}
        elif is_grave or not only_named:
            yield error


def _finding(log: Log, error: Row) -> Finding:
    wording = "errors_surged" if error["earlier_hits"] else "errors_new"
    wording = "errors_standing" if error.get("is_standing") else wording
    symptom, sentence = _symptom(error), say(wording, line=_quoted(error), hits=error["hits"])
    return replace(
        finding_at(error, symptom, error["size"], sentence),
        series=_running_count(log, error),
        is_logic=symptom is Symptom.ERRORS and not re.search(vocabulary("waiting"), _text(error), re.I),
        is_pool=symptom is Symptom.DATABASE and names_a_pool(_text(error)),
    )


def _of_callee(finding: Finding, error: Row, callee: str, symptom: Symptom) -> Finding:
    return replace(
        finding,
        service=callee,
        witness=finding.service,
        instance=None,
        symptom=symptom,
        sentence=say("caller_logs", caller=finding.service, line=_quoted(error), hits=error["hits"]),
        is_logic=False,
        is_pool=False,
    )


def _state_of(callee: str, error: Row, log: Log) -> Symptom | None:
    """Down or slow, by the error's words. A service that goes on logging is not down."""
    states = vocabulary("dependency_states").items()
    state = next((Symptom(it) for it, words in states if re.search(words, _text(error), re.I)), None)
    goes_on = (log.lines["service"][error["row"] :] == callee).sum() > FEW_LINES
    return None if state is Symptom.DOWN and goes_on else state


def _running_count(log: Log, error: Row) -> Series:
    own = pl.col("outcome") == pl.lit(error["outcome"], pl.UInt64)
    times = log.troubles.select("time", "outcome").filter(own, _time >= log.period.start)["time"]
    counts = [*range(0, len(times) - 1, len(times) // CHART_POINTS + 1), len(times) - 1]
    return Series(
        f"{error['service']} errors (running total)",
        (log.period.start, times[0], *times.gather(counts), log.period.end),
        (0.0, 0.0, *(count + 1.0 for count in counts), float(len(times))),
    )


def _text(error: Row) -> str:
    return f"{error['message'][:READ_LENGTH]}\n{error['root']}"


def _quoted(error: Row) -> str:
    return quoted_line(error["message"], error["root"])


def _symptom(error: Row) -> Symptom:
    named = cause_named(_text(error)) if error["names_cause"] else None
    return named[0] if named else Symptom.ERRORS
