from dataclasses import replace
from datetime import timedelta

import pytest

from bot.offline.labels import Label
from bot.offline.training.incidents import Incident, confirmed_incidents
from bot.offline.training.tasks import exercises_of, majority_hits, read_proposal, split
from core.counsel.answers import Proposal
from core.counsel.dossier import Dossier
from core.counsel.profiles import shipped_profiles
from core.diagnosis.briefing import Briefing
from core.diagnosis.report import Expert
from core.experience.entry import Entry, Origin
from core.messages import MessageRef, ThreadRef
from core.ports import Scope
from core.wording import verbatim
from tests.fakes.estate import ONSET, Estate

ESTATE = Estate().with_metrics().fault("cart", "cpu_percent", 4)
EVIDENCE = ESTATE.fault("web", "request_latency", 3, onset=ONSET + timedelta(minutes=2)).evidence()
CITES = {it.service: it.id for it in EVIDENCE.findings}


def exercises(expert, *labels):
    dossier = Dossier(EVIDENCE, Briefing())
    incidents = [Incident(Label(case=f"case{at}", **it), dossier) for at, it in enumerate(labels)]
    return exercises_of(expert, incidents, 700, lambda text: len(text) // 4, shipped_profiles())


@pytest.mark.parametrize(
    ("cited", "service", "failure_type", "right_for"),
    [
        ("cart", "cart", "cpu", set(Expert)),
        ("cart", "cart", "memory", {Expert.SENTINEL, Expert.DETECTIVE}),
        ("web", "web", "cpu", set()),
        ("web", "cart", "cpu", set()),
    ],
)
def test_an_expert_is_right_only_by_its_own_word_and_with_evidence(cited, service, failure_type, right_for):
    label = {"component": "Cart", "failure_type": "cpu", "onset": ONSET}
    proposal = Proposal(evidence=[CITES[cited]], service=service, failure_type=failure_type, reasoning="")

    assert {it for it in Expert if exercises(it, label)[0].is_right(proposal)} == right_for


def test_an_answer_that_was_cut_off_is_wrong():
    [exercise] = exercises(Expert.DETECTIVE, {"component": "cart"})

    assert not exercise.is_right(read_proposal('{"evidence": ["F1"], "service": "cart"'))


def test_two_in_five_are_held_out_whatever_their_order():
    every = exercises(Expert.DETECTIVE, *[{"component": "cart"}] * 20)

    learned, held_out = ({it.name for it in part} for part in split(every))

    assert (len(learned), len(held_out), learned & held_out) == (12, 8, set())
    assert {it.name for it in split(reversed(every))[1]} == held_out


def test_the_majority_answer_is_chosen_without_seeing_the_held_out():
    services = ["web", "cart", ["cart", "stock"], "web", "web", "web", "cart"]
    every = exercises(Expert.DETECTIVE, *({"component": it} for it in services))

    assert majority_hits(every[:3], every[3:]) == 1


def test_a_thread_is_one_incident_and_a_corrected_report_confirms_no_onset():
    first = Entry(
        id="first",
        scope=Scope(channel="C1", private=False),
        happened_at=ONSET,
        component="cart",
        failure_type=None,
        cause=verbatim("a loop"),
        fix=verbatim("roll back"),
        findings=EVIDENCE.findings,
        source=MessageRef(ThreadRef("C1", "1.0"), "1.1").address,
    )
    corrected = replace(first, id="second", mistaken_for=verbatim("web"))
    runbook = replace(first, id="runbook", source=None, origin=Origin.RUNBOOK)

    [incident] = confirmed_incidents([corrected, first, runbook], include_private=False)

    assert (incident.label.case, incident.label.onset) == ("second", None)
