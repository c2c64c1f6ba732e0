"""What a thread has typed about its cause and its fix. Words fill in the form; only votes teach."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from core.conversation.alerts.posted import last_resolution, unresolved
from core.conversation.context import Context
from core.conversation.records import FiledReport
from core.conversation.reports.fixes import (
    actions_of,
    failures_in,
    prohibition_of,
    proposed_at,
    said_by_people,
    tells_of,
)
from core.diagnosis.remarks import before_turn, named, named_services, says, without_services
from core.diagnosis.report import Report, Verdict
from core.experience.claims import Claim, claim_in, names_a_deed, service_in
from core.experience.confirmation import failure_type_in
from core.experience.fixes import fix_of
from core.experience.steps import deeds_in
from core.experience.vocabulary import has
from core.experience.votes import Account, Tally
from core.memory.thread import ThreadMemory
from core.messages import Message
from core.wording import Phrase

MOST_READ_FOR_CLAIMS = 100
"""People's messages, from the thread's end. Slack allows three seconds to open a form."""


def people_in(memory: ThreadMemory, since: datetime | None = None) -> list[Message]:
    """Newest first."""
    said = [it for it in reversed(said_by_people(memory)) if since is None or it.at > since]
    return said[:MOST_READ_FOR_CLAIMS]


def claimed(newest_first: Sequence[Message]) -> Claim:
    """The latest cause and the latest fix, which may stand in different messages."""
    claims = [claim_in(it.text) for it in newest_first]
    cause = next((it for it in claims if it.cause), Claim())
    return replace(cause, fix=next((it.fix for it in claims if it.fix), ""))


def claimed_fix(memory: ThreadMemory, since: datetime | None = None) -> str:
    return claimed(_after_the_last_failure(memory, since)).fix


def last_deed(memory: ThreadMemory, since: datetime | None = None) -> str:
    """The latest thing that someone did, unless it did not help."""
    deeds = (it for said in _after_the_last_failure(memory, since) for it in reversed(deeds_in([said.text])))
    remedies = (it for it in deeds if names_a_deed(it) and not has("no_fix", it))
    return next((it for it in remedies if not has("only_looked", it)), "")


def other_deed(filed: FiledReport, memory: ThreadMemory) -> str:
    """What the thread last did since the card, if that was not the card's fix."""
    since = proposed_at(filed)
    deed = claimed_fix(memory, since) or last_deed(memory, since)
    return "" if tells_of(deed, filed.report.mitigation, filed) else deed


def said_to_fail(filed: FiledReport, memory: ThreadMemory) -> bool:
    return fix_of(filed.report) is not None and any(
        tells_of(it.deed, filed.report.mitigation, filed) if it.deed else it.message.at > proposed_at(filed)
        for it in failures_in(memory)
    )


def standing_fix(filed: FiledReport, votes: Tally, memory: ThreadMemory) -> Phrase | None:
    """The card's, unless the thread has since forbidden it, or said or voted that it failed."""
    forbidden = prohibition_of(filed.report.mitigation, filed, memory)
    failed = votes.failed or votes.overtaken or said_to_fail(filed, memory)
    return None if forbidden or failed else fix_of(filed.report)


async def is_over(context: Context, filed: FiledReport, memory: ThreadMemory) -> bool:
    """The alerts have resolved since the report was asked for, and none has fired again."""
    last = last_resolution(memory)
    if last is None or last.at < filed.inquiry.asked_at or unresolved(memory):
        return False
    return all(it.ended_at for it in await context.stores.alerts.of_incident(filed.thread))


def cause_as_told(filed: FiledReport, claim: Claim, memory: ThreadMemory) -> Account:
    """The card's cause counts as right only if the card was sure of it, and the thread's words agree."""
    report, service = filed.report, service_in(claim.cause, filed.known_services)
    if claim.cause:
        agrees = _supports(report, claim, service) and not contradicts(filed, claim)
    else:
        agrees = not any(_denies(filed, before_turn(it.text)) for it in memory.ruled_out)
    return Account(
        cause_was_right=report.verdict is Verdict.FOUND and agrees, cause=claim.cause, component=service
    )


def is_on_record(message: Message) -> bool:
    """It is told to the bot, or speaks of a cause in so many words."""
    return message.to_bot or has("says_cause", message.text)


def contradicts(filed: FiledReport, claim: Claim, *, on_record: bool = True) -> bool:
    """It names another service or type than the card, or calls itself the real cause.

    The last is not enough in passing: "the real problem is that we have no canary" corrects no report.
    """
    report, service = filed.report, service_in(claim.cause, filed.known_services)
    return (
        (claim.overrules and on_record)
        or service not in ("", *report.candidates[:1])
        or failure_type_in(claim.cause, service) not in (None, report.failure_type)
    )


def _supports(report: Report, claim: Claim, service: str) -> bool:
    blames_the_change = says("changes", claim.cause) and "rollback" in actions_of(report.mitigation)
    return blames_the_change or failure_type_in(claim.cause, service) is not None


def _denies(filed: FiledReport, ruled_out: str) -> bool:
    services = named_services(ruled_out, filed.known_services)
    types = named("types", without_services(ruled_out, services))
    is_its_service = not services or not services.isdisjoint(filed.report.candidates[:1])
    return is_its_service and (filed.report.failure_type in types if types else bool(services))


def _after_the_last_failure(memory: ThreadMemory, since: datetime | None = None) -> list[Message]:
    """A message that tells of one failure may still go on to what worked."""
    failed = [it.message for it in failures_in(memory)]
    said = people_in(memory, since)
    if failed:
        last = failed[-1]
        return [it for it in said if it.at > last.at or (it == last and claim_in(it.text).fix)]
    return said
