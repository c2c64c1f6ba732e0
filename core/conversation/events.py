"""Everything that can happen to a conversation. An event's `id` is the same on every redelivery."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import TypeAlias

from core.messages import Message, MessageRef, ThreadRef


class Action(StrEnum):
    WORKED = "worked"
    FAILED = "failed"
    TRAIL = "trail"
    EDIT = "edit"
    UNDO = "undo"
    CHOOSE = "choose"
    """Picks one of the identifiers offered. Its value is the identifier; every other's is a report id."""


@dataclass(frozen=True, slots=True, kw_only=True)
class MessagePosted:
    message: Message

    @property
    def id(self) -> str:
        return f"posted/{self.message.ref.address}"

    @property
    def at(self) -> datetime:
        return self.message.at


@dataclass(frozen=True, slots=True, kw_only=True)
class MessageEdited:
    id: str
    edited: Message
    at: datetime


@dataclass(frozen=True, slots=True, kw_only=True)
class MessageDeleted:
    id: str
    deleted: MessageRef
    at: datetime


@dataclass(frozen=True, slots=True, kw_only=True)
class Reacted:
    """One of the two voting emoji, added or removed. Slack does not say which thread it is in."""

    id: str
    channel: str
    message_id: str
    user: str
    at: datetime
    worked: bool
    added: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class ButtonPressed:
    id: str
    thread: ThreadRef
    user: str
    at: datetime
    action: Action
    value: str


@dataclass(frozen=True, slots=True, kw_only=True)
class FormSubmitted:
    id: str
    thread: ThreadRef
    user: str
    at: datetime
    form: str
    """The `Form.id` that was filled in."""
    answers: dict[str, str]
    """By field name. An empty field is an empty string."""


Event: TypeAlias = MessagePosted | MessageEdited | MessageDeleted | Reacted | ButtonPressed | FormSubmitted
