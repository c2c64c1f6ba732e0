"""Each feature through Slack, the command line and the webhook, on a small and a large estate."""

import asyncio
import json
import statistics
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl

from benchmarks import large_case
from benchmarks.serving import TOKEN, follow_up_seconds, p95, serving, since, wait_for_models
from benchmarks.timing import report
from tests.fakes.slack import buttons, eventually
from tests.program import firstlight

ROUNDS = 3
QUESTION = "what broke in the last 15 minutes?"
REQUESTS = ["what do I run next?", "handover please", "have we seen this before?", "write the postmortem"]


def estate(folder, scale):
    """Ends now, so that an alert is about it."""
    folder.mkdir()
    large_case.write_case(folder, scale)
    for path in folder.iterdir():
        pl.read_parquet(path).with_columns(
            pl.col("time") + (datetime.now(UTC) - large_case.END)
        ).write_parquet(path)
    return folder, pl.read_parquet(folder / "spans.parquet", n_rows=1)["trace_id"][0]


async def next_reply(thread, act):
    before, started = len(thread.replies), time.time()
    await act
    return float((await thread.until(lambda: thread.replies[before:]))[0]["ts"]) - started


async def one_incident(slack, trace):
    thread, seconds = slack.new_thread(), {}
    asked = await thread.mention("UANA", QUESTION)
    card = await thread.report()
    seconds |= {"notice": since(asked, thread.replies[0]), "card": since(asked, card)}
    asked = await thread.mention("UANA", f"why was trace {trace} slow?")
    await thread.reply_with("Path", after=asked)
    seconds["opening a trace"] = time.time() - float(asked["ts"])
    if "Fix:" in json.dumps(card):
        seconds["confirmation"] = await next_reply(thread, thread.react("UANA", card, "white_check_mark"))
    for request in REQUESTS:
        seconds[request] = await next_reply(thread, thread.mention("UANA", request))
    return seconds | {"follow-up": await follow_up_seconds(slack)}


async def alert_to_card(server):
    started = time.time()
    fired = (datetime.now(UTC) - timedelta(minutes=5)).isoformat()
    body = {"alerts": [{"labels": {"alertname": "Slow", "service": "service-0"}, "startsAt": fired}]}
    async with server.slack.http.post(
        f"{server.url}/alerts", json=body, headers={"Authorization": f"Bearer {TOKEN}"}
    ):
        accepted = time.time() - started
    messages = server.slack.messages[server.alert_channel]
    [card] = await eventually(lambda: [it for it in messages.values() if "Fix worked" in buttons(it)])
    return {"accepting an alert": accepted, "alert to card": float(card["ts"]) - started}


def commands(folder, scratch):
    for command in (
        ["--help"],
        ["experience", "list"],
        ["stats"],
        ["diagnose", QUESTION, "--telemetry", folder],
    ):
        started = time.time()
        assert firstlight(*command, FIRSTLIGHT_DATA_DIR=scratch / "data").status == 0
        yield f"firstlight {command[0]}", time.time() - started


async def follow_ups_beside_diagnoses(slack):
    idle = [await follow_up_seconds(slack) for _ in range(40)]
    busy = []
    while len(busy) < 40:
        threads = [slack.new_thread() for _ in range(4)]
        await asyncio.gather(*(it.mention("UANA", QUESTION) for it in threads))
        while not all(it.reports for it in threads):
            busy.append(await follow_up_seconds(slack))
    report("a follow-up beside four large diagnoses, against idle, at p95", p95(busy), p95(idle), at_most=3)


async def main():
    table = {}
    with TemporaryDirectory() as name:
        for scale in (0.1, 1):
            folder, trace = estate(Path(name, str(scale)), scale)
            async with serving(folder, models=True) as server:
                await wait_for_models(server)
                runs = [await one_incident(server.slack, trace) for _ in range(ROUNDS)]
                seconds = {it: statistics.median(run[it] for run in runs if it in run) for it in runs[0]}
                seconds |= await alert_to_card(server) | {"serve until ready": server.seconds_to_ready}
                if scale == 1:
                    await follow_ups_beside_diagnoses(server.slack)
            for feature, taken in (*seconds.items(), *commands(folder, Path(name))):
                table.setdefault(feature, []).append(f"{taken:.2f}")
    print("| Seconds | Small | Large |\n|---|---|---|")
    for feature, cells in table.items():
        print(f"| {feature} |", " | ".join(cells), "|")


if __name__ == "__main__":
    asyncio.run(main())
