import pytest

from core.memory.pins import PINNED
from core.memory.references.weights import weights
from tests.core.memory.test_references import A, B, C, D

FIRST_UUID, SECOND_UUID = "3f2b8c1e-7a4d-4e9b-b6c5-0d1e2f3a4b5c", "9a8b7c6d-5e4f-4a3b-8c2d-1e0f9a8b7c6d"


@pytest.fixture
def incident(thread):
    thread.say("U1", f"gate-planner timed out, trace {A}")
    thread.say("U2", f"crew-roster is throttled, trace {B}")
    thread.say("U1", f"gate-planner cannot parse its config, trace {C}")
    thread.say("U3", "drained gate-db-1 and gate-db-2, both overheat. gate-db-3 is fine")
    thread.say("U3", "kiosks moved from kiosk-a.air.example to kiosk-b.air.example")
    return thread


@pytest.mark.parametrize(
    ("question", "identifiers"),
    {
        "let me see crew-roster's": [B],
        "crew-roster 的发我": [B],
        "crew-rostr trace": [B],
        "gate-planner 以外的 trace 列一下": [B],
        "the two gate-planner traces": [A, C],
        "of the gate-planner traces, which is the earlier?": [A],
        "third trace from the end": [A],
        "@U2 甩的那条": [B],
        "the second": [B],
        "谁有 crew-roster 的 trace": [B],
        "which hosts were drained?": ["gate-db-1", "gate-db-2"],
        "which host are the kiosks on now?": ["kiosk-b.air.example"],
        "gate-planner trace that timed out, whenever convenient": [A],
    }.items(),
)
async def test_words_that_are_missing_or_unknown_do_not_decide_the_answer(incident, question, identifiers):
    assert await incident.answer_to(question) == ("answer", *identifiers)


@pytest.mark.parametrize(
    "text",
    [
        "crew-roster is throttled again",
        "what's up with crew-roster?",
        "what is the error rate of crew-roster?",
        "crew-roster 的错误率是多少",
        "crew-roster 怎么了",
        "gate-db hosts are overheating",
    ],
)
async def test_a_mention_that_only_shares_words_with_an_identifier_is_no_lookup(incident, text):
    assert await incident.ask(text) is None


@pytest.mark.parametrize(
    "text",
    [
        f"crew-roster again https://apm.air.example/trace/detail?traceId={D}&open=1",
        f"https://apm.air.example/why?traceId={D}",
        f"打开值机页就报错，trace {D}",
    ],
)
async def test_a_pasted_link_or_id_asks_for_nothing(incident, text):
    assert await incident.ask(text, to_bot=False) is None


async def test_a_link_to_a_trace_is_opened_when_asked(incident):
    answer = await incident.ask(f"why is this slow? https://apm.air.example/trace/detail?traceId={D}")

    assert answer.trace_to_open == D


async def test_chatter_never_reaches_the_model(incident):
    class Unreachable:
        async def embed(self, texts):
            raise AssertionError(texts)

    incident.embedder = Unreachable()

    assert await incident.ask("lunch is here, the traces can wait", to_bot=False) is None


async def test_two_swapped_traces_change_owners(incident):
    incident.say("U2", f"my bad, mixed up: {A} is crew-roster's, {B} is bag-drop's")

    assert await incident.answer_to("crew-roster trace?") == ("answer", A)
    assert await incident.answer_to("bag-drop trace?") == ("answer", B)


@pytest.mark.parametrize(
    ("text", "standing"),
    [
        (f"for crew-roster go with {D} rather", [A, D, C]),
        (f"crew-roster is not recovering, still throttled: {D}", [A, B, C, D]),
        (f"crew-roster, not on prod this time but staging: {D}", [A, B, C, D]),
    ],
)
async def test_a_doubt_replaces_an_id_only_if_it_tells_nothing_new(incident, text, standing):
    incident.say("U2", text)

    assert await incident.answer_to("list all traces") == ("answer", *standing)


@pytest.mark.parametrize(("label", "traces"), [("", 2), ("job ", 1), ("its reference is ", 1)])
async def test_an_unlabelled_id_spelled_like_the_threads_traces_is_one(thread, label, traces):
    thread.say("U1", f"gate-planner timed out, trace {FIRST_UUID}")
    thread.say("U2", f"crew-roster crashed, {label}{SECOND_UUID}")

    assert await thread.answer_to("list all traces") == ("answer", FIRST_UUID, SECOND_UUID)[: 1 + traces]


@pytest.mark.parametrize(
    ("question", "version"),
    [
        ("which version did we roll back to?", "3.3.9"),
        ("current version?", "3.3.9"),
        ("the bad version?", "3.4.1"),
    ],
)
async def test_a_rollback_goes_to_the_older_version(thread, question, version):
    thread.say("U1", "rolled gate-planner back from 3.4.1 to 3.3.9")

    assert await thread.answer_to(question) == ("answer", version)


def test_a_lifted_prohibition_is_pinned_no_longer(thread):
    thread.say("U1", "do not restart gate-planner")
    assert any(it.stances & PINNED for it in thread.memory().messages)

    thread.say("U1", "ok to restart gate-planner now")

    assert not any(it.stances & PINNED for it in thread.memory().messages)


@pytest.mark.parametrize("judgement", ["by_words", "by_meaning"])
def test_no_fitted_weight_rewards_a_missing_word(judgement):
    lacking = [it for name, it in weights()[judgement].items() if name.startswith("lacks")]

    assert lacking
    assert max(lacking) < 0
