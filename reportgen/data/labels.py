"""The texts that name a table's rows: counted as the chunks go by, and found again."""

from collections import Counter
from collections.abc import Collection, Iterable

import numpy as np
import polars as pl

from reportgen.data.names import matches
from reportgen.data.notation import is_number
from reportgen.data.source import LINE, WIDE, RawTable, text_of
from reportgen.data.spool import Piece
from reportgen.data.summary_words import SUMMARY

MOST_LABELS = 10_000
"""A column with more different texts than this is no list of places."""
_NEIGHBOURS = 50


class LabelCounts:
    """What the one pass shows of the labels, and so whether the table needs a second look."""

    def __init__(self, source: RawTable, label: int | None, missing: Iterable[str]) -> None:
        self.columns = list(
            dict.fromkeys(i for i in (label, *source.wordy[:WIDE]) if i is not None)
        )
        self.texts = {column: Counter[str]() for column in self.columns}
        """The rows of each text, in the columns that have few enough."""
        self.summaries = {column: Counter[str]() for column in self.columns}
        """The rows of each text that has a word for a total in it."""
        self.idle_codes = {str(code) for code in missing if not is_number(code)}
        """The spec's words for a missing value that no column of numbers in use has."""
        self._first = self._last = pl.DataFrame()

    def watch(self, chunk: pl.DataFrame, numeric: Collection[int]) -> None:
        for column in self.columns:
            if column not in numeric and text_of(column) in chunk:
                self._count(column, chunk[text_of(column)])
        for column in numeric:
            if self.idle_codes and text_of(column) in chunk:
                text = chunk[text_of(column)]
                self.idle_codes -= set(text.filter(text.is_in(list(self.idle_codes))).unique())
        if self._first.is_empty():
            self._first = self._last = chunk.head(_NEIGHBOURS)
        self._last = pl.concat([self._last, chunk.tail(_NEIGHBOURS)]).tail(_NEIGHBOURS)

    def has_outsized_end(self, columns: Iterable[str]) -> bool:
        """Whether the first or last row dwarfs its neighbours, as the sum of a long table does."""
        for end in (self._first, self._last.reverse()):
            for name in set(columns) & set(end.columns) - {LINE}:
                digits = end[name].cast(pl.String).str.replace_all(r"[.,' ](\d{3})\b", "$1")
                for cells in (end[name], digits.str.replace(",", ".")):
                    sizes = np.nan_to_num(cells.cast(pl.Float64, strict=False).abs().to_numpy())
                    if sizes[0] / 20 > sizes[1:].max(initial=0) > 0:
                        return True
        return False

    def _count(self, column: int, text: pl.Series) -> None:
        if str(text.max() or "") < ":" and is_number(str(text.max() or "0")):
            return  # no cell starts with a letter
        if column in self.texts:
            counts = text.drop_nulls().value_counts()
            if counts.height <= MOST_LABELS:
                self.texts[column].update(dict(counts.iter_rows()))
            if max(counts.height, len(self.texts[column])) <= MOST_LABELS:
                found = counts.filter(pl.first().str.contains(SUMMARY))
                self.summaries[column].update(dict(found.iter_rows()))
                return
            del self.texts[column]
        found = text.filter(text.str.contains(SUMMARY)).value_counts()
        self.summaries[column].update(dict(found.head(MOST_LABELS).iter_rows()))


def rows_with(texts: Collection[str], pieces: Iterable[Piece]) -> dict[str, list[int]]:
    """The indices of the rows that hold each of these texts."""
    rows: dict[str, list[int]] = {}
    for piece in pieces:
        text = piece.text()
        found = text.is_in(list(texts)).arg_true()
        for at, cell in zip(found, text.gather(found), strict=True):
            rows.setdefault(cell, []).append(piece.start + at)
    return rows


def rows_like(label: str, pieces: Collection[Piece]) -> dict[str, list[int]]:
    """The same, for each spelling that a label in the spec may mean."""

    def letters(text: pl.Series) -> pl.Series:
        return text.str.normalize("NFKC").str.to_uppercase().str.replace_all(r"[\s'’]", "")

    wanted = letters(pl.Series([str(label)]))[0]
    alike: set[str] = set()
    for piece in pieces:
        text = piece.text()
        alike.update(text.filter(letters(text) == wanted).unique())
    return rows_with(matches(label, alike), pieces)
