"""A chart's SVG in other formats. Each library is imported by the first chart that needs it."""

from io import BytesIO

import numpy as np

from reportgen.render.charts.scales import Array
from reportgen.render.charts.style import WIDTH
from reportgen.render.fonts import FOLDER

_FONTS = [str(FOLDER / "sans.ttf"), str(FOLDER / "symbols.ttf")]
_PAGE = b"""
#set document(date: none)
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#image(bytes(sys.inputs.svg), format: "svg")
"""
_LIGHTEST, _DARKEST = (211, 221, 229), (93, 127, 153)
_PIXELS_A_CELL = 12  # or a reader would blur the cells


def as_png(svg: str, dpi: int, background: str | None = None) -> bytes:
    from resvg_py import svg_to_bytes

    width = round(WIDTH * dpi / 72)
    return svg_to_bytes(
        svg, width=width, dpi=72, background=background, skip_system_fonts=True, font_files=_FONTS
    )


def as_png_file(svg: str, dpi: int, alt: str) -> bytes:
    """On white, and with its size on paper."""
    from PIL import Image, PngImagePlugin

    details, file = PngImagePlugin.PngInfo(), BytesIO()
    details.add_text("Description", alt)
    picture = Image.open(BytesIO(as_png(svg, dpi, "#ffffff"))).convert("RGB")
    picture.save(file, "png", dpi=(dpi, dpi), pnginfo=details)
    return file.getvalue()


def as_pdf(svg: str) -> bytes:
    import typst

    fonts = typst.Fonts(include_system_fonts=False, font_paths=[str(FOLDER)])
    # TeX takes in no later version of PDF.
    return typst.compile(_PAGE, font_paths=fonts, sys_inputs={"svg": svg}, pdf_standards="1.5")


def shaded_png(counts: Array) -> bytes:
    """On a log scale, so that a lone outlier still shows. The first row is the lowest."""
    from PIL import Image

    filled = counts > 0
    least = counts[filled].min()
    depth = np.log(np.maximum(counts, least) / least) / np.log(counts.max() * 1.01 / least)
    colours = [np.interp(depth, (0, 1), ends) for ends in zip(_LIGHTEST, _DARKEST, strict=True)]
    pixels = np.dstack([*colours, np.where(filled, 255, 0)])[::-1].astype(np.uint8)
    file = BytesIO()
    enlarged = pixels.repeat(_PIXELS_A_CELL, axis=0).repeat(_PIXELS_A_CELL, axis=1)
    Image.fromarray(enlarged).save(file, "png")
    return file.getvalue()
