"""The real `firstlight` program in a process of its own, pointed at the fake Slack."""

import asyncio
import os
import signal
import socket
import sys
from asyncio.subprocess import PIPE, STDOUT

import aiohttp

from tests.fakes.slack import eventually

PROGRAM = (sys.executable, "-c", "from bot.cli.main import main; main()")


def environment(slack, mode, folder, **changes):
    """With no models, which keeps the start quick. An empty value unsets a setting."""
    (no_model := folder / "no-model").mkdir(exist_ok=True)
    inherited = {
        name: it for name, it in os.environ.items() if not name.startswith(("SLACK_", "FIRSTLIGHT_"))
    }
    return {
        **inherited,
        **slack.environment(mode),
        "FIRSTLIGHT_DATA_DIR": str(folder / "data"),
        "FIRSTLIGHT_EMBEDDING_MODEL": str(no_model),
        "FIRSTLIGHT_TOKENIZER_MODEL": str(no_model),
        "FIRSTLIGHT_TIMEZONE": "UTC",
        "FIRSTLIGHT_WORKERS": "1",
        "FIRSTLIGHT_PORT": "0",
        **changes,
    }


async def run(*arguments, env, cwd):
    process = await asyncio.create_subprocess_exec(
        *PROGRAM, *arguments, env=env, cwd=cwd, stdout=PIPE, stderr=PIPE
    )
    try:
        out, errors = await asyncio.wait_for(process.communicate(), 120)
    finally:
        if process.returncode is None:
            process.kill()
    return process.returncode, out.decode(), errors.decode()


class Server:
    def __init__(self, slack, mode, folder, **changes):
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        self.slack, self.folder, self.url = slack, folder, f"http://127.0.0.1:{port}"
        self.environment = environment(slack, mode, folder, FIRSTLIGHT_PORT=str(port), **changes)
        slack.request_url = f"{self.url}/slack/events" if mode == "http" else None

    @property
    def log(self):
        return (self.folder / "serve.log").read_text()

    @property
    def pid(self):
        return self._process.pid

    async def start(self):
        with (self.folder / "serve.log").open("a") as log:
            self._process = await asyncio.create_subprocess_exec(
                *PROGRAM, "serve", env=self.environment, cwd=self.folder, stdout=log, stderr=STDOUT
            )
        await eventually(self._is_ready, lambda: self.log)

    async def stop(self, how=signal.SIGTERM):
        if self._process.returncode is None:
            self._process.send_signal(how)
        return await asyncio.wait_for(self._process.wait(), 60)

    async def _is_ready(self):
        assert self._process.returncode is None, self.log
        try:
            async with self.slack.http.get(f"{self.url}/readyz") as response:
                return response.ok
        except aiohttp.ClientError:
            return False
