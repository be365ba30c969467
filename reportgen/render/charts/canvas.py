"""A matplotlib Figure measured in points. It has no Axes, which take longer than all the rest."""

import os
import re
from collections.abc import Sequence
from io import BytesIO
from typing import Any, Literal

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.colors import LinearSegmentedColormap, LogNorm
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager
from matplotlib.image import BboxImage
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon
from matplotlib.text import Text
from matplotlib.transforms import Affine2D, Bbox, TransformedBbox
from numpy.typing import ArrayLike

from reportgen.render.characters import clean, escaped
from reportgen.render.charts.scales import Array, Span
from reportgen.render.charts.style import FEW, INK, LEADING, ROOM
from reportgen.render.drawings import Picture
from reportgen.render.fonts import FOLDER, SANS, SYMBOLS

SETTINGS: dict[Any, Any] = {
    "font.family": [SANS, SYMBOLS],
    "text.parse_math": False,
    "text.hinting": "no_hinting",
    "svg.fonttype": "none",
    "svg.hashsalt": "reportgen",
    "pdf.fonttype": 42,
    "image.composite_image": False,
}
MOST_VECTOR_MARKS = 400
_DPI = {"svg": 200, "pdf": 250, "png": 300}
_FILLS, _PIXELS, _CROWDS, _CASINGS, _LINES, _RINGS, _MARKERS, _CROSSES, _TEXT = range(9)

# The command line sets this to spare matplotlib a search of the system's fonts, which is over
# by now. Left set, it would hide our fonts too.
os.environ.pop("MPL_IGNORE_SYSTEM_FONTS", None)
for _face in ("sans", "symbols"):
    fontManager.addfont(FOLDER / f"{_face}.ttf")


class _AnchoredText(Text):
    """Text that the SVG's viewer aligns. Measuring it here would double a chart's time."""

    def draw(self, renderer: Any) -> None:
        pen = renderer.new_gc()
        pen.set_foreground(self.get_color())
        font, angle = self.get_fontproperties(), self.get_rotation()
        x, y = self.get_transform().transform(self.get_position())
        y = renderer.get_canvas_width_height()[1] - y
        renderer.draw_text(pen, x, y, self.get_text(), font, angle, mtext=self)


class Canvas:
    def __init__(self, width: float, height: float, format: Picture) -> None:
        self._width, self._height, self._format = width, height, format
        self._figure = Figure((width / 72, height / 72), frameon=False)
        FigureCanvasSVG(self._figure)
        self._points = Affine2D().scale(1 / 72) + self._figure.dpi_scale_trans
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
        kind = _AnchoredText if self._format == "svg" else Text
        angle = 90 if upright else 0
        for index, line in enumerate(lines):
            drop = ROOM * LEADING * (index - (len(lines) - 1) / 2) + 0.3 * size
            at = (x + drop, y) if upright else (x, y - drop)
            text = kind(*at, line, size=size, color=colour, ha=align, rotation=angle)
            text.set_rotation_mode("anchor")
            self._add(text, _TEXT)

    def line(
        self, x: ArrayLike, y: ArrayLike, colour: str, weight: float, dashes: Sequence[float] = ()
    ) -> None:
        style: Any = (0, tuple(dashes)) if dashes else "-"
        line = Line2D(x, y, color=colour, linewidth=weight, linestyle=style, solid_capstyle="butt")
        line.set_rasterized(np.size(x) > 6 * MOST_VECTOR_MARKS)
        self._add(line, _LINES)

    def casing(self, x: ArrayLike, y: ArrayLike, weight: float) -> None:
        """A white track through a crowd of points, for a line to run in."""
        track = Line2D(x, y, color="white", linewidth=weight, alpha=0.85, solid_capstyle="butt")
        self._add(track, _CASINGS)

    def clearing(self, box: Sequence[float] | Array) -> None:
        """White, behind a text. The box is left, right, bottom and top."""
        left, right, bottom, top = box
        corners = [(left, bottom), (right, bottom), (right, top), (left, top)]
        self._add(Polygon(corners, facecolor="white", edgecolor="none"), _LINES + 0.5)

    def crosses(self, x: Array, y: Array, colour: str) -> None:
        self._add(Line2D(x, y, linestyle="", marker="x", ms=6, mec=colour, mew=1.3), _CROSSES)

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
        markers = Line2D(x, y, linestyle="", marker=shape, markersize=size, rasterized=crowded)
        if hollow:
            markers.set(mfc="white", mec=colour, mew=0.9)
        else:
            markers.set(mfc=colour, mec=colour, mew=0)
        if crowded:
            layer, opacity = _PIXELS, 0.45
        elif hollow:
            layer, opacity = _RINGS, None
        elif crowd > FEW:
            layer, opacity = _CROWDS, 0.8
        else:
            layer, opacity = _MARKERS, None
        markers.set_alpha(opacity)
        self._add(markers, layer)

    def area(self, x: ArrayLike, y: ArrayLike, colour: str, opacity: float, edge: bool) -> None:
        shape = Polygon(np.column_stack([x, y]), facecolor=(colour, opacity), linewidth=0.6)
        shape.set_edgecolor(colour if edge else "none")
        self._add(shape, _FILLS)

    def shades(self, counts: Array, x: Array, y: Array) -> None:
        """On a log scale, so that a lone outlier still shows."""
        box = TransformedBbox(Bbox.from_extents(x[0], y[0], x[1], y[1]), self._points)
        shades = LinearSegmentedColormap.from_list("", ["#d3dde5", "#5d7f99"])
        norm = LogNorm(counts[counts > 0].min(), counts.max() * 1.01)
        image = BboxImage(box, cmap=shades, norm=norm, interpolation="nearest", origin="lower")
        image.set_data(np.ma.masked_less_equal(counts, 0))
        image.set(zorder=_FILLS - 1, rasterized=True)
        self._add_clipped(image)

    def save(self, alt: str) -> bytes:
        format = self._format
        details: dict[str, dict[str, str | None]] = {
            "svg": dict.fromkeys(("Creator", "Date", "Format", "Type")),
            "pdf": {"Title": clean(alt), **dict.fromkeys(("Creator", "Producer", "CreationDate"))},
            "png": {"Description": clean(alt), "Software": None},
        }
        file = BytesIO()
        self._figure.set_frameon(format == "png")
        self._figure.savefig(file, format=format, dpi=_DPI[format], metadata=details[format])
        drawing = file.getvalue()
        return self._tidy(drawing.decode(), alt).encode() if format == "svg" else drawing

    def _add(self, artist: Artist, layer: float) -> None:
        artist.set_transform(self._points)
        artist.set_zorder(layer)
        artist.set_snap(False)
        self._add_clipped(artist)

    def _add_clipped(self, artist: Artist) -> None:
        if self.clip:
            artist.set_clip_box(TransformedBbox(Bbox(np.transpose(self.clip)), self._points))
        self._figure.add_artist(artist)

    def _tidy(self, svg: str, alt: str) -> str:
        """Small, and fit to stand inside a page: no prologue, no global style, no idle groups."""
        body = svg[svg.index("</defs>") + len("</defs>") :]
        body = re.sub(r"<[^>]+>|[^<]+", lambda found: _tidy_piece(found[0]), body)
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
            f'role="img" viewBox="0 0 {self._width:g} {self._height:g}" stroke-linejoin="round" '
            'text-rendering="geometricPrecision" '
            f'width="{self._width:g}pt" height="{self._height:g}pt">'
            f"<title>{escaped(alt)}</title>{body}"
        )


def _tidy_piece(piece: str) -> str:
    if not piece.startswith("<"):
        return "" if piece.isspace() else piece.replace('"', "&quot;")
    piece = re.sub(r' transform="rotate\(-0 [^"]*"|(?<=<g) id="[^"]*"', "", " ".join(piece.split()))
    return piece if piece.startswith("<image") else re.sub(r"(\.\d\d)\d+", r"\1", piece)
