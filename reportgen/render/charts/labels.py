"""Names for points, placed where they cover nothing.

Each name has the same ring of candidate spots, near and far. Those that touch a mark are struck
out, and so are those without a leader that could be another point's. The names then take turns,
the most hemmed-in first, at the cheapest spot that the others leave. Nothing is random, so the
same chart gives the same picture.
"""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from reportgen.render.charts.scales import Array, Span
from reportgen.render.charts.style import extent, wrapped

MOST_LABELS = 150
_ROUNDS, _ATTEMPTS, _FEW = 3, 8, 50
"""Turns for each name; fresh starts; and the most names that get more than one start."""
_NEAR = 4
"""In points. A name farther from its point gets a leader."""
_CLEAR_LEAD = 4
"""In points. Without a leader, every other point is at least this much farther from a name."""
_FOLLOWED = 16
"""At how many places a leader is checked for points."""
_DISTANCES = (1.5, 3.5, 9, 13, 17, 23, 30, 38, 48, 60, 75, 95)
_ANGLES, _REACHES = np.tile(np.arange(24) * np.pi / 12, len(_DISTANCES)), np.repeat(_DISTANCES, 24)
"""The candidate spots: 24 directions at each distance from the point."""
_CLASH = 1e6


@dataclass(frozen=True)
class Tag:
    text: str
    x: float
    y: float
    radius: float


@dataclass
class Obstacles:
    """Where a chart has ink, for labels to keep clear of."""

    discs: list[Array] = field(default_factory=list)
    """Rows of x, y and radius."""
    strokes: list[Array] = field(default_factory=list)
    """Rows of x0, y0, x1 and y1."""
    guides: list[Array] = field(default_factory=list)
    """Faint strokes, which a name may interrupt."""
    boxes: list[tuple[float, ...]] = field(default_factory=list)
    """Left, right, bottom and top."""


@dataclass(frozen=True)
class Label:
    lines: list[str]
    box: Array
    """Left, right, bottom and top."""
    leader: Array | None
    on_guide: bool
    point_x: float

    def anchor(self) -> tuple[float, Literal["left", "center", "right"]]:
        """Text that is smaller than its box keeps to the side of its point."""
        left, right = self.box[:2]
        if self.point_x < left:
            return left + 1, "left"
        if self.point_x > right:
            return right - 1, "right"
        return (left + right) / 2, "center"


def place(tags: list[Tag], obstacles: Obstacles, x: Span, y: Span) -> list[Label]:
    """A label for each tag that has room for one."""
    tags = [t for t in tags if x[0] <= t.x <= x[1] and y[0] <= t.y <= y[1]][:MOST_LABELS]
    if not tags:
        return []
    ground = _Ground(obstacles, x, y)
    options = sorted((_Spots(tag, ground) for tag in tags), key=lambda spots: spots.ease)
    options = [spots for spots in options if spots.costs.size]
    best: dict[_Spots, int] = {}
    for _ in range(_ATTEMPTS if len(options) <= _FEW else 1):
        chosen = _take_turns(options)
        best = max(best, chosen, key=len)
        if len(best) == len(options):
            break
        options.sort(key=lambda spots: spots in chosen)  # those left out go first next time
    return [spots.label(at) for spots, at in best.items()]


def _take_turns(options: list["_Spots"]) -> dict["_Spots", int]:
    boxes = np.concatenate([np.empty((4, 0)), *(spots.boxes for spots in options)], axis=1)
    leaders = np.concatenate([np.empty((4, 0)), *(spots.leaders for spots in options)], axis=1)
    ends = np.cumsum([0, *(spots.costs.size for spots in options)])
    load = np.zeros(ends[-1])  # what the labels placed so far add to the cost of each spot
    chosen: dict[_Spots, int] = {}
    burdens: dict[_Spots, Array] = {}
    for _ in range(_ROUNDS):
        for spots, (start, end) in zip(options, pairwise(ends), strict=True):
            costs = spots.costs + load[start:end]
            at = int(costs.argmin())
            if costs[at] < _CLASH and chosen.get(spots) != at:
                burden = _burden(spots.boxes[:, at], spots.leaders[:, at], boxes, leaders)
                burden[start:end] = 0
                load += burden - burdens.get(spots, 0)
                chosen[spots], burdens[spots] = at, burden
    return chosen


class _Ground:
    """The plot as a grid of 1-point cells, which says at once how much ink a box covers."""

    def __init__(self, obstacles: Obstacles, x: Span, y: Span) -> None:
        self.x, self.y = x, y
        self._shape = int(x[1]) + 2, int(y[1]) + 2
        discs = np.concatenate([np.empty((3, 0)), *obstacles.discs], axis=1)
        discs = discs[:, np.isfinite(discs).all(axis=0)]
        points = np.zeros(self._shape, bool)
        for radius in set(np.ceil(discs[2]).astype(int).tolist()):
            at = discs[:2, np.ceil(discs[2]) == radius]
            across, up = np.mgrid[1 - radius : radius, 1 - radius : radius].reshape(2, -1, 1)
            points[self._cells(at[0] + across, at[1] + up)] = True
        solid = points | self._traced(obstacles.strokes)
        for left, right, bottom, top in obstacles.boxes:
            columns, rows = self._cells(np.array([left, right + 1]), np.array([bottom, top + 1]))
            solid[slice(*columns), slice(*rows)] = True
        self.points, self.solid = _summed(points), _summed(solid)
        self.faint = _summed(self._traced(obstacles.guides))
        self.centres = discs[:2]

    def covered(self, ink: NDArray[Any], boxes: Array) -> NDArray[np.bool_]:
        left, bottom = self._cells(boxes[0], boxes[2])
        right, top = self._cells(boxes[1] + 1, boxes[3] + 1)
        return np.asarray(
            ink[right, top] - ink[left, top] - ink[right, bottom] + ink[left, bottom] > 0
        )

    def _cells(self, x: Array, y: Array) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        columns, rows = self._shape
        return x.clip(0, columns - 1).astype(np.intp), y.clip(0, rows - 1).astype(np.intp)

    def _traced(self, strokes: list[Array]) -> NDArray[np.bool_]:
        ink = np.zeros(self._shape, bool)
        ends = np.concatenate([np.empty((4, 0)), *strokes], axis=1)
        x0, y0, x1, y1 = ends[:, np.isfinite(ends).all(axis=0)]
        steps = np.hypot(x1 - x0, y1 - y0).clip(0, 5000).astype(int) + 2
        which = np.repeat(np.arange(len(steps)), steps)
        share = (np.arange(len(which)) - (steps.cumsum() - steps)[which]) / (steps - 1)[which]
        x, y = x0[which] + share * (x1 - x0)[which], y0[which] + share * (y1 - y0)[which]
        ink[self._cells(x, y)] = True
        return ink


def _summed(ink: NDArray[np.bool_]) -> NDArray[np.int32]:
    return np.pad(ink, ((1, 0), (1, 0))).cumsum(0, np.int32).cumsum(1, np.int32)


class _Spots:
    """The places for one name that no mark takes, and what each costs."""

    def __init__(self, tag: Tag, ground: _Ground) -> None:
        self._x = tag.x
        self.lines = wrapped(tag.text, 120, 2)
        wide, tall = extent(self.lines)
        wide, tall = wide + 2, tall - 1.5
        cos, sin = np.cos(_ANGLES).round(9), np.sin(_ANGLES).round(9)
        # The box touches the end of its reach with the side or corner that faces the point.
        x, y = tag.x + (tag.radius + _REACHES) * cos, tag.y + (tag.radius + _REACHES) * sin
        left = x + ((2 * cos).clip(-1, 1) - 1) * wide / 2
        bottom = y + ((2 * sin).clip(-1, 1) - 1) * tall / 2
        boxes = np.array([left, left + wide, bottom, bottom + tall])
        leaders = np.array([tag.x + tag.radius * cos, tag.y + tag.radius * sin, x, y])
        near = _REACHES < _NEAR
        leaders[:, near] = np.nan

        free = ~ground.covered(ground.solid, boxes)
        free &= (boxes[0] > ground.x[0] + 1) & (boxes[1] < ground.x[1] + 4)
        free &= (boxes[2] > ground.y[0] + 1) & (boxes[3] < ground.y[1] + 4)
        costs = _REACHES + 2 * np.abs(2 * sin * cos) + 0.8 * np.abs(sin) - 0.3 * cos
        costs[~near] += 6
        on_guide = ground.covered(ground.faint, boxes)
        costs[on_guide] += 14
        # How much farther from the name the next point is than its own.
        lead = _to_others(tag, boxes[:, near], ground.centres) - tag.radius - _REACHES[near]
        free[near] &= lead > _CLEAR_LEAD
        costs[near] += 2 * (2.5 * _CLEAR_LEAD - lead).clip(0)
        halo = boxes + np.array([[-5], [5], [-4], [4]])
        costs[ground.covered(ground.points, halo) & ~near] += 20
        # A line between a point and its name parts them.
        between = np.array([x - 1.5 * cos, x - 1.5 * cos, y - 1.5 * sin, y - 1.5 * sin])
        costs[ground.covered(ground.solid, between) & near & (_REACHES > 2)] += 10
        # A leader should not run through another point, nor into another quadrant.
        shares = np.linspace(0, 1, _FOLLOWED)[:, None]
        along = tag.radius + 3 + shares * (_REACHES - 3)
        path_x, path_y = tag.x + along * cos, tag.y + along * sin
        crossed = ground.covered(ground.points, np.array([path_x, path_x, path_y, path_y]))
        costs[crossed.any(axis=0) & ~near] += 30
        reach = np.concatenate([np.sort(leaders[[0, 2]], axis=0), np.sort(leaders[[1, 3]], axis=0)])
        costs[~near] += np.where(ground.covered(ground.faint, reach[:, ~near]), 35, 0)
        self.boxes, self.leaders, self.costs = boxes[:, free], leaders[:, free], costs[free]
        self._on_guide = on_guide[free]
        self.ease = int((free & (_REACHES < 20)).sum())

    def label(self, at: int) -> Label:
        leader = None if np.isnan(self.leaders[0, at]) else self.leaders[:, at]
        return Label(self.lines, self.boxes[:, at], leader, bool(self._on_guide[at]), self._x)


def _to_others(tag: Tag, boxes: Array, centres: Array) -> Array:
    """From each box to the nearest point that is not the tag's."""
    apart = np.hypot(centres[0] - tag.x, centres[1] - tag.y)
    x, y = centres[:, (apart > 0.5) & (apart < 120)][:, :, None]
    across, up = x - x.clip(boxes[0], boxes[1]), y - y.clip(boxes[2], boxes[3])
    return np.asarray(np.hypot(across, up).min(axis=0, initial=120))


def _burden(box: Array, leader: Array, boxes: Array, leaders: Array) -> Array:
    """What one placed label adds to the cost of every other spot."""
    clash = (boxes[0] < box[1] + 1.5) & (boxes[1] > box[0] - 1.5)
    clash &= (boxes[2] < box[3] + 0.5) & (boxes[3] > box[2] - 0.5)
    clash |= _pierces(leaders, box)
    if np.isnan(leader[0]):
        return np.where(clash, _CLASH, 0.0)
    crossing = _straddles(leader, leaders) & _straddles(leaders, leader)
    clash |= _pierces(leader, boxes)
    return np.where(clash, _CLASH, 0.0) + np.where(crossing, 40, 0)


def _side(line: Array, x: Array, y: Array) -> Array:
    return np.asarray((line[2] - line[0]) * (y - line[1]) - (line[3] - line[1]) * (x - line[0]))


def _straddles(line: Array, other: Array) -> NDArray[np.bool_]:
    return _side(line, other[0], other[1]) * _side(line, other[2], other[3]) < 0


def _pierces(line: Array, box: Array) -> NDArray[np.bool_]:
    meets = (np.minimum(line[0], line[2]) < box[1]) & (np.maximum(line[0], line[2]) > box[0])
    meets &= (np.minimum(line[1], line[3]) < box[3]) & (np.maximum(line[1], line[3]) > box[2])
    diagonals = _straddles(line, box[[0, 2, 1, 3]]) | _straddles(line, box[[0, 3, 1, 2]])
    return np.asarray(meets & diagonals)
