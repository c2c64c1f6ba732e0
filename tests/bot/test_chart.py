from datetime import UTC, datetime, timedelta
from io import BytesIO
from zoneinfo import ZoneInfo

import pytest
from matplotlib.image import imread

from bot.chart import draw_chart
from core.evidence.findings import Series

pytestmark = pytest.mark.filterwarnings("error")

START = datetime(2025, 3, 14, 14, 0, tzinfo=UTC)


def series(values, label="cart memory", step=timedelta(minutes=1)):
    return Series(label, tuple(START + it * step for it in range(len(values))), tuple(values))


def onset_line(png):
    """How far across the picture the red line stands, or None."""
    pixels = imread(BytesIO(png))
    red = ((pixels[..., 0] > 0.7) & (pixels[..., 1] < 0.3)).mean(axis=0)
    return red.argmax() / len(red) if red.any() else None


def test_the_onset_is_marked_where_it_falls():
    rising = series(range(61))

    early, late = (onset_line(draw_chart(rising, rising.times[it], UTC)) for it in (10, 50))

    assert early < 0.35 < 0.7 < late
    assert onset_line(draw_chart(rising, None, UTC)) is None


def test_times_are_shown_in_the_readers_zone():
    assert draw_chart(series([1, 2]), None, ZoneInfo("Asia/Kolkata")) != draw_chart(series([1, 2]), None, UTC)


def test_a_title_that_the_font_cannot_draw_is_left_to_slack():
    untitled, chinese, french = (
        draw_chart(series([1, 2], label), None, UTC) for label in ("", "订单服务 p99 延迟", "durée p99")
    )

    assert chinese == untitled != french


@pytest.mark.parametrize(
    "odd",
    [
        series([1, 2], label="$\\frac{ cost $\n" + "x" * 500),
        series([1, 2], label="内存 🔥"),
        series([]),
        series([0]),
        series([-1e18, float("nan"), float("inf"), 3], step=timedelta(days=10)),
        series([1, 1, 1], step=timedelta(milliseconds=1)),
        *(series([1, 2], step=timedelta(seconds=it)) for it in (170, 700, 9_000, 100_000, 400_000)),
    ],
)
def test_odd_labels_values_and_lengths_draw_without_a_warning(odd):
    assert onset_line(draw_chart(odd, START, UTC)) is not None
