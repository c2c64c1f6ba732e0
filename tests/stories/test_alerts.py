from datetime import UTC, datetime, timedelta

import pytest

from core.alerts.alert import Alert
from core.conversation.alerts import alerting
from core.conversation.replies import ReplyKind
from core.evidence.supplements import Change
from core.ids import derived_id

pytestmark = pytest.mark.both_databases


@pytest.fixture
def alert(workspace):
    def make(service, name="HighLatency", *, ago=5, group="", **labels):
        labels = {"alertname": name, "service": service, **labels}
        started = workspace.now.replace(microsecond=0) - timedelta(minutes=ago)
        return Alert(fingerprint=derived_id(repr(labels)), started_at=started, labels=labels, group=group)

    return make


@pytest.fixture
def fire(workspace):
    async def deliver(*alerts):
        await alerting.receive(workspace.app.context, "CALERTS", alerts)
        return await workspace.wait(minutes=0.25)

    return deliver


def cards(workspace):
    return [it for it in workspace.posted.values() if it.kind is ReplyKind.REPORT]


def incidents(workspace):
    return [it for it in workspace.posted.values() if not it.thread.id]


def ended(workspace, alert):
    return Alert(
        fingerprint=alert.fingerprint,
        started_at=alert.started_at,
        ended_at=workspace.now,
        labels=alert.labels,
    )


async def test_an_alert_begins_a_thread_with_a_card_and_the_thread_remembers_it(workspace, alert, fire):
    notice, _, card = await fire(alert("checkout", env="production", pod="checkout-7d9f8b6c5d-x2k4p"))

    assert "HighLatency on checkout" in notice.text
    assert card.thread.id == notice.id
    assert str(card.title).startswith("cart-api")
    assert "from this thread's alert" in card.text
    thread = workspace.thread("CALERTS")
    thread.ref = card.thread
    assert (await thread.ask("U1", "which pod was it?")).identifiers == ("checkout-7d9f8b6c5d-x2k4p",)


async def test_the_same_alert_twenty_times_is_one_investigation(workspace, alert, fire):
    first = alert("checkout")
    for number in range(20):
        await fire(first if number % 2 else alert("checkout"))

    assert (len(incidents(workspace)), len(cards(workspace))) == (1, 1)


async def test_a_storm_along_the_call_graph_is_one_incident(workspace, alert, fire):
    for batch in range(5):
        services = ["gateway", "checkout", "cart-api"][: batch + 1]
        await fire(
            *(alert(services[n % len(services)], f"Rule{n % 7}", pod=f"p{batch}-{n}") for n in range(100))
        )

    [incident] = incidents(workspace)
    assert "500 firing" in incident.text
    assert len(cards(workspace)) == 1


async def test_unrelated_alerts_stay_apart(workspace, alert, fire):
    await fire(alert("checkout"), alert("payroll-db", "DiskFull"), alert("checkout", env="staging"))

    assert len(incidents(workspace)) == len(cards(workspace)) == 3


async def test_with_no_telemetry_a_routing_group_or_a_storm_is_still_one_incident(running, alert):
    async with running(telemetry_dir=None) as workspace:
        grouped = [alert(name, group="g", ago=200) for name in ("a", "b")]
        storm = [alert(f"service-{number}") for number in range(30)]
        await alerting.receive(workspace.app.context, "CALERTS", grouped + storm)
        await workspace.wait(minutes=1)

    assert len(incidents(workspace)) == 2


async def test_a_resolved_alert_asks_for_the_confirmation_once_all_have_ended(workspace, alert, fire):
    one, other = alert("checkout"), alert("checkout", "HighErrors")
    await fire(one, other)
    assert len(await fire(ended(workspace, one))) == 1

    notice, prompt = await fire(ended(workspace, other))

    assert "Resolved" in notice.text
    assert "Was it this that fixed it: roll back" in prompt.text
    assert await fire(other) == []
    assert await workspace.entries() == []


async def test_a_flap_is_the_same_incident_and_the_next_day_is_another(workspace, alert, fire):
    for minutes_later, expected in ((0, 1), (10, 1), (24 * 60, 2)):
        workspace.now += timedelta(minutes=minutes_later)
        await fire(firing := alert("checkout"))
        await fire(ended(workspace, firing))

        assert len(incidents(workspace)) == expected


async def test_an_alert_that_is_over_before_it_is_seen_begins_nothing(workspace, alert, fire):
    assert await fire(ended(workspace, alert("checkout"))) == []


async def test_a_secret_in_a_label_is_masked(workspace, alert, fire):
    await fire(alert("checkout", password="label-s3cret"))

    [stored] = await workspace.app.context.stores.alerts.in_incidents(workspace.now - timedelta(days=1))
    assert "s3cret" not in repr(stored)


@pytest.mark.parametrize(("environment", "blamed"), [(None, True), ("prod", True), ("staging", False)])
async def test_an_announced_deploy_becomes_the_fix(running, shop, tmp_path, environment, blamed):
    (folder := tmp_path / "no-changes").mkdir()
    for name in ("metrics.parquet", "logs.parquet", "spans.parquet"):
        (folder / name).symlink_to(shop.folder / name)
    async with running(telemetry_dir=folder) as workspace:
        at = shop.first.onset - timedelta(minutes=1)
        deploy = Change(at=at, service=shop.first.service, description="v9", environment=environment)
        await workspace.app.context.stores.changes.add(deploy)

        assert (f"roll back the {at:%H:%M} change" in (await workspace.thread().diagnose()).text) is blamed


async def test_the_notice_has_a_line_for_each_rule_that_still_fires(workspace, alert, fire):
    services = ("gateway", "checkout", "cart-api")
    storm = [alert(it, rule, env="prod") for rule in ("HighLatency", "HighErrors") for it in services]
    await fire(*storm)

    [notice] = await fire(*(ended(workspace, it) for it in storm[:3]))

    _, _, rule, place = notice.text.splitlines()
    assert rule.startswith("• HighErrors ×3: ")
    assert (set(rule.partition(": ")[2].split(", ")), place) == (set(services), "In prod")


async def test_an_incident_that_was_over_says_so_when_it_fires_again(workspace, alert, fire):
    await fire(first := alert("checkout"))
    other = alert("checkout", "HighErrors")
    assert len(await fire(other)) == 1
    await fire(ended(workspace, first), ended(workspace, other))

    _, again = await fire(alert("checkout", ago=0))

    assert "Firing again" in again.text
    assert again.thread.id


@pytest.mark.parametrize("year", [1, 9999])
async def test_an_alert_with_a_senseless_time_or_text_holds_up_no_other(workspace, alert, fire, year):
    odd = Alert(fingerprint="odd", started_at=datetime(year, 1, 1, tzinfo=UTC), labels={"service": "a\0b"})

    await fire(odd, alert("checkout"))

    assert len(incidents(workspace)) == 2
    assert str(cards(workspace)[0 if year > 1 else 1].title).startswith("cart-api")


async def test_the_notice_of_a_storm_names_the_diagnosed_service_first(workspace, alert, fire):
    others = [alert(it, ago=6) for it in ("gateway", "checkout")]
    notice, _, card = await fire(*others, culprit := alert("cart-api"))

    assert "HighLatency on cart-api, " in str(notice.title)
    assert f"Diagnosis: {card.title}" in notice.text
    [notice] = await fire(ended(workspace, culprit))
    assert f"Diagnosis: {card.title}" in notice.text


async def test_the_thread_can_ask_which_alerts_still_fire(workspace, alert, fire):
    slow, failing = alert("checkout"), alert("checkout", "HighErrors")
    *_, card = await fire(slow, failing)
    thread = workspace.thread("CALERTS")
    thread.ref = card.thread

    await fire(ended(workspace, slow))
    answer = await thread.ask("U1", "which alerts are still firing?")
    assert answer.text.splitlines()[1:] == ["• HighErrors: checkout"]
    assert "still firing: 1 of 2" in answer.text

    await fire(ended(workspace, failing))
    assert "They fired from 14:25 to 14:30" in (await thread.ask("U1", "how long was the outage?")).text


async def test_a_report_on_another_environment_does_not_reach_the_notice(workspace, alert, fire):
    notice, *_, card = await fire(alert("cart-api", env="prod"))
    thread = workspace.thread("CALERTS")
    thread.ref = card.thread

    await thread.say("U1", "we have ruled out cart-api")
    await thread.say("U1", "<@UBOT> what broke in staging since 14:20?")

    assert cards(workspace)[-1].title != card.title
    assert f"Diagnosis: {card.title}" in workspace.posted[notice.key].text
