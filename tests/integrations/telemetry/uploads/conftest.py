from datetime import UTC, datetime

import pytest

from integrations.telemetry.uploads import read_upload


@pytest.fixture(scope="session")
def upload(tmp_path_factory):
    """Reads content as if it had been dropped at noon UTC on 4 March 2025."""
    path = tmp_path_factory.mktemp("uploads") / "download"

    def read(content, name="checkout.log", zone=UTC):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_upload(path, name, zone=zone, now=datetime(2025, 3, 4, 12, tzinfo=UTC))

    return read
