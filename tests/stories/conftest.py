from contextlib import asynccontextmanager

import pytest

from bot.app import open_app
from bot.settings import Settings
from tests.fakes.workspace import Workspace


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_databases") and "database_url" in metafunc.fixturenames:
        metafunc.parametrize("database_url", ["sqlite", "postgresql"], indirect=True)


@pytest.fixture
def running(shop, tmp_path, database_url):
    """Starts the bot in a workspace. Starting it again is a restart on the same data folder."""
    workspace = Workspace(now=shop.first_at)

    @asynccontextmanager
    async def start(**settings):
        settings = Settings(
            **{
                "data_dir": tmp_path / "data",
                "database_url": database_url,
                "telemetry_dir": shop.folder,
                **settings,
            }
        )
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
