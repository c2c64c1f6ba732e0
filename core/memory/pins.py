"""Statements that stay at hand for as long as their thread is kept."""

from dataclasses import replace

from core.memory.remembered import Remembered
from core.memory.text.importance import importance_of
from core.memory.text.stance import Stance

PINNED = frozenset({Stance.PIN, Stance.PROHIBITION})


def with_pin(heard: Remembered, *, pinned: bool) -> Remembered:
    return _taking(heard, heard.stances | {Stance.PIN} if pinned else heard.stances - PINNED)


def lifted(heard: Remembered) -> Remembered:
    """As an ordinary message, if it forbade something."""
    forbids = Stance.PROHIBITION in heard.stances
    return _taking(heard, heard.stances - {Stance.PROHIBITION}) if forbids else heard


def _taking(heard: Remembered, stances: frozenset[Stance]) -> Remembered:
    return replace(
        heard, stances=stances, importance=importance_of(heard.message.text, heard.entities, stances)
    )
