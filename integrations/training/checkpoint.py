"""One file that holds an expert's run: what was pinned, the curve so far, and the weights."""

import pickle
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch

from core.errors import InputError


@dataclass
class Checkpoint:
    pinned: dict[str, Any]
    """What may not change within a run, by the name that a person knows it by."""
    incidents: dict[str, str]
    """A digest of each one's prompt and label."""
    curve: list[dict[str, float]] = field(default_factory=list)
    untrained: int | None = None
    """How many of the held-out incidents the base model gets right."""
    trainer: dict[str, Any] | None = None

    @classmethod
    def read(cls, path: Path) -> "Checkpoint":
        try:
            return cls(**torch.load(path, map_location="cpu", weights_only=True))
        except (OSError, RuntimeError, EOFError, LookupError, TypeError, pickle.UnpicklingError):
            raise InputError(f"Cannot read the checkpoint {path}. Delete it to start again.") from None

    def write(self, path: Path) -> None:
        """A run that is killed leaves the old checkpoint or the new, never half of one."""
        partial = path.with_suffix(".partial")
        torch.save(vars(self), partial)
        partial.replace(path)
