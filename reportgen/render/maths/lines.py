"""Where a displayed formula breaks. Widths are in ems."""

import math
import re
from collections.abc import Sequence
from itertools import zip_longest

from reportgen.language.tex import tree as t
from reportgen.language.tex.parser import parse, terms
from reportgen.render.fonts import width

_BRACKETS = {"matrix": "..", "pmatrix": "()", "bmatrix": "[]", "vmatrix": "||"}
_MATRIX = re.compile(r"([^{}]*)\\begin\{([pbv]?matrix)\}((?:(?!\\begin).)*)\\end\{\2\}(.*)", re.S)
_ROWS = re.compile(
    r"(.*?\\begin\{[pbv]?matrix\})((?:(?!\\begin).)*)(\\end\{[pbv]?matrix\}.*)", re.S
)
_DIGIT, _DOTS = 0.5, 5  # the dots are those that continue a matrix
_SLANTED, _SCRIPT = 1.15, 0.8  # times the width of an upright letter


def pieces(part: str, room: float) -> list[str]:
    """The part, cut between its terms if it takes most of a line, and a wide matrix cut too."""
    if formula_width(parse(part)) <= 0.8 * room:
        return [part]
    return [piece for term in terms(part) for piece in _columns(term, room)]


def lines(parts: Sequence[str], digits: float) -> list[str]:
    """The parts, joined into lines about so many digits long."""
    room = digits * _DIGIT
    found: list[str] = []
    for piece in (piece for part in parts for piece in _columns(part, room)):
        if found and formula_width(parse(f"{found[-1]} {piece}")) <= room:
            found[-1] += f" {piece}"
        else:
            found.append(piece)
    return found


def _columns(part: str, room: float) -> list[str]:
    """The part or, if it is a matrix too wide for a line, a few of its columns at a time."""
    matrix = _MATRIX.fullmatch(part)
    if not matrix or formula_width(parse(part)) <= room or "\\left" in matrix[1]:
        return [part]
    before, name, body, after = matrix.groups()
    rows = [row.split("&") for row in body.split("\\\\")]
    widest = max(formula_width(cell) for row in rows for cell in map(parse, row)) + 1
    step, count = max(1, int((room - _DOTS) / widest)), max(map(len, rows))
    runs = []
    for start in range(0, count, step):
        first, last = start == 0, start + step >= count
        cells = r" \\ ".join(" & ".join(row[start : start + step]) for row in rows)
        left = rf"{before}\left{_BRACKETS[name][0]}" if first else r"\left. \cdots"
        right = rf"\right{_BRACKETS[name][1]}{after}" if last else r"\cdots \right."
        runs.append(rf"{left} \begin{{matrix}}{cells}\end{{matrix}} {right}")
    return runs


def row_runs(part: str, most: int) -> list[str]:
    """The part or, if it is a matrix of more rows than this, a few of them at a time."""
    matrix = _ROWS.fullmatch(part)
    if not matrix or len(rows := matrix[2].split("\\\\")) <= most:
        return [part]
    step = math.ceil(len(rows) / math.ceil(len(rows) / max(most - 2, 1)))
    dots, runs = " & ".join([r"\vdots"] * len(rows[0].split("&"))), []
    for start in range(0, len(rows), step):
        above = [dots] if start > 0 else []
        below = [dots] if start + step < len(rows) else []
        cells = r" \\ ".join([*above, *rows[start : start + step], *below])
        runs.append(matrix[1] + cells + matrix[3])
    return runs


def formula_width(tree: t.Tree) -> float:
    """An estimate, in ems."""
    match tree:
        case t.Letters(text, variant):
            return width(text, "math") * (1 if variant == "normal" else _SLANTED)
        case t.Group(items):
            return sum(map(formula_width, items))
        case t.Scripted(base, scripts):
            return formula_width(base) + _SCRIPT * max(map(formula_width, scripts.values())) + 0.05
        case t.Accented(base):
            return formula_width(base)
        case t.Fraction(above, below):
            return max(formula_width(above), formula_width(below)) + 0.25
        case t.Root(body):
            return formula_width(body) + 1
        case t.Fenced(left, body, right):
            return _DIGIT * len(left + right) + formula_width(body)
        case t.Matrix(rows):
            columns = zip_longest(*(map(formula_width, row) for row in rows), fillvalue=0)
            return sum(max(column) + 1 for column in columns)
