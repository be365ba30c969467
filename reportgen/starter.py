"""`reportgen init`: look at a data file, and write a first spec for it."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from reportgen.data.doubts import is_count_name, numbers_things
from reportgen.data.hints import scalar, term
from reportgen.data.read import peek
from reportgen.data.table import Request, Table
from reportgen.inputs import Inputs, shown
from reportgen.problems import Place, Problems, printable, refusal
from reportgen.spec.located import Scalar
from reportgen.spec.sources import DataSpec
from reportgen.study.schema import schema_text

SCHEMA_FILE = ".reportgen.schema.json"
_EXPLAINS = re.compile(r"x|t|time|tempo|year|anno|age|età|month|mese|dose", re.I)
_MOST_GROUPS, _SMALLEST_GROUP = 8, 3


@dataclass(frozen=True, eq=False)
class _Column:
    name: str
    values: NDArray[np.float64]
    """Those of the first chunk, which is enough to choose by."""
    is_number: bool
    in_doubt: bool
    """Whether it holds dates or codes, which a formula does not take as they stand."""

    @property
    def sizes(self) -> NDArray[np.intp]:
        return np.unique(self.values[~np.isnan(self.values)], return_counts=True)[1]

    @property
    def is_distinct(self) -> bool:
        return len(self.sizes) == len(self.values)

    @property
    def is_measure(self) -> bool:
        return self.is_number and not self.in_doubt and not numbers_things(self.name, self.values)

    @property
    def counts_rows(self) -> bool:
        """1, 2, 3 and so on, under a name that does not make a time or a dose of it."""
        return bool((np.diff(self.values) == 1).all()) and not _EXPLAINS.fullmatch(self.name)

    @property
    def names_rows(self) -> bool:
        return self.is_distinct and not self.is_measure

    @property
    def is_category(self) -> bool:
        return not (self.is_number or self.in_doubt or self.is_distinct)

    @property
    def may_be_counts(self) -> bool:
        are_whole = self.is_number and not ((self.values % 1 > 0) | (self.values < 0)).any()
        return are_whole and is_count_name(self.name)

    @property
    def makes_groups(self) -> bool:
        few = len(self.sizes) <= _MOST_GROUPS and self.sizes.min() >= _SMALLEST_GROUP
        return few and not (self.is_number or self.in_doubt or np.isnan(self.values).any())


def write_starter(data: Path, spec: Path | None = None) -> Path:
    """Write a spec for `data`, and the schema beside it. No file is overwritten."""
    data = Path(os.path.normpath(data.absolute()))
    if spec is None:  # where a build may read the data
        spec = (Path() if data.is_relative_to(Path.cwd()) else data.parent) / f"{data.stem}.yaml"
    if spec.suffix.lower() not in (".yaml", ".yml"):
        raise refusal("a spec's name ends in .yaml", Place(str(spec)))
    inputs = Inputs([data.parent, data.resolve().parent])
    table = peek(DataSpec(file=(Scalar(shown(data)),)), Path.cwd(), inputs)
    file = Path(os.path.relpath(data.parent.resolve() / data.name, spec.parent.resolve()))
    text = "".join(f"{line}\n" for line in _spec_lines(file, table))
    try:
        spec.parent.mkdir(parents=True, exist_ok=True)
        with spec.open("x", encoding="utf-8") as new:
            new.write(text)
    except OSError as error:
        hint = "init overwrites nothing: choose another name with -o"
        raise refusal(f"cannot write this spec: {error.strerror}", Place(str(spec)), hint) from None
    with suppress(OSError), spec.with_name(SCHEMA_FILE).open("x", encoding="utf-8") as new:
        new.write(schema_text())
    return spec


def _columns(table: Table) -> list[_Column]:
    """Those that vary and that a formula can name. Refuses a table with nothing to describe."""
    problems, columns = Problems(), []
    for header in table.headers:
        if "`" in header:
            continue
        with problems.gathered():
            column = table.column(Request(Scalar(header), "either"))
            values = column.chunk(0)
            values = np.delete(values, [row - 1 for row in table.left_out if row <= len(values)])
            name = " ".join(header.split())
            columns.append(_Column(name, values, column.levels is None, column.doubt is not None))
    columns = [column for column in columns if len(column.sizes) > 1]
    numbers = sum(column.is_measure for column in columns)
    if numbers < 2:
        problems.stop_if_any()
    if not any(column.is_measure or column.is_category for column in columns):
        message = "a report needs a column of numbers that vary, or one of categories"
        found = f"the columns are {', '.join(table.headers[:12])}; ids and dates do not count"
        raise refusal(message, Place(table.name), found)
    return columns


def _response_and_regressor(columns: list[_Column]) -> tuple[_Column, _Column]:
    """By custom, the regressor stands first and the response last."""
    numbers = [column for column in columns if column.is_measure]
    # Row numbers, and then counts, are passed over as long as two other columns remain.
    if len(likely := [column for column in numbers if not column.counts_rows]) >= 2:
        numbers = likely
    if len(likely := [column for column in numbers if not is_count_name(column.name)]) >= 2:
        numbers = likely
    last_first = reversed(numbers)
    y = max(last_first, key=lambda c: (c.name.lower() == "y", not _EXPLAINS.fullmatch(c.name)))
    others = [c for c in numbers if c is not y] or [c for c in columns if c.makes_groups]
    return y, max(others, key=lambda c: (c.name.lower() == "x", _varies_with(c, y)))


def _varies_with(x: _Column, y: _Column) -> bool:
    return len(np.unique(x.values[~np.isnan(x.values + y.values)])) > 1


def _spec_lines(file: Path, table: Table) -> Iterator[str]:
    columns = _columns(table)
    title = re.sub("[_{}$]+", " ", file.stem).strip().capitalize()
    yield f"# yaml-language-server: $schema=./{SCHEMA_FILE}"
    yield f"title: {scalar(title or 'Report')}"
    yield "# lang: it"
    yield "\ndata:"
    yield f"  file: {scalar(file.as_posix())}"
    if sheets := [remark.values["sheet"] for remark in table.remarks if remark.code == "sheet"]:
        yield f"  sheet: {scalar(sheets[0])}"
    numbers = sum(column.is_measure for column in columns)
    can_be_fitted = numbers > 1 or (numbers == 1 and any(c.makes_groups for c in columns))
    yield from _with_fit(columns) if can_be_fitted else _with_description(columns)


def _with_description(columns: list[_Column]) -> Iterator[str]:
    """Two columns, of which one is named for counts, are a frequency table."""
    counts = [column for column in columns if column.may_be_counts]
    if counts and len(columns) == 2:
        [other] = (column for column in columns if column is not counts[0])
        described = f"C({term(other.name)})" if other.in_doubt else other.name
        yield f"  frequency: {scalar(counts[0].name)}  # it counts each row's units"
        yield "\nanalyses:"
        yield f"  distribution: {{describe: {scalar(described)}}}"
        return
    if labels := [column for column in columns if column.names_rows]:
        yield f"  label: {scalar(labels[0].name)}  # names the rows"
    yield "\nanalyses:"
    yield from _descriptions(columns)


def _descriptions(columns: list[_Column]) -> list[str]:
    """The entries of `analyses` that suit these columns."""
    names = [scalar(c.name) for c in columns if c.is_measure or c.is_category][:12]
    if len(names) == 1:
        return [f"  distribution: {{describe: {names[0]}}}"]
    first = next((scalar(c.name) for c in columns if c.is_measure), names[0])
    groups = [scalar(c.name) for c in columns if c.makes_groups and scalar(c.name) != first]
    by = f", by: {groups[0]}" if groups else ""
    return [
        f"  overview: {{describe: [{', '.join(names)}]}}",
        f"  distribution: {{describe: {first}{by}}}",
    ]


def _with_fit(columns: list[_Column]) -> Iterator[str]:
    y, x = _response_and_regressor(columns)
    rest = [column for column in columns if column not in (x, y)]
    if labels := sorted((c for c in rest if c.names_rows), key=lambda c: c.is_number):
        yield f"  label: {scalar(labels[0].name)}  # names the rows"
    if counts := [c for c in rest if c.is_number and is_count_name(c.name)]:
        yield f"  # frequency: {scalar(counts[0].name)}  # if it counts each row's units"
    yield "  # columns:  # names and units for the report"
    yield f"  #   {scalar(y.name)}: {{name: Its full name, unit: its unit}}"
    yield "\n# The response, then what explains it. This pair is a guess: change it as you need."
    if spare := ", ".join(term(c.name) for c in rest[:12] if c not in labels):
        yield f"# Add a regressor with +. Other columns: {printable(spare)}"
    yield f"formula: {scalar(f'{term(y.name)} ~ {term(x.name)}')}"
    yield "\nfits:\n  fit:"
    if x.is_number:
        yield f"    # predict: [{np.nanmedian(x.values):.6g}]"
    yield "    # exclude: {studentized: 3}  # or a list of rows"
    if groups := [c for c in rest if c.makes_groups and x.is_number]:
        yield f"  grouped:\n    by: {scalar(groups[0].name)}  # one line for each group"
    yield "\n# analyses:"
    yield from (f"# {line}" for line in _descriptions(columns))
    yield '\n# Without "report", the tables and plots are chosen to suit the fits.'
    yield "# report:"
    yield "#   - text: The fit has an $R^2$ of {{ fit.r2 }}."
    yield "#   - coefficients: fit"
