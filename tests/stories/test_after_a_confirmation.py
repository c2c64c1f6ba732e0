from datetime import timedelta

import polars as pl
import pytest

from core.conversation.upkeep import set_aside_vanished

pytestmark = pytest.mark.both_databases


@pytest.fixture
def afterwards(shop, tmp_path):
    """The shop's first incident, followed by stretches of (is it failing, for how many minutes)."""

    def write(*stretches, without=None):
        folder = tmp_path / "afterwards"
        folder.mkdir(exist_ok=True)
        for name in ("metrics", "logs", "spans", "changes"):
            table = pl.read_parquet(shop.folder / f"{name}.parquet").filter(pl.col("time") <= shop.first_at)
            parts, start = [table], shop.first_at
            for failing, minutes in stretches:
                end = shop.first_at - timedelta(minutes=0 if failing else 40)
                for _ in range(minutes // 5):
                    piece = table.filter(pl.col("time").is_between(end - timedelta(minutes=5), end, "right"))
                    start += timedelta(minutes=5)
                    parts.append(piece.with_columns(pl.col("time") + (start - end)))
            later = pl.concat(parts).filter(
                (pl.col("time") <= shop.first_at) | pl.col("service").ne_missing(without)
            )
            later.write_parquet(folder / f"{name}.parquet")
        return folder

    return write


async def confirm(workspace):
    thread = workspace.thread()
    await thread.react("U1", await thread.diagnose())


async def state_of(workspace):
    [entry] = await workspace.entries()
    return entry.state, entry.recallable


async def test_a_recovery_verifies_the_entry_without_a_new_message(running, afterwards):
    async with running(telemetry_dir=afterwards((False, 20))) as workspace:
        await confirm(workspace)
        assert await workspace.wait(minutes=4) == []
        messages = len(workspace.posted)

        [saved] = await workspace.wait(minutes=17)

        assert "verified: the telemetry has recovered" in saved.text
        assert len(workspace.posted) == messages
        assert await state_of(workspace) == ("verified", True)


async def test_a_fault_that_comes_back_suspends_the_entry_and_the_thread_is_told(running, afterwards):
    async with running(telemetry_dir=afterwards((False, 10), (True, 10))) as workspace:
        await confirm(workspace)
        await workspace.wait(minutes=6)
        assert await state_of(workspace) == ("verified", True)

        saved, news = await workspace.wait(minutes=15)

        assert "Suspended" in saved.text
        assert "failing again" in news.text
        assert await state_of(workspace) == ("suspended", False)


async def test_an_hour_of_failing_does_not_come_to_pass_for_normal(running, afterwards, shop):
    async with running(telemetry_dir=afterwards((True, 90))) as workspace:
        thread = workspace.thread()
        card = await thread.diagnose()
        workspace.now += timedelta(minutes=65)
        await thread.react("U1", card)

        replies = await workspace.wait(minutes=21)

        assert sum("It was still failing" in reply.text for reply in replies) == 1
        assert await state_of(workspace) == ("suspended", False)


@pytest.mark.parametrize("others_report", [False, True])
async def test_silence_leaves_it_confirmed_and_says_unverified(running, afterwards, shop, others_report):
    folder = afterwards((False, 20), without=shop.first.service) if others_report else shop.folder
    async with running(telemetry_dir=folder) as workspace:
        await confirm(workspace)

        replies = await workspace.wait(minutes=21)

        [entry] = await workspace.entries()
        assert "Unverified" in replies[0].text
        assert entry.state == "confirmed"


async def test_a_check_that_falls_due_while_the_bot_is_down_runs_once_after_the_restart(running, afterwards):
    folder = afterwards((True, 20))
    async with running(telemetry_dir=folder) as workspace:
        await confirm(workspace)
    workspace.now += timedelta(hours=5)

    async with running(telemetry_dir=folder):
        assert sum("It was still failing" in reply.text for reply in await workspace.wait(minutes=0)) == 1
    async with running(telemetry_dir=folder):
        assert await workspace.wait(minutes=60) == []


async def test_a_recovery_check_keeps_private_what_was_confirmed_in_private(workspace, thread):
    card = await thread.diagnose()
    workspace.private = {thread.ref.channel}
    await thread.react("U1", card)

    await workspace.wait(minutes=6)

    [entry] = await workspace.entries()
    assert entry.scope.private


async def test_nobody_clicks_so_there_is_one_reminder_and_no_entry(workspace, thread):
    await thread.diagnose()

    [reminder] = await workspace.wait(minutes=61)
    await thread.diagnose("what broke between 14:00 and 14:30?")
    later = await workspace.wait(minutes=600)

    assert {reply.id for reply in later} <= {reminder.id}
    assert "Fix worked" not in [str(button.label) for button in reminder.buttons]
    assert await workspace.entries() == []
    await thread.press("U1", reminder, "It worked")
    assert len(await workspace.entries()) == 1


async def test_a_muted_thread_gets_no_reminder(workspace, thread):
    await thread.diagnose()
    await thread.ask("U1", "mute")

    assert await workspace.wait(minutes=61) == []


async def test_an_entry_is_set_aside_while_its_service_is_gone(running, afterwards, shop):
    async def look(workspace, folder):
        async with running(telemetry_dir=folder):
            await set_aside_vanished(workspace.app.context)
            return await state_of(workspace)

    async with running() as workspace:
        await confirm(workspace)

    def metrics_of(service):
        folder = shop.folder.parent / f"only-{service}-{workspace.now:%d}"
        folder.mkdir(exist_ok=True)
        (folder / "metrics.csv").write_text(
            f"time,service,metric,value\n{workspace.now.isoformat()},{service},up,1\n"
        )
        return folder

    assert await look(workspace, metrics_of("successor")) == ("confirmed", True)
    workspace.now += timedelta(days=15)
    assert await look(workspace, None) == ("confirmed", True)
    assert await look(workspace, metrics_of("successor")) == ("set aside", False)
    workspace.now += timedelta(days=1)
    assert await look(workspace, metrics_of(shop.first.service)) == ("confirmed", True)
