"""A typed conversation. Every line is addressed to the bot, and slash commands stand for its buttons."""

import asyncio
import getpass
import html
import re
import sys
import threading
from concurrent.futures import Future
from pathlib import Path

from bot.jobs import running_jobs
from bot.settings import Settings
from bot.terminal.room import BOT, Room, new_thread, open_room
from bot.terminal.screen import Screen
from core.conversation.events import Action
from core.conversation.replies import Reply
from core.experience.fixes import fix_of
from core.messages import ThreadRef

HELP = (
    "Ask anything. /worked [what you did] or ✅, /failed [why] or ❌, /undo, /trail, /file PATH, /new, "
    "/help, /quit."
)
_LONE_COMMAND = re.compile(r"/[a-z?]+")
"""With more words or slashes it may be a path, as in "/var is full"."""
_ACTIONS = {
    "/worked": Action.WORKED,
    "✅": Action.WORKED,
    "/failed": Action.FAILED,
    "❌": Action.FAILED,
    "/undo": Action.UNDO,
    "/trail": Action.TRAIL,
}
_FREE_TEXT_FIELDS = {Action.WORKED: "fix", Action.FAILED: "reason"}


async def converse(settings: Settings, *, json: bool) -> None:
    async with open_room(settings, charts=not json) as room:
        await take_turns(room, Screen(settings.zone, json=json), new_thread())


async def take_turns(room: Room, screen: Screen, thread: ThreadRef) -> None:
    user = getpass.getuser()
    screen.note(HELP)
    async with running_jobs(room.app):
        while (line := await _read_line()) not in (None, "/quit"):
            if line == "/new":
                thread = new_thread()
                screen.note("A new thread.")
            elif line:
                replies = await _act(room, screen, thread, user, line)
                show_turn(room, screen, thread, replies)


def show_turn(room: Room, screen: Screen, thread: ThreadRef, replies: list[Reply]) -> None:
    for reply in replies:
        screen.show(reply, thread=thread.id, index=len(room.chat.said[thread]) - 1)
        if reply.attachment:
            path = room.app.library.settings.data_dir / reply.attachment.name
            path.touch(mode=0o600)
            path.write_bytes(reply.attachment.content)
            screen.note(f"Saved {path}")


async def _act(room: Room, screen: Screen, thread: ThreadRef, user: str, line: str) -> list[Reply]:
    word, _, rest = line.partition(" ")
    if word == "/file":
        path = Path(rest.strip("'\" ")).expanduser().resolve()
        if not path.is_file():
            screen.note(f"There is no file {path}.")
            return []
        return await room.say(thread, user, f"<@{BOT}>", (room.chat.share(path),))
    if word in ("/help", "/?"):
        screen.note(HELP)
        return await room.say(thread, user, f"<@{BOT}> help")
    action = _ACTIONS.get(word.rstrip("\ufe0f"))
    if action is None and _LONE_COMMAND.fullmatch(line):
        screen.note(f"There is no command {line}. {HELP}")
        return []
    if action is None:
        return await room.say(thread, user, f"<@{BOT}> {html.escape(line, quote=False)}")
    filed = await room.app.context.stores.reports.latest(thread)
    if filed is None:
        screen.note("There is no report in this thread yet.")
        return []
    if rest and action in _FREE_TEXT_FIELDS:
        return await room.fill_in(thread, user, action, filed.id, {_FREE_TEXT_FIELDS[action]: rest})
    if action is Action.WORKED and not fix_of(filed.report):
        screen.note("That report proposed no fix. Say what you did: /worked restarted the cache")
        return []
    return await room.press(thread, user, action, filed.id)


async def _read_line() -> str | None:
    """Reads in a daemon thread, so that background jobs go on and Ctrl-C ends the program at once."""
    if sys.stdin.isatty():
        print("> ", end="", file=sys.stderr, flush=True)
    typed: Future[bytes] = Future()
    typed.set_running_or_notify_cancel()

    def read() -> None:
        # Unbuffered: a thread blocked in a buffered read holds a lock that Python needs to exit.
        with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as keyboard:
            typed.set_result(keyboard.readline())

    threading.Thread(target=read, daemon=True).start()
    line = await asyncio.wrap_future(typed)
    return line.decode(errors="replace").strip() if line else None
