import asyncio

import pytest
from aiohttp import web
from pydantic import BaseModel, ValidationError

from bot.checks import language_model_checks
from bot.llm_settings import counsel_of
from bot.settings import Settings
from core.counsel.model import ChatMessage, ModelError, Trouble
from core.diagnosis.report import Expert
from core.errors import InputError
from tests.fakes.scripted_model import TOKENS_A_CALL, ScriptedModel, refusing

MESSAGES = [ChatMessage("system", "Be brief."), ChatMessage("user", "How many?")]


class Count(BaseModel):
    count: int


@pytest.fixture
async def server():
    async with ScriptedModel({"Count": {"count": 3}}) as server:
        yield server


def model_on(server, **settings):
    return counsel_of(Settings(**server.settings | settings)).model


async def test_a_url_and_a_name_are_enough_for_a_structured_answer(server):
    answered = await model_on(server).ask(MESSAGES, Count, 40)

    [call] = server.calls
    assert (answered.value.count, answered.tokens) == (3, TOKENS_A_CALL)
    assert [(it["role"], it["content"]) for it in call.body["messages"]] == [
        (it.role, it.content) for it in MESSAGES
    ]
    assert (call.body["model"], call.body["temperature"], call.body["max_tokens"]) == ("scripted", 0.2, 40)
    assert call.schema["properties"]["count"]["type"] == "integer"


@pytest.mark.parametrize(
    ("answer", "trouble"),
    [
        (refusing(500), Trouble.DOWN),
        (refusing(503), Trouble.DOWN),
        (refusing(429), Trouble.RATE_LIMITED),
        (refusing(401), Trouble.REFUSED),
        (refusing(404), Trouble.REFUSED),
        (refusing(400), Trouble.REFUSED),
        ("three, I think", Trouble.NONSENSE),
        ("", Trouble.NONSENSE),
        ({"count": "many"}, Trouble.NONSENSE),
        (lambda call: web.json_response({"hello": 1}), Trouble.NONSENSE),
        (lambda call: web.json_response([]), Trouble.NONSENSE),
        (lambda call: web.Response(text="{", content_type="application/json"), Trouble.DOWN),
        (lambda call: web.Response(text="<html>Log in</html>", content_type="text/html"), Trouble.NONSENSE),
    ],
)
async def test_each_failure_is_named_and_not_retried(server, answer, trouble):
    server.script["Count"] = answer

    with pytest.raises(ModelError) as failure:
        await model_on(server).ask(MESSAGES, Count, 40)

    assert (failure.value.trouble, len(server.calls)) == (trouble, 1)


async def test_a_silent_model_is_given_up_on(server):
    server.script["Count"] = lambda call: asyncio.Event().wait()

    with pytest.raises(ModelError) as failure:
        await model_on(server, llm_timeout_seconds=0.3).ask(MESSAGES, Count, 40)

    assert failure.value.trouble is Trouble.SLOW


async def test_the_key_goes_only_to_its_own_url(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "of-another-program")
    async with ScriptedModel(server.script) as other:
        monkeypatch.setenv("OPENAI_BASE_URL", other.url)
        monkeypatch.setenv("FIRSTLIGHT_LLM_SENTINEL__MODEL", "when")
        monkeypatch.setenv("FIRSTLIGHT_LLM_DETECTIVE__MODEL", "where")
        monkeypatch.setenv("FIRSTLIGHT_LLM_DETECTIVE__URL", other.url)
        experts = counsel_of(Settings(**server.settings, llm_api_key="ours")).experts
        for expert in (Expert.SENTINEL, Expert.DETECTIVE):
            await experts[expert].ask(MESSAGES, Count, 40)

    sent = [(it.body["model"], it.headers["Authorization"]) for it in (*server.calls, *other.calls)]
    assert sent == [("when", "Bearer ours"), ("where", "Bearer none")]


async def test_a_redirect_is_not_followed(server):
    async with ScriptedModel(dict(server.script)) as other:
        server.script["Count"] = refusing(307, Location=f"{other.url}/chat/completions")
        with pytest.raises(ModelError):
            await model_on(server, llm_api_key="ours").ask(MESSAGES, Count, 40)

    assert other.calls == []


async def test_half_a_setting_is_a_clear_error(server):
    assert counsel_of(Settings()) is None
    for settings in (
        {"llm_url": server.url},
        {"llm_model": "m"},
        server.settings | {"llm_provider": "google"},
    ):
        with pytest.raises(InputError, match="Set FIRSTLIGHT_LLM_MODEL, with either"):
            counsel_of(Settings(**settings))
    with pytest.raises(InputError, match="FIRSTLIGHT_LLM_PROVIDER=no-such cannot be used"):
        counsel_of(Settings(llm_provider="no-such", llm_model="m"))
    with pytest.raises(ValidationError, match="not in the address"):
        Settings(llm_url=server.url.replace("//", "//me:pw@"))


async def test_profiles_are_edited_in_a_file(server, tmp_path):
    (path := tmp_path / "profiles.yml").write_text("detective: {name: Tracker, task: Find it.}")
    profiles = counsel_of(Settings(**server.settings, llm_profiles=path)).profiles
    assert [it.name for it in profiles.values()] == ["Anomaly Sentinel", "Failure Diagnoser", "Tracker"]

    for text, reason in (
        ("sleuth: {name: a, task: b}", "sleuth is none of"),
        ("detective: {name: a}", "task"),
        ("{", ""),
    ):
        path.write_text(text)
        with pytest.raises(InputError, match=f"FIRSTLIGHT_LLM_PROFILES: .*{reason}"):
            counsel_of(Settings(**server.settings, llm_profiles=path))


async def test_doctor_asks_each_model_and_says_how_to_fix_it(server):
    def only_the_common_model(call):
        return {"request": "remark"} if call.body["model"] == "scripted" else refusing(404)(call)

    server.script["Reading"] = only_the_common_model
    settings = Settings(**server.settings, llm_sentinel={"model": "missing"})

    common, own = await language_model_checks(settings)
    await server.stop()
    down, _ = await language_model_checks(settings)

    assert (common.ok, own.ok, down.ok) == (True, False, False)
    assert (own.name, own.detail) == ("Anomaly Sentinel's model", "missing refused the request (HTTP 404)")
    assert "Start the server" in down.fix
