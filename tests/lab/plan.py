"""The shop's services, and what each of their processes is told."""

import json
import time
from dataclasses import asdict, dataclass
from pathlib import Path

ENTRANCE = "gateway"
# Each service's route, and whom it calls.
SERVICES = {
    ENTRANCE: ("/checkout", ["checkout"]),
    "checkout": ("/orders", ["cart-api", "pricing"]),
    "cart-api": ("/cart", ["inventory"]),
    "pricing": ("/quote", []),
    "inventory": ("/stock", []),
}
FAULTS = ("cpu", "memory", "delay", "errors", "crash")
REQUESTS_A_SECOND = 2


@dataclass(frozen=True)
class Plan:
    folder: str
    addresses: dict
    zipkin_url: str
    ends_at: float
    """Every process stops by itself then, even if the lab was killed."""
    leak_seconds: float
    """How long a leak takes to use up the memory that it is allowed."""

    @classmethod
    def parse(cls, text):
        return cls(**json.loads(text))

    def __str__(self):
        return json.dumps(asdict(self))

    @property
    def seconds_left(self):
        return self.ends_at - time.time()

    @property
    def telemetry(self):
        return Path(self.folder, "telemetry")

    @property
    def switches(self):
        return Path(self.folder, "switches")

    def switch(self, service, fault):
        """A fault lasts while this file exists, so flipping one leaves no mark on the telemetry."""
        assert service in SERVICES and fault in FAULTS, (service, fault)
        return self.switches / f"{service}.{fault}"

    def url(self, service):
        return f"http://{self.addresses[service]}{SERVICES[service][0]}"
