"""Which rows are units. The evidence is a row's label and the whole table, never a spec's columns.

What is certain is left out. What is in doubt stops the build, with the line to add.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping

import numpy as np

from reportgen.data import hints, places
from reportgen.data.evidence import Evidence
from reportgen.data.names import fold
from reportgen.data.sums import unexplained_sums
from reportgen.data.table import LeftOut
from reportgen.data.totals import find_totals
from reportgen.problems import Problem, Problems, ReportError, refusal
from reportgen.spec.located import Scalar
from reportgen.spec.sources import DataSpec

_PLACE = "is a place that may contain other rows"
_TOTAL = "is labelled as a total or a statistic, but the other rows do not bear that out"
_WORKING = "stands under the total, which does not count it"
_SUM = "has the sums or means of other rows"


Naming = Callable[[Scalar], Mapping[int, str]]


def not_units(evidence: Evidence, rows_named: Naming | None = None) -> dict[int, LeftOut]:
    """By the index of the row. `rows_named` finds those of a label under `exclude` or `keep`."""
    _refuse_labels_as_missing(evidence)
    excluded, kept = _stated(evidence, rows_named or evidence.rows_named)
    left_out = {row: LeftOut(row + 1, label, "excluded") for row, label in excluded.items()}
    doubts: dict[str, dict[int, str]] = {_PLACE: {}}

    for row, label, is_certain in _places(evidence):
        if row not in kept and row not in left_out:
            if is_certain:
                left_out[row] = LeftOut(row + 1, label, "place")
            else:
                doubts[_PLACE].setdefault(row, label)
    doubts[_PLACE] = {row: label for row, label in doubts[_PLACE].items() if row not in left_out}

    totals = find_totals(evidence, kept, {*left_out, *doubts[_PLACE]})
    left_out |= {row: LeftOut(row + 1, label, "total") for row, label in totals.certain.items()}
    doubts[_TOTAL] = totals.doubtful
    doubts[_WORKING] = {row: evidence.name_of(row) for row in totals.workings}

    aside = set(left_out).union(*doubts.values())
    sums = _sums_under_other_labels(evidence, aside)
    if excluded:  # a sum may count a row that the spec excludes
        sums |= _sums_under_other_labels(evidence, aside - set(excluded))
    doubts[_SUM] = {row: evidence.name_of(row) for row in sums - aside - kept}

    if any(doubts.values()):
        raise _doubt(doubts, evidence)
    return dict(sorted(left_out.items()))


def _stated(evidence: Evidence, rows_named: Naming) -> tuple[dict[int, str], set[int]]:
    """The rows under `exclude`, and those under `keep` or a column's `levels`."""
    spec, problems = evidence.spool.spec, Problems()
    excluded: dict[int, str] = {}
    kept: set[int] = set()
    for label in spec.exclude:
        with problems.gathered():
            excluded |= rows_named(label)
    for label in spec.keep:
        with problems.gathered():
            rows = rows_named(label).keys()
            if rows and rows <= excluded.keys():
                problems.add(f'"{label}" is under both `exclude` and `keep`', label.place)
            kept |= rows
    problems.stop_if_any()
    levels = {fold(level) for column in spec.columns.values() for level in column.levels}
    for column, labels in evidence.census.summaries.items():
        listed = [label for label in labels if fold(label) in levels]
        kept.update(*evidence.rows_with(column, listed).values())
    return excluded, kept


def _refuse_labels_as_missing(evidence: Evidence) -> None:
    """`missing: [Italia]` would leave the row in, and only blank its name."""
    spec = evidence.spool.spec
    for code in spec.missing:
        if evidence.names_rows(code):
            message = f'"{code}" is the label of a row, and `missing` does not leave rows out'
            line = _line_for("exclude", spec.exclude, [code])
            hint = f"take it from `missing`, and under `data` write {line}"
            raise refusal(message, code.place, hint)


def _places(evidence: Evidence) -> Iterator[tuple[int, str, bool]]:
    """Each row of a place that contains others: its index, its label, and if that is certain."""
    for column, counts in evidence.census.texts.items():
        if len(counts) >= places.SEVERAL:
            found = places.containers(counts)
            for label, rows in evidence.rows_with(column, found).items():
                yield from ((row, label, found[label]) for row in rows)


def _sums_under_other_labels(evidence: Evidence, aside: Collection[int]) -> set[int]:
    last = evidence.spool.rows - 1
    if not evidence.is_small:
        ends = {0, last} - set(aside) if evidence.has_outsized_end() else set()
        return {row for row in ends if evidence.sums({row, *aside}).is_sum_of_rest([row])}
    rows = np.delete(np.arange(last + 1), list(aside))
    if len(rows) < 4:
        return set()
    found = {int(rows[at]) for at in unexplained_sums(evidence.table[rows])}
    # A last row without a label is suspect already, so a looser agreement will do.
    if evidence.lacks_label(last):
        agreement = evidence.sums({last, *aside}).agreement(last)
        if agreement.all_sums or (agreement.all_means and evidence.table.shape[1] > 1):
            found.add(last)
    return found


def _doubt(doubts: Mapping[str, Mapping[int, str]], evidence: Evidence) -> ReportError:
    """One problem for each kind of doubt. The last has the lines that settle them all."""
    spec, problems, names = evidence.spool.spec, [], []
    for fault, rows in doubts.items():
        if rows:
            first, offset = min(rows), evidence.rows_before + 1
            labels = list(dict.fromkeys(rows[row] or str(row + offset) for row in sorted(rows)))
            subject = f'the row "{rows[first]}"' if rows[first] else f"row {first + offset}"
            more = f" (and {len(rows) - 1:,} more like it)" if len(rows) > 1 else ""
            problems.append(Problem(f"{subject} {fault}{more}", evidence.spool.place(first)))
            names += labels
    hint = how_to_settle(names, spec)
    return ReportError(*problems[:-1], Problem(problems[-1].message, problems[-1].place, hint))


def how_to_settle(labels: Collection[str], spec: DataSpec) -> str:
    exclude, keep = _line_for("exclude", spec.exclude, labels), _line_for("keep", spec.keep, labels)
    return f"under `data`, write {exclude} to leave out, or {keep} to use as data"


def _line_for(key: str, present: Iterable[Scalar], labels: Iterable[str]) -> str:
    """A line of YAML that takes the place of the one that the spec has."""
    return f"`{key}: {hints.listed([*map(str, present), *labels])}`"
