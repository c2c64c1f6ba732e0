"""Ten faults in the lab, each in a fresh shop: is the card right, and is the recovery verified?

python -m benchmarks.lab_accuracy [--at-once N] [--keep FOLDER] [SERVICE.FAULT ...]
"""

import argparse
import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from core.period import Period
from tests.fakes.slack import shown
from tests.lab.drill import VERIFIED, calm_shop, is_right

FAULTS = [
    "pricing.cpu",
    "cart-api.memory",
    "inventory.delay",
    "checkout.errors",
    "cart-api.crash",
    "checkout.cpu",
    "inventory.memory",
    "cart-api.delay",
    "pricing.errors",
    "inventory.crash",
]
STAGGER_SECONDS = 15
"""Shops that start together contend for cores and for free ports."""


class Outcome(NamedTuple):
    right: bool
    verified: bool
    seconds: float
    """From the switch to the card."""


async def run(name, folder, keep):
    service, fault = name.split(".")
    async with calm_shop(folder) as drill:
        switch, began = drill.lab.plan.switch(service, fault), time.monotonic()
        switch.touch()
        try:
            card = await drill.card()
        except TimeoutError as error:
            print(f"{name}: {error}", flush=True)
            return Outcome(False, False, float("inf"))
        carded, seconds, verified = datetime.now(UTC), time.monotonic() - began, False
        switch.unlink()
        with suppress(TimeoutError):
            await drill.reply_with("The alert has resolved")
            await drill.thread.react("UANA", card, "white_check_mark")
            verified = VERIFIED in await drill.reply_with(VERIFIED, "Suspended", "Unverified", "no fix")
        if keep:
            await asyncio.to_thread(keep_evidence, drill, carded, keep / name)
    outcome = Outcome(is_right(card, service, fault), verified, seconds)
    marks = ("right" if outcome.right else "WRONG", "verified" if verified else "NOT VERIFIED")
    print(f"{name:17} {', '.join(marks)}, card after {seconds:.0f} s: {card['text']}", flush=True)
    return outcome


def keep_evidence(drill, carded, folder):
    """The thread, and a telemetry folder for `firstlight diagnose` that ends at the card."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "thread.txt").write_text("\n\n".join(map(shown, [*drill.notices, *drill.thread.replies])))
    for signal, rows in drill.lab.read(Period(carded - timedelta(minutes=76), carded)).tables.items():
        rows.write_parquet(folder / f"{signal}.parquet")


def in_a_fresh_shop(name, keep):
    with TemporaryDirectory() as folder:
        return asyncio.run(run(name, Path(folder), keep))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("faults", nargs="*", default=FAULTS)
    parser.add_argument("--at-once", type=int, default=2, help="shops that run side by side")
    parser.add_argument("--keep", type=Path, help="a folder for each fault's thread and telemetry")
    options = parser.parse_args()
    with ThreadPoolExecutor(options.at_once) as pool:
        drills = []
        for name in options.faults:
            drills.append(pool.submit(in_a_fresh_shop, name, options.keep))
            time.sleep(STAGGER_SECONDS)
        outcomes = [drill.result() for drill in drills]
    right, verified, seconds = zip(*outcomes, strict=True)
    print(f"Right: {sum(right)} of {len(right)}. Verified: {sum(verified)} of {len(right)}.")
    print(f"Median from fault to card: {median(seconds):.0f} s.")


if __name__ == "__main__":
    main()
