"""Reads a question as constraints on the ledger: a kind, an author, a position, and what it was about."""

import re
from dataclasses import replace

from core.memory.ledger.corrections import DESCRIBING
from core.memory.questions.heads import ASKING, FRAGMENT, Head, frames, head_of, is_in_a_name
from core.memory.questions.question import Question
from core.memory.questions.topics import topics_in, without_names
from core.memory.text.entities import Kind, environment_in, find_entities
from core.memory.text.stance import Stance, dismisses, stances_of
from core.memory.text.words import CONCEPT_GROUPS, VOCABULARY, blanked, content_words, split_negated
from core.messages import Message

# Longer than this is an account or a paste, whatever question marks it holds.
LONGEST_QUESTION = 400
_PERSON = re.compile(r"@(\w+)(?:'s)?", re.ASCII)
_CLAUSE_END = re.compile(r", |，")
_LINK = re.compile(r"https?://[!-~]+")
_OPAQUE = frozenset({Kind.TRACE, Kind.SPAN, Kind.REQUEST, Kind.OTHER_ID, Kind.COMMIT})
# Any shorter, and it may be the start of a longer id.
_WHOLE_ID = 16
# This much of an id says which one is meant, whatever else the question says.
_TELLING_FRAGMENT = 6
_MARKED_FRAGMENT = re.compile(
    r"(?:\b(?:with|in|prefix|suffix|start\w*|begin\w*)\b|尾号|前缀|开头|结尾|末尾)"
    r"[是为]?\W{0,3}(?!with|in\b)([\w-]{2,})"
    r"|([\w-]{2,})\W{0,3}(?:[开打]头|结尾)",
    re.ASCII,
)


def read_question(message: Message) -> Question | None:
    if len(message.text) > LONGEST_QUESTION:
        return None
    # Of a link, only the ids are anybody's words.
    text = _LINK.sub(
        lambda link: " ".join(it.value for it in find_entities(link[0]) if it.kind in _OPAQUE), message.text
    )
    message = replace(message, text=text)
    question = _about_a_trace(message) or _for_an_identifier(message)
    if question is None or message.to_bot:
        return question
    gives = any(it.kind not in DESCRIBING for it in find_entities(text)) and not question.fragment
    corrects = gives or dismisses(text) or VOCABULARY.has("cues", "withdrawal", text)
    corrects = corrects and Stance.CORRECTION in stances_of(message)
    return replace(
        question, hedged=question.hedged or corrects or is_put_to_another(message, question.author)
    )


def is_put_to_another(message: Message, named_as_author: str | None = None) -> bool:
    return frames("addressee", message.text) or any(it != named_as_author for it in message.mentions)


def read_noun_phrase(message: Message, kind: Kind) -> Question:
    """For a text that only describes an identifier, such as one side of a comparison."""
    head = head_of(message.text) or Head(None, 0, 0)
    return _constrained(Question(text=message.text, kind=kind), message, message.text, head)


def _for_an_identifier(message: Message) -> Question | None:
    text = _without("frames", "purpose", message.text).rstrip()
    head = head_of(text) or Head(None, 0, 0, implied=True)
    marked = text if head.implied else head.marked(text)
    doubtful = frames("about_it", marked)
    if frames("compound", marked) or frames("new_work", text) or (doubtful and head.kind is not Kind.TRACE):
        return None
    if head.implied and head.kind is None and frames("open_ended", text):
        return None
    given = [it for it in find_entities(text) if it.kind in _OPAQUE]
    whole = next((it for it in given if len(it.value) >= _WHOLE_ID), None)
    # "Trace <id>" gives one and asks for none.
    gives = any(head.kind is it.kind for it in given) or (whole and head.kind is None)
    if gives and not frames("completion", text):
        return None
    question = Question(text=text, kind=head.kind, marked=marked, hedged=doubtful, implied=head.implied)
    question = _constrained(question, message, text, head)
    if whole and not gives:
        via = Question(text=text, kind=None, fragment=whole.value)
        return replace(question, via=via, fragment=None)
    if head.via and not question.step:
        rest = blanked(text, [(head.start, head.end)])
        via = _constrained(Question(text=text, kind=head.via.kind), message, rest, head.via)
        return replace(question, via=via)
    return question


def _about_a_trace(message: Message) -> Question | None:
    text = message.text
    cue = ASKING.pattern("frames", "explain").search(text)
    if cue is None:
        return None
    # "Open <id>" is an order. "Open the page and it fails, trace <id>" is a report.
    orders = frames("opening", text[: cue.start()]) and not _CLAUSE_END.search(text)
    asks = orders or "?" in text or "？" in text or frames("asking_why", cue[0])
    question = Question(text=text, kind=Kind.TRACE, hedged=not asks, explain=True)
    if quoted := next((it for it in find_entities(text) if it.kind in (Kind.TRACE, Kind.OTHER_ID)), None):
        return replace(question, quoted=quoted)
    rest = _without("frames", "explain", text)
    head = head_of(rest)
    if head and head.kind is Kind.TRACE and not frames("compound", head.marked(rest)):
        if (lookup := _for_an_identifier(message)) and cue.start() > head.start and cue[0].isascii():
            return replace(lookup, explain=True)
        rest = rest[: head.end] + _without("frames", "outcome", rest[head.end :])
        return _constrained(question, message, rest, head)
    if FRAGMENT.fullmatch(rest.strip(" ?？`.…")):
        return _constrained(question, message, rest, Head(None, 0, 0))
    bare = not any(content_words(_without("frames", "outcome", rest)))
    if bare and frames("pronoun", text) and frames("outcome", text):
        # "Why is it so slow?" is as likely to be about a dashboard.
        return replace(question, follows_on=True, hedged=not asks or bool(re.search(r"\bis\b", text)))
    return None


def _constrained(question: Question, message: Message, text: str, head: Head) -> Question:
    """What no constraint claims of the text becomes topics."""
    rest = blanked(text, [(head.start, head.end)])
    # Whoever is named in a question to the bot is not who it is put to.
    rest = rest if message.to_bot else _without("frames", "addressee", rest)
    named = (it[1] for it in _PERSON.finditer(rest))
    # "@ana's" loses its apostrophe on a phone.
    person = next((it[:-1] if it[:-1] in message.mentions and it.endswith("s") else it for it in named), None)
    rest = blanked(rest, (it.span() for it in _PERSON.finditer(rest)))
    rest, denied = split_negated(rest, "exclusion")
    if trailing := ASKING.pattern("frames", "left_out").search(rest):
        rest, denied = blanked(rest, [trailing.span()]), f"{denied} {trailing[0][:-2]}"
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


def _without(group: str, name: str, text: str) -> str:
    return blanked(text, (it.span() for it in ASKING.pattern(group, name).finditer(text)))
