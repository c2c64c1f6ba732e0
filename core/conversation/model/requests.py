"""Gives the model what no built-in responder could read, and the summaries to word."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from core.conversation.advice import postmortem
from core.conversation.context import Context
from core.conversation.context import say as say_common
from core.conversation.memory import handovers
from core.conversation.memory.asks import Ask, Want, read_ask
from core.conversation.memory.prompting import prompt_for
from core.conversation.memory.remembering import memory_at
from core.conversation.model.budget import counsel_for, metered
from core.conversation.replies import ReplyKind
from core.conversation.reports import reporting
from core.conversation.reports.card import card_of
from core.conversation.tasks import RequestDue
from core.conversation.turn import Turn, reply_to
from core.counsel.answers import Request
from core.counsel.lines import gives_orders
from core.counsel.meter import Meter
from core.counsel.model import ModelError
from core.counsel.opinion import in_words, say
from core.counsel.writing import Material, read_request, word
from core.experience.vocabulary import has
from core.memory.prompt import Recalled
from core.messages import MessageRef
from core.wording import Phrase, language_of


async def respond(turn: Turn) -> bool:
    """The last responder but one. The thread hears at once that it was heard."""
    is_pleasantry = turn.heard.importance == 0
    if is_pleasantry or not await _may_ask(turn):
        return False
    heard = reply_to(turn.message, say("thinking") if turn.is_question else say_common("noted"))
    await turn.context.chat.send(replace(heard, kind=ReplyKind.PROGRESS) if turn.is_question else heard)
    await _submit(turn, None)
    return True


async def follow_up(turn: Turn) -> None:
    """After a built-in handover or postmortem, which never waits for the model."""
    if not await _may_ask(turn):
        return
    ask = read_ask(turn.message.text)
    if ask and ask.want is Want.HANDOVER:
        await _submit(turn, Request.HANDOVER)
    elif not ask and has("postmortem", turn.message.text):
        await _submit(turn, Request.POSTMORTEM)


async def serve(context: Context, task: RequestDue) -> None:
    turn = await _turn(context, MessageRef(task.thread, task.message_id), task.at)
    if turn is None:
        return
    counsel = await counsel_for(context, task.thread.channel)
    if counsel is None:
        if task.done is None:
            await turn.say(say_common("command.help" if turn.is_question else "noted"))
        return
    async with metered(context, counsel, task) as meter:
        try:
            request = task.done or await _carry_out(turn, meter)
        except ModelError as error:
            if turn.is_question:
                await turn.say(say("unanswered", trouble=in_words(error.trouble)), say_common("command.help"))
            return
        if request in (Request.HANDOVER, Request.POSTMORTEM):
            # The built-in account stands by itself.
            with suppress(ModelError):
                await _word(turn, "summarise" if request is Request.HANDOVER else "postmortem", meter)


async def _carry_out(turn: Turn, meter: Meter) -> Request:
    request = await read_request(turn.message.text, meter)
    if request is Request.DIAGNOSIS:
        await turn.say(say("read_as_diagnosis"))
        await reporting.begin(turn.context, turn.message, turn.memory)
    elif request is Request.HANDOVER:
        await handovers.answer(turn, Ask(Want.HANDOVER))
    elif request is Request.POSTMORTEM:
        await postmortem.write(turn)
    elif request is Request.QUESTION or turn.is_question:
        await _word(turn, "answer", meter)
    return request


async def _word(turn: Turn, task: str, meter: Meter) -> None:
    context, message = turn.context, turn.message
    text, cited = await word(task, await _material(turn), meter)
    sources = [say("cites", id=it.id, service=it.service, sentence=it.sentence) for it in cited]
    reply = replace(reply_to(message, say(f"worded.{task}", text=text)), footnotes=(*sources, say("worded")))
    # The channel may have been shared while the model was writing.
    if not await context.may_see_telemetry(message.thread.channel):
        reply = reply_to(message, say_common("shared"))
    await context.chat.send(reply if task == "answer" else replace(reply, key=f"{reply.key}/model"))


async def _material(turn: Turn) -> Material:
    context, message = turn.context, turn.message
    filed = await context.stores.reports.latest(message.thread)
    report: list[Phrase | str] = []
    recalled = []
    if filed:
        entries = [it for it in await context.stores.experience.get([filed.id]) if it.recallable]
        standing = [f"Confirmed by responders: {it.cause}. Fix: {it.fix}" for it in entries]
        report = [*(standing or ["Not confirmed."]), filed.report.headline, *card_of(filed, None).lines]
        if it := filed.precedent:
            recalled = [Recalled(id=it.entry_id, score=it.similarity, text=f"{it.cause}. Fix: {it.fix}")]
    return Material(
        thread=(await prompt_for(context, message, turn.memory, recalled)).text,
        report=[str(it) for it in report],
        findings=filed.cited if filed else (),
        language=language_of(message.text),
        context_tokens=context.memory_limits.context_tokens,
    )


async def _may_ask(turn: Turn) -> bool:
    message = turn.message
    is_for_us = message.to_bot and turn.context.counsel is not None and not gives_orders(message.text)
    return is_for_us and await counsel_for(turn.context, message.thread.channel) is not None


async def _submit(turn: Turn, done: Request | None) -> None:
    ref = turn.message.ref
    due = RequestDue(
        id=f"model/{ref.address}", at=turn.message.at, thread=ref.thread, message_id=ref.id, done=done
    )
    await turn.context.work.submit(due, ref.thread)


async def _turn(context: Context, ref: MessageRef, at: datetime) -> Turn | None:
    """Read afresh, since the message may have been edited or deleted while it waited."""
    state = await context.stores.threads.get(ref.thread)
    messages = (await context.stores.messages.transcript(ref.thread)).messages
    heard = next((it for it in reversed(messages) if it.message.ref == ref), None)
    if not (state and heard):
        return None
    return Turn(context, state, heard, await memory_at(context, ref.thread, at, without=ref))
