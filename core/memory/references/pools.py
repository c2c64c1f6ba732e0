"""Narrows the ledger to the entries that meet a question's hard constraints."""

from core.memory.ledger.entries import Entry
from core.memory.ledger.mentions import NEXT_MESSAGE
from core.memory.questions.heads import frames
from core.memory.questions.question import Question
from core.memory.text.entities import Kind, environment_in
from core.memory.text.stance import Stance
from core.memory.text.words import VOCABULARY
from core.memory.thread import ThreadMemory
from core.messages import Speaker

_ANY = frozenset(Kind) - {Kind.SERVICE, Kind.ENVIRONMENT, Kind.LINK, Kind.TIME_WINDOW}
# People use these words loosely.
_ALSO_CALLED: dict[Kind | None, tuple[Kind, ...]] = {
    Kind.POD: (Kind.HOST,),
    Kind.HOST: (Kind.INSTANCE, Kind.ADDRESS),
    Kind.INSTANCE: (Kind.HOST, Kind.POD, Kind.ADDRESS),
    Kind.CONTAINER: (Kind.POD,),
    Kind.CLUSTER: (Kind.HOST,),
    Kind.REQUEST: (Kind.OTHER_ID,),
    Kind.VERSION: (Kind.COMMIT,),
}
# "The instance" may be a host, but "the instance id" is not.
_HAVE_IDS = (Kind.INSTANCE, Kind.CONTAINER)
_NAMED = (Kind.HOST, Kind.CLUSTER, Kind.INSTANCE)


def pool_for(question: Question, memory: ThreadMemory) -> list[Entry]:
    """Oldest first. What only the bot gave is a last resort."""
    pool = [it for it in memory.ledger.entries if _may_be(it, question)]
    if question.fragment:
        part = question.fragment.lower()
        holding = [it for it in pool if part in it.value.lower()]
        ends = [it for it in holding if it.value.lower().startswith(part) or it.value.lower().endswith(part)]
        pool = ends or holding
    if question.author or question.from_report:
        pool = [entry for entry in pool if _is_from(question, entry)]
    if question.from_alert:
        # People also tell of an alert in their own words.
        pool = [it for it in pool if any(Stance.ALERT in each.source.stances for each in it.mentions)] or pool
    for topic in question.unwanted:
        pool = [it for it in pool if topic.fit(it.terms) < NEXT_MESSAGE]
    pool = _in_environment(question, pool, memory)
    return [entry for entry in pool if entry.is_from_others] or pool


def _may_be(entry: Entry, question: Question) -> bool:
    kind = question.kind
    if kind is None and not question.fragment and frames("measure_of_traces", question.text):
        kind = Kind.TRACE
    if entry.kind is kind or (entry.kind in _ANY and (kind is None or question.fragment)):
        return True
    if kind is Kind.VERSION and not frames("deployed", question.text):
        return False
    if kind in _HAVE_IDS and frames("id", question.text):
        return False
    if entry.kind in _ALSO_CALLED.get(kind, ()):
        # A StatefulSet's pod is spelled like a host, but never with a domain.
        return not (kind in (Kind.POD, Kind.CLUSTER) and "." in entry.value)
    # Any name may be taken for a service's.
    named = kind in _NAMED and entry.kind is Kind.SERVICE
    return named and kind in VOCABULARY.names_in("kinds", f"{entry.mentions[0].label} {entry.value}")


def _is_from(question: Question, entry: Entry) -> bool:
    # Whoever asks for Ana's trace wants the right one, even if somebody else corrected it.
    return any(
        question.author in (None, it.message.author)
        and (not question.from_report or it.message.speaker is Speaker.SELF)
        for it in entry.all_mentions
    )


def _in_environment(question: Question, pool: list[Entry], memory: ThreadMemory) -> list[Entry]:
    if question.unwanted_environment:
        pool = [entry for entry in pool if (entry.environment or "prod") != question.unwanted_environment]
    if not question.environment:
        return pool
    # People say where an id is from only when that is not where the incident is.
    elsewhere = memory.alert and environment_in(memory.alert.text) not in ("prod", None)
    unsaid = None if elsewhere else "prod"
    return [entry for entry in pool if (entry.environment or unsaid) == question.environment]
