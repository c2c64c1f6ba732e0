"""Which spans were slow or failed, and which calls stopped happening or being answered."""

from typing import Any

import polars as pl

from core.evidence.findings import Finding, Link, Signal, Symptom, say
from core.evidence.quoting import quote
from core.evidence.rates import NOW_THE_RULE, find_rises, largest
from core.evidence.silences import SILENCE_SIZE, find_silences
from core.evidence.spans.delays import slow_links, slow_work
from core.evidence.spans.table import link_spans, path_to, span_key
from core.evidence.thresholds import Thresholds
from core.period import Period

AS_A_RULE = 0.9
"""The share of an operation's earlier spans that makes something its rule."""
EARLY_SHARE = 0.25
"""This first share of all spans shows what is usual, even if it reaches into the window."""

_time, _service, _callee = pl.col("time"), pl.col("service"), pl.col("callee")


class SpanSurvey:
    def __init__(self, table: pl.DataFrame, period: Period, limits: Thresholds) -> None:
        self._period, self._limits = period, limits
        spans = link_spans(table).with_columns(
            is_early=(_time < period.start) | (pl.col("row") < pl.len() * EARLY_SHARE),
            # A request still running when the telemetry ends has yet to make its calls.
            is_over=pl.col("end") <= _time.to_physical().max(),
        )
        is_call = pl.col("usual_callee").is_not_null() & (pl.col("caller") == _service)
        self.spans = spans.join(_habits(spans), on="group", how="left", maintain_order="left").with_columns(
            unanswered=(is_call & (pl.col("children") == 0)).fill_null(False)
        )
        pairs = spans.select("caller", "service").filter(pl.col("caller") != _service)
        self.calls: frozenset[Link] = frozenset(pairs.unique().iter_rows())

    def findings(self, logs: pl.DataFrame) -> list[Finding]:
        # A span that fails because its child did only passes the error on.
        began_here = pl.col("error") & ~pl.col("child_failed") & ~pl.col("unanswered")
        skipped = (pl.col("children") < pl.col("usual_children")) & ~pl.col("unanswered")
        over = self.spans.filter("is_over")
        unanswered = self._rises(over, pl.col("unanswered")).filter(NOW_THE_RULE | pl.col("error"))
        silent = find_silences(self.spans, "service", self._period, self._limits)
        return [
            *slow_links(self.spans, self._period, self._limits),
            *slow_work(self.spans, self._period, self._limits),
            *self._worded(self._rises(self.spans, began_here), Symptom.ERRORS, "spans_failed"),
            *self._worded(
                self._rises(over, skipped).filter(NOW_THE_RULE), Symptom.SKIPPED_STEPS, "calls_skipped"
            ),
            *self._worded(self._unlogged(over, logs), Symptom.SKIPPED_STEPS, "lines_skipped"),
            *self._worded(
                unanswered.with_columns(caller="service", service="usual_callee", instance=None),
                Symptom.DOWN,
                "calls_unanswered",
            ),
            *map(_silence, silent.to_dicts()),
        ]

    def _rises(self, spans: pl.DataFrame, outcome: pl.Expr) -> pl.DataFrame:
        trials = spans.with_columns(outcome=pl.when(outcome).then(True))
        return find_rises(trials if trials["outcome"].any() else trials.clear(), self._period, self._limits)

    def _unlogged(self, spans: pl.DataFrame, logs: pl.DataFrame) -> pl.DataFrame:
        """Work that goes on without the line that it used to write has left its usual course."""
        minute = pl.struct("service", _time.dt.truncate("1m")).hash()
        lines = logs.drop_nulls("span_id").select(key=span_key("span_id"), minute=minute, trace="trace_id")
        if lines.is_empty():
            return self._rises(spans.clear(), pl.lit(False))
        # Where the service or the trace has no lines at all, they were not collected.
        covered = spans.filter(
            minute.is_in(lines["minute"].implode()), pl.col("trace_id").is_in(lines["trace"].implode())
        ).with_columns(logged=pl.col("key").is_in(lines["key"].implode()))
        usually = pl.col("logged").filter("is_early").mean().over("group") > 0.5
        return self._rises(covered.filter(usually), ~pl.col("logged")).filter(NOW_THE_RULE)

    def _worded(self, rises: pl.DataFrame, symptom: Symptom, wording: str) -> list[Finding]:
        return [
            Finding(
                service=rise["service"],
                instance=rise["instance"] and quote(rise["instance"]),
                signal=Signal.SPANS,
                symptom=symptom,
                at=rise["time"],
                size=rise["size"],
                sentence=say(
                    wording,
                    operation=quote(rise["operation"]),
                    caller=rise["caller"] or "",
                    hits=rise["hits"],
                    tries=rise["tries"],
                ),
                query=f"trace {rise['trace_id']}",
                trace_id=rise["trace_id"],
                path=path_to(self.spans, rise["row"], self._limits.path_hops),
            )
            for rise in largest(rises)
        ]


def _habits(spans: pl.DataFrame) -> pl.DataFrame:
    """For each `group`, how many children it usually has, and the one service that it calls as a rule."""
    return (
        spans.filter("is_early")
        .group_by("group")
        .agg(
            usual_children=pl.col("children").quantile(0.5, "lower"),
            usual_callee=_callee.drop_nulls().first(),
            callees=_callee.drop_nulls().n_unique(),
            answered=_callee.is_not_null().mean(),
        )
        .select(
            "group",
            "usual_children",
            usual_callee=pl.when(pl.col("answered") >= AS_A_RULE, callees=1).then("usual_callee"),
        )
    )


def _silence(last: dict[str, Any]) -> Finding:
    return Finding(
        service=last["service"],
        signal=Signal.SPANS,
        symptom=Symptom.SILENCE,
        at=last["time"],
        size=SILENCE_SIZE,
        sentence=say("spans_stopped"),
        query=f'spans service="{last["service"]}"',
    )
