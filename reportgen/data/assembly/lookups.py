"""`join`: each row takes the columns of the lookup's row that has its key."""

import re
import unicodedata
from collections.abc import Callable
from pathlib import PurePath

import numpy as np
import polars as pl
from numpy.typing import NDArray

from reportgen.data.assembly.restating import Restated, Roles, Wishes, line_in, text_in
from reportgen.data.categories import level_key
from reportgen.data.origin import DataFile, Lookup
from reportgen.data.source import Dialects, RawTable
from reportgen.data.spool import without
from reportgen.data.store import Store, Stored
from reportgen.problems import Place, refusal
from reportgen.spec.located import Scalar
from reportgen.spec.sources import DataSpec, FileOptions, JoinSpec

MOST_ROWS = 1_000_000
_STRAYS = 6
_Key = tuple[str, ...]


def spec_of(join: JoinSpec, data: DataSpec) -> DataSpec:
    """How to read a lookup. Without a file of its own, it is a table of the data's database."""
    options = {name: getattr(join, name) for name in FileOptions.model_fields}
    options["missing"] = (*data.missing, *join.missing)
    where = {"file": (join.file,)} if join.file else {"file": data.file, "database": data.database}
    return DataSpec.model_construct(**options, **where, table=join.table, totals=False)


class Joiner:
    """One lookup, which is held in memory."""

    def __init__(
        self, number: int, join: JoinSpec, source: RawTable, spec: DataSpec, wishes: Wishes
    ) -> None:
        self.number, self.join, self.source = number, join, source
        self.name = str(join.table or PurePath(source.name).name)
        keys = [source.headers[source.index_of(theirs)] for theirs in join.key.values()]
        self.headers = [header for header in source.headers if header and header not in keys]
        self.used = wishes.of(self.headers)
        of_keys: Roles = {key: ["category"] for key in keys}
        roles = {**self.used, **of_keys}
        columns = {header: source.index_of(Scalar(header, join.place)) for header in roles}
        restated = Restated(source, spec, columns, roles)
        if restated.spool.rows > MOST_ROWS:
            message = f"the lookup {self.name} has more rows than the limit of {MOST_ROWS:,}"
            raise refusal(message, join.place)
        self.dialects = {header: Dialects(dates=join.dates) for header in self.used}
        for header, dialects in self.dialects.items():
            restated.note(header, dialects)
        rows = pl.concat(restated.blocks(number, blank_codes=bool(join.missing)))
        texts = [text_in(key) for key in keys]
        self._rows = rows.drop(texts).with_columns(
            without(rows[text_in(header)], join.missing) for header in self.used
        )
        self._keys = rows.select(texts)
        self._row_of = self._index(rows[line_in(number)])
        self._unpadded = {_unpadded(key): row for key, row in self._row_of.items()}
        self._store, self._strays = Store(), list[Stored]()
        self._has_match = False

    def add_to(
        self,
        block: pl.DataFrame,
        ours: list[str],
        units: NDArray[np.bool_],
        start: int,
        place: Callable[[int], Place | None],
    ) -> pl.DataFrame:
        """`start` is the number of the block's first row, and `place` takes an index into it."""
        names = [f"key {i}" for i in range(len(ours))]
        keys = block.select(pl.col(text_in(h)).alias(n) for h, n in zip(ours, names, strict=True))
        keys = keys.with_row_index("at")
        distinct = keys.filter(units).drop_nulls().unique(names, keep="first", maintain_order=True)
        found = [self._find(key, at, place) for at, *key in distinct.iter_rows()]
        distinct = distinct.select(*names, match=pl.Series(found, dtype=pl.UInt32))
        keys = keys.join(distinct, names, "left", maintain_order="left")
        self._has_match |= keys["match"].is_not_null().any()
        strays = keys.filter(units & keys["match"].is_null().to_numpy()).select(
            row=pl.col("at").cast(pl.Int64) + start,
            key=pl.concat_str(names, separator=", ").fill_null(""),
        )
        if strays.height:
            self._strays.append(self._store.put_frame(strays))
        return block.hstack(self._rows.select(pl.all().gather(keys["match"])))

    def check_matches(self) -> None:
        if not self._has_match:
            ours, theirs = self.outcome().strays, self._keys.drop_nulls().head(1).rows()
            hint = "is it the right `key`?"
            if ours and theirs:
                hint += f' The data has "{ours[0]}", and the lookup "{", ".join(theirs[0])}"'
            raise refusal(f"no row of the data has a match in {self.name}", self.join.place, hint)

    def outcome(self, rows: NDArray[np.int64] | None = None) -> Lookup:
        """Of the table's rows, or only of those with these numbers."""
        count, strays = 0, dict[str, None]()
        for stored in self._strays:
            frame = stored.frame()
            keys = (
                frame["key"] if rows is None else frame["key"].filter(np.isin(frame["row"], rows))
            )
            count += len(keys)
            strays |= dict.fromkeys(keys.unique(maintain_order=True).head(_STRAYS))
        path, remarks = self.source.path, tuple(self.source.remarks.values())
        file = DataFile(PurePath(self.source.name).name, path, remarks) if path else None
        if file and rows is not None:
            file = file.without_counts()
        key = tuple(map(str, self.join.key))
        return Lookup(self.name, file, key, count, tuple(strays)[:_STRAYS])

    def _index(self, lines: pl.Series) -> dict[_Key, int]:
        row_of: dict[_Key, int] = {}
        for row, cells in enumerate(self._keys.iter_rows()):
            if None not in cells and (first := row_of.setdefault(self._key(cells), row)) != row:
                message = f'the key "{", ".join(cells)}" is also on line {lines[first]}'
                hint = "a lookup has one row for each key: remove one, or add a column to `key`"
                raise refusal(message, self.source.place(lines[row], None), hint)
        return row_of

    def _key(self, cells: _Key | list[str]) -> _Key:
        """Keys are alike as levels are, but A and a may differ on purpose."""
        texts = (unicodedata.normalize("NFC", cell) for cell in cells)
        key = tuple(t if re.fullmatch(r"([^\W\d])\1?", t, re.I) else level_key(t) for t in texts)
        return _unpadded(key) if self.join.leading_zeros == "ignore" else key

    def _find(self, cells: list[str], at: int, place: Callable[[int], Place | None]) -> int | None:
        key = self._key(cells)
        if key in self._row_of or self.join.leading_zeros:
            return self._row_of.get(key)
        if (near := self._unpadded.get(_unpadded(key))) is None:
            return None
        message = f'the key "{", ".join(cells)}" is not in {self.name}, '
        message += f'which has "{", ".join(self._keys.row(near))}"'
        hint = "under `join`, write `leading_zeros: ignore` if they are the same, "
        hint += "or `leading_zeros: keep` if they differ"
        raise refusal(message, place(at), hint)


def _unpadded(key: _Key) -> _Key:
    return tuple(cell.lstrip("0") or "0" if cell.isdecimal() else cell for cell in key)
