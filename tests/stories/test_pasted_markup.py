"""What people, alerts and telemetry say is quoted all over the bot's replies, and must wake nobody."""

import json
from datetime import UTC
from html import escape

import polars as pl

from bot.slack.blocks import pages
from bot.slack.style import SlackStyle
from core.alerts.alert import Alert
from core.conversation.alerts import alerting
from tests.fakes.slack.rules import check_message

PINGS = "<!channel> <@UASLEEP> <!subteam^S1> @here"
REQUESTS = (
    *("what was that trace?", "why was it slow?", "what do you remember?", "what is the evidence?"),
    *("what do I run next?", "handover", "write the postmortem", "what broke?"),
)


async def test_no_reply_pings_whoever_a_message_form_alert_or_log_line_names(running, shop, tmp_path):
    (folder := tmp_path / "telemetry").mkdir()
    for path in shop.folder.iterdir():
        rows = pl.read_parquet(path)
        texts = [name for name in ("message", "description", "operation") if name in rows.columns]
        rows.with_columns(pl.col(texts) + f" {PINGS}").write_parquet(folder / path.name)

    async with running(telemetry_dir=folder) as workspace:
        labels = {"alertname": PINGS, "service": PINGS}
        alert = Alert(fingerprint="f", started_at=workspace.now, labels=labels, summary=PINGS)
        await alerting.receive(workspace.app.context, "CALERTS", [alert])
        await workspace.wait(minutes=1)
        thread = workspace.thread()
        for markup in (PINGS, escape(PINGS)):
            await thread.say("U1", f"{markup} cart-api fails, trace {shop.first.slow_trace}")
            await thread.say("U1", f"do not restart {markup}")
        card = await thread.diagnose()
        await thread.press("U1", card, "Review trail")
        form = await thread.form("U1", card, "Fix worked")
        await thread.submit("U1", form, fix=f"told {PINGS}", cause_was_right="no", cause=PINGS)
        for request in REQUESTS:
            await thread.ask("U2", request)

    style = SlackStyle(UTC, "https://home.slack.example/")
    shown = [page for it in workspace.posted.values() for page in pages(it.reply, style)]
    messages = [{"text": it.text, "blocks": it.blocks} for it in shown]
    for message in messages:
        check_message(message, text_limit=4000)
    assert sum("&lt;@UASLEEP&gt;" in json.dumps(it) for it in messages) >= 5
    assert "<@UASLEEP>" not in json.dumps(messages)
