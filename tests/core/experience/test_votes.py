from datetime import UTC, datetime, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from core.experience.votes import Ballot, Vote, tally

START = datetime(2026, 3, 3, tzinfo=UTC)
histories = st.lists(st.tuples(st.sampled_from(["U1", "U2", "U3"]), st.sampled_from(Ballot)), max_size=12)


def votes_of(history):
    return [
        Vote(id=str(n), report_id="r", user=user, at=START + timedelta(seconds=n), ballot=ballot)
        for n, (user, ballot) in enumerate(history)
    ]


def last_word(history, user):
    """Read backwards: the newest of the person's votes that nothing later has taken back."""
    taken_back = set()
    for who, ballot in reversed(history):
        if ballot is Ballot.UNDO or (who, ballot) == (user, Ballot.WORKED_WITHDRAWN):
            taken_back.add(Ballot.WORKED)
        elif (who, ballot) == (user, Ballot.FAILED_WITHDRAWN):
            taken_back.add(Ballot.FAILED)
        elif who == user and ballot in {Ballot.WORKED, Ballot.FAILED} - taken_back:
            return ballot
    return None


@settings(derandomize=True, deadline=None)
@given(histories, st.randoms())
def test_each_persons_last_word_counts_in_whatever_order_votes_arrive(history, random):
    arrived = votes_of(history) * 2
    random.shuffle(arrived)

    standing = tally(arrived)

    counted = {vote.user: vote.ballot for vote in standing.worked + standing.failed}
    assert counted == {user: word for user, _ in history if (word := last_word(history, user))}
