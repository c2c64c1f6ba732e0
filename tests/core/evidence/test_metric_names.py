from pathlib import Path

import pytest
import yaml

from core.evidence.quoting import measure
from core.evidence.vocabulary import meaning_of, names_a_pool

NAMES = yaml.safe_load(Path(__file__).with_name("metric_names.yml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("reading", NAMES)
def test_names_of_many_conventions_are_read_rightly(reading):
    symptom, _, direction = reading.partition(" ")
    meanings = {name: meaning_of(name) for name in NAMES[reading]}

    assert {name: it.symptom for name, it in meanings.items() if it.symptom != symptom} == {}
    if direction:
        assert [name for name, it in meanings.items() if (it.harm < 0) != (direction == "down")] == []


@pytest.mark.parametrize(
    ("name", "value", "whole", "shown"),
    [
        ("req_p99_ms", 3010, None, "3.0 s"),
        ("request_duration_seconds_p95", 0.095, None, "95 ms"),
        ("http_5xx_ratio", 0.002, 1, "0.2%"),
        ("availability", 99.95, 100, "99.95%"),
        ("error_pct", 0.3, 1, "0.3"),
        ("rss_bytes", 1.9e9, None, "1.9 GB"),
        ("heap_used_mb", 1500, None, "1.5 GB"),
        ("cpu_usage_seconds_per_second", 4.9, None, "4.9"),
        ("queue_depth", 3010, None, "3.01k"),
    ],
)
def test_a_value_is_shown_in_the_unit_that_its_name_gives(name, value, whole, shown):
    assert measure(value, meaning_of(name), whole) == shown


@pytest.mark.parametrize(
    "line",
    [
        "pool-7 starting, maximumPoolSize=20 connectionTimeout=3000",
        "query_wait_timeout = 120",
        "acquired a connection from the pool in 3 ms",
        "thread pool exhausted",
    ],
)
def test_settings_and_other_pools_are_not_an_exhausted_connection_pool(line):
    assert not names_a_pool(line)
