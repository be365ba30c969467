"""A column as a category: its levels are the texts as typed."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial

import numpy as np
import polars as pl

from reportgen.data.cells import SHOWN, Cells, Reading
from reportgen.data.names import fold, matches
from reportgen.data.notation import DASHES, MARKS, is_number, readings
from reportgen.data.numbers import CALCULATE_HINT
from reportgen.data.parallel import in_parallel
from reportgen.data.source import UNCALCULATED
from reportgen.data.spool import Floats, Piece
from reportgen.data.store import Stored
from reportgen.problems import Problem, did_you_mean, in_quotes
from reportgen.spec.located import Scalar

MAX_LEVELS = 1_000_000

_NO_VALUE = {
    "NA", "N/A", "n/a", "N.A.", "n.a.", "#N/A", "#N/D", "<NA>", "NaN", "nan", "NULL", "null",
    "#NULL!", "#NULLO!", "N.D.", "n.d.", ".", "..", "...", "…", ":", "?", "-", "–", "—",
}  # fmt: skip
_SHEET_ERRORS = ("#DIV/0!", "#REF!", "#RIF!", "#VALUE!", "#VALORE!", "#NAME?", "#NOME?", "#NUM!")
_DITTO = ['"', "''", "»", "〃", "idem", "Idem", "ditto"]
_HYPHEN = re.compile(r"(?<=[^\W\d]{3})[-–‐](?=[^\W\d]{3})")
_ANSWERS = {"NO", "SI", "YES", "OK", "TRUE", "FALSE", "MALE", "LOW", "HIGH"}


def read_category(cells: Cells, declared: Sequence[Scalar], left_out: Collection[int]) -> Reading:
    book = cells.codebook
    is_described = declared or cells.missing or cells.described.names or book.levels
    is_plain = not (is_described or book.order_is_lost or left_out)
    if is_plain and (numbered := _read_numbered(cells)):
        return numbered
    spellings = _Spellings(cells, left_out)
    if len(spellings.first_row) > MAX_LEVELS:
        message = f'column "{cells.header}" has more levels than the limit of {MAX_LEVELS:,}'
        return Reading(np.empty, problems=[Problem(message, cells.spool.place(0, cells.index))])
    absent = {level_key(code) for code in cells.missing}
    present = [text for text in spellings.first_row if not absent or level_key(text) not in absent]
    marks = [text for text in present if text in _NO_VALUE and text not in declared]
    remarks = []
    if "NA" in marks and not declared and _are_codes([t for t in present if t not in marks]):
        marks.remove("NA")
        remarks.append(cells.remark("na_label"))
    if "+" in present:
        marks = [mark for mark in marks if mark not in DASHES]
    if marks:
        remarks.append(cells.remark("missing_marks", marks=in_quotes(marks)))
    present = [text for text in present if text not in marks]

    if declared:
        groups, problems = _as_declared(present, declared, spellings)
    else:
        groups, problems = _as_found(present, spellings)
        found = sorted(groups, key=fold) if cells.spool.source.is_unordered else list(groups)
        groups = {level: groups[level] for level in _in_order(found, book.levels)}
        if book.order_is_lost and len(groups) > 1:
            message = f'the file orders the levels of "{cells.header}" in a way that cannot be read'
            hint = f"list them in their order: {cells.line_for('levels', groups)}"
            problems.append(Problem(message, cells.spool.place(0, cells.index), hint))
    problems += _failed_formulas([text for text in present if text not in declared], spellings)
    problems += _same_names(groups, cells)
    codes = np.full(len(spellings.first_row) + 1, np.nan)
    for code, (level, texts) in enumerate(groups.items()):
        codes[[spellings.index[text] for text in texts]] = code
        if len(texts) > 1:
            remarks.append(cells.remark("merged", spellings=in_quotes(texts), kept=level))

    def chunk(index: int) -> Floats:
        return codes.take(spellings.stored[index].get())

    return Reading(chunk, tuple(groups), problems[:SHOWN], remarks, tuple(spellings.totals))


def unfilled(cells: Cells) -> list[Problem]:
    """A group named on its first row alone, as merged cells are saved, or by ditto marks."""
    text = cells.pieces[0].text()
    named = text.drop_nulls()
    mostly_empty = len(named) > 1 and text.null_count() >= len(named)
    once_each = text[0] is not None and mostly_empty and named.is_unique().all()
    gaps = text.is_null() if once_each else text.is_in(_DITTO)
    if (row := gaps.index_of(True)) is None:
        return []
    message = f'column "{cells.header}" names each group only on its first row'
    return [Problem(message, cells.spool.place(row, cells.index), "repeat the name on every row")]


class _Spellings:
    """Each distinct text of a column, in order of first appearance, and which one each row has."""

    def __init__(self, cells: Cells, left_out: Collection[int]) -> None:
        self.cells = cells
        self.first_row: dict[str, int] = {}
        self.index: dict[str, int] = {}
        self.count: Counter[str] = Counter()
        self.stored: list[Stored] = []
        self.totals: list[str] = []
        for piece in cells.pieces:
            text = piece.text()
            if gone := [r - piece.start for r in left_out if 0 <= r - piece.start < len(text)]:
                self.totals.extend(text.gather(gone).drop_nulls())
                text = text.scatter(gone, None)
            self._add(text, piece.start)
            if len(self.index) > MAX_LEVELS:
                break

    def _add(self, text: pl.Series, start: int) -> None:
        firsts = text.arg_unique().sort()
        distinct = text.gather(firsts)
        indices = []
        for row, cell, count in zip(firsts, distinct, text.unique_counts(), strict=True):
            if cell is not None:
                cell = unicodedata.normalize("NFC", cell)
                self.first_row.setdefault(cell, start + row)
                self.count[cell] += count
                indices.append(self.index.setdefault(cell, len(self.index)))
        codes = text.replace_strict(
            distinct.drop_nulls(), indices, default=-1, return_dtype=pl.Int32
        )
        self.stored.append(self.cells.spool.store.put(codes.to_numpy()))

    def problem(self, text: str, fault: str, hint: str) -> Problem:
        return self.cells.problem(self.first_row[text], text, fault, hint)


Groups = tuple[dict[str, list[str]], list[Problem]]


def _as_found(texts: Sequence[str], spellings: _Spellings) -> Groups:
    alike: dict[str, list[str]] = {}
    for text in texts:
        alike.setdefault(level_key(text), []).append(text)
    # In A and a, or AA and Aa, the case may be the very thing that tells groups apart.
    doubtful = [g for key, g in alike.items() if len(g) > 1 and re.fullmatch(r"([^\W\d])\1?", key)]
    hint = "list the column's `levels` under `columns`: both to keep them apart, one to join them"
    problems = [
        spellings.problem(group[1], f'differs from "{group[0]}" only in how it is typed', hint)
        for group in doubtful[:SHOWN]
    ]
    groups = {max(group, key=spellings.count.__getitem__): group for group in alike.values()}
    return groups, problems


def _as_declared(texts: Sequence[str], declared: Sequence[Scalar], spellings: _Spellings) -> Groups:
    groups: dict[str, list[str]] = {str(level): [] for level in declared}
    alike: dict[str, list[str]] = {}
    for level in groups:
        alike.setdefault(level_key(level), []).append(level)
    problems: list[Problem] = []
    for text in texts:
        levels = [text] if text in groups else alike.get(level_key(text), [])
        if len(levels) == 1:
            groups[levels[0]].append(text)
        elif len(problems) < SHOWN:
            fault = "is not one of its `levels`"
            problems.append(spellings.problem(text, fault, did_you_mean(text, groups)))
    return groups, problems


def _in_order(levels: list[str], declared: Sequence[str]) -> list[str]:
    """As the file declares them; else numbers ascend, and words stay as they first appear."""
    if declared:
        rank = {level_key(level): i for i, level in enumerate(declared)}
        return sorted(levels, key=lambda level: rank.get(level_key(level), len(rank)))
    if not levels or not all(map(is_number, levels)):
        return levels
    read = readings(pl.Series(levels))
    values = min((read[mark] for mark in MARKS), key=pl.Series.null_count)
    return [levels[i] for i in np.argsort(values.to_numpy(), kind="stable")]


def _failed_formulas(texts: Collection[str], spellings: _Spellings) -> list[Problem]:
    problems = []
    for text in texts:
        if text == UNCALCULATED:
            problems.append(spellings.problem(text, "is not a level", CALCULATE_HINT))
        elif text in _SHEET_ERRORS:
            line = spellings.cells.line_for("missing", [text])
            hint = f"correct it or, if it means no value, write {line}"
            problems.append(spellings.problem(text, "is a formula's error", hint))
    return problems


def _same_names(levels: Collection[str], cells: Cells) -> list[Problem]:
    """Two levels that the spec's `names` would print alike, in some language."""
    names = cells.described.names
    for language in sorted({code for name in names.values() for code in name.versions}):
        printed: dict[str, str] = {}
        for level in levels:
            versions = next((names[key].versions for key in names if matches(level, [key])), {})
            name = str(versions.get(language) or versions.get("") or level)
            if (other := printed.setdefault(name, level)) != level:
                message = f'the levels "{other}" and "{level}" would both be printed as "{name}"'
                hint = "`names` joins nothing: give each its own name, or join them in the data"
                return [Problem(message, cells.described.place, hint)]
    return []


def level_key(text: str) -> str:
    """The same for spellings of one level: Nord-Est, nordest and NORD EST.; 3, 3.0 and 3,0."""
    key = _HYPHEN.sub("", fold(text).replace(" ", ""))
    if "." not in key and "," not in key:
        return key
    key = re.sub(r"^(-?\d+),(\d\d?|\d{4,})$", r"\1.\2", key)
    return re.sub(r"^(-?\d+)\.00?$|(?<=\w)\.$", r"\1", key)


def _are_codes(texts: Sequence[str]) -> bool:
    """Whether NA would be at home here, as Namibia, Naples or North America."""
    codes = [text for text in texts if re.fullmatch("[A-Z]{2,5}", text) and text not in _ANSWERS]
    return texts in ([], ["NO"]) or len(codes) == len(texts) or any(len(c) == 2 for c in codes)


def _read_numbered(cells: Cells) -> Reading | None:
    """Plain whole numbers, such as a million firms' codes, have one spelling each and need no loop.

    None if some cell is anything else, such as 007 or NA, or if there are too many levels.
    """
    store, pieces, distinct = cells.spool.store, [], pl.Series(dtype=pl.Int64)
    for numbers in in_parallel(_whole_numbers, cells.pieces):
        if numbers is None:
            return None
        distinct = pl.concat([distinct, numbers.drop_nulls().unique()]).unique()
        if len(distinct) > MAX_LEVELS:
            return None
        pieces.append(store.put_frame(numbers.to_frame()))
    ascending = distinct.sort()
    codes = [store.put(found) for found in in_parallel(partial(_codes, ascending), pieces)]
    return Reading(lambda index: codes[index].get(), tuple(ascending.cast(pl.String).to_list()))


def _whole_numbers(piece: Piece) -> pl.Series | None:
    text = piece.text()
    numbers = text.cast(pl.Int64, strict=False)
    return numbers if numbers.cast(pl.String).equals(text) else None


def _codes(ascending: pl.Series, stored: Stored) -> Floats:
    numbers = stored.frame().to_series()
    codes = np.searchsorted(ascending.to_numpy(), numbers.fill_null(0).to_numpy())
    return np.where(numbers.is_null().to_numpy(), np.nan, codes)
