from datetime import timedelta

import pytest
from pydantic import TypeAdapter

from core.memory.limits import MemoryLimits
from core.memory.remembered import Remembered, remember
from core.messages import Speaker

TRACE = "9d41c7e2b05a48f3a6c1d8e7f2b3a495"
THRESHOLD = MemoryLimits().importance_threshold


def texts(window):
    return [it.message.text for it in window]


@pytest.mark.parametrize("text", [f"收到，traceId={TRACE}", "do not fail over", "mail-worker hit OOM again"])
def test_what_matters_scores_above_the_threshold(thread, text):
    assert thread.say("U1", text).importance >= THRESHOLD


@pytest.mark.parametrize("text", ["thanks!", "好的，收到", "join the zoom room", ""])
def test_small_talk_scores_low_and_does_not_last(thread, text):
    said = thread.say("U1", text)

    assert said.importance < 0.1
    assert not said.lasting


def test_a_remembered_message_survives_storage(thread):
    said = thread.say("U1", f"don't restart mail-worker, see {TRACE}")
    adapter = TypeAdapter(Remembered)

    assert adapter.validate_json(adapter.dump_json(said)) == said


def test_a_full_window_keeps_the_pin_the_identifier_and_the_latest_turn(thread):
    thread.say("U1", "do not fail over")
    thread.say("U1", f"trace {TRACE}")
    for n in range(200):
        thread.say("U2", f"reading page {n} of the dashboard")
    thread.say("U3", "ok")

    kept = texts(thread.memory(context_tokens=1000).window)

    assert sum(map(len, kept)) <= 300
    assert kept[:2] == ["do not fail over", f"trace {TRACE}"]
    assert kept[-2:] == ["reading page 199 of the dashboard", "ok"]


def test_a_huge_paste_keeps_both_its_ends(thread):
    thread.say("U1", "Traceback:\n" + "  File app.py, line 9, in run\n" * 1000 + "MemoryError")

    (kept,) = texts(thread.memory().window)

    assert len(kept) <= 2400
    assert kept.startswith("Traceback:")
    assert kept.endswith("MemoryError")


def test_ordinary_messages_expire_and_identifiers_do_not(thread):
    thread.say("U1", "looking into it")
    thread.say("U1", f"trace {TRACE}")
    thread.now += timedelta(hours=3)
    thread.say("U2", "back")

    assert texts(thread.memory().window) == [f"trace {TRACE}", "back"]


@pytest.mark.parametrize(
    ("text", "forbids", "rules_out"),
    [
        ("Please don't roll back yet", True, False),
        ("nobody touch the primary", True, False),
        ("先别重启数据库", True, False),
        ("we ruled out DNS", False, True),
        ("it's not the database", False, True),
        ("不是网络的问题", False, True),
        ("why don't we restart it?", False, False),
        ("I don't deploy on Fridays", False, False),
        ("要不要重启？", False, False),
        ("we can't rule out DNS", False, False),
        ("it's not working", False, False),
        ("it's not fixed", False, False),
        ("不排除是网络问题", False, False),
        ("```WARN do not retry this call```", False, False),
    ],
)
def test_prohibitions_and_ruled_out_theories_are_told_from_talk(thread, text, forbids, rules_out):
    thread.say("U1", text)
    memory = thread.memory()

    assert (bool(memory.prohibitions), bool(memory.ruled_out)) == (forbids, rules_out)


def test_the_alert_says_what_the_incident_is_about_until_it_resolves(thread):
    alert = thread.say("B1", "[FIRING:1] mail-worker backlog env=production cluster=blue-2", Speaker.APP)
    thread.say("U1", "sms-relay is fine on staging")
    memory = thread.memory()

    assert (memory.alert, memory.environment, memory.cluster) == (alert.message, "prod", "blue-2")
    assert memory.services == {"mail-worker", "sms-relay"}

    thread.say("B1", "[RESOLVED] mail-worker backlog", Speaker.APP)
    assert thread.memory().alert is None


@pytest.mark.parametrize(
    ("text", "environment"),
    [
        ("mail-worker is crashing on staging", "staging"),
        ("staging is not working", "staging"),
        ("we are in qa today", "test"),
        ("dev is down", "dev"),
        ("预发环境超时了", "staging"),
        ("it fails in stage 2, on staging", "staging"),
        ("reproduced on staging, but it began in prod", "prod"),
        ("staging is fine", None),
        ("staging has no errors", None),
        ("I can't reproduce it on staging", None),
        ("it is not on staging", None),
        ("it times out on staging too", None),
        ("预发是正常的", None),
        ("paged the dev team", None),
        ("we need a dev here", None),
        ("QA confirmed the timeouts", None),
        ("/dev/sda1 is full", None),
        ("sandbox-api is down", None),
    ],
)
def test_only_an_environment_in_trouble_is_the_threads(thread, text, environment):
    thread.say("U1", text)

    assert thread.memory().environment == environment


def test_a_trace_from_staging_does_not_move_the_incident_there(thread):
    thread.say("U1", "mail-worker is crashing")
    thread.say("U2", "staging crash, trace 9d41c7e2b05a48f3a6c1d8e7f2b3a495")
    thread.messages.append(remember(thread.message("U1", "send me the staging trace", to_bot=True)))
    assert thread.memory().environment is None

    thread.say("U1", "to be clear, all of this is on staging")
    assert thread.memory().environment == "staging"


def test_a_service_named_like_the_cluster_is_still_a_service(thread):
    thread.say("U1", "shop-api is timing out, cluster=shop-blue, and shop-green is idle")
    memory = thread.memory()

    assert (memory.cluster, memory.services) == ("shop-blue", {"shop-api"})


def test_impossible_limits_are_refused():
    with pytest.raises(ValueError, match="window_share"):
        MemoryLimits(window_share=3)
