"""Short orders to the bot, which are the whole of their message."""

from enum import StrEnum

from core.datafiles import read_data


class Command(StrEnum):
    MUTE = "mute"
    UNMUTE = "unmute"
    HELP = "help"
    THANKS = "thanks"


def read_command(text: str) -> Command | None:
    words = " ".join(text.casefold().split()).strip(".!?,。！？， ")
    spellings = read_data(__package__, "commands.yml")
    return next((command for command in Command if words in spellings[command]), None)
