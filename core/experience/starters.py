"""The generic runbooks that ship with Firstlight, so that it can advise on the first day."""

from datetime import UTC, datetime
from functools import cache

from core.datafiles import read_data
from core.diagnosis.report import FailureType
from core.experience.entry import Entry, Guide, Instruction, Origin
from core.ports import Scope
from core.wording import Phrase


@cache
def starter_runbooks() -> tuple[Entry, ...]:
    starters = []
    for name, runbook in read_data("core.experience", "starters.yml").items():
        steps = tuple(Instruction(_phrase(it), tuple(it.get("run", ()))) for it in runbook["steps"])
        codes = tuple(map(str, runbook.get("codes", ())))
        starters.append(
            Entry(
                id=name,
                origin=Origin.STARTER,
                scope=Scope(channel="", private=False),
                happened_at=datetime.fromtimestamp(0, UTC),
                component="",
                failure_type=FailureType(runbook["type"]) if "type" in runbook else None,
                cause=_phrase(runbook),
                fix=steps[-1].text,
                guide=Guide(name=name, symptoms=tuple(runbook["symptoms"]), error_codes=codes, steps=steps),
            )
        )
    return tuple(starters)


def _phrase(both: dict[str, str]) -> Phrase:
    return Phrase(both["en"], both["zh"])
