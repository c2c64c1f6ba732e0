"""Answers questions about the thread's identifiers, and opens the traces among them."""

from dataclasses import replace

from core.conversation.context import Context, say
from core.conversation.events import Action, ButtonPressed
from core.conversation.memory.remembering import memory_at
from core.conversation.replies import Button, Reply, ReplyKind
from core.conversation.reports.thread_sources import investigating
from core.conversation.scopes import scope_of
from core.conversation.tasks import TraceDue
from core.conversation.turn import Turn, reply_to
from core.memory.references.answers import Answer
from core.memory.references.comparing import answer_comparison
from core.memory.references.resolving import answer_reference, describe_identifier
from core.ports import TelemetrySource
from core.wording import Phrase, language_of, verbatim


async def respond(turn: Turn) -> bool:
    context, message = turn.context, turn.message
    # Someone may be named as an identifier's author, so who is addressed is left to the question's reader.
    if turn.state.muted and not message.to_bot:
        return False
    answer = await answer_comparison(message, turn.memory, context.embedder)
    answer = answer or await answer_reference(message, turn.memory, context.embedder)
    if answer is None or not (message.to_bot or answer.sure):
        return False
    reply = _filled(reply_to(message), answer)
    if turn.state.knows_from:
        reply = replace(reply, footnotes=(say("knows_from", since=turn.state.knows_from),))
    # The identifier goes out at once, and the same message grows when the trace has been read.
    await context.chat.send(reply)
    if answer.trace_to_open:
        due = TraceDue(
            id=f"{reply.key}/trace",
            at=message.at,
            trace_id=answer.trace_to_open,
            compared_with=answer.compared_with,
            answer=replace(reply, lines=()) if answer.waiting else reply,
        )
        await context.work.submit(due, message.thread)
    return True


async def answer_choice(context: Context, pressed: ButtonPressed) -> None:
    memory = await memory_at(context, pressed.thread, pressed.at)
    language = language_of("".join(it.message.text for it in memory.latest(1)))
    reply = Reply(key=pressed.id, thread=pressed.thread, language=language)
    await context.chat.send(_filled(reply, describe_identifier(pressed.value, memory)))


async def explain_trace(context: Context, task: TraceDue) -> None:
    shown = await context.may_see_telemetry(task.answer.thread.channel)
    account = await _account(context, task) if shown else (say("shared"),)
    await context.chat.send(replace(task.answer, lines=task.answer.lines + account))


async def _account(context: Context, task: TraceDue) -> tuple[Phrase, ...]:
    thread = task.answer.thread
    memory = await memory_at(context, thread, task.at)
    entry = memory.ledger.find(task.trace_id)
    # A trace from staging is looked for there, wherever the incident is.
    scope = await scope_of(context, thread, memory, (entry and entry.environment) or "")
    async with investigating(context, thread, scope, task.at) as investigator:
        if task.compared_with:
            return await context.workers.run(_compare, investigator.source, task.trace_id, task.compared_with)
        return await investigator.explain_trace(task.trace_id)


def _compare(source: TelemetrySource, first: str, second: str) -> tuple[Phrase, ...]:
    # Imported here, so that only the worker process loads polars.
    from core.evidence.trace.comparison import compare_traces

    return compare_traces(source, first, second)


def _filled(reply: Reply, answer: Answer) -> Reply:
    choices = answer.identifiers if answer.kind is ReplyKind.AMBIGUOUS else ()
    return replace(
        reply,
        kind=answer.kind,
        lines=answer.lines,
        identifiers=answer.identifiers,
        buttons=tuple(Button(Action.CHOOSE, verbatim(value), value) for value in choices),
    )
