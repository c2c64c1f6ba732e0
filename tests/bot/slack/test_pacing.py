import asyncio

from slack_sdk.errors import SlackApiError

from bot.slack import pacing
from tests.fakes.slack import Fault


async def test_after_a_429_nobody_calls_early_and_a_report_goes_before_the_chatter(
    slack, client, monkeypatch
):
    monkeypatch.setattr(pacing, "SECONDS_BETWEEN", 0.02)
    slack.faults["auth.test"].append(Fault(status=429, retry_after=1))
    pacer, called, refused = pacing.Pacer(), [], asyncio.Event()

    async def send(name):
        async def call():
            called.append(name)
            try:
                await client.auth_test()
            except SlackApiError:
                refused.set()
                raise

        await pacer.run("C1", call, urgent=name == "report")

    first = asyncio.create_task(send("first"))
    await refused.wait()
    await asyncio.gather(first, send("second"), send("third"), send("report"))

    assert called == ["first", "report", "first", "second", "third"]
