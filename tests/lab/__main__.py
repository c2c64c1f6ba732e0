"""`make lab`."""

import signal
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.lab.plan import FAULTS, SERVICES
from tests.lab.running import running_lab

MINUTES = 60
FIRSTLIGHT_URL = "http://127.0.0.1:3000"
GUIDE = """\
The shop is open for {minutes} minutes, or until Ctrl-C.

  Prometheus    {lab.prometheus_url}
  Alertmanager  {lab.alertmanager_url}
  Jaeger        {lab.jaeger_url}

Give it a minute of calm. Then start a fault, and lift it:

  touch {switch}
  rm {switch}

  Services: {services}
  Faults:   {faults}

A minute into the fault, ask Firstlight in another terminal:

{exports}
  .venv/bin/firstlight diagnose "what broke?"

Alerts go to `firstlight serve` at {firstlight}.
It also needs its Slack tokens and FIRSTLIGHT_ALERT_CHANNEL.
"""


def main():
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        suppress(KeyboardInterrupt),
        TemporaryDirectory(prefix="lab-") as folder,
        running_lab(Path(folder), firstlight_url=FIRSTLIGHT_URL, minutes=MINUTES) as lab,
    ):
        # Its own data folder, so that a drill teaches the real bot nothing.
        settings = lab.settings | {"FIRSTLIGHT_DATA_DIR": Path(folder, "firstlight")}
        guide = GUIDE.format(
            minutes=MINUTES,
            lab=lab,
            switch=lab.plan.switch("cart-api", "memory"),
            services=", ".join(SERVICES),
            faults=", ".join(FAULTS),
            exports="\n".join(f"  export {name}={value}" for name, value in settings.items()),
            firstlight=FIRSTLIGHT_URL,
        )
        print(guide, flush=True)
        time.sleep(lab.plan.seconds_left)


if __name__ == "__main__":
    try:
        main()
    except (pytest.skip.Exception, pytest.fail.Exception) as missing_server:
        sys.exit(missing_server.msg)
