"""Decides what a message asks for, if anything, and answers it."""

import asyncio
from dataclasses import replace

from core.conversation import reporting
from core.conversation.commands import Command, read_command
from core.conversation.context import Context, say
from core.conversation.events import Action, ButtonPressed
from core.conversation.records import ThreadState
from core.conversation.remembering import catch_up, memory_at
from core.conversation.replies import Button, Reply, ReplyKind
from core.conversation.tasks import TraceDue
from core.diagnosis.intent import asks_for_diagnosis
from core.memory.references import Answer, answer_reference, describe_identifier
from core.memory.remembered import Remembered, remember
from core.messages import Message, Speaker
from core.wording import Phrase, language_of, verbatim

# People should see within a second that they were heard, however long the thread takes to read.
SILENT_READING_SECONDS = 0.5


async def hear(context: Context, message: Message) -> None:
    state = await context.stores.threads.get(message.thread)
    if state is None:
        return
    heard = remember(message)
    await context.stores.messages.add([heard])
    if message.speaker is not Speaker.PERSON:
        return
    if message.to_bot and (not state.joined or state.knows_from):
        state = await _catch_up_visibly(context, state, message)

    command = read_command(message.text)
    if command and (message.to_bot or (command is Command.MUTE and not message.mentions)):
        await _obey(context, state, message, command)
    elif message.to_bot or not (state.muted or message.mentions):
        await _answer(context, state, heard)


async def answer_choice(context: Context, pressed: ButtonPressed) -> None:
    memory = await memory_at(context, pressed.thread, pressed.at)
    language = language_of(memory.window[-1].message.text if memory.window else "")
    reply = Reply(key=pressed.id, thread=pressed.thread, language=language)
    await context.chat.send(_filled(reply, describe_identifier(pressed.value, memory)))


async def explain_trace(context: Context, task: TraceDue) -> None:
    allowed = await context.may_see_telemetry(task.answer.thread.channel)
    account = await context.investigator.explain_trace(task.trace_id) if allowed else (say("shared"),)
    await context.chat.send(replace(task.answer, lines=task.answer.lines + account))


async def _catch_up_visibly(context: Context, state: ThreadState, message: Message) -> ThreadState:
    reading = asyncio.create_task(catch_up(context, state, message))
    done, _ = await asyncio.wait([reading], timeout=SILENT_READING_SECONDS)
    if not done:
        notice = _reply_to(message, say("catching_up"))
        await context.chat.send(replace(notice, key=reporting.progress_key(message), kind=ReplyKind.PROGRESS))
    return await reading


async def _obey(context: Context, state: ThreadState, message: Message, command: Command) -> None:
    if command in (Command.MUTE, Command.UNMUTE):
        await context.stores.threads.save(replace(state, muted=command is Command.MUTE))
    if command is not Command.THANKS:
        await context.chat.send(_reply_to(message, say(f"command.{command}")))


async def _answer(context: Context, state: ThreadState, heard: Remembered) -> None:
    message = heard.message
    memory = await memory_at(context, message.thread, message.at, without=message.ref)
    answer = await answer_reference(message, memory, context.embedder)
    if answer and (message.to_bot or answer.sure):
        await _send_answer(context, state, message, answer)
    elif not message.to_bot:
        return
    elif await _wants_diagnosis(context, heard):
        await reporting.begin(context, message, memory)
    else:
        asked = message.text.endswith(("?", "？"))
        await context.chat.send(_reply_to(message, say("command.help" if asked else "noted")))


async def _wants_diagnosis(context: Context, heard: Remembered) -> bool:
    message = heard.message
    if not message.text or asks_for_diagnosis(message.text):
        return True
    # Calling the bot in with a description of trouble is a request, even with no question in it.
    describes_trouble = heard.importance >= context.memory_limits.importance_threshold
    return describes_trouble and await context.stores.reports.latest(message.thread) is None


async def _send_answer(context: Context, state: ThreadState, message: Message, answer: Answer) -> None:
    reply = _filled(_reply_to(message), answer)
    if state.knows_from:
        reply = replace(reply, footnotes=(say("knows_from", since=state.knows_from),))
    # The identifier goes out at once, and the same message grows when the trace has been read.
    await context.chat.send(reply)
    if answer.trace_to_open:
        due = TraceDue(id=f"{reply.key}/trace", at=message.at, trace_id=answer.trace_to_open, answer=reply)
        await context.work.submit(due, message.thread)


def _reply_to(message: Message, *lines: Phrase) -> Reply:
    key = f"reply/{message.ref.address}"
    return Reply(key=key, thread=message.thread, language=language_of(message.text), lines=lines)


def _filled(reply: Reply, answer: Answer) -> Reply:
    choices = answer.identifiers if answer.kind is ReplyKind.AMBIGUOUS else ()
    return replace(
        reply,
        kind=answer.kind,
        lines=answer.lines,
        identifiers=answer.identifiers,
        buttons=tuple(Button(Action.CHOOSE, verbatim(value), value) for value in choices),
    )
