"""Fuzzes each target in turn, and fails if any input breaks what its target promises."""

import argparse
import re
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from tests.fuzz.mutation import SEEDS

parser = argparse.ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
parser.add_argument("seconds", nargs="?", type=int, default=60, help="for each target")
parser.add_argument("targets", nargs="*", metavar="target", help=f"any of {', '.join(SEEDS)}")
asked = parser.parse_args()
if unknown := set(asked.targets) - set(SEEDS):
    parser.error(f"there is no target called {min(unknown)}")
if asked.seconds < 1:
    parser.error("give each target a second or more")
if not find_spec("atheris"):
    parser.error("atheris is missing: pip install '.[fuzz]'")

folder, failed = Path(tempfile.mkdtemp(prefix="firstlight-fuzz-")), False
print(f"Findings, inputs and logs go to {folder}")
for target in asked.targets or SEEDS:
    (place := folder / target).mkdir()
    # libFuzzer ends the process that it runs in.
    with (place / "log").open("w") as log:
        command = [sys.executable, "-m", "tests.fuzz.engine", target, str(asked.seconds), place]
        status = subprocess.run(command, stdout=log, stderr=log).returncode
    runs = re.search(r"Done (\d+) runs", (place / "log").read_text(errors="replace"))
    findings = sorted(place.glob("*.finding"))
    outcome = f"{int(runs[1]):,} inputs" if runs and not status else "crashed, see its log"
    print(f"{target}: {outcome}, {len(findings)} findings", flush=True)
    for finding in findings:
        print("   ", *finding.read_text().splitlines()[:2], flush=True)
    failed = failed or bool(status or findings)
sys.exit(failed)
