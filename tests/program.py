"""Runs the installed `firstlight` program as a user would."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

PROGRAM = Path(sys.executable).with_name("firstlight")


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def lines(self):
        assert self.status == 0, self.err
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def complaint(self):
        assert (self.status, self.out, self.err.count("\n")) == (2, "", 1), self.err
        return self.err

    @property
    def imported(self):
        """Needs PYTHONPROFILEIMPORTTIME=1."""
        return {
            line.rpartition("|")[2].strip()
            for line in self.err.splitlines()
            if line.startswith("import time")
        }


def firstlight(*arguments, typed="", **environment):
    environment = os.environ | {name: str(value) for name, value in environment.items()}
    command = [PROGRAM, *map(str, arguments)]
    done = subprocess.run(command, input=typed, capture_output=True, text=True, env=environment, timeout=300)
    return Ran(done.returncode, done.stdout, done.stderr)
