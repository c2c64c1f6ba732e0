import numpy as np
import pytest

from core.evidence.findings import say
from core.evidence.metrics.shapes import STEPS, STEPS_BEFORE, Shape, label_shapes
from core.wording import Style
from scripts.shape_series import generate

CALM = [50, 51, 49, 50, 52, 48, 50, 51, 49, 50] * 2
AFTER = {
    Shape.NONE: [51, 49, 50, 52, 48, 50, 49, 51, 50, 50],
    Shape.SPIKE: [140, 95, 52, 50, 49, 51, 50, 48, 50, 51],
    Shape.DIP: [5, 4, 6, 49, 51, 50, 50, 52, 49, 50],
    Shape.STEADY_RISE: [56, 61, 68, 73, 80, 85, 92, 99, 104, 110],
    Shape.STEADY_FALL: [46, 41, 38, 33, 29, 26, 21, 17, 14, 9],
    Shape.LEVEL_SHIFT_UP: [88, 91, 90, 89, 92, 90, 88, 91, 90, 89],
    Shape.LEVEL_SHIFT_DOWN: [20, 11, 10, 9, 11, 10, 10, 12, 9, 10],
}
WINDOWS = np.array([CALM + after for after in AFTER.values()], dtype=float)


@pytest.mark.parametrize(("scale", "level"), [(1, 0), (1e-9, 0), (1e300, 0), (1, 1e9), (3, -500)])
def test_a_shape_is_named_in_any_unit(scale, level):
    assert label_shapes(WINDOWS * scale + level) == list(AFTER)


def test_a_short_series_with_holes_keeps_its_shape():
    short = WINDOWS.copy()
    short[:, :12] = short[:, 27:] = np.nan
    short[:, 15] = np.inf

    assert label_shapes(short) == list(AFTER)


def test_a_flat_empty_or_one_sided_series_has_no_shape():
    windows = np.array([np.zeros(STEPS), np.full(STEPS, 0.1), np.full(STEPS, np.nan), *WINDOWS[3:5]])
    windows[3, :STEPS_BEFORE] = windows[4, STEPS_BEFORE:] = np.nan

    assert label_shapes(windows) == [Shape.NONE] * 5
    assert label_shapes(np.empty((0, STEPS))) == []


def test_rows_of_another_length_are_refused():
    with pytest.raises(ValueError, match="rows of 30 values"):
        label_shapes(np.zeros((2, 29)))


def test_the_committed_weights_fit_series_that_training_did_not_see():
    windows, labels = generate(700, seed=99)

    assert np.mean(np.array(label_shapes(windows)) == np.array(list(Shape))[labels]) > 0.93


def test_each_shape_has_its_own_words_in_both_languages():
    shapes = set(Shape) - {Shape.NONE}
    words = {Style().render(say(f"shape_{it}"), language) for it in shapes for language in ("en", "zh")}

    assert len(words) == 2 * len(shapes)
