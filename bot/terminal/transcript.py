"""Plays recorded threads through the conversation."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from pydantic import BaseModel

from bot.jsonfiles import read_json_lines
from bot.settings import Settings
from bot.slack.markup import read_message
from bot.terminal.room import BOT, CHANNEL, open_room
from bot.terminal.screen import Screen
from core.conversation.intake import masked_message
from core.messages import Message, MessageRef, ThreadRef


class Line(BaseModel, coerce_numbers_to_str=True):
    user: str
    text: str


class Script(BaseModel):
    id: str | int
    messages: list[Line]


def messages_of(script: Script) -> list[Message]:
    """As they would be stored. A transcript has no times, so they follow each other closely."""
    thread, start = ThreadRef(CHANNEL, str(script.id)), datetime.fromtimestamp(0, UTC)
    messages = []
    for index, line in enumerate(script.messages):
        ref, at = MessageRef(thread, str(index)), start + timedelta(milliseconds=index)
        messages.append(masked_message(read_message(line.text, ref=ref, author=line.user, at=at, bot=BOT)))
    return messages


async def play_transcript(settings: Settings, path: Path, *, json: bool) -> None:
    scripts = read_json_lines(path, Script)
    screen = Screen(settings.zone, json=json)
    async with open_room(settings) as room:
        # A transcript must get the same replies however quickly the model loads.
        room.app.library.embedder.patient = True
        for script in scripts:
            thread = ThreadRef(CHANNEL, str(script.id))
            for index, line in enumerate(script.messages):
                if not json:
                    screen.said(line.user, line.text)
                for reply in await room.say(thread, line.user, line.text):
                    screen.show(reply, thread=script.id, index=index)
