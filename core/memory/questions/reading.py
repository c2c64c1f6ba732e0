"""Tells whether a message may ask for an identifier or for a trace to be opened, and of which kind."""

import re
from dataclasses import replace

from core.memory.ledger.corrections import DESCRIBING
from core.memory.questions.constraints import constrained
from core.memory.questions.heads import ASKING, FRAGMENT, Head, frames, head_of, without_frame
from core.memory.questions.question import Question
from core.memory.text.entities import OPAQUE, Kind, find_entities
from core.memory.text.stance import Stance, dismisses, stances_of
from core.memory.text.words import VOCABULARY, blanked, content_words
from core.messages import Message

# Longer than this is an account or a paste, whatever question marks it holds.
LONGEST_QUESTION = 400
_CLAUSE_END = re.compile(r", |，")
_LINK = re.compile(r"https?://[!-~]+")
# A container may go by a name, which describes what is asked for.
_IDS = OPAQUE - {Kind.CONTAINER}
# Any shorter, and it may be the start of a longer id.
_WHOLE_ID = 16


def read_question(message: Message) -> Question | None:
    if len(message.text) > LONGEST_QUESTION:
        return None
    # Of a link, only the ids are anybody's words.
    text = _LINK.sub(
        lambda link: " ".join(it.value for it in find_entities(link[0]) if it.kind in _IDS), message.text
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
    return constrained(Question(text=message.text, kind=kind), message, message.text, head)


def _for_an_identifier(message: Message) -> Question | None:
    text = without_frame("purpose", message.text).rstrip()
    head = head_of(text) or Head(None, 0, 0, implied=True)
    marked = text if head.implied else head.marked(text)
    doubtful = frames("about_it", marked)
    if frames("compound", marked) or frames("new_work", text) or (doubtful and head.kind is not Kind.TRACE):
        return None
    if head.implied and head.kind is None and frames("open_ended", text):
        return None
    given = [it for it in find_entities(text) if it.kind in _IDS]
    whole = next((it for it in given if len(it.value) >= _WHOLE_ID), None)
    # "Trace <id>" gives one and asks for none.
    gives = any(head.kind is it.kind for it in given) or (whole and head.kind is None)
    if gives and not frames("completion", text):
        return None
    question = Question(text=text, kind=head.kind, marked=marked, hedged=doubtful, implied=head.implied)
    question = constrained(question, message, text, head)
    if whole and not gives:
        via = Question(text=text, kind=None, fragment=whole.value)
        return replace(question, via=via, fragment=None)
    if head.via and not question.step:
        rest = blanked(text, [(head.start, head.end)])
        via = constrained(Question(text=text, kind=head.via.kind), message, rest, head.via)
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
    rest = without_frame("explain", text)
    head = head_of(rest)
    if head and head.kind is Kind.TRACE and not frames("compound", head.marked(rest)):
        if (lookup := _for_an_identifier(message)) and cue.start() > head.start and cue[0].isascii():
            return replace(lookup, explain=True)
        rest = rest[: head.end] + without_frame("outcome", rest[head.end :])
        return constrained(question, message, rest, head)
    if FRAGMENT.fullmatch(rest.strip(" ?？`.…")):
        return constrained(question, message, rest, Head(None, 0, 0))
    bare = not any(content_words(without_frame("outcome", rest)))
    if bare and frames("pronoun", text) and frames("outcome", text):
        # "Why is it so slow?" is as likely to be about a dashboard.
        return replace(question, follows_on=True, hedged=not asks or bool(re.search(r"\bis\b", text)))
    return None
