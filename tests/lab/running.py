"""Starts the shop, its customers, Prometheus, Alertmanager and Jaeger, all on loopback."""

import subprocess
import sys
import threading
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from bot.source_settings import SourceSettings
from bot.sources import telemetry_source
from tests.lab.plan import SERVICES, Plan
from tests.servers.jaeger import jaeger
from tests.servers.metrics import alertmanager, prometheus
from tests.servers.process import free_addresses, program

HERE = Path(__file__).parent
ALERT_TOKEN = "lab-token"
SCRAPE_EVERY = "2s"
FIRST_VERSION = "2.13.4"


def require_servers():
    for name in ("prometheus", "prometheus-alertmanager", "jaeger-all-in-one"):
        program(name)


class Shop:
    """The processes. One that crashed is started again once its switch is off."""

    def __init__(self, plan):
        self._plan, self._processes, self._stack = plan, {}, ExitStack()
        self._versions = dict.fromkeys(SERVICES, FIRST_VERSION)
        self._closing, self._lock = threading.Event(), threading.Lock()

    def __enter__(self):
        with self._stack:
            self._processes = {name: self._service(name) for name in SERVICES}
            for process in self._processes.values():
                _await_ready(process)
            _await_ready(self._spawn("load"))
            supervisor = threading.Thread(target=self._supervise)
            supervisor.start()
            self._stack.callback(supervisor.join)
            started = self._stack.pop_all()
        self._stack.enter_context(started)
        return self

    def __exit__(self, *error):
        with self._lock:
            self._closing.set()
        self._stack.close()

    def deploy(self, service, version):
        with self._lock:
            old, self._versions[service] = self._processes[service], version
            self._processes[service] = self._service(service)
            _await_ready(self._processes[service])
            old.terminate()
            old.wait()

    def _supervise(self):
        while not self._closing.wait(0.5) and self._plan.seconds_left > 0:
            with self._lock:
                for name, process in self._processes.items():
                    held = self._closing.is_set() or self._plan.switch(name, "crash").exists()
                    if process.poll() is not None and not held:
                        self._processes[name] = self._service(name)

    def _service(self, name):
        return self._spawn("service", name, self._versions[name])

    def _spawn(self, module, *arguments):
        command = [sys.executable, "-m", f"{__package__}.{module}", str(self._plan), *arguments]
        with Path(self._plan.folder, "shop.log").open("ab") as errors:
            process = subprocess.Popen(command, cwd=HERE.parents[1], stdout=subprocess.PIPE, stderr=errors)
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process


def _await_ready(process):
    assert process.stdout.readline(), f"it did not start, and shop.log says why: {process.args}"


@dataclass
class Lab:
    plan: Plan
    shop: Shop
    prometheus_url: str
    alertmanager_url: str
    jaeger_url: str

    @property
    def settings(self):
        """What points Firstlight at the lab."""
        return {
            "FIRSTLIGHT_PROMETHEUS_URL": self.prometheus_url,
            "FIRSTLIGHT_JAEGER_URL": self.jaeger_url,
            "FIRSTLIGHT_TELEMETRY_DIR": str(self.plan.telemetry),
            "FIRSTLIGHT_ALERT_TOKEN": ALERT_TOKEN,
        }

    def read(self, period):
        """The telemetry, as Firstlight gets it."""
        urls = {"prometheus_url": self.prometheus_url, "jaeger_url": self.jaeger_url}
        settings = SourceSettings(telemetry_dir=self.plan.telemetry, budget={"seconds": 120}, **urls)
        return telemetry_source(settings).read(period)


@contextmanager
def running_lab(folder, *, firstlight_url, minutes, leak_seconds=30):
    require_servers()
    with jaeger(folder) as traces, alertmanager(folder, _routing(firstlight_url)) as alerts:
        addresses = dict(zip(SERVICES, free_addresses(len(SERVICES)), strict=True))
        plan = Plan(str(folder), addresses, traces.zipkin_url, time.time() + 60 * minutes, leak_seconds)
        plan.telemetry.mkdir()
        plan.switches.mkdir()
        with Shop(plan) as shop, prometheus(folder, config=_scraping(addresses, alerts)) as metrics:
            yield Lab(plan, shop, metrics, alerts, traces.url)


def _scraping(addresses, alertmanager_url):
    def targets(address):
        return {"static_configs": [{"targets": [address.removeprefix("http://")]}]}

    return {
        "global": {"scrape_interval": SCRAPE_EVERY, "evaluation_interval": SCRAPE_EVERY},
        "rule_files": [str(HERE / "rules.yml")],
        "alerting": {"alertmanagers": [targets(alertmanager_url)]},
        "scrape_configs": [{"job_name": name, **targets(address)} for name, address in addresses.items()],
    }


def _routing(firstlight_url):
    webhook = {
        "url": f"{firstlight_url}/alerts",
        "send_resolved": True,
        "http_config": {"authorization": {"credentials": ALERT_TOKEN}},
    }
    return {
        "route": {"receiver": "firstlight", "group_wait": "1s", "group_interval": "10s"},
        "receivers": [{"name": "firstlight", "webhook_configs": [webhook]}],
    }
