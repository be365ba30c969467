"""A column that holds both numbers and text, as in a sheet."""

from collections.abc import Sequence

import polars as pl

from reportgen.data.formats.native import Value
from reportgen.data.formats.splitting import BLANKS
from reportgen.data.source import number_of, text_of


def shown(value: Value) -> str:
    return value.strip(BLANKS) if isinstance(value, str) else repr(value + 0.0).removesuffix(".0")


def mixed_column(index: int, values: Sequence[Value]) -> list[pl.Series]:
    numbers = [None if isinstance(value, str) else value for value in values]
    return [
        pl.Series(text_of(index), [shown(value) or None for value in values], pl.String),
        pl.Series(number_of(index), numbers, pl.Float64),
    ]
