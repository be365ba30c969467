"""The rows that may be totals or means, to judge by their labels."""

from collections.abc import Collection, Sequence

import polars as pl

from reportgen.data.aggregates import MOST_ROWS
from reportgen.data.source import number_of, text_of
from reportgen.data.summary_words import CANDIDATE, SCALE, is_word, word_in

MAX_CANDIDATES = 10_000
"""A column with more such labels than this uses them as ordinary values."""

Labels = dict[int, str]
"""By the index of the row."""


class Candidates:
    """Watches the chunks go by for rows that are labelled as a summary, or not labelled."""

    def __init__(self, columns: Sequence[int]) -> None:
        self.names: Labels = {}
        """What the first column of text calls the first rows, and the last of each chunk."""
        self._labelled: dict[int, Labels] = {column: {} for column in columns}
        self._unlabelled: list[int] = []
        self._scales: set[int] = set()

    def watch(self, chunk: pl.DataFrame, start: int, numeric: Collection[int]) -> None:
        texts = {
            column: chunk[text_of(column)]
            for column in self._labelled
            if column not in numeric and text_of(column) in chunk
        }
        for column, text in texts.items():
            if len(found := self._labelled[column]) <= MAX_CANDIDATES:
                rows = text.str.contains(CANDIDATE).arg_true().head(MAX_CANDIDATES + 1)
                found.update((start + row, text[row]) for row in rows)
                if found and text.str.contains(SCALE).any():
                    self._scales.add(column)
        if texts:
            text = next(iter(texts.values()))
            head = text.head(max(0, MOST_ROWS - start)).fill_null("")
            self.names |= {**dict(enumerate(head, start)), start + len(text) - 1: text[-1] or ""}
        if self._labelled and len(self._unlabelled) <= MAX_CANDIDATES:
            first = next(iter(self._labelled))
            forms = [name for name in (text_of(first), number_of(first)) if name in chunk]
            if all(chunk[name].has_nulls() for name in forms):
                empty = chunk.select(pl.all_horizontal(pl.col(forms).is_null())).to_series()
                self._unlabelled += [start + r for r in empty.arg_true().head(MAX_CANDIDATES + 1)]

    def labels(self, rows: int) -> Labels:
        """Of all the columns, but for those in which such labels are the rule."""
        labels: Labels = {}
        for column, found in self._labelled.items():
            if len(found) <= min(MAX_CANDIDATES, max(2, 2 * rows / 3)):
                labels = (
                    _without_middling(found, rows) if column in self._scales else found
                ) | labels
        if len(self._unlabelled) <= min(MAX_CANDIDATES, rows / 3):
            labels = dict.fromkeys(self._unlabelled, "") | labels
        return dict(sorted(labels.items()))

    def rows_in(self, columns: Collection[int]) -> set[int]:
        return {row for column in columns for row in self._labelled.get(column, ())}


def _without_middling(found: Labels, rows: int) -> Labels:
    """Beside bassa and alta, media is a level, unless the last row alone is called so."""
    last = found.get(rows - 1, "")
    may_be_mean = is_word("medi[ae]", last) and list(found.values()).count(last) == 1
    return {
        row: label
        for row, label in found.items()
        if not is_word("medi[ae]", word_in(label)) or (may_be_mean and row == rows - 1)
    }
