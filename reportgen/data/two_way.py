"""A two-way table of counts, unfolded into one row for each cell."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

import numpy as np
import polars as pl

from reportgen.data import totals
from reportgen.data.cells import Cells
from reportgen.data.columns import load
from reportgen.data.loaded import LoadedTable
from reportgen.data.names import fold, matches
from reportgen.data.notation import DASHES, MARKS, is_number, mark_of, readings
from reportgen.data.numbers import AMBIGUOUS, DECIMAL_HINT, Numbers
from reportgen.data.source import LINE, Mark, Source, number_of, text_of
from reportgen.data.spool import Floats, Spool
from reportgen.data.table import Column, Remark, Request, TwoWay
from reportgen.problems import Place, Problem, Problems, refusal
from reportgen.spec.located import Scalar
from reportgen.spec.models import DataSpec

MAX_CELLS = 1_000_000

_BOUND = r"([-−]?[\d.,' \u00a0]*\d) ?[%€]?"
_CLASSES = (
    rf"(?:da |from )?{_BOUND} ?(?:\|?[-–—−]+[|<]?|[⊢⊣├┤÷]|to|a|\.\.) ?{_BOUND}(?: [^\W\d]+)?",
    rf"[\[(\]]{_BOUND} ?(?:;|, |[-–]) ?{_BOUND}[\])\[]",
    r"[\[(\]](-?[\d.]+),(-?[\d.]+)[\])\[]",
)
_OPEN = (
    r"(?:[<>≤≥]=?|over|under|above|below|up to|(?:less|more) than) ?\d.*"
    r"|(?:oltre|fino a|(?:meno|più) di) \d.*|.*\d.*(?:∞|inf\b).*|.*(?:∞|inf\b).*\d.*"
    r"|\d.*(?:\+|[-–]|(?:and|or|e|o) (?:over|more|above|less|under|oltre|più|meno))"
)


@dataclass(frozen=True)
class _Head:
    text: str
    place: Place | None
    index: int


def unfold(
    source: Source, spec: DataSpec, name: Scalar, requests: Sequence[Request]
) -> LoadedTable:
    spool, rows, columns = _heads(source, spec)
    rows, columns, counts = _without_margins(spool, rows, columns)
    variables = (_row_variable(source.headers[min(spool.pieces)], name, requests), str(name))
    sides = [_Side(heads, source, spec) for heads in (rows, columns)]
    cells = {LINE: pl.Series(range(counts.size)), number_of(2): pl.Series(counts.ravel())}
    for i, (side, at) in enumerate(zip(sides, np.indices(counts.shape), strict=True)):
        cells[text_of(i)] = pl.Series([head.text for head in side.heads]).gather(at.ravel())
        cells[number_of(i)] = pl.Series(side.values, dtype=pl.Float64).gather(at.ravel())

    def place(cell: int, variable: int | None) -> Place | None:
        row, column = rows[cell // len(columns)], columns[cell % len(columns)]
        if variable in (0, 1):
            return (row, column)[variable].place
        return spool.place(row.index, column.index)

    count = next(n for n in ("count", "counts", "cell count") if not matches(n, variables))
    unfolded = replace(
        source,
        headers=(*variables, count),
        blocks=lambda wanted: iter([pl.DataFrame(cells)]),
        place=place,
        header_line=None,
        wordy=(),
        titles=(),
    )
    table = load(unfolded, spec, requests, Scalar(count))
    found, remarks = dict(table.columns), list(table.remarks)
    for variable, side in zip(variables, sides, strict=True):
        numeric = [r for r in found if r.role != "category" and matches(r.name, [variable])]
        words = [r for r in numeric if isinstance(c := found[r], Column) and c.levels]
        if side.problems:
            declared = any(c.levels for key, c in spec.columns.items() if matches(key, [variable]))
            found |= {r: side.problems for r in numeric if not (declared and r in words)}
        elif side.has_classes and len(numeric) > len(words):
            remarks.append(Remark("midpoints", {"column": variable}))
    heads = (tuple(head.text for head in side.heads) for side in sides)
    return replace(table, columns=found, remarks=tuple(remarks), two_way=TwoWay(*variables, *heads))


def _heads(source: Source, spec: DataSpec) -> tuple[Spool, list[_Head], list[_Head]]:
    everything = range(len(source.headers))
    spool = Spool(source, spec).fill(everything, everything)
    if spool.rows * len(everything) > MAX_CELLS:
        raise refusal(f"a two-way table has at most {MAX_CELLS:,} cells", spec.place)
    texts = {i: pl.concat(piece.text() for piece in spool.pieces[i]) for i in everything}
    used = [i for i in everything if source.headers[i] or texts[i].is_not_null().any()]
    if len(used) < 2:
        hint = "the first column is one variable, and the other headers are values of the other"
        raise refusal("a two-way table needs columns of counts", spool.place(0), hint)
    spool.pieces = {i: spool.pieces[i] for i in used}
    first, *others = used
    line = source.header_line
    rows = [_Head(text or "", spool.place(r, first), r) for r, text in enumerate(texts[first])]
    columns = [
        _Head(source.headers[i], source.place(line, i) if line else spec.place, i) for i in others
    ]
    return spool, rows, columns


def _without_margins(
    spool: Spool, rows: list[_Head], columns: list[_Head]
) -> tuple[list[_Head], list[_Head], Floats]:
    problems = Problems()
    inner_rows, inner_columns = _inner(rows), _inner(columns)
    if not inner_rows or not inner_columns:
        raise refusal("the two-way table has nothing but margins", spool.place(0))
    margins = {head.index for head in rows} - {head.index for head in inner_rows}
    values = {}
    for head in columns:
        numbers = Numbers(Cells(spool, head.index))
        values[head.index] = np.concatenate(
            [numbers.chunk(i) for i in range(len(spool.starts) - 1)]
        )
        if head in inner_columns:
            problems.found += numbers.counts(margins).problems
            problems.found += _unknown_counts(numbers.cells, values[head.index], margins)
    problems.stop_if_any()
    grid = np.nan_to_num(np.column_stack([values[head.index] for head in inner_columns]))
    inside = [head.index for head in inner_rows]
    counts = grid[inside]
    stated = [
        (head, grid[head.index], counts.sum(axis=0)) for head in rows if head.index in margins
    ]
    stated += [
        (head, np.nan_to_num(values[head.index][inside]), counts.sum(axis=1))
        for head in columns
        if head not in inner_columns
    ]
    for head, given, sums in stated:
        if not totals.is_word(totals.MEAN, head.text) and given.any() and (given != sums).any():
            at = int(np.argmax(given != sums))
            what = f'the margin "{head.text}"' if head.text else "the margin without a heading"
            message = f"{what} has {given[at]:.15g} where the counts add up to {sums[at]:.15g}"
            problems.add(message, head.place, "correct the counts, or delete the margin")
    problems.stop_if_any()
    if stated:
        spool.source.remark("margins")
    return inner_rows, inner_columns, counts


def _inner(heads: list[_Head]) -> list[_Head]:
    """Beside words, media is a level like any other; beside numbers, it is a margin."""
    words = f"{totals.SUM}|(?:{totals.SUM})\\b.*|{totals.ALL}"
    if any(any(map(str.isdigit, head.text)) for head in heads):
        words += f"|{totals.MEAN}"
    return [head for head in heads if head.text and not totals.is_word(words, head.text)]


def _unknown_counts(cells: Cells, values: Floats, margins: set[int]) -> list[Problem]:
    rows = [row for row in np.flatnonzero(np.isnan(values)).tolist() if row not in margins]
    texts = pl.concat(piece.text() for piece in cells.pieces)
    unknown = [row for row in rows if texts[row] not in (None, ".", *DASHES)]
    hint = "every count must be known; an empty cell or a dash is 0"
    return [cells.problem(row, texts[row], "is not a count", hint) for row in unknown[:3]]


def _row_variable(corner: str, other: Scalar, requests: Sequence[Request]) -> str:
    """The corner cell names it, perhaps as age\\grade. If it is empty, the formula does."""
    asked = [str(r.name) for r in requests if not matches(r.name, [other])]
    if any(matches(name, [corner]) for name in asked):
        return corner
    parts = [part.strip() for part in re.split(r"[\\/]", corner) if part.strip()]
    own = [part for part in parts if not matches(part, [other])]
    if len(own) == len(parts) > 0:
        return corner
    return next(iter(own + asked), "row")


class _Side:
    """The heads of one variable, and their values: numbers, or the midpoints of classes."""

    def __init__(self, heads: list[_Head], source: Source, spec: DataSpec) -> None:
        self.heads = heads
        self.problems: list[Problem] = []
        bounds = [_bounds(head.text) for head in heads]
        self.has_classes = any(len(pair) == 2 for pair in bounds)
        flat = [bound for pair in bounds for bound in pair]
        read = readings(pl.Series(flat, dtype=pl.String))
        mark = self._mark(flat, read, source, spec)
        numbers = iter(read[mark])
        self.values = [_midpoint([next(numbers) for _ in pair]) for pair in bounds]
        for head in heads:
            if re.fullmatch(_OPEN, fold(head.text[:100])):
                hint = "close the class, as in 60-80, or use the variable as a category, with C()"
                message = f'the open class "{head.text}" has no midpoint'
                self.problems.append(Problem(message, head.place, hint))

    def _mark(self, flat: list[str], read: pl.DataFrame, source: Source, spec: DataSpec) -> Mark:
        if spec.decimal or (proven := mark_of([flat])):
            return spec.decimal or max(proven)
        doubtful = [bound for bound, p, c in zip(flat, *read, strict=True) if p != c]
        if not doubtful:
            return "."
        mark = source.decimal(next(mark for mark in MARKS if mark in doubtful[0]))
        if mark is None:
            head = next(head for head in self.heads if doubtful[0] in head.text)
            self.problems.append(Problem(f'"{head.text}" {AMBIGUOUS}', head.place, DECIMAL_HINT))
        return mark or "."


def _bounds(text: str) -> list[str]:
    if is_number(text):
        return [text]
    for form in _CLASSES:
        if match := re.fullmatch(form, text[:100], re.IGNORECASE):
            bounds = [bound.strip() for bound in match.groups()]
            return bounds if all(map(is_number, bounds)) else []
    return []


def _midpoint(bounds: list[float | None]) -> float | None:
    known = [bound for bound in bounds if bound is not None]
    if not known or len(known) < len(bounds) or known[0] > known[-1]:
        return None
    return float(sum(Decimal(repr(bound)) for bound in known) / len(known))
