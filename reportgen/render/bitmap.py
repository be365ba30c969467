"""A user's image, as a PNG or a JPEG that any reader shows alike."""

from dataclasses import dataclass
from io import BytesIO
from xml.etree import ElementTree

from reportgen.document.nodes import Image
from reportgen.render.fonts import FOLDER, SANS

_SVG_PIXELS, _SVG_POINTS = 2000, 360  # along its longer side
_POINTS_A_PIXEL = 0.75


@dataclass(frozen=True)
class Bitmap:
    data: bytes
    suffix: str
    width: float
    """In points, like the height."""
    height: float

    def within(self, width: float, height: float) -> tuple[float, float]:
        scale = min(1.0, width / self.width, height / self.height)
        return self.width * scale, self.height * scale


def bitmap(image: Image) -> Bitmap | None:
    """None if it cannot be drawn: like a browser, we then show its alt text."""
    from PIL import Image as Pillow
    from PIL import ImageOps

    is_svg = image.media_type == "image/svg+xml"
    try:
        picture = Pillow.open(BytesIO(_draw(image.data) if is_svg else image.data))
        photo = picture.format in ("JPEG", "MPO")
        upright = ImageOps.exif_transpose(picture).convert("RGB" if photo else "RGBA")
    except (ValueError, OSError, SyntaxError, LookupError, Pillow.DecompressionBombError):
        return None
    # Saved anew, since TeX and Word ignore a camera's rotation and differ on odd encodings.
    saved, suffix = BytesIO(), "jpeg" if photo else "png"
    upright.save(saved, suffix, quality=95, dpi=(300, 300))
    points = _SVG_POINTS / _SVG_PIXELS if is_svg else _POINTS_A_PIXEL
    return Bitmap(saved.getvalue(), suffix, upright.width * points, upright.height * points)


def _draw(svg: bytes) -> bytes:
    from resvg_py import svg_to_bytes

    root = ElementTree.fromstring(svg)
    for element in root.iter():
        # The renderer would follow a path to any picture on this machine.
        for name, value in list(element.attrib.items()):
            if name.endswith("href") and not value.startswith(("#", "data:image/")):
                del element.attrib[name]
    return svg_to_bytes(
        ElementTree.tostring(root, "unicode"),
        width=_SVG_PIXELS,
        height=_SVG_PIXELS,
        dpi=96,
        skip_system_fonts=True,
        font_files=sorted(map(str, FOLDER.glob("*.ttf"))),
        font_family=SANS,
        serif_family=SANS,
        sans_serif_family=SANS,
        monospace_family=SANS,
    )
