"""The real Bolt app, in both modes, in front of an inbox that only takes note."""

import asyncio
import json
from dataclasses import dataclass, field
from datetime import UTC

import pytest

from bot.slack.blocks import pages
from bot.slack.delivery import SocketMode, choose_delivery
from bot.slack.directory import Directory
from bot.slack.listeners import build_bolt
from bot.slack.style import SlackStyle
from bot.web import claim_port, serve_web
from core.conversation.events import Action, MessageDeleted, MessageEdited
from core.conversation.replies import Button, Field, Form, Reply
from core.messages import MessageRef, Speaker, ThreadRef
from core.wording import verbatim
from tests.fakes.slack import BOT, MANIFEST, Fault, eventually

http_only = pytest.mark.parametrize("mode", ["http"])


@dataclass
class Inbox:
    directory: Directory
    events: list = field(default_factory=list)
    form: Form | None = None
    broken: bool = False

    async def accept(self, event):
        if self.broken:
            raise OSError("The disk is full")
        self.events.append(event)

    async def form_for(self, pressed):
        return self.form


@pytest.fixture(params=["socket", "http"])
def mode(request):
    return request.param


@pytest.fixture
async def inbox(slack, settings, client, me, mode):
    inbox = Inbox(Directory(client, me, UTC))
    settings.failed_emoji = ":thumbsdown:"
    bolt = build_bolt(inbox, client=client, me=me, directory=inbox.directory, settings=settings)
    delivery = (
        SocketMode(slack.app_token, 0.5) if mode == "socket" else await choose_delivery(settings, client)
    )
    with claim_port("127.0.0.1", 0) as listener:
        inbox.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        async with serve_web(listener, delivery.readiness, delivery.routes(bolt)):
            receiving = asyncio.create_task(delivery.run(bolt))
            slack.request_url = f"{inbox.url}/slack/events" if mode == "http" else None
            await eventually(lambda: slack.request_url or slack.socket is not None)
            yield inbox
            receiving.cancel()
            await asyncio.wait([receiving])


@pytest.fixture
def thread(slack, inbox):
    thread = slack.new_thread()
    thread.write("UANA", "checkout is slow")
    return thread


def ref(thread):
    return ThreadRef(thread.channel, thread.ts)


def card(thread, **fields):
    every_button = tuple(Button(action, verbatim(action), f"value of {action}") for action in Action)
    reply = Reply(key="k", thread=ref(thread), language="en", lines=(verbatim("card"),), buttons=every_button)
    [page] = pages(reply, SlackStyle(UTC, ""))
    return thread.write(BOT, page.text, blocks=page.blocks, **fields)


async def test_every_delivery_of_a_mention_is_the_same_event_and_starts_a_thread(slack, inbox):
    thread = slack.new_thread()

    sent = await thread.mention("UANA", "is <http://db.example.com|db.example.com> &lt; 5?", deliveries=3)

    [event] = set(inbox.events)
    assert event.message.ref == MessageRef(ThreadRef(thread.channel, sent["ts"]), sent["ts"])
    assert (event.message.text, event.message.to_bot) == ("is db.example.com < 5?", True)


async def test_every_event_in_the_manifest_reaches_the_conversation(slack, inbox):
    names = MANIFEST["settings"]["event_subscriptions"]["bot_events"]
    for name in names:
        channel, ts = (
            slack.add_channel(private=name == "message.groups", direct=name == "message.im"),
            slack.new_ts(),
        )
        reaction = {"reaction": "white_check_mark", "item": {"type": "message", "channel": channel, "ts": ts}}
        details = reaction if name.startswith("reaction") else {"channel": channel, "text": "hello"}

        assert await slack.send_event(
            name, channel, {"type": name.split(".")[0], "user": "UANA", "ts": ts, **details}
        )

    assert len(inbox.events) == len(names)


async def test_a_direct_message_needs_no_mention(slack, inbox):
    thread = slack.new_thread(direct=True, shared=True)

    await thread.say("UVENDOR", "what broke?")

    assert inbox.events[0].message.to_bot
    assert (await inbox.directory.channel(thread.channel)).shared


async def test_only_what_others_say_gets_through(thread, inbox):
    for subtype in ("file_share", "thread_broadcast", "channel_join", "channel_topic"):
        await thread.say("UBO", subtype, subtype=subtype)
    await thread.say(BOT, "my own words", bot_id="BBOT")

    assert [it.message.text for it in inbox.events] == ["file_share", "thread_broadcast"]


async def test_an_alert_is_read_from_its_attachment_and_blocks(thread, inbox):
    code = {"type": "rich_text_preformatted", "elements": [{"type": "text", "text": "p99 > 2s"}]}
    button = {
        "type": "button",
        "text": {"type": "plain_text", "text": "Silence"},
        "url": "https://am.example/s",
    }
    attachment = {
        "fallback": "an alert",
        "title": "[FIRING:1] High5xx (checkout)",
        "fields": [{"title": "trace_id", "value": "5d1c0ffee0ddba11"}],
        "blocks": [{"type": "rich_text", "elements": [code]}, {"type": "actions", "elements": [button]}],
    }

    await thread.say(None, "", subtype="bot_message", bot_id="B9", username="UANA", attachments=[attachment])

    message = inbox.events[0].message
    assert (
        message.text
        == "[FIRING:1] High5xx (checkout)\ntrace_id: 5d1c0ffee0ddba11\np99 > 2s\nhttps://am.example/s"
    )
    assert (message.speaker, message.author) == (Speaker.APP, "uana")


async def test_edits_and_deletions_start_nothing_new_and_link_previews_are_ignored(thread, inbox):
    sent = await thread.mention("UBO", "look at cart")
    posted = inbox.events[0].message.ref
    inbox.events.clear()

    await thread.edit(sent, attachments=[{"title": "A page about carts", "from_url": "https://a.example"}])
    await thread.edit(sent, text=f"<@{BOT}> look at payment")
    await thread.delete(sent)

    edited, deleted = inbox.events
    assert isinstance(edited, MessageEdited) and isinstance(deleted, MessageDeleted)
    assert (edited.edited.ref, edited.edited.text, deleted.deleted) == (posted, "look at payment", posted)


async def test_deleting_the_first_message_of_a_thread_leaves_a_tombstone(slack, thread, inbox):
    first = slack.messages[thread.channel][thread.ts]

    await thread.edit(first, subtype="tombstone", text="This message was deleted.", user="USLACKBOT")

    assert [it.deleted for it in inbox.events] == [MessageRef(ref(thread), thread.ts)]


async def test_only_the_two_voting_emoji_count_in_any_spelling(thread, inbox):
    report = card(thread)

    for emoji in ("eyes", "+1", "white_check_mark", "-1::skin-tone-3", "thumbsdown"):
        await thread.react("UBO", report, emoji)
    await thread.react("UBO", report, "white_check_mark", added=False)

    assert [(it.worked, it.added) for it in inbox.events] == [
        (True, True),
        (False, True),
        (False, True),
        (True, False),
    ]
    assert {it.message_id for it in inbox.events} == {report["ts"]}


@pytest.mark.parametrize("ephemeral", [False, True])
async def test_every_button_has_a_listener(thread, inbox, ephemeral):
    message = card(thread, is_ephemeral=ephemeral)

    for action in Action:
        assert await thread.press("UBO", message, action) is None

    assert [(it.action, it.value, it.thread) for it in inbox.events] == [
        (action, f"value of {action}", ref(thread)) for action in Action
    ]


async def test_a_button_opens_its_form_and_the_answers_come_back(slack, thread, inbox):
    label = verbatim("label")
    fields = (
        Field(name="fix", label=label, prefill="roll back", required=True),
        Field(name="right", label=label, prefill="yes", choices=(("yes", label), ("no", label))),
        Field(name="cause", label=label),
    )
    inbox.form = Form(
        id="worked/r1", thread=ref(thread), language="en", title=label, submit=label, fields=fields
    )
    slack.faults["views.open"].append(Fault(500))
    assert await thread.press("UBO", card(thread), "worked") is None

    await thread.submit("UBO", await thread.press("UBO", card(thread), "worked"), right="no")

    *presses, submitted = inbox.events
    assert len(presses) == 2
    assert (submitted.form, submitted.thread, submitted.user) == ("worked/r1", ref(thread), "UBO")
    assert submitted.answers == {"fix": "roll back", "right": "no", "cause": ""}


async def test_what_could_not_be_stored_is_not_acknowledged(slack, thread, inbox):
    inbox.broken = True

    assert not await slack.send_message_event(thread.channel, thread.write("UBO", "still slow"))


@http_only
async def test_slack_can_verify_the_request_url(slack, inbox):
    status, answer = await slack.post_signed(json.dumps({"type": "url_verification", "challenge": "abc"}))

    assert (status, json.loads(answer)) == (200, {"challenge": "abc"})


@http_only
@pytest.mark.parametrize(
    "forgery",
    [
        {"secret": "a guess"},
        {"age": 600},
        {"headers": {"X-Slack-Signature": ""}},
        {"headers": {"X-Slack-Signature": "v0=é"}},
        {"headers": {"X-Slack-Request-Timestamp": "noon"}},
    ],
)
async def test_a_forged_or_replayed_request_is_refused(slack, inbox, forgery):
    event = {"type": "app_mention", "channel": "C1", "user": "UANA", "ts": "1.0", "text": f"<@{BOT}> hi"}
    body = json.dumps({"type": "event_callback", "team_id": "THOME", "event": event})

    assert (await slack.post_signed(body, **forgery))[0] == 401
    assert (await slack.post_signed("{not json", **forgery))[0] == 401
    assert inbox.events == []
    assert (await slack.post_signed(body))[0] == 200


@pytest.mark.parametrize("mode", ["socket"])
async def test_socket_mode_takes_no_events_over_http(slack, inbox):
    async with slack.http.post(f"{inbox.url}/slack/events", json={}) as response:
        assert response.status == 404


@pytest.mark.parametrize("mode", ["socket"])
async def test_readiness_shows_a_dropped_socket_and_the_next_mention_arrives(slack, thread, inbox):
    async def readiness_is(status):
        async with slack.http.get(f"{inbox.url}/readyz") as response:
            return response.status == status

    slack.refuse_sockets = True
    await slack.socket.close()
    await eventually(lambda: slack.sockets_refused)
    assert await readiness_is(503)

    slack.refuse_sockets = False
    await eventually(lambda: readiness_is(200))
    await thread.mention("UBO", "what broke?")

    assert inbox.events[0].message.text == "what broke?"
