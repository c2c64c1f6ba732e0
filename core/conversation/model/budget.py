"""Keeps each thread within its budget of the language model's tokens."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from core.conversation.context import Context
from core.conversation.tasks import ModelTask, TokensSpent
from core.counsel.counsel import Counsel
from core.counsel.meter import Meter


async def counsel_for(context: Context, channel: str) -> Counsel | None:
    """A model might repeat anything that it is told, so it has no voice where telemetry may not be shown."""
    return context.counsel if context.counsel and await context.may_see_telemetry(channel) else None


@asynccontextmanager
async def metered(context: Context, counsel: Counsel, task: ModelTask) -> AsyncIterator[Meter]:
    state = await context.stores.threads.get(task.thread)
    meter = Meter(counsel, context.count_tokens, sum(state.model_tokens.values() if state else ()))
    try:
        yield meter
    finally:
        if meter.spent:
            # Only the thread's own lane writes its state.
            spent = TokensSpent(id=f"{task.id}/spent", at=task.at, thread=task.thread, tokens=meter.spent)
            await context.work.submit(spent, task.thread)


async def record(context: Context, task: TokensSpent) -> None:
    if state := await context.stores.threads.get(task.thread):
        await context.stores.threads.save(
            replace(state, model_tokens=state.model_tokens | {task.id: task.tokens})
        )
