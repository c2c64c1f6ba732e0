"""The real conversation, store and webhooks with no models, for targets that are plain functions."""

import asyncio
import shutil
from contextlib import AsyncExitStack
from pathlib import Path

from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from pydantic import SecretStr

from bot.app import open_app
from bot.settings import Settings
from bot.webhooks import webhook_routes
from tests.fakes.workspace import Workspace

# What earlier inputs left behind slows later ones.
INPUTS_PER_STORE = 50


class Bot:
    def __init__(self, now):
        self.now, self.runner, self.stack, self.inputs_left = now, asyncio.Runner(), AsyncExitStack(), 0

    def run(self, story):
        if not self.inputs_left:
            self.runner.run(self._start_afresh())
        # A story that fails may leave something that would fail the next.
        left, self.inputs_left = self.inputs_left - 1, 0
        self.runner.run(story(self.workspace, self.client))
        self.inputs_left = left

    async def _start_afresh(self):
        await self.stack.aclose()
        shutil.rmtree(folder := Path("data").absolute(), ignore_errors=True)
        self.workspace = workspace = Workspace(now=self.now)
        models = dict.fromkeys(("embedding_model", "names_model", "tokenizer_model"), str(folder))
        token = SecretStr("fuzz")
        # Nothing is read from the environment, which may name real servers.
        settings = Settings.model_construct(data_dir=folder, **models, alert_channel="C1", alert_token=token)
        opening = open_app(settings, lambda _: workspace, charts=False, clock=lambda: workspace.now)
        workspace.app = await self.stack.enter_async_context(opening)
        server = web.Application()
        server.add_routes(webhook_routes(workspace.app))
        client = TestClient(TestServer(server), headers={"Authorization": "Bearer fuzz"})
        self.client = await self.stack.enter_async_context(client)
        self.inputs_left = INPUTS_PER_STORE
