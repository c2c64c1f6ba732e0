from contextlib import asynccontextmanager

import pytest

from bot.app import open_app
from bot.settings import Settings
from tests.fakes.workspace import Workspace


@pytest.fixture
def running(shop, tmp_path):
    """Starts the bot in a workspace. Starting it again is a restart on the same data folder."""
    workspace = Workspace(now=shop.first_at)

    @asynccontextmanager
    async def start(**settings):
        settings = Settings(**{"data_dir": tmp_path / "data", "telemetry_dir": shop.folder, **settings})
        async with open_app(settings, lambda _: workspace, charts=False, clock=lambda: workspace.now) as app:
            workspace.app = app
            yield workspace

    return start


@pytest.fixture
async def workspace(running):
    async with running() as workspace:
        yield workspace


@pytest.fixture
def thread(workspace):
    return workspace.thread()
