"""Hands a thread over to the next person, whole or from a given moment."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from core.conversation.memory.asks import Ask, Want, ask_in, fitting, say
from core.conversation.memory.quoting import quote, said_before, send_account
from core.conversation.records import FiledReport
from core.conversation.reports import reporting
from core.conversation.turn import Turn
from core.diagnosis.times.periods import read_period
from core.errors import InputError
from core.memory.handover import Part, sort_for_handover
from core.memory.remembered import Remembered
from core.memory.text.stance import Stance
from core.wording import Phrase

# To fit a phone's screen. Pins and changes to undo cost too much when missed, so far more of them are shown.
_SHOWN = {Part.IMPACT: 3, Part.KNOWN: 5, Part.RULED_OUT: 8, Part.UNDONE: 3, Part.NEXT: 2}
_SHOWN_OTHERWISE = 25
# Someone who said hello a moment ago has still missed what came before.
_SAME_VISIT = timedelta(minutes=10)


async def answer(turn: Turn, ask: Ask) -> bool:
    """False if it was about the system, and so went to a diagnosis."""
    context, thread = turn.context, turn.message.thread
    earlier, report = await said_before(turn), await context.stores.reports.latest(thread)
    handed_over = [it.message.at for it in earlier if _asks_for_handover(it)]
    if ask.want is Want.CHANGES and not (report or handed_over):
        await reporting.begin(context, turn.message, turn.memory)
        return False
    try:
        since = None if ask.want is Want.HANDOVER else await _since(turn, ask.about, earlier, handed_over)
    except InputError as error:
        await turn.say(error.phrase)
        return True
    is_old_news = report and since and report.inquiry.asked_at < since
    if is_old_news or not await context.may_see_telemetry(thread.channel):
        report = None
    lines = list(_lines(turn, earlier, report, since))
    if since and not lines:
        await send_account(turn, say("handover.no_news", since=since))
    else:
        await send_account(
            turn, *lines, title=say("handover.news", since=since) if since else say("handover")
        )
    return True


def _asks_for_handover(heard: Remembered) -> bool:
    ask = ask_in(heard.message)
    return ask is not None and ask.want in (Want.HANDOVER, Want.NEWS)


async def _since(
    turn: Turn, when: str, earlier: list[Remembered], handed_over: list[datetime]
) -> datetime | None:
    """With no time given: the asker's last visit or else the last handover. A newcomer has missed it all."""
    asker = turn.message.author
    if when:
        zone = (await turn.context.chat.person(asker)).zone
        if period := read_period(when, turn.message.at.astimezone(zone)):
            return period.start
        raise InputError(say("handover.when"))
    if fitting("since_handover", turn.message.text):
        return max(handed_over, default=None)
    visits = (it.message.at for it in earlier if it.message.author == asker)
    return max((at for at in visits if turn.message.at - at > _SAME_VISIT), default=None)


def _lines(
    turn: Turn, earlier: list[Remembered], report: FiledReport | None, since: datetime | None
) -> Iterator[Phrase]:
    for part, messages in sort_for_handover(earlier, turn.memory.limits.importance_threshold).items():
        # An alert that repeats, or a remark pasted twice, is said once.
        new = list({it.message.text: it for it in messages if not since or it.message.at > since}.values())
        shown = _most_telling(part, new)
        items = [*(_from_report(part, report) if report else ()), *(quote(turn, it.message) for it in shown)]
        if items and (since or part is not Part.UNDONE):
            yield say(f"handover.{part}")
            yield from (say("item", item=it) for it in items)
            if len(new) > len(shown) and part is not Part.NEXT:
                yield say("more", count=len(new) - len(shown))
        elif not since and part is not Part.UNDONE:
            yield say("handover.empty", part=say(f"handover.{part}"))


def _most_telling(part: Part, messages: list[Remembered]) -> list[Remembered]:
    def worth(at: int) -> tuple[bool, float, int]:
        heard = messages[at]
        if part is Part.KNOWN:
            return Stance.DECISION in heard.stances, heard.importance, at
        # How it began, and how it stands now.
        return part is Part.IMPACT and at == 0, 0, at

    chosen = sorted(range(len(messages)), key=worth)[-_SHOWN.get(part, _SHOWN_OTHERWISE) :]
    return [messages[at] for at in sorted(chosen)]


def _from_report(part: Part, filed: FiledReport) -> Iterator[Phrase]:
    report = filed.report
    said = {Part.KNOWN: report.headline, Part.NEXT: report.check or report.mitigation}.get(part)
    if said and filed.posted:
        key = "handover.stale_report" if filed.retracted else "handover.report"
        yield say(key, said=said, message=filed.posted.address)
    if part is Part.RULED_OUT and filed.posted:
        for fix in filter(None, (it.mitigation for it in filed.inquiry.failed)):
            yield say("handover.failed_fix", fix=fix, message=filed.posted.address)
