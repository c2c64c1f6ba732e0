"""Where the bot's own tokens may go, and what it takes with none set."""

import pytest

from bot.slack.downloads import download
from core.errors import InputError
from core.messages import SharedFile
from tests.bot.slack.serving import Server
from tests.fakes.slack import Fault
from tests.servers.stand_in import Answer, serving


@pytest.mark.parametrize("by_redirect", [False, True])
async def test_a_file_kept_elsewhere_is_never_asked_for(client, tmp_path, by_redirect):
    at_slack, elsewhere = [], []

    def redirect(request):
        at_slack.append(request.headers["authorization"])
        return Answer(302, headers={"Location": f"{other}/a.log"})

    with serving(lambda request: elsewhere.append(request) or "a line") as other, serving(redirect) as own:
        client.base_url = f"{own}/api/"
        file = SharedFile(id="F1", name="a.log", url=f"{own if by_redirect else other}/a.log")
        with pytest.raises(InputError, match=r"a\.log"):
            await download(client, file, tmp_path / "download")

    assert (at_slack, elsewhere) == ([f"Bearer {client.token}"] * by_redirect, [])


async def test_no_token_reaches_the_fullest_log_or_the_data_folder_and_no_webhook_is_open(slack, tmp_path):
    def echo(request):
        return Answer(400, f"bad request with {request.headers['authorization'].split()[-1]}")

    # Shaped like no vendor's key, so that masking cannot hide a leak.
    loki_token = "plainwordsofloki"
    with serving(echo) as url:
        settings = {"LOG_LEVEL": "DEBUG", "LOKI_URL": url, "LOKI__TOKEN": loki_token, "ALERT_CHANNEL": "C1"}
        server = Server(slack, "socket", tmp_path, **{f"FIRSTLIGHT_{k}": v for k, v in settings.items()})
        slack.faults["chat.postMessage"].append(Fault(500))
        try:
            await server.start()
            thread = slack.new_thread()
            await thread.mention("UANA", "what broke? I logged in with password=Zq7xw9typed")
            await thread.reply_with("Loki")
            for path in ("/alerts", "/changes"):
                for header in ("Bearer", "Bearer None", ""):
                    posting = slack.http.post(server.url + path, json={}, headers={"Authorization": header})
                    async with posting as response:
                        assert response.status == 401
        finally:
            await server.stop()

    written = b"".join(it.read_bytes() for it in tmp_path.rglob("*") if it.is_file()).decode("latin-1")
    assert "what broke?" in written and "Serving" in written
    secrets = (slack.bot_token, slack.app_token, loki_token, "Zq7xw9typed")
    assert [it for it in secrets if it in written + repr(thread.replies)] == []
