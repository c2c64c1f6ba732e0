"""Turns the votes on a report into its experience entry. Nothing else writes one."""

from dataclasses import replace

from core.conversation.records import FiledReport
from core.diagnosis.report import Report
from core.experience.entry import Entry, State
from core.experience.store import ExperienceStore
from core.experience.votes import Account, Tally, Vote, tally
from core.memory.redaction import redact_for_long_term
from core.wording import Phrase, Phrasebook, rewrite, verbatim

say = Phrasebook(__package__)


async def record_vote(store: ExperienceStore, filed: FiledReport, vote: Vote) -> Entry | None:
    """Returns the report's entry as it now stands, or None if nobody has ever confirmed it."""
    await store.add_vote(vote)
    votes = await store.votes(filed.id)
    standing = tally(votes)
    if standing.worked:
        entry = _entry_of(filed, standing, revision=len(votes))
    elif earlier := await store.get([filed.id]):
        entry = replace(earlier[0], revision=len(votes), state=State.WITHDRAWN, confirmed_by=())
    else:
        return None
    await store.save(entry)
    return entry


def cause_of(report: Report) -> Phrase:
    if not report.candidates:
        return say("cause.unknown")
    return say(f"cause.{report.failure_type or 'untyped'}", service=report.candidates[0])


def _entry_of(filed: FiledReport, standing: Tally, revision: int) -> Entry:
    report, account = filed.report, standing.account
    component = account.component or next(iter(report.candidates), "")
    diagnosis_holds = account.cause_was_right and report.candidates[:1] == (component,)
    fix = verbatim(account.fix) if account.fix else report.mitigation or say("fix.unknown")
    return Entry(
        id=filed.id,
        revision=revision,
        state=State.DISPUTED if standing.failed else State.CONFIRMED,
        scope=filed.scope,
        happened_at=report.onset or report.period.end,
        component=component,
        failure_type=report.failure_type if diagnosis_holds else None,
        cause=_masked(_confirmed_cause(report, account, diagnosis_holds)),
        fix=_masked(fix),
        confirmed_by=tuple(vote.user for vote in standing.worked),
        source=filed.posted.address if filed.posted else None,
        signature=filed.signature,
        findings=tuple(
            replace(it, sentence=_masked(it.sentence), query=redact_for_long_term(it.query), series=None)
            for it in report.findings
        ),
        trail=tuple(replace(step, claim=_masked(step.claim)) for step in report.trail),
    )


def _confirmed_cause(report: Report, account: Account, diagnosis_holds: bool) -> Phrase:
    if account.cause:
        return verbatim(account.cause)
    return cause_of(report) if diagnosis_holds else say("cause.unknown")


def _masked(phrase: Phrase) -> Phrase:
    return rewrite(phrase, redact_for_long_term)
