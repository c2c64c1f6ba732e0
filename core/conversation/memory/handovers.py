"""Hands a thread over to the next person, whole or from a given moment."""

from datetime import datetime, timedelta

from core.conversation.memory.asks import Ask, Want, ask_in, fitting, say
from core.conversation.memory.handover_lines import Handover
from core.conversation.memory.handover_parts import Part
from core.conversation.memory.quoting import said_before, send_account
from core.conversation.reports import reporting
from core.conversation.turn import Turn
from core.diagnosis.times.periods import read_period
from core.errors import InputError
from core.memory.remembered import Remembered

_WHOLE_THREAD = (Want.HANDOVER, Want.FULL_HANDOVER)
_PARTS = {
    Want.FORBIDDEN: Part.PINNED,
    Want.RULED_OUT: Part.RULED_OUT,
    Want.TO_UNDO: Part.TEMPORARY,
    Want.TRIED: Part.FAILED,
}
# Someone who said hello a moment ago has still missed what came before.
_SAME_VISIT = timedelta(minutes=10)


async def answer(turn: Turn, ask: Ask) -> bool:
    """False if it was about the system, and so went to a diagnosis."""
    context, thread = turn.context, turn.message.thread
    earlier, report = await said_before(turn), await context.stores.reports.latest(thread)
    handed_over = [it.message.at for it in earlier if _asks_for(it, *_WHOLE_THREAD)]
    caught_up = handed_over or any(_asks_for(it, Want.NEWS) for it in earlier)
    if ask.want is Want.CHANGES and not (report or caught_up):
        await reporting.begin(context, turn.message, turn.memory)
        return False
    try:
        since = None if ask.want in _WHOLE_THREAD else await _since(turn, ask.about, earlier, handed_over)
    except InputError as error:
        await turn.say(error.phrase)
        return True
    handover = await Handover.of(turn, earlier, since=since, in_full=ask.want is Want.FULL_HANDOVER)
    lines = handover.lines()
    if since and not lines:
        await send_account(turn, say("handover.no_news", since=since))
    else:
        await send_account(
            turn, *lines, title=say("handover.news", since=since) if since else say("handover")
        )
    return True


async def answer_in_part(turn: Turn, want: Want) -> None:
    handover = await Handover.of(turn, await said_before(turn), in_full=True)
    await send_account(turn, *handover.section(_PARTS[want]))


def _asks_for(heard: Remembered, *wants: Want) -> bool:
    ask = ask_in(heard.message)
    return ask is not None and ask.want in wants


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
