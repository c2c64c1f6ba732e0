"""A real Chroma server, behind a proxy that adds a path and can fall silent."""

import asyncio

import aiohttp
import pytest
from aiohttp import test_utils, web

from core.ports import Document, Scope
from integrations.index import chroma as index_module
from integrations.index.chroma import ChromaIndex
from tests.servers.chroma import chroma

SCOPE = Scope(channel="C1", private=False, environment=None, cluster=None)


@pytest.fixture
async def proxy(tmp_path):
    answering = asyncio.Event()
    answering.set()

    async def forward(request):
        body = await request.read()
        await answering.wait()
        address, headers = f"{url}/{request.match_info['rest']}", {"Content-Type": "application/json"}
        async with aiohttp.request(request.method, address, data=body, headers=headers) as answer:
            return web.Response(status=answer.status, body=await answer.read(), headers=headers)

    app = web.Application()
    app.router.add_route("*", "/chroma/{rest:.*}", forward)
    with chroma(tmp_path) as url:
        async with test_utils.TestServer(app) as server:
            yield str(server.make_url("/chroma")), answering
            answering.set()


async def test_a_server_that_falls_silent_costs_only_what_it_would_have_recalled(proxy, monkeypatch):
    url, answering = proxy
    monkeypatch.setattr(index_module, "ANSWER_SECONDS", 3)
    index = ChromaIndex(url, "model")

    async def nearest():
        async with asyncio.timeout(60):
            return list(await index.nearest("notes", [1.0, 0.0], SCOPE, None, 1))

    assert await index.edition("notes"), index.problem
    await index.put("notes", [Document(id="a", vector=[1.0, 0.0], service="web", scope=SCOPE)])

    answering.clear()
    # First in the middle of a query, and then on connecting again.
    assert await nearest() == await nearest() == []
    answering.set()
    assert await nearest() == ["a"]
    index.close()
