"""Prints the bot's statistics."""

from collections.abc import Iterable

from bot.app import Library, now
from bot.cli.output import emit, printable
from core.experience.statistics import ROLLING, statistics_of
from core.wording import Style


async def show_stats(library: Library, *, json: bool) -> None:
    stats, style = await statistics_of(library.stores, now()), Style(library.settings.zone)
    open_incidents = [
        {"thread": it.thread.key, "asked_at": it.inquiry.asked_at.isoformat()}
        | {"headline": style.render(it.report.headline, "en")}
        for it in stats.open_incidents
    ]
    recurring = [{"component": it.component, "cause": str(it.cause), "times": n} for it, n in stats.recurring]
    reused = [
        {"id": it.id, "cause": str(it.cause), "worked": it.reuse.worked, "failed": it.reuse.failed}
        for it in stats.most_reused
    ]
    wait = stats.seconds_to_first_report
    if json:
        figures = {
            "days": ROLLING.days,
            "judged": stats.judged,
            "right": stats.right,
            "seconds_to_first_report": wait,
        }
        emit(
            figures | {"open_incidents": open_incidents, "recurring_causes": recurring, "most_reused": reused}
        )
        return
    print(f"In the last {ROLLING.days} days")
    accuracy = f"{stats.right} of {stats.judged} answered incidents" if stats.judged else "none answered"
    print(f"  First reports with the right cause and a fix that worked: {accuracy}")
    print(f"  Time to the first report: {'no reports' if wait is None else f'{wait:.1f} s at the median'}")
    _section("Open incidents", ("{thread}  {headline}".format_map(it) for it in open_incidents))
    _section("Recurring causes", ("{times}×  {component}: {cause}".format_map(it) for it in recurring))
    _section(
        "Most reused", ("{id}  worked {worked}, failed {failed}  {cause}".format_map(it) for it in reused)
    )


def _section(title: str, lines: Iterable[str]) -> None:
    print(title, *([printable(f"  {line}") for line in lines] or ["  none"]), sep="\n")
