"""The webhook, other tools' alert messages and shared files, through the real `serve`."""

from datetime import UTC, datetime, timedelta

import pytest
import pytest_asyncio

from tests.bot.slack.serving import Server
from tests.fakes.shop import write_sample_incidents
from tests.fakes.slack import FakeSlack, Fault, eventually, shown

pytestmark = pytest.mark.asyncio(loop_scope="module")

TOKEN = "webhook-token"
STARTED = f"{datetime.now(UTC) - timedelta(minutes=5):%FT%T}.123456789Z"


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("alerts")
    write_sample_incidents(folder / "telemetry", [datetime.now(UTC)])
    async with FakeSlack() as slack:
        slack.alert_channels.add(channel := slack.add_channel())
        settings = {"FIRSTLIGHT_ALERT_TOKEN": TOKEN, "FIRSTLIGHT_ALERT_CHANNEL": channel}
        server = Server(
            slack, "socket", folder, FIRSTLIGHT_TELEMETRY_DIR=str(folder / "telemetry"), **settings
        )
        await server.start()
        server.channel = channel
        yield server
        assert await server.stop() == 0
        assert "Traceback" not in server.log, server.log


async def post(server, path, body, token=TOKEN):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    async with server.slack.http.post(server.url + path, json=body, headers=headers) as response:
        return response.status, await response.text()


def notification(number, status="firing"):
    labels = {
        "alertname": "HighLatency",
        "service": ["checkout", "gateway"][number % 2],
        "pod": f"pod-{number}",
    }
    ends = "0001-01-01T00:00:00Z" if status == "firing" else datetime.now(UTC).isoformat()
    alert = {"status": status, "labels": labels, "annotations": {"summary": "<!channel> slow"}}
    return {
        "version": "4",
        "groupKey": f"g{number}",
        "alerts": [alert | {"startsAt": STARTED, "endsAt": ends}],
    }


@pytest.mark.parametrize("path", ["/alerts", "/changes"])
async def test_a_wrong_token_or_body_is_refused(server, path):
    assert [(await post(server, path, {}, token))[0] for token in (None, "wrong", "é")] == [401] * 3
    status, complaint = await post(server, path, {})
    assert (status, "Field required" in complaint) == (400, True)


async def test_a_time_at_the_end_of_the_calendar_is_no_server_error(server):
    never = "9999-12-31T23:59:00-05:00"
    over = {"status": "resolved", "labels": {"alertname": "Odd"}, "startsAt": never, "endsAt": never}

    assert (await post(server, "/alerts", {"alerts": [over]}))[0] == 200
    assert (await post(server, "/changes", {"service": "cart", "time": never}))[0] == 400


async def test_five_hundred_alerts_give_one_card_though_slack_fails_once(server):
    server.slack.faults["chat.postMessage"].append(Fault(status=503, took_effect=True))
    for number in range(500):
        assert (await post(server, "/alerts", notification(number)))[0] == 200

    def roots():
        return [it for it in server.slack.messages[server.channel].values() if "thread_ts" not in it]

    await eventually(lambda: roots() and "500 firing" in shown(roots()[0]))
    thread = server.slack.new_thread(server.channel)
    thread.ts = roots()[0]["ts"]
    assert "cart-api" in shown(await thread.report())

    everything = {"alerts": [notification(number, "resolved")["alerts"][0] for number in range(500)]}
    await post(server, "/alerts", everything)
    await thread.reply_with("The alert has resolved")
    assert (len(roots()), len(thread.reports)) == (1, 1)


@pytest.mark.parametrize(
    "attachment",
    [
        {"title": "[FIRING:1] High5xx (checkout prod)", "color": "danger"},
        {
            "title": "[FIRING:1] Latency",
            "text": "Value: B=2.1\nLabels:\n - service = checkout\n - env = prod",
        },
        {"title": "Triggered: Latency is high on env:prod,service:checkout", "text": "avg(last_5m) > 1"},
        {
            "blocks": [
                {
                    "type": "section",
                    "text": {"type": "mrkdwn", "text": "*Triggered* checkout is slow in prod"},
                }
            ]
        },
    ],
    ids=["Alertmanager", "Grafana", "Datadog", "PagerDuty"],
)
async def test_a_bare_mention_under_an_alert_takes_its_time(server, attachment):
    thread = server.slack.new_thread()
    thread.write(None, "", bot_id="BALERTS", subtype="bot_message", attachments=[attachment])

    await thread.mention("U1", "")

    assert "from this thread's alert" in shown(await thread.report())


LOG = "".join(
    f"2025-05-04 09:{minute:02d}:00 ERROR write failed: No space left on device\n"
    if minute > 40
    else f"2025-05-04 09:{minute:02d}:00 INFO flushed segment {minute}\n"
    for minute in range(60)
).encode()


@pytest.mark.parametrize("stub", [False, True])
async def test_a_shared_file_is_diagnosed_over_its_own_time(server, stub):
    thread, file = server.slack.new_thread(), server.slack.share("archiver.log", LOG)
    file = {"id": file["id"], "name": file["name"], "file_access": "check_file_info"} if stub else file
    thread.write("U2", "from the box", subtype="file_share", files=[file])

    await thread.mention("U1", "what broke?")

    card = shown(await thread.report())
    assert all(part in card for part in ("archiver", "No space left", "that of the files"))


async def test_a_file_that_is_not_at_slack_or_too_large_is_named_and_not_fetched(server):
    async with FakeSlack() as stranger:
        elsewhere, huge = stranger.share("a.log", LOG), server.slack.share("b.log", LOG) | {"size": 10**10}
        thread = server.slack.new_thread()

        await thread.mention("U1", "", files=[elsewhere, huge])

        card = shown(await thread.report())
    assert "a.log is not stored in Slack" in card
    assert "b.log is over" in card
