"""What the core needs from a language model."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, Literal, Protocol, TypeVar

from pydantic import BaseModel

Shape = TypeVar("Shape", bound=BaseModel)


@dataclass(frozen=True, slots=True)
class ChatMessage:
    role: Literal["system", "user"]
    content: str


@dataclass(frozen=True)
class Answered(Generic[Shape]):
    value: Shape
    tokens: int
    """Of the prompt and the answer, as the server counted them. 0 if it does not count."""


class Trouble(StrEnum):
    DOWN = "down"
    SLOW = "slow"
    RATE_LIMITED = "rate_limited"
    REFUSED = "refused"
    NONSENSE = "nonsense"
    OVER_BUDGET = "over_budget"


class ModelError(Exception):
    def __init__(self, trouble: Trouble, detail: str = "", tokens: int = 0) -> None:
        super().__init__(detail or trouble)
        self.trouble, self.detail, self.tokens = trouble, detail, tokens


class LanguageModel(Protocol):
    name: str

    async def ask(
        self, messages: Sequence[ChatMessage], shape: type[Shape], most_tokens: int
    ) -> Answered[Shape]:
        """One answer of at most `most_tokens`, in the given shape. Raises ModelError."""
