"""Rows whose label has a word for a total, and whether the table's numbers bear it out."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np

from reportgen.data import places
from reportgen.data.evidence import Evidence
from reportgen.data.summary_words import (
    ALL,
    MEAN,
    SCALE,
    STATISTIC,
    STATISTIC_OR_NAME,
    SUM,
    beside_word,
    is_word,
    word_in,
)
from reportgen.data.sums import SuspectSums, is_statistic

MOST_SUSPECTS = 10_000
"""A label on more rows than this is not checked against the numbers."""
_WORKINGS = 12
"""Up to this many rows under a grand total may be further calculations, and no data."""


@dataclass(frozen=True)
class TotalRows:
    """Labels, by the index of their row."""

    certain: dict[int, str]
    doubtful: dict[int, str]
    workings: list[int]
    """The rows under a grand total."""


def find_totals(evidence: Evidence, kept: Collection[int], gone: Collection[int]) -> TotalRows:
    suspects = _suspects(evidence, {*kept, *gone})
    certain, doubtful = _judge(suspects, evidence, gone)
    judged = {*certain.values(), *doubtful.values()}
    if doubtful and len(judged) < len(suspects):
        # The film Total Recall belongs in the sums, which are therefore checked again.
        suspects = {label: rows for label, rows in suspects.items() if label in judged}
        certain, doubtful = _judge(suspects, evidence, gone)
    workings = _under_grand_total(certain, evidence, {*gone, *doubtful})
    return TotalRows(certain, doubtful, [row for row in workings if row not in kept])


def _suspects(evidence: Evidence, settled: Collection[int]) -> dict[str, list[int]]:
    suspects: dict[str, list[int]] = {}
    for column, counts in evidence.census.summaries.items():
        most = 2 * evidence.spool.rows / 3  # more would leave too few rows to be summed
        labels = [label for label, n in counts.items() if n <= most and may_be_total(label, n)]
        if labels and any(is_word(SCALE, text) for text in evidence.census.texts.get(column, ())):
            labels = [label for label in labels if not is_word("medi[ae]", word_in(label))]
        for label, rows in evidence.rows_with(column, labels).items():
            if unsettled := [row for row in rows if row not in settled]:
                suspects[label] = sorted({*suspects.get(label, ()), *unsettled})
    return suspects


def may_be_total(label: str, count: int) -> bool:
    """Whether a label that has a word for a summary in it may be one, on `count` rows."""
    if not word_in(label):
        # A row such as "Median" would occur only once.
        return count == 1
    return count <= MOST_SUSPECTS or is_word(f"{SUM}|{ALL}", label)


def _judge(
    suspects: Mapping[str, list[int]], evidence: Evidence, gone: Collection[int]
) -> tuple[dict[int, str], dict[int, str]]:
    aside = {row for rows in suspects.values() for row in rows}
    foot = evidence.spool.rows
    while foot - 1 in aside or foot - 1 in gone:
        foot -= 1
    borne_out = set()
    if 0 < len(aside) <= MOST_SUSPECTS:
        aside.update(gone)
        sums = evidence.sums(aside)
        for label, rows in suspects.items():
            if word_in(label):
                if _adds_up(label, rows, sums):
                    borne_out.add(label)
            elif evidence.is_small and rows[0] >= foot:
                others = np.delete(evidence.table, list(aside), axis=0)
                if is_statistic(evidence.table[rows[0]], others):
                    borne_out.add(label)
    phrases = {word_in(label) for label in borne_out if beside_word(label)} - {""}
    certain, doubtful = {}, {}
    for label, rows in suspects.items():
        is_like_a_subtotal = bool(beside_word(label)) and word_in(label) in phrases
        at_end = len(rows) == 1 and (rows[0] == 0 or rows[0] >= foot)
        if label in borne_out:
            certain.update(dict.fromkeys(rows, label))
        elif is_like_a_subtotal or _is_no_name(label, at_end):
            doubtful.update(dict.fromkeys(rows, label))
    # One Max that tops every column may be a pupil; beside other statistics, it is not.
    if len(certain) == 1 and is_word(STATISTIC_OR_NAME, *certain.values()):
        return {}, doubtful | certain
    return certain, doubtful


def _adds_up(label: str, rows: list[int], sums: SuspectSums) -> bool:
    """The rows of one label share a fate. A word alone needs less proof than one in a phrase."""
    if is_word(MEAN, label) or is_word(MEAN, word_in(label)):
        return all(sums.agreement(row).all_means for row in rows)
    alone = not beside_word(label)
    if len(rows) > 1 and sums.is_sum_of_rest(rows, digits=1 if alone else 3):
        return True  # one more level of a long table
    agreements = map(sums.agreement, rows)
    if alone:
        return all(found.some_sum or found.all_means for found in agreements)
    return all(found.all_sums for found in agreements)


def _is_no_name(label: str, at_end: bool) -> bool:
    """Total and Totale Nord can hardly name a unit. Total Recall, Max and Slope can."""
    word, rest = word_in(label), beside_word(label)
    if is_word(f"{SUM}|{ALL}", label) or word.startswith(("sub", "grand", "totale", "totali")):
        return True
    if not word:
        return at_end and is_word(STATISTIC, label)
    is_description = not rest or rest.islower() or label.endswith(f" {word}")
    return (at_end and is_description) or (len(rest) > 3 and places.is_place(rest))


def _under_grand_total(
    certain: Mapping[int, str], evidence: Evidence, gone: Collection[int]
) -> list[int]:
    totals = [row for row, label in certain.items() if is_word(SUM, label)]
    if len(totals) != 1 or "sub" in word_in(certain[totals[0]]):
        return []
    [total] = totals
    if evidence.spool.rows - total > _WORKINGS + len(certain):
        return []
    below = range(total + 1, evidence.spool.rows)
    under = [row for row in below if row not in certain and row not in gone]
    if evidence.is_small:
        under = [row for row in under if not np.isnan(evidence.table[row]).all()]
    if under and evidence.sums({*certain, *gone}).agreement(total).closes:
        return under
    return []
