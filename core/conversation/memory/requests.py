"""Answers requests about the memory itself: pins, forgetting, handovers and history."""

import logging
from dataclasses import replace

import structlog

from core.conversation.history import requests as history_requests
from core.conversation.memory import accounts as memory_accounts
from core.conversation.memory import handovers, prohibitions
from core.conversation.memory import orders as memory_orders
from core.conversation.memory.asks import Ask, Want, ask_in
from core.conversation.turn import Turn
from core.memory.remembered import Remembered

log = structlog.wrap_logger(logging.getLogger("bot.turns"))


async def respond(turn: Turn) -> bool:
    _log_score(turn.heard)
    ask = ask_in(turn.message)
    if ask is None:
        return await prohibitions.overhear(turn)
    match ask.want:
        case Want.PIN_THIS | Want.PIN | Want.UNPIN | Want.FORGET:
            return await memory_orders.obey(turn, ask)
        case Want.SEEN_BEFORE:
            await history_requests.answer(turn, ask.about)
            return True
    if await _account(turn, ask):
        # "Why did you forget <id>?" must not give the thread that id.
        silent = replace(turn.heard, importance=0.0, entities=(), stances=frozenset())
        await turn.context.stores.messages.edit(silent, turn.message.at)
    return True


async def _account(turn: Turn, ask: Ask) -> bool:
    """Whether it was answered from memory."""
    match ask.want:
        case Want.CONTENTS:
            await memory_accounts.tell_contents(turn)
        case Want.WHY_FORGOTTEN:
            await memory_accounts.tell_why_forgotten(turn, ask.about)
        case Want.PERMISSION:
            await prohibitions.answer(turn, ask.about)
        case Want.FORBIDDEN | Want.RULED_OUT | Want.TO_UNDO | Want.TRIED:
            await handovers.answer_in_part(turn, ask.want)
        case _:
            return await handovers.answer(turn, ask)
    return True


def _log_score(heard: Remembered) -> None:
    log.debug(
        "message scored",
        message=heard.message.ref.address,
        score=heard.importance,
        entities=len(heard.entities),
        stances=",".join(sorted(heard.stances)),
    )
