"""Environments, under one name each however a label or a file spells them."""

from core.memory.text.entities import environment_in


def usual_environment(name: str) -> str:
    return environment_in(f"env={name}") or name.casefold()
