"""A thread's own words, as replies about the memory quote them."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce

from core.conversation.context import say as say_common
from core.conversation.memory.asks import ask_in, say
from core.conversation.memory.handover_parts import Part, sort_for_handover
from core.conversation.turn import Turn, reply_to
from core.memory.pins import lifted
from core.memory.remembered import Remembered
from core.memory.summary import excerpt, with_corrections
from core.memory.text.words import VOCABULARY
from core.messages import Message
from core.wording import Phrase

# Characters: two or three lines on a phone.
QUOTE_LENGTH = 160


async def said_before(turn: Turn) -> list[Remembered]:
    """Every stored message, those that have left the window included."""
    transcript = await turn.context.stores.messages.transcript(turn.message.thread)
    earlier = transcript.messages[: transcript.count_until(turn.message.at)]
    in_force = {it.ref for it in turn.memory.prohibitions}
    return [
        it if it.message.ref in in_force else lifted(it)
        for it in earlier
        if it.message.ref != turn.message.ref
    ]


def sorted_parts(turn: Turn, earlier: list[Remembered]) -> dict[Part, list[Remembered]]:
    """A request for the temporary changes is not itself one."""
    told = [it for it in earlier if it.stances or not ask_in(it.message)]
    return sort_for_handover(told, turn.memory.limits.importance_threshold)


def quote(turn: Turn, message: Message) -> Phrase:
    words = VOCABULARY.pattern("cues", "pin_label").sub("", message.text)
    text = with_corrections(excerpt(words, QUOTE_LENGTH), turn.memory.ledger)
    key = "quote" if message.author else "quote.own"
    return say(key, text=text, author=message.author, at=message.at, message=message.ref.address)


def with_notes(item: Phrase, notes: Iterable[Phrase]) -> Phrase:
    """As one line of a reply, since a line of its own above a bullet is drawn as a heading."""
    return reduce(lambda line, note: say("noted", line=line, note=note), notes, item)


async def send_account(turn: Turn, *lines: Phrase, title: Phrase | None = None) -> None:
    """Owns up to any part of the thread that could not be read."""
    since = turn.state.knows_from
    footnotes = (say_common("knows_from", since=since),) if since else ()
    await turn.context.chat.send(replace(reply_to(turn.message, *lines), title=title, footnotes=footnotes))
