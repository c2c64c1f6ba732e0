"""Answers "can I restart it?", and says when a prohibition is lifted. It never gives permission itself."""

from dataclasses import replace

from core.conversation.memory.asks import Want, read_ask, say
from core.conversation.memory.quoting import quote, send_account
from core.conversation.turn import Turn, reply_to
from core.diagnosis.intent import asks_for_diagnosis
from core.diagnosis.remarks import actions_in
from core.memory.permissions import bears_on, lifts, permits
from core.memory.text.stance import Stance
from core.messages import Message
from core.wording import Phrase

# To fit a phone's screen.
_SHOWN = 10


async def answer(turn: Turn, deed: str) -> None:
    standing = list(turn.memory.prohibitions)
    if against := await _against(turn, deed):
        await send_account(turn, say("may.forbidden"), *_listed(turn, against))
    else:
        others = [say("may.others"), *_listed(turn, standing)] if standing else []
        await send_account(turn, say("may.unknown"), *others)


async def overhear(turn: Turn) -> bool:
    """For a message that asks nothing of the memory. Whether nothing more needs to be said to it."""
    message = turn.message
    if turn.state.muted and not message.to_bot:
        return False
    if permits(message) and Stance.PROHIBITION not in turn.heard.stances:
        return await _announce_lift(turn) and not asks_for_diagnosis(message.text)
    ask = read_ask(message.text) if turn.may_volunteer else None
    # Unasked, only for a plain remedy: "can we push the call?" is not for the bot.
    if ask and ask.want is Want.PERMISSION and actions_in(ask.about) and await _against(turn, ask.about):
        await answer(turn, ask.about)
        return True
    return False


async def _announce_lift(turn: Turn) -> bool:
    lifted = [it for it in turn.memory.prohibitions if lifts(turn.message.text, it.text)]
    if lifted:
        lines = (say("lifted", quote=quote(turn, it)) for it in lifted[-_SHOWN:])
        reply = reply_to(turn.message, *lines, say("lifted.undo"))
        await turn.context.chat.send(replace(reply, key=f"{reply.key}/lifted"))
    return bool(lifted)


async def _against(turn: Turn, deed: str) -> list[Message]:
    filed = await turn.context.stores.reports.latest(turn.message.thread)
    known = frozenset(filed.known_services if filed else ())
    return [it for it in turn.memory.prohibitions if bears_on(it.text, deed, known)]


def _listed(turn: Turn, prohibitions: list[Message]) -> list[Phrase]:
    lines = [say("item", item=quote(turn, it)) for it in prohibitions[-_SHOWN:]]
    return lines + ([say("handover.more", count=len(prohibitions) - _SHOWN)] if prohibitions[_SHOWN:] else [])
