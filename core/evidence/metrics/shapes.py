"""Names the shape of a metric around its onset, with a small 1-D CNN from scripts/train_shapes.py."""

from enum import StrEnum
from functools import cache
from importlib.resources import files

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from core.evidence.series.panels import Floats

STEPS_BEFORE = 20
STEPS_AFTER = 10
"""The first of these is the onset."""
STEPS = STEPS_BEFORE + STEPS_AFTER
STRIDES = (1, 1, 2)
"""One for each convolution."""
WEIGHTS = "shapes.npz"


class Shape(StrEnum):
    NONE = "none"
    SPIKE = "spike"
    DIP = "dip"
    STEADY_RISE = "steady_rise"
    STEADY_FALL = "steady_fall"
    LEVEL_SHIFT_UP = "level_shift_up"
    LEVEL_SHIFT_DOWN = "level_shift_down"

    def goes(self, *, up: bool) -> bool:
        """The network sees only 30 samples, so its label may disagree with the whole change."""
        rising = (Shape.SPIKE, Shape.STEADY_RISE, Shape.LEVEL_SHIFT_UP)
        return self is not Shape.NONE and (self in rising) == up


def label_shapes(windows: Floats) -> list[Shape]:
    """Each row is `STEPS` raw values on any scale, with NaN where there is no sample.

    A row that is flat, or has no sample on one side of the onset, has no shape.
    """
    features = features_of(windows)
    sampled = features[:, 1].astype(bool)
    judged = sampled[:, :STEPS_BEFORE].any(axis=1) & sampled[:, STEPS_BEFORE:].any(axis=1)
    judged &= features[:, 0].any(axis=1)
    shapes = list(Shape)
    return [shapes[index] for index in np.where(judged, _scores(features).argmax(axis=1), 0)]


def features_of(windows: Floats) -> Floats:
    """Two channels for each row: its values, free of level and scale, and where it has samples."""
    if windows.ndim != 2 or windows.shape[1] != STEPS:
        raise ValueError(f"Expected rows of {STEPS} values, not an array of shape {windows.shape}.")
    sampled = np.isfinite(windows)
    values = np.ma.masked_array(_scaled(np.where(sampled, windows, 0.0)), ~sampled)
    level = np.ma.median(values[:, :STEPS_BEFORE], axis=1, keepdims=True)  # type: ignore[no-untyped-call]
    # A hole repeats the sample before it, so that it does not look like a return to normal.
    latest = np.maximum.accumulate(np.where(sampled, np.arange(STEPS), 0), axis=1)
    held = np.take_along_axis((values - level).filled(0.0), latest, axis=1)
    return np.stack([_scaled(held), sampled], axis=1)


def _scaled(rows: Floats) -> Floats:
    reach = np.abs(rows).max(axis=1, keepdims=True)
    return np.asarray(rows / np.where(reach > 0, reach, 1.0))


def _scores(features: Floats) -> Floats:
    weights = _weights()
    for layer, stride in enumerate(STRIDES):
        kernels, bias = weights[f"kernels{layer}"], weights[f"bias{layer}"]
        patches = sliding_window_view(features, kernels.shape[2], axis=2)[:, :, ::stride]
        features = np.maximum(np.einsum("nctk,ock->not", patches, kernels, optimize=True) + bias[:, None], 0)
    flat = features.reshape(len(features), weights["dense"].shape[1])
    return flat @ weights["dense"].T + weights["bias"]


@cache
def _weights() -> dict[str, Floats]:
    with files("core.evidence.metrics").joinpath(WEIGHTS).open("rb") as file, np.load(file) as stored:
        return {name: stored[name].astype(np.float64) for name in stored}
