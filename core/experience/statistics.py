"""How the bot is doing, from its reports and what responders said of them."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta
from statistics import median

from core.conversation.records import FiledReport
from core.diagnosis.report import Verdict
from core.experience.confirmation import cause_was_right, conclusion_of
from core.experience.entry import Entry, Origin
from core.experience.votes import Tally, tally
from core.stores import Stores

ROLLING = timedelta(days=30)
MOST_LISTED = 5


@dataclass(frozen=True, slots=True, kw_only=True)
class Statistics:
    open_incidents: list[FiledReport]
    """The latest report of each thread that has one with a suspect, and no fix that held."""
    judged: int
    """Incidents in which somebody answered a report."""
    right: int
    """Those whose first report had the cause and the fix that were confirmed, on it or on a repeat of it."""
    seconds_to_first_report: float | None
    recurring: list[tuple[Entry, int]]
    most_reused: list[Entry]


async def statistics_of(stores: Stores, now: datetime) -> Statistics:
    threads: dict[str, list[tuple[FiledReport, Tally]]] = defaultdict(list)
    for filed in await stores.reports.since(now - ROLLING):
        threads[filed.thread.key].append((filed, tally(await stores.experience.votes(filed.id))))
    firsts = [reports[0] for reports in threads.values()]
    judged = [it for it in threads.values() if any(votes.fix_worked is not None for _, votes in it)]
    waits = [(it.filed_at - it.inquiry.asked_at).total_seconds() for it, _ in firsts if it.filed_at]
    entries = await stores.experience.all()
    reused = [entry for entry in entries if entry.reuse.worked or entry.reuse.failed]
    return Statistics(
        open_incidents=[
            reports[-1][0]
            for reports in threads.values()
            if reports[-1][0].report.verdict is not Verdict.HEALTHY
            and not any(votes.fix_worked for _, votes in reports)
        ],
        judged=len(judged),
        right=sum(map(_first_was_right, judged)),
        seconds_to_first_report=median(waits) if waits else None,
        recurring=_recurring(entries),
        most_reused=sorted(reused, key=lambda it: -it.reuse.worked - it.reuse.failed)[:MOST_LISTED],
    )


def _first_was_right(reports: list[tuple[FiledReport, Tally]]) -> bool:
    first = conclusion_of(reports[0][0].report)
    repeats = [(it.report, votes) for it, votes in reports if conclusion_of(it.report) == first]
    if any(votes.fix_worked is False or votes.overtaken for _, votes in repeats):
        return False
    return any(votes.fix_worked and cause_was_right(report, votes.account) for report, votes in repeats)


def _recurring(entries: list[Entry]) -> list[tuple[Entry, int]]:
    incidents = [entry for entry in entries if entry.stands and entry.origin is not Origin.RUNBOOK]
    newest = {entry.family: entry for entry in incidents}
    counts = Counter(family for family, _ in {(entry.family, entry.incident) for entry in incidents})
    return [(newest[family], count) for family, count in counts.most_common(MOST_LISTED) if count > 1]
