"""A two-way table of counts, unfolded into one row for each cell."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from reportgen.data.cells import Cells
from reportgen.data.classes import Head, Side
from reportgen.data.columns import load
from reportgen.data.loaded import LoadedTable
from reportgen.data.names import matches
from reportgen.data.notation import DASHES
from reportgen.data.numbers import Numbers
from reportgen.data.source import LINE, RawTable, number_of, text_of
from reportgen.data.spool import Floats, Spool
from reportgen.data.summary_words import ALL, MEAN, SUM, is_word, word_in
from reportgen.data.table import Column, Remark, Request, TwoWay
from reportgen.problems import Place, Problem, Problems, refusal
from reportgen.spec.located import Scalar
from reportgen.spec.sources import DataSpec

MAX_CELLS = 1_000_000

_MARGIN = r"(?:.+ )?margin\w*(?: .+)?|[nf][_ ]?(?:i ?[.·•]|[.·•] ?j|[ij]|i0|0j)"


def unfold(
    source: RawTable, spec: DataSpec, name: Scalar, requests: Sequence[Request]
) -> LoadedTable:
    spool, rows, columns = _heads(source, spec)
    rows, columns, counts = _without_margins(spool, rows, columns)
    variables = (_row_variable(source.headers[min(spool.pieces)], name, requests), str(name))
    sides = [Side(heads, source, spec) for heads in (rows, columns)]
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


def _heads(source: RawTable, spec: DataSpec) -> tuple[Spool, list[Head], list[Head]]:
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
    rows = [Head(text or "", spool.place(r, first), r) for r, text in enumerate(texts[first])]
    columns = [
        Head(source.headers[i], source.place(line, i) if line else spec.place, i) for i in others
    ]
    return spool, rows, columns


def _without_margins(
    spool: Spool, rows: list[Head], columns: list[Head]
) -> tuple[list[Head], list[Head], Floats]:
    problems = Problems()
    inner_rows, inner_columns = _inner(rows), _inner(columns)
    if not inner_rows or not inner_columns:
        raise refusal("the two-way table has nothing but margins", spool.place(0))
    margins = {head.index for head in rows} - {head.index for head in inner_rows}
    values = {}
    for head in columns:
        numbers = Numbers(Cells(spool, head.index), whole=True)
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
    if _ends_in_sums(inner_rows, counts):
        margins.add(inner_rows.pop().index)
        inside, counts = inside[:-1], counts[:-1]
    if _ends_in_sums(inner_columns, counts.T):
        inner_columns.pop()
        grid, counts = grid[:, :-1], counts[:, :-1]
    stated = [
        (head, grid[head.index], counts.sum(axis=0)) for head in rows if head.index in margins
    ]
    stated += [
        (head, np.nan_to_num(values[head.index][inside]), counts.sum(axis=1))
        for head in columns
        if head not in inner_columns
    ]
    for head, given, sums in stated:
        if not is_word(MEAN, head.text) and given.any() and (given != sums).any():
            at = int(np.argmax(given != sums))
            what = f'the margin "{head.text}"' if head.text else "the margin without a heading"
            message = f"{what} has {given[at]:.15g} where the counts add up to {sums[at]:.15g}"
            problems.add(message, head.place, "correct the counts, or delete the margin")
    problems.stop_if_any()
    if stated:
        spool.source.remark("margins")
    return inner_rows, inner_columns, counts


def _inner(heads: list[Head]) -> list[Head]:
    """Beside words, media is a level like any other; beside numbers, it is a margin."""
    words = f"{ALL}|{_MARGIN}"
    if any(any(map(str.isdigit, head.text)) for head in heads):
        words += f"|{MEAN}"
    named = (head for head in heads if head.text and not is_word(words, head.text))
    return [head for head in named if not is_word(SUM, word_in(head.text))]


def _ends_in_sums(heads: list[Head], counts: Floats) -> bool:
    """A margin under a name of its own, such as Italia, with counts too many to be chance."""
    is_named = not any(map(str.isdigit, heads[-1].text)) and len(heads) > 2
    adds_up = (counts[-1] == counts[:-1].sum(axis=0)).all()
    return bool(is_named and adds_up and np.log10(counts[-1] + 1).sum() >= 3)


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
