"""An OpenAI-compatible server on loopback, whose model says what a test tells it to."""

import inspect
import json
import re
from dataclasses import dataclass, field

from aiohttp import web
from aiohttp.test_utils import TestServer

TOKENS_A_CALL = 1000


@dataclass
class Call:
    body: dict
    headers: dict

    @property
    def prompt(self):
        return "\n".join(it["content"] for it in self.body["messages"])

    @property
    def schema(self):
        return self.body["response_format"]["json_schema"]["schema"]

    @property
    def shape(self):
        return self.body["response_format"]["json_schema"]["name"]

    @property
    def expert(self):
        return re.search(r"^You are the (.*?)\.", self.prompt, re.MULTILINE)[1]

    @property
    def is_revision(self):
        return '"answer":"yours"' in self.prompt

    @property
    def data(self):
        return [json.loads(it) for it in self.prompt.splitlines() if it.startswith("{")]

    @property
    def findings(self):
        return [it for it in self.data if "id" in it]

    def blame(self, service, failure_type=None, **changes):
        cited = [it["id"] for it in self.findings if it["service"] == service][:3]
        answer = {"evidence": cited, "service": service, "failure_type": failure_type}
        return answer | {"reasoning": "It stands out.", "look_up": None} | changes

    def review(self, objects=False, reasoning="It fits."):
        return {"evidence": [self.findings[0]["id"]], "objects": objects, "reasoning": reasoning}


@dataclass
class ScriptedModel:
    """`script` maps the name of an answer's shape to an answer, or to a function from the Call to one.

    An answer is a JSON value, raw text, or an HTTP response. A shape with no script is an HTTP 500.
    """

    script: dict = field(default_factory=dict)
    calls: list = field(default_factory=list)

    def blames(self, service, failure_type=None, **changes):
        self.script["Proposal"] = lambda call: call.blame(service, failure_type, **changes)
        self.script["Critique"] = Call.review

    def asked_for(self, shape):
        return [it for it in self.calls if it.shape == shape]

    @property
    def settings(self):
        return {"llm_url": self.url, "llm_model": "scripted"}

    @property
    def environment(self):
        return {f"FIRSTLIGHT_{name.upper()}": value for name, value in self.settings.items()}

    async def __aenter__(self):
        app = web.Application()
        app.router.add_post("/v1/chat/completions", self._complete)
        self._server = TestServer(app, host="127.0.0.1")
        await self._server.start_server(shutdown_timeout=0.1)
        self.url = str(self._server.make_url("/v1"))
        return self

    async def __aexit__(self, *error):
        await self.stop()

    async def stop(self):
        await self._server.close()

    async def _complete(self, request):
        self.calls.append(call := Call(await request.json(), dict(request.headers)))
        answer = self.script.get(call.shape, web.Response(status=500))
        answer = answer(call) if callable(answer) else answer
        answer = await answer if inspect.isawaitable(answer) else answer
        if isinstance(answer, web.Response):
            return answer
        message = {"role": "assistant", "content": answer if isinstance(answer, str) else json.dumps(answer)}
        return web.json_response(
            {
                "id": f"call-{len(self.calls)}",
                "object": "chat.completion",
                "created": 1,
                "model": call.body["model"],
                "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
                "usage": {
                    "prompt_tokens": TOKENS_A_CALL - 50,
                    "completion_tokens": 50,
                    "total_tokens": TOKENS_A_CALL,
                },
            }
        )


def refusing(status, **headers):
    return lambda call: web.json_response({"error": {"message": "no"}}, status=status, headers=headers)
