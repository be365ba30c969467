"""An SVG in the making, measured in points from its bottom left corner."""

import math
from base64 import b64encode
from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from reportgen.render.characters import escaped
from reportgen.render.charts.export import as_png, shaded_png
from reportgen.render.charts.scales import Array, Span
from reportgen.render.charts.shapes import outline
from reportgen.render.charts.style import FEW, INK, LEADING, ROOM, WIDTH
from reportgen.render.fonts import SANS, SYMBOLS

MOST_VECTOR_MARKS = 400
_FILLS, _PIXELS, _CROWDS, _CASINGS, _LINES, _CLEARINGS = range(6)
_RINGS, _MARKERS, _CROSSES, _TEXT = range(6, 10)
_ANCHORS = {"left": "start", "center": "middle", "right": "end"}


class _Piece(NamedTuple):
    layer: int
    as_pixels: bool
    """For what has so many parts that it would slow a reader down."""
    svg: str


class Canvas:
    def __init__(self, height: float) -> None:
        self._height = height
        self._pieces: list[_Piece] = []
        self._definitions: dict[tuple[str, str], str] = {}
        self.clip: tuple[Span, Span] | None = None
        """The horizontal and vertical bounds of what is drawn from now on."""

    def text(
        self,
        lines: Sequence[str],
        x: float,
        y: float,
        size: float,
        align: Literal["left", "center", "right"] = "center",
        upright: bool = False,
        colour: str = INK,
    ) -> None:
        """Lines centred on the height `y` or, if `upright`, reading upwards and centred on `x`."""
        style = f"font-size: {size:g}px; text-anchor: {_ANCHORS[align]}; fill: {colour}"
        for index, line in enumerate(lines):
            drop = ROOM * LEADING * (index - (len(lines) - 1) / 2) + 0.3 * size
            if upright:
                at = f'transform="translate({x + drop:.2f} {self._height - y:.2f}) rotate(-90)"'
            else:
                at = f'x="{x:.2f}" y="{self._height - y + drop:.2f}"'
            self._add(_TEXT, f'<text {at} style="{style}">{escaped(line)}</text>')

    def line(
        self, x: ArrayLike, y: ArrayLike, colour: str, weight: float, dashes: Sequence[float] = ()
    ) -> None:
        style = f"fill: none; stroke: {colour}; stroke-width: {weight:g}"
        if dashes:
            style += f"; stroke-dasharray: {','.join(map(str, dashes))}"
        self._add(_LINES, self._path(x, y, style), np.size(x) > 6 * MOST_VECTOR_MARKS)

    def casing(self, x: ArrayLike, y: ArrayLike, weight: float) -> None:
        """A white track through a crowd of points, for a line to run in."""
        style = f"fill: none; stroke: #ffffff; stroke-opacity: 0.85; stroke-width: {weight:g}"
        self._add(_CASINGS, self._path(x, y, style))

    def clearing(self, box: Sequence[float] | Array) -> None:
        """White, behind a text. The box is left, right, bottom and top."""
        left, right, bottom, top = box
        x, y = [left, right, right, left], [bottom, bottom, top, top]
        self._add(_CLEARINGS, self._path(x, y, "fill: #ffffff", closed=True))

    def crosses(self, x: Array, y: Array, colour: str) -> None:
        self._add(_CROSSES, self._stamps(x, y, "x", 6, f"stroke: {colour}; stroke-width: 1.3"))

    def strokes(self, ends: Sequence[ArrayLike], colour: str, weight: float) -> None:
        """Separate lines, whose `ends` are x0, y0, x1 and y1."""
        x0, y0, x1, y1, lift = np.broadcast_arrays(*ends, np.nan)
        if x0.size:
            x, y = np.column_stack([x0, x1, lift]), np.column_stack([y0, y1, lift])
            self.line(x.ravel(), y.ravel(), colour, weight)

    def markers(
        self, x: Array, y: Array, shape: str, size: float, colour: str, hollow: bool, crowd: int = 1
    ) -> None:
        """`crowd` is how many the chart has: many are fainter, and drawn as pixels."""
        crowded = len(x) > MOST_VECTOR_MARKS or (crowd > MOST_VECTOR_MARKS and not hollow)
        style = f"fill: {colour}"
        if hollow:
            style = f"fill: #ffffff; stroke: {colour}; stroke-width: 0.9"
        if crowded:
            layer, style = _PIXELS, f"{style}; fill-opacity: 0.45; stroke-opacity: 0.45"
        elif hollow:
            layer = _RINGS
        elif crowd > FEW:
            layer, style = _CROWDS, f"{style}; fill-opacity: 0.8"
        else:
            layer = _MARKERS
        self._add(layer, self._stamps(x, y, shape, size, style), crowded)

    def area(self, x: ArrayLike, y: ArrayLike, colour: str, opacity: float, edge: bool) -> None:
        style = f"fill: {colour}; fill-opacity: {opacity:g}"
        if edge:
            style += f"; stroke: {colour}; stroke-width: 0.6"
        self._add(_FILLS, self._path(x, y, style, closed=True))

    def shades(self, counts: Array, x: Array, y: Array) -> None:
        """Under all else. The first row of `counts` is the lowest."""
        self._add(_FILLS - 1, _image(shaded_png(counts), self._box((x[0], x[1]), (y[0], y[1]))))

    def svg(self, alt: str, dpi: int) -> str:
        """`dpi` is for the parts that are drawn as pixels."""
        body = ""
        pieces = sorted(self._pieces, key=lambda piece: piece.layer)
        for as_pixels, run in groupby(pieces, lambda piece: piece.as_pixels):
            part = "".join(piece.svg for piece in run)
            if as_pixels:
                whole = self._box((0, WIDTH), (0, self._height))
                part = _image(as_png(self._document("", part), dpi), whole)
            body += part
        return self._document(alt, body)

    def _document(self, alt: str, body: str) -> str:
        definitions = "".join(
            f'<{tag} id="{id}"{rest}' for (tag, rest), id in self._definitions.items()
        )
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
            f'role="img" viewBox="0 0 {WIDTH} {self._height:g}" stroke-linejoin="round" '
            f"font-family=\"'{SANS}', '{SYMBOLS}'\" text-rendering=\"geometricPrecision\" "
            f'width="{WIDTH}pt" height="{self._height:g}pt"><title>{escaped(alt)}</title>'
            f"<defs>{definitions}</defs>{body}</svg>"
        )

    def _add(self, layer: int, svg: str, as_pixels: bool = False) -> None:
        if self.clip:
            id = self._define("clipPath", f"><rect {self._box(*self.clip)}/></clipPath>")
            svg = f'<g clip-path="url(#{id})">{svg}</g>'
        self._pieces.append(_Piece(layer, as_pixels, svg))

    def _define(self, tag: str, rest: str) -> str:
        """The id of the element that goes on with `rest`."""
        return self._definitions.setdefault((tag, rest), f"d{len(self._definitions)}")

    def _points(self, x: ArrayLike, y: ArrayLike) -> list[list[float]]:
        """As SVG counts them, from the top."""
        points = np.column_stack([x, np.subtract(self._height, y)])
        return list(points.round(2).tolist())

    def _path(self, x: ArrayLike, y: ArrayLike, style: str, closed: bool = False) -> str:
        """The pen is lifted at a point that is not finite."""
        steps, command = "", "M"
        for across, down in self._points(x, y):
            if math.isfinite(across + down):
                steps += f"{command}{across:g} {down:g}"
                command = "L"
            elif not closed:
                command = "M"
        if not steps:
            return ""
        return f'<path d="{steps}{"z" if closed else ""}" style="{style}"/>'

    def _stamps(self, x: Array, y: Array, shape: str, size: float, style: str) -> str:
        id = self._define("path", f' d="{outline(shape, size)}"/>')
        return "".join(
            f'<use xlink:href="#{id}" x="{across:g}" y="{down:g}" style="{style}"/>'
            for across, down in self._points(x, y)
            if 0 <= across <= WIDTH and 0 <= down <= self._height
        )

    def _box(self, x: Span, y: Span) -> str:
        corner = f'x="{min(x):.2f}" y="{self._height - max(y):.2f}"'
        return f'{corner} width="{max(x) - min(x):.2f}" height="{max(y) - min(y):.2f}"'


def _image(png: bytes, box: str) -> str:
    source = f"data:image/png;base64,{b64encode(png).decode()}"
    return f'<image {box} preserveAspectRatio="none" xlink:href="{source}"/>'
