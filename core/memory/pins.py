"""Statements that stay at hand for as long as their thread is kept."""

from dataclasses import replace

from core.memory.importance import importance_of
from core.memory.remembered import Remembered
from core.memory.stance import Stance

PINNED = frozenset({Stance.PIN, Stance.PROHIBITION})


def with_pin(heard: Remembered, *, pinned: bool) -> Remembered:
    stances = heard.stances | {Stance.PIN} if pinned else heard.stances - PINNED
    return replace(
        heard, stances=stances, importance=importance_of(heard.message.text, heard.entities, stances)
    )
