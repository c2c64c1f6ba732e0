import json
from datetime import UTC, datetime, timedelta

import pytest

from bot.offline.labels import Answer, Label, read_labels
from bot.offline.scores import tally
from core.diagnosis.report import FailureType, Verdict
from core.errors import InputError

NOON = datetime(2031, 5, 6, 12, tzinfo=UTC)


def test_the_right_type_in_the_wrong_service_is_partial():
    label = Label(case="a", component="Cart", failure_type="CPU")

    checks = label.judge(Answer(Verdict.FOUND, ["web", "stock", "search", "cart"], FailureType.CPU))

    assert {name for name, hit in checks.items() if hit} == {"partial", "found", "failure_type", "top5"}
    assert checks["right_when_found"] is False


@pytest.mark.parametrize(("off_by", "right"), [(0, True), (-5, True), (5, True), (6, False), (-6, False)])
def test_an_onset_is_right_within_its_tolerance(off_by, right):
    label = Label(case="a", onset="2031-05-06T20:00+08:00", tolerance_s=5)

    checks = label.judge(Answer(Verdict.INCONCLUSIVE, onset=NOON + timedelta(seconds=off_by)))

    assert checks == {"correct": right, "partial": right, "onset": right, "found": False}


def test_each_check_is_out_of_the_cases_that_allow_it():
    quiet, faulty = Label(case="a", healthy=True), Label(case="b", component=["cart", "cart-db"])
    judged = [quiet.judge(Answer(verdict)) for verdict in Verdict]
    judged += [faulty.judge(Answer(Verdict.FOUND, ["cart-db"])), faulty.judge(Answer())]

    scores = tally(judged)

    assert (scores["false_alarm"], scores["said_healthy"]) == ((1, 3), (1, 3))
    assert (scores["correct"], scores["right_when_found"]) == ((1, 2), (1, 1))
    assert "onset" not in scores


@pytest.mark.parametrize(
    ("lines", "named"),
    [
        ([], "no labels"),
        ([{"case": "a", "service": "cart"}], "line 1: Give either"),
        ([{"case": "a", "healthy": True, "component": "cart"}], "line 1: Give either"),
        ([{"component": "cart"}], "line 1: case"),
        ([{"case": "a", "component": " "}], "line 1: component"),
        ([{"case": "a", "failure_type": "gremlins"}], "failure_type: Input should be 'cpu'"),
        ([{"case": "a", "onset": "2031-05-06T12:00"}], "onset: Input should have timezone"),
        ([{"case": 7, "healthy": True}, {"case": "7", "component": "cart"}], "the case 7 2 times"),
    ],
)
def test_a_faulty_label_is_named(tmp_path, lines, named):
    path = tmp_path / "labels.jsonl"
    path.write_text("\n".join(map(json.dumps, lines)))

    with pytest.raises(InputError, match=named):
        read_labels(path)
