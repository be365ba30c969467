"""A result's rules as the cells of a spreadsheet."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping

from reportgen.blocks.names import Names
from reportgen.document.sheet import Sheet, SheetResult
from reportgen.formula.tree import write
from reportgen.result import Result
from reportgen.sample.dataset import Dataset
from reportgen.working.solving import usable_form


def without_rows(
    title: str, most: int, names: Names, results: tuple[SheetResult, ...] = ()
) -> Sheet:
    """In place of a calculation that is too long. `results` start from its sums."""
    key = "sheet.from_sums" if results else "sheet.too_long"
    return Sheet(title, (), results, names.word(key, most=most))


def rows_of(dataset: Dataset, numbers: Iterable[int]) -> tuple[Hashable, ...]:
    """What tells these rows from all others in a workbook."""
    return tuple((id(dataset), int(number)) for number in numbers)


def counts_variable(dataset: Dataset) -> str:
    """The name by which sheets share the counts. Empty without `frequency`: they are all 1."""
    return "\0counts" if dataset.table and dataset.table.frequency else ""


def live_cells(
    result: Result, wanted: Iterable[str], formulas: Mapping[str, str], label: Callable[[str], str]
) -> tuple[SheetResult, ...]:
    """The wanted figures that are defined, each after those that it follows from.

    `formulas` add to the rules, or replace them. A figure with neither is a datum.
    """
    values, live = result.quantities(), {}
    for rule in result.rules():
        if form := usable_form(rule, values):
            written = write(form, lambda name: f"{{{name}}}")
            live[rule.name] = re.sub(r"\w+\(", lambda function: function[0].upper(), written)
    live.update(formulas)
    cells: dict[str, SheetResult] = {}

    def add(name: str) -> None:
        if name not in cells and values.get(name) is not None:
            for operand in re.findall(r"\{(\w+)\}", live.get(name, "")):
                add(operand)
            cells[name] = SheetResult(name, label(name), values[name], live.get(name, ""))

    for name in wanted:
        add(name)
    return tuple(cells.values())
