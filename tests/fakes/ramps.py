"""Days of disk and memory gauges: seeded ramps, and healthy things that look like them."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import numpy as np
import polars as pl

from core.diagnosis.briefing import Briefing
from core.diagnosis.panel import diagnose
from core.evidence.gather import gather_evidence
from core.evidence.thresholds import Thresholds
from core.period import Period
from integrations.telemetry.folder import FolderSource

NOW = datetime(2025, 5, 6, 14, 0, tzinfo=UTC)
# How each gauge shows a share that is used.
DISKS = {
    "disk_used_pct": lambda used: 100 * used,
    "system.filesystem.utilization": lambda used: used,
    "node_filesystem_avail_bytes": lambda used: 2e11 * (1 - used),
    "kubelet_volume_stats_used_bytes": lambda used: 5e10 * used,
}
MEMORIES = {
    "MemoryUtilization": lambda used: 100 * used,
    "container_memory_working_set_bytes": lambda used: 4e9 * used,
    "node_memory_MemAvailable_bytes": lambda used: 16e9 * (1 - used),
    "heap_used_mb": lambda used: 2000 * used,
}


class Days:
    """Web calls cart, which calls store. Each has two instances. `hours` runs up to zero, which is now."""

    def __init__(self, seed=0, *, known_hours=72, step=120):
        self.random = np.random.default_rng(seed)
        self.hours = np.arange(-known_hours * 3600, 1, step) / 3600
        self.series = {}
        for service in ("web", "cart", "store"):
            self.both(service, "cpu_percent", 25, noise=0.04).both(service, "req_p99_ms", 90, noise=0.04)

    def one(self, service, instance, metric, values, noise=0.0):
        wobble = self.random.normal(1, noise, len(self.hours))
        self.series[service, f"{service}-{instance}", metric] = values * wobble
        return self

    def both(self, service, metric, values, noise=0.0):
        return self.one(service, 0, metric, values, noise).one(service, 1, metric, values, noise)

    def ramp(self, start, end, length, *, until=0, power=1):
        return start + (end - start) * np.clip((self.hours - until + length) / length, 0, 1) ** power

    def with_incident(self, service="cart"):
        """Short of CPU for the last ten minutes."""
        ill = self.hours > -1 / 6
        self.both(service, "cpu_percent", np.where(ill, 92, 25), 0.03)
        for caller in {service, "web"}:
            self.both(caller, "req_p99_ms", np.where(ill, 900, 90), 0.04)
        return self

    def table(self):
        times = pl.Series(NOW.timestamp() * 1e6 + np.round(self.hours * 3600) * 1e6).cast(pl.Int64)
        columns = {"time": times.cast(pl.Datetime("us", "UTC"))}
        return pl.concat(
            pl.DataFrame(
                columns | {"service": service, "instance": instance, "metric": metric, "value": values}
            )
            for (service, instance, metric), values in self.series.items()
        ).drop_nans("value")

    def report(self, folder, question="what broke?", minutes=30):
        self.table().write_parquet(folder / "metrics.parquet")
        (folder / "calls.csv").write_text("caller,callee\nweb,cart\ncart,store\n")
        window = Period(NOW - timedelta(minutes=minutes), NOW)
        return diagnose(
            gather_evidence(FolderSource(folder), window, Thresholds()), Briefing(question=question)
        )


@dataclass(frozen=True)
class Case:
    name: str
    days: Days
    kind: str
    length: float | None = None
    """In hours, of a ramp. None for a look-alike."""
    has_incident: bool = False

    def mistake(self, report):
        """What is wrong with a report of it, if anything."""
        answer = report.verdict, next(iter(report.candidates), None), report.failure_type
        if self.has_incident:
            return None if answer == ("found", "cart", "cpu") else "took the incident's place"
        if self.length is None:
            return "false alarm" if report.verdict == "found" else None
        if answer != ("found", "store", self.kind):
            return "missed"
        error = abs((NOW - report.onset) / timedelta(hours=1) - self.length)
        return "misdated" if error > max(0.2 * self.length, 0.25) else None


def _gauge(seed, kind):
    days = Days(seed, known_hours=(72, 72, 50, 30)[seed // 2 % 4])
    gauges = DISKS if kind == "disk" else MEMORIES
    metric = str(days.random.choice(list(gauges)))
    noise = days.random.uniform(0, 0.003 if kind == "disk" else 0.02)

    def show(instance, used):
        noisy = np.clip(used * days.random.normal(1, noise, len(days.hours)), 0, 1)
        days.one("store", instance, metric, gauges[metric](noisy))

    return days, metric, show


def ramp(seed):
    kind = ("disk", "memory")[seed % 2]
    days, metric, show = _gauge(seed, kind)
    uniform, hours = days.random.uniform, days.hours
    length, start, end = 24 ** uniform(0, 1), uniform(0.2, 0.5), uniform(0.85, 0.99)
    shape = str(days.random.choice(["straight", "quickening", "stairs", "on a cycle", "on teeth"]))
    used = days.ramp(start, end, length, power=1.3 if shape == "quickening" else 1)
    if shape == "stairs":
        used = start + np.round((used - start) / (end - start) * 10) * (end - start) / 10
    if shape == "on a cycle":
        used += 0.02 * np.sin(hours / 24 * 2 * np.pi + uniform(0, 7))
    if shape == "on teeth":
        used -= (0.08 if kind == "memory" else 0.01) * (1 - hours / uniform(0.1, 0.4) % 1)
    show(0, start if seed % 3 else used)
    show(1, used)
    return Case(f"{shape} {metric} {start:.2f} to {end:.2f} in {length:.1f} h", days, kind, length)


def look_alike(seed):
    shape, kind = LOOK_ALIKES[seed % len(LOOK_ALIKES)]
    days, metric, show = _gauge(seed + 10_000, kind)
    uniform, hours = days.random.uniform, days.hours
    low, high, age = uniform(0.2, 0.45), uniform(0.6, 0.85), uniform(0.7, 5)
    warming = high - (high - low / 2) * np.exp(-np.maximum(hours + age, 0) / uniform(0.3, 1.5))
    used = {
        "daily cycle": low + (high - low) * (1 + np.sin((hours + uniform(-2, 6)) / 24 * 2 * np.pi)) / 2,
        "sawtooth": low + (high - low) * ((hours / (0.1 * 60 ** uniform(0, 1)) + uniform(0, 1)) % 1),
        "nightly clean-up": low + (high - low) * ((hours + uniform(6, 23)) / 24 % 1),
        "restart": np.where(hours < -age, high, warming),
        "new instance": np.where(hours < -age, np.nan, warming),
        "slow growth": uniform(0.5, 0.88) + hours / 24 * 0.01,
        "flat and high": np.full(len(hours), uniform(0.85, 0.93)),
        "counter": np.full(len(hours), low),
    }[shape]
    show(0, np.where(hours < -age, high, np.nan) if shape == "new instance" and seed % 2 else used)
    show(1, used)
    if shape == "new instance":
        show(2, np.where(hours < -age, high, np.nan))
    if shape == "counter":
        for name in ("jvm_gc_memory_allocated_bytes_total", "disk_written_bytes", "memory_allocated_bytes"):
            days.both("store", name, 1e9 * (hours - hours[0] + 1))
    has_incident = seed // len(LOOK_ALIKES) % 3 == 2
    return Case(f"{shape} {metric}", days.with_incident() if has_incident else days, kind, None, has_incident)


LOOK_ALIKES = [
    *((it, "memory") for it in ("daily cycle", "sawtooth", "restart", "new instance", "counter")),
    *((it, "disk") for it in ("daily cycle", "nightly clean-up", "slow growth", "flat and high")),
]
