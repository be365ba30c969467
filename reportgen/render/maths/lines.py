"""Where a displayed formula breaks, for the readers that cannot break it. Widths are in digits."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from reportgen.language.tex import tree as t
from reportgen.language.tex.parser import parse

_BRACKETS = {"matrix": "..", "pmatrix": "()", "bmatrix": "[]", "vmatrix": "||"}
_MATRIX = re.compile(r"([^{}]*)\\begin\{([pbv]?matrix)\}((?:(?!\\begin).)*)\\end\{\2\}(.*)", re.S)
_WIDTHS = {"relation": 2, "binary": 2, "space": 0.5, "gap": 0}
_DOTS = 10  # digits, for the dots that continue a matrix


def lines(parts: Sequence[str], room: float) -> list[str]:
    """The parts, joined into lines of about `room` digits."""
    found: list[str] = []
    for piece in (piece for part in parts for piece in _pieces(part, room)):
        if found and _breadth(parse(f"{found[-1]} {piece}")) <= room:
            found[-1] += f" {piece}"
        else:
            found.append(piece)
    return found


def _pieces(part: str, room: float) -> list[str]:
    """The part or, if it is a matrix too wide for a line, a few of its columns at a time."""
    matrix = _MATRIX.fullmatch(part)
    if not matrix or _breadth(parse(part)) <= room or "\\left" in matrix[1]:
        return [part]
    before, name, body, after = matrix.groups()
    rows = [row.split("&") for row in body.split("\\\\")]
    widest = max(_breadth(cell) for row in rows for cell in map(parse, row)) + 2
    step, count = max(1, int((room - _DOTS) / widest)), max(map(len, rows))
    pieces = []
    for start in range(0, count, step):
        first, last = start == 0, start + step >= count
        cells = r" \\ ".join(" & ".join(row[start : start + step]) for row in rows)
        left = rf"{before}\left{_BRACKETS[name][0]}" if first else r"\left. \cdots"
        right = rf"\right{_BRACKETS[name][1]}{after}" if last else r"\cdots \right."
        pieces.append(rf"{left} \begin{{matrix}}{cells}\end{{matrix}} {right}")
    return pieces


def _breadth(tree: t.Tree) -> float:
    match tree:
        case t.Letters(text, _, kind):
            return len(text) * _WIDTHS.get(kind, 1)
        case t.Row(items):
            return sum(map(_breadth, items))
        case t.Scripted(base, scripts):
            return _breadth(base) + max(map(_breadth, scripts.values()))
        case t.Accented(base):
            return _breadth(base)
        case t.Fraction(above, below):
            return max(_breadth(above), _breadth(below)) + 0.5
        case t.Root(body):
            return _breadth(body) + 2
        case t.Fenced(left, body, right):
            return len(left + right) + _breadth(body)
        case t.Matrix(rows):
            columns = zip_longest(*(map(_breadth, row) for row in rows), fillvalue=0)
            return sum(max(column) + 2 for column in columns)
