"""Simulated incidents in a small shop: a deploy of cart-api leaks memory until its callers time out."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from pathlib import Path

import polars as pl

from tests.fakes.shop.metrics import CALLS, CULPRIT, LENGTH, Shop
from tests.fakes.shop.traffic import simulate_traffic


@dataclass(frozen=True, slots=True)
class Sample:
    service: str
    onset: datetime
    slow_trace: str


def write_sample_incidents(folder: Path, moments: Sequence[datetime]) -> list[Sample]:
    """Writes one telemetry folder, with an incident that is under way at each moment.

    The incidents are of one kind, and differ in their noise, ids and sizes.
    """
    if not moments or any(later - earlier < LENGTH for earlier, later in pairwise(sorted(moments))):
        raise ValueError(f"Sample incidents need one or more moments, at least {LENGTH} apart.")
    shops = [Shop(moment, seed) for seed, moment in enumerate(moments)]
    traffic = [simulate_traffic(shop) for shop in shops]
    tables = {
        "metrics": [shop.metrics() for shop in shops],
        "changes": [shop.changes() for shop in shops],
        "spans": [it.spans for it in traffic],
        "logs": [it.logs for it in traffic],
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, frames in tables.items():
        pl.concat(frames).sort("time").write_parquet(folder / f"{name}.parquet")
    pl.DataFrame(CALLS, schema=["caller", "callee"], orient="row").write_parquet(folder / "calls.parquet")
    return [Sample(CULPRIT, shop.onset, it.slow_trace) for shop, it in zip(shops, traffic, strict=True)]
