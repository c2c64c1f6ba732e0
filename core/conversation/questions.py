"""Hears each message, and offers it to each responder in turn until one takes it."""

import asyncio
from dataclasses import replace

from core.conversation import commands, paraphrases
from core.conversation.advice import requests as experience_requests
from core.conversation.context import Context, say
from core.conversation.memory import follow_ups
from core.conversation.memory import requests as memory_requests
from core.conversation.memory.remembering import catch_up, memory_at
from core.conversation.model import requests as model_requests
from core.conversation.records import ThreadState
from core.conversation.replies import ReplyKind
from core.conversation.reports import incident as incident_questions
from core.conversation.reports import questions as report_questions
from core.conversation.reports import reporting, retractions
from core.conversation.reports.topics import has_cue
from core.conversation.reworded import reworded
from core.conversation.turn import Turn, reply_to
from core.conversation.votes import aftercare
from core.diagnosis.intent import asks_for_diagnosis
from core.memory.permissions import permits
from core.memory.remembered import remember
from core.memory.text.entities import Kind
from core.memory.text.stance import Stance
from core.memory.text.words import VOCABULARY
from core.messages import Message, Speaker

# People should see within a second that they were heard, however long the thread takes to read.
SILENT_READING_SECONDS = 0.5
_BY_PATTERN = (
    commands.respond,
    memory_requests.respond,
    experience_requests.respond,
    incident_questions.respond,
    report_questions.respond,
    follow_ups.respond,
)


async def hear(context: Context, message: Message) -> None:
    state = await context.stores.threads.get(message.thread)
    if state is None:
        return
    heard = remember(message)
    await context.stores.messages.add([heard])
    if message.speaker is not Speaker.PERSON:
        if Stance.RESOLVED in heard.stances:
            await aftercare.ask_after_resolution(context, message.thread)
        return
    if message.to_bot and (not state.joined or state.knows_from):
        state = await _catch_up_visibly(context, state, message)
    if heard.stances & {Stance.CORRECTION, Stance.PROHIBITION} or permits(message):
        await retractions.mark_stale_reports(context, message.thread, message.at)

    turn = Turn(
        context, state, heard, await memory_at(context, message.thread, message.at, without=message.ref)
    )
    for respond in (
        *_BY_PATTERN,
        _diagnose,
        model_requests.respond,
        _guess,
        _acknowledge,
    ):
        if await respond(turn):
            if respond in (memory_requests.respond, experience_requests.respond):
                await model_requests.follow_up(turn)
            return


async def _catch_up_visibly(context: Context, state: ThreadState, message: Message) -> ThreadState:
    reading = asyncio.create_task(catch_up(context, state, message))
    done, _ = await asyncio.wait([reading], timeout=SILENT_READING_SECONDS)
    if not done:
        notice = reply_to(message, say("catching_up"))
        await context.chat.send(replace(notice, key=reporting.progress_key(message), kind=ReplyKind.PROGRESS))
    return await reading


async def _diagnose(turn: Turn) -> bool:
    if not (turn.message.to_bot and await _wants_diagnosis(turn)):
        return False
    if not (await _may_mean_something_else(turn) and await _guess(turn, besides=paraphrases.CAUSE)):
        await reporting.begin(turn.context, turn.message, turn.memory)
    return True


async def _may_mean_something_else(turn: Turn) -> bool:
    """After a card, "when did the errors begin?" has the words of a request for another, and is none."""
    message = turn.message
    if not message.text or message.files or any(has_cue(it, message.text) for it in ("new_look", "why")):
        return False
    return await turn.context.stores.reports.latest(message.thread) is not None


async def _wants_diagnosis(turn: Turn) -> bool:
    context, message = turn.context, turn.message
    if not message.text or message.files or asks_for_diagnosis(message.text):
        return True
    # Calling the bot in with a description of trouble is a request, even with no question in it.
    describes_trouble = (
        turn.heard.importance >= turn.memory.limits.importance_threshold
        or VOCABULARY.names_in("symptoms", message.text)
        or any(it.kind is Kind.SERVICE for it in turn.heard.entities)
    )
    return bool(describes_trouble) and await context.stores.reports.latest(message.thread) is None


async def _guess(turn: Turn, besides: str | None = None) -> bool:
    """Answers what was most likely meant. None of those wordings changes anything, or starts a diagnosis."""
    wording = await paraphrases.wording_for(turn, besides)
    if wording is None:
        return False
    async with reworded(turn, wording) as meant:
        for respond in _BY_PATTERN:
            if await respond(meant):
                return True
    return False


async def _acknowledge(turn: Turn) -> bool:
    if not turn.message.to_bot:
        return False
    if paraphrases.is_plain_request(turn.heard):
        await turn.say(say("cannot_do"))
    else:
        await turn.say(say("cannot_answer" if turn.is_question else "noted"))
    return True
