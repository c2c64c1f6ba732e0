"""`serve` with wrong settings, and `doctor`."""

import json
import socket

import pytest

from bot.slack.checks import SCOPES, slack_checks
from tests.bot.slack.serving import environment, run
from tests.fakes.slack import Fault


@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ({"SLACK_BOT_TOKEN": ""}, "SLACK_BOT_TOKEN is not set"),
        ({"SLACK_BOT_TOKEN": "xoxb-wrong"}, "Slack rejected SLACK_BOT_TOKEN (invalid_auth)"),
        ({"SLACK_APP_TOKEN": "xapp-wrong"}, "Slack rejected SLACK_APP_TOKEN (invalid_auth)"),
        ({"SLACK_APP_TOKEN": ""}, "or SLACK_SIGNING_SECRET"),
        ({}, "FIRSTLIGHT_PORT"),
    ],
)
async def test_serve_names_a_mistake_in_one_line(slack, tmp_path, changes, advice):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        env = environment(slack, "socket", tmp_path, FIRSTLIGHT_PORT=str(busy.getsockname()[1]), **changes)
        status, _, errors = await run("serve", env=env, cwd=tmp_path)

    [line] = errors.splitlines()
    assert (status, advice in line, "-wrong" in line) == (2, True, False)


async def test_the_scopes_that_doctor_wants_are_those_of_the_manifest(slack):
    assert slack.scopes == SCOPES


@pytest.mark.parametrize(("mode", "named"), [("socket", "Socket Mode"), ("http", "/slack/events")])
async def test_a_good_set_up_passes_the_slack_checks(settings, named):
    checks = await slack_checks(settings)

    assert [check.ok for check in checks] == [True] * 3
    assert named in checks[-1].detail


async def test_an_api_that_does_not_answer_is_not_blamed_on_the_token(slack, settings):
    slack.faults["auth.test"] = [Fault(502)] * 3

    [check] = await slack_checks(settings)

    assert (check.ok, check.fix) == (False, "Check the network and SLACK_API_URL.")


async def test_doctor_names_a_missing_scope_and_fails(slack, tmp_path):
    slack.scopes.remove("files:write")

    status, out, _ = await run("doctor", "--json", env=environment(slack, "socket", tmp_path), cwd=tmp_path)

    checks = {check["name"]: check for check in map(json.loads, out.splitlines())}
    assert status == 1
    assert "files:write" in checks["Slack scopes"]["detail"]
    assert "reinstall" in checks["Slack scopes"]["fix"]
    assert checks["Slack bot token"]["ok"] and checks["data folder"]["ok"]
