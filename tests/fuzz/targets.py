"""Each target takes bytes, and raises if the product breaks a promise. An InputError in words breaks none."""

import json
import zlib
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

from pydantic import TypeAdapter

from bot.knowledge.files import read_documents
from bot.slack.api import Identity
from bot.slack.blocks import pages
from bot.slack.inbound import read_message_event
from bot.slack.markup import read_message
from bot.slack.style import SlackStyle
from core.conversation.intake import masked_text
from core.diagnosis.intent import asks_for_diagnosis, read_intent
from core.diagnosis.times.periods import LONGEST
from core.errors import InputError
from core.evidence.telemetry import SCHEMAS
from core.experience.entry import Entry
from core.masking.redaction import redact_for_long_term
from core.memory.questions.reading import read_question
from core.memory.remembered import Remembered, remember
from core.memory.text.entities import find_entities
from core.messages import MessageRef, ThreadRef
from core.period import Period
from core.wording import Style
from integrations.telemetry.folder import FolderSource
from integrations.telemetry.uploads import read_upload
from tests.fakes.slack.rules import check_message
from tests.fuzz.bot import Bot

# Just after New York's clocks went forward.
NOW = datetime(2025, 3, 9, 12, tzinfo=UTC)
ZONES = [UTC, ZoneInfo("America/New_York"), ZoneInfo("Asia/Shanghai")]
ME = Identity(user="UBOT", bot="BBOT", team="T1", enterprise=None, url="", scopes=frozenset())
REF = MessageRef(ThreadRef("C1", "1.000001"), "1.000001")
LONGEST_MESSAGE = 40_000
KEY = "ghp_" + "a1B2c3" * 6
STORED_MESSAGE, STORED_ENTRY = TypeAdapter(Remembered), TypeAdapter(Entry)
BOT = Bot(NOW)


def markup(data):
    text = _text(data).translate(dict.fromkeys(map(ord, "‘’“”")))
    assert "UBOT" not in _message(text).mentions
    typed = _message(escape(text, quote=False))
    assert (typed.text, typed.to_bot, typed.mentions) == (text.strip(), False, ())


def slack_events(data):
    """Slack vouches for a payload's shape. Its sender picks the words and which parts there are."""
    try:
        content = json.loads(data)
    except (ValueError, RecursionError):
        return
    if _is_shaped_as_by_slack(content):
        raw = content | {"type": "message", "channel": "C1", "ts": REF.id}
        if posted := read_message_event(raw, ME):
            assert isinstance(posted.message.text, str)
        unchanged = {"subtype": "message_changed", "channel": "C1", "ts": "2.0", "message": raw}
        assert read_message_event(unchanged | {"previous_message": raw}, ME) is None


def masking(data):
    text = _text(data)
    assert "bo@example.org" not in redact_for_long_term(f"{text} bo@example.org {text}")
    assert KEY not in masked_text(f"{text} {KEY} {text}")


def identifiers(data):
    text = _text(data)
    for entity in find_entities(text):
        assert entity.value.strip() and text[entity.start : entity.end] == entity.value
    heard = remember(_message(text))
    assert 0 <= heard.importance <= 1
    assert STORED_MESSAGE.validate_json(STORED_MESSAGE.dump_json(heard)) == heard


def questions(data):
    for message in (_message(_text(data)), _message(f"<@UBOT> {_text(data)}")):
        question = read_question(message)
        if question and question.quoted:
            assert question.quoted.value in message.text


def times(data):
    asks_for_diagnosis(_text(data))
    with _refusing_in_words():
        period = read_intent(_text(data), asked_at=NOW, zone=_one_of(ZONES, data)).period
        assert period.start < period.end <= NOW
        assert period.length <= LONGEST


def long_messages(data):
    """A short piece, repeated to Slack's limit, shows a pattern that backtracks."""
    start, _, piece = _text(data).rpartition("\n\n")
    text = (start + piece * (LONGEST_MESSAGE // max(len(piece), 1)))[:LONGEST_MESSAGE]
    message = _message(masked_text(text))
    remember(message)
    asks_for_diagnosis(message.text)
    redact_for_long_term(message.text)


def conversation(data):
    """Each line is a message, and one that begins with @ mentions the bot."""

    async def talk(workspace, _):
        thread = workspace.thread()
        for number, line in enumerate(_text(data).split("\n")[:6]):
            mention = "<@UBOT> " if line.startswith("@") else ""
            replies = await thread.say(f"U{number % 2}", mention + line.removeprefix("@"))
            assert replies or not mention
            _check_for_slack(replies)

    BOT.run(talk)


def webhooks(data):
    async def post(workspace, client):
        for path in ("/alerts", "/changes"):
            async with client.post(path, data=data) as response:
                assert response.status in (200, 400)
        _check_for_slack(await workspace.wait(minutes=1))

    BOT.run(post)


def uploaded_logs(data):
    (path := Path("upload")).write_bytes(data)
    with _refusing_in_words():
        upload = read_upload(path, "cart.txt", zone=_one_of(ZONES, data), now=NOW)
        assert upload.period.start <= upload.period.end
        assert upload.summary
        _check_wording(*upload.summary)
        _check_tables(upload.telemetry)


uploaded_metrics = uploaded_traces = uploaded_logs


def folder(data):
    """The first line names the file."""
    name, _, content = data.partition(b"\n")
    table, _, suffix = _text(name).partition(".")
    if table in SCHEMAS and suffix in ("csv", "jsonl"):
        with TemporaryDirectory(dir=".") as place:
            Path(place, _text(name)).write_bytes(content)
            source = FolderSource(Path(place))
            _check_tables(source.read(Period(NOW - timedelta(days=1), NOW)))
            _check_tables(source.read_trace("ab12"))


def runbooks(data):
    for name in ("runbook.md", "runbook.csv", "runbook.jsonl"):
        (path := Path(name)).write_bytes(data)
        with _refusing_in_words():
            for entry in read_documents([path], NOW, _one_of(ZONES, data)):
                assert STORED_ENTRY.validate_json(STORED_ENTRY.dump_json(entry)) == entry


def _text(data):
    return data.decode(errors="replace")


def _one_of(choices, data):
    return choices[zlib.crc32(data) % len(choices)]


def _message(text):
    return read_message(text, ref=REF, author="U1", at=NOW, bot=ME.user)


def _is_shaped_as_by_slack(node, inline=False):
    def fits(key, value):
        if key in ("blocks", "attachments", "fields", "elements", "files"):
            is_rich = str(node.get("type")).startswith("rich_text_")
            return isinstance(value, list) and all(
                _is_shaped_as_by_slack(it, is_rich) and (key != "files" or "id" in it) for it in value
            )
        if key == "text" and not inline and node.get("type") in ("section", "button"):
            return _is_shaped_as_by_slack(value)
        return isinstance(value, str) and value not in ("message_changed", "message_deleted", "tombstone")

    return isinstance(node, dict) and all(fits(key, value) for key, value in node.items())


@contextmanager
def _refusing_in_words():
    try:
        yield
    except InputError as error:
        _check_wording(error.phrase)


def _check_wording(*phrases):
    for phrase in phrases:
        assert all(Style(zone).render(phrase, language) for zone in ZONES for language in ("en", "zh"))


def _check_tables(telemetry):
    _check_wording(*(gap.reason for gap in telemetry.gaps))
    for signal, rows in telemetry.tables.items():
        assert rows.schema == SCHEMAS[signal]
        assert not any(rows[name].null_count() for name in ("time", "service") if name in rows.columns)


def _check_for_slack(posted):
    for it in posted:
        for page in pages(it.reply, SlackStyle(ZONES[1], "https://home.slack.example/")):
            check_message({"text": page.text, "blocks": page.blocks}, text_limit=4000)
