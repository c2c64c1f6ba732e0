"""Threads and what is said in them, whichever medium they came from."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum


@dataclass(frozen=True, slots=True)
class ThreadRef:
    channel: str
    id: str

    @property
    def key(self) -> str:
        return f"{self.channel}/{self.id}"

    @classmethod
    def top_of(cls, channel: str) -> "ThreadRef":
        """The channel itself: a reply sent here begins a thread."""
        return cls(channel, "")

    @classmethod
    def from_key(cls, key: str) -> "ThreadRef":
        return cls(*key.split("/", 1))


@dataclass(frozen=True, slots=True)
class MessageRef:
    thread: ThreadRef
    id: str

    @property
    def address(self) -> str:
        """What a phrase's `{name:link}` takes."""
        return f"{self.thread.key}/{self.id}"

    @classmethod
    def from_address(cls, address: str) -> "MessageRef":
        thread, message = address.rsplit("/", 1)
        return cls(ThreadRef.from_key(thread), message)


class Speaker(StrEnum):
    PERSON = "person"
    APP = "app"
    """Another bot, such as an alert feed."""
    SELF = "self"
    """Firstlight: identifiers that its own reports showed."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SharedFile:
    id: str
    name: str
    size: int = 0
    url: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Message:
    ref: MessageRef
    author: str
    at: datetime
    text: str
    """Plain text. The bot's own mention is removed, and another person's reads `@U123`."""
    speaker: Speaker = Speaker.PERSON
    to_bot: bool = False
    mentions: tuple[str, ...] = ()
    """The other people and groups that it addresses."""
    files: tuple[SharedFile, ...] = ()

    @property
    def thread(self) -> ThreadRef:
        return self.ref.thread
