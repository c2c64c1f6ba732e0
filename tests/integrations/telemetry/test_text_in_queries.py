"""An environment or a trace id comes from a message or an alert, and must not change what is asked."""

import pytest

from core.evidence.findings import Signal
from tests.fakes.estate import ONSET
from tests.fakes.loki import FakeLoki
from tests.servers.reading import PERIOD, gaps_of
from tests.servers.stand_in import Answer, serving


@pytest.mark.parametrize("name", ['prod"} |~ "', "prod|staging", ".*", "pro\\", 'prod", app=~".+'])
def test_loki_gives_only_the_environment_of_that_very_name(source, name):
    loki = FakeLoki()
    for environment in ("prod", "staging", name):
        loki.push(ONSET, f"from {environment}", app="web", env=environment)

    with serving(loki) as url:
        telemetry = source(loki_url=url).within(name, None).read(PERIOD)

    assert telemetry[Signal.LOGS]["message"].to_list() == [f"from {name}"]
    assert gaps_of(telemetry, Signal.LOGS) == []


@pytest.mark.parametrize("setting", ["jaeger_url", "tempo_url"])
def test_a_trace_id_reaches_the_address_only_if_it_is_one(source, setting):
    asked, real = [], "ab12" * 8

    with serving(lambda request: asked.append(request) or Answer(404)) as url:
        for typed in (real, "../../bluebird", f"{real}?bluebird=1", f"{real}/bluebird"):
            source(**{setting: url}).read_trace(typed)

    assert any(it.path.endswith(real) for it in asked)
    assert "bluebird" not in repr(asked)
