"""The two errors that the core tells apart."""

from core.wording import Phrase, verbatim


class InputError(Exception):
    """A mistake in what a person typed, set or supplied. The message names the cause and the fix."""

    def __init__(self, message: Phrase | str) -> None:
        super().__init__(message)
        self.phrase = verbatim(message) if isinstance(message, str) else message


class Unavailable(Exception):
    """Something that the bot depends on is down. The work is tried again until it is back."""
