"""Requests that draw on experience or add to it."""

from core.conversation.advice import postmortem
from core.conversation.advice import steps as advice
from core.conversation.turn import Turn
from core.conversation.votes.offers import offer_to_save
from core.diagnosis.intent import asks_for_diagnosis
from core.experience.vocabulary import has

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
    if not message.to_bot:
        return not turn.state.muted and await offer_to_save(turn)
    if await turn.context.stores.reports.latest(message.thread) is None:
        return False
    if has("asks_for_ideas", text):
        return await advice.advise(turn)
    if await offer_to_save(turn):
        return True
    only_tells = not (turn.is_question or asks_for_diagnosis(text))
    return only_tells and await advice.tells_of_a_failure(turn) and await advice.advise(turn)
