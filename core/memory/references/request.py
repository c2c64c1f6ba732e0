"""Weighs whether a sentence asks for an identifier, by its small words and by what it finds in the thread."""

import re
from collections.abc import Iterator

from core.diagnosis.intent import asks_for_diagnosis
from core.memory.questions.heads import ASKING, frames
from core.memory.questions.question import Question
from core.memory.questions.topics import Sort
from core.memory.references.matching import Match
from core.memory.references.weights import Signs
from core.memory.text.entities import MERE_NAMES, Kind, find_entities
from core.memory.text.words import WORD

_HEAD = "<>"
# More words than this that fit, or that do not, say no more.
_SEVERAL = 3


def signs_of_a_request(question: Question, found: Match) -> Signs:
    words = list(_classes(question.marked))
    signs = {f"has {it}" for it in words} | {f"opens {words[0]}", f"ends {words[-1]}"}
    if _HEAD in words:
        at = words.index(_HEAD)
        signs |= {f"after {it}" for it in words[:at][-1:]} | {f"before {it}" for it in words[at + 1 :][:1]}
        signs |= {f"led by {it}" for it in words[:at]} | {f"followed by {it}" for it in words[at + 1 :]}
    brief = len(WORD.findall(question.text)) <= _SEVERAL
    facts = {
        "always": True,
        "trace": question.kind is Kind.TRACE,
        "other kind": question.kind not in (None, Kind.TRACE),
        "any id": question.kind is None and not question.implied,
        "questioned": frames("questioned", question.marked),
        "plural": ASKING.has("selectors", "plural", question.text),
        "elliptic": question.implied and frames("elliptic", question.text),
        "author": bool(question.author),
        "fragment": bool(question.fragment),
        "environment": bool(question.environment),
        "position": question.position is not None,
        "every": ASKING.has("selectors", "every", question.text),
        "undescribed": not question.topics,
        "names": any(it.sort is Sort.NAME for it in question.topics),
        "gives a value": any(it.kind not in MERE_NAMES for it in find_entities(question.text))
        and not question.fragment,
        "completes": bool(question.fragment and found.entries)
        and (brief or frames("completion", question.text)),
        "trouble unnamed": question.implied and asks_for_diagnosis(question.text),
        "found": bool(found.entries),
        "all fits": bool(found.entries and found.fitting and found.fitting == len(question.topics)),
        "labelled": found.labelled,
    }
    return dict.fromkeys(signs | {name for name, holds in facts.items() if holds}, 1.0) | {
        "words that fit": min(found.fitting, _SEVERAL),
        "words that do not": min(len(question.topics) - found.fitting, _SEVERAL),
    }


def _classes(marked: str) -> Iterator[str]:
    """The sentence as a row of word classes. A stretch of words of no class is one "word"."""
    at = 0
    found = [*ASKING.find("classes", marked), *((_HEAD, it) for it in re.finditer(_HEAD, marked))]
    for name, match in sorted(found, key=lambda it: it[1].start()):
        if match.start() >= at:
            if WORD.search(marked, at, match.start()):
                yield "word"
            yield name
            at = match.end()
    if not at or WORD.search(marked, at):
        yield "word"
