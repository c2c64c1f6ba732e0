import random
from contextlib import asynccontextmanager
from datetime import timedelta

import polars as pl
import pytest

from core.conversation import router
from core.conversation.context import say
from core.conversation.replies import ReplyKind
from core.conversation.tasks import LookDue
from core.messages import Speaker


@pytest.fixture
def incident(running, shop, tmp_path):
    """A thread with a card on `quotes`. Each course gives a metric by the minutes since the card."""

    @asynccontextmanager
    async def start(*, replaced_at=999, silent_from=999, **courses):
        noise, rows = random.Random(3), []
        usual = {"cpu_percent": 20, "latency_p99_ms": 100, "disk_used_percent": 40}
        for minute in range(-120, 60):
            time = shop.first_at + timedelta(minutes=minute)
            for service in ("quotes", "search", "orders-db"):
                is_faulty = service == "quotes"
                instance = f"{service}-{int(is_faulty and minute >= replaced_at)}"
                for metric, level in usual.items():
                    value = (is_faulty and metric in courses and courses[metric](minute)) or level
                    if not (is_faulty and minute >= silent_from):
                        rows.append((time, service, instance, metric, value * noise.gauss(1, 0.003)))
        (folder := tmp_path / "quotes").mkdir()
        table = pl.DataFrame(rows, schema=["time", "service", "instance", "metric", "value"], orient="row")
        table.write_parquet(folder / "metrics.parquet")
        async with running(telemetry_dir=folder) as workspace:
            thread = workspace.thread()
            assert "quotes" in str((await thread.diagnose()).title)
            yield thread

    return start


def fixed_after_the_card(minute):
    """From 14:20 to 14:40, and milder from 14:35."""
    return 95 if -10 <= minute < 5 else 55 if 5 <= minute <= 10 else None


async def ask_at(thread, shop, minute, question):
    thread.workspace.now = shop.first_at + timedelta(minutes=minute)
    [reply] = await thread.say("U2", f"<@UBOT> {question}")
    assert reply.kind is ReplyKind.OTHER
    return reply.text


@pytest.mark.parametrize("replaced_at", [999, 5])
async def test_recovery_is_read_afresh_each_time_it_is_asked_about(incident, shop, replaced_at):
    async with incident(cpu_percent=fixed_after_the_card, replaced_at=replaced_at) as thread:
        assert "quotes has not recovered" in await ask_at(thread, shop, 2, "is it recovering?")
        assert "is not over: 12 min so far" in await ask_at(thread, shop, 2, "how long has it been down")
        assert "is better, but not back" in await ask_at(thread, shop, 9, "better now?")
        answer = await ask_at(thread, shop, 20, "did the rollback work")

        assert "quotes has recovered, as of 14:50" in answer
        assert all(it in answer for it in ("cpu_percent is 20", "it was 95", "is usually 20"))
        assert "quotes 已恢复" in await ask_at(thread, shop, 21, "恢复了吗")


async def test_a_fault_that_ended_a_moment_ago_is_not_yet_called_over(incident, shop):
    async with incident(latency_p99_ms=lambda minute: 3000 * (-10 <= minute < 5)) as thread:
        assert "too early to call it over" in await ask_at(thread, shop, 6, "is it over?")


async def test_an_outage_that_is_over_is_dated_by_its_metrics(incident, shop):
    async with incident(cpu_percent=fixed_after_the_card) as thread:
        assert "from 14:20 to 14:41" in await ask_at(thread, shop, 45, "how long was the outage?")


async def test_a_service_that_has_gone_silent_has_not_been_seen_to_recover(incident, shop):
    async with incident(cpu_percent=fixed_after_the_card, silent_from=3) as thread:
        assert "has recovered," not in await ask_at(thread, shop, 20, "is it fixed?")
        assert "About" not in await ask_at(thread, shop, 20, "how long was the outage?")


async def test_another_service_is_looked_at_without_a_new_card(incident, shop):
    async with incident(cpu_percent=fixed_after_the_card) as thread:
        assert "search is up, and shows nothing abnormal" in await ask_at(thread, shop, 1, "is search ok?")
        assert "orders-db 在运行，14:00 以来监控数据未见异常" in await ask_at(thread, shop, 1, "数据库正常吗")
        assert "cpu_percent is 9" in await ask_at(thread, shop, 1, "is quotes ok?")
        assert "can't tell how mail-worker is" in await ask_at(thread, shop, 1, "is mail-worker ok?")
        assert "no disk or memory that is filling" in await ask_at(thread, shop, 1, "when will it be full?")
        assert "no such change on record" in await ask_at(thread, shop, 1, "could it be the deploy?")


async def test_a_filling_disk_is_given_its_rate_and_the_time_left(incident, shop):
    async with incident(disk_used_percent=lambda minute: max(40, 80 + 2 * minute)) as thread:
        answer = await ask_at(thread, shop, 2, "when will it be full?")

    assert "120% an hour" in answer
    assert "runs out in about 9 min" in answer


async def test_questions_are_answered_in_one_message_from_what_the_report_holds(thread):
    await thread.diagnose()
    expected = {
        "whats the blast radius": "3 of 5 services",
        "影响范围多大": "gateway：",
        "what got deployed": "deploy cart-api 2.14.0",
        "could it be the deploy?": "My report suspects this change",
        "how sure r u": "Likely, and not proven",
        "is it the db?": "What decided it",
        "should we roll back?": "That is my report's fix",
        "要回滚吗": "这正是我报告里的修复",
        "should we fail over?": "does not propose that",
        "啥情况": "cart-api 内存吃紧",
        "根因是什么？": "来自我刚才的报告",
        "which alerts are still firing?": "I know of no alert",
        "whats the weather like": "I can't answer that",
        "今天谁值班": "我答不了",
        "/help": "Ask me",
        "it is recovering": "Noted.",
        "rollback done": "Noted.",
        "mem graph pls": "I can't do that",
        "帮我订个会议室": "做不了",
        "shoud i restart cart-api": "My report",
        "whats broken": "That is from my last report",
        "please don't restart pricing": "Noted.",
    }

    for question, words in expected.items():
        [reply] = await thread.say("U2", f"<@UBOT> {question}")
        assert words in reply.text, question


@pytest.mark.parametrize(
    "question", ["is it recovering?", "who is affected?", "is it the db?", "should we roll back?", "啥情况"]
)
async def test_unmentioned_they_are_left_to_colleagues(thread, question):
    await thread.diagnose()

    assert await thread.say("U2", question) == []


async def test_a_channel_that_became_shared_gets_none_of_these_answers(workspace, thread):
    await thread.diagnose()
    workspace.shared.add(thread.ref.channel)

    for question in ("is it recovering?", "who is affected?", "give me a failing trace", "啥情况"):
        assert "FIRSTLIGHT_SHARED_CHANNELS" in (await thread.ask("U2", question)).text


@pytest.mark.parametrize(
    ("meanwhile", "minutes", "question"),
    [
        ("hm", 0, "take a look"),
        ("hm", 0, "14:10 以来啥情况"),
        ("hm", 11, "啥情况"),
        ("hm", 0, "what broke?"),
        ("hm", 3, "whats broken"),
        ("it is not the deploy", 0, "what's the root cause?"),
        ("rolled back, didnt help", 0, "what's going on?"),
    ],
)
async def test_a_card_that_may_be_out_of_date_is_not_repeated(
    workspace, thread, meanwhile, minutes, question
):
    await thread.diagnose()
    await thread.say("U2", meanwhile)
    workspace.now += timedelta(minutes=minutes)

    await thread.diagnose(question)


async def test_another_look_keeps_the_wider_window_until_the_next_day(workspace, thread):
    await thread.diagnose("what broke since 13:15?")
    workspace.now += timedelta(minutes=2)
    assert "13:15 to 14:32" in (await thread.diagnose("take a look")).text

    workspace.now += timedelta(days=1)
    assert "14:02 to 14:32" in (await thread.diagnose("take a look")).text


@pytest.mark.parametrize("question", ["give me a failing trace", "gimme a trace"])
async def test_a_failing_trace_comes_from_the_evidence_and_can_be_opened(thread, shop, question):
    await thread.diagnose()

    [trace] = (await thread.ask("U2", question)).identifiers

    assert pl.read_parquet(shop.folder / "spans.parquet").filter(trace_id=trace)["error"].any()
    assert "GetCart" in (await thread.ask("U2", "open that trace")).text


async def test_an_alert_that_an_app_posted_is_firing_until_it_says_otherwise(thread):
    await thread.say("B1", "[FIRING:1] HighLatency (checkout)", speaker=Speaker.APP)
    assert "no resolved notice" in (await thread.ask("U1", "is the alert still firing?")).text

    await thread.say("B1", "[RESOLVED] HighLatency (checkout)", speaker=Speaker.APP)
    assert "告警已于 14:30 恢复" in (await thread.ask("U1", "告警恢复了吗")).text


@pytest.mark.parametrize(
    ("question", "environment"),
    [
        ("what broke? staging is fine", None),
        ("is staging ok?", "staging"),
        ("why is sandbox-api slow?", None),
        ("排查一下，staging 是正常的", None),
        ("what broke in staging? prod is fine", "staging"),
        ("staging is fine, what broke in production?", "prod"),
    ],
)
async def test_an_environment_named_in_passing_is_not_the_one_read(workspace, thread, question, environment):
    await thread.diagnose(question)

    assert (await workspace.app.context.stores.reports.latest(thread.ref)).scope.environment == environment


async def test_a_fault_that_gives_way_to_another_is_no_recovery(incident, shop):
    def slow_after_the_fix(minute):
        return 900 if minute > 10 else None

    async with incident(cpu_percent=fixed_after_the_card, latency_p99_ms=slow_after_the_fix) as thread:
        thread.workspace.now = shop.first_at + timedelta(minutes=25)
        answer = await thread.ask("U1", "has it recovered?")

    assert "has recovered" not in answer.text
    assert "latency_p99_ms" in answer.text


async def test_too_little_telemetry_is_not_later_told_as_no_fault(thread):
    await thread.diagnose("what broke on 2020-01-01 at 10:00?")

    assert "too little telemetry" in (await thread.ask("U1", "has it recovered?")).text


async def test_a_look_that_fails_for_good_says_so_in_place_of_its_notice(workspace, thread, monkeypatch):
    await thread.diagnose()
    before = len(workspace.posted)
    monkeypatch.setitem(
        router._HANDLERS, LookDue, lambda context, task: router.apologise(context, task, thread.ref)
    )

    answer = await thread.ask("U1", "has it recovered?")

    assert len(workspace.posted) == before + 1
    assert answer.lines == (say("failed"),)


@pytest.mark.parametrize(
    ("firing", "resolved"), [("[FIRING:1] {}", "[RESOLVED] {}"), ("Triggered: {}", "Recovered: {}")]
)
async def test_an_incident_is_over_only_when_each_posted_alert_has_resolved(thread, firing, resolved):
    rules = ("High error rate on cart-api", "High latency on checkout")
    for rule in (*rules, rules[1]):
        await thread.say("UAPP", firing.format(rule), Speaker.APP)
    card = await thread.diagnose()

    await thread.say("UAPP", resolved.format(rules[1]), Speaker.APP)
    assert "was resolved" not in (await thread.ask("U1", "are any alerts still firing?")).text
    assert ReplyKind.REPORT in [it.kind for it in await thread.react("U1", card, worked=False)]

    await thread.say("UAPP", resolved.format(rules[0]), Speaker.APP)
    assert "was resolved" in (await thread.ask("U1", "are any alerts still firing?")).text


async def test_a_level_and_a_service_are_told_as_they_are_now(incident, shop):
    async with incident(cpu_percent=fixed_after_the_card) as thread:
        assert "cpu_percent is 9" in await ask_at(thread, shop, 2, "cpu now?")
        assert "quotes is running, but is not normal now" in await ask_at(thread, shop, 2, "is quotes up")
        assert "cpu_percent 为 5" in await ask_at(thread, shop, 9, "cpu 现在多少")
        latency = await ask_at(thread, shop, 9, "whats the latency on search rn")
        assert latency.startswith("search at 14:39")
        assert "cpu" not in latency
        assert "no recent metric of that kind" in await ask_at(thread, shop, 9, "error rate now")
        assert "its metrics are normal again" in await ask_at(thread, shop, 20, "is quotes up")


async def test_once_a_fix_is_confirmed_the_cause_is_told_and_is_not_its_own_precedent(workspace, thread):
    await thread.react("U1", await thread.diagnose())
    workspace.now += timedelta(minutes=1)

    [reply] = await thread.say("U2", "<@UBOT> what was the root cause")

    assert reply.text.startswith("The confirmed cause: ")
    assert "cart-api" in reply.text
    assert "Seen before" not in (await thread.diagnose("look again")).text
    assert "Seen before" in (await workspace.thread().diagnose()).text


async def test_after_the_alerts_end_the_cause_is_told_from_the_card(workspace, thread):
    await thread.say("B1", "[FIRING:1] HighErrorRate cart-api", Speaker.APP)
    await thread.diagnose()
    await thread.say("B1", "[RESOLVED] HighErrorRate cart-api", Speaker.APP)
    workspace.now += timedelta(minutes=20)

    [reply] = await thread.say("U2", "<@UBOT> what was the root cause")

    assert "That is from my last report" in reply.text
