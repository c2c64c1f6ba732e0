"""What people do in a thread, and what they see of the bot there."""

import asyncio
import time

from tests.fakes.slack.workspace import BOT, buttons, shown

_PATIENCE_SECONDS = 60


async def eventually(look, describe=lambda: ""):
    """Polls until `look`, plain or async, gives something true."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        found = look()
        if found := await found if asyncio.iscoroutine(found) else found:
            return found
        await asyncio.sleep(0.01)
    raise AssertionError(f"It never happened. {describe()}")


class Thread:
    """Starts with its first message. Every act must be acknowledged within three seconds."""

    def __init__(self, slack, channel):
        self.slack, self.channel, self.ts = slack, channel, None

    def write(self, user, text, **fields):
        """Adds a message without telling the app."""
        message = self.slack.add_message(self.channel, user=user, text=text, thread_ts=self.ts, **fields)
        self.ts = self.ts or message["ts"]
        return message

    async def say(self, user, text, *, deliveries=1, **fields):
        message = self.write(user, text, **fields)
        assert await self.slack.send_message_event(self.channel, message, deliveries)
        return message

    async def mention(self, user, text, **options):
        return await self.say(user, f"<@{BOT}> {text}", **options)

    async def edit(self, message, **changes):
        before = dict(message)
        message.update(changes, edited={"user": message.get("user"), "ts": self.slack.new_ts()})
        assert await self.slack.send_message_event(self.channel, self.slack.change_of(before, message))

    async def delete(self, message):
        del self.slack.messages[self.channel][message["ts"]]
        event = {"subtype": "message_deleted", "deleted_ts": message["ts"], "previous_message": message}
        assert await self.slack.send_message_event(self.channel, {**event, "ts": self.slack.new_ts()})

    async def react(self, user, message, emoji, *, added=True):
        name = "reaction_added" if added else "reaction_removed"
        item = {"type": "message", "channel": self.channel, "ts": message["ts"]}
        event = {"type": name, "user": user, "reaction": emoji, "item": item, "event_ts": self.slack.new_ts()}
        assert await self.slack.send_event(name, self.channel, {**event, "item_user": message.get("user")})

    async def press(self, user, message, label):
        """Returns the modal that the press opened, if any."""
        slack, trigger = self.slack, f"trigger-{next(self.slack.numbers)}"
        slack.triggers[trigger] = time.monotonic()
        views_before = len(slack.views)
        body = {
            "type": "block_actions",
            "user": {"id": user},
            "trigger_id": trigger,
            "channel": {"id": self.channel},
            "container": {"type": "message", "channel_id": self.channel, "message_ts": message["ts"]},
            "actions": [{**buttons(message)[label], "action_ts": slack.new_ts()}],
            **({} if message.get("is_ephemeral") else {"message": message}),
        }
        assert await slack.send_interaction(body)
        return slack.views[-1] if len(slack.views) > views_before else None

    async def submit(self, user, view, **typed):
        values = {}
        for block in view["blocks"]:
            element, name = block["element"], block["block_id"]
            if "options" in element:
                chosen = next((it for it in element["options"] if it["value"] == typed.get(name)), None)
                state = {"selected_option": chosen or element.get("initial_option")}
            else:
                state = {"value": typed.get(name, element.get("initial_value"))}
            assert block["optional"] or any(state.values()), f"Slack would insist on {name}"
            values[name] = {element["action_id"]: {"type": element["type"], **state}}
        body = {
            "type": "view_submission",
            "user": {"id": user},
            "view": {**view, "state": {"values": values}},
        }
        assert await self.slack.send_interaction(body)

    @property
    def replies(self):
        return [
            it for it in self.slack.thread(self.channel, self.ts) if it.get("user") == BOT and "blocks" in it
        ]

    @property
    def reports(self):
        return [it for it in self.replies if "Fix worked" in buttons(it)]

    @property
    def files(self):
        shared = [file for it in self.slack.thread(self.channel, self.ts) for file in it.get("files", [])]
        return [self.slack.files[file["id"]] for file in shared]

    def whispers(self, user):
        return [it for it in self.slack.ephemerals if (it.get("thread_ts"), it["user"]) == (self.ts, user)]

    async def until(self, look):
        def describe():
            whispers = [it for it in self.slack.ephemerals if it.get("thread_ts") == self.ts]
            return "The bot said:\n" + "\n--\n".join(map(shown, self.replies + whispers))

        return await eventually(look, describe)

    async def report(self, number=1):
        return (await self.until(lambda: self.reports[number - 1 :]))[0]

    async def reply_with(self, words, *, after=None):
        def look():
            since = float(after["ts"]) if after else 0
            return next((it for it in self.replies if float(it["ts"]) > since and words in shown(it)), None)

        return await self.until(look)

    async def whisper_with(self, user, words):
        return await self.until(lambda: next((it for it in self.whispers(user) if words in shown(it)), None))
