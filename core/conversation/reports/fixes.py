"""Which fixes a thread has forbidden, or has tried in vain."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from core.conversation.context import Context
from core.conversation.records import FiledReport, Inquiry
from core.datafiles import read_data
from core.diagnosis.briefing import FailedAttempt
from core.diagnosis.playbooks import forbids
from core.diagnosis.remarks import actions_in
from core.experience.steps import deeds_in
from core.experience.votes import tally
from core.memory.text.lexicon import Lexicon
from core.memory.text.sentences import statements
from core.memory.text.spelling import with_apostrophes
from core.memory.thread import ThreadMemory
from core.messages import Message, Speaker
from core.wording import Phrase

_WORDS = Lexicon(__package__, "fixes.yml")
MOST_MESSAGES = 1_000
"""Read for failed fixes, from the thread's end."""
LONGEST_ACCOUNT = 500
"""Characters. Anything longer is a paste."""
DEED_REACH = 3
"""Messages. Further back than this, a deed is not the "that" of "that didn't help"."""


@dataclass(frozen=True, slots=True)
class Failure:
    message: Message
    deed: str
    """The words that name what was tried. Empty if it was the fix on the card."""


def failures_in(memory: ThreadMemory) -> list[Failure]:
    people = [it.message for it in memory.latest(MOST_MESSAGES) if it.message.speaker is Speaker.PERSON]
    return [
        Failure(message, deed or _latest_deed(people[max(0, number - DEED_REACH) : number]))
        for number, message in enumerate(people)
        for deed in _failed_deeds(message.text)
    ]


async def spent_fixes(context: Context, inquiry: Inquiry, memory: ThreadMemory) -> tuple[FailedAttempt, ...]:
    """Those of the thread's earlier cards that failed, besides the inquiry's own rounds."""
    cards = [
        it for it in await context.stores.reports.in_thread(inquiry.thread) if it.id != inquiry.report_id
    ]
    failed = {
        next((it.id for it in cards if it.inquiry.asked_at < failure.message.at), None)
        for failure in failures_in(memory)
        if not failure.deed
    }
    failed |= {it.id for it in cards if tally(await context.stores.experience.votes(it.id)).failed}
    counted = [it.mitigation for it in inquiry.failed]
    # With no failure type, an attempt uses up the fix and leaves the diagnosis as likely as it was.
    return tuple(
        FailedAttempt(component=it.report.candidates[0], failure_type=None, mitigation=fix)
        for it in cards
        if it.id in failed and (fix := it.report.mitigation) and fix not in counted
    )


def actions_of(fix: Phrase | None) -> set[str]:
    """What the playbooks say that it involves. Paging the owners involves nothing."""
    playbooks = read_data("core.diagnosis", "playbooks.yml").values()
    fixes = (it for playbook in playbooks for it in playbook.get("fixes", [playbook]))
    return next((set(it.get("does", ())) for it in fixes if fix and it.get("en") == fix.en), set())


def rules_out(statement: str, actions: set[str], service: str, filed: FiledReport) -> bool:
    """Whether a prohibition or a failed deed covers these actions on the service."""
    return bool(actions) and forbids(statement, actions, service, frozenset(filed.known_services))


def _failed_deeds(text: str) -> Iterator[str]:
    if len(text) > LONGEST_ACCOUNT or not _WORDS.names_in("failure", text := with_apostrophes(text)):
        return
    earlier: list[str] = []
    for clause in _clauses(text):
        outright = _WORDS.pattern("failure", "outright").search(clause)
        sign = outright or _WORDS.pattern("failure", "persisting").search(clause)
        if sign is None:
            earlier.append(clause)
            continue
        subject = clause[: sign.start()]
        deeds = [it for it in earlier if _is_a_deed(it)]
        if _is_a_deed(subject) or (outright and actions_in(subject)):
            deeds = [subject]
        if not any(_WORDS.has("cues", "not_done", it) for it in (subject, *deeds)):
            yield from deeds
            if outright and not deeds and _WORDS.has("cues", "pronoun", " ".join((*earlier, subject))):
                yield ""
        earlier = []


def _latest_deed(messages: Sequence[Message]) -> str:
    clauses = (it for message in reversed(messages) for it in _clauses(message.text[:LONGEST_ACCOUNT]))
    return next(filter(_is_a_deed, clauses), "")


def _is_a_deed(clause: str) -> bool:
    was_done = deeds_in([clause]) or _WORDS.has("cues", "done", clause)
    return bool(actions_in(clause) and was_done) and not _WORDS.has("cues", "not_done", clause)


def _clauses(text: str) -> list[str]:
    ends = _WORDS.pattern("cues", "clause_end")
    return [it for sentence in statements(text) for it in ends.split(sentence)]
