"""A file's content says what kind it is, since extensions lie."""

import re
from collections.abc import Collection
from pathlib import Path

from reportgen.data.formats.text import TextFile
from reportgen.data.layout import lay_out
from reportgen.data.source import RawTable
from reportgen.inputs import Inputs
from reportgen.problems import Place, refusal
from reportgen.spec.sources import DataSpec

_SIGNATURES = {
    "workbook": rb"PK\x03\x04|\xd0\xcf\x11\xe0",
    "parquet": rb"PAR1[\x00-\x08\x15-\x19]",
    "sqlite": rb"SQLite format 3\x00",
    "sav": rb"\$FL[23]",
    "dta": rb"<stata_dta>|[\x66-\x73][\x01\x02]\x01",
}
_NOT_READ = {
    "compressed": rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|7z\xbc\xaf|Rar!\x1a",
    "a PDF": rb"%PDF-",
    "a picture": rb"\x89PNG|\xff\xd8\xff",
    "a web page or XML": rb"(?i)(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table|meta)",
    "JSON": rb'\s*(\[\s*)?\{\s*"[^"]*"\s*:',
    "in a transport format of SPSS or SAS": rb"(?s).{0,200}SPSS PORT FILE|HEADER RECORD\*{7}",
    "only a Git LFS pointer": rb"version https://git-lfs",
}


def open_file(
    path: Path, name: str, spec: DataSpec, names: Collection[str], inputs: Inputs
) -> RawTable:
    """`names` are the folded names of columns that the table should have."""
    with path.open("rb") as file:
        start = file.read(512)
    for what, signature in _NOT_READ.items():
        if re.match(signature, start):
            hint = "give the table itself, saved as CSV or xlsx"
            raise refusal(f"this file is {what}, not a table that can be read", Place(name), hint)
    kind = next((k for k, signature in _SIGNATURES.items() if re.match(signature, start)), "text")
    if kind != "sqlite" and (stray := spec.table or spec.query):
        hint = "`sheet` chooses a sheet" if kind == "workbook" else "remove `table` or `query`"
        raise refusal(f"{name} is not a database, so it has no tables", stray.place, hint)
    if kind == "workbook":
        from reportgen.data.formats.workbook import from_workbook

        return from_workbook(path, name, spec, names)
    if spec.sheet is not None:
        message = f"{name} is not a workbook, so it has no sheets"
        raise refusal(message, spec.sheet.place, "remove `sheet`")
    if kind == "text":
        return lay_out(TextFile(path, name, spec, names, inputs.progress), names, spec)
    if kind == "sqlite":
        from reportgen.data.formats.sqlite import from_sqlite

        return from_sqlite(path, name, spec, inputs)
    if kind == "parquet":
        from reportgen.data.formats.typed import from_parquet

        return from_parquet(path, name, inputs.progress)
    from reportgen.data.formats.labelled import from_statistics

    return from_statistics(path, name, kind, spec, names)
