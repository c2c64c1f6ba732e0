"""What the bot says, as plain data that Slack and the terminal each render."""

from dataclasses import dataclass
from enum import StrEnum

from core.conversation.events import Action
from core.messages import ThreadRef
from core.wording import Language, Phrase


class ReplyKind(StrEnum):
    ANSWER = "answer"
    AMBIGUOUS = "ambiguous"
    ABSENT = "absent"
    REPORT = "report"
    PROGRESS = "progress"
    OTHER = "other"


@dataclass(frozen=True, slots=True)
class Button:
    action: Action
    label: Phrase
    value: str


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    title: Phrase
    content: bytes


@dataclass(frozen=True, slots=True, kw_only=True)
class Reply:
    key: str
    """Sending the same key again rewrites that message, so work can be repeated safely."""
    thread: ThreadRef
    language: Language
    kind: ReplyKind = ReplyKind.OTHER
    title: Phrase | None = None
    """Stands alone as the notification. Without one, the lines do."""
    lines: tuple[Phrase, ...] = ()
    footnotes: tuple[Phrase, ...] = ()
    identifiers: tuple[str, ...] = ()
    buttons: tuple[Button, ...] = ()
    attachment: Attachment | None = None
    only_for: str | None = None
    """The one person who sees it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Field:
    name: str
    label: Phrase
    prefill: str = ""
    """Text, or the value of one of the choices."""
    choices: tuple[tuple[str, Phrase], ...] = ()
    """Values and their labels. With none, the field takes free text."""
    required: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Form:
    id: str
    thread: ThreadRef
    language: Language
    title: Phrase
    submit: Phrase
    fields: tuple[Field, ...]
