"""Sizes in points, and what tells one series from another in colour and in grey."""

import re
from dataclasses import dataclass

from reportgen.render.characters import clean
from reportgen.render.fonts import width

LONGEST_NAME = 124
"""The room for a point's label, or for a name on the vertical axis."""
TITLE, TEXT, LABEL = 10.0, 9.5, 9.0
ROOM = 11.0
"""Every text has the room for this size, to which screen.css enlarges it on a phone."""
LEADING = 1.1
INK, RULE, FAINT, GRID = "#1b1b1b", "#555555", "#909090", "#d4d4d4"
EXTRAPOLATED, NAMED_GUIDE, NAMED_FAINT = (1.4, 1.6), (6, 3), (2.5, 2)
"""Dash patterns. What a legend names has to differ from the plain guides."""
FEW = 60
"""More points than this are a crowd, which curves are drawn over."""

# After Okabe and Ito's palette for colour-blind readers, darker where a thin line needs it.
# The three lists have different lengths, so that their combinations do not repeat.
_COLOURS = ("#0065a4", "#d55e00", "#00875f", "#a8508a", "#a67c00", "#3c97cc", "#444444")
_MARKERS = (
    ("o", 4.6),
    ("^", 5.2),
    ("s", 4.1),
    ("D", 3.8),
    ("v", 5.2),
    ("P", 5.4),
    ("X", 5.4),
    ("*", 7),
)
_DASHES = ((), (6, 2), (6, 1.6, 1.2, 1.6), (12, 2.5), (6, 1.5, 1.2, 1.5, 1.2, 1.5), (10, 2, 4, 2))


@dataclass(frozen=True)
class SeriesStyle:
    colour: str
    marker: str
    size: float
    dashes: tuple[float, ...]


def look(series: int | None) -> SeriesStyle:
    if series is None:
        return SeriesStyle("#333333", *_MARKERS[0], ())
    marker, size = _MARKERS[series % len(_MARKERS)]
    return SeriesStyle(
        _COLOURS[series % len(_COLOURS)], marker, size, _DASHES[series % len(_DASHES)]
    )


def wrapped(text: str, room: float, most: int) -> list[str]:
    """At most `most` lines that fit the room. What is left over gives way to an ellipsis."""
    rest = re.sub("[ \t\n]+", " ", clean(text)).strip(" ")
    lines: list[str] = []
    while rest and len(lines) < most:
        fits = _fitting(rest, room / ROOM)
        if fits == len(rest):
            return [*lines, rest]
        if len(lines) == most - 1:
            return [*lines, rest[: _fitting(rest, room / ROOM - 1)].rstrip() + "…"]
        space = rest.rfind(" ", 0, fits + 1)
        end = space if space > 0 else fits
        lines.append(rest[:end])
        rest = rest[end:].lstrip(" ")
    return lines


def extent(lines: list[str]) -> tuple[float, float]:
    """The width and the height of some lines."""
    return max(map(width, lines), default=0) * ROOM, len(lines) * ROOM * LEADING


def _fitting(text: str, ems: float) -> int:
    for count, character in enumerate(text):
        ems -= width(character)
        if ems < 0:
            return max(count, 1)
    return len(text)
