"""Letters, signs and scripts as HTML text, which wraps with the sentence around it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from reportgen.language.tex import tree as t
from reportgen.language.tex.parser import parse
from reportgen.language.tex.vocabulary import ACCENTS
from reportgen.render.characters import escaped
from reportgen.render.fonts import width

SMALL = 0.75
"""The size of scripts, as in report.css."""
_FACES = {
    "normal": ("math", "{}"),
    "italic": ("math-italic", "<i>{}</i>"),
    "bold": ("math-bold", "<b>{}</b>"),
}
_OVERHANGING = re.compile(r"<i>[FPTVWY]</i>$")


@dataclass(frozen=True)
class WrittenFormula:
    html: str
    width: float
    """In ems."""


class _NotSimple(Exception):
    pass


@lru_cache(4096)
def written(tex: str, display: bool = False, on_screen: bool = False) -> WrittenFormula | None:
    """None where the mathematics needs a typesetter."""
    try:
        return _Writer(on_screen).write(parse(tex), flat=display)
    except _NotSimple:
        return None


def joined(parts: Sequence[WrittenFormula]) -> WrittenFormula:
    return WrittenFormula("".join(part.html for part in parts), sum(part.width for part in parts))


def copy_only(text: str) -> str:
    """Text that a reader does not see, but gets on copying what is around it."""
    return f'<span class="copied" aria-hidden="true">{escaped(text)}</span>'


@dataclass(frozen=True)
class _Writer:
    on_screen: bool

    def write(self, tree: t.Tree, flat: bool) -> WrittenFormula:
        """If `flat`, what is taller than a letter is not simple."""
        match tree:
            case t.Letters("∑" | "∏" | "∫") if flat:
                raise _NotSimple
            case t.Letters(text, variant) if variant in _FACES:
                face, tags = _FACES[variant]
                return WrittenFormula(tags.format(escaped(text)), width(text, face))
            case t.Group(items):
                return joined([self.write(item, flat) for item in items])
            case t.Fenced(left, body, right):
                return self.write(t.Group((t.Letters(left), body, t.Letters(right))), flat=True)
            case t.Scripted(t.Letters(text)) if flat and text in t.WITH_LIMITS:
                raise _NotSimple
            case t.Scripted(base, scripts):
                small = {place: self.write(script, flat=True) for place, script in scripts.items()}
                return self._scripted(self.write(base, flat), small)
            case t.Accented(base, accent):
                inner = self.write(base, flat=True)
                if letter := re.fullmatch(r"(<[ib]>)?(\w)(</[ib]>)?", inner.html):
                    return WrittenFormula(letter.expand(rf"\1\2{ACCENTS[accent]}\3"), inner.width)
        raise _NotSimple

    def _scripted(self, base: WrittenFormula, scripts: dict[str, WrittenFormula]) -> WrittenFormula:
        # Two scripts stack: the narrower comes first, and takes no room.
        places = sorted(scripts, key=lambda place: scripts[place].width)
        html = base.html
        for place in places:
            tag, script, kind = place, scripts[place].html, ""
            if place != places[-1]:
                kind = ' class="stacked"'
            elif places == ["sub"] and _OVERHANGING.search(base.html):
                kind = ' class="tucked"'
            if place == "sup" and script == t.PRIME:
                tag = "span"  # the font's prime is small and raised already
            elif self.on_screen:
                script = _with_sign(script, place)
            html += f"<{tag}{kind}>{script}</{tag}>"
        return WrittenFormula(html, base.width + SMALL * scripts[places[-1]].width)


def _with_sign(script: str, place: str) -> str:
    """Copied text has no scripts, so 19.6² would become 19.62 without its ^."""
    sign = "^" if place == "sup" else "_"
    if re.sub("<[^>]+>", "", script).isalnum():
        return copy_only(sign) + script
    return copy_only(f"{sign}(") + script + copy_only(")")
