"""What the tests of the data stage share."""

import numpy as np
import pytest

from reportgen.data.read import read_table
from reportgen.data.table import Request
from reportgen.inputs import Inputs
from reportgen.problems import ReportError
from reportgen.spec.located import Scalar
from reportgen.spec.sources import ColumnSpec, DataSpec, JoinSpec

XY = {"x": "number", "y": "number"}


def data_spec(levels=None, **fields):
    """A DataSpec from plain values."""

    def typed(value):
        if isinstance(value, dict):
            return {Scalar(key): typed(item) for key, item in value.items()}
        return tuple(map(typed, value)) if isinstance(value, list) else Scalar(str(value))

    plain = {key: fields.pop(key) for key in ("decimal", "dates", "header_row") if key in fields}
    plain["join"] = [JoinSpec(**join) for join in fields.pop("join", ())]
    columns = {name: ColumnSpec(levels=listed) for name, listed in typed(levels or {}).items()}
    return DataSpec(columns=columns, **plain, **{key: typed(v) for key, v in fields.items()})


def read(folder, roles=XY, frame=None, **fields):
    requests = [Request(Scalar(name), role) for name, role in roles.items()]
    return read_table(data_spec(**fields), requests, folder, Inputs([folder]), frame)


def read_text(folder, content, roles=XY, **fields):
    (folder / "d.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    return read(folder, roles, file="d.csv", **fields)


def whole(table, column):
    return np.concatenate([column.chunk(i) for i in range(len(table.chunk_sizes))])


def values(table, name, role="number"):
    return whole(table, table.column(Request(Scalar(name), role)))


def cells(table, name, role="number"):
    """A column as a list of numbers or of levels, with None for what is missing."""
    levels = table.column(Request(Scalar(name), role)).levels
    found = values(table, name, role).tolist()
    return [None if np.isnan(v) else v if levels is None else levels[int(v)] for v in found]


def refused(folder, content, roles=XY, **fields):
    """The message with which this file, or one of its columns, is refused."""
    with pytest.raises(ReportError) as caught:
        table = read_text(folder, content, roles, **fields)
        for name, role in roles.items():
            values(table, name, role)
    return str(caught.value)


def remarks(table):
    return {remark.code: dict(remark.values) for remark in table.remarks}
