"""Where a chart has ink, for labels to keep clear of."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reportgen.render.charts.scales import Array, Span


@dataclass
class Obstacles:
    discs: list[Array] = field(default_factory=list)
    """Rows of x, y and radius."""
    strokes: list[Array] = field(default_factory=list)
    """Rows of x0, y0, x1 and y1."""
    guides: list[Array] = field(default_factory=list)
    """Faint strokes, which a name may interrupt."""
    boxes: list[tuple[float, ...]] = field(default_factory=list)
    """Left, right, bottom and top."""


class Ground:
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
