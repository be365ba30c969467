"""A two-way table of counts, unfolded into one row for each cell."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from reportgen.data import places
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
from reportgen.data.sums import PAST_CHANCE
from reportgen.data.table import Column, Remark, Request, TwoWay
from reportgen.data.units import how_to_settle
from reportgen.problems import Place, Problem, Problems, did_you_mean, refusal
from reportgen.spec.located import Scalar
from reportgen.spec.sources import DataSpec

MAX_CELLS = 1_000_000

_MARGIN = r"(?:.+ )?margin\w*(?: .+)?|[nf][_ ]?(?:i ?[.·•]|[.·•] ?j|[ij]|i0|0j)"


def unfold(
    source: RawTable, spec: DataSpec, name: Scalar, requests: Sequence[Request]
) -> LoadedTable:
    spool, rows, columns = _heads(source, spec)
    rows, columns = _without_excluded(spool, rows, columns)
    rows, columns, counts = _without_margins(spool, rows, columns)
    variables = (_row_variable(source.headers[min(spool.pieces)], name, requests), str(name))
    sides = [Side(heads, source, spec) for heads in (rows, columns)]
    cells = {LINE: pl.Series(range(counts.size)), number_of(2): pl.Series(counts.ravel())}
    for i, (side, at) in enumerate(zip(sides, np.indices(counts.shape), strict=True)):
        cells[text_of(i)] = pl.Series([head.text for head in side.heads]).gather(at.ravel())
        cells[number_of(i)] = pl.Series(side.values, dtype=pl.Float64).gather(at.ravel())

    def place(cell: int, variable: int | None) -> Place | None:
        row, column = rows[cell // len(columns)], columns[cell % len(columns)]
        if variable == 0:
            return row.place
        if variable == 1:
            return column.place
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
    # The margins were already found among the heads, so no cell is searched for totals.
    of_cells = spec.model_copy(update={"totals": False})
    table = load(unfolded, of_cells, requests, Scalar(count))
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


def _without_excluded(
    spool: Spool, rows: list[Head], columns: list[Head]
) -> tuple[list[Head], list[Head]]:
    spec, texts = spool.spec, [head.text for head in (*rows, *columns)]
    for label in (*spec.exclude, *spec.keep):
        if not matches(label, texts):
            message = f'no row or column is headed "{label}"'
            raise refusal(message, label.place, did_you_mean(label, texts))
    if gone := [text for text in texts if matches(text, spec.exclude)]:
        spool.source.remark("excluded_heads", heads=", ".join(gone))
    return [h for h in rows if h.text not in gone], [h for h in columns if h.text not in gone]


def _without_margins(
    spool: Spool, rows: list[Head], columns: list[Head]
) -> tuple[list[Head], list[Head], Floats]:
    problems = Problems()
    inner_rows, inner_columns = _inner(rows, spool.spec), _inner(columns, spool.spec)
    if not inner_rows or not inner_columns:
        raise refusal("the two-way table has nothing but margins", spool.place(0))
    margins = {head.index for head in rows} - {head.index for head in inner_rows}
    values, chunks = {}, range(len(spool.starts) - 1)
    for head in columns:
        numbers = Numbers(Cells(spool, head.index), whole=True)
        values[head.index] = np.concatenate([numbers.chunk(i) for i in chunks])
        if head in inner_columns:
            problems.found += numbers.counts(margins).problems
            problems.found += _unknown_counts(numbers.cells, values[head.index], margins)
    problems.stop_if_any()
    grid = np.nan_to_num(np.column_stack([values[head.index] for head in inner_columns]))
    inside = [head.index for head in inner_rows]
    counts = grid[inside]
    _refuse_doubtful(inner_rows, counts, spool.spec)
    _refuse_doubtful(inner_columns, counts.T, spool.spec)
    stated = [
        (head, grid[head.index], counts.sum(axis=0)) for head in rows if head.index in margins
    ]
    stated += [
        (head, np.nan_to_num(values[head.index][inside]), counts.sum(axis=1))
        for head in columns
        if head not in inner_columns
    ]
    for head, given, sums in stated:
        if is_word(MEAN, head.text) or spool.spec.exclude:
            continue  # a margin may count what is excluded
        if given.any() and (given != sums).any():
            at = int(np.argmax(given != sums))
            what = f'the margin "{head.text}"' if head.text else "the margin without a heading"
            message = f"{what} has {given[at]:.15g} where the counts add up to {sums[at]:.15g}"
            problems.add(message, head.place, "correct the counts, or delete the margin")
    problems.stop_if_any()
    if stated:
        spool.source.remark("margins")
    return inner_rows, inner_columns, counts


def _inner(heads: list[Head], spec: DataSpec) -> list[Head]:
    """Beside words, media is a level like any other; beside numbers, it is a margin."""
    words = f"{ALL}|{_MARGIN}"
    if any(any(map(str.isdigit, head.text)) for head in heads):
        words += f"|{MEAN}"

    def is_margin(text: str) -> bool:
        return not text or is_word(words, text) or is_word(SUM, word_in(text))

    return [head for head in heads if matches(head.text, spec.keep) or not is_margin(head.text)]


def _refuse_doubtful(heads: list[Head], counts: Floats, spec: DataSpec) -> None:
    """A margin may have a name of its own, such as Italia."""
    texts = [head.text for head in heads]
    doubtful: set[str] = set()
    if len(heads) > 2 and not any(map(str.isdigit, texts[-1])):
        doubtful.update(places.containers(dict.fromkeys(texts, 1)))
        adds_up = (counts[-1] == counts[:-1].sum(axis=0)).all()
        if adds_up and np.log10(counts[-1] + 1).sum() >= PAST_CHANCE:
            doubtful.add(texts[-1])
    if found := [h for h in heads if h.text in doubtful and not matches(h.text, spec.keep)]:
        hint = how_to_settle([head.text for head in found], spec)
        raise refusal(f'"{found[0].text}" may count the same units as others', found[0].place, hint)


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
    if own and own == parts:
        return corner
    return next(iter(own + asked), "row")
