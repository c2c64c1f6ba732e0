"""The model's work outside a diagnosis: reading a request, answering a question, wording a summary."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, WithJsonSchema

from core.counsel.answers import MOST_CITED, Reasoning, Request
from core.counsel.dossier import Dossier
from core.counsel.lines import gives_orders, instruction, language_line, line
from core.counsel.meter import Meter
from core.counsel.model import ChatMessage, ModelError, Trouble
from core.counsel.prompts import Page, finding_line
from core.counsel.vetting import Known
from core.diagnosis.report import Expert
from core.evidence.findings import Finding
from core.experience.entry import Entry
from core.experience.reflection import Lesson
from core.masking.redaction import redact, redact_for_long_term
from core.wording import Language, verbatim

REQUEST_TOKENS = 30
TEXT_TOKENS = 700
LONGEST_TEXT = 600
"""Characters: what a phone shows without scrolling."""
_SLACK = 0.9
"""Of the context. The model's own tokenizer may count more than ours."""


class Reading(BaseModel):
    request: Request


class Worded(BaseModel):
    text: Annotated[str, WithJsonSchema({"type": "string", "maxLength": LONGEST_TEXT})]
    evidence: Annotated[
        list[str], WithJsonSchema({"type": "array", "items": {"type": "string"}, "maxItems": MOST_CITED})
    ]


class Learned(BaseModel):
    lesson: Reasoning


@dataclass(frozen=True, slots=True, kw_only=True)
class Material:
    thread: str
    """The thread's assembled prompt."""
    report: Sequence[str] = ()
    findings: Sequence[Finding] = ()
    language: Language
    context_tokens: int


def request_prompt(text: str) -> list[ChatMessage]:
    return _messages([line(message=text), instruction("read_request")])


async def read_request(text: str, meter: Meter) -> Request:
    return (await meter.ask(request_prompt(text), Reading, REQUEST_TOKENS)).request


async def word(task: str, material: Material, meter: Meter) -> tuple[str, list[Finding]]:
    """`task` is a key of prompts.yml. Returns what the checks leave of the text, and what it cites."""
    asks = ["# Task", instruction(task), instruction("text_shape"), language_line(material.language)]
    thread = [redact(it) for it in material.thread.splitlines() if not gives_orders(it)]
    fixed = meter.count_tokens("\n".join([instruction("rules"), *thread, *asks]))
    page = Page(int(material.context_tokens * _SLACK) - TEXT_TOKENS - fixed, meter.count_tokens)
    page.add("# Report", (line(says=it) for it in material.report), page.room / 2)
    page.add("# Findings", map(finding_line, material.findings))
    worded = await meter.ask(_messages([*page.lines, *thread, *asks]), Worded, TEXT_TOKENS)
    cited = [it for it in material.findings if it.id in worded.evidence][:MOST_CITED]
    # A JSON escape would hide the word after it.
    text = Known(*(it.replace("\\n", " ") for it in (*page.lines, *thread))).vetted(worded.text)
    if not text or (worded.evidence and material.findings and not cited):
        raise ModelError(Trouble.NONSENSE)
    return text, cited


async def reflect(entry: Entry, expert: Expert, language: Language, meter: Meter) -> Lesson:
    """From the entry alone, so that the lesson tells a later thread nothing that the entry would not."""
    profile = meter.counsel.profiles[expert]
    page = Page(meter.counsel.prompt_tokens, meter.count_tokens)
    page.add("# Confirmed", [line(service=entry.component, cause=str(entry.cause), fix=str(entry.fix))])
    page.add("# Findings", map(finding_line, Dossier.of_entry(entry).findings.values()))
    asks = [
        instruction("role", name=profile.name, task=profile.task),
        instruction("reflect"),
        language_line(language),
    ]
    learned = await meter.ask(_messages([*page.lines, "# Task", *asks]), Learned, TEXT_TOKENS, expert)
    if not (lesson := Known(*page.lines).vetted(learned.lesson)):
        raise ModelError(Trouble.NONSENSE)
    return Lesson(expert, (), verbatim(redact_for_long_term(lesson)))


def _messages(lines: list[str]) -> list[ChatMessage]:
    return [ChatMessage("system", instruction("rules")), ChatMessage("user", "\n".join(lines))]
