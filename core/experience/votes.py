"""What responders said of a report's fix. The log only grows, and the standing is derived from it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum


class Ballot(StrEnum):
    WORKED = "worked"
    FAILED = "failed"
    WORKED_WITHDRAWN = "worked withdrawn"
    FAILED_WITHDRAWN = "failed withdrawn"
    UNDO = "undo"
    """Withdraws everyone's confirmation so far."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Account:
    """A responder's own words on what happened. An empty text leaves the card's."""

    fix: str = ""
    cause_was_right: bool = True
    cause: str = ""
    component: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Vote:
    id: str
    report_id: str
    user: str
    at: datetime
    ballot: Ballot
    account: Account | None = None


@dataclass(frozen=True, slots=True)
class Tally:
    """Each person's last word, oldest first."""

    worked: tuple[Vote, ...]
    failed: tuple[Vote, ...]
    account: Account


_WITHDRAWS = {Ballot.WORKED_WITHDRAWN: Ballot.WORKED, Ballot.FAILED_WITHDRAWN: Ballot.FAILED}


def tally(votes: Iterable[Vote]) -> Tally:
    standing: list[Vote] = []
    for vote in sorted(votes, key=lambda vote: (vote.at, vote.id)):
        if vote.ballot is Ballot.UNDO:
            standing = [cast for cast in standing if cast.ballot is not Ballot.WORKED]
        elif withdrawn := _WITHDRAWS.get(vote.ballot):
            standing = [cast for cast in standing if (cast.user, cast.ballot) != (vote.user, withdrawn)]
        else:
            standing.append(vote)

    last_words = {vote.user: vote for vote in standing}.values()
    worked = tuple(vote for vote in last_words if vote.ballot is Ballot.WORKED)
    confirmers = {vote.user for vote in worked}
    accounts = [vote.account for vote in standing if vote.account and vote.user in confirmers]
    return Tally(
        worked=worked,
        failed=tuple(vote for vote in last_words if vote.ballot is Ballot.FAILED),
        account=accounts[-1] if accounts else Account(),
    )
