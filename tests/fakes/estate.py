"""A small shop that records its own telemetry, and can be made to fail."""

import random
from datetime import UTC, datetime, timedelta

import polars as pl

from core.diagnosis.briefing import Briefing
from core.diagnosis.panel import diagnose
from core.evidence.findings import Signal
from core.evidence.gather import gather_evidence
from core.evidence.telemetry import SCHEMAS, Telemetry
from core.evidence.thresholds import Thresholds
from core.period import Period

START = datetime(2031, 5, 6, 14, 0, tzinfo=UTC)
ONSET = START + timedelta(minutes=6)
WINDOW = Period(START, START + timedelta(minutes=10))
CALLS = {"web": ["cart", "search"], "cart": ["stock"], "search": [], "stock": []}
USUAL = {"cpu_percent": 20, "memory_bytes": 4e8, "request_latency": 0.05, "requests_per_second": 90}


def moments(step=10):
    return [START + timedelta(seconds=second) for second in range(-1200, 600, step)]


class Estate:
    def __init__(self):
        self.rows = {signal: [] for signal in Signal}
        self.gaps = ()
        self.random = random.Random(7)

    def metric(self, service, name, usual, during=None, *, onset=ONSET, step=10, noise=0.02):
        def level(time):
            return during if during is not None and time >= onset else usual

        return self.curve(service, name, level, step=step, noise=noise)

    def counter(self, service, name, usual, during=None):
        """A running total, from the given rates for each second."""

        def total(time):
            seconds = (time - ONSET).total_seconds()
            return 1e6 * usual + seconds * (during if during is not None and seconds > 0 else usual)

        return self.curve(service, name, total)

    def curve(self, service, name, level, *, step=10, noise=0):
        rows = self.rows[Signal.METRICS]
        rows[:] = [row for row in rows if (row["service"], row["metric"]) != (service, name)]
        for time in moments(step):
            value = level(time) * self.random.gauss(1, noise)
            rows.append({"time": time, "service": service, "metric": name, "value": value})
        return self

    def losing(self, *services):
        """Nothing is heard from them after the onset."""
        for signal in (Signal.METRICS, Signal.LOGS, Signal.SPANS):
            rows = self.rows[signal]
            rows[:] = [row for row in rows if row["service"] not in services or row["time"] < ONSET]
        return self

    def with_metrics(self):
        for service, callees in CALLS.items():
            self.rows[Signal.CALLS] += [{"caller": service, "callee": callee} for callee in callees]
            for name, usual in USUAL.items():
                self.metric(service, name, usual)
        return self

    def fault(self, service, name, times, **options):
        return self.metric(service, name, USUAL[name], USUAL[name] * times, **options)

    def log(self, service, message, *, since=None, step=10, **columns):
        self.rows[Signal.LOGS] += [
            {"time": time, "service": service, "message": message.format(n=self.random.randrange(9999))}
            | columns
            for time in moments(step)
            if since is None or time >= since
        ]
        return self

    def with_logs(self):
        for service in CALLS:
            self.log(service, "INFO served request {n}")
        return self

    def change(self, service, before_onset):
        self.rows[Signal.CHANGES].append(
            {"time": ONSET - before_onset, "service": service, "description": "v2"}
        )
        return self

    def with_traces(self, step=5, **faults):
        """`slow`, `far`, `lossy`, `failing` and `skipping` each name a service that is so from the onset."""
        for number, time in enumerate(moments(step)):
            self.serve("web", time, f"trace{number}", None, faults if time >= ONSET else {})
        return self

    def serve(self, service, time, trace, parent, faults):
        common = {"time": time, "service": service, "trace_id": trace}
        took = self.random.uniform(4, 6) + 800 * (faults.get("slow") == service)
        failed = faults.get("failing") == service
        for callee in [] if faults.get("skipping") == service else CALLS[service]:
            called = time + timedelta(milliseconds=took)
            waited, error = self.serve(callee, called, trace, f"to-{callee}", faults)
            waited += 1 + 400 * (faults.get("far") in (service, callee))
            if faults.get("lossy") in (service, callee) and self.random.random() < 0.25:
                waited += 200
            self._span(common | {"time": called}, f"to-{callee}", service, f"call {callee}", waited, error)
            took, failed = took + waited, failed or error
        self._span(common, service, parent, "serve", took, failed)
        return took, failed

    def _span(self, common, span, parent, operation, milliseconds, error):
        ids = {"span_id": span, "parent_id": parent, "operation": operation}
        self.rows[Signal.SPANS].append(common | ids | {"duration_us": milliseconds * 1000, "error": error})

    def read(self, period):
        tables = {signal: pl.DataFrame(rows, schema=SCHEMAS[signal]) for signal, rows in self.rows.items()}
        for signal in (Signal.METRICS, Signal.LOGS, Signal.SPANS):
            tables[signal] = tables[signal].filter(pl.col("time").is_between(period.start, period.end))
        return Telemetry(tables, self.gaps)

    def evidence(self, traces=(), **thresholds):
        return gather_evidence(self, WINDOW, Thresholds(**thresholds), traces)

    def report(self, **briefing):
        return diagnose(self.evidence(briefing.get("traces", ())), Briefing(**briefing))
