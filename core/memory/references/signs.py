"""The signs that an entry is, or is not, the one that a question means. None of them decides alone."""

from collections import defaultdict
from collections.abc import Sequence

from core.memory.ledger.entries import Entry
from core.memory.ledger.mentions import NEXT_MESSAGE, OWN_CLAUSE
from core.memory.questions.heads import frames
from core.memory.questions.question import Question
from core.memory.questions.topics import Sort, Topic
from core.memory.references.meaning import Closeness
from core.memory.references.weights import Signs
from core.memory.text.entities import Kind
from core.memory.text.words import concept, terms_of

# A looser reading of a word, in the next message, still counts.
SHOWN = 0.6 * NEXT_MESSAGE
# What nobody means by "the pod" or "the version", unless they say so.
_SECONDARY = ("healthy", "former", "aside")


def signs_by_words(question: Question, rivals: Sequence[Entry], others: Sequence[Entry]) -> list[Signs]:
    """For each of `rivals`, which are oldest first. `others` are the thread's entries of any kind."""
    # In an incident, every trace that is posted has failed unless it is said not to have.
    traces = all(it.kind is Kind.TRACE for it in rivals)
    topics = [it for it in question.topics if not (traces and it.means("failing"))]
    fits = {topic: [topic.fit(it.terms) for it in rivals] for topic in topics}
    elsewhere = {topic for topic in fits if any(topic.fit(it.terms) >= SHOWN for it in others)}
    described = question.narrowed or any(map(any, fits.values()))
    return [
        {
            **_of_its_words(question, entry, at, fits, elsewhere),
            **_of_its_kind(question, entry, rivals),
            **({} if question.counted else _of_its_standing(question, entry, rivals, described=described)),
        }
        for at, entry in enumerate(rivals)
    ]


def signs_by_meaning(question: Question, rivals: Sequence[Entry], near: Sequence[Closeness]) -> list[Signs]:
    found: list[Signs] = []
    for entry, own in zip(rivals, near, strict=True):
        others = [it for it in near if it is not own] or [own]
        unfit = [it for it in question.topics if it.fit(entry.terms) < SHOWN or it.means("failing")]
        signs = {
            "meaning": own.whole,
            "meaning, beyond the next": own.whole - max(it.whole for it in others),
            "meaning, with no word": own.whole * (len(unfit) == len(question.topics)),
        }
        for topic in (it for it in unfit if it.sort is not Sort.NAME):
            claim = "claim" if topic.sort in (Sort.SUBJECT, Sort.OWNER) else "word"
            name = f"synonym of a {claim}"
            signs[name] = max(signs.get(name, 0), own.words[topic.word])
        found.append(signs)
    return found


def is_labelled_by(question: Question, entry: Entry) -> bool:
    """Whether one of its words stood right before the value, as "driver" does in "driver 550.90.07"."""
    label = dict.fromkeys(terms_of(entry.mentions[0].label), OWN_CLAUSE)
    return any(it.fit(label) for it in question.topics)


def _of_its_words(
    question: Question, entry: Entry, at: int, fits: dict[Topic, list[float]], elsewhere: set[Topic]
) -> Signs:
    signs: dict[str, float] = defaultdict(float)
    lacking: dict[str, float] = {}
    # A thread has many traces and few of anything else, whose description is mostly colour.
    of = "in a list" if question.counted else "of a trace" if entry.kind is Kind.TRACE else "of a value"
    phrase = dict.fromkeys(terms_of(entry.mentions[0].phrase), OWN_CLAUSE)
    for topic, all_fits in fits.items():
        fit = all_fits[at]
        signs[f"fits {topic.sort}"] += fit
        signs["fits in its own phrase"] += topic.fit(phrase)
        signs["fits alone"] += fit and fit * fit / sum(all_fits)
        # "The good one" or "the new one" prefers an entry, and is no reason to find none.
        if fit < SHOWN and (topic.sort is not Sort.QUALITY or max(all_fits) >= SHOWN):
            lacking |= {f"lacks {topic.sort}": 1, f"lacks {topic.sort} {of}": 1}
            if topic in elsewhere and topic.sort is not Sort.QUALITY:
                lacking[f"lacks what another has, {of}"] = 1
    if lacking and all(it[at] < SHOWN for it in fits.values()):
        lacking[f"fits nothing {of}"] = 1
        lacking["fits nothing, but is picked out"] = question.narrowed
    return {**signs, **lacking, "labelled": question.kind is None and is_labelled_by(question, entry)}


def _of_its_kind(question: Question, entry: Entry, rivals: Sequence[Entry]) -> Signs:
    if question.kind is None and not question.fragment:
        if entry.kind is Kind.TRACE:
            return {"a trace, no kind named": 1}
        beside = any(it.kind is Kind.TRACE and it.message is entry.message for it in rivals)
        return {"a value, no kind named": 1, "a value, beside a trace": beside}
    if entry.kind is question.kind or question.fragment:
        return {"the kind": 1}
    return {
        "a looser kind": 1,
        "a looser kind, beside the kind": any(it.kind is question.kind for it in rivals),
    }


def _of_its_standing(question: Question, entry: Entry, rivals: Sequence[Entry], *, described: bool) -> Signs:
    sort = entry.kind if entry.kind in (Kind.TRACE, Kind.VERSION) else "value"
    latest = entry.last_given >= max(it.last_given for it in rivals if it.kind is entry.kind)
    asked = {name for name in (*_SECONDARY, "current") if any(it.means(name) for it in question.topics)}
    said = {name for name in (*_SECONDARY, "failing") if entry.terms.get(concept(name)) == OWN_CLAUSE}
    signs = {f"{name} {sort}": 1.0 for name in said - asked if described or entry.kind is not Kind.TRACE}
    undescribed = not described and all(it.sort is Sort.QUALITY for it in question.topics)
    standing = "current" in asked or frames("standing", question.text)
    first = entry.mentions[0]
    succeeded = any(it.mentions[0].before is first.source and it.mentions[0].succeeds for it in rivals)
    return signs | {
        # A later version supersedes an earlier one; a later trace does not.
        f"latest {sort}": latest and not (described and entry.kind is Kind.TRACE),
        f"latest {sort}, undescribed": latest and undescribed,
        "latest, for the one that stands": latest and standing,
        "failing, for a healthy one": "healthy" in asked and "failing" in said,
        "denied": first.is_negated,
        "corrected": bool(entry.replaces or entry.amendments),
        "given way": succeeded and "former" not in asked,
        "from elsewhere": described and not question.environment and entry.environment not in (None, "prod"),
        "from where it was asked for": bool(question.environment and entry.environment),
    }
