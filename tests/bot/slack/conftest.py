import pytest

from bot.settings import Settings
from bot.slack.api import identify, open_client
from tests.fakes.slack import FakeSlack


@pytest.fixture
async def slack():
    async with FakeSlack() as slack:
        yield slack


@pytest.fixture
def mode():
    return "socket"


@pytest.fixture
def settings(slack, mode):
    unset = {"SLACK_APP_TOKEN": None, "SLACK_SIGNING_SECRET": None}
    return Settings(_env_file=None, timezone="UTC", **unset | slack.environment(mode))


@pytest.fixture
async def client(settings):
    async with open_client(settings) as client:
        yield client


@pytest.fixture
async def me(client):
    return await identify(client)
