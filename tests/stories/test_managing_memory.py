import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import pytest

from core.conversation.events import MessagePosted
from core.conversation.memory.asks import Want, read_ask
from core.conversation.replies import ReplyKind
from core.memory.limits import MemoryLimits
from core.messages import MessageRef, SharedFile

TRACE, OTHER = "7c1e5a90d3b24f68a1c0e9b7d5f3a246", "b82d4f61a0c3497e8d5b1f7a3c9e6d04"


def everything_stored(tmp_path):
    with closing(sqlite3.connect(tmp_path / "data" / "firstlight.sqlite")) as database:
        return "\n".join(database.iterdump())


@pytest.fixture
async def thread(thread):
    await thread.ask("U1", "hello")
    return thread


@pytest.mark.parametrize(
    ("text", "want"),
    [
        ("What do you remember so far?", Want.CONTENTS),
        ("你都记住了什么", Want.CONTENTS),
        ("how come you forgot the canary?", Want.WHY_FORGOTTEN),
        ("你为什么忘了那个灰度？", Want.WHY_FORGOTTEN),
        ("could you write a quick handover for the APAC shift, please", Want.HANDOVER),
        ("just joined, catch me up", Want.HANDOVER),
        ("帮我总结一下", Want.HANDOVER),
        ("what did I miss?", Want.NEWS),
        ("18:00 以后有什么变化？", Want.CHANGES),
        ("has this ever happened before?", Want.SEEN_BEFORE),
        ("any similar incidents in prod?", Want.SEEN_BEFORE),
        ("以前遇到过这种问题吗", Want.SEEN_BEFORE),
        ("之前有没有出现过 cart-api 超时", Want.SEEN_BEFORE),
        ("for the handover, what was that trace?", None),
        ("what do you remember about the payment trace?", None),
        ("did we see that pod before the deploy?", None),
        ("what changed in cart-api since 18:00?", None),
        ("what happened since 18:00?", None),
        ("summarise that trace", None),
        ("which trace did we have before?", None),
        ("之前有人发过 trace 吗", None),
        ("之前有没有出现过 trace id？", None),
        ("what was the version we had before?", None),
        ("remember that trace from earlier?", None),
    ],
)
def test_only_requests_about_the_memory_are_taken(text, want):
    ask = read_ask(text)

    assert (ask and ask.want) == want


async def test_a_pin_outlives_the_window_and_an_edit_until_it_is_unpinned(workspace, thread):
    await thread.say("U2", "the vendor will ring back after lunch")
    pinned = thread.last
    assert "vendor will ring" in (await thread.ask("U1", "pin that")).text
    await thread.edit(pinned, "the vendor will ring back after dinner")
    workspace.now += timedelta(hours=5)

    remembered = (await thread.ask("U1", "what do you remember?")).text
    assert remembered.count("Pinned:") == 1
    assert "Pinned: the vendor will ring back after dinner" in remembered

    await thread.ask("U1", "unpin the message about the vendor")
    assert "Pinned" not in (await thread.ask("U1", "what do you remember?")).text


async def test_a_pin_in_its_own_words_starts_no_diagnosis(thread):
    assert "已置顶" in (await thread.ask("U1", "记住：cart-api 的告警阈值今晚调过")).text
    assert "告警阈值今晚调过" in (await thread.ask("U2", "交接")).text


async def test_a_forgotten_identifier_is_gone_and_the_rest_of_its_message_stays(thread, tmp_path):
    await thread.say("U2", f"cart-api trace {TRACE} and search-api trace {OTHER}")

    await thread.ask("U2", f"forget {TRACE}")

    assert TRACE not in everything_stored(tmp_path)
    assert (await thread.ask("U1", "what was that trace?")).identifiers == (OTHER,)


async def test_a_forgotten_message_leaves_no_copy(thread, tmp_path):
    await thread.say("U2", "the Zanzibar contract is up for renewal")
    await thread.say("U2", "the other contract is fine")

    assert "2 messages fit" in (await thread.ask("U1", "forget the message about the contract")).text
    assert "I have forgotten" in (await thread.ask("U1", "forget the message about Zanzibar")).text

    assert "Zanzibar" not in everything_stored(tmp_path)
    assert "other contract" in everything_stored(tmp_path)


async def test_a_figure_of_speech_or_a_guest_deletes_nothing(workspace, thread, tmp_path):
    workspace.guests.add("UGUEST")
    await thread.say("U2", "do not restart the database")

    await thread.ask("U1", "forget the database")
    await thread.ask("U1", "forget it")
    refusal = await thread.ask("UGUEST", 'forget "do not restart"')

    assert "only to their own" in refusal.text
    assert "do not restart the database" in everything_stored(tmp_path)


async def test_a_question_that_is_edited_or_deleted_leaves_its_reports(thread, tmp_path):
    card = await thread.diagnose("what broke? Zanzibar is complaining")
    question = thread.last
    await thread.react("U1", card, worked=False)

    await thread.edit(question, "<@UBOT> what broke? Timbuktu is complaining")
    assert "Zanzibar" not in everything_stored(tmp_path)

    await thread.delete(question)
    assert "Timbuktu" not in everything_stored(tmp_path)


@pytest.mark.parametrize("question", ["what broke?", "what broke between 01:00 and 01:10?"])
@pytest.mark.parametrize("ending", ["at the Zanzibar import", "at the Zanzibar  import" + " again" * 30])
async def test_a_pasted_error_leaves_the_report_with_its_message(
    workspace, thread, tmp_path, question, ending
):
    await thread.say("U2", f"```java.lang.OutOfMemoryError {ending}```")
    pasted = thread.last
    card = await thread.diagnose(question)
    await thread.say("U2", "on my way")
    await thread.delete(thread.last)
    assert "Zanzibar" in workspace.posted[card.key].text

    await thread.delete(pasted)

    assert "pasted in the thread: [forgotten]" in workspace.posted[card.key].text
    assert "Zanzibar" not in everything_stored(tmp_path)


async def test_a_file_that_is_taken_off_a_message_is_forgotten(workspace, thread, tmp_path):
    await thread.say("U2", "this is the log")
    shared = replace(thread.last, ref=MessageRef(thread.ref, "shared"), at=workspace.tick())
    file = SharedFile(id="F1", name="Zanzibar.log")
    await workspace.deliver(MessagePosted(message=replace(shared, files=(file,))))
    assert "Zanzibar" in everything_stored(tmp_path)

    await thread.edit(shared, shared.text)

    assert "Zanzibar" not in everything_stored(tmp_path)


async def test_each_loss_has_its_true_reason(running):
    async with running(memory=MemoryLimits(context_tokens=1000)) as workspace:
        thread = workspace.thread()
        await thread.ask("U1", "hello")
        await thread.say("U2", "the office wifi is flaky")
        workspace.now += timedelta(hours=3)
        await thread.say("U2", "somebody ought to tell marketing about the banner on the landing page")
        await thread.say("U2", "the exporter had a timeout and then a crash, quite early on in the evening")
        await thread.say("U2", "use password=Tr0ub4dor for the replica")
        await thread.say("U2", f"checkout trace {TRACE}")
        await thread.say("U2", f"sorry, wrong id, it's {OTHER}")
        for number in range(12):
            await thread.say("U3", f"worker-{number} OOM, timeouts")

        for about, reason in {
            "the office wifi": "Expired",
            "the marketing banner": "Low score",
            "the exporter crash": "Evicted",
            "the password": "Redacted",
            TRACE: "Corrected",
            OTHER: "I have not forgotten",
            "the moon landing": "Never seen",
            "f" * 31 + "0": "Never seen",
        }.items():
            for _ in ("asked", "asked again"):
                assert (await thread.ask("U1", f"why did you forget {about}?")).text.startswith(reason), about


async def test_a_channel_has_its_own_threshold(monkeypatch, running):
    monkeypatch.setenv("FIRSTLIGHT_MEMORY__CHANNEL_THRESHOLDS__C7", "0.45")

    async with running() as workspace:
        limits = workspace.app.context.memory_limits

    assert [limits.for_channel(it).importance_threshold for it in ("C7", "C8")] == [0.45, 0.6]


async def test_a_handover_sorts_the_thread_even_if_the_bot_joins_late(workspace):
    thread = workspace.thread()
    for text in (
        "about 12% of checkouts fail, customers are complaining",
        f"cart-api is timing out, trace {TRACE}",
        f"sorry, wrong id, it's {OTHER}",
        "we ruled out DNS",
        "do not fail over the primary",
        "scaled cart-api to 12 replicas for now",
        "temporarily disabled the coupon banner",
        *["any news?", "thanks"] * 60,
        "re-enabled the coupon banner",
        "next step: compare the heap of two pods",
    ):
        await thread.say("U1", text)
    workspace.now += timedelta(hours=4)

    lines = (await thread.ask("U2", "just joined, catch me up")).text.splitlines()

    def under(heading):
        return lines[lines.index(heading) + 1]

    assert "12% of checkouts" in under("Impact:")
    assert f"[corrected to {OTHER}]" in under("Known:")
    assert "DNS" in under("Ruled out:")
    assert "fail over" in under("Prohibitions and pins:")
    assert "12 replicas" in under("Temporary changes to undo:")
    assert "compare the heap" in under("Next step:")
    assert not any(gone in line for line in lines for gone in ("coupon", "thanks", TRACE))


async def test_what_changed_is_only_the_difference(workspace, thread):
    await thread.say("U1", "we ruled out DNS")
    await thread.say("U1", "temporarily disabled the coupon banner")
    await thread.ask("U2", "handover")
    workspace.now += timedelta(hours=1)
    await thread.say("U1", "do not restart cart-api")
    await thread.say("U1", "re-enabled the coupon banner")

    for question in ("what changed since 15:00?", "what changed since the handover?"):
        news = (await thread.ask("U3", question)).text
        assert "do not restart" in news
        assert "Undone:\n• re-enabled the coupon banner" in news
        assert "DNS" not in news
    workspace.now += timedelta(hours=1)
    assert "没有值得注意" in (await thread.ask("U3", "16:00 以后有什么变化？")).text


async def test_what_was_missed_starts_at_the_askers_last_visit(workspace, thread):
    await thread.say("U2", "we ruled out DNS")
    await thread.say("U3", "stepping out")
    workspace.now += timedelta(hours=1)
    await thread.say("U2", "do not restart cart-api")
    await thread.say("U3", "back now")

    missed = (await thread.ask("U3", "what did I miss?")).text

    assert "do not restart" in missed
    assert "DNS" not in missed
    assert "DNS" in (await thread.ask("U4", "what did I miss?")).text


async def test_what_changed_in_a_fresh_thread_is_about_the_system(thread):
    assert (await thread.ask("U1", "what changed since 14:00?")).kind is ReplyKind.REPORT


async def test_a_handover_shows_the_report_only_where_telemetry_may_be_seen(workspace, thread):
    await thread.diagnose()
    assert "running out of memory" in (await thread.ask("U2", "handover")).text

    workspace.shared.add("C1")
    assert "running out of memory" not in (await thread.ask("U2", "handover")).text


async def test_a_prohibition_that_was_lifted_is_not_handed_over(thread):
    await thread.say("U1", "do not restart cart-api")
    assert "do not restart" in (await thread.ask("U2", "handover please")).text

    await thread.say("U1", "ok to restart cart-api now")

    assert "do not restart" not in (await thread.ask("U2", "handover please")).text
