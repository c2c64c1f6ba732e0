"""A served model that grades how an answer is argued. It is never told the right answer."""

from collections.abc import Sequence
from statistics import fmean
from typing import Literal

import httpx
from pydantic import BaseModel, JsonValue, ValidationError

from core.counsel.answers import Proposal
from core.counsel.lines import line
from core.counsel.model import ChatMessage, LanguageModel, ModelError, Trouble
from core.counsel.prompts import finding_line
from core.datafiles import read_data
from core.errors import InputError
from core.evidence.findings import Finding

MOST_TOKENS = 100
LISTING_SECONDS = 30

Grade = Literal[0, 1, 2, 3, 4, 5]


class Grades(BaseModel):
    consistency: Grade
    clarity: Grade
    relevance: Grade
    rationality: Grade


class Judge:
    def __init__(self, model: LanguageModel, version: str) -> None:
        self._model, self._words = model, read_data(__package__, "judge.yml")
        self.identity = {"judge": model.name, "judge version": version, "judge rubric": self._words}

    async def grade(self, task: str, findings: Sequence[Finding], proposal: Proposal) -> float | None:
        """From 0 to 5, or None if the judge's answer made no sense."""
        page = self._words["page"].format(
            findings="\n".join(map(finding_line, findings)), task=task, answer=line(**proposal.model_dump())
        )
        messages = [ChatMessage("system", self._words["rubric"]), ChatMessage("user", page)]
        try:
            answered = await self._model.ask(messages, Grades, MOST_TOKENS)
        except ModelError as error:
            if error.trouble is Trouble.NONSENSE:
                return None
            raise InputError(
                f"The judge {self._model.name} failed ({error}). Run the same command again to resume."
            ) from None
        return fmean(answered.value.model_dump().values())


class _Listed(BaseModel):
    """Without `created`, which many servers set to the present."""

    id: str
    root: JsonValue = None
    meta: JsonValue = None


class _Listing(BaseModel):
    data: list[_Listed]


async def listed_version(url: str, name: str, api_key: str | None) -> str:
    """What a server says lies behind a name: vLLM gives the weights' path, llama.cpp their size and shape."""
    headers = {"Authorization": f"Bearer {api_key}"} if api_key else {}
    try:
        async with httpx.AsyncClient(timeout=LISTING_SECONDS) as client:
            response = await client.get(f"{url.rstrip('/')}/models", headers=headers)
        listed = _Listing.model_validate_json(response.content).data
    except httpx.HTTPError:
        raise InputError(f"Cannot reach the judge at {url}. Start it, or correct the address.") from None
    except ValidationError:
        return ""
    # A server with one model answers to any name.
    matching = [it for it in listed if it.id == name or len(listed) == 1]
    return "".join(it.model_dump_json(exclude_none=True) for it in matching)
