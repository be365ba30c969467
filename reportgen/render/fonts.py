"""The fonts that we ship: what they cover, how wide their text is, and their CSS.

tools/cut_fonts.py makes the files, and a catalogue of their widths so that no build opens them.
"""

import json
from base64 import b64encode
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from reportgen.resources import BUNDLED

FOLDER = BUNDLED / "fonts"
SANS, SYMBOLS, MATH = "Reportgen Sans", "Reportgen Symbols", "Reportgen Math"
FACES = {
    **dict.fromkeys(("sans", "sans-italic", "sans-bold", "sans-bold-italic"), SANS),
    **dict.fromkeys(("math", "math-italic", "math-bold"), MATH),
    "symbols": SYMBOLS,
    "mono": "Reportgen Mono",
}
"""The family of each face."""
WEB_ONLY = ("math-italic", "math-bold")
"""They have no TTF file, which Typst would take for the maths font in slanted or bold text."""
FONT_SCHEME = "font:"


def for_weasyprint(face: str) -> bytes:
    """The maths faces must cover the same languages, or the upright one is slanted as italic."""
    name = f"web/{face}-all.woff2" if FACES[face] == MATH else f"{face}.ttf"
    return (FOLDER / name).read_bytes()


@cache
def _catalogue() -> dict[str, dict[str, dict[str, Any]]]:
    return dict(json.loads((FOLDER / "catalogue.json").read_bytes()))


@cache
def advances(face: str) -> dict[str, int]:
    """The characters of a face, with their widths in thousandths of an em."""
    return {
        character: width
        for part in _catalogue()[face].values()
        for character, width in zip(part["characters"], part["widths"], strict=True)
    }


@lru_cache(4096)
def width(text: str, face: str = "sans") -> float:
    """In ems, without kerning."""
    known = advances(face)
    return sum(known[c] if c in known else advances("symbols").get(c, 1000) for c in text) / 1000


def embedded(faces: Iterable[str], text: str) -> str:
    """CSS that holds just those slices of the faces that the text needs."""
    rules, used = [], set(text)
    for face in faces:
        needed = used
        if face == "symbols":
            needed = {
                c for c in used if c not in advances("sans") or c not in advances("sans-italic")
            }
        for name, part in _catalogue()[face].items():
            if not needed.isdisjoint(part["characters"]):
                rules.append(_slice_rule(face, name))
    return "".join(rules)


def linked(faces: Iterable[str]) -> str:
    """CSS that names whole faces, for WeasyPrint to fetch."""
    return "".join(_rule(face, f"url({FONT_SCHEME}{face})") for face in faces)


def with_fonts(svg: str) -> str:
    style = f"<style>{embedded(('sans', 'symbols'), svg)}</style>"
    return svg.replace("</title>", f"</title>{style}", 1)


@cache
def _slice_rule(face: str, name: str) -> str:
    data = b64encode((FOLDER / f"web/{face}-{name}.woff2").read_bytes()).decode()
    codes = set(map(ord, _catalogue()[face][name]["characters"]))
    firsts = sorted(code for code in codes if code - 1 not in codes)
    lasts = sorted(code for code in codes if code + 1 not in codes)
    ranges = ",".join(f"U+{a:X}-{b:X}" for a, b in zip(firsts, lasts, strict=True))
    return _rule(face, f"url(data:font/woff2;base64,{data});unicode-range:{ranges}")


def _rule(face: str, source: str) -> str:
    weight = 700 if "bold" in face else 400
    style = "italic" if "italic" in face else "normal"
    traits = f'font-family:"{FACES[face]}";font-weight:{weight};font-style:{style}'
    return f"@font-face{{{traits};src:{source}}}\n"
