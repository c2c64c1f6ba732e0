import json
import shutil

import pytest

from tests.program import firstlight

TRACE = "7be1c0a94d2f4e5b8a3c6d9e0f1a2b3c"
UNUSABLE_SERVERS = {"FIRSTLIGHT_DATABASE_URL": "nonsense", "FIRSTLIGHT_PROMETHEUS_URL": "http://127.0.0.1:9"}


def test_help_imports_nothing_heavy():
    ran = firstlight("--help", PYTHONPROFILEIMPORTTIME=1)

    assert all(command in ran.out for command in ("serve", "demo", "chat", "diagnose", "replay", "doctor"))
    assert "typer" in ran.imported
    assert not ran.imported & {"torch", "polars", "numpy", "sqlalchemy", "pydantic", "aiohttp", "chromadb"}


def test_diagnose_prints_the_report_line_without_loading_torch(shop):
    at = shop.first_at.isoformat()

    ran = firstlight(
        "diagnose",
        "what broke since 14:00?",
        "--telemetry",
        shop.folder,
        "--at",
        at,
        "--json",
        PYTHONPROFILEIMPORTTIME=1,
    )

    [line] = ran.lines
    assert (line["verdict"], line["candidates"][0], line["failure_type"]) == (
        "found",
        shop.first.service,
        "memory",
    )
    assert line["window"] == ["2026-03-03T14:00:00+00:00", at]
    assert line["mitigation"]
    assert line["precedent"] is None
    assert {step["step"] for step in line["trail"]} == {"proposal", "critique", "revision"}
    cited = {finding for step in line["trail"] for finding in step["evidence"]}
    assert cited
    assert cited <= {finding["id"] for finding in line["findings"]}
    assert "polars" in ran.imported
    assert not ran.imported & {"torch", "chromadb", "dbos"}


def test_times_are_read_in_the_offset_of_the_moment_of_asking(shop):
    ran = firstlight(
        "diagnose", "what broke since 22:00?", "--telemetry", shop.folder, "--at", "2026-03-03T22:30+08:00"
    )

    assert "2026-03-03 22:00 to 22:30" in ran.out
    assert shop.first.service in ran.out


@pytest.mark.parametrize(
    ("arguments", "environment", "named"),
    [
        (["diagnose", "what broke?"], {}, "--telemetry"),
        (["diagnose", "what broke?", "--telemetry", "nowhere"], {}, "nowhere"),
        (["diagnose", "what broke?", "--telemetry", ".", "--at", "teatime"], {}, "teatime"),
        (["diagnose", "what broke since 25:99?", "--telemetry", "."], {}, "25:99"),
        (["diagnose"], {}, "question"),
        (["replay", "."], {}, "case.json"),
        (["chat", "--transcript", "absent.jsonl"], {}, "absent.jsonl"),
        (["experience", "list"], {"FIRSTLIGHT_PORT": "eighty"}, "FIRSTLIGHT_PORT"),
        (["experience", "list"], {"FIRSTLIGHT_DATA_DIR": "/dev/null/data"}, "FIRSTLIGHT_DATA_DIR"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(arguments, environment, named):
    assert named.lower() in firstlight(*arguments, **environment).complaint.lower()


def test_replay_learns_in_the_order_of_asking_and_leaves_the_real_store_alone(shop, tmp_path):
    for name, at in (("a-later", shop.second_at), ("b-earlier", shop.first_at)):
        case = shutil.copytree(shop.folder, tmp_path / "cases" / name)
        (case / "case.json").write_text(json.dumps({"question": "what broke?", "asked_at": at.isoformat()}))
        outcome = {"component": shop.first.service, "cause": f"leak in {name}", "fix": "roll back"}
        (case / "outcome.json").write_text(json.dumps(outcome))

    def precedents(*options):
        lines = firstlight(
            "replay",
            tmp_path / "cases",
            *options,
            "--json",
            FIRSTLIGHT_DATA_DIR=tmp_path / "real",
            **UNUSABLE_SERVERS,
        ).lines
        return [(line["case"], line["precedent"]) for line in lines]

    assert precedents() == [("b-earlier", None), ("a-later", None)]
    assert precedents("--learn") == [("b-earlier", None), ("a-later", "leak in b-earlier")]
    assert not (tmp_path / "real").exists()


def test_a_transcript_gets_one_line_for_each_reply(tmp_path):
    said = [f"cart is down, traceId={TRACE}", "ugh", "<@UBOT> what was the trace id?", "thanks"]
    path = tmp_path / "threads.jsonl"
    path.write_text(json.dumps({"id": "t/1", "messages": [{"user": "U1", "text": text} for text in said]}))

    [line] = firstlight("chat", "--transcript", path, "--json").lines

    assert (line["thread"], line["index"], line["kind"], line["identifiers"]) == ("t/1", 2, "answer", [TRACE])
    assert TRACE in line["text"]


def test_a_broken_transcript_is_refused_by_its_line(tmp_path):
    path = tmp_path / "threads.jsonl"
    path.write_text('{"id": "a", "messages": []}\n\n{"id": "b", "messages": [{"user": "U1"}]}\n')

    assert "line 3: messages.0.text" in firstlight("chat", "--transcript", path).complaint


def test_a_fix_confirmed_in_chat_is_listed(shop, tmp_path):
    settings = {"FIRSTLIGHT_DATA_DIR": tmp_path, "FIRSTLIGHT_EMBEDDING_MODEL": tmp_path}
    typed = "what broke on 2026-03-03 between 14:00 and 14:30 UTC?\n/worked rolled back to 4.1\n"
    assert (
        "Saved for next time" in firstlight("chat", "--telemetry", shop.folder, typed=typed, **settings).out
    )

    [entry] = firstlight("experience", "list", "--json", **settings).lines

    assert (entry["component"], entry["fix"], entry["recallable"]) == (
        shop.first.service,
        "rolled back to 4.1",
        True,
    )


def test_the_demo_plays_the_whole_loop_and_ends_by_itself(tmp_path):
    ran = firstlight("demo", "--json", FIRSTLIGHT_DATA_DIR=tmp_path / "real", **UNUSABLE_SERVERS)

    assert [line["kind"] for line in ran.lines] == ["report", "other", "answer", "answer", "other", "report"]
    assert "Seen before" in ran.lines[-1]["text"]
    assert "Prometheus" not in ran.out
    assert "recorded" in ran.err
    assert not (tmp_path / "real").exists()


def test_chat_answers_help_and_names_an_unknown_command(tmp_path):
    ran = firstlight(
        "chat", typed="/help\n/halp\n", FIRSTLIGHT_DATA_DIR=tmp_path, FIRSTLIGHT_EMBEDDING_MODEL=tmp_path
    )

    assert "Ask me" in ran.out and "There is no command /halp" in ran.out
    assert "Noted" not in ran.out
