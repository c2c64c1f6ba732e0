"""Where a thread's incident is, which decides what may be recalled in it."""

from dataclasses import replace

from core.conversation.context import Context
from core.diagnosis.remarks import without_services
from core.memory.environments import environment_of
from core.memory.remembered import remember
from core.memory.text.entities import environment_in, services_in
from core.memory.text.sentences import is_question, split_clauses
from core.memory.thread import ThreadMemory
from core.messages import Message, MessageRef, ThreadRef
from core.ports import Scope


async def scope_of(context: Context, thread: ThreadRef, memory: ThreadMemory, question: str) -> Scope:
    asked = Message(ref=MessageRef(thread, ""), author="", at=context.clock(), text=question)
    said = _environment_asked_about(asked) or memory.environment
    environment, cluster = context.place_of(thread.channel, said, memory.cluster)
    private = (await context.chat.channel(thread.channel)).private
    return Scope(channel=thread.channel, private=private, environment=environment, cluster=cluster)


def _environment_asked_about(question: Message) -> str | None:
    """The first that is no aside. "Is staging ok?" asks about staging, and "staging is fine" does not."""
    for clause in filter(environment_in, map(str.strip, split_clauses(question.text))):
        if is_question(clause):
            place = environment_in(without_services(clause, services_in(clause)))
        else:
            place = environment_of([remember(replace(question, text=clause))])
        if place:
            return place
    return None
