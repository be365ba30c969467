"""A derived column in the role that it is wanted in: numbers, a category, times or counts."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from reportgen.data.categories import MAX_LEVELS
from reportgen.data.names import matches
from reportgen.data.table import Column, Request, Table
from reportgen.data.times import numbers_as_times
from reportgen.problems import did_you_mean, refusal
from reportgen.spec.located import Scalar
from reportgen.stats.exact import Floats


def in_role(column: Column, request: Request, table: Table) -> Column:
    if column.levels is not None:
        if request.role in ("number", "time"):
            message = f'the derived column "{column.header}" is a category, and holds no numbers'
            raise refusal(message, request.name.place)
        return column
    if request.role == "category":
        return _as_category(column, table, request.name)
    if request.role == "time" and (distinct := _distinct(column, table)) is not None:
        return _mapped(column, distinct, numbers_as_times(distinct))
    return column


def with_levels(column: Column, declared: Sequence[Scalar], table: Table) -> Column:
    """A category in the order of the spec's `levels`, if it gives any."""
    if not declared:
        return column
    if column.levels is None:
        column = _as_category(column, table, declared[0])
    codes = []
    for level in column.levels or ():
        if len(found := matches(level, declared)) != 1:
            message = f'"{level}" of "{column.header}" is not one of its `levels`'
            raise refusal(message, declared[0].place, did_you_mean(level, declared))
        codes.append(declared.index(found[0]))
    recoded = _mapped(column, np.arange(len(codes), dtype=float), np.array(codes, float))
    return replace(recoded, levels=tuple(map(str, declared)), aliases={})


def as_counts(column: Column, table: Table, name: Scalar) -> Column:
    start = 1
    for index, size in enumerate(table.chunk_sizes):
        values = column.chunk(index)
        if len(wrong := np.flatnonzero((values < 0) | (values > 2**53) | (values % 1 > 0))):
            row, value = start + int(wrong[0]), values[wrong[0]]
            hint = "counts are whole and not negative; other weights go in a fit's `weights`"
            message = f'"{name}" is {value:.15g} in row {row}, which is not a count'
            raise refusal(message, table.place(row) or name.place, hint)
        start += size
    return column


def _as_category(column: Column, table: Table, name: Scalar) -> Column:
    distinct = _distinct(column, table)
    if distinct is None:
        message = f'column "{column.header}" has more levels than the limit of {MAX_LEVELS:,}'
        raise refusal(message, name.place)
    levels = tuple(np.format_float_positional(value, trim="-") for value in distinct)
    return replace(_mapped(column, distinct, np.arange(len(levels), dtype=float)), levels=levels)


def _distinct(column: Column, table: Table) -> Floats | None:
    """Ascending; None if there are too many."""
    distinct: Floats = np.empty(0)
    for index in range(len(table.chunk_sizes)):
        values = column.chunk(index)
        distinct = np.union1d(distinct, values[~np.isnan(values)])
        if len(distinct) > MAX_LEVELS:
            return None
    return distinct


def _mapped(column: Column, old: Floats, new: Floats) -> Column:
    """`old` ascends. A missing value sorts after it, and stays missing."""
    lookup = np.append(new, np.nan)
    return replace(column, chunk=lambda index: lookup[np.searchsorted(old, column.chunk(index))])
