"""Times rivals in alternation, so that a busy machine slows them alike."""

import asyncio
import inspect
import statistics
import time


async def medians(*rivals, rounds=5):
    """The median seconds of each function, plain or async, after one round to warm up."""
    seconds = [[] for _ in rivals]
    for _ in range(rounds + 1):
        for rival, taken in zip(rivals, seconds, strict=True):
            started = time.perf_counter()
            if inspect.isawaitable(result := rival()):
                await result
            taken.append(time.perf_counter() - started)
    return [statistics.median(taken[1:]) for taken in seconds]


def side_by_side(*rivals, rounds=5):
    return asyncio.run(medians(*rivals, rounds=rounds))


def report(name, ours, theirs, *, at_most):
    ratio = ours / theirs
    verdict = "met" if ratio <= at_most else "MISSED"
    times = f"{ours * 1e3:,.1f} ms / {theirs * 1e3:,.1f} ms"
    print(f"{name}: {times} = {ratio:.2f} (at most {at_most:g}: {verdict})")
