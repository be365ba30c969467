"""SPSS and Stata files: codes with labels, and what the file says that they measure."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, Literal

import polars as pl

from reportgen.data import hints
from reportgen.data.formats.isolated import isolated
from reportgen.data.formats.native import value_of
from reportgen.data.formats.splitting import BLANKS
from reportgen.data.formats.typed import in_memory, mixed_column, shown
from reportgen.data.formats.variables import Variable, read_variables
from reportgen.data.names import fold
from reportgen.data.no_answer import means_no_answer
from reportgen.data.source import Codebook, RawTable
from reportgen.problems import Place, refusal
from reportgen.spec.sources import DataSpec


def from_statistics(
    path: Path, name: str, kind: str, spec: DataSpec, names: Collection[str]
) -> RawTable:
    encoding = None if spec.encoding is None else str(spec.encoding)
    variables = isolated(read_variables, path, name, kind, encoding)
    for variable in variables:
        if variable.is_weight and names and fold(variable.name) not in names:
            raise refusal(
                f'SPSS weights this file by "{variable.name}", which the spec does not use',
                Place(name),
                _weight_hint(variable, spec),
            )
    table = in_memory(
        [variable.name for variable in variables],
        [any(isinstance(value, str) for value in v.values[:100]) for v in variables],
        len(variables[0].values) if variables else 0,
        lambda i: _cells(i, variables[i]),
        name,
    )
    return replace(
        table,
        path=path,
        titles=[variable.title for variable in variables],
        codebook=cache(lambda i: _codebook(variables[i])),
    )


def _weight_hint(weight: Variable, spec: DataSpec) -> str:
    column = hints.scalar(weight.name)
    if all(value is None or value % 1 == 0 for value in weight.values):
        use = f"add `frequency: {column}` under `data`"
    else:
        use = f"add `weights: {column}` to each fit"
    ignore = hints.column_line(spec, weight.name, "name", column)
    return f"{use}; to fit without the weights, only describe the column: {ignore}"


def _levels(variable: Variable) -> dict[Any, str]:
    """The text of each labelled code, in ascending order. No two codes get the same."""
    labels = {code: label.strip(BLANKS) for code, label in variable.labels.items()}
    # Filler such as "." between the ends of a scale says less than the code does.
    labels = {code: label for code, label in labels.items() if label.strip(".-–_ ")}
    unlabelled = set(variable.values) - labels.keys() if labels else set()
    uses = Counter(map(fold, [*labels.values(), *(shown(value_of(v)) for v in unlabelled)]))
    return {
        code: label if uses[fold(label)] == 1 else f"{label} ({shown(value_of(code))})"
        for code, label in sorted(labels.items(), key=lambda item: _rank(item[0]))
    }


def _rank(code: Any) -> tuple[bool, Any]:
    return isinstance(code, str), code


def _cells(index: int, variable: Variable) -> list[pl.Series]:
    """A value's label is its text, and its code is its number."""
    text, numbers = mixed_column(index, [value_of(value) for value in variable.values])
    levels = _levels(variable)
    labels = pl.Series(text.name, [levels.get(value) for value in variable.values], pl.String)
    # Without a label, a number is printed later, at its own precision.
    text = labels.fill_null(text.set(numbers.is_not_null(), None))
    return [text, numbers.cast(pl.Float32) if variable.single_precision else numbers]


def _codebook(variable: Variable) -> Codebook:
    levels = _levels(variable)
    if not levels and variable.measure != "nominal":
        return Codebook()
    used = {value for value in variable.values if value is not None and value == value}
    in_order = sorted(used, key=_rank)
    answers = [code for code in in_order if not means_no_answer(levels.get(code, ""))]
    all_labelled = bool(answers) and all(code in levels for code in answers)
    measure: Literal["quantity", "category", "doubtful"] = "quantity"
    if variable.measure == "nominal":
        # SPSS also calls nominal any column with few values, until told otherwise.
        measure = "category" if all_labelled else "doubtful"
    elif variable.measure == "unknown" and all_labelled:
        measure = "doubtful"
    return Codebook(
        levels=[levels.get(code) or shown(value_of(code)) for code in in_order] if levels else (),
        codes={levels[c]: c for c in in_order if c in levels and isinstance(c, float | int)},
        measure=measure,
    )
