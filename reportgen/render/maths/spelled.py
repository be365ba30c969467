"""The tree on one line of plain text, for a reader who cannot see the drawing."""

import re

from reportgen.language.tex import ACCENTS
from reportgen.render.maths import tree as t

_SCRIPT_SIGNS = {"sub": "_", "sup": "^"}


def spelled(tree: t.Tree) -> str:
    match tree:
        case t.Letters(text):
            return text
        case t.Row(items):
            return "".join(map(spelled, items))
        case t.Scripted(base, scripts):
            marks = (_SCRIPT_SIGNS[place] + _unit(script) for place, script in scripts.items())
            return spelled(base) + "".join(marks)
        case t.Accented(base, accent):
            return _unit(base) + ACCENTS[accent]
        case t.Fraction(above, below, command):
            return ("; " if command == "\\binom" else "/").join(map(_unit, (above, below)))
        case t.Root(body, index):
            return f"{_unit(body)}^(1/{_unit(index)})" if index else f"√{_unit(body)}"
        case t.Fenced(left, body, right):
            return left + spelled(body) + right
        case t.Matrix(rows):
            return "; ".join(", ".join(map(spelled, row)) for row in rows)


def _unit(tree: t.Tree) -> str:
    text = spelled(tree)
    return text if re.fullmatch(r"[\d.,]+|\w", text) else f"({text})"
