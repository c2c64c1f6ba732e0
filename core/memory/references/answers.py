"""Words the answer to a question about identifiers."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.conversation.replies import ReplyKind
from core.memory.ledger.entries import Entry
from core.memory.ledger.mentions import Mention
from core.memory.text.alerts import alert_list_in
from core.messages import Speaker
from core.wording import Phrase, Phrasebook

say = Phrasebook(__package__)

# What fits a phone's screen: entries in a list, buttons in a choice, and characters either side of an id.
_LONGEST_LIST = 20
_MOST_CHOICES = 5
_EXCERPT_REACH = 80
_SOURCES = {Speaker.PERSON: "entry", Speaker.APP: "entry_from_app", Speaker.SELF: "entry_from_self"}


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer:
    kind: ReplyKind
    lines: tuple[Phrase, ...]
    identifiers: tuple[str, ...] = ()
    """The answer, or the choices when it is ambiguous."""
    sure: bool = False
    """Good enough to say without having been mentioned."""
    trace_to_open: str | None = None
    compared_with: str | None = None
    waiting: bool = False
    """Its lines only hold the place of the trace's account."""


def giving(entries: Sequence[Entry], *, sure: bool, author: str | None = None) -> Answer:
    shown = entries[-_LONGEST_LIST:]
    lines = (*(line for entry in shown for line in _describe(entry, author)), *_left_out(entries, shown))
    lines += _cut_short(shown) if len(shown) > 1 else ()
    return Answer(kind=ReplyKind.ANSWER, lines=lines, identifiers=tuple(it.value for it in shown), sure=sure)


def offering(entries: Sequence[Entry]) -> Answer:
    shown = entries[-_MOST_CHOICES:]
    lines = (
        say("which", count=len(entries)),
        *(line for entry in shown for line in _describe(entry, None)),
        *_left_out(entries, shown),
        *_cut_short(shown),
    )
    return Answer(kind=ReplyKind.AMBIGUOUS, lines=lines, identifiers=tuple(it.value for it in shown))


def _left_out(entries: Sequence[Entry], shown: Sequence[Entry]) -> list[Phrase]:
    return [say("more", count=len(entries) - len(shown))] if len(entries) > len(shown) else []


def _cut_short(shown: Sequence[Entry]) -> tuple[Phrase, ...]:
    """A storm of alerts is remembered by a few of them."""
    lists = filter(None, map(alert_list_in, dict.fromkeys(it.message.text for it in shown)))
    return tuple(say("cut", listed=it.listed, count=it.count) for it in lists if it.listed < it.count)[:1]


def _describe(entry: Entry, author: str | None) -> list[Phrase]:
    mention = next((it for it in entry.mentions if it.message.author == author), entry.mentions[0])
    message = mention.message
    source = say(
        _SOURCES[message.speaker],
        value=entry.value,
        author=message.author,
        at=message.at,
        message=message.ref.address,
    )
    if entry.replaces:
        return [source, say("corrected", text=_excerpt(entry.replaces.mentions[0]))]
    excerpt = _excerpt(mention)
    return [source, say("context", text=excerpt)] if excerpt.strip("… ") else [source]


def _excerpt(mention: Mention) -> str:
    """Its clause, with the id itself left out: it stands in full on the line above."""
    told = f"{mention.neighbours} {mention.clause}".replace("`", " ")
    before, _, after = told.partition(mention.entity.value)
    if len(before) > _EXCERPT_REACH:
        before = "…" + before[-_EXCERPT_REACH:].split(" ", 1)[-1]
    if len(after) > _EXCERPT_REACH:
        after = after[:_EXCERPT_REACH].rsplit(" ", 1)[0] + "…"
    return " ".join(f"{before}…{after}".split()).strip(",;，；")
