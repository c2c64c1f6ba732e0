"""What holds for every kind of server: credentials, failures, merging and settings."""

import pickle
import ssl
import subprocess
import sys
import threading
from base64 import b64encode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.settings import load_settings
from bot.source_settings import SourceSettings
from bot.sources import channel_places, telemetry_source
from core.errors import InputError
from core.evidence.findings import GapKind, Signal
from integrations.telemetry.folder import FolderSource
from integrations.telemetry.live.merging import common_names
from tests.fakes.estate import ONSET, Estate
from tests.fakes.loki import FakeLoki
from tests.fakes.tempo import FakeTempo
from tests.servers.process import free_addresses, program
from tests.servers.reading import PERIOD, gaps_of, report_from
from tests.servers.stand_in import Answer, serving

KINDS = {
    "prometheus": Signal.METRICS,
    "jaeger": Signal.SPANS,
    "tempo": Signal.SPANS,
    "loki": Signal.LOGS,
    "opensearch": Signal.LOGS,
}
TOKEN = "plainword"


@pytest.fixture
def loki():
    fake = FakeLoki()
    for row in (
        Estate().with_logs().log("stock", "ERROR no space left on device", since=ONSET).rows[Signal.LOGS]
    ):
        fake.push(row["time"], row["message"], app=row["service"])
    return fake


def recording(answer, requests):
    return lambda request: requests.append(request) or answer(request)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (Answer(401, "who are you"), "FIRSTLIGHT_{}__TOKEN"),
        (Answer(404), "FIRSTLIGHT_{}_URL"),
        (Answer(200, "<html>Sign in</html>"), "FIRSTLIGHT_{}_URL"),
        (Answer(200, ""), "FIRSTLIGHT_{}_URL"),
        (Answer(200, {"hello": "world"}), "FIRSTLIGHT_{}_URL"),
        (Answer(200, [1, 2]), "FIRSTLIGHT_{}_URL"),
        (Answer(429), "overloaded"),
        (Answer(500, f"bad header: {TOKEN}"), "bad header"),
    ],
)
def test_a_refusal_is_named_with_its_fix_and_without_the_token(source, kind, answer, said):
    with serving(lambda request: answer) as url:
        telemetry = source(**{f"{kind}_url": url, kind: {"token": TOKEN}}).read(PERIOD)

    [(gap, reason)] = gaps_of(telemetry, KINDS[kind])
    assert gap is GapKind.FAILED and reason.lower().startswith(kind)
    assert said.format(kind.upper()) in reason
    assert TOKEN not in reason


def test_the_report_still_comes_when_one_server_is_down_and_another_hangs(source, loki):
    [nobody], released = free_addresses(1), threading.Event()

    with serving(loki) as loki_url, serving(lambda request: released.wait(60)) as hanging:
        servers = source(
            loki_url=loki_url,
            prometheus_url=f"http://me:{TOKEN}@{nobody}",
            jaeger_url=hanging,
            budget={"seconds": 4},
        )
        report = report_from(servers)
        released.set()

    assert report.candidates[0] == "stock"
    down, slow = map(str, report.not_checked)
    assert f"Prometheus at http://{nobody} cannot be reached" in down
    assert "Jaeger did not answer within 4 s" in slow


def test_an_overloaded_server_is_left_alone(source):
    def overloaded(request):
        names = ["service"] if "/labels" in request.path else [f"cpu_{number}" for number in range(100)]
        return Answer(503) if "query" in request.path else {"status": "success", "data": names}

    with serving(recording(overloaded, requests := [])) as url:
        [(kind, reason)] = gaps_of(source(prometheus_url=url).read(PERIOD), Signal.METRICS)

    assert kind is GapKind.FAILED and "unread: 100" in reason
    assert sum("query" in request.path for request in requests) <= 6


@pytest.mark.parametrize(
    ("warning", "gaps"),
    [("PromQL info: this may be no counter", []), ("store eu-1 is unreachable", [GapKind.CUT_SHORT])],
)
def test_a_warning_that_a_store_is_missing_is_stated_and_the_rest_is_kept(source, warning, gaps):
    def answer(request):
        if "query" not in request.path:
            return {"status": "success", "data": ["service"] if "/labels" in request.path else ["cpu"]}
        series = {"metric": {"service": "web"}, "values": [[ONSET.timestamp(), "1"]]}
        return {"status": "success", "data": {"result": [series]}, "warnings": [warning]}

    with serving(answer) as url:
        telemetry = source(prometheus_url=url).read(PERIOD)

    assert [kind for kind, _ in gaps_of(telemetry, Signal.METRICS)] == gaps
    assert telemetry[Signal.METRICS]["service"].to_list() == ["web"]


def test_an_answer_past_the_limit_is_dropped(source, loki):
    with serving(loki) as url:
        [(_, reason)] = gaps_of(
            source(loki_url=url, budget={"answer_megabytes": 0.01}).read(PERIOD), Signal.LOGS
        )

    assert "over 0.01 MB" in reason


def test_a_signal_with_no_source_is_missing_and_not_failed(source, loki):
    with serving(loki) as url:
        [(kind, reason)] = gaps_of(source(loki_url=url).read(PERIOD), Signal.METRICS)

    assert kind is GapKind.NO_DATA and "FIRSTLIGHT_PROMETHEUS_URL" in reason


def test_credentials_reach_their_own_server_only_even_when_it_redirects(monkeypatch):
    with (
        serving(recording(FakeLoki(), elsewhere := [])) as other,
        serving(
            recording(lambda request: Answer(302, headers={"Location": f"{other}/?key={TOKEN}"}), own := [])
        ) as url,
    ):
        monkeypatch.setenv("FIRSTLIGHT_PROMETHEUS_URL", f"{url}/behind/a/proxy/")
        monkeypatch.setenv("FIRSTLIGHT_PROMETHEUS__TOKEN", f"{TOKEN}\n")
        monkeypatch.setenv("FIRSTLIGHT_PROMETHEUS__TENANT", "42")
        monkeypatch.setenv("FIRSTLIGHT_PROMETHEUS__HEADERS", '{"X-Api-Key": "k"}')
        monkeypatch.setenv("FIRSTLIGHT_LOKI_URL", other)
        servers = telemetry_source(load_settings())
        [(_, reason)] = gaps_of(pickle.loads(pickle.dumps(servers)).read(PERIOD), Signal.METRICS)

    sent = {"authorization": f"Bearer {TOKEN}", "x-scope-orgid": "42", "x-api-key": "k"}
    assert own[0].path.startswith("/behind/a/proxy/api/") and sent.items() <= own[0].headers.items()
    assert [(request.path, sent.keys() & request.headers.keys()) for request in elsewhere] == [
        ("/loki/api/v1/labels", set())
    ]
    assert "redirects" in reason and TOKEN not in reason + repr(servers)


def test_a_password_in_the_url_is_sent_and_kept_out_of_links(source, loki):
    with serving(recording(loki, requests := [])) as url:
        telemetry = source(loki_url=url.replace("//", "//me:p%40ss@")).read(PERIOD)

    assert requests[0].headers["authorization"] == f"Basic {b64encode(b'me:p@ss').decode()}"
    assert telemetry.reference(Signal.LOGS, "stock", None, PERIOD).url.startswith(f"{url}/loki/")


def test_a_private_authority_is_trusted_only_once_it_is_named(source, loki, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    request += " -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([program("openssl"), *request.split(), "-keyout", key, "-out", certificate], check=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)

    with serving(loki, tls=tls) as url:
        [(_, reason)] = gaps_of(source(loki_url=url).read(PERIOD), Signal.LOGS)
        trusted = source(loki_url=url, loki={"ca_file": certificate}).read(PERIOD)

    assert "FIRSTLIGHT_LOKI__CA_FILE" in reason
    assert trusted[Signal.LOGS].height == len(loki.entries)


def test_one_service_spelled_two_ways_gets_one_name(source, slow_stock_spans):
    loki = FakeLoki()
    loki.push(ONSET, "hello", app="Stock_Service")

    with serving(loki) as loki_url, serving(FakeTempo(slow_stock_spans.head(7))) as tempo_url:
        telemetry = source(loki_url=loki_url, tempo_url=tempo_url).read(PERIOD)

    assert telemetry[Signal.LOGS]["service"].to_list() == ["stock"]
    assert "Stock_Service" in telemetry.reference(Signal.LOGS, "stock", None, PERIOD).query


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(
        st.sets(st.sampled_from(["cart", "Cart", "cart-svc", "cart.eu", "cart.us", "web", "webservice"]))
    )
)
def test_two_services_of_one_server_are_never_merged(spelled):
    renamed = common_names(spelled, {})

    assert all(len({renamed.get(name, name) for name in names}) == len(names) for names in spelled)


def test_a_folder_joins_the_servers_unless_it_is_given_outright(monkeypatch, shop, loki):
    with serving(loki) as url:
        monkeypatch.setenv("FIRSTLIGHT_LOKI_URL", url)
        monkeypatch.setenv("FIRSTLIGHT_TELEMETRY_DIR", str(shop.folder))
        both = telemetry_source(load_settings()).read(PERIOD)

    assert both[Signal.LOGS].height and both[Signal.CALLS].height and not gaps_of(both, Signal.LOGS)
    assert telemetry_source(load_settings(telemetry_dir=shop.folder)) == FolderSource(shop.folder)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PROMETHEUS_URL", "localhost:9090"),
        ("LOKI_URL", f"http://127.0.0.1/?token={TOKEN}"),
        ("LOKI__TOKEN", f"{TOKEN}\nX: y"),
        ("LOKI__TOKN", TOKEN),
        ("JAEGER__CA_FILE", __file__),
        ("BUDGET__SECONDS", "0"),
    ],
)
def test_a_wrong_setting_is_named_and_not_repeated(monkeypatch, name, value):
    monkeypatch.setenv(f"FIRSTLIGHT_{name}", value)

    with pytest.raises(InputError, match=f"^FIRSTLIGHT_{name} is not valid") as raised:
        load_settings()

    assert TOKEN not in str(raised.value)


def test_channels_are_tied_to_places(tmp_path):
    file = tmp_path / "mapping.yml"
    file.write_text("channels:\n  C1: {environment: prod, cluster: 7}\n  C2: {environment: staging}\n")

    assert channel_places(SourceSettings(mapping_file=file)) == {"C1": ("prod", "7"), "C2": ("staging", None)}
    assert channel_places(SourceSettings()) == {}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("labels: [", "not valid YAML"),
        ("lables: {}", "lables"),
        ("labels: {service: 'a\"}'}", "labels.service"),
        ("ignore_metrics: ['(']", "ignore_metrics"),
        ("log_index: a/_delete_by_query", "log_index"),
        ("queries: {lag: sum(lag)}", "lag needs"),
    ],
)
def test_a_wrong_mapping_file_gets_one_line(tmp_path, text, said):
    (file := tmp_path / "mapping.yml").write_text(text)

    with pytest.raises(InputError, match=said) as raised:
        channel_places(SourceSettings(mapping_file=file))

    assert "\n" not in str(raised.value)


def test_building_a_source_loads_neither_polars_nor_httpx():
    script = (
        "import sys; from bot.sources import *;"
        "telemetry_source(SourceSettings(loki_url='http://127.0.0.1')).within('prod', None);"
        "sys.exit(bool({'polars', 'httpx'} & set(sys.modules)))"
    )

    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
