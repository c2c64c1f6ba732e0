from hashlib import sha256

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from core.memory.references.resolving import describe_identifier
from core.messages import Speaker
from core.wording import Style

A, B, C, D, E = (sha256(bytes([n])).hexdigest()[:32] for n in range(5))
SICK_POD, WELL_POD = "seat-map-7c9d5f6b84-x2kqp", "seat-map-6f8b7d9c55-m4zrt"


@pytest.fixture
def incident(thread):
    thread.say("B1", "[FIRING] booking-api error rate in production, cluster=blue-2", Speaker.APP)
    thread.say("U1", f"booking-api is handing out 503s, trace {A}")
    thread.say("U2", f"fare-quote hit deadline exceeded talking to postgres: trace_id={B}")
    thread.say("U3", f"{WELL_POD} looks healthy but {SICK_POD} ran out of memory")
    thread.say("U3", f"reproduced on staging with {C}")
    thread.say("U1", "we went from v2.7.1 to v2.8.0 this morning, commit 9fc31ab")
    thread.say("U2", "errors peaked between 08:10 and 08:35. customers see ERR_SEAT_TAKEN")
    thread.say("U1", "the leader is 10.4.0.7 and the standby is 10.4.0.8")
    thread.say("U4", f"支付服务空指针了，traceId：{D}")
    for _ in range(25):
        thread.say("U2", "still reading dashboards")
    return thread


ANSWERED = {
    "What was that trace again?": [D],
    "remind me of the most recent trace id": [D],
    "could you dig up the earliest trace": [A],
    "2nd trace please": [B],
    "what was the second to last trace?": [C],
    "I need the booking-api trace": [A],
    "do we have a trace for fare quote?": [B],
    "which trace had the timeout?": [B],
    "which one timed out?": [B],
    "what's the trace where the database was involved?": [B],
    "where's the trace with the 503?": [A],
    "which trace was the NPE?": [D],
    "what's the payment trace id?": [D],
    "and the staging one?": [C],
    "what trace did @U2 share?": [B],
    "@U3's trace?": [C],
    "who posted the fare-quote trace?": [B],
    "the booking trace, what was it?": [A],
    "sorry, lost it in the scroll. what was the first trace?": [A],
    "which service was the first trace from?": ["booking-api", A],
    f"which trace starts with {B[:4]}?": [B],
    f"what's the full id of {C[:8]}?": [C],
    "trace #2?": [B],
    "what's the trace after the booking-api one?": [B],
    "last two traces?": [C, D],
    "how many traces do we have?": [A, B, C, D],
    "list every trace": [A, B, C, D],
    "list the traces that are not from staging": [A, B, D],
    "what are the prod traces?": [A, B, D],
    "which pod OOMed?": [SICK_POD],
    "what's the bad pod?": [SICK_POD],
    "which pod is okay?": [WELL_POD],
    "what was the pod name again?": [SICK_POD],
    "which version are we running?": ["v2.8.0"],
    "what was the previous version?": ["v2.7.1"],
    "what's the sha?": ["9fc31ab"],
    "what error code do customers see?": ["ERR_SEAT_TAKEN"],
    "what's the ip of the primary?": ["10.4.0.7"],
    "which cluster is this?": ["blue-2"],
    "when did errors peak?": ["08:10 and 08:35"],
    "刚才那个 trace 是多少": [D],
    "第一个链路ID发我一下": [A],
    "超时的那条 traceId 是哪个？": [B],
    "支付的调用链是哪条": [D],
    "预发环境的 trace 呢": [C],
    "@U2 发的 trace 是啥": [B],
    "把所有 traceId 列一下": [A, B, C, D],
    "哪个 pod 内存爆了？": [SICK_POD],
    "从库的 IP 是多少": ["10.4.0.8"],
    "之前是什么版本？": ["v2.7.1"],
}


@pytest.mark.parametrize(("question", "identifiers"), ANSWERED.items())
async def test_a_question_finds_what_it_describes_even_unmentioned(incident, question, identifiers):
    answer = await incident.ask(question, to_bot=False)

    assert (answer.kind, list(answer.identifiers), answer.sure) == ("answer", identifiers, True)
    assert answer.trace_to_open is None


@pytest.mark.parametrize(
    "question",
    [
        "what's the trace for loyalty-api?",
        "what's the booking-worker trace?",
        "give me the baggage trace",
        "what's the timed out shipping trace?",
        "which trace had the deadlock?",
        "what was the seventh trace?",
        "which trace did @U7 post?",
        "what was the canary trace?",
        "what's the span id?",
        "库存服务的 trace 是多少？",
    ],
)
async def test_what_was_never_given_is_said_to_be_absent(incident, question):
    assert await incident.answer_to(question) == ("absent",)


@pytest.mark.parametrize(
    "text",
    [
        "what broke since 14:05?",
        "which service is the root cause?",
        "which service is slow?",
        "why is booking-api slow?",
        "what happened?",
        "what's wrong with the pods?",
        "when did it start?",
        "which instance failed between 14:30 and 15:00?",
        "should we restart the pod?",
        "is the pod back up?",
        "what's causing the errors on that host?",
        "the pod is fine now",
        "got a trace, one sec",
        f"new trace {E}",
        "14:05 以后出了什么问题？",
        "为什么支付这么慢",
        "要不要重启这个 pod？",
    ],
)
async def test_statements_and_requests_for_a_diagnosis_are_left_alone(incident, text):
    assert await incident.ask(text) is None


@pytest.mark.parametrize(
    "chatter",
    [
        "anyone have a trace?",
        "@U2 what was that trace?",
        "can someone restart that pod?",
        "which one do you prefer?",
        "what a weird trace",
        "I'll grab a trace",
        "need a trace before we go further",
        "can you paste the stack trace?",
        "restarting the pod again",
        "restart the pod?",
        "pod restarted?",
        "new version?",
        "what version of kubectl do you use?",
        "can someone get a trace from the mobile side?",
        "why is it so slow?",
        "no idea why that trace is so slow",
        "I opened that trace, nothing there",
        "我看一下这个 trace",
        "pod 重启了吗？",
        "这个版本没什么改动",
        "谁有新的 trace？",
    ],
)
async def test_chatter_gets_no_sure_answer(incident, chatter):
    answer = await incident.ask(chatter, to_bot=False)

    assert not (answer and answer.sure)


@pytest.mark.parametrize(
    ("question", "trace"),
    [
        ("Why was it slow?", D),
        ("what happened in that trace?", D),
        ("why did the first trace fail?", A),
        ("what do we know about the fare-quote trace", B),
        ("where did the time go?", D),
        (f"open {E}", E),
        (f"open {B[:8]}", B),
        ("为什么这么慢", D),
        ("分析一下第一个 trace", A),
    ],
)
async def test_a_trace_is_opened_when_the_question_wants_it_explained(incident, question, trace):
    answer = await incident.ask(question, to_bot=False)

    assert (answer.trace_to_open, answer.identifiers, answer.sure) == (trace, (trace,), True)


async def test_why_was_it_slow_needs_a_trace_to_be_about(thread):
    assert await thread.ask("why was it slow?") is None


async def test_it_means_the_trace_that_was_last_asked_about(incident):
    incident.say("U2", "what was the first trace?")

    assert (await incident.ask("why was it slow?")).trace_to_open == A


async def test_an_answer_gives_the_id_its_author_a_link_and_its_context(incident):
    class Linked(Style):
        def link(self, address, language):
            return address

    answer = await incident.ask("which trace timed out?")

    text = "\n".join(Linked().render(line, "en") for line in answer.lines)
    assert f"{B}, from U2 at 09:01 {incident.messages[2].message.ref.address}" in text
    assert "deadline exceeded" in text


async def test_i_means_the_person_who_asks(incident):
    assert await incident.answer_to("the trace I posted?", author="U2") == ("answer", B)
    assert await incident.answer_to("我发的 trace 是哪个", author="U1") == ("answer", A)


@pytest.mark.parametrize(
    "correction",
    [
        [f"oops, wrong one: {B}"],
        [f"I meant {B}, not {A}"],
        [f"{A} was wrong, use {B}"],
        [f"贴错了，应该是 {B}"],
        ["ignore that trace, it's from last week", f"here: {B}"],
    ],
)
async def test_a_correction_takes_the_place_and_the_context_of_the_wrong_id(thread, correction):
    thread.say("U1", f"ticketing-api timed out, trace {A}")
    thread.say("U2", f"mail-worker too: {C}")
    for text in correction:
        thread.say("U1", text)

    assert await thread.answer_to("what's the ticketing-api trace?") == ("answer", B)
    assert await thread.answer_to("list all traces") == ("answer", B, C)
    assert describe_identifier(A, thread.memory()).identifiers == (B,)


async def test_a_correction_of_something_else_withdraws_nothing(thread):
    thread.say("U1", f"ticketing-api timed out, trace {A}")
    thread.say("U1", "my bad, I had the wrong dashboard open")
    thread.say("U1", "should be fixed soon")
    thread.say("U1", f"应该是网关的问题，trace {B}")
    thread.say("U1", f"this should be interesting, trace {C}")

    assert await thread.answer_to("list all traces") == ("answer", A, B, C)


async def test_two_that_fit_are_both_offered(thread):
    thread.say("U1", f"mail-worker failed: {A}")
    thread.say("U2", f"mail-worker failed again: {B}")

    answer = await thread.ask("which trace was mail-worker's?")

    assert (answer.kind, answer.identifiers, answer.sure) == ("ambiguous", (A, B), False)
    assert describe_identifier(B, thread.memory()).identifiers == (B,)
    assert describe_identifier(C, thread.memory()).kind == "absent"


@pytest.mark.parametrize(
    "text",
    [
        f"mail-worker is stuck, trace {A}, and sms-relay is throttled, trace {B}",
        f"{A} is mail-worker, stuck; {B} is sms-relay, throttled",
        f"traces:\n- mail-worker: {A}\n- sms-relay: {B}",
        f"mail-worker 卡住了，trace {A}，sms-relay 被限流，trace {B}",
    ],
)
async def test_each_id_in_a_message_keeps_its_own_story(thread, text):
    thread.say("U1", text)

    assert await thread.answer_to("mail-worker trace?") == ("answer", A)
    assert await thread.answer_to("sms-relay trace?") == ("answer", B)


async def test_a_bare_id_is_described_by_the_messages_around_it(thread):
    thread.say("U1", "anyone got a trace for the refund failures?")
    thread.say("U2", A)
    thread.say("U3", B)
    thread.say("U3", "that one is from sms-relay")

    assert await thread.answer_to("what was the refund trace?") == ("answer", A)
    assert await thread.answer_to("what was the sms-relay trace?") == ("answer", B)


async def test_the_reports_own_trace_is_given_only_when_asked_for_or_alone(thread):
    thread.say("BOT", f"mail-worker is out of memory (trace {A})", Speaker.SELF)
    assert await thread.answer_to("what was that trace?") == ("answer", A)

    thread.say("U1", f"trace {B}")
    thread.say("BOT", f"mail-worker is still out of memory (trace {A})", Speaker.SELF)

    assert await thread.answer_to("what was that trace?") == ("answer", B)
    assert await thread.answer_to("what was the trace in your report?") == ("answer", A)


async def test_a_description_in_other_words_is_matched_by_meaning(thread):
    class Luggage:
        async def embed(self, texts):
            return [[1.0, 0.0] if "baggage" in it or "suitcase" in it else [0.0, 1.0] for it in texts]

    thread.embedder = Luggage()
    thread.say("U1", f"suitcase labels come out blank, trace {A}")
    thread.say("U1", f"seats are sold twice, trace {B}")

    answer = await thread.ask("what's the baggage trace?")

    assert answer.identifiers == (A,)


PHRASING = "trace pod which what why open first all not sorry wrong id , ? @U1 哪个 的 贴错了"
WORDS = [*PHRASING.split(), A, B, SICK_POD]
SENTENCES = st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=7).map(" ".join)


@settings(derandomize=True, deadline=None, max_examples=150, suppress_health_check=list(HealthCheck))
@given(said=st.lists(SENTENCES, max_size=5), question=SENTENCES)
async def test_no_identifier_is_ever_made_up(thread, said, question):
    thread.messages.clear()
    for text in said:
        thread.say("U1", text)

    answer = await thread.ask(question)

    for value in answer.identifiers if answer else ():
        assert any(value in text for text in (*said, question))
        assert any(value in str(line) for line in answer.lines)
