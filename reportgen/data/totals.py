"""Rows of totals and means: found by their labels, and confirmed by their sums."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from decimal import Decimal

import numpy as np
import polars as pl

from reportgen.data.names import fold
from reportgen.data.source import number_of, text_of
from reportgen.data.spool import Floats, Spool, texts_in
from reportgen.data.table import Remark
from reportgen.problems import Problem, ReportError

SUM = (
    "(?:grand |sub-? ?)?tota(?:l|ls|le|li|ux)|tot|sum|somma|somme|summe|suma|gesamt|insgesamt"
    "|complessivo|totale (?:generale|complessivo)|σ|∑"
)
MEAN = "means?|averages?|avg|medi[ae]|moyenne|mittelwert|promedio"
_ALL = "all|overall|tutti|ensemble"
_OTHER = r"s\.?d|std|st\.? ?dev|std\.? dev|standard deviation|dev\.? ?std?|deviazione standard|var"
_OTHER += "|variance|varianza|median|mediana|min|max|minimum|maximum|minimo|massimo|n|count"
_SUMMARY = rf"(?i)^[(*]*(?:{SUM}|{MEAN})(?:[ .:,(*)-].*)?$|[ (](?:{SUM}|{MEAN})[.:)]?$"
_CANDIDATE = rf"{_SUMMARY}|^(?:{_ALL}|{_OTHER})[.:]?$"

MAX_CANDIDATES = 10_000
"""A column with more such labels than this uses them as ordinary values."""
_NESTING = 200


def is_word(words: str, label: str) -> bool:
    return bool(re.fullmatch(rf"[(*]*(?:{words})[.:*)]*", fold(label)))


class Candidates:
    """Watches the chunks go by for rows that are labelled as a summary, or not labelled."""

    def __init__(self, columns: Sequence[int]) -> None:
        self.labelled: dict[int, dict[int, str]] = {column: {} for column in columns}
        self.unlabelled: list[int] = []

    def watch(self, chunk: pl.DataFrame, start: int) -> None:
        for at, (column, found) in enumerate(self.labelled.items()):
            text = chunk.get_column(text_of(column), default=None)
            if at == 0 and len(self.unlabelled) <= MAX_CANDIDATES:
                cells = text if number_of(column) not in chunk else texts_in(chunk, column)
                if cells is not None and cells.has_nulls():
                    self.unlabelled += (
                        cells.is_null().arg_true().to_numpy() + np.int64(start)
                    ).tolist()
            if text is not None and len(found) <= MAX_CANDIDATES:
                rows = text.str.contains(_CANDIDATE).arg_true().head(MAX_CANDIDATES + 1)
                found.update((start + row, text[row]) for row in rows)


@dataclass(frozen=True)
class Verdict:
    left_out: dict[int, str]
    remarks: list[Remark]


def judge(
    candidates: Candidates,
    spool: Spool,
    columns: Sequence[Callable[[int], Floats]],
    ordinary: Collection[str],
) -> Verdict:
    """Which candidates are summaries. The folded labels in `ordinary` never are."""
    labels: dict[int, str] = {}
    for found in candidates.labelled.values():
        if len(found) <= min(MAX_CANDIDATES, max(2, 2 * spool.rows / 3)):
            labels = {r: text for r, text in found.items() if fold(text) not in ordinary} | labels
    others = {row: labels.pop(row) for row in list(labels) if is_word(_OTHER, labels[row])}
    if len(candidates.unlabelled) <= min(MAX_CANDIDATES, spool.rows / 3):
        labels = dict.fromkeys(candidates.unlabelled, "") | labels
    if not labels:
        return Verdict({}, [])
    end = spool.rows
    while end - 1 in labels or end - 1 in others:
        end -= 1

    # A row that turns out to be data belongs in the others' sums, so they are checked again.
    kept: list[list[int]] = []
    suspects = labels
    for _ in range(2):
        confirmed = _confirmed(suspects, spool, columns)
        groups = _by_label(suspects)
        data = [rows for rows in groups if _are_data(rows, labels[rows[0]], confirmed, end)]
        if _ == 0:
            data = [rows for rows in data if rows[-1] < end] or data
        kept += data
        gone = {row for rows in data for row in rows}
        suspects = {row: label for row, label in suspects.items() if row not in gone}
        if not data or not suspects:
            break
    if wrong := sorted(set(suspects) - confirmed):
        raise ReportError(*(_does_not_add_up(row, labels[row], spool) for row in wrong[:5]))
    first = min((row for row in suspects if row >= end), default=spool.rows)
    suspects |= {row: label for row, label in others.items() if row > first}
    named = [rows for rows in kept if labels[rows[0]] and not is_word(_ALL, labels[rows[0]])]
    remarks = [Remark("total_kept", {"label": labels[r[0]], "row": str(r[0] + 1)}) for r in named]
    return Verdict(dict(sorted(suspects.items())), remarks[:5])


def _by_label(labels: dict[int, str]) -> list[list[int]]:
    groups: dict[str, list[int]] = {}
    for row in sorted(labels):
        groups.setdefault(fold(labels[row]), []).append(row)
    return list(groups.values())


def _are_data(rows: Sequence[int], label: str, confirmed: Collection[int], end: int) -> bool:
    """Whether the rows of one label are ordinary, as with the film Total Recall or a level media."""
    agreeing = sum(row in confirmed for row in rows)
    if not label or is_word(_ALL, label):
        return agreeing < len(rows)
    if 2 * agreeing > len(rows):
        return False
    if is_word(SUM, label):
        return len(rows) > 2 and not agreeing and "sub" not in fold(label)
    return len(rows) > 1 or rows[0] < end


def _does_not_add_up(row: int, label: str, spool: Spool) -> Problem:
    message = f'the row "{label}" is labelled as a total or mean, but is not that of the other rows'
    hint = f'to leave it out, add `missing: ["{label}"]` under `data`; to fit it, list it in its'
    return Problem(message, spool.place(row), hint + " column's `levels` or `names`")


def _confirmed(
    labels: dict[int, str], spool: Spool, columns: Sequence[Callable[[int], Floats]]
) -> set[int]:
    rows = sorted(labels)
    dismissed = {fold(code) for code in spool.spec.missing} - {""}
    own = np.empty((len(rows), len(columns)))
    tallies = np.empty((len(rows) + 1, 4, len(columns)))
    for i, chunk in enumerate(columns):
        own[:, i], tallies[:, :, i] = _tally(chunk, spool, np.array(rows))
    # before[k] covers the rows above candidate k; the last entry, all of them.
    before = np.concatenate([np.zeros_like(tallies[:1]), tallies.cumsum(axis=0)])
    confirmed = set()
    for k, row in enumerate(rows):
        above = before[k + 1] - before[[0, *range(max(0, k - _NESTING), k + 1)]]
        below = before[[k + 2, -1]] - before[k + 1]
        label = labels[row]
        sure = bool(label) and not is_word(_ALL, label)
        spans = np.concatenate([above, below]) if sure else above
        blank = np.isnan(own[k]).all() and is_word(f"{SUM}|{MEAN}", label)
        if blank or fold(label) in dismissed or _agrees(own[k], spans, label, sure):
            confirmed.add(row)
    return confirmed


def _tally(chunk: Callable[[int], Floats], spool: Spool, rows: np.ndarray) -> tuple[Floats, Floats]:
    """The candidates' own values, and the sum, count, nonzero count and squares between them."""
    own, tallies = np.full(len(rows), np.nan), np.zeros((len(rows) + 1, 4))
    for index, start in enumerate(spool.starts[:-1]):
        values = chunk(index)
        values[~(np.abs(values) < 1e150)] = np.nan
        inside = (rows >= start) & (rows < start + len(values))
        own[inside] = values[rows[inside] - start]
        values[rows[inside] - start] = np.nan
        at = np.flatnonzero(~np.isnan(values))
        span, values = np.searchsorted(rows, at + start), values[at]
        for i, weights in enumerate((values, None, values != 0, values**2)):
            tallies[:, i] += np.bincount(span, weights, len(tallies))
    return own, tallies


def _agrees(own: Floats, spans: Floats, label: str, sure: bool) -> bool:
    """One column that adds up is enough, since others may be rates; means must all agree."""
    given = ~np.isnan(own)
    own = own[given]
    total, count, nonzero, squares = spans[:, :, given].transpose(1, 0, 2)
    unit = np.array([_last_place(value) for value in own.tolist()])
    noise = 1e-12 * np.sqrt(np.abs(squares) * count)
    # Under a clear label, rounded terms may miss their rounded total by a little.
    slack = np.minimum(unit * (1 + np.sqrt(count)) / 2, np.abs(own) / 20) if sure else 0
    is_sum = np.abs(total - own) <= noise + np.maximum(slack, np.minimum(unit, 0.1) / 2)
    off_mean = np.abs(total / np.maximum(count, 1) - own)
    is_mean = off_mean <= noise + (unit if sure else np.minimum(unit, 0.1)) / 2
    enough = count >= (1 if sure else 2)
    all_agree = ((is_sum | is_mean) & enough).all(axis=1).any() and given.sum() >= (
        1 if sure else 2
    )
    if sure and not is_word(f"{SUM}|{MEAN}|.*\\b(?:{SUM})|(?:{SUM})\\b.*", label):
        return bool((is_mean & (count > 1)).all(axis=1).any() and given.any())
    return bool(all_agree or (is_sum & (nonzero >= (2 if is_word(SUM, label) else 3))).any())


def _last_place(value: float) -> float:
    return 10.0 ** min(0, int(Decimal(repr(value)).normalize().as_tuple().exponent))
