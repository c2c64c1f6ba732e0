"""What is kept between reads must always equal what a fresh read would give."""

import asyncio
import random
from datetime import UTC, datetime, timedelta

import pytest

from core.memory.limits import MemoryLimits
from core.memory.remembered import remember
from core.memory.thread import ThreadMemory
from core.messages import Message, MessageRef, ThreadRef
from integrations.storage import messages as stored
from integrations.storage.database import open_database
from integrations.storage.messages import SqlMessages
from integrations.storage.retention import delete_expired
from integrations.storage.threads import SqlThreads

START = datetime(2026, 3, 4, 9, 0, tzinfo=UTC)
THREAD = ThreadRef("C1", "1")
TEXTS = [
    "mail-worker timed out, trace {id}",
    "sorry, wrong id, it's {id}",
    "ignore that trace",
    "that one is from staging",
    "{id}",
    "still looking",
]


def said(number, text, thread=THREAD):
    at = START + timedelta(seconds=number)
    return remember(Message(ref=MessageRef(thread, f"{number:04}"), author="U1", at=at, text=text))


async def known(store, until=1000):
    now = START + timedelta(seconds=until)
    memory = ThreadMemory(await store.transcript(THREAD), now=now, limits=MemoryLimits(), count_tokens=len)
    return memory.messages, [(it.value, it.environment, it.terms) for it in memory.ledger.entries]


@pytest.fixture
async def database(tmp_path):
    async with open_database(tmp_path / "db.sqlite") as database:
        await SqlThreads(database, lambda: START).open(THREAD)
        yield database


@pytest.mark.parametrize("seed", range(3))
async def test_reading_on_equals_reading_afresh_whoever_writes_and_in_whatever_order(database, seed):
    chance, reader, other = random.Random(seed), SqlMessages(database), SqlMessages(database)
    for step in range(40):
        writer, now = chance.choice([reader, other]), START + timedelta(hours=1, seconds=step)
        text = chance.choice(TEXTS).format(id=f"a{chance.getrandbits(124):031x}")
        earlier = said(chance.randrange(2 * step + 1), text)
        match chance.choice(["new", "new", "new", "late", "edit", "delete"]):
            case "new":
                await writer.add([said(2 * step + 1, text)])
            case "late":
                await writer.add([earlier])
            case "edit":
                await writer.edit(earlier, now)
            case "delete":
                await writer.delete(earlier.message.ref, now)
        until = chance.choice([1000, 1000, step])

        kept, also_kept = await asyncio.gather(*(known(reader, until) for _ in range(2)))
        await known(reader)

        assert kept == also_kept == await known(SqlMessages(database), until)


async def test_a_message_is_parsed_once(database):
    store = SqlMessages(database)
    await store.add([said(1, "first")])
    [first] = (await store.transcript(THREAD)).messages

    await store.add([said(2, "second")])

    assert (await store.transcript(THREAD)).messages[0] is first


async def test_a_thread_that_expired_and_began_again_keeps_nothing_of_before(database):
    store = SqlMessages(database)
    await store.add([said(1, "before")])
    await store.transcript(THREAD)

    await delete_expired(database, START + timedelta(days=60), timedelta(days=30))
    await SqlThreads(database, lambda: START).open(THREAD)
    await store.add([said(2, "after"), said(3, "and on")])

    assert [it.message.text for it in (await store.transcript(THREAD)).messages] == ["after", "and on"]


async def test_the_least_used_thread_is_let_go_when_memory_is_full(database, monkeypatch):
    monkeypatch.setattr(stored, "BYTES_AT_HAND", 12_000)
    store, busy = SqlMessages(database), ThreadRef("C1", "2")
    await SqlThreads(database, lambda: START).open(busy)
    await store.add([said(1, "quiet"), said(2, "loud " * 1000, busy)])
    before = await store.transcript(THREAD)

    await store.transcript(busy)

    after = await store.transcript(THREAD)
    assert after is not before
    assert after.messages == before.messages
