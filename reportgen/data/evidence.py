"""A second look at a table, for its labels and its numbers, whichever columns a spec uses."""

from collections.abc import Collection, Sequence
from functools import cached_property, partial

import numpy as np

from reportgen.data.cells import Cells
from reportgen.data.labels import LabelCounts, rows_like, rows_with
from reportgen.data.notation import is_missing, is_number
from reportgen.data.numbers import Numbers
from reportgen.data.source import number_of, text_of
from reportgen.data.spool import Floats, Piece, Spool
from reportgen.data.summary_words import SUM, is_word
from reportgen.data.sums import Chunks, SuspectSums
from reportgen.problems import did_you_mean, refusal
from reportgen.spec.located import Scalar

SMALL = 5000
"""Up to so many rows, each one is compared with the others, whatever its label."""
MOST_COLUMNS = 50
"""Of numbers, from the left."""


class Evidence:
    """Nothing is read again until it is asked for. Rows are indexed from 0."""

    def __init__(self, spool: Spool, census: LabelCounts, label: int | None) -> None:
        self.spool, self.census, self._label = spool, census, label
        self.rows_before = 0
        """In the files before this one, through all of which a spec numbers the rows."""
        self.is_small = spool.rows <= SMALL
        worded = {i for i in census.columns if self._is_worded(i)}
        others = (i for i in range(len(spool.source.headers)) if i not in worded and i != label)
        self._numeric = list(others)[:MOST_COLUMNS]
        self._naming = [i for i in census.columns if i in worded or i == label]

    def rows_with(self, column: int, texts: Collection[str]) -> dict[str, list[int]]:
        return rows_with(texts, self._texts(column)) if texts else {}

    def rows_named(self, label: Scalar) -> dict[int, str]:
        """The rows of a label under `exclude` or `keep`, and how each spells it."""
        if found := self.rows_labelled(label) or self.rows_called(label):
            return found
        known = (t for i in self._naming for t in self._texts(i)[0].text().drop_nulls().head(2000))
        raise refusal(f'no row is labelled "{label}"', label.place, did_you_mean(label, known))

    def rows_labelled(self, label: str) -> dict[int, str]:
        """Those that have it in the spec's `label` column."""
        return self._find(label, [] if self._label is None else [self._label])

    def rows_called(self, label: str) -> dict[int, str]:
        """Those that have it in any column of text, or the one that has this number."""
        if found := self._find(label, self.census.columns):
            return found
        row = int(label) - 1 - self.rows_before if label.isdecimal() and len(label) < 19 else -1
        if self.spool.source.is_unordered:
            return {}
        is_row = 0 <= row < self.spool.rows and (self._label is None or not self.name_of(row))
        return {row: ""} if is_row else {}

    def name_of(self, row: int) -> str:
        """Its label, or else a text that no other row has; empty if there is none."""
        chunk, at = self.spool.locate(row)
        for column in self._naming:
            text: str = self._texts(column)[chunk].text()[at] or ""
            if column == self._label:
                return text
            is_repeated = column in self.census.texts and self.census.texts[column][text] > 1
            if text and not is_number(text) and not is_repeated:
                return text
        return ""

    def names_rows(self, text: str) -> bool:
        """Whether this text stands in a column that tells the rows apart, and in no other."""
        if text not in self.census.idle_codes or is_missing(text):
            return False
        naming = [
            column
            for column, counts in self.census.texts.items()
            if text in counts and column in self._naming
            if column == self._label or max(counts.values()) == 1 or is_word(SUM, text)
        ]
        others = (pieces for i, pieces in self.spool.pieces.items() if i not in naming)
        cells = (piece.text() for pieces in others for piece in pieces if piece.stored_text)
        return bool(naming) and not any((column == text).any() for column in cells)

    def lacks_label(self, row: int) -> bool:
        """Whether it alone has nothing in the first column of text."""
        if not self._naming:
            return False
        chunk, at = self.spool.locate(row)
        text = self._texts(self._naming[0])[chunk].text()
        return text.null_count() == 1 and text[at] is None

    def has_outsized_end(self) -> bool:
        names = (name(i) for i in self._numeric for name in (text_of, number_of))
        return self.census.has_outsized_end(list(names))

    def sums(self, suspects: Collection[int]) -> SuspectSums:
        return SuspectSums(sorted(suspects), self._columns, self.spool.starts)

    @cached_property
    def table(self) -> Floats:
        """All the numbers of a small table."""
        chunks = range(len(self.spool.starts) - 1)
        columns = [np.concatenate([chunk(i) for i in chunks]) for chunk in self._columns]
        return np.array(columns).reshape(len(columns), self.spool.rows).T

    def _find(self, label: str, columns: Sequence[int]) -> dict[int, str]:
        return {
            row: text
            for column in columns
            if column in self._naming or not is_number(label)
            for text, rows in rows_like(label, self._texts(column)).items()
            for row in rows
        }

    def _is_worded(self, column: int) -> bool:
        """A first column of numbers may have the word Total in it, and is still numbers."""
        texts = self.census.texts.get(column)
        if texts is None:
            return True
        return 2 * sum(n for text, n in texts.items() if not is_number(text)) > texts.total()

    def _texts(self, column: int) -> list[Piece]:
        pieces = self.spool.pieces.get(column)
        if pieces and all(piece.stored_text for piece in pieces):
            return pieces
        return self._text_spool.pieces[column]

    @cached_property
    def _text_spool(self) -> Spool:
        return Spool(self.spool.source, self.spool.spec).fill((), self.census.columns)

    @cached_property
    def _columns(self) -> list[Chunks]:
        spool = self.spool
        if not set(self._numeric) <= set(spool.numeric):
            spool = Spool(spool.source, spool.spec).fill(self._numeric, ())
        columns = (Numbers(Cells(spool, i)) for i in self._numeric)
        return [partial(_finite, numbers.chunk) for numbers in columns if numbers.prevail]


def _finite(chunk: Chunks, index: int) -> Floats:
    values = chunk(index)
    values[~(np.abs(values) < 1e100)] = np.nan  # bad cells, and what would overflow
    return values
