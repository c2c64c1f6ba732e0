"""Where a thread's incident is, which decides what may be recalled in it."""

from core.conversation.context import Context
from core.memory.text.entities import environment_in
from core.memory.thread import ThreadMemory
from core.messages import ThreadRef
from core.ports import Scope


async def scope_of(context: Context, thread: ThreadRef, memory: ThreadMemory, question: str) -> Scope:
    said = environment_in(question) or memory.environment
    environment, cluster = context.place_of(thread.channel, said, memory.cluster)
    private = (await context.chat.channel(thread.channel)).private
    return Scope(channel=thread.channel, private=private, environment=environment, cluster=cluster)
