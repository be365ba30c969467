"""The tree of a formula as Typst mathematics. Typst puts in the spaces around signs by itself."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from reportgen.language.tex import tree as t
from reportgen.render.typst.syntax import string

_VARIANTS = {
    "normal": "upright({})",
    "italic": "italic({})",
    "bold": "bold(upright({}))",
    "bold-italic": "bold(italic({}))",
    "double-struck": "bb({})",
    "script": "cal({})",
}
_ACCENTS = {"widehat": "hat", "bar": "macron"}
_STYLES = {"\\dfrac": "display({})", "\\tfrac": "inline({})"}
_SPACES = {"": "", t.THIN: "thin", "\xa0" * 4: "quad", "\xa0" * 8: "wide"}
_SIGNS = {"⊥": 'class("relation", ⊥)', "|": 'class("normal", \\|)', "‖": 'class("normal", ‖)'}
_NOTHING = '""'


def formula(tree: t.Tree) -> str:
    """What goes between dollar signs."""
    match tree:
        case t.Letters():
            return _row([tree])
        case t.Group(items):
            return _row(items)
        case t.Scripted(base, scripts):
            places = {"sub": "b", "sup": "t"}
            attached = (f"{places[place]}: {formula(script)}" for place, script in scripts.items())
            return f"attach({formula(base)}, {', '.join(attached)})"
        case t.Accented(base, "bar") if isinstance(base, t.Group) and len(base.items) > 1:
            return f"overline({formula(base)})"
        case t.Accented(base, accent):
            return f"{_ACCENTS.get(accent, accent)}({formula(base)})"
        case t.Fraction(above, below, command):
            return _STYLES.get(command, "{}").format(f"frac({formula(above)}, {formula(below)})")
        case t.Root(body, index):
            return f"root({formula(index)}, {formula(body)})" if index else f"sqrt({formula(body)})"
        case t.Fenced(_, t.Fraction(above, below, "\\binom"), _):
            return f"binom({formula(above)}, {formula(below)})"
        case t.Fenced(left, body, right):
            return f"lr({_joined([_fence(left), formula(body), _fence(right)])})"
        case t.Matrix():
            return _matrix(tree)


def _fence(sign: str) -> str:
    return f"\\{sign}" if sign else "zws"


def _row(items: Sequence[t.Tree]) -> str:
    shown = (item for item in items if not (isinstance(item, t.Letters) and item.kind == "gap"))
    pieces = []
    for variant, run in groupby(shown, _variant):
        if variant is None:
            pieces += [
                _sign(item) if isinstance(item, t.Letters) else formula(item) for item in run
            ]
        else:
            pieces.append(_letters("".join(t.nucleus(item).text for item in run), variant))
    return _joined(pieces).strip() or _NOTHING


def _joined(pieces: Sequence[str]) -> str:
    """With a space only where two names would run together: beside text, Typst would print it."""
    line = ""
    for piece in pieces:
        line += f" {piece}" if line[-1:].isalnum() and piece[:1].isalnum() else piece
    return line


def _variant(item: t.Tree) -> str | None:
    """Of a letter or a number's character, which are written in runs. None for anything else."""
    if not isinstance(item, t.Letters) or item.kind != "plain" or len(item.text) != 1:
        return None
    return item.variant if item.text.isalnum() or item.text in ".," else None


def _letters(text: str, variant: str) -> str:
    code = _joined(list(_atoms(text)))
    is_usual = re.fullmatch("[a-zA-Zα-ω]+" if variant == "italic" else "[0-9.,Α-Ω]+", text)
    return code if is_usual and variant in ("italic", "normal") else _VARIANTS[variant].format(code)


def _atoms(text: str) -> Iterator[str]:
    for atom in re.findall("[0-9.,]+|.", text):
        is_literal = atom.isalpha() or re.fullmatch(r"[0-9]+(\.[0-9]+)?", atom)
        yield atom if is_literal else string(atom)


def _sign(letters: t.Letters) -> str:
    text = letters.text
    if letters.kind == "space":
        return _SPACES.get(text, "med")
    if text in _SIGNS:
        return _SIGNS[text]
    if letters.kind == "operator" and text.isalpha():
        return f"op({string(text)}, limits: #{'true' if text in t.WITH_LIMITS else 'false'})"
    if len(text) != 1 or text.isspace():
        return string(text)
    if letters.kind == "relation" and text != ":":
        return f" {text} "
    return text if letters.kind == "binary" else f"\\{text}"


def _matrix(matrix: t.Matrix) -> str:
    if matrix.align in ("left", "center"):
        align, rows = matrix.align, [map(formula, row) for row in matrix.rows]
        cells = "; ".join(", ".join(row) for row in rows)
    else:
        align = "right"
        cells = "; ".join(
            ", ".join(_aligned(cell, matrix.align) for cell in row) for row in matrix.rows
        )
    return f"mat(delim: #none, align: #{align}, {cells};)"


def _aligned(number: t.Tree, decimal: str) -> str:
    """With an alignment point after its units digit."""
    items = number.items if isinstance(number, t.Group) else (number,)
    marks = (at for at, item in enumerate(items) if t.nucleus(item).text in (decimal, "×"))
    units = next(marks, len(items))
    return f"{_row(items[:units])}&{_row(items[units:])}"
