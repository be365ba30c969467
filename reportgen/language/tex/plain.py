"""Mathematics on one line of plain text: for a title, a chart, or a drawing's alternative."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache

from reportgen.language.tex import tree as t
from reportgen.language.tex.parser import parse
from reportgen.language.tex.vocabulary import ACCENTS

_SMALL = {
    "sub": dict(zip("0123456789−+ijn", "₀₁₂₃₄₅₆₇₈₉₋₊ᵢⱼₙ", strict=True)),
    "sup": dict(zip("0123456789−+nT⊤′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ⁿᵀᵀ′", strict=True)),
}
_IN_A_TEXT_FONT = str.maketrans("∑∏⋅∣\xa0\u2009", "ΣΠ·|  ")


@lru_cache(4096)
def tex_to_text(tex: str) -> str:
    """Such as `R²`."""
    return re.sub(" +", " ", spelled(parse(tex)).translate(_IN_A_TEXT_FONT))


def spelled(tree: t.Tree) -> str:
    match tree:
        case t.Letters(text):
            return text
        case t.Group(items):
            return _joined(items)
        case t.Scripted(base, scripts):
            marks = (_script(place, spelled(script)) for place, script in scripts.items())
            text = _unit(base) if isinstance(base, t.Fraction) else spelled(base)
            return text + "".join(marks)
        case t.Accented(base, accent):
            return _unit(base) + ACCENTS[accent]
        case t.Fraction(above, below, command):
            bar = "; " if command == "\\binom" else "/"
            return _unit(above) + bar + _unit(below)
        case t.Root(body, index):
            return f"{_unit(body)}^(1/{_unit(index)})" if index else f"√{_unit(body)}"
        case t.Fenced(left, body, right):
            return left + spelled(body) + right
        case t.Matrix(rows):
            return "; ".join(", ".join(map(spelled, row)) for row in rows)


def styled(text: str, variant: str) -> str:
    """In Unicode's own letters for a variant, such as 𝐗 or ℝ."""
    return "".join(_styled_letter(character, variant) for character in text)


def _styled_letter(character: str, variant: str) -> str:
    name = re.sub("LATIN |GREEK |LETTER ", "", unicodedata.name(character, ""))
    style = variant.replace("bold-", "bold ").upper()
    for full_name in (f"MATHEMATICAL {style} {name}", f"{style} {name}"):
        with suppress(KeyError):
            return unicodedata.lookup(full_name)
    return character


def _joined(items: tuple[t.Tree, ...]) -> str:
    """With a space where a letter or a digit would run into a script or a fraction."""
    line, open_ended = "", False
    for item in items:
        text = spelled(item)
        after_letter = isinstance(item, t.Fraction) and line[-1:].isalnum()
        if text[:1].isalnum() and (open_ended or after_letter):
            line += " "
        line += text
        open_ended = isinstance(item, t.Scripted | t.Fraction)
    return line


def _script(place: str, text: str) -> str:
    if set(text) <= _SMALL[place].keys():
        return "".join(_SMALL[place][character] for character in text)
    sign = "_" if place == "sub" else "^"
    return sign + (text if len(text) == 1 or text.isalnum() else f"({text})")


def _unit(tree: t.Tree) -> str:
    text = spelled(tree)
    return text if re.fullmatch(r"[\d.,]+|\w[\u0300-\u036f]*", text) else f"({text})"
