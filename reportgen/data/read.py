"""The way into the data stage: from what a spec says about its data to a `Table`."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path, PurePath

from reportgen.data.assembly.members import is_set
from reportgen.data.columns import load
from reportgen.data.engines.opening import relation_of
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
    try:
        several = frame is None and is_set(spec, folder)
        if several or spec.join or (spec.file_column and frame is None):
            return _assemble(spec, requests, folder, inputs, frame, every_column, several)
        source = open_source(spec, filter(None, names), folder, inputs, frame)
        if every_column:
            headers = _tabulate(source, spec, ()).headers if spec.two_way else source.headers
            requests = [*requests, *(Request(Scalar(h), "either") for h in headers if h)]
        return _tabulate(source, spec, requests)
    except OSError as error:
        hint = "a large table needs room in the temporary folder, which TMPDIR sets"
        message = f"cannot read the data: {error.strerror or error}"
        raise refusal(message, spec.place, hint) from None


def peek(spec: DataSpec, folder: Path, inputs: Inputs) -> Table:
    """Read a table whose columns are not known yet."""
    return read_table(spec, (), folder, inputs, every_column=True)


def _assemble(
    spec: DataSpec,
    requests: Sequence[Request],
    folder: Path,
    inputs: Inputs,
    frame: object | None,
    every_column: bool,
    several: bool,
) -> Table:
    from reportgen.data.assembly.assembler import Assembler

    if spec.two_way:
        message = "a two-way table is one file, and takes no `join` or `file_column`"
        raise refusal(message, spec.two_way.place)
    for join in spec.join:
        if not join.file and not spec.database and (several or not spec.file):
            raise refusal("this lookup needs the `file` that has its table", join.place)
    if frame is not None:
        spec = spec.model_copy(update={"file_column": None})
    opener = partial(open_source, folder=folder, inputs=inputs)
    assembler = Assembler(spec, requests, every_column, opener)
    if several:
        return assembler.from_files(folder, inputs)
    source = open_source(spec, assembler.names, folder, inputs, frame)
    return assembler.from_source(source, PurePath(source.name).stem)


def open_source(
    spec: DataSpec, names: Iterable[str], folder: Path, inputs: Inputs, frame: object | None = None
) -> RawTable:
    """One source: the data, one of its files, or a lookup. It should have these columns."""
    if isinstance(frame, RawTable):
        return frame
    if relation := relation_of(spec, folder, inputs, frame):
        from reportgen.data.engines.fetching import fetched

        return fetched(relation)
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
    return open_file(path, str(spec.file[0]), spec, folded, inputs)


def _tabulate(source: RawTable, spec: DataSpec, requests: Sequence[Request]) -> Table:
    if spec.two_way is None:
        return load(source, spec, requests, spec.frequency)
    from reportgen.data.two_way import unfold

    return unfold(source, spec, spec.two_way, requests)
