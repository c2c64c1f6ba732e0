import polars as pl
import pytest

from core.conversation.replies import ReplyKind

UNKNOWN_TRACE = "5d0e8a7c31b94f62a8c7e10d4b6f2a93"


async def test_questions_on_the_report_are_answered_from_it(workspace, thread, shop):
    await thread.diagnose()
    report = (await workspace.app.context.stores.reports.latest(thread.ref)).report
    deciding = report.findings[0]
    expected = {
        "what is the evidence?": deciding.query,
        f"why do you think it's {shop.first.service}?": deciding.query,
        "有什么依据？": deciding.query,
        "when did it start?": f"{report.onset:%H:%M:%S}",
        "什么时候开始的": f"问题始于 {report.onset:%Y-%m-%d %H:%M}",
        "how sure are you?": "Likely, and not proven",
        "你有多大把握？": "很可能",
        "what didn't you check?": "nothing that it could not read",
        "why not the database?": f"What decided it: {deciding.sentence}",
        "为什么不是数据库？": "决定性的依据",
        "could it be memory?": "That is what my report says",
        "why not mail-worker?": "cites no finding about that",
        f"why not {report.candidates[1]}?": f"{report.candidates[1]} ranks 2 of",
    }

    for question, words in expected.items():
        reply = await thread.ask("U2", question)
        assert reply.kind is ReplyKind.OTHER, question
        assert words in reply.text, question


@pytest.mark.parametrize(
    "request_",
    [
        "when did checkout start failing?",
        "why isn't it working?",
        "what broke since 14:10? show the evidence",
    ],
)
async def test_a_request_for_a_new_diagnosis_gets_one(thread, request_):
    await thread.diagnose()

    assert (await thread.ask("U2", request_)).kind is ReplyKind.REPORT


async def test_with_no_report_yet_asking_when_it_started_brings_one(thread):
    assert (await thread.ask("U2", "when did it start?")).kind is ReplyKind.REPORT


async def test_unmentioned_it_answers_only_right_after_its_card(thread):
    await thread.diagnose()
    assert await thread.say("U2", "how sure are you?")
    assert await thread.say("U2", "what is the evidence?")

    await thread.say("U3", "I think it is the cache")

    assert await thread.say("U2", "how sure are you?") == []


async def test_a_channel_that_became_shared_is_shown_no_evidence(workspace, thread, shop):
    await thread.say("U2", f"traces {shop.first.slow_trace} and {shop.second.slow_trace}")
    await thread.diagnose()
    workspace.shared.add(thread.ref.channel)

    for question in ("what is the evidence?", "compare those two traces"):
        reply = await thread.ask("U2", question)
        assert "show no telemetry" in reply.text
        assert shop.first.service not in reply.text


async def test_two_traces_are_compared(thread, shop):
    spans = pl.read_parquet(shop.folder / "spans.parquet")
    quick, slow = spans["trace_id"][0], shop.first.slow_trace
    await thread.say("U2", f"unrelated, from mail-worker: {UNKNOWN_TRACE}")
    await thread.say("U2", f"this one timed out: {slow}")
    await thread.say("U3", f"from staging: {quick}")

    for question in (
        "compare those two traces",
        "what's the difference between the timeout trace and the staging one?",
        f"diff {slow[:8]} vs {quick}",
        "对比一下这两条链路",
    ):
        reply = await thread.ask("U1", question)
        assert reply.identifiers == (slow, quick), question
        assert shop.first.service in reply.text

    missing = await thread.ask("U1", "compare the first trace with the last")
    assert missing.identifiers == (UNKNOWN_TRACE, quick)
    assert "can't compare" in missing.text


async def test_a_trace_given_in_the_question_is_named_once(thread, shop):
    reply = await thread.ask("U1", f"why was trace {shop.first.slow_trace} slow?")

    assert reply.text.count(shop.first.slow_trace) == 1
