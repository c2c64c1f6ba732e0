"""Room set aside for an answer. A growing cache copies the whole prompt for every token that is written."""

from typing import Any

from torch import Tensor
from torch.nn.functional import pad
from transformers.cache_utils import DynamicLayer


class _RoomyLayer(DynamicLayer):  # type: ignore[no-untyped-call]
    def __init__(self, filled: Any, room: int) -> None:
        vars(self).update(vars(filled))
        self._stores = [pad(it, (0, 0, 0, room)) for it in (filled.keys, filled.values)]

    def update(self, key_states: Tensor, value_states: Tensor, *_: Any, **__: Any) -> tuple[Tensor, Tensor]:
        start = self.get_seq_length()
        end = start + key_states.shape[2]
        for store, states in zip(self._stores, (key_states, value_states), strict=True):
            store[:, :, start:end] = states
        self.keys, self.values = (it[:, :, :end] for it in self._stores)
        return self.keys, self.values


def make_room(cache: Any, tokens: int) -> None:
    """It is then written in place, so no gradient may pass through it."""
    cache.layers = [_RoomyLayer(it, tokens) if type(it) is DynamicLayer else it for it in cache.layers]
