"""The one error that is meant for people to read."""

from core.wording import Phrase, verbatim


class InputError(Exception):
    """A mistake in what a person typed, set or supplied. The message names the cause and the fix."""

    def __init__(self, message: Phrase | str) -> None:
        super().__init__(message)
        self.phrase = verbatim(message) if isinstance(message, str) else message
