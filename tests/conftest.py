import os
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from tests.fakes.shop import write_sample_incidents
from tests.servers.postgres import Postgres

FIRST_INCIDENT = datetime(2026, 3, 3, 14, 30, tzinfo=UTC)
SECOND_INCIDENT = FIRST_INCIDENT + timedelta(days=7)


@pytest.fixture(scope="session", autouse=True)
def no_settings_from_outside(tmp_path_factory):
    """A developer's own tokens, `.env` and data folder must never reach a test."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("FIRSTLIGHT_", "SLACK_")):
                patch.delenv(name)
        patch.chdir(tmp_path_factory.mktemp("cwd"))
        patch.setenv("FIRSTLIGHT_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="session")
def shop(tmp_path_factory):
    """Telemetry with the same kind of incident twice, a week apart."""
    folder = tmp_path_factory.mktemp("shop")
    first, second = write_sample_incidents(folder, [FIRST_INCIDENT, SECOND_INCIDENT])
    return SimpleNamespace(
        folder=folder, first=first, second=second, first_at=FIRST_INCIDENT, second_at=SECOND_INCIDENT
    )


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def database_url(request):
    """None for the embedded database, unless a test is parametrised with "postgresql"."""
    wanted = getattr(request, "param", None) == "postgresql"
    return request.getfixturevalue("postgres").new_database() if wanted else None
