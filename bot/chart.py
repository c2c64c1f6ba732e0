"""Draws the deciding signal, for a phone's screen."""

# matplotlib.dates has no type annotations.
# mypy: allow-untyped-calls

import textwrap
from datetime import datetime, timedelta, tzinfo
from io import BytesIO
from typing import TYPE_CHECKING

from core.evidence.findings import Series
from core.evidence.quoting import amount
from core.period import Period

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# Slack shows the picture about 350 points wide on a phone, so type is drawn at nearly its final size.
_INCHES, _DOTS_AN_INCH, _POINTS = (4.8, 2.7), 200, 11
_TITLE_COLUMNS, _TITLE_LINES = 42, 2
_LINE, _ONSET, _QUIET = "#1264a3", "#c4314b", "#616061"
# With fewer points than this, each is drawn as a dot.
_FEW_POINTS = 30
# A lone point needs some time around it.
_MARGIN = timedelta(seconds=5)


def draw_chart(series: Series, onset: datetime | None, zone: tzinfo) -> bytes:
    """Returns a PNG."""
    # Imported on being called, so that only the worker process loads matplotlib.
    from matplotlib.dates import date2num
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator

    figure = Figure(figsize=_INCHES, dpi=_DOTS_AN_INCH, layout="constrained")
    axes = figure.subplots()
    marker = "." if len(series.times) < _FEW_POINTS else ""
    axes.plot(date2num(series.times), series.values, color=_LINE, marker=marker)
    axes.set_title(_title(series.label), loc="left", size=_POINTS + 1, weight="bold", parse_math=False)

    if moments := [*series.times, *([onset] if onset else [])]:
        shown = Period(min(moments) - _MARGIN, max(moments) + _MARGIN)
        _draw_clock(axes, shown, zone)
        if onset:
            _mark_onset(axes, onset.astimezone(zone), shown)

    # From zero, so that the size of a change is not exaggerated; with room on top for the onset's time.
    axes.margins(y=0.2)
    if not any(value < 0 for value in series.values):
        axes.set_ylim(bottom=0)
    axes.yaxis.set_major_locator(MaxNLocator(4))
    axes.yaxis.set_major_formatter(lambda value, _: amount(value))
    axes.tick_params(labelsize=_POINTS, colors=_QUIET, length=2)
    axes.spines[["top", "right", "left"]].set_visible(False)
    axes.grid(axis="y", alpha=0.3)

    picture = BytesIO()
    figure.savefig(picture, format="png")
    return picture.getvalue()


def _title(label: str) -> str:
    """Empty if the font cannot draw it all, as with Chinese. Slack shows the label above the picture too."""
    from matplotlib.font_manager import FontProperties, findfont, get_font

    glyphs = get_font(findfont(FontProperties(weight="bold"))).get_charmap()
    words = " ".join(label.split())
    if any(ord(it) not in glyphs for it in words):
        return ""
    return textwrap.fill(words, _TITLE_COLUMNS, max_lines=_TITLE_LINES, placeholder="…")


def _draw_clock(axes: "Axes", shown: Period, zone: tzinfo) -> None:
    from matplotlib.dates import AutoDateLocator, DateFormatter, date2num

    axes.set_xlim(*date2num([shown.start, shown.end]))
    axes.xaxis.set_major_locator(AutoDateLocator(zone, minticks=2, maxticks=5))
    axes.xaxis.set_major_formatter(DateFormatter(_clock_format(shown.length), zone))
    last = (shown.end - _MARGIN).astimezone(zone)
    axes.set_xlabel(_date_and_zone(last), loc="right", color=_QUIET, size=_POINTS - 1)


def _mark_onset(axes: "Axes", onset: datetime, shown: Period) -> None:
    from matplotlib.dates import date2num

    is_late = onset - shown.start > shown.end - onset
    axes.axvline(date2num(onset), color=_ONSET, linestyle="--", linewidth=1.2)
    axes.axvspan(*date2num([onset, shown.end]), color=_ONSET, alpha=0.06, linewidth=0)
    axes.text(
        date2num(onset),
        0.99,
        f" {onset:{_clock_format(shown.length)}} ",
        transform=axes.get_xaxis_transform(),
        ha="right" if is_late else "left",
        va="top",
        color=_ONSET,
        size=_POINTS,
        weight="bold",
    )


def _clock_format(length: timedelta) -> str:
    if length < timedelta(minutes=5):
        return "%H:%M:%S"
    return "%H:%M" if length < timedelta(days=1) else "%m-%d\n%H:%M"


def _date_and_zone(moment: datetime) -> str:
    offset = f"{moment:%z}"
    return f"{moment:%Y-%m-%d}, UTC" + (f"{offset[:3]}:{offset[3:5]}" if moment.utcoffset() else "")
