"""Derives an entry from its report and its record. Nothing unconfirmed becomes one."""

from dataclasses import replace

from core.conversation.records import FiledReport
from core.diagnosis.playbooks import check_of
from core.diagnosis.remarks import named, without_services
from core.diagnosis.report import FailureType, Report
from core.experience.entry import Entry, say
from core.experience.recall import Recall
from core.experience.store import ExperienceStore
from core.experience.votes import Account, Tally, Vote, tally, with_record
from core.masking.redaction import redact_for_long_term
from core.wording import Phrase, verbatim


async def record_vote(recall: Recall, filed: FiledReport, vote: Vote) -> Entry | None:
    """Returns the report's entry as it now stands, or None if nobody has ever confirmed it."""
    store = recall.store
    await store.add_vote(vote)
    votes = await store.votes(filed.id)
    standing = tally(votes)
    await _credit_precedent(store, filed, standing)
    if not standing.worked:
        return await restate(store, filed.id)
    entry = _entry_of(filed, standing, revision=len(votes))
    await store.save(entry)
    await store.set_conflicts(entry.id, await _conflicts(recall, entry))
    return (await store.get([entry.id]))[0]


async def record_ruling(store: ExperienceStore, ruling: Vote) -> Entry | None:
    """For what needs no report, and so works long after the thread is gone."""
    await store.add_vote(ruling)
    return await restate(store, ruling.report_id)


async def restate(store: ExperienceStore, entry_id: str) -> Entry | None:
    for entry in await store.get([entry_id]):
        await store.save(with_record(entry, await store.votes(entry_id)))
    return next(iter(await store.get([entry_id])), None)


def cause_of(report: Report) -> Phrase:
    if not report.candidates:
        return say("cause.unknown")
    service = report.candidates[0]
    # A report's type does not tell an exhausted pool from other database faults, but its check does.
    kind = "pool" if report.check == check_of("pool", service) else report.failure_type or "untyped"
    return say(f"cause.{kind}", service=service)


def conclusion_of(report: Report) -> tuple[object, ...]:
    """The same for two cards of which one only repeats the other."""
    return report.verdict, report.candidates[:1], report.failure_type, report.mitigation


def failure_type_in(cause: str, component: str) -> FailureType | None:
    """The one type that a person's words name, if they name only one."""
    types = named("types", without_services(cause, [component] if component else []))
    return FailureType(types.pop()) if len(types) == 1 else None


def cause_was_right(report: Report, account: Account) -> bool:
    blamed = report.candidates[:1]
    return (
        account.cause_was_right
        and bool(blamed)
        and account.component.casefold() in ("", blamed[0].casefold())
    )


async def _credit_precedent(store: ExperienceStore, filed: FiledReport, standing: Tally) -> None:
    precedent = filed.precedent
    # A card that went its own way says nothing about the precedent that it only mentioned.
    if precedent is None or precedent.component not in ("", *filed.report.candidates[:1]):
        return
    worked = False if standing.overtaken else standing.fix_worked
    if worked and not cause_was_right(filed.report, standing.account):
        worked = None
    await store.record_reuse(precedent.entry_id, filed, worked)


async def _conflicts(recall: Recall, entry: Entry) -> list[tuple[str, str]]:
    pairs = (sorted((entry, it), key=lambda it: it.age_order) for it in await recall.rivals(entry))
    return [(older.id, newer.id) for older, newer in pairs]


def _entry_of(filed: FiledReport, standing: Tally, revision: int) -> Entry:
    report, account = filed.report, standing.account
    blamed = next(iter(report.candidates), "")
    spellings = {it.casefold(): it for it in filed.services}
    component = spellings.get(account.component.casefold(), account.component) or blamed
    if right := cause_was_right(report, account):
        cause, failure_type = cause_of(report), report.failure_type
    else:
        cause, failure_type = say("cause.unknown"), failure_type_in(account.cause, component)
    # Other words for the same service and type correct nothing.
    agrees = right or (failure_type and (component, failure_type) == (blamed, report.failure_type))
    entry = Entry(
        id=filed.id,
        revision=revision,
        state=standing.state(),
        scope=filed.scope,
        happened_at=report.onset or report.period.end,
        component=component,
        failure_type=failure_type,
        cause=verbatim(account.cause) if account.cause else cause,
        fix=verbatim(account.fix) if account.fix else report.mitigation or say("fix.unknown"),
        confirmed_by=tuple(vote.user for vote in standing.worked),
        source=filed.posted.address if filed.posted else None,
        mistaken_for=cause_of(report) if blamed and not agrees else None,
        signature=filed.signature,
        findings=tuple(replace(it, series=None, url=None) for it in report.findings),
        trail=report.trail,
    )
    # A service may be named like a host, and the fix is useless without it.
    services = filed.services
    return entry.rewritten(lambda text: text if text in services else redact_for_long_term(text))
