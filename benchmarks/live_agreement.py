"""Do incidents loaded into real servers give the same first candidate as their files?

    python -m benchmarks.live_agreement [--victoria] [--every N] [FOLDER_OF_CASES ...]

With no folder, it uses the sample shop's incidents.
"""

import argparse
import json
import tempfile
import time
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path

import httpx

from bot.source_settings import SourceSettings
from bot.sources import telemetry_source
from core.diagnosis.briefing import Briefing
from core.diagnosis.intent import read_intent
from core.diagnosis.panel import diagnose
from core.evidence.findings import GapKind, Signal
from core.evidence.gather import gather_evidence
from core.evidence.thresholds import Thresholds
from core.period import Period
from integrations.telemetry.folder import FolderSource
from tests.fakes.shop import write_sample_incidents
from tests.servers.jaeger import jaeger
from tests.servers.metrics import as_samples, prometheus, victoria_metrics
from tests.servers.opensearch import index_logs, opensearch

PATIENT = {"seconds": 120}
"""So that the figure does not depend on how busy this machine is. The other budgets are the defaults."""


def cases_in(folders, every):
    for folder in folders:
        for file in sorted(folder.glob("*/case.json"))[::every]:
            case = json.loads(file.read_text())
            asked_at = datetime.fromisoformat(case["asked_at"])
            yield file.parent, read_intent(case["question"], asked_at=asked_at, zone=UTC).period


def sample_cases(folder):
    moment = datetime(2026, 3, 3, 14, 30, tzinfo=UTC)
    write_sample_incidents(folder, [moment])
    yield folder, Period(moment - timedelta(minutes=15), moment)


def first_candidate(source, period):
    evidence = gather_evidence(source, period, Thresholds())
    troubles = [str(gap.reason) for gap in evidence.gaps if gap.kind is not GapKind.NO_DATA]
    return next(iter(diagnose(evidence, Briefing()).candidates), None), troubles


def from_servers(files, period, metrics_server, start_opensearch):
    telemetry = files.read(Period(period.start - timedelta(days=2), period.end))
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        urls = {}
        if len(metrics := telemetry[Signal.METRICS]):
            samples = as_samples(metrics, telemetry[Signal.CALLS])
            urls["prometheus_url"] = stack.enter_context(metrics_server(folder, samples))
        if len(spans := telemetry[Signal.SPANS]):
            server = stack.enter_context(jaeger(folder))
            server.load(spans)
            urls["jaeger_url"] = server.url
        if len(logs := telemetry[Signal.LOGS]):
            urls["opensearch_url"] = url = start_opensearch()
            index_logs(url, "logs", logs)
            stack.callback(httpx.delete, f"{url}/logs", timeout=60)
        started = time.perf_counter()
        return *first_candidate(
            telemetry_source(SourceSettings(**urls, budget=PATIENT)), period
        ), time.perf_counter() - started


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take every Nth case of each folder")
    parser.add_argument("--victoria", action="store_true", help="VictoriaMetrics in place of Prometheus")
    options = parser.parse_args()
    agreed = []
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        start_opensearch = cache(lambda: stack.enter_context(opensearch()))
        cases = cases_in(options.folders, options.every) if options.folders else sample_cases(scratch)
        for folder, period in cases:
            files = FolderSource(folder)
            filed, _ = first_candidate(files, period)
            metrics_server = victoria_metrics if options.victoria else prometheus
            served, troubles, seconds = from_servers(files, period, metrics_server, start_opensearch)
            agreed.append(filed == served)
            mark = "same" if filed == served else "DIFFERENT"
            print(f"{folder.name}: {mark} ({filed} / {served}) in {seconds:.1f} s", *troubles, flush=True)
    print(f"{sum(agreed)} of {len(agreed)} agree: {sum(agreed) / len(agreed):.0%} (at least 95%)")


if __name__ == "__main__":
    main()
