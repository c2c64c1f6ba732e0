import json
from datetime import UTC, datetime

import pytest

from bot.knowledge.files import read_documents
from core.errors import InputError
from tests.program import firstlight

NOW = datetime(2026, 3, 3, tzinfo=UTC)
CSV = "service,cause,fix,expires\ncart-api,heap exhausted by the price cache,cap the cache,2099-03-31\n"
MARKDOWN = """---
service: payment-gateway
version: 1.10
---
# Gateway 502

**Error codes:** 502

## Symptoms
- bad gateway

## Steps
1. Read the log:
   ```sh
   gwctl logs --trace <trace_id>
   ```
2. Restart it: `gwctl restart <instance>`

## Contacts
1. The payments team
"""


@pytest.fixture
def experience(tmp_path):
    def run(*arguments, store="store", **settings):
        return firstlight(
            "experience", *arguments, "--json", FIRSTLIGHT_DATA_DIR=tmp_path / store, **settings
        )

    return run


@pytest.fixture
def saved(tmp_path):
    def save(name, text):
        (tmp_path / name).write_bytes(text.encode())
        return tmp_path / name

    return save


def test_import_list_show_retire_and_restore(experience, saved):
    files = saved("past.csv", CSV), saved("gateway.md", MARKDOWN)
    assert experience("import", *files).lines == [{"added": 2, "changed": 0, "unchanged": 0}]
    listed = experience("list").lines
    runbook = next(line["id"] for line in listed if line["component"] == "payment-gateway")

    assert experience("import", *files).lines == [{"added": 0, "changed": 0, "unchanged": 2}]
    assert experience("list").lines == listed
    [shown] = experience("show", runbook).lines
    assert (shown["version"], shown["error_codes"], shown["symptoms"]) == ("1.10", ["502"], ["bad gateway"])
    assert shown["steps"] == [
        "Read the log: gwctl logs --trace <trace_id>",
        "Restart it gwctl restart <instance>",
    ]

    assert not experience("retire", runbook).lines[0]["recallable"]
    experience("import", saved("gateway.md", MARKDOWN.replace("Read", "Tail")))
    assert experience("show", runbook).lines[0]["state"] == "retired"
    assert experience("restore", runbook).lines[0]["recallable"]
    assert "no entry nonesuch" in experience("retire", "nonesuch").complaint


def test_only_the_highest_version_stands_whichever_came_first_and_an_export_keeps_that(experience, saved):
    for version in ("1.10", "1.9"):
        experience("import", saved("gateway.md", MARKDOWN.replace("1.10", version)))
    experience("import", saved("past.csv", CSV.replace("2099", "2020")))

    export = saved("all.jsonl", experience("export").out)
    assert experience("import", export).lines == [{"added": 0, "changed": 0, "unchanged": 3}]
    experience("import", export, store="other")

    for store in ("store", "other"):
        states = {line["version"]: line["state"] for line in experience("list", store=store).lines}
        assert states == {"1.10": "imported", "1.9": "superseded", "": "expired"}


def test_a_bad_row_is_named_and_nothing_is_imported(experience, saved):
    ran = experience(
        "import", saved("gateway.md", MARKDOWN), saved("past.csv", CSV + "\nsearch,full disk,,\n")
    )

    assert "past.csv, line 4: has no fix or steps" in ran.complaint
    assert experience("list").lines == []


def test_search_finds_by_meaning_across_languages_after_a_reindex(experience, saved):
    experience(
        "import", saved("past.csv", CSV + "login,the TLS certificate expired,renew the certificate,\n")
    )

    assert experience("reindex").lines == [{"reindexed": True}]
    assert experience("search", "证书过期了").lines[0]["component"] == "login"


def test_stats_on_an_empty_store(tmp_path):
    assert "none answered" in firstlight("stats", FIRSTLIGHT_DATA_DIR=tmp_path).out


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", CSV.replace(",", ";")),
        ("a.tsv", CSV.replace(",", "\t")),
        ("A.CSV", "\ufeff" + CSV.replace("\n", "\r\n")),
        ("a.csv", "Past incidents, by service\n,,,\n" + CSV + ",,,\n\n"),
        (
            "a.csv",
            CSV.replace("service,cause,fix,expires", " Component , Root Cause ,RESOLUTION,Expiry date"),
        ),
        ("a.csv", CSV.replace("2099-03-31", "31/03/2099")),
        ("a.csv", CSV.replace("2099-03-31", '"March 31, 2099"')),
        ("a.csv", CSV.replace("2099-03-31", "2099年3月31日")),
        ("a.jsonl", json.dumps(dict(zip(*(line.split(",") for line in CSV.splitlines()), strict=True)))),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(saved, name, text):
    assert read_documents([saved(name, text)], NOW, UTC) == read_documents(
        [saved("clean.csv", CSV)], NOW, UTC
    )


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        (
            "a.csv",
            CSV.replace("2099-03-31", "01/02/2099"),
            "line 2: expires '01/02/2099' could be more than one",
        ),
        (
            "a.csv",
            CSV.replace("2099-03-31", "March 2099"),
            "line 2: expires 'March 2099' could be more than one",
        ),
        ("a.csv", CSV.replace("2099-03-31", "soon"), "line 2: expires 'soon' is not a date"),
        ("a.csv", CSV.replace("cap the", "cap, then flush the"), "line 2: has more cells"),
        ("a.csv", "one,two\n1,2\n", "no header"),
        ("a.jsonl", '{"cause": "x", "fix": "y"}\n{"cause": ', "line 2: is not JSON"),
        (
            "a.jsonl",
            '{"title": "a", "fix": "y"}\n{"title": "a", "fix": "z"}',
            "line 2: has the same name and version",
        ),
        ("a.csv", "id,cause,fix\nA1,,restart\n", "line 2: has no title or cause"),
        ("a.md", "# One\n1. act\n\n# Two\nNothing to do.\n", "line 4: has no fix or steps"),
        ("a.pdf", "", "only .md"),
    ],
)
def test_what_cannot_be_read_for_sure_is_named(saved, name, text, complaint):
    with pytest.raises(InputError, match=complaint):
        read_documents([saved(name, text)], NOW, UTC)


def test_a_secret_in_a_runbook_is_masked(saved):
    [entry] = read_documents(
        [saved("a.csv", CSV.replace("cap the cache", "log in with password=hunter2abc"))], NOW, UTC
    )

    assert "hunter2abc" not in repr(entry)
