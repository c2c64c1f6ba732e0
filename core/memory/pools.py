"""Narrows the ledger to the entries that meet a question's hard constraints."""

from core.memory.entities import Kind, environment_in
from core.memory.entries import Entry
from core.memory.heads import frames
from core.memory.mentions import NEXT_MESSAGE, OWN_CLAUSE
from core.memory.question import Question
from core.memory.stance import Stance
from core.memory.thread import ThreadMemory
from core.memory.topics import Firmness
from core.memory.words import terms_of
from core.messages import Speaker

_IDS = (Kind.TRACE, Kind.REQUEST, Kind.OTHER_ID, Kind.POD, Kind.INSTANCE, Kind.COMMIT, Kind.HOST, Kind.SPAN)
_VALUES = (Kind.CONTAINER, Kind.ADDRESS, Kind.VERSION, Kind.CLUSTER, Kind.TICKET, Kind.ERROR, Kind.REGION)
# People use these words loosely. A later kind needs a better fit to be taken.
_ALSO_CALLED: dict[Kind | None, tuple[Kind, ...]] = {
    None: (*_IDS, *_VALUES),
    Kind.POD: (Kind.HOST,),
    Kind.HOST: (Kind.INSTANCE, Kind.ADDRESS),
    Kind.INSTANCE: (Kind.HOST, Kind.POD, Kind.ADDRESS),
    Kind.CONTAINER: (Kind.POD,),
    Kind.REQUEST: (Kind.OTHER_ID,),
    Kind.VERSION: (Kind.COMMIT,),
}
# "The instance" may be a host, but "the instance id" is not.
_HAVE_IDS = (Kind.INSTANCE, Kind.CONTAINER)


def pools_for(question: Question, memory: ThreadMemory) -> list[list[Entry]]:
    """One for each kind that may be meant, the likeliest first. What only the bot gave is a last resort."""
    kinds = (question.kind, *_ALSO_CALLED.get(question.kind, ()))
    if question.fragment:
        kinds = (*kinds, *(it for it in _ALSO_CALLED[None] if it not in kinds))
    pools = [_allowed(question, memory.ledger.of_kind(kind), memory) for kind in kinds if kind]
    if (question.kind in _HAVE_IDS and frames("id", question.text)) or (
        question.kind is Kind.VERSION and pools[0]
    ):
        pools = pools[:1]
    if question.kind is Kind.POD:
        # A StatefulSet's pod is spelled like a host, but never with a domain.
        pools = [[entry for entry in pool if "." not in entry.value] for pool in pools]
    if question.implied and question.kind is None:
        labelled = [[entry for entry in pool if is_labelled_by(question, entry)] for pool in pools]
        pools = labelled if any(labelled) else pools
    given = [[entry for entry in pool if entry.is_from_others] for pool in pools]
    return [pool for pool in (given if any(given) else pools) if pool]


def is_labelled_by(question: Question, entry: Entry) -> bool:
    """Whether its noun stood right before the value, as "driver" does in "driver 550.90.07"."""
    noun = next((it for it in question.topics if not it.known), None)
    labels = (dict.fromkeys(terms_of(it.label), OWN_CLAUSE) for it in entry.mentions[:1])
    return noun is not None and any(map(noun.fit, labels))


def _allowed(question: Question, pool: list[Entry], memory: ThreadMemory) -> list[Entry]:
    if question.fragment:
        part = question.fragment.lower()
        holding = [it for it in pool if part in it.value.lower()]
        ends = [it for it in holding if it.value.lower().startswith(part) or it.value.lower().endswith(part)]
        pool = ends or holding
    if question.author or question.from_report or question.from_alert:
        pool = [entry for entry in pool if _is_from(question, entry)]
    for topic in question.topics:
        if topic.firmness is Firmness.NAME:
            # Beside another id of its message, a name describes this one only if it describes no other.
            pool = [it for it in pool if topic.fit(it.terms) >= NEXT_MESSAGE] or [
                it for it in pool if topic.fit(it.terms)
            ]
    for topic in question.unwanted:
        pool = [it for it in pool if topic.fit(it.terms) < NEXT_MESSAGE]
    return _in_environment(question, pool, memory) if pool else []


def _is_from(question: Question, entry: Entry) -> bool:
    return any(
        question.author in (None, it.message.author)
        and (not question.from_report or it.message.speaker is Speaker.SELF)
        and (not question.from_alert or Stance.ALERT in it.source.stances)
        for it in entry.mentions
    )


def _in_environment(question: Question, pool: list[Entry], memory: ThreadMemory) -> list[Entry]:
    if question.unwanted_environment:
        pool = [entry for entry in pool if (entry.environment or "prod") != question.unwanted_environment]
    if not question.environment:
        return pool
    labelled = [entry for entry in pool if entry.environment == question.environment]
    # People say where an id is from when that is not where the incident is.
    if question.environment == "prod" and (not labelled or question.every):
        elsewhere = memory.alert and environment_in(memory.alert.text) not in ("prod", None)
        return labelled if elsewhere else [entry for entry in pool if entry.environment in ("prod", None)]
    return labelled
