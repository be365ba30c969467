"""Rows in which a derived column or a condition has no value. No result may rest on one."""

from collections.abc import Iterable, Mapping, Sequence

from reportgen.data.table import Request
from reportgen.formula.binding import Bound, bound_column
from reportgen.formula.expressions import Expression, apply
from reportgen.problems import Problems
from reportgen.sample.dataset import Dataset
from reportgen.sample.rows import COUNTS, Rows, Tally

_HINT = "leave such rows out with `where`, or say what they get, as in if(x > 0, log(x), NA)"


class Fault(str):
    """A reason to set rows aside that stops the result: what has no value, and why."""


def outside_the_data(dataset: Dataset) -> dict[str, Expression]:
    """The rows that `data.where` sets aside."""
    if dataset.selection is None:
        return {}
    where = bound_column(dataset.selection, dataset.column)
    return failing(where, "outside", "undecided")


def failing(where: Bound, false: str, unknown: str) -> dict[str, Expression]:
    """The rows that do not meet a condition, under these two reasons."""
    faults = _faults("`where`", where)
    return {false: apply("not", where.value), **faults, unknown: apply("missing", where.value)}


def faults_in(requests: Iterable[Request], dataset: Dataset) -> dict[str, Expression]:
    found: dict[str, Expression] = {}
    for request in requests:
        subject = f'"{dataset.column(request).header}"'
        found |= _faults(subject, bound_column(request, dataset.column))
    return found


def refuse_faults(aside: Mapping[str, Tally], dataset: Dataset) -> None:
    problems = Problems()
    for reason, tally in aside.items():
        if isinstance(reason, Fault):
            row = int(tally.first.numbers[0])
            more = f" and {tally.count - 1:,} more" if tally.count > 1 else ""
            place = dataset.place(row) or dataset.spec.place
            problems.add(f"in row {dataset.position(row)}{more}, {reason}", place, _HINT)
    problems.stop_if_any()


def selected_rows(
    dataset: Dataset, requests: Sequence[Request], unwanted: Expression | None = None
) -> Rows:
    """The rows that `data.where` keeps, less the `unwanted`. Refuses any that has a fault."""
    reasons = outside_the_data(dataset)
    if unwanted:
        reasons["unwanted"] = unwanted
    reasons |= faults_in(requests, dataset)
    kept, aside = dataset.rows(dataset.guarded(requests)).without(reasons)
    refuse_faults(aside, dataset)
    return kept.only(key for key in kept.keys if key in (*requests, COUNTS))


def _faults(subject: str, bound: Bound) -> dict[str, Expression]:
    return {Fault(f"{subject} has no value: {why}"): rows for why, rows in bound.faults.items()}
