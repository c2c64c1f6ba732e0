"""Which fixes a thread has forbidden, or has tried in vain."""

from dataclasses import dataclass

from core.conversation.context import Context
from core.conversation.records import FiledReport, Inquiry
from core.datafiles import read_data
from core.diagnosis.briefing import FailedAttempt
from core.diagnosis.playbooks import forbids
from core.diagnosis.remarks import actions_in
from core.experience.failures import failed_deeds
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
    people = [it.message for it in memory.latest(MOST_MESSAGES) if it.message.speaker is Speaker.PERSON]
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
