import pytest

from core.messages import Speaker
from tests.core.memory.test_references import SICK_POD, WELL_POD, A, B, C, D


@pytest.fixture
def incident(thread):
    thread.say("B1", "[FIRING] HighErrorRate service=ledger-api", Speaker.APP)
    thread.say("U1", f"hook-relay webhook got ERR_SIGNATURE_BAD, trace {A}")
    thread.say("U2", f"fare-quote timed out with ORA-01013, trace {B}")
    thread.say("U3", f"{SICK_POD} crashed, {WELL_POD} is fine")
    thread.say("U3", "firmware 7.1.4 is on cluster air-live-a, air-live-b is the spare")
    thread.say("U4", f"staging too: {C}")
    return thread


@pytest.mark.parametrize(
    ("question", "identifiers"),
    {
        "what did @U4 paste?": [C],
        "@U4 刚才贴了啥": [C],
        "which error did the webhook trace have?": ["ERR_SIGNATURE_BAD"],
        "what was the error code of the second trace?": ["ORA-01013"],
        f"which service is {B} from?": ["fare-quote", B],
        "which service was in the alert?": ["ledger-api"],
        "which firmware are we on?": ["7.1.4"],
        "which cluster is the standby?": ["air-live-b"],
        "which pod didn't crash?": [WELL_POD],
        "the non-prod trace": [C],
        "hook-relay and staging traces please": [A, C],
        f"all I kept is {B[:7]}, what's the rest": [B],
        "which trace should I quote for fare-quote": [B],
        "第二条": [B],
    }.items(),
)
async def test_a_question_is_read_by_its_constraints(incident, question, identifiers):
    assert await incident.answer_to(question) == ("answer", *identifiers)


async def test_which_service_was_that_is_the_alerts(thread):
    thread.say("B1", "[FIRING] HighErrorRate service=ledger-api", Speaker.APP)

    assert await thread.answer_to("which service was that?") == ("answer", "ledger-api")


@pytest.mark.parametrize(
    "text", ["pods are crashing since the deploy", "mail-worker pods keep timing out, take a look", "thanks!"]
)
async def test_a_call_for_help_that_names_a_kind_is_not_a_lookup(incident, text):
    assert await incident.ask(text) is None


@pytest.mark.parametrize(
    "correction",
    [
        f"no sorry, it is {B}",
        f"s/{A}/{B}/",
        f"~{A}~ {B}",
        f"I copied that from the wrong window. {B}",
        f"等下，贴成上周的了，{B}",
    ],
)
async def test_a_correction_in_any_words_replaces_the_id(thread, correction):
    thread.say("U1", f"ticketing-api timed out, trace {A}")
    thread.say("U1", correction)

    assert await thread.answer_to("list all traces") == ("answer", B)


@pytest.mark.parametrize(
    ("author", "text"),
    [
        ("U1", f"sorry for the delay, trace {B}"),
        ("U1", f"sorry, mail-worker is stuck, trace {B}"),
        ("U1", f"oops, another one: {B}"),
        ("U1", f"wait, this one is worse: {B}"),
        ("U2", f"sorry, here: {B}"),
    ],
)
async def test_an_apology_alone_loses_no_id(thread, author, text):
    thread.say("U1", f"ticketing-api timed out, trace {A}")
    thread.say(author, text)

    assert await thread.answer_to("list all traces") == ("answer", A, B)


async def test_a_correction_may_keep_the_id_and_change_whose_it_is(thread):
    thread.say("U1", f"mail-worker timed out, trace {D}")
    thread.say("U1", "correction: that trace is from sms-relay, not mail-worker")

    assert await thread.answer_to("sms-relay trace?") == ("answer", D)
    assert await thread.answer_to("mail-worker trace?") == ("absent",)


@pytest.mark.parametrize(
    ("prohibition", "later", "lifted"),
    [
        ("do not restart anything", "ok to restart now", True),
        ("don't restart mail-worker until the dump is done", "dump done, safe to restart mail-worker", True),
        ("先别重启数据库", "现在可以重启了", True),
        ("don't restart mail-worker", "ok to restart sms-relay", False),
        ("do not restart anything", "ok to restart sms-relay", False),
        ("do not fail over", "ok to restart now", False),
        ("do not restart or roll back", "ok to restart now", False),
        ("do not restart anything", "ok to restart now?", False),
        ("do not restart anything", "it is not safe to restart", False),
        ("do not restart anything", "ok to restart once the dump is done", False),
    ],
)
def test_a_prohibition_is_lifted_only_by_allowing_all_that_it_forbade(thread, prohibition, later, lifted):
    forbidden = thread.say("U1", prohibition).message
    assert thread.memory().prohibitions == (forbidden,)

    thread.say("U2", later)

    assert (forbidden not in thread.memory().prohibitions) == lifted
