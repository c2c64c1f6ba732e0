"""Which fixes a thread has forbidden, or has tried in vain."""

from dataclasses import dataclass
from datetime import datetime

from core.conversation.context import Context
from core.conversation.records import FiledReport, Inquiry
from core.datafiles import read_data
from core.diagnosis.briefing import FailedAttempt
from core.diagnosis.playbooks import forbids, in_words
from core.diagnosis.remarks import actions_in
from core.experience.failures import failed_deeds, finished_deeds
from core.experience.steps import does_the_same, is_aimed_elsewhere, terms_in
from core.experience.votes import tally
from core.memory.thread import ThreadMemory
from core.messages import Message, Speaker
from core.wording import Phrase

MOST_MESSAGES = 1_000
"""Read for failed fixes, from the thread's end."""
DEED_REACH = 3
"""Messages. Further back than this, a deed is not the "that" of "that didn't help"."""


@dataclass(frozen=True, slots=True)
class Failure:
    message: Message
    deed: str
    """The words that name what was tried. Empty if it was the fix on the card."""


def failures_in(memory: ThreadMemory) -> list[Failure]:
    people = said_by_people(memory)
    texts = [it.text for it in people]
    return [
        Failure(message, deed)
        for number, message in enumerate(people)
        for deed in failed_deeds(message.text, texts[max(0, number - DEED_REACH) : number])
        if not deed or actions_in(deed)
    ]


async def spent_fixes(context: Context, inquiry: Inquiry, memory: ThreadMemory) -> tuple[FailedAttempt, ...]:
    """Those of the thread's earlier cards that failed, besides the inquiry's own rounds."""
    cards = [
        it for it in await context.stores.reports.in_thread(inquiry.thread) if it.id != inquiry.report_id
    ]
    failed = {
        next((it.id for it in cards if proposed_at(it) < failure.message.at), None)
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


def proposed_at(filed: FiledReport) -> datetime:
    """A later round shares its request with the first, whose failure says nothing of the later fix."""
    return filed.filed_at if filed.filed_at and filed.inquiry.failed else filed.inquiry.asked_at


def actions_of(fix: Phrase | None) -> set[str]:
    """What the playbooks say that it involves. Paging the owners involves nothing."""
    playbooks = read_data("core.diagnosis", "playbooks.yml").values()
    fixes = (it for playbook in playbooks for it in playbook.get("fixes", [playbook]))
    return next((set(it.get("does", ())) for it in fixes if fix and it.get("en") == fix.en), set())


def rules_out(statement: str, actions: set[str], service: str, filed: FiledReport, deed: str) -> bool:
    """Whether a prohibition covers these actions on the service. `deed` has them in words."""
    services = frozenset(filed.known_services)
    return bool(actions) and forbids(statement, deed, actions, service, services)


def prohibition_of(fix: Phrase | None, filed: FiledReport, memory: ThreadMemory) -> Message | None:
    """The first that forbids the card's fix. None does once the fix has been carried out."""
    actions, suspect = actions_of(fix), next(iter(filed.report.candidates), "")
    deed = in_words(fix, filed.report.findings) if fix else ""
    against = (it for it in memory.prohibitions if rules_out(it.text, actions, suspect, filed, deed))
    first = next(against, None)
    return None if first is None or _was_carried_out(fix, filed, memory) else first


def tells_of(deed: str, fix: Phrase | None, filed: FiledReport) -> bool:
    """Whether what someone did is the card's fix."""
    suspect = next(iter(filed.report.candidates), "")
    return fix is not None and amounts_to(deed, actions_of(fix), suspect, filed, f"{fix} {fix.zh}")


def amounts_to(deed: str, actions: set[str], service: str, filed: FiledReport, step: str) -> bool:
    """Whether what someone did is these actions on the service. `step` has them in words."""
    is_alike = does_the_same(deed, actions, terms_in(step))
    return is_alike and not is_aimed_elsewhere(deed, step, {service} - {""}, filed.known_services)


def _was_carried_out(fix: Phrase | None, filed: FiledReport, memory: ThreadMemory) -> bool:
    since = (it for it in said_by_people(memory) if it.at > proposed_at(filed))
    return any(tells_of(deed, fix, filed) for it in since for deed in finished_deeds(it.text))


def said_by_people(memory: ThreadMemory) -> list[Message]:
    return [it.message for it in memory.latest(MOST_MESSAGES) if it.message.speaker is Speaker.PERSON]
