from datetime import UTC

import pytest

from bot.knowledge.files import read_documents
from core.experience.importing import import_entries
from core.experience.starters import starter_runbooks
from core.experience.steps import fill

TRACE = "5d1f7c3e9a2b4c6d8e0f1a3b5c7d9e2f"
PASTE = f"payment-gateway 502s in prod, instance i-7f3a, traceId={TRACE}"
NEXT = "going on from that trace, what do I run next?"
RUNBOOKS = """id,version,service,environment,severity,error codes,expires,title,steps
gw,1,payment-gateway,prod,,502,,Gateway 502,run `old-tool poke {instance}`
gw,2,payment-gateway,prod,,502,,Gateway 502,"1. Read the upstream log: `gwctl logs --trace {trace_id}`
2. Restart the instance: `gwctl restart {instance}`
3. Fail over to the standby: `gwctl failover {service} --to <zone>`"
stg,1,payment-gateway,staging,,502,,Staging 502,run `staging-only now`
slow,1,payment-gateway,prod,,504,,Gateway 504,run `timeouts-only now`
big,1,payment-gateway,prod,SEV1,502,,Total outage,run `wake everyone`
old,1,ledger-api,,,502,2026-01-31,Ledger 502,run `expired-tool now`
leak,1,cart-api,,,OutOfMemoryError,,Cart heap,run `cartctl flush --all`
"""


@pytest.fixture
async def workspace(running):
    async with running(telemetry_dir=None) as workspace:
        yield workspace


async def teach(workspace, tmp_path):
    (path := tmp_path / "runbooks.csv").write_text(RUNBOOKS)
    await import_entries(workspace.app.context.stores.experience, read_documents([path], workspace.now, UTC))


async def test_on_the_first_day_a_generic_runbook_answers_with_the_threads_identifiers(thread):
    await thread.say("U1", PASTE)

    advice = await thread.ask("U1", NEXT)

    assert "Generic runbook" in advice.text
    assert f"kubectl logs deploy/payment-gateway --since=30m | grep -F {TRACE}" in advice.text
    assert set(advice.identifiers) == {TRACE, "i-7f3a"}


@pytest.mark.both_databases
async def test_the_teams_newest_runbook_for_that_service_code_and_environment_wins(
    workspace, thread, tmp_path
):
    await teach(workspace, tmp_path)
    await thread.say("U1", "search-api is out of memory too, but that is another matter")
    await thread.say("U1", PASTE)

    advice = await thread.ask("U1", NEXT)

    assert "Runbook: Gateway 502 (v2)" in advice.text
    assert f"gwctl logs --trace {TRACE}" in advice.text
    assert "gwctl restart i-7f3a" in advice.text
    assert "Fill in <zone> yourself" in advice.text


async def test_severity_picks_between_runbooks(workspace, thread, tmp_path):
    await teach(workspace, tmp_path)
    await thread.say("U1", f"this is a P1. {PASTE}")

    assert "wake everyone" in (await thread.ask("U1", NEXT)).text


async def test_an_expired_runbook_is_never_offered(workspace, thread, tmp_path):
    await teach(workspace, tmp_path)
    await thread.say("U1", "ledger-api is throwing 502s")

    assert "Generic runbook" in (await thread.ask("U1", "what should I try?")).text


async def test_what_was_tried_or_is_forbidden_is_skipped(workspace, thread, tmp_path):
    await teach(workspace, tmp_path)
    for text in (PASTE, "I already restarted it, no change", "do not fail over"):
        await thread.say("U1", text)

    advice = await thread.ask("U1", NEXT)

    assert "gwctl logs" in advice.text
    assert "gwctl restart" not in advice.text
    assert "gwctl failover" not in advice.text
    assert "No step is left" in (await thread.ask("U1", "done, what next?")).text


@pytest.mark.parametrize(
    "said", ["the pod restarted by itself", "we haven't restarted it yet", "should I restart it?"]
)
async def test_a_step_that_nobody_took_is_not_skipped(workspace, thread, tmp_path, said):
    await teach(workspace, tmp_path)
    await thread.say("U1", PASTE)
    await thread.say("U2", said)

    assert "gwctl restart" in (await thread.ask("U1", NEXT)).text


async def test_a_corrected_identifier_goes_into_the_command_and_a_doubtful_one_does_not(thread):
    right = "0a9b8c7d6e5f4a3b2c1d0e9f8a7b6c5d"
    await thread.say("U1", f"payment-gateway 502s on instances i-07f3a91c and i-09c21d4e, traceId={TRACE}")
    await thread.say("U1", f"sorry, wrong trace id, it's {right}")

    advice = await thread.ask("U1", NEXT)

    assert advice.identifiers == (right,)
    assert "ssh <instance>" in advice.text


async def test_it_advises_in_chinese(thread):
    await thread.say("U1", "order-svc 磁盘满了，主机 db-03.prod.internal")

    assert "ssh db-03.prod.internal 'df -h; df -i'" in (await thread.ask("U1", "下一步该执行什么？")).text


async def test_with_nothing_to_go_on_it_says_so(thread):
    assert "No runbook or confirmed fix fits" in (await thread.ask("U1", "what do I run next?")).text


async def test_a_shared_channel_gets_only_generic_advice(workspace, thread, tmp_path):
    await teach(workspace, tmp_path)
    workspace.shared = {thread.ref.channel}
    await thread.say("U1", PASTE)

    assert "gwctl" not in (await thread.ask("U1", NEXT)).text


async def test_a_runbook_imported_while_the_bot_runs_is_on_the_next_card(running, tmp_path):
    async with running() as workspace:
        await teach(workspace, tmp_path)

        assert "Runbook: Cart heap" in (await workspace.thread().diagnose()).text


async def test_a_confirmed_fix_is_advised_when_there_is_no_telemetry(running, shop):
    async with running() as workspace:
        thread = workspace.thread()
        form = await thread.form("U1", await thread.diagnose(), "Fix worked")
        await thread.submit("U1", form, fix="capped the cart cache")
    async with running(telemetry_dir=None):
        thread = workspace.thread()
        await thread.say("U2", "cart-api pods are getting OOMKilled")

        assert "1. capped the cart cache" in (await thread.ask("U2", "what should we do?")).text


@pytest.mark.parametrize("starter", starter_runbooks(), ids=lambda it: it.id)
async def test_each_starter_is_found_by_its_first_symptom(thread, starter):
    await thread.say("U1", f"billing-api: {starter.guide.symptoms[0]}")

    assert str(starter.cause) in str((await thread.ask("U1", "how do I fix this?")).title)


@pytest.mark.parametrize("value", ["a b", "$(id)", "x;y", "-rf", "'", "../etc", "a\nb", ""])
def test_a_value_that_could_change_a_command_is_left_out(value):
    assert fill("ssh {host} uptime", {"host": value}) == ("ssh {host} uptime", ["{host}"])


def test_a_commands_own_braces_and_variables_are_left_alone():
    command = "curl -w '%{code}' $HOME | awk '{print}' ${other}"

    assert fill(command, {"error": "502"}) == (command, [])
