"""Recall among 100,000 entries, against a bare filtered Chroma query on the same index."""

import asyncio
import random
import sys
from datetime import UTC, datetime, timedelta
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import medians, report
from bot.app import open_library
from bot.settings import Settings
from core.evidence.findings import Finding, Signal
from core.experience.entry import Entry
from core.experience.indexing import SIGNATURES, index_signatures
from core.experience.recall import NEAREST_COMPARED
from core.experience.signature import as_vector, services_in
from core.ports import Scope
from core.wording import verbatim
from integrations.index.chroma import where_clause

NOW = datetime(2027, 1, 1, tzinfo=UTC)
SERVICES = [f"service-{number}" for number in range(50)]


def entry(number):
    chance = random.Random(number)
    services = chance.sample(SERVICES, 4)
    at = NOW - timedelta(minutes=number)
    sentence = verbatim("memory rose from 588M to 1.51G")
    finding = Finding(
        service=services[0], signal=Signal.METRICS, at=at, size=2, sentence=sentence, query="memory"
    )
    return Entry(
        id=f"{number:016x}",
        scope=Scope(
            channel=f"C{number % 20}", private=number % 10 == 0, environment=chance.choice(["prod", "dev"])
        ),
        happened_at=at,
        component=services[0],
        failure_type=None,
        cause=verbatim(f"cause {number}"),
        fix=verbatim("roll back"),
        signature={
            f"{it}|metric-{n}": round(chance.gauss(0, 2), 3)
            for it in services
            for n in chance.sample(range(40), 10)
        },
        findings=(finding,) * 10,
    )


async def main(count):
    with TemporaryDirectory() as scratch:
        async with open_library(Settings(data_dir=Path(scratch))) as library:
            store = library.stores.experience
            for start in range(0, count, 5000):
                await store.save(*map(entry, range(start, min(start + 5000, count))))
            await index_signatures(store, library.index)
            collection = library.index._collections[SIGNATURES]
            repeats = [entry(number) for number in random.Random(0).sample(range(count), 31)]
            ours, theirs, found = cycle(repeats), cycle(repeats), []

            async def recall():
                old = next(ours)
                precedent = await library.recall.precedent(
                    old.signature, services_in(old.signature), old.scope, NOW
                )
                found.append(bool(precedent) and precedent.entry_id == old.id)

            def bare_query():
                old = next(theirs)
                where = where_clause(old.scope, services_in(old.signature))
                collection.query(
                    [as_vector(old.signature)], n_results=NEAREST_COMPARED, where=where, include=["distances"]
                )

            seconds = await medians(recall, bare_query, rounds=len(repeats) - 1)
            report(f"recall among {count:,} entries", *seconds, at_most=2)
            print(f"  the planted entry was found {sum(found)} times of {len(found)}")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 100_000))
