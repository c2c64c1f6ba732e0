"""Answers questions about the bot's latest report. One that adds a time or a new subject is left alone."""

import re
from collections.abc import Iterator

from core.conversation.context import say
from core.conversation.records import FiledReport
from core.conversation.reports import answers as report_answers
from core.conversation.reports.topics import has_cue
from core.conversation.turn import Turn
from core.datafiles import read_pattern
from core.diagnosis.remarks import actions_in, is_database, named, named_services
from core.diagnosis.report import FailureType
from core.memory.questions.reading import LONGEST_QUESTION
from core.memory.text.entities import Kind
from core.memory.text.sentences import is_question
from core.memory.text.words import VOCABULARY, content_words
from core.messages import Speaker
from core.wording import Phrase

_ANSWERS = {
    "gaps": report_answers.gaps,
    "onset": report_answers.onset,
    "confidence": report_answers.confidence,
    "evidence": report_answers.evidence,
}
_RIVALS = ("why_not", "might_be", "suggested")
# In the order in which they are tried: "is that certain?" suggests no rival.
_TOPICS = ("why_not", "might_be", *_ANSWERS, "suggested")
# "Why not the connection pool?" names a rival. Much more, and it says something else as well.
_LONGEST_RIVAL = 3
# Messages. Unmentioned and further from the card than this, "you" is a colleague.
_NEAR_THE_CARD = 4


async def respond(turn: Turn) -> bool:
    context, message = turn.context, turn.message
    if not (_topic_of(message.text) and (message.to_bot or _is_plainly_for_the_bot(turn))):
        return False
    filed = await context.stores.reports.latest(message.thread)
    answer = filed and _answer(message.text, filed)
    if not (filed and answer):
        return False
    if await context.may_see_telemetry(message.thread.channel):
        stale = [say("card.stale", traces=filed.retracted)] if filed.retracted else []
        await turn.say(*stale, *answer, title=filed.report.headline)
    elif message.to_bot:
        await turn.say(say("shared"))
    return True


def _is_plainly_for_the_bot(turn: Turn) -> bool:
    """It is a question, and nothing but questions about the card has been said since the card."""
    if not (turn.may_volunteer and turn.is_question):
        return False
    if _topic_of(turn.message.text) == "suggested":
        return False
    for it in reversed(turn.memory.latest(_NEAR_THE_CARD)):
        if it.message.speaker is Speaker.SELF:
            return True
        if not _topic_of(it.message.text):
            break
    return False


def _topic_of(text: str) -> str | None:
    if len(text) > LONGEST_QUESTION:
        return None
    return next((topic for topic in _TOPICS if _cue(topic).search(text)), None)


def _answer(text: str, filed: FiledReport) -> Iterator[Phrase] | None:
    report, topic = filed.report, _topic_of(text)
    if topic is None or has_cue("time", text) or (topic == "suggested" and not is_question(text)):
        return None
    rest = _cue(topic).sub(" ", text)
    known = {*filed.known_services, *(it.service for it in report.findings)}
    services = named_services(rest, known)
    for service in services:
        rest = re.sub(re.escape(service), " ", rest, flags=re.IGNORECASE)
    types = named("types", rest)
    left = list(content_words(_cue("filler").sub(" ", rest)))
    if VOCABULARY.has("kinds", Kind.TRACE, rest) and topic not in _RIVALS:
        return None
    if topic in _ANSWERS:
        about_another = not services.issubset(report.candidates[:1])
        unexplained = len(left) > (report.failure_type in types)
        return None if about_another or unexplained else _ANSWERS[topic](report)
    if FailureType.DATABASE in types:
        services |= {it for it in known if is_database(it)}
    if len(left) > _LONGEST_RIVAL or not (services or types or (topic == "why_not" and left)):
        return None
    proposes_an_action = bool(actions_in(rest)) and not types
    return None if proposes_an_action else report_answers.why_not(report, services, types)


def _cue(name: str) -> re.Pattern[str]:
    return read_pattern(__package__, "asking.yml", name)
