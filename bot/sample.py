"""An incident recorded in the fault lab: a release of cart-api leaks memory until requests fail."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from pathlib import Path

import polars as pl

RECORDING = Path(__file__).with_name("sample_recording")


@dataclass(frozen=True, slots=True)
class Sample:
    deployed_at: datetime
    slow_trace: str


def replay_recording(folder: Path, moments: Sequence[datetime]) -> list[Sample]:
    """Writes one telemetry folder, in which the recording ends at each moment."""
    recorded = {path.stem: pl.read_parquet(path) for path in RECORDING.glob("*.parquet")}
    times = pl.concat(rows["time"] for rows in recorded.values()).sort()
    length = times[-1] - times[0]
    if not moments or any(later - earlier <= length for earlier, later in pairwise(sorted(moments))):
        raise ValueError(f"Replays need one or more moments, more than {length} apart.")
    replays = [
        {name: _moved(rows, pl.col("time") + (moment - times[-1]), number) for name, rows in recorded.items()}
        for number, moment in enumerate(moments)
    ]
    folder.mkdir(parents=True, exist_ok=True)
    for name in recorded:
        pl.concat(replay[name] for replay in replays).write_parquet(folder / f"{name}.parquet")
    return [Sample(it["changes"]["time"].item(), _slowest_failure(it["spans"])) for it in replays]


def _moved(rows: pl.DataFrame, time: pl.Expr, number: int) -> pl.DataFrame:
    # A trace is looked up by its id alone, so each replay ends the ids with its own number.
    ids = pl.selectors.by_name("trace_id", require_all=False).str.head(-2) + f"{number:02x}"
    return rows.with_columns(time, ids)


def _slowest_failure(spans: pl.DataFrame) -> str:
    return str(spans.filter("error").top_k(1, by="duration_us")["trace_id"].item())
