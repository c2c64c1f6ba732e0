"""Requests that draw on experience or add to it."""

from dataclasses import replace

from core.conversation.advice import postmortem
from core.conversation.advice import steps as advice
from core.conversation.context import say
from core.conversation.events import Action
from core.conversation.replies import Button
from core.conversation.turn import Turn, reply_to
from core.experience.claims import claimed_fix
from core.experience.vocabulary import has
from core.experience.votes import tally

LONGEST_REQUEST = 2000
"""Anything longer is a pasted log, and its words are nobody's request."""


async def respond(turn: Turn) -> bool:
    message = turn.message
    text = message.text[-LONGEST_REQUEST:]
    if message.to_bot and has("postmortem", text):
        await postmortem.write(turn)
        return True
    if has("asks_advice" if message.to_bot else "asks_for_commands", text):
        return (message.to_bot or turn.may_volunteer) and await advice.advise(turn)
    if (
        message.to_bot
        and has("asks_for_ideas", text)
        and await turn.context.stores.reports.latest(message.thread)
    ):
        return await advice.advise(turn)
    return (message.to_bot or not turn.state.muted) and await _offer_to_save(turn, text)


async def _offer_to_save(turn: Turn, text: str) -> bool:
    """Words alone confirm nothing: "fixed it by…" only fills in the form."""
    fix = claimed_fix(text)
    if fix is None:
        return False
    stores = turn.context.stores
    filed = await stores.reports.latest(turn.message.thread)
    if filed is None or tally(await stores.experience.votes(filed.id)).worked:
        return False
    offer = replace(
        reply_to(turn.message, say("offer_to_save", fix=fix)),
        key=f"offer/{filed.id}",
        buttons=(Button(Action.EDIT, say("button.tell"), f"{filed.id} {fix}"),),
    )
    await turn.context.chat.send(offer)
    return True
