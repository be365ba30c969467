"""Rows of totals and means: found by their labels, and confirmed by their sums."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

import numpy as np

from reportgen.data.aggregates import aggregates
from reportgen.data.candidates import Candidates, Labels
from reportgen.data.names import fold
from reportgen.data.spool import Floats, Spool
from reportgen.data.summary_words import (
    MEAN,
    STATISTIC,
    STATISTIC_OR_NAME,
    SUM,
    is_word,
    word_in,
)
from reportgen.data.sums import PAST_CHANCE, Sums
from reportgen.data.table import Remark
from reportgen.problems import Problem, ReportError, refusal

_ANY_STATISTIC = f"{STATISTIC}|{STATISTIC_OR_NAME}"
_WORKINGS = 12
"""At most so many rows under a grand total are taken for somebody's further sums."""


@dataclass(frozen=True)
class Verdict:
    left_out: Labels = field(default_factory=dict)
    remarks: list[Remark] = field(default_factory=list)


def judge(
    candidates: Candidates,
    spool: Spool,
    columns: Sequence[Callable[[int], Floats]],
    grouping: Collection[int],
) -> Verdict:
    """Leave out the summaries, keep what only sounds like one, and refuse what is in between.

    `columns` are the numbers in use, and `grouping` the columns whose levels the spec goes by.
    """
    ordinary = {fold(t) for c in spool.spec.columns.values() for t in (*c.levels, *c.names)}

    def nested(gone: Labels) -> Labels:
        named = ((r, candidates.names.get(r, "")) for r in aggregates(columns, spool.starts, gone))
        return {row: label for row, label in named if fold(label) not in ordinary}

    if explained := nested({}):  # its Totale would not be the sum of all the other rows
        return Verdict(explained)
    found = {r: t for r, t in candidates.labels(spool.rows).items() if fold(t) not in ordinary}
    foot = spool.rows
    while foot - 1 in found:
        foot -= 1
    labels = _without(found, _named_like_statistics(found, foot))

    def checked(labels: Labels) -> _Suspects:
        return _Suspects(labels, spool, columns, foot, candidates.rows_in(grouping))

    suspects = checked(labels)
    if strays := [row for row in suspects.data_rows() if row < foot]:
        # They belong in the others' sums, which must then be checked again.
        suspects = checked(_without(labels, strays))
    summaries = _without(suspects.labels, suspects.data_rows())
    if wrong := [row for row in summaries if row not in suspects.confirmed]:
        raise ReportError(*(_does_not_add_up(row, labels[row], spool) for row in wrong[:5]))
    if summaries and max(summaries) < foot:
        suspects.check_rows_under(max(summaries))

    # Under a summary, even a lone Max is a maximum.
    first = min((row for row in summaries if row >= foot), default=spool.rows)
    left_out = {r: t for r, t in found.items() if r in summaries or (r > first and r not in labels)}
    left_out |= nested(left_out) if left_out else {}
    for row in spool.rows - 1, 0:
        label = candidates.names.get(row, "")
        is_free = row not in left_out and fold(label) not in ordinary
        if is_free and _is_unnamed_total(row, left_out, spool, columns):
            left_out[row] = label
    kept = {t: r for r, t in reversed(_without(labels, left_out).items()) if word_in(t)}
    remarks = [Remark("total_kept", {"label": t, "row": str(r + 1)}) for t, r in kept.items()]
    return Verdict(dict(sorted(left_out.items())), remarks[::-1][:5])


def _without(labels: Labels, rows: Collection[int]) -> Labels:
    gone = set(rows)
    return {row: label for row, label in labels.items() if row not in gone}


def _named_like_statistics(found: Labels, foot: int) -> list[int]:
    """Statistics end a table, once each. A Max or an SD that stands alone may be a name."""
    rows = [row for row, label in found.items() if is_word(_ANY_STATISTIC, label)]
    times = Counter(fold(found[row]) for row in rows)
    last = [row for row in rows if row >= foot and times[fold(found[row])] == 1]
    if len(last) > 1 or any(is_word(STATISTIC, found[row]) for row in last):
        return [row for row in rows if row not in last]
    return rows


class _Suspects:
    """Labelled rows, each compared with the rows that are not among them."""

    def __init__(
        self,
        labels: Labels,
        spool: Spool,
        columns: Sequence[Callable[[int], Floats]],
        foot: int,
        groups: Collection[int],
    ) -> None:
        self.labels, self._spool, self._columns, self._foot = labels, spool, columns, foot
        self._sums = Sums(list(labels), columns, spool.starts[:-1])
        self._alike: dict[tuple[str, bool], list[int]] = {}
        for row, label in labels.items():
            key = word_in(label) or fold(label), is_word(f"{SUM}|{MEAN}", label)
            self._alike.setdefault(key, []).append(row)
        self.confirmed = {row for row in labels if self._agrees(row)}
        for (word, _), rows in self._alike.items():
            # A long table may give its totals as one more level, which the spec may want.
            is_level = is_word(SUM, word) and len(rows) > 1 and rows[0] not in groups
            if is_level and self._sums.are_total_together(rows):
                self.confirmed.update(rows)

    def _agrees(self, row: int) -> bool:
        label, sums = self.labels[row], self._sums
        dismissed = label and fold(label) in map(fold, self._spool.spec.missing)
        if dismissed or is_word(_ANY_STATISTIC, label):
            return True
        if not (word := word_in(label)):
            only_unlabelled = self._alike.get(("", False)) == [row] and len(self._columns) > 1
            return sums.is_past_chance(row) or (only_unlabelled and sums.is_mean(row, below=False))
        if is_word(SUM, word):
            return sums.is_total(row) or (sums.is_blank(row) and is_word(SUM, label))
        return sums.is_mean(row) or (sums.is_blank(row) and bool(self._columns))

    def data_rows(self) -> list[int]:
        """Such as the film Total Recall, or a level media. Like labels share a fate."""
        return [r for key, rows in self._alike.items() if self._are_data(*key, rows) for r in rows]

    def _are_data(self, word: str, bare: bool, rows: list[int]) -> bool:
        share = sum(row in self.confirmed for row in rows) / len(rows)
        at_foot = rows[-1] >= self._foot
        if is_word(SUM, word):
            like_a_unit = len(rows) == 1 and rows[0] > 0 and self._sums.is_small(rows[0])
            like_a_level = len(rows) > 2 or (not at_foot and (not bare or like_a_unit))
            return share < 0.5 and like_a_level and not word.startswith("sub")
        if is_word(MEAN, word):
            return share <= 0.5 and (len(rows) > 1 or not at_foot)
        return share < 1 or not (at_foot or len(rows) > 1)

    def check_rows_under(self, last: int) -> None:
        """A few rows under the last summary, and left out of it, are seldom more units."""
        label, spool, sums = self.labels[last], self._spool, self._sums
        closes = self._alike.get((word_in(label), True)) == [last] and "sub" not in fold(label)
        few = 0 < sums.rows_under(last) <= min(_WORKINGS, last)
        if closes and few and sums.is_total(last, below=False):
            message = f'the row "{label}" sums up those above it, but more numbers follow'
            hint = "delete the rows under it if they are not data, or else move it to the end"
            raise refusal(message, spool.place(last), hint)


def _is_unnamed_total(
    row: int, left_out: Labels, spool: Spool, columns: Sequence[Callable[[int], Floats]]
) -> bool:
    """Such as Italia under its regions. Only a row that dwarfs its neighbours is worth a pass."""
    index, at = spool.locate(row)
    sizes = (np.abs(chunk(index)) for chunk in columns)
    # Each term of a doubling series is nearly the sum of those before it.
    if not any((size > size[at] / 2.1).sum() == 1 for size in sizes):
        return False
    set_apart = row > 0 and spool.line(row) > spool.line(row - 1) + 1
    odds = Sums(sorted([row, *left_out]), columns, spool.starts[:-1]).odds_as_total(row)
    return odds >= (100 if set_apart else PAST_CHANCE)


def _does_not_add_up(row: int, label: str, spool: Spool) -> Problem:
    message = f'the row "{label}" is labelled as a total or mean, but is not that of the other rows'
    hint = f'to leave it out, add `missing: ["{label}"]` under `data`; to fit it, list it in its'
    return Problem(message, spool.place(row), hint + " column's `levels` or `names`")
