"""What the first release stored must open, whole, for ever. Never write its file again."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import select

from core.messages import ThreadRef
from integrations.storage.inbox import Inbox
from integrations.storage.tables import metadata

FORMAT_1 = Path(__file__).parents[1] / "integrations/storage/format_1.sqlite"


async def test_every_row_of_the_first_format_opens_and_is_used(running, tmp_path, shop):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(shutil.copyfile(FORMAT_1, tmp_path / "data/firstlight.sqlite"))) as old:
        names = {name for [name] in old.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
        counts = {
            it: old.execute(f"SELECT count(*) FROM {it}").fetchone()[0]
            for it in names & metadata.tables.keys()
        }

    async with running() as workspace:
        database = workspace.app.library.database
        assert {name: len(await database.read(select(metadata.tables[name]))) for name in counts} == counts
        [pending] = await Inbox(database, lambda: workspace.now).pending()
        assert pending.task.message.text == "help"
        assert (
            len(await workspace.app.context.stores.deadlines.due(shop.second_at)) == counts["deadlines"] > 0
        )

        workspace.now = shop.second_at
        thread = workspace.thread()
        thread.ref = ThreadRef("C1", "first-format")
        assert (await thread.ask("U1", "what was the first trace?")).identifiers == (
            "7be1c0a94d2f4e5b8a3c6d9e0f1a2b3c",
        )
        assert b"capped the cache" in (await thread.ask("U1", "write the postmortem")).attachment.content
        assert "capped the cache" in (await workspace.thread().diagnose()).text
        assert (
            "gwctl restart"
            in (await workspace.thread().ask("U1", "payment-gateway 502s, what do I run?")).text
        )
