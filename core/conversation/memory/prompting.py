"""The prompt for a question, with the identifiers that it refers to made sure of."""

from collections.abc import Sequence

from core.conversation.context import Context
from core.memory.prompt import Prompt, Recalled, assemble_prompt
from core.memory.references.resolving import answer_reference
from core.memory.thread import ThreadMemory
from core.messages import Message


async def prompt_for(
    context: Context, question: Message, memory: ThreadMemory, recalled: Sequence[Recalled] = ()
) -> Prompt:
    answer = await answer_reference(question, memory, context.embedder)
    return assemble_prompt(
        question,
        memory,
        limits=memory.limits,
        count_tokens=context.count_tokens,
        needed=answer.identifiers if answer else (),
        recalled=recalled,
    )
