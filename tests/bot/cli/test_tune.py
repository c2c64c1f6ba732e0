import json

from tests.program import firstlight

TRACE = "7c1e5a90d3b24f68a1c0e9b7d5f3a246"


def transcript(tmp_path, *threads):
    path = tmp_path / "threads.jsonl"
    lines = [
        {"id": at, "messages": [{"user": "U1", "text": text} for text in texts]}
        for at, texts in enumerate(threads)
    ]
    path.write_text("\n".join(map(json.dumps, lines)))
    return path


def test_tune_finds_the_threshold_that_keeps_what_was_asked_for(tmp_path, monkeypatch):
    monkeypatch.setenv("FIRSTLIGHT_MEMORY__CONTEXT_TOKENS", "400")
    monkeypatch.setenv("FIRSTLIGHT_MEMORY__IMPORTANCE_THRESHOLD", "0.4")
    grumbles = [f"everything still feels slow to me, take {number}" for number in range(30)]
    path = transcript(tmp_path, [f"trace {TRACE}", *grumbles, "<@UBOT> what was that trace?"])

    trials = firstlight("tune", path, "--json").lines

    assert [it["kept"] for it in trials] == [0, 0, 1, 1, 1, 0, 0, 0, 0]
    assert [it["threshold"] for it in trials if it["best"]] == [0.5]


def test_tune_says_when_there_is_nothing_to_learn_from(tmp_path):
    ran = firstlight("tune", transcript(tmp_path, ["hello", "thanks"]))

    assert "repeats or asks for an identifier" in ran.complaint


def test_a_transcript_can_ask_about_its_earlier_threads(tmp_path, monkeypatch):
    monkeypatch.setenv("FIRSTLIGHT_DATA_DIR", str(tmp_path / "data"))
    path = transcript(
        tmp_path,
        [f"Maria says cart-api got OOMKilled in prod, 张伟 agrees, trace {TRACE}", "<@UBOT> thanks"],
        ["cart-api is out of memory", "<@UBOT> have we seen this before?"],
    )

    [reply] = firstlight("chat", "--transcript", path, "--json").lines

    assert f"[name] says cart-api got OOMKilled in prod, [name] agrees, trace {TRACE}" in reply["text"]
