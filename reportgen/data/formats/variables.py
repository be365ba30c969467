"""SPSS and Stata files as plain Python values. It runs in the isolated process."""

import struct
from datetime import time
from pathlib import Path
from typing import Any, NamedTuple

from reportgen.data.formats.native import clock

_SAV_HEADER_BYTES = 176


class Variable(NamedTuple):
    name: str
    title: str
    values: list[Any]
    """None where the file declares a value missing."""
    labels: dict[Any, str]
    single_precision: bool
    measure: str
    """SPSS's nominal, ordinal or scale; else unknown."""
    is_weight: bool


def read_variables(path: Path, kind: str, encoding: str | None) -> list[Variable]:
    import pyreadstat

    read = pyreadstat.read_sav if kind == "sav" else pyreadstat.read_dta
    columns, about = read(path, output_format="dict", encoding=encoding)
    labels, measures = dict(about.variable_value_labels), dict(about.variable_measure)
    # As times of day, durations would wrap at 24 hours.
    if durations := [name for name, values in columns.items() if _are_times(values)]:
        stored, _ = read(
            path,
            output_format="dict",
            encoding=encoding,
            usecols=durations,
            disable_datetime_conversion=True,
        )
        per_second = 1 if kind == "sav" else 1000
        for name in durations:
            columns[name] = [None if v is None or v != v else v / per_second for v in stored[name]]
            labels[name] = {v: clock(v) for v in columns[name] if v is not None}
            measures[name] = "scale"
    types = about.readstat_variable_types
    numeric = [name for name in columns if types[name] != "string"]
    position = _weight_position(path) if kind == "sav" else None
    return [
        Variable(
            name=name,
            title=about.column_names_to_labels.get(name) or "",
            values=values.tolist() if hasattr(values, "tolist") else values,
            labels=labels.get(name, {}),
            single_precision=types[name] == "float",
            measure=measures.get(name, "unknown"),
            is_weight=position is not None and name == numeric[position],
        )
        for name, values in columns.items()
    ]


def _are_times(values: list[Any]) -> bool:
    return isinstance(next((value for value in values if value is not None), None), time)


def _weight_position(path: Path) -> int | None:
    """Which of the numeric variables SPSS's WEIGHT BY names, which pyreadstat does not tell.

    The header gives the number of its record. A string takes a record for each 8 bytes.
    """
    with path.open("rb") as file:
        header = file.read(_SAV_HEADER_BYTES)
        order = "<" if header[64] else ">"  # a small number, in the writer's byte order
        (record,) = struct.unpack_from(f"{order}i", header, 76)
        numeric = 0
        for _ in range(record):
            _, width, has_title, missing_codes = struct.unpack_from(f"{order}4i", file.read(32))
            if has_title:
                (length,) = struct.unpack(f"{order}i", file.read(4))
                file.read(length + -length % 4)
            file.read(8 * abs(missing_codes))
            if width == 0:
                numeric += 1
    return numeric - 1 if numeric else None
