"""Reads which identifier a question wants: whose, from where, at which position, and about what."""

import re
from dataclasses import replace

from core.memory.questions.heads import ASKING, FRAGMENT, Head, frames, is_in_a_name, without_frame
from core.memory.questions.question import Question
from core.memory.questions.topics import topics_in, without_names
from core.memory.text.entities import Kind, environment_in
from core.memory.text.words import CONCEPT_GROUPS, VOCABULARY, blanked, content_words, split_negated
from core.messages import Message

_PERSON = re.compile(r"@(\w+)(?:'s)?", re.ASCII)
# This much of an id says which one is meant, whatever else the question says.
_TELLING_FRAGMENT = 6
_MARKED_FRAGMENT = re.compile(
    r"(?:\b(?:with|in|prefix|suffix|start\w*|begin\w*)\b|尾号|前缀|开头|结尾|末尾)"
    r"[是为]?\W{0,3}(?!with|in\b)([\w-]{2,})"
    r"|([\w-]{2,})\W{0,3}(?:[开打]头|结尾)",
    re.ASCII,
)


def constrained(question: Question, message: Message, text: str, head: Head) -> Question:
    """What no constraint claims of the text becomes topics."""
    rest = blanked(text, [(head.start, head.end)])
    # Whoever is named in a question to the bot is not who it is put to.
    rest = rest if message.to_bot else without_frame("addressee", rest)
    named = (it[1] for it in _PERSON.finditer(rest))
    # "@ana's" loses its apostrophe on a phone.
    person = next((it[:-1] if it[:-1] in message.mentions and it.endswith("s") else it for it in named), None)
    rest = blanked(rest, (it.span() for it in _PERSON.finditer(rest)))
    rest, denied = split_negated(rest, "exclusion")
    if trailing := ASKING.pattern("frames", "left_out").search(rest):
        rest, denied = blanked(rest, [trailing.span()]), f"{denied} {trailing['name']}"
    fragment = _fragment(rest)
    if fragment:
        rest = rest.replace(fragment, " " * len(fragment))
    environment, position = environment_in(rest), _position(f"{rest[: head.start]}<>{rest[head.end :]}")
    spent = [it for group in ("selectors", "ordinals", "counts") for _, it in ASKING.find(group, text)]
    spent += [
        it for group in ("environments", "kinds") for _, it in VOCABULARY.find(group, rest) if _is_spent(it)
    ]
    spent += ASKING.pattern("classes", "fetch").finditer(rest, 0, head.start)
    spent += ASKING.pattern("frames", "completion").finditer(rest) if fragment else ()
    rest = blanked(rest, (it.span() for it in spent if not is_in_a_name(it)))
    if fragment and len(fragment) >= _TELLING_FRAGMENT:
        return replace(question, fragment=fragment)
    count = int(next(iter(ASKING.names_in("counts", text)), 1))
    return replace(
        question,
        author=person or (message.author if _selects("mine", text) else None),
        from_report=_selects("yours", text),
        from_alert=_selects("alerts", text),
        environment=environment,
        fragment=fragment,
        position=-2 if _selects("other", text) and position is None and not denied else position,
        count=count,
        step=_selects("following", text) - _selects("preceding", text),
        every=(count > 1 or _is_a_list(text)) and position is None and not fragment and not question.explain,
        description=_trimmed(without_names(rest)),
        topics=topics_in(rest, None if head.implied else head.start),
        unwanted=topics_in(denied),
        unwanted_environment=environment_in(denied),
    )


def _trimmed(text: str) -> str:
    """From the first word that says something to the last, with the small words between them."""
    words = list(content_words(text))
    if not words:
        return ""
    spans = [(text.index(words[0]), text.rindex(words[-1]) + len(words[-1]))]
    spans += [it.span() for group in CONCEPT_GROUPS for _, it in VOCABULARY.find(group, text)]
    return " ".join(text[min(spans)[0] : max(end for _, end in spans)].split())


def _is_spent(word: re.Match[str]) -> bool:
    """Not if it is the "service" or "environment" that marks the word before it as one."""
    return not any(
        VOCABULARY.has("kinds", it, word[0]) for it in (Kind.SERVICE, Kind.ENVIRONMENT, Kind.REGION)
    )


def _fragment(text: str) -> str | None:
    if (_selects("prefix", text) or _selects("suffix", text)) and (marked := _MARKED_FRAGMENT.search(text)):
        return marked[1] or marked[2]
    return next(iter(FRAGMENT.findall(text)), None)


def _position(text: str) -> int | None:
    if _selects("before_last", text):
        return -2
    if ordinals := ASKING.names_in("ordinals", text):
        return -int(ordinals[0]) if _selects("from_the_end", text) else int(ordinals[0]) - 1
    return -1 if _selects("latest", text) else None


def _is_a_list(text: str) -> bool:
    return _selects("every", text) or (_selects("plural", text) and not frames("one_of", text))


def _selects(selector: str, text: str) -> bool:
    return ASKING.has("selectors", selector, text)
