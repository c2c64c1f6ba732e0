"""Compiles the patterns that the first mention would otherwise wait most of a second for."""

from datetime import UTC, datetime

from core.conversation.memory.asks import read_ask
from core.conversation.reports.topics import read_topic
from core.datafiles import read_data
from core.diagnosis.intent import asks_for_diagnosis, read_intent
from core.experience.vocabulary import expression
from core.masking.redaction import redact
from core.memory.questions.reading import read_question
from core.memory.remembered import remember
from core.messages import Message, MessageRef, ThreadRef

_TEXT = "which trace of cart-api timed out in the last 5 minutes? 0123456789abcdef0123456789abcdef"


def compile_patterns() -> None:
    at = datetime.fromtimestamp(10**9, UTC)
    message = Message(
        ref=MessageRef(ThreadRef("", ""), ""), author="", at=at, text=redact(_TEXT), to_bot=True
    )
    remember(message)
    read_ask(_TEXT)
    for name, patterns in read_data("core.experience", "vocabulary.yml").items():
        if isinstance(patterns, list):
            expression(name)
    read_question(message)
    read_topic("which is it?", ())
    asks_for_diagnosis(_TEXT)
    read_intent(_TEXT, asked_at=at, zone=UTC)
