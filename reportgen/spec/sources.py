"""The `data` section of a spec."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, WithJsonSchema

from reportgen.problems import Problem
from reportgen.spec.located import Scalar
from reportgen.spec.parts import ANY_SCALAR, Many, Part, Value, Words, read_scalar, read_with

_ANY_CELL = {"type": ["string", "number", "boolean", "null"]}
_ORIGINS = ("file", "database", "values", "moments")
_FOR_SHEETS = ("sheet", "separator", "encoding", "header_row", "hidden_rows")
_FOR_FILES = (*_FOR_SHEETS, "file_column", "table", "query")
_FOR_CELLS = ("missing", "decimal", "dates", "derive")
_FOR_ROWS = ("exclude", "keep", "two_way", "label", "frequency", *_FOR_CELLS, "where", "join")
_DATABASE_NAME = r"[A-Za-z][A-Za-z0-9_-]{0,62}"
MOST_DERIVED = 500
MOST_JOINS = 20


def _blank_if_null(cell: Scalar) -> Scalar:
    return Scalar("", cell.place) if cell.is_null else cell


Cell = Annotated[Value, AfterValidator(_blank_if_null), WithJsonSchema(_ANY_CELL)]


class ColumnSpec(Part):
    """How a column is printed, or just its name."""

    short_form = "name"

    name: Words | None = None
    """The column's name in the report."""
    unit: Words | None = None
    """Its unit, such as "cm"."""
    singular: Words | None = None
    """One of its unit, or of what it counts, such as "child"."""
    article: Words | None = None
    """The article that its name takes in a sentence, such as "il"."""
    levels: Many[Value] = ()
    """A category's levels, in order. The first is the reference."""
    names: dict[Value, Words] = Field(default_factory=dict)
    """How to print a level or a label."""
    missing: Many[Value] = ()
    """Codes for a missing value in this column alone."""
    valid: Many[Value] = ()
    """Numbers such as 999 that look like codes for a missing value, and are real."""

    def mistakes(self) -> Iterator[Problem]:
        for level, count in Counter(self.levels).items():
            if count > 1:
                yield Problem(f'the level "{level}" is listed twice', level.place)


class MomentsSpec(Part):
    """The moments of x and y, each divided by n."""

    n: Annotated[int, Field(ge=2, le=10**15)] | None = None
    """The number of units."""
    mean_x: float
    """The mean of x."""
    mean_y: float
    """The mean of y."""
    var_x: Annotated[float, Field(gt=0)]
    """The variance of x."""
    cov: float
    """The covariance of x and y."""
    var_y: Annotated[float, Field(ge=0)] | None = None
    """The variance of y, which R² needs."""


class FileOptions(Part):
    """How to read a file that does not say so itself."""

    missing: Many[Value] = ()
    """Further codes for a missing value."""
    sheet: Value | None = None
    """The sheet of a workbook."""
    hidden_rows: Literal["read", "skip"] | None = None
    """What to do with the rows that a sheet hides."""
    separator: Value | None = None
    """What separates the columns of an ambiguous text file."""
    decimal: Literal[".", ","] | None = None
    """The decimal mark of an ambiguous file."""
    encoding: Value | None = None
    """The encoding of an ambiguous text file."""
    header_row: Annotated[int, Field(ge=1, le=100_000)] | None = None
    """The line that holds the headers, counted from 1."""
    dates: Literal["day-first", "month-first"] | None = None
    """How to read a date such as 01/02/2024."""


def _read_key(value: object) -> dict[Scalar, Scalar]:
    if isinstance(value, Mapping):
        return {read_scalar(ours): read_scalar(theirs) for ours, theirs in value.items()}
    names = map(read_scalar, value if isinstance(value, list | tuple) else [value])
    return {name: name for name in names}


_KEY_SCHEMA = {
    "anyOf": [
        ANY_SCALAR,
        {"type": "array", "items": ANY_SCALAR},
        {"type": "object", "additionalProperties": ANY_SCALAR},
    ]
}
Key = Annotated[dict[Scalar, Scalar], read_with(_read_key, _KEY_SCHEMA)]


class JoinSpec(FileOptions):
    """A lookup, whose columns are added to each row that has its key."""

    file: Value | None = None
    """The lookup's file, relative to the spec."""
    table: Value | None = None
    """Its table: of its `file`, or else of the same database as the data."""
    key: Key
    """The column that both have, a list of them, or `{ours: theirs}`."""
    leading_zeros: Literal["ignore", "keep"] | None = None
    """Whether the keys 007 and 7 are the same, or differ."""

    def mistakes(self) -> Iterator[Problem]:
        if not (self.file or self.table):
            yield Problem('"join" needs "file" or "table"', self.place)
        if not self.key:
            yield Problem('"key" names no column', self.place)


class DataSpec(FileOptions):
    """Where the data comes from, or just its file."""

    short_form = "file"
    derived = ("totals",)

    totals: bool = True
    """Whether rows of totals are looked for. A roster has none, whatever its surnames."""
    file: Many[Value] = ()
    """A file relative to the spec, a pattern such as `sales/*.csv`, or a list of them."""
    file_column: Value | None = None
    """The name of a new column, which holds the stem of each row's file."""
    database: Value | None = None
    """The name of a database, whose address `--database NAME=URL` gives."""
    table: Value | None = None
    """A table or view: of `file`, if that is SQLite or DuckDB, or else of `database`."""
    query: Value | None = None
    """One SELECT, in place of `table`. It needs `--allow-sql`."""
    join: Many[JoinSpec] = ()
    """Lookups that add columns, such as `{file: regions.csv, key: code}`."""
    values: dict[Value, Many[Cell]] | None = None
    """Columns typed in the spec. A null is a missing value."""
    moments: MomentsSpec | None = None
    """Means, variances and the covariance, in place of rows."""
    two_way: Value | None = None
    """For a table of counts: the variable whose values are the headers."""
    label: Value | None = None
    """The column that names the rows."""
    exclude: Many[Value] = ()
    """Labels of rows that are no units at all. No fit or plot sees them."""
    keep: Many[Value] = ()
    """Labels of rows that look like totals or larger places, and are units."""
    derive: dict[Value, Value] = Field(default_factory=dict)
    """New columns, in order, such as `{density: people / area, adult: age >= 18}`."""
    where: Value | None = None
    """Which rows every fit and analysis uses, such as `year >= 2020`."""
    common: bool = False
    """Under `each`: every report may show all of this data."""
    frequency: Value | None = None
    """A column of counts: the results are those of the repeated rows."""
    columns: dict[Value, ColumnSpec] = Field(default_factory=dict)
    """Names, units and levels, by column."""
    source: Words | None = None
    """A credit line."""

    @property
    def file_names(self) -> list[Scalar]:
        """Every file or pattern that it names, its lookups too."""
        return [*self.file, *(join.file for join in self.join if join.file)]

    def mistakes(self) -> Iterator[Problem]:
        if len(self.derive) > MOST_DERIVED:
            yield Problem(f'"derive" has more columns than the limit of {MOST_DERIVED}', self.place)
        if len(self.join) > MOST_JOINS:
            yield Problem(f'"join" has more lookups than the limit of {MOST_JOINS}', self.place)
        given = [key for key in _ORIGINS if getattr(self, key) not in (None, ())]
        if len(given) > 1:
            yield Problem(f'"data" has both "{given[0]}" and "{given[1]}"', self.place, "keep one")
        unused = {
            "values": _FOR_FILES,
            "moments": _FOR_FILES + _FOR_ROWS,
            "database": (*_FOR_SHEETS, "file_column"),
        }
        if given:
            for key in unused.get(given[0], ()):
                if value := getattr(self, key):
                    place = getattr(value, "place", self.place)
                    yield Problem(f'"{key}" has no meaning with "{given[0]}"', place, "remove it")
        yield from self._database_mistakes()

    def _database_mistakes(self) -> Iterator[Problem]:
        if self.table and self.query:
            yield Problem('"data" has both "table" and "query"', self.place, "keep one")
        if self.database is None:
            return
        if not re.fullmatch(_DATABASE_NAME, self.database):
            # Without its line, which may hold a password.
            place = self.database.place and replace(self.database.place, text="")
            hint = "write `database: warehouse`, and pass --database warehouse=URL"
            yield Problem('"database" takes a name; an address never stands in a spec', place, hint)
        elif not (self.table or self.query):
            yield Problem('"database" needs "table" or "query"', self.database.place)
