"""Runs one target under atheris. It goes on past a fault, and keeps a small input for each place."""

import os
import signal
import sys
import time
import traceback
from pathlib import Path

import atheris

from tests.fuzz.mutation import SEEDS, mutate

OURS = ["bot", "core", "integrations"]
ROOT = Path(__file__).parents[2]
# Of CPU time, so that a busy machine makes no input slow.
SLOW_SECONDS = 3
SHRINKING_SECONDS = 4
LONGEST_INPUT = 1000


def too_slow(*_):
    raise TimeoutError(f"took over {SLOW_SECONDS} s")


def fault_of(target, data, seconds=SLOW_SECONDS):
    """The kind and place of what went wrong, and its traceback."""
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        target(data)
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # noqa: BLE001 (a panic in polars is no Exception)
        frames = traceback.extract_tb(error.__traceback__)
        folders = [ROOT / it for it in (*OURS, "tests")]
        ours = [it for it in frames if any(map(Path(it.filename).is_relative_to, folders))]
        last = [it for it in ours if it.name != too_slow.__name__][-1]
        place = f"{type(error).__name__} at {Path(last.filename).relative_to(ROOT)}:{last.lineno}"
        return place, traceback.format_exc()
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    return None, None


def shrunk(target, data, place):
    until, size = time.process_time() + SHRINKING_SECONDS, len(data) // 2
    while size:
        start = 0
        while start < len(data) and time.process_time() < until:
            shorter = data[:start] + data[start + size :]
            data, start = (shorter, start) if fault_of(target, shorter)[0] == place else (data, start + size)
        size //= 2
    return data


def fuzz(name, seconds, folder):
    os.chdir(folder)
    signal.signal(signal.SIGPROF, too_slow)
    # The hooks stay on for whatever the product imports late.
    with atheris.instrument_imports(include=OURS, enable_loader_override=False):
        from tests.fuzz import targets

        target, seen = getattr(targets, name), {None}

        def attempt(data, seconds=SLOW_SECONDS):
            place, story = fault_of(target, data, seconds)
            if place not in seen:
                seen.add(place)
                data = shrunk(target, data, place)
                Path(f"{len(seen) - 1}.input").write_bytes(data)
                Path(f"{len(seen) - 1}.finding").write_text(f"{place}\n{data[:200]!r}\n\n{story}")

        Path("corpus").mkdir()
        for number, seed in enumerate(SEEDS[name]["seeds"]):
            Path(f"corpus/seed-{number}").write_text(seed)
            attempt(seed.encode(), seconds=0)  # Untimed: imports and patterns load on first use.
        options = [f"-max_total_time={seconds}", f"-max_len={LONGEST_INPUT}", "-timeout=120", "corpus"]
        atheris.Setup(
            [name, *options], attempt, custom_mutator=lambda *it: mutate(name, *it, plain=atheris.Mutate)
        )
        atheris.Fuzz()


if __name__ == "__main__":
    fuzz(sys.argv[1], int(sys.argv[2]), sys.argv[3])
