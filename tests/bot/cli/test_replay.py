import json
import shutil
from datetime import timedelta

import pytest

from tests.program import firstlight


@pytest.fixture
def cases(shop, tmp_path):
    for name, at in (("first", shop.first_at), ("second", shop.second_at)):
        case = shutil.copytree(shop.folder, tmp_path / "cases" / name)
        (case / "case.json").write_text(json.dumps({"question": "what broke?", "asked_at": at.isoformat()}))
        outcome = {"component": shop.first.service, "cause": "a leak", "fix": "roll back"}
        (case / "outcome.json").write_text(json.dumps(outcome))
    return tmp_path / "cases"


@pytest.fixture
def labels(shop, tmp_path):
    lines = [
        {"case": "first", "component": shop.first.service.upper(), "failure_type": "Memory"},
        {"case": "second", "component": [shop.second.service], "onset": str(shop.second_at - timedelta(1))},
        {"case": "elsewhere", "healthy": True},
    ]
    (tmp_path / "labels.jsonl").write_text("\n".join(map(json.dumps, lines)))
    return tmp_path / "labels.jsonl"


def test_labels_mark_each_report_and_add_up_to_scores(cases, labels):
    ran = firstlight("replay", cases, "--labels", labels)

    rows = [line.split() for line in ran.out.splitlines()]
    assert [row[:2] for row in rows[:2]] == [["first", "correct"], ["second", "partial"]]
    assert rows[3:6] == [["Correct", "50%", "1/2"], ["Partial", "100%", "2/2"], ["Top-1", "100%", "2/2"]]
    assert (ran.status, ran.err) == (0, "firstlight: Not scored, with no case folder: elsewhere.\n")


def test_labels_for_other_cases_are_refused(cases, labels):
    labels.write_text('{"case": "elsewhere", "healthy": true}')

    assert "folder's name, as first" in firstlight("replay", cases, "--labels", labels).complaint


def test_parts_that_are_switched_off_play_no_part(cases):
    def second(*options):
        _, line = firstlight("replay", cases, "--learn", "--json", *options).lines
        signals = {finding["signal"] for finding in line["findings"]}
        return "metrics" in signals, any(it["step"] == "critique" for it in line["trail"]), line["precedent"]

    assert second() == (True, True, "a leak")
    assert second("--without", "Metrics", "--without=review", "--without=experience") == (False, False, None)


def test_an_unreadable_case_is_a_miss_and_costs_no_other_its_report(cases, labels, shop):
    (cases / "first" / "case.json").write_text("{")
    (cases / "odd").mkdir()
    asked = {"question": "what broke since 25:99?", "asked_at": shop.first_at.isoformat()}
    (cases / "odd" / "case.json").write_text(json.dumps(asked))

    ran = firstlight("replay", cases, "--labels", labels, "--json")

    report, summary = map(json.loads, ran.out.splitlines())
    assert (report["case"], report["checks"]["top1"]) == ("second", True)
    assert summary["scores"]["top1"] == {"hits": 1, "cases": 2}
    assert ran.status == 2
    assert all(part in ran.err for part in ("first/case.json", "odd: ", "25:99", "2 of 3 cases"))
