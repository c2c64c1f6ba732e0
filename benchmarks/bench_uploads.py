"""Reads and summarises a 100 MB log, against only reading its lines."""

import gzip
import json
import random
import tempfile
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from benchmarks.timing import report, side_by_side
from core.errors import InputError
from integrations.telemetry.uploads import LARGEST_UNPACKED, read_upload

SIZE = 100 * 10**6
NOW = datetime(2025, 3, 4, tzinfo=UTC)


def plain(time, level, trace, words):
    stack = "\n\tat shop.Orders.place(Orders.java:41)" * 5 * (level == "ERROR")
    return f"{time:%Y-%m-%d %H:%M:%S,%f} {level} [worker-3] shop.Orders: {words} trace_id={trace}{stack}\n"


def as_json(time, level, trace, words):
    return json.dumps({"time": time.isoformat(), "level": level, "trace_id": trace, "msg": words}) + "\n"


def write_log(path, spell):
    chance, time, written = random.Random(0), NOW - timedelta(days=1), 0
    with path.open("w") as file:
        while written < SIZE:
            time += timedelta(milliseconds=chance.randrange(100))
            level, words = ("ERROR", "timed out") if chance.random() < 0.02 else ("INFO", "was placed")
            order = f"order {chance.randrange(10**6)} {words} after {chance.randrange(900)} ms"
            written += file.write(spell(time, level, f"{chance.getrandbits(128):032x}", order))


def read_lines(path):
    return path.read_text().splitlines()


def read(path):
    return read_upload(path, path.name, zone=UTC, now=NOW)


def refuse(path):
    with suppress(InputError):
        read(path)
        raise AssertionError("the file was not refused")


def main():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "orders.log")
        for name, spell in (("plain", plain), ("JSON", as_json)):
            write_log(path, spell)
            times = side_by_side(partial(read, path), partial(read_lines, path), rounds=3)
            report(f"100 MB {name} log / reading its lines", *times, at_most=20)
        megabyte = gzip.compress(b"a" * 2**20)
        path.write_bytes(megabyte * 10_000)
        allowed = megabyte * (LARGEST_UNPACKED // 2**20)
        times = side_by_side(partial(refuse, path), partial(gzip.decompress, allowed), rounds=3)
        report("refusing a gzip of 10 GB / unpacking the limit", *times, at_most=2)


if __name__ == "__main__":
    main()
