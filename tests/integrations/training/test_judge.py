from aiohttp import web
from aiohttp.test_utils import TestServer

from integrations.training.judge import listed_version


async def test_a_version_follows_the_weights_behind_a_name_and_not_the_clock():
    served = {"id": "judge", "created": 1, "meta": {"n_params": 135}}

    async def listing(request):
        assert request.headers["Authorization"] == "Bearer key"
        return web.json_response({"data": [{"id": "another"}, served]})

    app = web.Application()
    app.router.add_get("/v1/models", listing)
    async with TestServer(app, host="127.0.0.1") as server:
        versions = []
        for change in ({}, {"created": 2}, {"meta": {"n_params": 360}}):
            served |= change
            versions.append(await listed_version(str(server.make_url("/v1/")), "judge", "key"))

    assert versions[0] == versions[1] != versions[2]
