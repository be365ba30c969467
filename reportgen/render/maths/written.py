"""Simple mathematics as HTML text, which wraps, and needs no typesetter."""

import re
from dataclasses import dataclass
from functools import lru_cache

from reportgen.language.tex.parser import parse
from reportgen.language.tex.tree import (
    PRIME,
    WITH_LIMITS,
    Accented,
    Fenced,
    Fraction,
    Letters,
    Row,
    Scripted,
    Tree,
)
from reportgen.language.tex.vocabulary import ACCENTS
from reportgen.render.characters import escaped
from reportgen.render.fonts import width

SMALL = 0.75
"""The size of scripts and fractions, as in report.css."""
_FACES = {
    "normal": ("math", "{}"),
    "italic": ("math-italic", "<i>{}</i>"),
    "bold": ("math-bold", "<b>{}</b>"),
}

_OVERHANGING = re.compile(r"<i>[FPTVWY]</i>$")


@dataclass(frozen=True)
class Written:
    html: str
    width: float
    """In ems."""


class _NotSimple(Exception):
    pass


@lru_cache(4096)
def written(tex: str, display: bool = False) -> Written | None:
    """None where the mathematics has to be drawn."""
    try:
        return _write(parse(tex), flat=display)
    except _NotSimple:
        return None


def _write(tree: Tree, flat: bool) -> Written:
    """If `flat`, what is taller than a letter is not simple."""
    match tree:
        case Letters(text, variant) if variant in _FACES and not (flat and text in tuple("∑∏∫")):
            face, tags = _FACES[variant]
            return Written(tags.format(escaped(text)), width(text, face))
        case Row(items):
            parts = [_write(item, flat) for item in items]
            return Written("".join(p.html for p in parts), sum(p.width for p in parts))
        case Fenced(left, body, right):
            return _write(Row((Letters(left), body, Letters(right))), flat=True)
        case Scripted(Letters(text)) if flat and text in WITH_LIMITS:
            raise _NotSimple
        case Scripted(base, scripts):
            return _scripted(_write(base, flat), {k: _write(v, True) for k, v in scripts.items()})
        case Accented(base, accent):
            return _accented(_write(base, flat=True), accent)
        case Fraction(above, below, "\\frac" | "\\tfrac") if not flat:
            top, bottom = _write(above, flat=True), _write(below, flat=True)
            halves = f"<span>{top.html}</span> <span>{bottom.html}</span>"
            wide = SMALL * max(top.width, bottom.width) + 0.4
            return Written(f'<span class="fraction">{halves}</span>', wide)
    raise _NotSimple


def _scripted(base: Written, scripts: dict[str, Written]) -> Written:
    # Two scripts stack: the narrower comes first, and takes no room.
    *under, (place, widest) = sorted(scripts.items(), key=lambda item: item[1].width)
    html = base.html
    for tag, script, kinds in [*((*item, ["stacked"]) for item in under), (place, widest, [])]:
        if tag == "sub" and not under and _OVERHANGING.search(base.html):
            kinds.append("tucked")
        elif tag == "sup" and script.html == PRIME:
            tag = "span"  # the font's prime is small and raised already
        classes = f' class="{" ".join(kinds)}"' if kinds else ""
        html += f"<{tag}{classes}>{script.html}</{tag}>"
    return Written(html, base.width + SMALL * widest.width)


def _accented(base: Written, accent: str) -> Written:
    if letter := re.fullmatch(r"(<[ib]>)?(\w)(</[ib]>)?", base.html):
        return Written(letter.expand(rf"\1\2{ACCENTS[accent]}\3"), base.width)
    if accent in ("bar", "overline"):
        low = " low" if re.fullmatch(r"(<i>[acegmnopqrsuvwxyz]</i>)+", base.html) else ""
        return Written(f'<span class="overline{low}">{base.html}</span>', base.width)
    raise _NotSimple
