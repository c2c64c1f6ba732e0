"""Where a request's time went, which spans failed, and which calls stopped happening."""

from typing import Any

import polars as pl

from core.evidence.findings import Finding, Signal, Symptom, say
from core.evidence.links import Link, blame_links
from core.evidence.quoting import amount, quote
from core.evidence.rates import NOW_THE_RULE, find_rises
from core.evidence.shifts import chart_series, find_shifts, split_baseline, usual_levels
from core.evidence.thresholds import Thresholds
from core.period import Period

MOST_FINDINGS = 40


_duration, _service = pl.col("duration_us"), pl.col("service")


class SpanSurvey:
    def __init__(self, table: pl.DataFrame, period: Period, limits: Thresholds) -> None:
        self._period, self._limits = period, limits
        spans = (
            table.with_columns(
                pl.col("operation").fill_null(""),
                key=pl.struct("trace_id", id="span_id").hash(),
                parent=pl.struct("trace_id", id="parent_id").hash(),
            )
            .drop("span_id", "parent_id", "instance")
            .unique("key", maintain_order=True)
        )
        children = spans.group_by(key="parent").agg(
            children=pl.len(),
            children_us=_duration.sum(),
            callee=_service.first(),
            child_failed=pl.col("error").any(),
        )
        # Only durations are compared, never the clocks of two machines.
        self._spans = spans.join(children, on="key", how="left", maintain_order="left").with_columns(
            pl.col("children").fill_null(0),
            value=(_duration - pl.col("children_us").fill_null(0)).clip(0) / 1000,
            is_call=(pl.col("children") == 1).and_(pl.col("callee") != _service).fill_null(False),
            group=pl.struct("service", "operation").hash(),
        )
        pairs = spans.select("parent", callee="service").join(
            spans.select("service", parent="key"), on="parent"
        )
        self.calls: frozenset[Link] = frozenset(
            pairs.filter(_service != pl.col("callee")).select("service", "callee").unique().iter_rows()
        )

    def findings(self) -> list[Finding]:
        return self._slow_links() + self._slow_work() + self._failures() + self._skipped_calls()

    def _slow_links(self) -> list[Finding]:
        """Time on the wire is what the caller waited beyond the callee's own span."""
        calls = self._spans.filter("is_call").with_columns(series=pl.struct("service", "callee").hash())
        samples, shifts = self._delays(calls)
        slow = {(shift["service"], shift["callee"]): shift for shift in shifts}
        watched = set(samples.filter(~pl.col("baseline")).select("service", "callee").unique().iter_rows())
        findings = []
        for service, links, share in blame_links({link: it["size"] for link, it in slow.items()}, watched):
            worst = max((slow[link] for link in links), key=lambda shift: shift["size"])
            subject = f"{worst['service']} → {worst['callee']}"
            blamed = worst | {"service": service, "size": worst["size"] * share}
            findings.append(self._delay(blamed, samples, Symptom.NETWORK, "slow_link", subject))
        return findings

    def _slow_work(self) -> list[Finding]:
        samples, shifts = self._delays(self._spans.filter(~pl.col("is_call")).with_columns(series="group"))
        return [
            self._delay(it, samples, Symptom.LATENCY, "slow_work", quote(it["operation"]))
            for it in shifts[:MOST_FINDINGS]
        ]

    def _delays(self, spans: pl.DataFrame) -> tuple[pl.DataFrame, list[dict[str, Any]]]:
        columns = ["series", "time", "value", "service", "callee", "operation", "trace_id"]
        samples = split_baseline(spans.select(columns), self._period, self._limits)
        usual = usual_levels(samples).with_columns(harm=1, habit=0, floor=self._limits.min_span_delay_ms)
        shifts = find_shifts(samples, usual, self._period, self._limits)
        examples = shifts.join(samples, left_on=["series", "at"], right_on=["series", "time"]).unique(
            "series"
        )
        return samples, examples.sort("size", "series", descending=True).to_dicts()

    def _delay(
        self, shift: dict[str, Any], samples: pl.DataFrame, symptom: Symptom, wording: str, subject: str
    ) -> Finding:
        service = shift["service"]
        points = samples.filter(series=pl.lit(shift["series"], pl.UInt64))
        return Finding(
            service=service,
            signal=Signal.SPANS,
            symptom=symptom,
            at=shift["at"],
            size=shift["size"],
            sentence=say(
                wording,
                service=service,
                subject=subject,
                before=amount(shift["level"]),
                after=amount(shift["after"]),
            ),
            query=f"trace {shift['trace_id']}",
            trace_id=shift["trace_id"],
            series=chart_series(f"{subject} (ms)", points, self._period),
        )

    def _failures(self) -> list[Finding]:
        """A span that fails because its child did only passes the error on."""
        began_here = pl.col("error") & ~pl.col("child_failed").fill_null(False)
        rises = find_rises(
            self._spans.with_columns(outcome=pl.when(began_here).then(True)), self._period, self._limits
        )
        return _rate_findings(rises, Symptom.ERRORS, "spans_failed")

    def _skipped_calls(self) -> list[Finding]:
        children = pl.col("children")
        earlier = (pl.col("time") < self._period.start) | (pl.col("time") <= pl.col("time").quantile(0.25))
        usual = children.filter(earlier).quantile(0.5, "lower").over("group")
        # A request still running when the telemetry ends has yet to make its calls.
        finished = pl.col("time") + pl.duration(microseconds=_duration.cast(pl.Int64)) <= pl.col("time").max()
        trials = self._spans.filter(finished).with_columns(outcome=pl.when(children < usual).then(True))
        rises = find_rises(trials, self._period, self._limits).filter(NOW_THE_RULE)
        return _rate_findings(rises, Symptom.SKIPPED_STEPS, "calls_skipped")


def _rate_findings(rises: pl.DataFrame, symptom: Symptom, wording: str) -> list[Finding]:
    return [
        Finding(
            service=rise["service"],
            signal=Signal.SPANS,
            symptom=symptom,
            at=rise["time"],
            size=rise["size"],
            sentence=say(
                wording,
                service=rise["service"],
                operation=quote(rise["operation"]),
                hits=rise["hits"],
                tries=rise["tries"],
            ),
            query=f"trace {rise['trace_id']}",
            trace_id=rise["trace_id"],
        )
        for rise in rises.sort("size", descending=True, maintain_order=True).head(MOST_FINDINGS).to_dicts()
    ]
