"""Rows of totals and means: found by their labels, and confirmed by their sums."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

import polars as pl

from reportgen.data.names import fold
from reportgen.data.source import number_of, text_of
from reportgen.data.spool import Floats, Spool
from reportgen.data.sums import Sums
from reportgen.data.table import Remark
from reportgen.problems import Problem, ReportError

SUM = (
    "totale (?:generale|complessivo)|(?:grand |sub-? ?)?tota(?:ls|le|li|ux|l)|tot|sum|somma|somme"
    "|summe|suma|gesamt|insgesamt|complessivo|σ|∑"
)
MEAN = "means?|averages?|avg|medi[ae]|moyenne|mittelwert|promedio"
ALL = "all|overall|tutti|ensemble"
_STATISTIC = (
    r"s\.?d|std|std?\.? ?dev|standard deviation|dev\.? ?std?|deviazione standard|var|variance"
    "|varianza|median|mediana|min|max|minimum|maximum|minimo|massimo|n|count"
)
_SUMMARY = rf"(?i)^[(*]*({SUM}|{MEAN})(?:[ .:,(*)-]|$)|[ (]({SUM}|{MEAN})[.:)]?$"
_CANDIDATE = rf"{_SUMMARY}|^(?:{ALL}|{_STATISTIC})[.:]?$"

MAX_CANDIDATES = 10_000
"""A column with more such labels than this uses them as ordinary values."""

Labels = dict[int, str]
"""By the index of the row."""


def is_word(words: str, label: str) -> bool:
    return bool(re.fullmatch(rf"[(*]*(?:{words})[.:*)]*", fold(label)))


class Candidates:
    """Watches the chunks go by for rows that are labelled as a summary, or not labelled."""

    def __init__(self, columns: Sequence[int]) -> None:
        self._labelled: dict[int, Labels] = {column: {} for column in columns}
        self._unlabelled: list[int] = []

    def watch(self, chunk: pl.DataFrame, start: int, numeric: Collection[int]) -> None:
        for column, found in self._labelled.items():
            text = chunk.get_column(text_of(column), default=None)
            if text is not None and column not in numeric and len(found) <= MAX_CANDIDATES:
                rows = text.str.contains(_CANDIDATE).arg_true().head(MAX_CANDIDATES + 1)
                found.update((start + row, text[row]) for row in rows)
        if self._labelled and len(self._unlabelled) <= MAX_CANDIDATES:
            first = next(iter(self._labelled))
            forms = [name for name in (text_of(first), number_of(first)) if name in chunk]
            if all(chunk[name].has_nulls() for name in forms):
                empty = chunk.select(pl.all_horizontal(pl.col(forms).is_null())).to_series()
                self._unlabelled += [start + r for r in empty.arg_true().head(MAX_CANDIDATES + 1)]

    def labels(self, rows: int) -> Labels:
        """Of all the columns, but for those in which such labels are the rule."""
        labels: Labels = {}
        for found in self._labelled.values():
            if len(found) <= min(MAX_CANDIDATES, max(2, 2 * rows / 3)):
                labels = found | labels
        if len(self._unlabelled) <= min(MAX_CANDIDATES, rows / 3):
            labels = dict.fromkeys(self._unlabelled, "") | labels
        return dict(sorted(labels.items()))


@dataclass(frozen=True)
class Verdict:
    left_out: Labels = field(default_factory=dict)
    remarks: list[Remark] = field(default_factory=list)


def judge(
    candidates: Candidates, spool: Spool, columns: Sequence[Callable[[int], Floats]]
) -> Verdict:
    """Leave out the summaries, keep what only sounds like one, and refuse what is in between."""
    ordinary = {fold(t) for c in spool.spec.columns.values() for t in (*c.levels, *c.names)}
    found = {r: t for r, t in candidates.labels(spool.rows).items() if fold(t) not in ordinary}
    foot = spool.rows
    while foot - 1 in found:
        foot -= 1
    labels = {row: label for row, label in found.items() if not is_word(_STATISTIC, label)}

    confirmed = _confirmed(labels, spool, columns)
    suspects = labels
    if strays := [row for row in _data_rows(labels, confirmed, foot) if row < foot]:
        # They belong in the others' sums, which must then be checked again.
        suspects = _without(labels, strays)
        confirmed = _confirmed(suspects, spool, columns)
    suspects = _without(suspects, _data_rows(suspects, confirmed, foot))
    if wrong := [row for row in suspects if row not in confirmed]:
        raise ReportError(*(_does_not_add_up(row, labels[row], spool) for row in wrong[:5]))

    # A standard deviation or a maximum under a confirmed summary is one too.
    first = min((row for row in suspects if row >= foot), default=spool.rows)
    left_out = {r: t for r, t in found.items() if r in suspects or (r > first and r not in labels)}
    kept = {t: r for r, t in reversed(_without(labels, suspects).items()) if _word_in(t)}
    remarks = [Remark("total_kept", {"label": t, "row": str(r + 1)}) for t, r in kept.items()]
    return Verdict(left_out, remarks[::-1][:5])


def _word_in(label: str) -> str:
    match = re.search(_SUMMARY, label)
    return fold(match[1] or match[2]) if match else ""


def _without(labels: Labels, rows: Collection[int]) -> Labels:
    gone = set(rows)
    return {row: label for row, label in labels.items() if row not in gone}


def _confirmed(
    labels: Labels, spool: Spool, columns: Sequence[Callable[[int], Floats]]
) -> set[int]:
    if not labels:
        return set()
    sums = Sums(list(labels), columns, spool.starts[:-1])
    dismissed = {fold(code) for code in spool.spec.missing if code}

    def agrees(k: int, label: str) -> bool:
        word = _word_in(label)
        if not word:
            return sums.is_past_chance(k)
        if is_word(SUM, word):
            return sums.is_total(k) or (sums.is_blank(k) and is_word(SUM, label))
        return sums.is_mean(k) or (sums.is_blank(k) and bool(columns))

    rows = enumerate(labels.items())
    return {row for k, (row, label) in rows if fold(label) in dismissed or agrees(k, label)}


def _data_rows(labels: Labels, confirmed: Collection[int], foot: int) -> list[int]:
    """Rows such as the film Total Recall, or those of a level media. Like labels share a fate."""
    alike: dict[tuple[str, bool], list[int]] = {}
    for row, label in labels.items():
        word = _word_in(label)
        alike.setdefault((word or fold(label), is_word(f"{SUM}|{MEAN}", label)), []).append(row)

    def are_data(word: str, bare: bool, rows: list[int]) -> bool:
        share = sum(row in confirmed for row in rows) / len(rows)
        at_foot = rows[-1] >= foot
        if is_word(SUM, word):
            like_a_level = len(rows) > 2 or not (bare or at_foot)
            return share < 0.5 and like_a_level and not word.startswith("sub")
        if is_word(MEAN, word):
            return share <= 0.5 and (len(rows) > 1 or not at_foot)
        return share < 1 or not (at_foot or len(rows) > 1)

    return [row for key, rows in alike.items() if are_data(*key, rows) for row in rows]


def _does_not_add_up(row: int, label: str, spool: Spool) -> Problem:
    message = f'the row "{label}" is labelled as a total or mean, but is not that of the other rows'
    hint = f'to leave it out, add `missing: ["{label}"]` under `data`; to fit it, list it in its'
    return Problem(message, spool.place(row), hint + " column's `levels` or `names`")
