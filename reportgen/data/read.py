"""The way into the data stage: from what a spec says about its data to a `Table`."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from reportgen.data.columns import load
from reportgen.data.formats.files import open_file
from reportgen.data.formats.values import from_values
from reportgen.data.names import fold
from reportgen.data.source import RawTable
from reportgen.data.table import Request, Table
from reportgen.inputs import Inputs
from reportgen.problems import refusal
from reportgen.spec.located import Scalar
from reportgen.spec.sources import DataSpec


def read_table(
    spec: DataSpec,
    requests: Sequence[Request],
    folder: Path,
    inputs: Inputs,
    frame: object | None = None,
    every_column: bool = False,
) -> Table:
    """Read every requested column in one pass. A data `frame` takes the place of the file.

    A requested column's own problems wait for `Table.column`, so that one run reports them all.
    With `every_column`, each one that has a name is requested as `either` too.
    """
    names = [*(request.name for request in requests), spec.label, spec.frequency, *spec.columns]
    with _disk_errors(spec):
        source = _open(spec, filter(None, names), folder, inputs, frame)
        if every_column:
            headers = _tabulate(source, spec, ()).headers if spec.two_way else source.headers
            requests = [*requests, *(Request(Scalar(h), "either") for h in headers if h)]
        return _tabulate(source, spec, requests)


def peek(spec: DataSpec, folder: Path, inputs: Inputs) -> Table:
    """Read a table whose columns are not known yet."""
    return read_table(spec, (), folder, inputs, every_column=True)


def _open(
    spec: DataSpec, names: Iterable[str], folder: Path, inputs: Inputs, frame: object | None
) -> RawTable:
    if frame is not None:
        from reportgen.data.formats.typed import from_frame

        return from_frame(frame)
    if spec.values is not None:
        return from_values(spec.values)
    if not spec.file:
        raise refusal("there is no table to read", spec.place, "give `file` or `values`")
    path = inputs.find(spec.file[0], folder, spec.file[0].place)
    # The variables of a two-way table need not be named in its header.
    folded = set() if spec.two_way else set(map(fold, names))
    return open_file(path, str(spec.file[0]), spec, folded, inputs.progress)


def _tabulate(source: RawTable, spec: DataSpec, requests: Sequence[Request]) -> Table:
    if spec.two_way is None:
        return load(source, spec, requests, spec.frequency)
    from reportgen.data.two_way import unfold

    return unfold(source, spec, spec.two_way, requests)


@contextmanager
def _disk_errors(spec: DataSpec) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        hint = "a large table needs room in the temporary folder, which TMPDIR sets"
        raise refusal(
            f"cannot read the data: {error.strerror or error}", spec.place, hint
        ) from None
