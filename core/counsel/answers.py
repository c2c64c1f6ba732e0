"""The shapes of the experts' answers."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, Field, WithJsonSchema, create_model

from core.diagnosis.report import FailureType

MOST_CITED = 3
LONGEST_REASONING = 200
"""Characters: one sentence. Servers that follow the schema stop a rambling model there."""

Reasoning = Annotated[str, WithJsonSchema({"type": "string", "maxLength": LONGEST_REASONING})]


class Proposal(BaseModel):
    evidence: list[str]
    service: str
    failure_type: FailureType | None
    reasoning: Reasoning
    look_up: str | None = None


class Critique(BaseModel):
    evidence: list[str]
    objects: bool
    reasoning: Reasoning


class Request(StrEnum):
    """What a message to the bot wants."""

    REMARK = "remark"
    QUESTION = "question"
    DIAGNOSIS = "diagnosis"
    HANDOVER = "handover"
    POSTMORTEM = "postmortem"


Answer = TypeVar("Answer", bound=Proposal | Critique)


def narrowed(
    shape: type[Answer], *, findings: Sequence[str], services: Sequence[str], look_ups: Sequence[str]
) -> type[Answer]:
    """The same shape, whose schema offers only real choices. It accepts others, for the checks to judge."""
    cited = {"type": "array", "items": {"type": "string", "enum": list(findings)}}
    schemas: dict[str, dict[str, Any]] = {
        "evidence": cited | {"minItems": 1, "maxItems": MOST_CITED},
        "service": {"type": "string", "enum": list(services)},
        "look_up": {"type": ["string", "null"], "enum": [*look_ups, None]},
    }
    fields: dict[str, Any] = {
        name: (Annotated[it.annotation, WithJsonSchema(schemas[name])], Field(it.default))
        for name, it in shape.model_fields.items()
        if name in schemas
    }
    return create_model(shape.__name__, __base__=shape, **fields)
