"""Links a corrected amount, as in "it is 300Gi, not 250", to the message that gave the wrong one."""

import re
from collections.abc import Sequence

from core.memory.changes import CUES, topics_of
from core.memory.remembered import Remembered
from core.memory.text.sentences import is_question
from core.memory.text.stance import Stance
from core.memory.text.words import content_words
from core.messages import Message, MessageRef, Speaker

# Digits inside a name, a version or a time are no amount.
_NUMBER = r"(?<![\w.:-])(\d{1,12}(?:\.\d{1,6})?) ?(%|[a-z]{1,3}\b)?(?![\w:-]|\.\d)"
_AMOUNT = re.compile(_NUMBER, re.IGNORECASE | re.ASCII)
_DENIED = re.compile(rf"(?:\bnot|不是) ?{_NUMBER}", re.IGNORECASE | re.ASCII)
# Characters. Anything longer is a paste.
_LONGEST = 240
# Messages. People correct what they still remember saying.
_REACH = 100
# The author's own messages. "*8Gi" says nothing else by which to find the wrong one.
_SLIP_REACH = 2


def corrected_amounts(messages: Sequence[Remembered]) -> dict[MessageRef, Message]:
    """For each message whose amount was corrected, the latest correction."""
    said = [
        it for it in messages if it.message.speaker is Speaker.PERSON and len(it.message.text) <= _LONGEST
    ]
    corrections = {}
    for at, heard in enumerate(said):
        text = heard.message.text
        earlier = (it.message for it in reversed(said[max(0, at - _REACH) : at]))
        if _is_a_bare_correction(text):
            own = [
                it
                for it in earlier
                if it.author == heard.message.author and not _is_a_bare_correction(it.text)
            ]
            wrong = next((it for it in own[:_SLIP_REACH] if _has_the_unit(it.text, text)), None)
        elif (Stance.CORRECTION in heard.stances or _DENIED.search(text)) and not is_question(text):
            wrong = next((it for it in earlier if _corrects(heard, it.text)), None)
        else:
            continue
        if wrong:
            corrections[wrong.ref] = heard.message
    return corrections


def _is_a_bare_correction(text: str) -> bool:
    rest, amounts = _AMOUNT.subn(" ", text)
    if amounts != 1 or text.count("*") > 1:
        return False
    rest, slips = CUES.pattern("cues", "slip").subn(" ", rest)
    return bool(slips) and not any(content_words(rest))


def _has_the_unit(earlier: str, correction: str) -> bool:
    [(_, unit)] = _AMOUNT.findall(correction)
    return any(unit.lower() in ("", old.lower()) for _, old in _AMOUNT.findall(earlier))


def _corrects(correction: Remembered, earlier: str) -> bool:
    text = correction.message.text
    given, old = _AMOUNT.findall(_DENIED.sub(" ", text)), _AMOUNT.findall(earlier)
    same_subject = not topics_of(_AMOUNT.sub(" ", text)).isdisjoint(topics_of(earlier))
    if denied := _DENIED.search(text):
        was_said = any(number == denied[1] for number, _ in old)
        return bool(given) and was_said and (same_subject or Stance.CORRECTION in correction.stances)
    return same_subject and any(unit and unit == old_unit for _, unit in given for _, old_unit in old)
