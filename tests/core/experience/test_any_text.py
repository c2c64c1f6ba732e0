"""Whatever people type and whatever alerts arrive, the readers keep their promises."""

from datetime import UTC, datetime, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from core.alerts.alert import Alert
from core.alerts.grouping import Landscape, group
from core.experience.claims import claim_in, service_in
from core.experience.entry import Instruction
from core.experience.steps import Efforts, deeds_in, fill
from core.experience.vocabulary import says, severity_in
from core.wording import verbatim
from tests.fakes.typed import TYPED

START = datetime(2026, 3, 3, tzinfo=UTC)
NAMES = st.sampled_from("abcdefg")
MOMENTS = st.integers(0, 90).map(lambda it: START + timedelta(minutes=it))
ALERTS = st.builds(
    Alert,
    fingerprint=NAMES,
    started_at=MOMENTS,
    labels=st.dictionaries(st.sampled_from(["alertname", "service", "node"]), NAMES | st.just("")),
    group=NAMES | st.just(""),
)
LANDSCAPES = st.builds(Landscape, st.frozensets(st.tuples(NAMES, NAMES)), st.dictionaries(NAMES, MOMENTS))
quick = settings(derandomize=True, deadline=None, max_examples=100)


@quick
@given(TYPED, st.lists(TYPED, max_size=3))
def test_each_step_is_left_tried_or_forbidden(said, texts):
    steps = [Instruction(verbatim(it), (it,)) for it in texts]
    efforts = Efforts(deeds=deeds_in([said]), prohibitions=[said], names=[], moving_on=[said])

    progress = efforts.progress(steps)

    assert {*progress.left, *progress.tried, *progress.forbidden} == set(range(1, len(steps) + 1))
    assert not set(progress.left) & {*progress.tried, *progress.forbidden}


@quick
@given(TYPED, TYPED)
def test_no_words_give_a_blank_claim_or_a_second_word_in_a_command(text, other):
    claim = claim_in(text)
    assert all(it == it.strip() for it in (claim.cause, claim.fix))
    assert service_in(text, []) in text
    assert severity_in(text) != ""
    assert not says(other, "")
    assert len(fill("ssh {host}", {"host": text})[0].split()) == 2


@quick
@given(st.lists(ALERTS, max_size=12, unique_by=lambda it: it.id), LANDSCAPES)
def test_each_alert_is_in_one_incident_whatever_order_they_came_in(alerts, landscape):
    def incidents(arrived):
        return sorted([it.id for it in together] for together in group(arrived, landscape))

    assert sorted(it for together in incidents(alerts) for it in together) == sorted(it.id for it in alerts)
    assert incidents(alerts) == incidents(alerts[::-1])
