"""The demo: one recorded incident, replayed twice a week apart through the real conversation."""

import sys
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.app import now
from bot.sample import Sample, replay_recording
from bot.settings import Settings
from bot.terminal.prompt import show_turn, take_turns
from bot.terminal.room import BOT, Room, new_thread, open_room
from bot.terminal.screen import Screen
from core.conversation.events import Action
from core.datafiles import read_data
from core.messages import ThreadRef

MENTION = "@Firstlight"
SETTINGS_KEPT = ("timezone", "embedding_model", "names_model", "tokenizer_model")
BETWEEN_INCIDENTS = timedelta(days=7)


@dataclass
class StageClock:
    """Runs at the usual speed, a set distance behind the real one."""

    behind: timedelta = BETWEEN_INCIDENTS

    def __call__(self) -> datetime:
        return now() - self.behind


@dataclass
class Scene:
    room: Room
    screen: Screen
    thread: ThreadRef = field(default_factory=new_thread)

    async def say(self, user: str, text: str) -> None:
        self.screen.said(user, text)
        replies = await self.room.say(self.thread, user, text.replace(MENTION, f"<@{BOT}>"))
        show_turn(self.room, self.screen, self.thread, replies)

    async def press(self, user: str, action: Action, label: str) -> None:
        self.screen.said(user, f"[{label}]")
        if filed := await self.room.app.context.stores.reports.latest(self.thread):
            replies = await self.room.press(self.thread, user, action, filed.id)
            show_turn(self.room, self.screen, self.thread, replies)

    def caption(self, text: str) -> None:
        self.screen.note(f"\n── {text}", "bold magenta")


async def play_demo(settings: Settings, *, json: bool) -> None:
    screen, clock = Screen(settings.zone, json=json), StageClock()
    with TemporaryDirectory(prefix="firstlight-demo-") as scratch:
        telemetry = Path(scratch, "telemetry")
        first, _ = replay_recording(telemetry, [clock(), now()])
        # None of the real store, sources or language model that may be set.
        kept = {name: getattr(settings, name) for name in SETTINGS_KEPT}
        settings = Settings.model_construct(data_dir=Path(scratch, "data"), telemetry_dir=telemetry, **kept)
        async with open_room(settings, charts=sys.stdin.isatty() and not json, clock=clock) as room:
            await _first_incident(Scene(room, screen), first)
            clock.behind = timedelta(0)
            scene = Scene(room, screen)
            scene.caption("The same recording a week later, in a new thread. The fix is recalled.")
            await scene.say("responder", f"{MENTION} slow again, what broke in the last 10 minutes?")
            if sys.stdin.isatty():
                scene.caption("Your turn, in the same thread.")
                await take_turns(room, screen, scene.thread)


async def _first_incident(scene: Scene, sample: Sample) -> None:
    since = (sample.deployed_at - timedelta(minutes=3)).astimezone(scene.room.chat.zone)
    scene.caption("Telemetry recorded in a test shop. The chat is scripted; the bot is live.")
    await scene.say("responder", f"checkout is slow and failing for customers, traceId={sample.slow_trace}")
    await scene.say("teammate", "please do not restart the gateway")
    await scene.say("responder", f"{MENTION} what broke since {since:%H:%M}?")
    await scene.press("teammate", Action.TRAIL, "Review trail")

    chatter = read_data(__package__, "demo_chatter.yml")
    scene.caption(f"{len(chatter)} messages of chatter, to which the bot says nothing.")
    for text in chatter:
        show_turn(
            scene.room, scene.screen, scene.thread, await scene.room.say(scene.thread, "teammate", text)
        )
    await scene.say("teammate", "what was that trace again?")
    await scene.say("teammate", f"{MENTION} why was it slow?")

    scene.caption("The fix works, and the responder says so.")
    await scene.press("responder", Action.WORKED, "Fix worked")
