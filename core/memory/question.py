"""Reads a question as constraints on the ledger: a kind, an author, a position, and what it was about."""

import re
from dataclasses import dataclass, replace

from core.memory.entities import Entity, Kind, environment_in, find_entities
from core.memory.request import ASKING, FRAGMENT, Head, Tone, frames, head_of, tone_of
from core.memory.topics import Topic, topics_in
from core.memory.words import VOCABULARY, content_words, split_negated
from core.messages import Message

# Longer than this is an account or a paste, whatever question marks it holds.
_LONGEST_QUESTION = 400
_PERSON = re.compile(r"@(\w+)(?:'s)?", re.ASCII)
_ADDRESSEE = re.compile(
    r"^\W*(?:(?:hey|hi|cc) )?@\w++(?!'s| ?的| ?(?:刚才|之前)?[发贴给说提][的过了])|[,?？] ?(?:cc )?@\w+\W*$",
    re.ASCII,
)
_OPAQUE = frozenset({Kind.TRACE, Kind.SPAN, Kind.REQUEST, Kind.OTHER_ID, Kind.COMMIT})


@dataclass(frozen=True, slots=True, kw_only=True)
class Question:
    text: str
    kind: Kind | None
    plain: bool
    """Unmistakably a request, and not put to another person."""
    implied: bool = False
    """No word names the kind, so the question may be about something else."""
    explain: bool = False
    """It wants the trace opened."""
    follows_on: bool = False
    """It says only "it", which is whatever trace was last given or asked for."""
    quoted: Entity | None = None
    """The trace that it gives itself."""
    author: str | None = None
    from_report: bool = False
    from_alert: bool = False
    environment: str | None = None
    fragment: str | None = None
    position: int | None = None
    """As a list index."""
    count: int = 1
    """As in "the last two"."""
    step: int = 0
    """From the entry described to the one wanted: -1 for "the one before…"."""
    every: bool = False
    description: str = ""
    """The words that no constraint claimed."""
    topics: tuple[Topic, ...] = ()
    unwanted: tuple[Topic, ...] = ()
    unwanted_environment: str | None = None


def read_question(message: Message) -> Question | None:
    text = message.text
    if len(text) > _LONGEST_QUESTION:
        return None
    question = _about_a_trace(message) or _for_an_identifier(message)
    if question and not message.to_bot and _ADDRESSEE.search(text):
        return replace(question, plain=False)
    return question


def _for_an_identifier(message: Message) -> Question | None:
    text = message.text
    head = head_of(text)
    if head is None or (tone := tone_of(text, head, addressed=message.to_bot)) is None:
        return None
    # "Trace <id>" gives one and asks for none.
    given = {it.kind for it in find_entities(text)} & _OPAQUE
    if given and head.kind in (*given, None) and not _selects("prefix", text):
        return None
    # "Anyone have a trace?" hopes for a new one.
    for_new = frames("to_anyone", text) and not frames("looking_back", text)
    question = Question(
        text=text, kind=head.kind, plain=tone is Tone.PLAIN and not for_new, implied=head.implied
    )
    return _constrained(question, message, _blank(text, head.start, head.end), head.start)


def _about_a_trace(message: Message) -> Question | None:
    text = message.text
    cue = ASKING.pattern("frames", "explain").search(text)
    if cue is None:
        return None
    plain = (
        "?" in text
        or "？" in text
        or cue.start() == 0
        or text.lower().startswith("what")
        or not cue[0].isascii()
    )
    question = Question(text=text, kind=Kind.TRACE, plain=plain, explain=True)
    if quoted := next((it for it in find_entities(text) if it.kind in (Kind.TRACE, Kind.OTHER_ID)), None):
        return replace(question, quoted=quoted)
    rest = _without("frames", "explain", text)
    match head_of(rest):
        case Head(Kind.TRACE, start, end):
            rest = rest[:start] + " " * (end - start) + _without("frames", "outcome", rest[end:])
            return _constrained(question, message, rest, start)
    if FRAGMENT.fullmatch(rest.strip(" ?？`.…")):
        return _constrained(question, message, rest, None)
    bare = not any(content_words(_without("frames", "outcome", rest)))
    about_it = frames("pronoun", text) and frames("outcome", text)
    if bare and about_it:
        # "Why is it so slow?" is as likely to be about a dashboard.
        return replace(question, follows_on=True, plain=plain and not re.search(r"\bis\b", text))
    return None


def _constrained(question: Question, message: Message, rest: str, kind_at: int | None) -> Question:
    """`rest` is the text with the kind's name blanked. What no constraint claims of it becomes topics."""
    text = message.text
    rest = _ADDRESSEE.sub(lambda it: " " * len(it[0]), rest)
    person = _PERSON.search(rest)
    rest = _PERSON.sub(lambda it: " " * len(it[0]), rest)
    rest, denied = split_negated(rest)
    fragment = _fragment(rest)
    if fragment:
        rest = rest.replace(fragment, " " * len(fragment))
    environment, position = environment_in(rest), _position(rest)
    spent = [it for group in ("selectors", "ordinals", "counts") for _, it in ASKING.find(group, rest)]
    spent += [
        it for group in ("environments", "kinds") for _, it in VOCABULARY.find(group, rest) if _is_spent(it)
    ]
    spent += ASKING.pattern("frames", "request").finditer(rest)
    for it in spent:
        rest = _blank(rest, *it.span())
    return replace(
        question,
        author=person[1] if person else message.author if _selects("mine", text) else None,
        from_report=_selects("yours", text),
        from_alert=_selects("alerts", text),
        environment=environment,
        fragment=fragment,
        position=-2 if _selects("other", text) and position is None else position,
        count=int(next(iter(ASKING.names_in("counts", text)), 1)),
        step=_selects("following", text) - _selects("preceding", text),
        every=_selects("every", text) and position is None and not fragment and not question.explain,
        description=" ".join(content_words(rest)),
        topics=topics_in(rest, kind_at),
        unwanted=topics_in(denied),
        unwanted_environment=environment_in(denied),
    )


def _is_spent(word: re.Match[str]) -> bool:
    """Not if it is part of a name, or is the "service" that marks the word before it as one."""
    around = word.string[max(0, word.start() - 1) : word.end() + 1]
    return "-" not in around and not VOCABULARY.has("kinds", Kind.SERVICE, word[0])


def _fragment(text: str) -> str | None:
    if _selects("prefix", text) or _selects("suffix", text):
        marked = re.search(
            r"(?:with|in|prefix|suffix|尾号|前缀)\W{0,3}([\w-]{2,})|([\w-]{2,})\W{0,3}(?:开头|结尾)",
            text,
            re.ASCII,
        )
        if marked:
            return marked[1] or marked[2]
    return next(iter(FRAGMENT.findall(text)), None)


def _position(text: str) -> int | None:
    if _selects("before_last", text):
        return -2
    if ordinals := ASKING.names_in("ordinals", text):
        return int(ordinals[0]) - 1
    return -1 if _selects("latest", text) else None


def _selects(selector: str, text: str) -> bool:
    return ASKING.has("selectors", selector, text)


def _without(group: str, name: str, text: str) -> str:
    return ASKING.pattern(group, name).sub(lambda it: " " * len(it[0]), text)


def _blank(text: str, start: int, end: int) -> str:
    return text[:start] + " " * (end - start) + text[end:]
