"""An entry's record: votes, recovery checks and rulings. It only grows, and the state is derived from it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum

from core.experience.entry import Entry, Origin, State


class Ballot(StrEnum):
    WORKED = "worked"
    FAILED = "failed"
    WORKED_WITHDRAWN = "worked withdrawn"
    FAILED_WITHDRAWN = "failed withdrawn"
    UNDO = "undo"
    """Withdraws everyone's confirmation so far."""
    RECOVERED = "recovered"
    STILL_FAILING = "still failing"
    NOT_CHECKED = "not checked"
    RETIRED = "retired"
    RESTORED = "restored"
    SERVICE_GONE = "service gone"
    SERVICE_BACK = "service back"


@dataclass(frozen=True, slots=True, kw_only=True)
class Account:
    """A responder's own words on what happened. An empty text leaves the card's."""

    fix: str = ""
    cause_was_right: bool = True
    cause: str = ""
    component: str = ""
    is_another_fix: bool = False
    """Not the card's in other words."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Vote:
    id: str
    report_id: str
    at: datetime
    ballot: Ballot
    user: str = ""
    account: Account | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Tally:
    worked: tuple[Vote, ...]
    """Each person's last word is here or in `failed`."""
    failed: tuple[Vote, ...]
    overtaken: tuple[Vote, ...]
    """These said that the card's fix failed, before someone recorded another. They dispute nothing."""
    account: Account
    accounted_at: datetime | None
    """None while the account is only the default."""
    check: Ballot | None
    """The latest check that could tell; NOT_CHECKED if none of them could."""
    ruling: State | None

    def state(self, *, imported: bool = False) -> State:
        if self.ruling is State.RETIRED:
            return State.RETIRED
        if not (self.worked or imported):
            return State.WITHDRAWN
        if self.failed:
            return State.DISPUTED
        if self.check is Ballot.STILL_FAILING:
            return State.SUSPENDED
        return self.ruling or (State.VERIFIED if self.check is Ballot.RECOVERED else State.CONFIRMED)

    @property
    def fix_worked(self) -> bool | None:
        """None while nobody has said, or people disagree."""
        if bool(self.worked) == bool(self.failed):
            return None
        return bool(self.worked) and self.check is not Ballot.STILL_FAILING


_WITHDRAWS = {Ballot.WORKED_WITHDRAWN: Ballot.WORKED, Ballot.FAILED_WITHDRAWN: Ballot.FAILED}


def tally(votes: Iterable[Vote]) -> Tally:
    ordered = sorted(votes, key=lambda vote: (vote.at, vote.id))
    standing = _standing(ordered)
    overtaken = _overtaken(standing)
    last_words = {vote.user: vote for vote in standing if vote not in overtaken}.values()
    worked = tuple(vote for vote in last_words if vote.ballot is Ballot.WORKED)
    confirmers = {vote.user for vote in worked}
    accounts = [(vote.account, vote.at) for vote in standing if vote.account and vote.user in confirmers]
    account, accounted_at = accounts[-1] if accounts else (Account(), None)

    def latest(*among: Ballot) -> Ballot | None:
        return next((vote.ballot for vote in reversed(ordered) if vote.ballot in among), None)

    retired = latest(Ballot.RETIRED, Ballot.RESTORED) is Ballot.RETIRED
    gone = latest(Ballot.SERVICE_GONE, Ballot.SERVICE_BACK, Ballot.RESTORED) is Ballot.SERVICE_GONE
    return Tally(
        worked=worked,
        failed=tuple(vote for vote in last_words if vote.ballot is Ballot.FAILED),
        overtaken=overtaken,
        account=account,
        accounted_at=accounted_at,
        check=latest(Ballot.RECOVERED, Ballot.STILL_FAILING) or latest(Ballot.NOT_CHECKED),
        ruling=State.RETIRED if retired else State.SET_ASIDE if gone else None,
    )


def with_record(entry: Entry, votes: list[Vote]) -> Entry:
    standing = tally(votes)
    return replace(
        entry,
        revision=len(votes),
        state=standing.state(imported=entry.origin is not Origin.THREAD),
        confirmed_by=tuple(vote.user for vote in standing.worked),
    )


def _overtaken(standing: list[Vote]) -> tuple[Vote, ...]:
    last = next((vote for vote in reversed(standing) if vote.account), None)
    if not (last and last.account and last.account.is_another_fix):
        return ()
    return tuple(vote for vote in standing[: standing.index(last)] if vote.ballot is Ballot.FAILED)


def _standing(ordered: list[Vote]) -> list[Vote]:
    standing: list[Vote] = []
    for vote in ordered:
        if vote.ballot is Ballot.UNDO:
            standing = [cast for cast in standing if cast.ballot is not Ballot.WORKED]
        elif withdrawn := _WITHDRAWS.get(vote.ballot):
            standing = [cast for cast in standing if (cast.user, cast.ballot) != (vote.user, withdrawn)]
        elif vote.ballot in _WITHDRAWS.values():
            standing.append(vote)
    return standing
