"""The simulated shop: its services, the course of its incident, and its metrics."""

from datetime import UTC, datetime, timedelta
from typing import TypeAlias

import numpy as np
import polars as pl
from numpy.typing import NDArray

from core.evidence.telemetry import TIME

Numbers: TypeAlias = NDArray[np.float64]

LENGTH = timedelta(minutes=90)
CULPRIT = "cart-api"
CALLS = [("gateway", "checkout"), ("checkout", CULPRIT), ("checkout", "pricing"), (CULPRIT, "shop-db")]

_MEGABYTE = 2**20
_SCRAPE_SECONDS = 15
# Each service's usual share of a core in percent, megabytes in use, and slow-request latency in ms.
_USUAL = {
    "gateway": (18, 210, 95),
    "checkout": (27, 380, 82),
    CULPRIT: (31, 560, 44),
    "pricing": (14, 260, 24),
    "shop-db": (36, 3100, 9),
}
# How far the leak has got when collections start to stall requests.
_STALLS_FROM = 0.25


class Shop:
    """Times within an incident are seconds from its first sample."""

    def __init__(self, asked_at: datetime, seed: int) -> None:
        self.random = np.random.default_rng(seed)
        self.seconds = LENGTH.total_seconds()
        self._start = asked_at.astimezone(UTC) - LENGTH
        self._deploy = self.seconds - float(self.random.integers(20 * 60, 21 * 60))
        self._leak = self._deploy + 30
        self._growth = self.random.uniform(2.9, 3.5)
        self._version = f"2.{14 + seed}.0"
        self.onset = self._start + timedelta(seconds=self._leak)
        self.instances = {service: f"{service}-{self.ids(1, 3)[0]}" for service in _USUAL}

    def ids(self, count: int, size: int) -> pl.Series:
        digits = pl.Series([self.random.bytes(size * count).hex()])
        return digits.str.extract_all(f".{{{size * 2}}}").explode()

    def times(self, seconds: Numbers) -> pl.Series:
        return pl.Series("time", ((self._start.timestamp() + seconds) * 1e6).round().astype(np.int64)).cast(
            TIME
        )

    def leaked(self, seconds: Numbers) -> Numbers:
        """From 0 at the onset to 1, a full heap, a few minutes before the end."""
        return np.clip((seconds - self._leak) / (0.8 * (self.seconds - self._leak)), 0, 1)

    def stalling(self, seconds: Numbers) -> Numbers:
        """From 0 to 1: how badly garbage collection holds requests up."""
        return np.clip((self.leaked(seconds) - _STALLS_FROM) / (1 - _STALLS_FROM), 0, 1) ** 2

    def noisy(self, level: Numbers, spread: float) -> Numbers:
        return level * self.random.lognormal(0, spread, level.shape)

    def metrics(self) -> pl.DataFrame:
        seconds = np.arange(_SCRAPE_SECONDS, self.seconds + 1, _SCRAPE_SECONDS, dtype=np.float64)
        load = 1 + 0.04 * np.sin(seconds / 170 + self.random.uniform(0, 6))
        return pl.concat(
            pl.DataFrame({"time": self.times(seconds), "value": values}).select(
                "time",
                service=pl.lit(service),
                instance=pl.lit(instance),
                metric=pl.lit(metric),
                value=pl.col("value").round(3),
            )
            for service, instance in self.instances.items()
            for metric, values in self._series(service, seconds, load).items()
        )

    def _series(self, service: str, seconds: Numbers, load: Numbers) -> dict[str, Numbers]:
        cpu, megabytes, latency = _USUAL[service]
        is_culprit, waits = service == CULPRIT, service in (CULPRIT, "checkout", "gateway")
        leaked, stalling = self.leaked(seconds) * is_culprit, self.stalling(seconds)
        series = {
            "cpu_usage_percent": self.noisy(cpu * load + 16 * stalling * is_culprit, 0.06),
            "memory_usage_bytes": self.noisy(
                megabytes * _MEGABYTE * (1 + (self._growth - 1) * leaked), 0.012
            ),
            "requests_per_second": self.noisy(42 * load, 0.04),
            "latency_p95_ms": self.noisy(latency + 1800 * stalling * waits, 0.08),
            "error_rate": self.noisy(0.001 + 0.1 * stalling**2 * waits, 0.2),
        }
        if service in (CULPRIT, "checkout"):
            series["gc_pause_ms"] = self.noisy(9 + 1500 * stalling * is_culprit, 0.15)
        return series

    def changes(self) -> pl.DataFrame:
        """The deploy, and an earlier change that did no harm."""
        return pl.DataFrame(
            {
                "time": self.times(np.array([self._deploy - 55 * 60, self._deploy])),
                "service": ["pricing", CULPRIT],
                "description": ["refresh the tax tables", f"deploy {CULPRIT} {self._version}"],
            }
        )
