"""Slack's payloads as the conversation's events. None means that there is nothing to act on."""

from dataclasses import replace
from datetime import UTC, datetime

from bot.settings import Settings
from bot.slack.api import Identity, Payload
from bot.slack.content import markup_of
from bot.slack.markup import read_message
from core.conversation.events import (
    Action,
    ButtonPressed,
    Event,
    MessageDeleted,
    MessageEdited,
    MessagePosted,
    Reacted,
)
from core.messages import Message, MessageRef, SharedFile, Speaker, ThreadRef

# Every other subtype is Slack's own notice: a join, a new topic, a pin.
_SPOKEN = {None, "bot_message", "file_share", "me_message", "thread_broadcast"}
_NOT_STORED = ("tombstone", "hidden_by_limit", "external", "quip")
_NOT_TELEMETRY = ("image/", "video/", "audio/", "application/pdf")
_EMOJI_ALIASES = {"thumbsup": "+1", "thumbsdown": "-1"}


def is_direct(channel: str) -> bool:
    return channel.startswith("D")


def read_posted(raw: Payload, channel: str, me: Identity) -> Message | None:
    if raw.get("subtype") not in _SPOKEN or me.wrote(raw):
        return None
    message = read_message(
        markup_of(raw),
        ref=_ref(raw, channel),
        # A webhook picks its own name. In lower case, that can never pass for someone's id.
        author=raw.get("user") or (raw.get("username") or "app").lower(),
        at=_moment(raw["ts"]),
        bot=me.user,
        speaker=Speaker.APP if raw.get("bot_id") else Speaker.PERSON,
    )
    return replace(message, to_bot=message.to_bot or is_direct(channel), files=_files(raw))


def read_message_event(event: Payload, me: Identity) -> Event | None:
    channel = event["channel"]
    match event:
        case {"type": "app_mention", "edited": _}:
            return None  # It arrives as message_changed too, and an edit starts nothing new.
        case {"subtype": "message_deleted"}:
            return _deletion({**(event.get("previous_message") or {}), "ts": event["deleted_ts"]}, event)
        case {"subtype": "message_changed", "message": {"subtype": "tombstone"} as first}:
            return _deletion(first, event)  # How a thread's first message is deleted.
        case {"subtype": "message_changed", "message": current}:
            edited = read_posted(current, channel, me)
            # A link preview or a new reply changes a message without changing what it says.
            if edited is None or _content(current) == _content(event.get("previous_message") or {}):
                return None
            return MessageEdited(
                id=f"edited/{edited.ref.address}/{event['ts']}", edited=edited, at=_moment(event["ts"])
            )
    message = read_posted(event, channel, me)
    return MessagePosted(message=message) if message else None


def read_reaction(event: Payload, settings: Settings) -> Reacted | None:
    votes = {_emoji(settings.worked_emoji): True, _emoji(settings.failed_emoji): False}
    item, emoji = event["item"], _emoji(event["reaction"])
    if emoji not in votes or item["type"] != "message":
        return None
    return Reacted(
        id=f"{event['type']}/{item['channel']}/{item['ts']}/{event['user']}/{emoji}/{event['event_ts']}",
        channel=item["channel"],
        message_id=item["ts"],
        user=event["user"],
        at=_moment(event["event_ts"]),
        worked=votes[emoji],
        added=event["type"] == "reaction_added",
    )


def read_press(body: Payload) -> ButtonPressed:
    [press] = body["actions"]
    user = body["user"]["id"]
    thread_id = (body.get("message") or {}).get("thread_ts") or press["block_id"].partition(":")[0]
    thread = ThreadRef(body["container"]["channel_id"], thread_id)
    return ButtonPressed(
        id=f"pressed/{thread.key}/{user}/{press['action_id']}/{press['action_ts']}",
        thread=thread,
        user=user,
        at=_moment(press["action_ts"]),
        action=Action(press["action_id"].partition(":")[0]),
        value=press.get("value", ""),
    )


def _files(raw: Payload) -> tuple[SharedFile, ...]:
    return tuple(
        SharedFile(
            id=it["id"],
            name=it.get("name") or it["id"],
            size=it.get("size", 0),
            url=it.get("url_private_download") or it.get("url_private", ""),
        )
        for it in raw.get("files") or []
        if it.get("mode") not in _NOT_STORED and not it.get("mimetype", "").startswith(_NOT_TELEMETRY)
    )


def _content(raw: Payload) -> tuple[str, tuple[SharedFile, ...]]:
    return markup_of(raw), _files(raw)


def _deletion(raw: Payload, event: Payload) -> MessageDeleted:
    ref = _ref(raw, event["channel"])
    return MessageDeleted(id=f"deleted/{ref.address}", deleted=ref, at=_moment(event["ts"]))


def _ref(raw: Payload, channel: str) -> MessageRef:
    return MessageRef(ThreadRef(channel, raw.get("thread_ts") or raw["ts"]), raw["ts"])


def _moment(ts: str) -> datetime:
    return datetime.fromtimestamp(float(ts), UTC)


def _emoji(name: str) -> str:
    toneless = name.strip(":").partition("::")[0]
    return _EMOJI_ALIASES.get(toneless, toneless)
