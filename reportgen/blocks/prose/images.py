"""Pictures that a spec names. They are checked here, so that no format can trip on one later."""

import io
import re
from pathlib import Path
from xml.etree import ElementTree

from reportgen.document.nodes import Image
from reportgen.inputs import Inputs
from reportgen.problems import Place, refusal

LARGEST, MOST_PIXELS = 20 * 2**20, 50_000_000


def load_image(name: str, alt: str, folder: Path, inputs: Inputs, place: Place | None) -> Image:
    if re.match(r"(?i)[a-z][a-z0-9+.-]+:|//", name):
        raise refusal(
            f'"{name[:80]}" is not a local file', place, "save the picture beside the spec"
        )
    path = inputs.find(name, folder, place)
    if path.stat().st_size > LARGEST:
        raise refusal(
            f'"{name}" is larger than the limit of {LARGEST >> 20} MB for a picture', place
        )
    data = path.read_bytes()
    if path.suffix.lower() == ".svg":
        if fault := _svg_fault(data):
            raise refusal(f'cannot use "{name}": {fault}', place)
        return Image(data, "image/svg+xml", alt)
    from PIL import Image as Pillow

    try:
        with Pillow.open(io.BytesIO(data), formats=["PNG", "JPEG"]) as picture:
            if picture.width * picture.height > MOST_PIXELS:
                raise refusal(f'"{name}" has more pixels than the limit of {MOST_PIXELS:,}', place)
            picture.load()
            return Image(data, "image/png" if picture.format == "PNG" else "image/jpeg", alt)
    except (OSError, SyntaxError, ValueError, Pillow.DecompressionBombError):
        raise refusal(f'"{name}" is not a PNG, JPEG or SVG picture, or is damaged', place) from None


def _svg_fault(data: bytes) -> str:
    """An SVG is copied beside some outputs, where a browser would run or fetch what it names."""
    if b"<!ENTITY" in data or b"\0" in data:
        return "it defines entities, or is not saved as UTF-8"
    try:
        elements = list(ElementTree.fromstring(data).iter())
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        return f"it is not valid SVG ({error})"
    if not elements[0].tag.endswith("svg"):
        return "it is not SVG"
    for element in elements:
        keys = {key.rpartition("}")[2].lower(): value for key, value in element.attrib.items()}
        active = element.tag.rpartition("}")[2] in ("script", "foreignObject", "set", "animate")
        if active or any(key.startswith("on") for key in keys):
            return "it holds a script or other active content"
        styles = " ".join([element.text or "", *keys.values()])
        outside = re.search(r"(?i)@import|url\(\s*(?!\s*['\"]?(#|data:))", styles)
        if outside or not keys.get("href", "#").startswith(("#", "data:image/")):
            return "it refers to another file or address"
    return ""
