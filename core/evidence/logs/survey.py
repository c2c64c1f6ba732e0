"""Log templates that are new, surging or missing, and requests whose log stops early."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import polars as pl

from core.evidence.findings import Finding, Series, Signal, Symptom, say
from core.evidence.logs.ranking import telling_templates
from core.evidence.logs.templates import READ_LENGTH, template_ids
from core.evidence.logs.troubles import in_stack_trace, quoted_line, troubled_lines
from core.evidence.quoting import quote
from core.evidence.rates import NOW_THE_RULE, find_rises, largest
from core.evidence.series.pictures import CHART_POINTS
from core.evidence.silences import SILENCE_SIZE, find_silences
from core.evidence.spans.links import Link
from core.evidence.thresholds import Thresholds
from core.evidence.vocabulary import cause_named, dependency_named, vocabulary
from core.period import Period
from core.wording import Phrase

SUSPICIOUS_WEIGHT = 0.5
"""For a line that tells of a failure at a level below error."""
STACK_TRACE_WEIGHT = 1.5
"""Nobody expected an error that comes with a stack trace."""
NAMED_CAUSE_SIZE = 1.3
"""A new "no space left on device" needs no statistics."""
STANDING_SIZE = 0.65
"""A lead and no more: for an error that cannot be shown to be new, and the least for a new stack trace."""
FEW_LINES = 3
MOST_ODDITIES = 5
"""Of the templates that changed but tell of no failure."""
ODDITY_SIZE = 1.0
"""The most that such a template counts: any new kind of request makes some."""

Row = dict[str, Any]
_time = pl.col("time")


class LogSurvey:
    def __init__(
        self,
        table: pl.DataFrame,
        period: Period,
        limits: Thresholds,
        services: frozenset[str],
        traced: set[str],
    ) -> None:
        """`traced` are those of the `services` that have spans in the window."""
        self._period, self._limits, self._services, self._traced = period, limits, services, traced
        lines = table.sort("time", maintain_order=True).with_row_index("row")
        lines = lines.with_columns(template=template_ids(lines["message"], limits))
        self._lines = lines.with_columns(kind=pl.struct("service", "template").hash())
        self._telling = pl.col("kind").is_in(telling_templates(self._lines, period, limits).implode())
        self._troubles = (
            troubled_lines(self._lines)
            .filter(pl.col("is_error") | self._telling)
            .with_columns(outcome=pl.struct("kind", "exception").hash())
        )
        self.calls: set[Link] = set()
        """The calls that errors mention. Filled by `findings`."""

    def findings(self) -> list[Finding]:
        errors = [finding for rise in self._error_rises() for finding in self._error(rise)]
        return [*errors, *self._early_ends(), *self._oddities(), *self._silences()]

    def _among_all_lines(self, hits: pl.DataFrame) -> pl.DataFrame:
        """A service that logs only when it fails has no lines of its own to compare with, so all count."""
        placed = hits.with_columns(group=0, earlier_tries="row", tries=len(self._lines) - pl.col("row"))
        novelties = hits["outcome"].filter(hits["time"] < self._period.start).is_unique().sum()
        return find_rises(placed, self._period, self._limits, int(novelties))

    def _error_rises(self) -> list[Row]:
        weight = pl.when("is_error").then(1).otherwise(SUSPICIOUS_WEIGHT)
        weight *= pl.when("has_trace").then(STACK_TRACE_WEIGHT).otherwise(1)
        rises = self._among_all_lines(self._troubles)
        by_outcome = {it["outcome"]: it for it in largest(rises, weight)}
        for rise in by_outcome.values():
            if rise["has_trace"] and not rise["earlier_hits"]:
                rise["size"] = max(rise["size"], STANDING_SIZE)
        has_history = (self._lines["time"] < self._period.start).any()
        for error in self._standing_errors(only_named=has_history or bool(by_outcome)):
            rise = by_outcome.setdefault(error["outcome"], error)
            # A named cause dates from its first line, even if it became more common later.
            dated = rise if error["is_standing"] else error
            by_outcome[error["outcome"]] = dated | {"size": max(rise["size"], error["size"])}
        return list(by_outcome.values())

    def _standing_errors(self, *, only_named: bool) -> list[Row]:
        """Those that count without having risen: they name a cause, or there is nothing to compare with."""
        recent = _time >= self._period.start
        errors = (
            self._troubles.filter("is_error", ~pl.col("is_routine"), pl.col("names_cause") | (not only_named))
            .with_columns(hits=recent.sum().over("outcome"), earlier_hits=(~recent).sum().over("outcome"))
            .filter(recent)
            .unique("outcome", keep="first", maintain_order=True)
            .with_columns(size=STANDING_SIZE, is_standing=True)
            .sort("names_cause", "hits", descending=True, maintain_order=True)
        )
        standing = []
        for error in largest(errors):
            is_grave = _symptom(error) in vocabulary("grave_causes")
            is_sure = error["names_cause"] and (is_grave or error["hits"] >= FEW_LINES)
            if is_sure and not error["earlier_hits"]:
                standing.append(error | {"size": NAMED_CAUSE_SIZE, "is_standing": False})
            elif is_grave or not only_named:
                standing.append(error)
        return standing

    def _error(self, rise: Row) -> Iterator[Finding]:
        """The error, and what it says of any service that was being called."""
        service, symptom, line = rise["service"], _symptom(rise), quoted_line(rise["message"], rise["root"])
        wording = "errors_surged" if rise["earlier_hits"] else "errors_new"
        wording = "errors_standing" if rise.get("is_standing") else wording
        finding = replace(
            _finding(rise, symptom, say(wording, line=line, hits=rise["hits"])),
            series=self._running_count(rise),
            is_logic=symptom is Symptom.ERRORS and not re.search(vocabulary("waiting"), _text(rise), re.I),
        )
        callee = dependency_named(_text(rise), self._services - {service})
        if callee:
            self.calls.add((service, callee))
            is_remote = symptom in vocabulary("remote_causes")
            if state := symptom if is_remote else self._state_of(callee, rise):
                sentence = say("caller_logs", caller=service, line=line, hits=rise["hits"])
                yield replace(
                    finding, service=callee, instance=None, symptom=state, sentence=sentence, is_logic=False
                )
            finding = replace(finding, symptom=Symptom.ERRORS) if is_remote else finding
        yield finding

    def _state_of(self, callee: str, error: Row) -> Symptom | None:
        """A caller's word is taken only where the callee's own telemetry cannot speak for it."""
        states = vocabulary("dependency_states").items()
        state = next((Symptom(it) for it, words in states if re.search(words, _text(error), re.I)), None)
        goes_on = (self._lines["service"][error["row"] :] == callee).sum() > FEW_LINES
        return None if callee in self._traced or (state is Symptom.DOWN and goes_on) else state

    def _running_count(self, rise: Row) -> Series:
        own = pl.col("outcome") == pl.lit(rise["outcome"], pl.UInt64)
        times = self._troubles.select("time", "outcome").filter(own, _time >= self._period.start)["time"]
        counts = [*range(0, len(times) - 1, len(times) // CHART_POINTS + 1), len(times) - 1]
        return Series(
            f"{rise['service']} errors (running total)",
            (self._period.start, times[0], *times.gather(counts), self._period.end),
            (0.0, 0.0, *(count + 1.0 for count in counts), float(len(times))),
        )

    def _early_ends(self) -> list[Finding]:
        """A wrong result logs no error, but a line that used to be followed by others becomes the last."""
        location = pl.col("message").str.head(READ_LENGTH).str.extract(vocabulary("code_location"), 0)
        trials = self._lines.filter(pl.col("trace_id").str.contains("[^0]")).with_columns(
            group=pl.struct("kind", location).hash(),
            outcome=pl.when(pl.struct("service", "trace_id", "span_id").hash().is_last_distinct()).then(True),
        )
        return [
            _finding(
                it,
                Symptom.SKIPPED_STEPS,
                say("log_stops_early", line=quoted_line(it["message"]), hits=it["hits"], tries=it["tries"]),
            )
            for it in largest(find_rises(trials, self._period, self._limits).filter(NOW_THE_RULE))
        ]

    def _oddities(self) -> list[Finding]:
        """Templates that tell of no failure, but are new, surging or missing."""
        plain = self._lines.filter(self._telling).join(self._troubles, on="kind", how="anti")
        plain = plain.filter(~in_stack_trace())
        risen = largest(self._among_all_lines(plain.with_columns(outcome="kind")))[:MOST_ODDITIES]
        gone = find_silences(self._lines, "kind", self._period, self._limits).head(MOST_ODDITIES)
        last_lines = self._lines.join(gone, on="kind", how="semi").sort("row").unique("kind", keep="last")
        return [
            _finding(
                it | {"size": min(it["size"], ODDITY_SIZE)},
                Symptom.OTHER,
                say("lines_risen", line=quoted_line(it["message"]), hits=it["hits"]),
            )
            for it in risen
        ] + [
            _finding(
                it | {"size": ODDITY_SIZE}, Symptom.OTHER, say("line_gone", line=quoted_line(it["message"]))
            )
            for it in last_lines.to_dicts()
        ]

    def _silences(self) -> list[Finding]:
        silent = find_silences(self._lines, "service", self._period, self._limits)
        return [
            _finding(it | {"size": SILENCE_SIZE}, Symptom.SILENCE, say("logs_stopped"))
            for it in silent.to_dicts()
        ]


def _text(error: Row) -> str:
    return f"{error['message'][:READ_LENGTH]}\n{error['root']}"


def _symptom(error: Row) -> Symptom:
    named = cause_named(_text(error)) if error["names_cause"] else None
    return named[0] if named else Symptom.ERRORS


def _finding(line: Row, symptom: Symptom, sentence: Phrase) -> Finding:
    return Finding(
        service=line["service"],
        instance=quote(line["instance"]) if line.get("instance") else None,
        signal=Signal.LOGS,
        symptom=symptom,
        at=line["time"],
        size=line["size"],
        sentence=sentence,
        query=f'logs service="{line["service"]}" time={line["time"].isoformat(timespec="seconds")}',
        trace_id=line.get("trace_id"),
    )
