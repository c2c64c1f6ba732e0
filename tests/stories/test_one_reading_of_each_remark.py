import pytest

from core.memory import thread as thread_memory


@pytest.mark.parametrize("said", ["rolled back cart-api, still watching", "收到，不用拉人", "leave me alone"])
async def test_a_remark_that_tells_of_no_failure_leaves_the_fix(thread, said):
    await thread.diagnose()
    await thread.say("U2", said)

    assert "roll back" in (await thread.diagnose("take a look")).text


@pytest.mark.parametrize("said", ["rolled back, no better", "the real problem is a lock"])
async def test_the_handover_reads_failures_and_causes_as_the_card_and_the_form_do(thread, said):
    await thread.say("U2", said)

    handover = (await thread.ask("U1", "handover")).text

    assert said in handover
    assert "Known: none" in handover


@pytest.mark.parametrize(("service", "holds"), [("billing-api", True), ("pricing", False)])
async def test_a_prohibition_spares_a_service_only_by_naming_another_that_is_known(thread, service, holds):
    await thread.diagnose()
    await thread.say("U2", f"do not roll back {service}")

    unasked = await thread.say("U1", "can I roll back cart-api?")

    assert any("do not roll back" in it.text for it in unasked) is holds
    assert ("Fix: roll back" in (await thread.diagnose("take a look")).text) is not holds


async def test_chatter_does_not_make_the_thread_be_read_for_lifted_prohibitions(thread, monkeypatch):
    await thread.diagnose()
    await thread.say("U2", "do not fail over")
    await thread.say("U3", "looking at the dashboards")
    read = []
    monkeypatch.setattr(thread_memory, "permits", read.append)

    await thread.say("U3", "thanks, on it")

    assert read == []
