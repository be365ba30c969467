"""Names for points, placed where they cover nothing.

Each name has the same ring of candidate spots, near and far. Those that touch a mark are struck
out; the names then take turns, the most hemmed-in first, at the cheapest spot that the others
leave. Nothing is random, so the same chart gives the same picture.
"""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reportgen.render.charts.scales import Array, Span
from reportgen.render.charts.style import LABEL, extent, wrapped

MOST_LABELS = 150
_NEAR, _ROUNDS, _FOLLOWED = 4, 3, 16
_ANGLES, _REACHES = (
    grid.ravel()
    for grid in np.meshgrid(
        np.arange(24) * np.pi / 12, [1.5, 3.5, 8, 12, 17, 23, 30, 38, 48, 60, 75, 95]
    )
)
_CLASH = 1e6


@dataclass(frozen=True)
class Tag:
    text: str
    x: float
    y: float
    radius: float


@dataclass
class Obstacles:
    discs: list[Array] = field(default_factory=list)
    """Rows of x, y and radius."""
    strokes: list[Array] = field(default_factory=list)
    """Rows of x0, y0, x1 and y1."""
    guides: list[Array] = field(default_factory=list)
    """Faint strokes, which a name crosses only as a last resort."""
    boxes: list[tuple[float, ...]] = field(default_factory=list)
    """Left, right, bottom and top."""


@dataclass(frozen=True)
class Label:
    lines: list[str]
    box: Array
    """Left, right, bottom and top."""
    leader: Array | None


def place(tags: list[Tag], obstacles: Obstacles, x: Span, y: Span) -> list[Label]:
    """A label for each tag that has room for one."""
    tags = [t for t in tags if x[0] <= t.x <= x[1] and y[0] <= t.y <= y[1]][:MOST_LABELS]
    if not tags:
        return []
    ground = _Ground(obstacles, x, y)
    options = sorted((_Spots(tag, ground) for tag in tags), key=lambda spots: spots.ease)
    options = [spots for spots in options if spots.costs.size]
    # `loads[i]` is what the labels placed so far add to the cost of each spot of label i.
    boxes = np.concatenate([np.empty((4, 0)), *(spots.boxes for spots in options)], axis=1)
    leaders = np.concatenate([np.empty((4, 0)), *(spots.leaders for spots in options)], axis=1)
    ends = np.cumsum([0, *(spots.costs.size for spots in options)])
    load = np.zeros(ends[-1])
    chosen: dict[int, tuple[int, Array]] = {}
    for _ in range(_ROUNDS):
        for index, spots in enumerate(options):
            own = slice(ends[index], ends[index + 1])
            costs = spots.costs + load[own]
            best = own.start + int(costs.argmin())
            if costs.min() >= _CLASH or (index in chosen and chosen[index][0] == best):
                continue
            burden = _burden(boxes[:, best], leaders[:, best], boxes, leaders)
            burden[own] = 0
            load += burden - (chosen[index][1] if index in chosen else 0)
            chosen[index] = best, burden
    return [
        Label(
            options[index].lines, boxes[:, at], None if np.isnan(leaders[0, at]) else leaders[:, at]
        )
        for index, (at, _) in sorted(chosen.items())
    ]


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
            solid[
                slice(*self._cells(np.array([left, right + 1]), np.zeros(2))[0]),
                int(bottom) : int(top) + 1,
            ] = True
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
        ink[
            self._cells(x0[which] + share * (x1 - x0)[which], y0[which] + share * (y1 - y0)[which])
        ] = True
        return ink


class _Spots:
    """The places for one name that no mark takes, and what each costs."""

    def __init__(self, tag: Tag, ground: _Ground) -> None:
        self.lines = wrapped(tag.text, LABEL, 100, 2)
        wide, tall = extent(self.lines, LABEL)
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
        costs = _REACHES + 6 * ~near + 2 * np.abs(2 * sin * cos) + 0.8 * np.abs(sin) - 0.3 * cos
        costs += 150 * ground.covered(ground.faint, boxes)
        costs[near] += 40 * _misleading(tag, boxes[:, near], ground.centres)
        # A leader should not run through another point.
        shares = np.linspace(0, 1, _FOLLOWED)[:, None]
        along = tag.radius + 3 + shares * (_REACHES - 3)
        path_x, path_y = tag.x + along * cos, tag.y + along * sin
        crossed = ground.covered(ground.points, np.array([path_x, path_x, path_y, path_y]))
        costs += 30 * (crossed.any(axis=0) & ~near)
        self.boxes, self.leaders, self.costs = boxes[:, free], leaders[:, free], costs[free]
        self.ease = int((free & (_REACHES < 20)).sum())


def _misleading(tag: Tag, boxes: Array, centres: Array) -> NDArray[np.bool_]:
    """Whether a name without a leader would lie about as near to some other point."""
    apart = np.hypot(centres[0] - tag.x, centres[1] - tag.y)
    x, y = centres[:, (apart > 0.5) & (apart < 120)][:, :500, None]
    across, up = x - x.clip(boxes[0], boxes[1]), y - y.clip(boxes[2], boxes[3])
    return np.asarray((np.hypot(across, up) < tag.radius + 6).any(axis=0))


def _burden(box: Array, leader: Array, boxes: Array, leaders: Array) -> Array:
    """What one placed label adds to the cost of every other spot."""
    clash = (boxes[0] < box[1] + 1.5) & (boxes[1] > box[0] - 1.5)
    clash &= (boxes[2] < box[3] + 0.5) & (boxes[3] > box[2] - 0.5)
    clash |= _pierces(leaders, box)
    if np.isnan(leader[0]):
        return _CLASH * clash
    crossing = _straddles(leader, leaders) & _straddles(leaders, leader)
    return np.asarray(_CLASH * (clash | _pierces(leader, boxes)) + 40 * crossing)


def _side(line: Array, x: Array, y: Array) -> Array:
    return np.asarray((line[2] - line[0]) * (y - line[1]) - (line[3] - line[1]) * (x - line[0]))


def _straddles(line: Array, other: Array) -> NDArray[np.bool_]:
    return _side(line, other[0], other[1]) * _side(line, other[2], other[3]) < 0


def _pierces(line: Array, box: Array) -> NDArray[np.bool_]:
    meets = (np.minimum(line[0], line[2]) < box[1]) & (np.maximum(line[0], line[2]) > box[0])
    meets &= (np.minimum(line[1], line[3]) < box[3]) & (np.maximum(line[1], line[3]) > box[2])
    diagonals = _straddles(line, box[[0, 2, 1, 3]]) | _straddles(line, box[[0, 3, 1, 2]])
    return np.asarray(meets & diagonals)


def _summed(ink: NDArray[np.bool_]) -> NDArray[np.int32]:
    return np.pad(ink, ((1, 0), (1, 0))).cumsum(0, np.int32).cumsum(1, np.int32)
