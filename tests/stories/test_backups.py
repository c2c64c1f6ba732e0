import asyncio

import pytest

from tests.program import firstlight

TRACE = "7be1c0a94d2f4e5b8a3c6d9e0f1a2b3c"


@pytest.mark.both_databases
@pytest.mark.parametrize("restored_to", ["sqlite", "postgresql"])
async def test_a_backup_taken_while_the_bot_runs_restores_into_either_database(
    running, database_url, restored_to, request, tmp_path, shop
):
    def run(*arguments, folder, url):
        settings = {"FIRSTLIGHT_DATA_DIR": tmp_path / folder, "FIRSTLIGHT_DATABASE_URL": url or ""}
        return asyncio.to_thread(firstlight, *arguments, tmp_path / "backup.sqlite", "--json", **settings)

    async with running() as workspace:
        thread = workspace.thread()
        await thread.say("U2", f"checkout is failing, traceId={TRACE}")
        card = await thread.diagnose()
        await thread.react("U1", card)
        assert (await run("backup", folder="data", url=database_url)).lines
        assert "already exists" in (await run("backup", folder="data", url=database_url)).complaint
        assert "already holds data" in (await run("restore", folder="data", url=database_url)).complaint

    url = request.getfixturevalue("postgres").new_database() if restored_to == "postgresql" else None
    assert (await run("restore", folder="new", url=url)).lines

    async with running(data_dir=tmp_path / "new", database_url=url):
        workspace.now = shop.second_at
        assert (await thread.ask("U1", "what was the first trace?")).identifiers == (TRACE,)
        assert "Seen before" in (await workspace.thread().diagnose()).text
        assert "Undone" in (await thread.react("U1", card, added=False))[0].text


def test_a_file_that_is_no_backup_is_refused(tmp_path):
    (path := tmp_path / "empty").touch()

    assert "not a Firstlight backup" in firstlight("restore", path).complaint
