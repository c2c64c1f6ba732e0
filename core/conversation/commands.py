"""Short orders to the bot, which are the whole of their message."""

from dataclasses import replace
from enum import StrEnum

from core.conversation.context import say
from core.conversation.turn import Turn
from core.datafiles import read_data


class Command(StrEnum):
    MUTE = "mute"
    UNMUTE = "unmute"
    HELP = "help"
    THANKS = "thanks"


async def respond(turn: Turn) -> bool:
    message, command = turn.message, _read_command(turn.message.text)
    if not command or not (message.to_bot or (command is Command.MUTE and turn.may_volunteer)):
        return False
    if command in (Command.MUTE, Command.UNMUTE):
        await turn.context.stores.threads.save(replace(turn.state, muted=command is Command.MUTE))
    if command is not Command.THANKS:
        await turn.say(say(f"command.{command}"))
    return True


def _read_command(text: str) -> Command | None:
    words = " ".join(text.casefold().split()).strip("/.!?,。！？， ")
    spellings = read_data(__package__, "commands.yml")
    return next((command for command in Command if words in spellings[command]), None)
