"""Confirms a past case's outcome, as its responders would have."""

from bot.app import Library
from core.conversation.records import FiledReport
from core.experience.confirmation import record_vote
from core.experience.votes import Account, Ballot, Vote
from core.masking.redaction import redact


async def confirm_outcome(
    library: Library, filed: FiledReport, *, component: str, cause: str, fix: str
) -> None:
    account = Account(fix=redact(fix), cause=redact(cause), component=component, cause_was_right=False)
    at = filed.inquiry.asked_at
    vote = Vote(id=filed.id, report_id=filed.id, user="replay", at=at, ballot=Ballot.WORKED, account=account)
    await record_vote(library.recall, filed, vote)
