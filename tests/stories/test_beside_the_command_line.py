"""The installed program works on the data folder of a bot that is running."""

from tests.program import firstlight

RUNBOOK = """id,service,error codes,title,steps
heap,cart-api,OutOfMemoryError,Heap is full,run `cartctl shed`
"""


async def test_an_entry_imported_by_another_process_is_on_the_next_card(workspace, tmp_path):
    (path := tmp_path / "runbooks.csv").write_text(RUNBOOK)
    assert "Heap is full" not in (await workspace.thread().diagnose()).text

    imported = firstlight("experience", "import", path, FIRSTLIGHT_DATA_DIR=tmp_path / "data")

    assert imported.status == 0, imported.err
    assert "Runbook: Heap is full" in (await workspace.thread().diagnose()).text
