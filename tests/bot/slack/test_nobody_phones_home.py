"""Python's audit hook sees each name that the bot or a worker looks up. It is blind to native code."""

import asyncio
import os
import sys

from tests.bot.slack.serving import Server

WATCHER = """
import os, sys

def watch(event, arguments):
    to_the_fake = event == "socket.connect" and arguments[1][0] == "127.0.0.1"
    if to_the_fake or event == "socket.getaddrinfo":
        with open(os.environ["LOOKED_UP"], "a") as names:
            print("127.0.0.1" if to_the_fake else arguments[0], file=names)

sys.addaudithook(watch)
"""
OURS_OR_THE_HUBS = ("127.0.0.1", "huggingface.co", ".hf.co")
DOWNLOAD_SECONDS = 900


async def test_the_whole_loop_with_its_models_and_index_looks_up_only_the_model_hub(slack, tmp_path, shop):
    (tmp_path / "sitecustomize.py").write_text(WATCHER)
    watched = {
        "PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path]),
        "LOOKED_UP": str(tmp_path / "names"),
    }
    real_models = {f"FIRSTLIGHT_{name}_MODEL": "" for name in ("EMBEDDING", "NAMES", "TOKENIZER")}
    server = Server(
        slack, "socket", tmp_path, FIRSTLIGHT_TELEMETRY_DIR=str(shop.folder), **watched, **real_models
    )

    async def all_is_loaded():
        async with slack.http.get(f"{server.url}/metrics") as response:
            models = "firstlight_models_loaded 1" in await response.text()
        return models and list((tmp_path / "data" / "index").glob("*/"))

    await server.start()
    try:
        thread = slack.new_thread()
        await thread.mention("UANA", "what broke on 2026-03-03 between 14:00 and 14:30 UTC?")
        await thread.react("UANA", await thread.report(), "white_check_mark")
        async with asyncio.timeout(DOWNLOAD_SECONDS):
            while not await all_is_loaded():
                assert "not available" not in server.log
                await asyncio.sleep(0.5)
    finally:
        await server.stop()

    names = set((tmp_path / "names").read_text().split())
    assert "127.0.0.1" in names
    assert [name for name in names if not name.endswith(OURS_OR_THE_HUBS)] == []
