"""A chart as data. Its texts are literal and already in the reader's language.

`series` picks a colour, a marker and a dash pattern together; None is the neutral ink. A mark with
a `name` gets an entry in the legend, and marks of one name share it.
"""

from dataclasses import dataclass

Values = tuple[float, ...]


@dataclass(frozen=True)
class Axis:
    title: str = ""
    categories: tuple[str, ...] = ()
    """Names for the positions 0, 1, 2…; a vertical axis lists them from the top."""
    limits: tuple[float, float] | None = None
    whole: bool = False
    """Ticks fall on whole numbers."""
    ticks: Values = ()
    """Ascending values for the ticks, such as the limits of classes, if their labels have room."""


@dataclass(frozen=True)
class Points:
    x: Values
    y: Values
    series: int | None = None
    name: str = ""
    hollow: bool = False
    labels: tuple[str, ...] = ()
    """One for each point, empty where it has none."""
    counts: Values = ()
    """How many units each point stands for: its area follows."""
    predicted: bool = False
    """Not data but values read off a curve, drawn as crosses."""


@dataclass(frozen=True)
class Line:
    x: Values
    y: Values
    series: int | None = None
    name: str = ""
    extrapolated: bool = False
    """Drawn in short dashes, unlike any series' own pattern."""
    marked: bool = False
    """A thin line with a small square at each vertex: the broken line of means."""
    faint: bool = False
    """A thin grey guide, such as an ellipse or a threshold."""
    stepped: bool = False
    """Level from each vertex until the next one's x, as a cumulative distribution is."""


@dataclass(frozen=True)
class Band:
    x: Values
    low: Values
    high: Values
    series: int | None = None
    name: str = ""
    strong: bool = False
    """The picture's subject, as a probability is, and no background to it."""


@dataclass(frozen=True)
class Segments:
    """Separate strokes from (x0, y0) to (x1, y1): residuals, intervals, stems."""

    x0: Values
    y0: Values
    x1: Values
    y1: Values
    series: int | None = None
    name: str = ""


@dataclass(frozen=True)
class Guide:
    """A thin grey line across the whole plot."""

    at: float
    vertical: bool = False
    name: str = ""


@dataclass(frozen=True)
class Bars:
    """Horizontal bars from `start` to `end` at the heights `y`, each with its label."""

    y: Values
    start: Values
    end: Values
    series: int | None = None
    name: str = ""
    labels: tuple[str, ...] = ()


@dataclass(frozen=True)
class VerticalBars:
    """Vertical bars between given edges. Series stand side by side, or one on another's `top`."""

    left: Values
    right: Values
    top: Values
    bottom: Values = ()
    """By default, 0."""
    series: int | None = None
    name: str = ""


@dataclass(frozen=True)
class Box:
    """A horizontal box plot at the height `y`. Values beyond its whiskers are `Points`."""

    y: float
    whiskers: tuple[float, float]
    quartiles: tuple[float, float, float]
    series: int | None = None
    name: str = ""


@dataclass(frozen=True)
class Heatmap:
    """A matrix on two axes of categories, top row first, with a label in each cell."""

    shades: tuple[tuple[float | None, ...], ...]
    """From -1 to 1: the sign picks the colour, and the size its depth. None is left blank."""
    labels: tuple[tuple[str, ...], ...]
    name: str = ""


@dataclass(frozen=True)
class Density:
    """Counts on an even grid, bottom row first, in place of too many points."""

    x_range: tuple[float, float]
    y_range: tuple[float, float]
    counts: tuple[Values, ...]


Mark = Points | Line | Band | Segments | Guide | Bars | VerticalBars | Box | Heatmap | Density


@dataclass(frozen=True)
class Chart:
    x: Axis
    y: Axis
    marks: tuple[Mark, ...]
    alt: str
    aspect: float = 0.58
    """Height over width, without the legend."""
    grid: bool = False
    """Squared paper, to draw on by hand."""
    width: float = 372
    """In points, as drawn. Its text has one size, so a wider chart has more room."""
    height: float | None = None
    """The most that it should take, legend and all. A long list of categories takes more."""
