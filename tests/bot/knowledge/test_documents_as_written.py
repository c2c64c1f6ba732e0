"""Runbooks in the shapes that teams give them, and text that is no runbook at all."""

import json
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from bot.knowledge.files import read_documents
from core.errors import InputError
from core.experience.entry import Entry, Origin

DOCUMENTS = Path(__file__).with_name("documents")
NOW = datetime(2026, 6, 1, tzinfo=UTC)
STORED = TypeAdapter(Entry)

EXPECTED = {
    "alert-page.md": [
        ("", "WorkerCrashLooping", [
            ("Read the spec with", "kubectl -n $NAMESPACE get pod $POD"),
            ("Check its events readiness probe resources",),
            ("Raise the limit:", "kubectl set resources deploy/$SERVICE --limits=memory=2Gi"),
        ]),
    ],
    "table-and-headings.md": [
        ("session-cache", "Redis memory high", [
            ("Look at memory", "# the used_memory_human line matters\nredis-cli -h <host> info memory"),
            ("Evict", "redis-cli -h <host> config set maxmemory-policy allkeys-lru"),
        ]),
    ],
    "chinese.md": [
        ("order-svc", "订单服务 504 应急预案", [
            ("查看慢查询", "mysql -e 'show processlist'"),
            ("重启服务", "kubectl rollout restart deploy/order-svc"),
        ]),
    ],
    "guide.md": [
        ("payment-gateway", "502 Bad Gateway", [("", "gwctl logs"), ("", "gwctl restart {instance}")]),
        ("payment-gateway", "Disk full", [("", "df -h"), ("", "journalctl --vacuum-size=1G")]),
    ],
    "postmortem.md": [
        ("checkout", "The connection pool was exhausted after a config change.", [
            ("Raised the pool size from 10 to 50.",),
        ]),
    ],
    "checklist.md": [
        ("", "Kafka consumer lag", [
            ("Describe the group", "kafka-consumer-groups --describe --group billing"),
            ("Scale the consumers", "kubectl scale deploy/billing-consumer --replicas=8"),
        ]),
    ],
    "spreadsheet.csv": [
        ("checkout", "Pool exhausted", [("Raised the pool size",), ("Restarted pods",)]),
        ("search-api", "Missing index", [("Added the index",)]),
    ],
    "tracker.jsonl": [
        ("edge-proxy", "Cert expired", [
            ("Check the dates", "openssl x509 -noout -dates -in tls.crt"),
            ("Renew", "cmctl renew edge"),
        ]),
        ("mailer", "Queue stuck", [("Purge the dead letters",)]),
        ("notifier", "Queue stuck", [("Purge the dead letters",)]),
    ],
}  # fmt: skip


def read(path):
    return read_documents([path], NOW, UTC)


@pytest.mark.parametrize("name", EXPECTED)
def test_each_shape_gives_its_service_title_and_steps(name):
    found = [
        (it.component, str(it.cause), [(str(step.text), *step.commands) for step in it.steps])
        for it in read(DOCUMENTS / name)
    ]

    assert found == EXPECTED[name]


def test_where_a_runbook_applies_is_read_from_a_table_or_bold_labels():
    [table], [chinese] = read(DOCUMENTS / "table-and-headings.md"), read(DOCUMENTS / "chinese.md")

    assert (table.guide.severities, chinese.scope.environment) == (("p2",), "prod")


def test_one_rows_date_settles_the_order_of_the_others():
    days = [it.happened_at.date() for it in read(DOCUMENTS / "spreadsheet.csv")]

    assert days == [date(2026, 3, 14), date(2026, 4, 2)]


def test_a_folders_readme_is_passed_over_and_the_last_day_means_never(tmp_path):
    (tmp_path / "README.md").write_text("# Our runbooks\nAdd yours here.\n")
    (tmp_path / "past.csv").write_text("type,cause,fix,expires\nOutage,full disk,0.5 GB freed,9999-12-31\n")

    [entry] = read(tmp_path)

    assert entry.origin is Origin.PAST_INCIDENT
    assert [str(it.text) for it in entry.steps] == ["0.5 GB freed"]
    assert entry.guide.expires_at.year > 9000


def test_a_repeated_column_that_is_empty_does_not_erase_the_first(tmp_path):
    (tmp_path / "past.csv").write_text("Component,Component,Cause,Fix\ncart,,full disk,free some\n")

    assert [entry.component for entry in read(tmp_path)] == ["cart"]


FIELDS = [
    "id",
    "title",
    "cause",
    "fix",
    "steps",
    "service",
    "version",
    "date",
    "expires",
    "series",
    "signature",
]
PIECES = [
    *("\n", "\n\n", "---\n", "# ", "## ", "1. ", "- ", "```", "`", "|", "|-|-|\n"),
    *(": ", ",", '"', "[", "{", "\0"),
    *("9999-12-31", "0001-01-01", "2027-01-01T00:00+99:00", "1e999", "13/13/2027", "²", *FIELDS),
]  # fmt: skip
TEXT = st.lists(st.sampled_from(PIECES) | st.text(max_size=6), max_size=25).map("".join)
VALUE = st.recursive(
    st.sampled_from([*PIECES, "\ud800"]) | TEXT | st.none() | st.booleans() | st.floats(),
    lambda it: st.lists(it, max_size=3) | st.dictionaries(st.sampled_from(["text", "commands"]), it),
    max_leaves=4,
)
ROW = st.dictionaries(st.sampled_from(FIELDS), VALUE, max_size=3).map(
    lambda it: json.dumps({"title": "t", "fix": "f"} | it)
)
FILES = st.one_of(
    st.tuples(st.just("a.md"), TEXT | TEXT.map("---\n{}\n---\n# t\n1. act".format)),
    st.tuples(st.just("a.csv"), TEXT | TEXT.map("title,fix,date\nt,f,{}".format)),
    st.tuples(st.just("a.jsonl"), TEXT | ROW),
)


@settings(derandomize=True, deadline=None, max_examples=200, suppress_health_check=list(HealthCheck))
@given(file=FILES)
def test_any_file_is_refused_in_words_or_gives_entries_that_can_be_stored(tmp_path, file):
    (path := tmp_path / file[0]).write_text(file[1])

    with suppress(InputError):
        for entry in read(path):
            assert STORED.validate_json(STORED.dump_json(entry)).id == entry.id
            assert "\0" not in entry.component + str(entry.cause)
