"""Pins, unpins and forgets on request."""

from dataclasses import replace

from core.conversation.memory import forgetting
from core.conversation.memory.asks import Ask, Want, ask_in, fitting, say
from core.conversation.memory.quoting import quote, said_before
from core.conversation.reports.retractions import FORGOTTEN
from core.conversation.turn import Turn
from core.memory.lookup import containing, described_by, identifier_in, standing_alone
from core.memory.pins import PINNED, with_pin
from core.memory.remembered import Remembered
from core.memory.text.stance import Stance
from core.messages import Speaker

_CHOICES_SHOWN = 3
# As in "the trace <id>".
_WORDS_FOR_AN_IDENTIFIER = 3


async def obey(turn: Turn, ask: Ask) -> bool:
    """False if it was only a figure of speech."""
    earlier = [it for it in await said_before(turn) if not _is_order(it)]
    if ask.want is Want.FORGET:
        return await _forget(turn, ask.about, earlier)
    if ask.want is Want.UNPIN:
        pins = [it for it in earlier if it.stances & PINNED]
        found = _pointed_at(turn, ask.about, pins, pronouns=True)
        await _change_pin(turn, described_by(ask.about, pins) if found is None else found, pinned=False)
    elif ask.want is Want.PIN and (found := _pointed_at(turn, ask.about, earlier, pronouns=True)) is not None:
        await _change_pin(turn, found[:1] if _is_identifier(ask.about) else found, pinned=True)
    else:
        await turn.context.stores.messages.edit(with_pin(turn.heard, pinned=True), turn.message.at)
        await turn.say(say("pinned.this"))
    return True


async def _change_pin(turn: Turn, found: list[Remembered], *, pinned: bool) -> None:
    await _drop_order(turn)
    if target := await _the_one(turn, found):
        await turn.context.stores.messages.edit(with_pin(target, pinned=pinned), turn.message.at)
        await turn.say(say("pinned" if pinned else "unpinned", quote=quote(turn, target.message)))


async def _forget(turn: Turn, about: str, earlier: list[Remembered]) -> bool:
    context, now = turn.context, turn.message.at
    found = _pointed_at(turn, about, earlier, pronouns=False)
    if found is None:
        # "Forget that trace" is a correction, and "forget the cache, check the disk" is advice.
        if Stance.CORRECTION in turn.heard.stances or fitting("pronoun", about) or "," in about:
            return False
        await _drop_order(turn)
        await turn.say(say("forget.how"))
        return True
    await _drop_order(turn)
    if found and _is_identifier(about):
        if await _may_change(turn, found):
            value = standing_alone(identifier_in(about) or about)
            for it in found:
                await forgetting.edit(
                    context, replace(it.message, text=value.sub(FORGOTTEN, it.message.text)), now
                )
            await turn.say(say("forgot.identifier"))
    elif target := await _the_one(turn, found):
        await forgetting.delete(context, target.message.ref, now)
        await turn.say(say("forgot.message", at=target.message.at, message=target.message.ref.address))
    return True


def _pointed_at(
    turn: Turn, about: str, earlier: list[Remembered], *, pronouns: bool
) -> list[Remembered] | None:
    """None if the words do not point at a message at all."""
    said = [it for it in earlier if it.message.speaker is not Speaker.SELF]
    mine = [it for it in said if it.message.author == turn.message.author]
    if _is_identifier(about):
        return containing(identifier_in(about) or about, earlier)
    if fitting("my_last", about):
        return mine[-1:]
    if fitting("the_last", about) or (pronouns and fitting("pronoun", about)):
        return said[-1:]
    for form, among in (("my_words", mine), ("words", said)):
        if match := fitting(form, about):
            return described_by(match[1], among)
    return None


def _is_identifier(about: str) -> bool:
    """Alone, or after a word for its kind."""
    value = identifier_in(about)
    return (
        value is not None
        and about.rstrip("`").endswith(value)
        and len(about.split()) <= _WORDS_FOR_AN_IDENTIFIER
        and "," not in about
    )


def _is_order(heard: Remembered) -> bool:
    """A request to the bot is not what "the last message" means, unless it is a pin's own words."""
    return Stance.PIN not in heard.stances and ask_in(heard.message) is not None


async def _the_one(turn: Turn, found: list[Remembered]) -> Remembered | None:
    if len(found) == 1:
        return found[0] if await _may_change(turn, found) else None
    choices = (say("item", item=quote(turn, it.message)) for it in found[-_CHOICES_SHOWN:])
    await turn.say(say("several", count=len(found)) if found else say("no_such_message"), *choices)
    return None


async def _may_change(turn: Turn, found: list[Remembered]) -> bool:
    asker = turn.message.author
    if all(it.message.author == asker for it in found) or (await turn.context.chat.person(asker)).is_member:
        return True
    await turn.say(say("only_your_own"))
    return False


async def _drop_order(turn: Turn) -> None:
    """It quotes what it is about, and "pin that" would itself read as a pin."""
    await forgetting.delete(turn.context, turn.message.ref, turn.message.at)
