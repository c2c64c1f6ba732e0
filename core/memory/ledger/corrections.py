"""Works out which identifier a correction is about, when it does not say so outright."""

import re
from collections.abc import Sequence
from datetime import timedelta

from core.memory.ledger.entries import Entry
from core.memory.ledger.mentions import Mention
from core.memory.remembered import Remembered
from core.memory.text.entities import MACHINES, OPAQUE, Kind, family_of
from core.memory.text.sentences import is_question
from core.memory.text.stance import Stance, dismisses
from core.memory.text.words import VOCABULARY, concept, split_negated, terms_of, whole
from core.messages import Message, Speaker

# These turn up in a correction to say which identifier is meant, far more often than as the thing corrected.
DESCRIBING = frozenset({Kind.SERVICE, Kind.ENVIRONMENT, Kind.ERROR, Kind.LINK, Kind.REGION})
# An author notices a slip soon, and says so in a line or two (in characters).
_SECOND_THOUGHTS = timedelta(minutes=10)
_LONGEST_AFTERTHOUGHT = 240
_NUMBERS = re.compile(r"\d+")


def is_denied(mention: Mention) -> bool:
    return VOCABULARY.has("cues", "withdrawn_before", mention.leading) or VOCABULARY.has(
        "cues", "withdrawn_after", mention.trailing
    )


def alike(right: Entry, wrong: Entry) -> bool:
    """A correction seldom repeats the label, so its value is judged by its likeness to the wrong one."""
    if right.kind is wrong.kind:
        return True
    if not _is_labelled(right) and _NUMBERS.sub("0", right.value) == _NUMBERS.sub("0", wrong.value):
        # `MEDIA-12` is a ticket after `MEDIA-21`, though by itself it reads as an error code.
        return not right.value.isdigit() or len(right.value) == len(wrong.value)
    if wrong.kind in MACHINES and right.kind in (*MACHINES, Kind.SERVICE) and "-" in right.value:
        return family_of(right.value) == family_of(wrong.value)
    unlabelled = right.kind in (Kind.OTHER_ID, Kind.TRACE, Kind.COMMIT) and not _is_labelled(right)
    return unlabelled and len(right.value) == len(wrong.value) and wrong.kind not in DESCRIBING


def corrected_by(correction: Remembered, right: Entry, earlier: Sequence[Entry]) -> Entry | None:
    """The likeliest of the earlier entries that `right` could stand in for."""
    rivals = [it for it in earlier if alike(right, it)]
    if right.kind is Kind.TRACE:
        # Beside a trace, another id of the same length is not the one that it corrects.
        traced = {it.message.ref for it in rivals if it.kind is Kind.TRACE}
        rivals = [
            it for it in rivals if it.kind is Kind.TRACE or _is_labelled(it) or it.message.ref not in traced
        ]
    if right.kind in DESCRIBING:
        rivals = [it for it in rivals if it.kind is not Kind.SERVICE and _by_same_author(it, correction)]
    return _likeliest(correction, [it for it in rivals if _may_be_about(it, correction)], right)


def given_again(said: Remembered, new: Entry, earlier: Sequence[Entry]) -> Entry | None:
    """A correction in words that no list has: another id for the same thing, a doubt, and nothing new."""
    text = said.message.text
    if new.kind in DESCRIBING or not _has_second_thoughts(said) or VOCABULARY.has("cues", "addition", text):
        return None
    if VOCABULARY.names_in("symptoms", text) or VOCABULARY.has("qualities", "healthy", text):
        return None
    rivals = [it for it in earlier if alike(new, it) and new.environment in (None, it.environment)]
    if _names_a_service(said):
        return _likeliest(said, [it for it in rivals if new.kind is Kind.TRACE and _shares_a_name(it, said)])
    if not VOCABULARY.has("cues", "earlier_id", text):
        return None
    return _likeliest(said, [it for it in rivals if _by_same_author(it, said)])


def renamed_by(said: Remembered, earlier: Sequence[Entry]) -> Entry | None:
    """As in "my trace was taken in cart-api, not mail-worker"."""
    if not (_has_second_thoughts(said) and VOCABULARY.has("cues", "earlier_id", said.message.text)):
        return None
    denied = split_negated(said.message.text)[1]
    names = [it.value for it in said.entities if it.kind is Kind.SERVICE]
    untrue = [whole(it) for it in names if it in denied]
    named = [it for it in earlier if it.kind is Kind.TRACE and any(name in it.terms for name in untrue)]
    return _likeliest(said, named) if len(names) > len(untrue) else None


def _has_second_thoughts(said: Remembered) -> bool:
    message = said.message
    brief = len(message.text) <= _LONGEST_AFTERTHOUGHT and not is_question(message.text)
    return brief and message.speaker is Speaker.PERSON and VOCABULARY.has("cues", "doubt", message.text)


def _may_be_about(entry: Entry, correction: Remembered) -> bool:
    """ "Wrong" and "sorry" turn up in new reports too, and those must not cost the thread an identifier."""
    text = correction.message.text
    if _shares_a_name(entry, correction):
        return True
    if (
        entry.kind is Kind.TRACE
        and _names_a_service(correction)
        and _names_a_service(entry.mentions[0].source)
    ):
        return False
    outright = VOCABULARY.has("stances", Stance.CORRECTION, text) or dismisses(text)
    if _by_same_author(entry, correction):
        return outright or correction.message.at - entry.message.at <= _SECOND_THOUGHTS
    if f"@{entry.message.author}" in text:
        return True
    return outright and (
        entry.kind is not Kind.TRACE
        or VOCABULARY.has("cues", "earlier_id", text)
        or VOCABULARY.has("cues", "withdrawal", text)
    )


def _names_a_service(said: Remembered) -> bool:
    return any(it.kind is Kind.SERVICE for it in said.entities)


def withdrawn_by(correction: Remembered, earlier: Sequence[Entry]) -> Entry | None:
    """For one that offers no other in its place."""
    text = correction.message.text
    # "That trace is from staging, not prod" says where it is from, and leaves it standing.
    outright = VOCABULARY.has("cues", "withdrawal", text) or (dismisses(text) and not _relabels(correction))
    return spoken_of(correction, earlier) if outright else None


def within_reach(correction: Remembered, earlier: Sequence[Entry], last: Message | None) -> list[Entry]:
    """A bare "scratch that" takes back its author's `last` message, which may have been a theory."""
    text = correction.message.text
    if VOCABULARY.has("cues", "an_identifier", text) or VOCABULARY.has("kinds", Kind.TRACE, text):
        return list(earlier)
    if Stance.RULED_OUT in correction.stances:
        return []
    if VOCABULARY.names_in("kinds", text) or _names_a_service(correction):
        return list(earlier)
    if last is None or correction.message.at - last.at > _SECOND_THOUGHTS:
        return []
    return [it for it in earlier if any(each.message.ref == last.ref for each in it.mentions)]


def _relabels(said: Remembered) -> bool:
    denied = split_negated(said.message.text)[1]
    return any(
        it.kind is Kind.ENVIRONMENT or (it.kind is Kind.SERVICE and it.value in denied)
        for it in said.entities
    )


def spoken_of(correction: Remembered, earlier: Sequence[Entry]) -> Entry | None:
    kinds = set(VOCABULARY.names_in("kinds", correction.message.text)) - DESCRIBING or set(Kind) - DESCRIBING
    rivals = [it for it in earlier if it.kind in kinds]
    rivals = [
        it
        for it in rivals
        if _by_same_author(it, correction)
        or _shares_a_name(it, correction)
        or f"@{it.message.author}" in correction.message.text
    ]
    # Of one message's ids, "that one" is the trace.
    chosen = _likeliest(correction, rivals)
    traces = (it for it in rivals if chosen and it.kind is Kind.TRACE and it.message is chosen.message)
    return chosen if chosen and chosen.kind is Kind.TRACE else next(traces, chosen)


def _likeliest(correction: Remembered, rivals: Sequence[Entry], right: Entry | None = None) -> Entry | None:
    said = terms_of(correction.message.text)
    subjects = said & {concept(name) for group in ("subjects", "symptoms") for name in VOCABULARY[group]}

    def likelihood(entry: Entry) -> tuple[bool, ...]:
        return (
            _shares_a_name(entry, correction),
            f"@{entry.message.author}" in correction.message.text,
            _by_same_author(entry, correction),
            # Names of several sorts share a kind: "wrong node" is not about the volume beside it.
            entry.kind not in OPAQUE
            and any(whole(it) in said for it in entry.mentions[0].label.split()[-1:]),
            entry.kind in MACHINES and right is not None and family_of(entry.value) == family_of(right.value),
            not subjects.isdisjoint(entry.terms),
        )

    theirs = [it for it in rivals if it.message.speaker is not Speaker.SELF]
    return max(reversed(theirs), key=likelihood, default=None)


def _shares_a_name(entry: Entry, correction: Remembered) -> bool:
    return any(whole(it.value) in entry.terms for it in correction.entities if it.kind is Kind.SERVICE)


def _by_same_author(entry: Entry, correction: Remembered) -> bool:
    return entry.message.author == correction.message.author


def _is_labelled(entry: Entry) -> bool:
    return entry.kind in VOCABULARY.names_in("kinds", entry.mentions[0].leading)
