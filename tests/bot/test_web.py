import aiohttp
import pytest

from bot.web import claim_port, serve_web
from core.errors import InputError


async def test_health_readiness_and_metrics():
    parts = {"database": True, "socket": False}

    async def readiness():
        return parts

    with claim_port("127.0.0.1", 0) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        async with serve_web(listener, readiness), aiohttp.ClientSession(url) as http:
            assert (await http.get("/healthz")).status == 200
            assert "python_info" in await (await http.get("/metrics")).text()
            unready = await http.get("/readyz")
            assert (unready.status, await unready.json()) == (503, parts)
            parts["socket"] = True
            assert (await http.get("/readyz")).status == 200


def test_a_busy_port_names_the_setting():
    with claim_port("127.0.0.1", 0) as taken, pytest.raises(InputError, match=r"in use.*FIRSTLIGHT_PORT"):
        claim_port(*taken.getsockname())
