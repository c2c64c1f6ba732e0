"""Ways in which people ask what to do, say what they tried, and forbid things."""

import re
from datetime import UTC
from pathlib import Path

import pytest

from bot.knowledge.files import read_documents
from core.conversation.advice.wording import MOST_STEPS
from core.experience.importing import import_entries

RUNBOOK = """---
service: payment-gateway
error codes: 502
---
# Gateway 502

## Steps
1. Check the upstream logs: `gwctl logs {service}`
2. Flush the cache: `gwctl flush {service}`
3. Restart the instance: `gwctl restart {instance}`
4. Scale out: `gwctl scale {service} --replicas 6`
5. Roll back the last deploy: `gwctl rollback {service}`
6. Fail over to the standby: `gwctl failover {service}`
"""
STEPS = ["logs", "flush", "restart", "scale", "rollback", "failover"]
ENGLISH = "payment-gateway is throwing 502s in prod, instance i-07f3a91c"
CHINESE = "payment-gateway 线上大量502，实例 i-07f3a91c"


@pytest.fixture
async def workspace(running, tmp_path):
    async with running(telemetry_dir=None) as workspace:
        (path := tmp_path / "gateway.md").write_text(RUNBOOK)
        documents = read_documents([path], workspace.now, UTC)
        await import_entries(workspace.app.context.stores.experience, documents)
        yield workspace


CONVERSATIONS = [
    ([ENGLISH], "we can't roll back, so what else can we try?", "rollback"),
    ([ENGLISH, "we deployed v2.14 at noon"], "what next?", ""),
    ([ENGLISH], "done with the call, what next?", ""),
    ([ENGLISH, "<@UBOT> what next?"], "done, restarted it, what next?", "restart"),
    ([CHINESE, "pod 自己又重启了"], "怎么办", ""),
    ([ENGLISH], "is there a runbook for this", ""),
    ([ENGLISH], "I'm new to this service, where do I even start", ""),
    ([ENGLISH, "bounced the box, still 502"], "now what", "restart"),
    ([ENGLISH, "rollback didn't help"], "what else can we try?", "rollback"),
    ([ENGLISH, "tried flushing the cache and restarting, no luck"], "next steps?", "flush restart"),
    ([ENGLISH, "ran `gwctl flush payment-gateway`, same"], "ok whats next", "flush"),
    ([ENGLISH, "checked the logs, nothing obvious"], "how do we mitigate", "logs"),
    ([ENGLISH, "we can't roll back, the migration is one-way"], "what are our options?", "rollback"),
    ([ENGLISH, "NO RESTARTS please, we need the heap"], "what would you do", "restart"),
    ([ENGLISH, "do not fail over, standby is behind"], "suggestions?", "failover"),
    ([ENGLISH, "failover is off the table"], "what now?", "failover"),
    (
        [ENGLISH, "don't restart or roll back until Dana is here"],
        "what can I do meanwhile",
        "restart rollback",
    ),
    ([ENGLISH, "do not fail over", "ok, failover is allowed now"], "what should I do?", ""),
    ([ENGLISH], "already scaled to 6 and reverted the deploy. anything else to try?", "scale rollback"),
    ([ENGLISH, "restarted it but haven't rolled back yet"], "give me the commands", "restart"),
    ([CHINESE], "这个咋整", ""),
    ([CHINESE], "有没有预案", ""),
    ([CHINESE, "重启过了，没用"], "还有什么办法", "restart"),
    ([CHINESE, "缓存清理了，也扩容了，还是不行"], "接下来呢", "flush scale"),
    ([CHINESE, "缓存清了"], "接下来呢", "flush"),
    ([CHINESE, "千万别回滚，数据库已经迁移了"], "怎么止血？", "rollback"),
    ([CHINESE, "禁止主备切换", "还没重启"], "该怎么处理", "failover"),
]
FIRST_DAY = [
    (
        "orders-db: ERROR: could not extend file: No space left on device",
        "help, how do I get out of this",
        "Disk full",
    ),
    (
        "curl to auth-api says x509: certificate has expired or is not yet valid",
        "what's the fix?",
        "Expired certificate",
    ),
    ("mysql 从库延迟 800 多秒了", "怎么排查", "主从复制延迟"),
    ("worker pods keep dying with exit code 137", "what should I check first?", "Out of memory"),
]


@pytest.mark.parametrize(("said", "question", "skipped"), CONVERSATIONS)
async def test_exactly_what_was_tried_or_forbidden_is_skipped(thread, said, question, skipped):
    for text in said:
        await thread.say("U1", text)

    advice = await thread.ask("U1", question)

    assert "Gateway 502" in advice.text
    left = [it for it in STEPS if it not in skipped.split()]
    assert re.findall(r"gwctl (\w+)", advice.text) == left[:MOST_STEPS]
    notes = "".join(line for line in advice.text.splitlines() if re.search("skipped|跳过", line))
    assert {STEPS[int(it) - 1] for it in re.findall(r"(?:step|第) (\d)", notes)} == set(skipped.split())


@pytest.mark.parametrize(("said", "question", "title"), FIRST_DAY)
async def test_a_generic_runbook_is_found(thread, said, question, title):
    await thread.say("U1", said)

    assert title in (await thread.ask("U1", question)).text


async def test_a_forbidden_earlier_fix_gives_way_and_the_cards_fix_leads_while_it_stands(running, shop):
    async with running() as workspace:
        first = workspace.thread()
        card = await first.diagnose()
        assert "still to try: roll back" in (await first.ask("U1", "any other ideas?")).text
        await first.react("U1", card)
        workspace.now = shop.second_at
        thread = workspace.thread()
        await thread.diagnose()
        await thread.say("U2", "do not roll back, the migration is one-way")

        advice = await thread.ask("U1", "what should I do?")

    assert "rollout restart deploy/cart-api" in advice.text
    urged, _, skipped = advice.text.partition("Forbidden in this thread, so skipped: ")
    assert not re.search("roll.{0,6}back|undo", urged)
    assert skipped == "step 3 (If the growth began with a release, roll that back)"


async def test_a_runbook_with_no_keywords_is_found_by_its_title_or_what_it_quotes(workspace):
    documents = read_documents([Path(__file__).parents[1] / "bot/knowledge/documents"], workspace.now, UTC)
    await import_entries(workspace.app.context.stores.experience, documents)

    for said, title in (
        ("consumer lag keeps growing", "Runbook: Kafka consumer lag"),
        ("[FIRING:1] WorkerCrashLooping", "Runbook: WorkerCrashLooping"),
        ("RedisMemoryHigh on session-cache", "Runbook: Redis memory high"),
        ("x509 errors from auth-api", "Generic runbook, not your team's: Expired certificate"),
    ):
        thread = workspace.thread()
        await thread.say("U1", said)

        assert str((await thread.ask("U1", "what do I run?")).title) == title
