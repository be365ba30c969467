"""A column as numbers, with one decimal mark for all of it."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace

import numpy as np
import polars as pl

from reportgen.data.cells import BAD, Cells, Reading
from reportgen.data.notation import CURRENCY, DRESSED, MARKS, Witness, missing_cells, readings
from reportgen.data.source import Mark
from reportgen.data.spool import Floats, Piece, without
from reportgen.data.store import Stored
from reportgen.problems import Problem

AMBIGUOUS = "is ambiguous: its mark may set off decimals or thousands"
DECIMAL_HINT = 'say which is the decimal mark: add `decimal: "."` or `decimal: ","` under `data`'


class Numbers:
    def __init__(self, cells: Cells, whole: bool = False) -> None:
        """`whole` is for a column of counts."""
        self.cells, self._spec = cells, cells.spool.spec
        self._numbers = self._dressed = self._words = 0
        self._proof: dict[Mark, Witness] = {}
        self._doubt: Witness | None = None
        self._bracketed: Witness | None = None
        self._units: dict[str, Witness] = {}
        self._stored = [self._survey(piece) for piece in cells.pieces]
        mark = self._spec.decimal or self._settled_mark(whole)
        self._undecided, self._mark = mark is None, mark or "."
        self._codes = _values_of(self._spec.missing, self._mark)

    @property
    def prevail(self) -> bool:
        """Whether the words in the column are slips, rather than its numbers being labels."""
        return self._numbers + self._dressed >= self._words

    def chunk(self, index: int) -> Floats:
        values: Floats = self._stored[index][self._mark].get()
        if self._codes:
            values[np.isin(values, self._codes)] = np.nan
        return values

    def reading(self, left_out: Collection[int]) -> Reading:
        chunk = self.cells.blanked(self.chunk, left_out)
        unsettled = (i for i, piece in enumerate(self.cells.pieces) if not piece.settled)
        problems = self._conflicts() or self.cells.faults(
            ((i, np.isinf(chunk(i))) for i in unsettled), self._not_a_number
        )
        remarks = [self.cells.remark("percent")] if "%" in self._units else []
        return Reading(chunk, None, problems, remarks)

    def counts(self, left_out: Collection[int]) -> Reading:
        reading = self.reading(left_out)

        def describe(row: int) -> Problem:
            index, at = self.cells.spool.locate(row)
            hint = "counts are whole and not negative; other weights go in a fit's `weights`"
            return self.cells.problem(row, f"{self.chunk(index)[at]:.15g}", "is not a count", hint)

        if share := self._units.get("%"):
            hint = "give the numbers of units, not their shares"
            return replace(reading, problems=[self.cells.problem(*share, "is not a count", hint)])
        chunks = enumerate(map(reading.chunk, range(len(self._stored))))
        wrong = ((i, (v < 0) | (v > 2**53) | (v > np.floor(v))) for i, v in chunks)
        return replace(reading, problems=reading.problems or self.cells.faults(wrong, describe))

    def _survey(self, piece: Piece) -> dict[Mark, Stored]:
        """Note what a piece proves, and store its values under each mark."""
        if piece.settled and piece.numbers:
            self._numbers += piece.count
            self._proof = {**piece.proof, **self._proof}
            if "" not in self._units:
                bare = piece.numbers.get()
                for at in np.flatnonzero(np.abs(bare) > 0)[:1].tolist():
                    self._units[""] = Witness(piece.start + at, f"{bare[at]:.15g}")
            return dict.fromkeys(MARKS, piece.numbers)
        text = without(piece.text(), self._spec.missing)
        values = self._values(piece, text)
        point, comma = (np.isfinite(values[mark]) for mark in MARKS)
        self._numbers += int((point | comma).sum())
        unread = text.filter(np.isinf(values["."]) & ~comma)
        dressed = int(unread.str.contains(DRESSED).sum())
        self._dressed += dressed
        self._words += len(unread) - dressed

        def first(mask: np.ndarray) -> list[Witness]:
            return [Witness(piece.start + at, text[at]) for at in np.flatnonzero(mask)[:1].tolist()]

        for mark, only in zip(MARKS, (point & ~comma, comma & ~point), strict=True):
            for witness in first(only):
                self._proof.setdefault(mark, witness)
        for witness in first(point & comma & (values["."] != values[","])):
            self._doubt = self._doubt or witness
        if (point | comma).any():
            for witness in first(
                (point | comma) & text.str.ends_with(")").fill_null(False).to_numpy()
            ):
                self._bracketed = self._bracketed or witness
            units = text.str.extract(f"[%％]|{CURRENCY}", 0).replace("％", "%").fill_null("")
            counted = (point | comma) & (values["."] != 0)
            for unit in units.filter(counted).unique(maintain_order=True):
                self._units.setdefault(unit, first(counted & (units == unit).to_numpy())[0])
        put = self.cells.spool.store.put
        if np.array_equal(values["."], values[","], equal_nan=True):
            return dict.fromkeys(MARKS, put(values["."]))
        return {mark: put(values[mark]) for mark in MARKS}

    @staticmethod
    def _values(piece: Piece, text: pl.Series) -> dict[Mark, Floats]:
        otherwise = np.where(missing_cells(text).to_numpy(), np.nan, BAD)
        typed = piece.numbers.get() if piece.numbers else np.full(len(text), np.nan)
        read = readings(text) if text.str.contains(r"\d").any() else None
        values = {}
        for mark in MARKS:
            known = (
                typed if read is None else np.where(np.isnan(typed), read[mark].to_numpy(), typed)
            )
            values[mark] = np.where(np.isnan(known), otherwise, known)
        return values

    def _settled_mark(self, whole: bool) -> Mark | None:
        """None where cells such as 1.200 may go either way."""
        proven = max(self._proof, default=None)
        if self._doubt is None or len(self._proof) > 1:
            return proven or "."
        if proven:
            return None if self._has_slips(proven) else proven
        seen: Mark = "." if "." in self._doubt.text else ","
        suggested = self.cells.spool.source.decimal(seen)
        # Among cells such as 1.200, a 950 suggests thousands, whatever the rest of the file does.
        if not any((np.abs(sure) >= 100).any() for sure, _ in self._split(_other(seen))):
            return suggested
        return _other(seen) if whole or suggested == _other(seen) else None

    def _has_slips(self, mark: Mark) -> bool:
        """Whether the few cells that would be thousands fit among the rest as decimals."""
        sure, grouped = np.array([np.inf, -np.inf]), np.array([np.inf, -np.inf])
        balance = 0
        for plain, thousands in self._split(mark):
            sure, grouped = _widened(sure, plain), _widened(grouped, thousands / 1000)
            balance += len(plain) - 3 * len(thousands)
        return balance >= 0 and -100 < sure[0] <= grouped[0] <= grouped[1] <= sure[1] < 100

    def _split(self, mark: Mark) -> Iterator[tuple[Floats, Floats]]:
        """Each chunk's numbers under this mark: the others, and those it alone makes thousands."""
        for stored in self._stored:
            values = stored[mark].get()
            grouped = np.isfinite(values) & (np.abs(values) > np.abs(stored[_other(mark)].get()))
            yield values[np.isfinite(values) & ~grouped], values[grouped]

    def _conflicts(self) -> list[Problem]:
        if self._undecided and self._doubt:
            return [self.cells.problem(*self._doubt, AMBIGUOUS, DECIMAL_HINT)]
        if len(self._proof) > 1 and not self._spec.decimal:
            return [self._clash(self._proof.values(), "has another decimal mark than")]
        if self._bracketed and self._units.keys() <= {"", "%"}:
            fault = "is ambiguous: brackets may mark a negative number, a doubtful one or a note"
            return [self.cells.problem(*self._bracketed, fault, "remove them, or write a minus")]
        # A currency may stand on the first row alone, but 0.12 beside 12% may well mean 12%.
        units = [w for unit, w in self._units.items() if unit or "%" in self._units]
        return [self._clash(units, "is not in the same unit as")] if len(units) > 1 else []

    def _clash(self, witnesses: Collection[Witness], fault: str) -> Problem:
        earlier, later = sorted(witnesses)[:2]
        fault += f' "{earlier.text}" on line {self.cells.spool.line(earlier.row)}'
        return self.cells.problem(*later, fault, "write the whole column in one way")

    def _not_a_number(self, row: int) -> Problem:
        text = self.cells.text(row)
        hint = f'correct it or, if it means no value, add `missing: ["{text[:60]}"]` under `data`'
        if self._spec.decimal and re.fullmatch(r"[-+\d.,]+", text):
            hint = f'the spec says `decimal: "{self._spec.decimal}"`'
        elif re.fullmatch(DRESSED, text):
            hint = "leave the bare number or, if the column is a category, list its `levels`"
        elif text.startswith("="):
            hint = "the formula has no stored result: open the workbook and save it again"
        elif not self._numbers:
            hint = "no cell of this column is a number: is it the right one?"
        return self.cells.problem(row, text, "is not a number", hint)


def _other(mark: Mark) -> Mark:
    return "," if mark == "." else "."


def _widened(bounds: Floats, values: Floats) -> Floats:
    return np.array([values.min(initial=bounds[0]), values.max(initial=bounds[1])])


def _values_of(codes: Collection[str], mark: Mark) -> list[float]:
    """The spec's codes for missing as numbers, so that -200 covers -200,0 too."""
    if not codes:
        return []
    read = readings(pl.Series(list(map(str, codes))))
    return read.select(pl.coalesce(mark, *MARKS)).to_series().drop_nulls().to_list()
