"""A column as numbers, with one decimal mark for all of it."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace

import numpy as np
import polars as pl

from reportgen.data import hints, no_answer
from reportgen.data.cells import BAD, SHOWN, Cells, Reading
from reportgen.data.notation import (
    CURRENCY,
    DRESSED,
    FLAG,
    MARKS,
    Witness,
    missing_cells,
    readings,
    ticked_lists,
)
from reportgen.data.source import UNCALCULATED, Mark
from reportgen.data.spool import Floats, Piece, without
from reportgen.data.store import Stored
from reportgen.data.table import Remark
from reportgen.problems import Problem

AMBIGUOUS = "is ambiguous: its mark may set off decimals or thousands"
DECIMAL_HINT = 'say which is the decimal mark: add `decimal: "."` or `decimal: ","` under `data`'
CALCULATE_HINT = "the formula was never calculated: open the workbook, recalculate it and save it"


class Numbers:
    def __init__(self, cells: Cells, whole: bool = False) -> None:
        """`whole` is for a column of counts."""
        self.cells, self._spec = cells, cells.spool.spec
        self._numbers = self._dressed = self._words = 0
        self._proof: dict[Mark, Witness] = {}
        self._doubt: Witness | None = None
        self._bracketed: Witness | None = None
        self._flagged: Witness | None = None
        self._whole, self._missing = whole, cells.missing
        self._units: dict[str, Witness] = {}
        self._stored = [self._survey(piece) for piece in cells.pieces]
        mark = self._spec.decimal or self._settled_mark(whole)
        self._undecided, self._mark = mark is None, mark or "."
        self._valid = values_of(cells.described.valid, self._mark)
        labelled = no_answer.labelled_codes(cells.codebook).items()
        self._no_answer = {label: code for label, code in labelled if code not in self._valid}
        self._codes = [*values_of(self._missing, self._mark), *self._no_answer.values()]

    @property
    def prevail(self) -> bool:
        """Whether the words in the column are slips, rather than its numbers being labels."""
        if self.cells.codebook.measure == "category":
            return False
        return self._numbers + self._dressed >= self._words

    def as_written(self, index: int) -> Floats:
        """With the numbers that are codes for a missing value."""
        return self._stored[index][self._mark].get()

    def chunk(self, index: int) -> Floats:
        values = self.as_written(index)
        if self._codes:
            values[np.isin(values, self._codes)] = np.nan
        return values

    def reading(self, left_out: Collection[int]) -> Reading:
        chunk = self.cells.blanked(self.chunk, left_out)
        unsettled = (i for i, piece in enumerate(self.cells.pieces) if not piece.settled)
        problems = self.conflicts() or self.cells.faults(
            ((i, np.isinf(chunk(i))) for i in unsettled), self._not_a_number
        )
        # Counts may be any size, and a spec that holds its own values has null for no answer.
        if not problems and not self._whole and self._spec.values is None:
            is_as_stored = not (left_out or self._codes)
            problems = no_answer.suspect_codes(self.cells, chunk, self._valid, is_as_stored)
        return Reading(chunk, None, problems, self._remarks())

    def _remarks(self) -> list[Remark]:
        remarks = []
        if "%" in self._units:
            remarks.append(self.cells.remark("percent"))
        if self._flagged:
            remarks.append(self.cells.remark("flags", example=self._flagged.text))
        if self._no_answer:
            codes = ", ".join(f"{code:.15g} ({label})" for label, code in self._no_answer.items())
            remarks.append(self.cells.remark("no_answer", codes=codes))
        return remarks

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
        text = without(piece.text(), self._missing)
        values = self._values(piece, text)
        point, comma = (np.isfinite(values[mark]) for mark in MARKS)
        self._numbers += int((point | comma).sum())
        unread = text.filter(np.isinf(values["."]) & ~comma)
        dressed = int(unread.str.contains(DRESSED).sum())
        self._dressed += dressed
        self._words += len(unread) - dressed

        self._note_witnesses(piece.start, text, values)
        put = self.cells.spool.store.put
        if np.array_equal(values["."], values[","], equal_nan=True):
            return dict.fromkeys(MARKS, put(values["."]))
        return {mark: put(values[mark]) for mark in MARKS}

    def _note_witnesses(self, start: int, text: pl.Series, values: dict[Mark, Floats]) -> None:
        def first(mask: np.ndarray) -> Witness | None:
            at = int(mask.argmax())
            return Witness(start + at, text[at]) if mask[at] else None

        point, comma = (np.isfinite(values[mark]) for mark in MARKS)
        read = point | comma
        if not read.any():
            return
        for mark, only in zip(MARKS, (point & ~comma, comma & ~point), strict=True):
            if witness := first(only):
                self._proof.setdefault(mark, witness)
        flagged = text.str.contains(FLAG).fill_null(False).to_numpy()
        bracketed = text.str.ends_with(")").fill_null(False).to_numpy() & ~flagged
        self._doubt = self._doubt or first(point & comma & (values["."] != values[","]))
        self._flagged = self._flagged or first(read & flagged)
        self._bracketed = self._bracketed or first(read & bracketed)
        units = text.str.extract(f"[%％]|{CURRENCY}", 0).replace("％", "%").fill_null("")
        counted = read & (values["."] != 0)
        for unit in units.filter(counted).unique(maintain_order=True):
            if witness := first(counted & (units == unit).to_numpy()):
                self._units.setdefault(unit, witness)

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

    def conflicts(self) -> list[Problem]:
        """What is wrong with the way in which the column is written."""
        if self.cells.dialects.problems:
            return self.cells.dialects.problems[:SHOWN]
        if self._undecided and self._doubt:
            return [self.cells.problem(*self._doubt, AMBIGUOUS, DECIMAL_HINT)]
        if len(self._proof) > 1 and not self._spec.decimal:
            return [self._clash(self._proof.values(), "has another decimal mark than")]
        if not self._spec.decimal and self._may_be_ticks():
            fault = "is ambiguous: it may be a decimal, or a list of ticked boxes"
            hint = 'for decimals, add `decimal: ","` under `data`; for boxes, give each a column'
            return [self.cells.problem(*self._proof[","], fault, hint)]
        if self._bracketed and self._units.keys() <= {"", "%"}:
            fault = "is ambiguous: brackets may mark a negative number, a doubtful one or a note"
            return [self.cells.problem(*self._bracketed, fault, "remove them, or write a minus")]
        # A currency may stand on the first row alone, but 0.12 beside 12% may well mean 12%.
        units = [w for unit, w in self._units.items() if unit or "%" in self._units]
        return [self._clash(units, "is not in the same unit as")] if len(units) > 1 else []

    def _may_be_ticks(self) -> bool:
        pieces = self.cells.pieces
        if "," not in self._proof or any(piece.settled and piece.proof for piece in pieces):
            return False
        texts = pl.concat([piece.text().unique() for piece in pieces if not piece.settled])
        cells = without(texts, self._missing)
        lists = ticked_lists(cells.filter(~missing_cells(cells)))
        usual_mark = self.cells.spool.source.decimal(".")
        if usual_mark is None and not any(p.numbers and not p.settled for p in pieces):
            return len(lists) >= 3  # nothing else speaks against a decimal comma
        return bool(lists) and usual_mark != ","

    def _clash(self, witnesses: Collection[Witness], fault: str) -> Problem:
        earlier, later = sorted(witnesses)[:2]
        first, second = (self.cells.spool.place(w.row, self.cells.index) for w in (earlier, later))
        fault += f' "{earlier.text}"'
        if first and second:
            fault += f" on line {first.line}"
            if first.file != second.file:
                fault += f" of {first.file}"
        return self.cells.problem(*later, fault, "write the whole column in one way")

    def _not_a_number(self, row: int) -> Problem:
        text = self.cells.text(row)
        codes = hints.listed([*self._spec.missing, text])
        hint = f"correct it or, if it means no value, write `missing: {codes}` under `data`"
        if self._spec.decimal and re.fullmatch(r"[-+\d.,]+", text):
            hint = f'the spec says `decimal: "{self._spec.decimal}"`'
        elif re.fullmatch(DRESSED, text):
            hint = "leave the bare number or, if the column is a category, list its `levels`"
        elif text == UNCALCULATED:
            hint = CALCULATE_HINT
        elif not self._numbers:
            hint = "no cell of this column is a number: is it the right one?"
        return self.cells.problem(row, text, "is not a number", hint)


def _other(mark: Mark) -> Mark:
    return "," if mark == "." else "."


def _widened(bounds: Floats, values: Floats) -> Floats:
    return np.array([values.min(initial=bounds[0]), values.max(initial=bounds[1])])


def values_of(codes: Collection[str], mark: Mark) -> list[float]:
    """The spec's codes for missing as numbers, so that -200 covers -200,0 too."""
    if not codes:
        return []
    read = readings(pl.Series(list(map(str, codes))))
    return read.select(pl.coalesce(mark, *MARKS)).to_series().drop_nulls().to_list()
