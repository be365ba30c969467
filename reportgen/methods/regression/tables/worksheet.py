"""`worksheet`: the table of sums that a fit is worked from."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from reportgen.blocks.cells import MOST_ROWS, Content, across, row, with_gap
from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import sentences
from reportgen.document.nodes import Cell, Node, Row, TableNode
from reportgen.document.text import Inline, Math, Number, Text
from reportgen.language.digits import column, figure, printed
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.inspection import ShownRows
from reportgen.methods.regression.computing.notes import notes_on_comparison
from reportgen.methods.regression.computing.sums import (
    OF_THE_FIT,
    is_weighted,
    mean_of,
    regressor_total,
    terms,
    total,
)
from reportgen.methods.regression.names import caption_of, term_name, variables_line, weight_symbol
from reportgen.methods.regression.tables.data import printed_rows, require_rows, two_way_table
from reportgen.problems import refusal
from reportgen.spec.layout import ColumnsBlock
from reportgen.spec.messages import require_known
from reportgen.stats.exact import Floats
from reportgen.working.steps import steps

MOST_GROUPS, MOST_REGRESSORS = 20, 8
_HEADS = {
    "n": "",
    "x": "x_i",
    "y": "y_i",
    "yy": "y_i^2",
    "xx": "x_i^2",
    "xy": "x_i y_i",
    "fitted": r"\hat y_i",
    "residual": r"y_i - \hat y_i",
    "residual_sq": r"(y_i - \hat y_i)^2",
}


@dataclass(frozen=True)
class SumColumn:
    fit: Fit
    key: str
    head: Inline
    regressor: int | None = None
    """Which term it holds, where x stands for several."""

    @property
    def has_total(self) -> bool:
        return not _is_unweighted(self.fit, self.key)

    def values(self, points: ShownRows) -> Floats:
        if self.regressor:
            return points.x[self.regressor - 1, :]
        return terms(self.fit, points, _term(self.key), weighted=self.has_total)

    def total(self, group: Fit | None = None) -> float:
        """Over all the rows of the fit or of one of its groups, printed or not."""
        if self.regressor:
            return regressor_total(group or self.fit, self.regressor)
        return total(self.fit, group or self.fit, _term(self.key))

    @property
    def exact_digits(self) -> int:
        if self.key in OF_THE_FIT:
            return 6
        if self.regressor:
            return 9
        return 10 if self.key in ("xx", "yy", "xy") else 12


@dataclass(frozen=True)
class _Section:
    """The rows of one fit or group that are printed: all, or the first and the last."""

    group: Fit | None
    points: ShownRows
    skipped: int


@view(ColumnsBlock, together=True)
def worksheet(fits: Sequence[Fit], block: ColumnsBlock, names: Names) -> Iterator[Node]:
    """The worked table, with its totals."""
    first = fits[0]
    for fit in fits:
        require_rows(fit, block)
    if not _are_alike(fits):
        message = "fits share a worksheet only if they have the same rows, weights and response"
        hint = "give each its own worksheet, or set them side by side with `compare`"
        raise refusal(message, block.place, hint)
    if len(fits) == 1 and (counts := two_way_table(first, names)):
        yield counts
    keys = block.columns or default_keys(fits)
    own = [key for key in keys if key in OF_THE_FIT and len(fits) > 1]
    shared = columns_for(first, [key for key in keys if key not in own], names)
    each = [columns_for(fit, own, names) for fit in fits] if own else []
    columns = shared + [one for of_fit in each for one in of_fit]

    corner = names.word("table.row") if _has_names(first) and not first.dataset.spec.label else ""
    head = [row(corner, *(one.head for one in columns))]
    if each:
        titles = (Cell((names.title(fit),), len(own)) for fit in fits)
        head.insert(0, row(Cell((), 1 + len(shared)), *titles))
    caption = names.say("caption.worksheets") if each else caption_of(names, "worksheet", first)
    sections = _sections(fits)
    note = _note(first, sections, keys, names)
    yield TableNode(tuple(head), _body(first, sections, columns, names), caption, note)


def default_keys(fits: Sequence[Fit]) -> list[str]:
    fit, alone = fits[0], len(fits) == 1
    keys = ["x", "y"]
    if is_weighted(fit):
        keys.append("n")
    if alone and fit.is_line:
        keys += ["xn", "yn", "yy", "xx", "xy"] if is_weighted(fit) else ["yy", "xx", "xy"]
    if all(one.solved for one in fits):
        keys += OF_THE_FIT if alone and not fit.is_line else ["fitted", "residual_sq"]
    return keys


def columns_for(fit: Fit, keys: Sequence[str], names: Names) -> list[SumColumn]:
    possible = ["x", "y", "n", "xn", "yn", "yy"]
    if fit.is_line:
        possible += ["xx", "xy"]
    if fit.solved:
        possible += OF_THE_FIT
    require_known(keys, possible, "this worksheet has no column")
    columns = []
    for key in keys:
        if _term(key) == "x" and not fit.is_line:
            for index, name in enumerate(fit.design.names[1 : MOST_REGRESSORS + 1], 1):
                columns.append(SumColumn(fit, "x", term_name(names, fit, name), index))
        else:
            weight = "" if _is_unweighted(fit, key) else weight_symbol(fit)
            head = f"{_HEADS[_term(key)]} {weight}".strip() or "n_i"
            columns.append(SumColumn(fit, key, Math(head)))
    return columns


def _term(key: str) -> str:
    """`xn` and `yn` are x and y times the weights."""
    return {"xn": "x", "yn": "y"}.get(key, key)


def _is_unweighted(fit: Fit, key: str) -> bool:
    """In a weighted fit these columns are shown as they are, so their sums would be of no use."""
    return bool(weight_symbol(fit)) and key in ("x", "y", "fitted", "residual")


def _has_names(fit: Fit) -> bool:
    """Means, and the cells of a two-way table, are not rows that a reader could look up."""
    return not (fit.plan.spec.on_means or fit.dataset.spec.two_way)


def _are_alike(fits: Sequence[Fit]) -> bool:
    """Fits to the means must have the same x too, since that makes their rows."""
    plans = [fit.plan for fit in fits]
    kinds = {(p.weights, tuple(p.formula.regressors) if p.spec.on_means else None) for p in plans}
    sizes = {fit.points.total for fit in fits if fit.points}
    return len(kinds) == 1 and len(sizes) == 1 and not any(notes_on_comparison(fits))


def _sections(fits: Sequence[Fit]) -> list[_Section]:
    """One for each group, where one line is worked on groups that all have its x."""
    fit, groups = fits[0], fits[0].groups.values()
    assert fit.points is not None
    same_x = all(group.design.names == fit.design.names for group in groups)
    by_group = len(fits) == 1 and fit.is_line and same_x and 0 < len(groups) <= MOST_GROUPS
    if fit.plan.spec.on_means or not by_group:
        return [_Section(None, *printed_rows(fit.points))]
    most = MOST_ROWS if fit.rows_used <= MOST_ROWS else 6
    return [
        _Section(group, *printed_rows(group.points, 3, most)) for group in groups if group.points
    ]


def _body(
    fit: Fit, sections: list[_Section], columns: list[SumColumn], names: Names
) -> tuple[Row, ...]:
    cells = [_numbers(one, sections) for one in columns]
    decimals = [max((n.decimals for n in numbers), default=0) for numbers in cells]
    lines = iter(zip(*cells, strict=True))

    def sums(group: Fit | None) -> Iterator[Content]:
        for one, least in zip(columns, decimals, strict=True):
            yield _at_least(one.total(group), least) if one.has_total else ""

    rows = []
    for section in sections:
        numbers = section.points.rows.numbers.tolist()
        labels = names.rows(fit.dataset, numbers) if _has_names(fit) else [""] * len(numbers)
        own = with_gap([row(label, *next(lines)) for label in labels], section.skipped, names)
        if section.group:
            own.insert(0, across((names.title(section.group),), len(columns) + 1, "subhead"))
            own.append(row(names.say("table.subtotal"), *sums(section.group), kind="subtotal"))
        rows += own
    rows.append(row(names.say("table.sum"), *sums(None), kind="total"))
    rows.append(row(names.say("table.mean"), *_means(fit, columns, decimals), kind="total"))
    return tuple(rows)


def _numbers(one: SumColumn, sections: list[_Section]) -> list[Number]:
    """Each fit has columns of its own for the same rows."""
    assert one.fit.points is not None
    parts = [s.points if s.group else printed_rows(one.fit.points)[0] for s in sections]
    values = np.concatenate([one.values(points) for points in parts])
    return column(values.tolist(), exact=one.exact_digits)


def _at_least(value: float, decimals: int) -> Number:
    number = figure(value)
    return number if number.scientific else replace(number, decimals=decimals)


def _means(fit: Fit, columns: list[SumColumn], decimals: list[int]) -> Iterator[Content]:
    """With all the digits that the steps go on to use."""
    used = [n for step in steps(fit, None) for n in step.operands.values() if _is_short(n)]
    for one, least in zip(columns, decimals, strict=True):
        if not one.has_total or one.key == "n":
            yield ""
        else:
            mean = mean_of(fit, one.total())
            choices = [figure(mean), _at_least(mean, least)]
            if one.key != "fitted":
                choices += [n for n in used if math.isclose(n.value or 0, mean, rel_tol=1e-14)]
            yield max(choices, key=lambda number: number.decimals)


def _is_short(number: Number) -> bool:
    """A mean of a dozen digits would stretch its column for the sake of one step."""
    return len(printed(number).strip("-0.")) <= 10


def _note(fit: Fit, sections: list[_Section], keys: Sequence[str], names: Names) -> Text:
    notes = [variables_line(names, fit)]
    names.said.add(notes[0])  # the steps below need not repeat it
    if fit.plan.spec.on_means:
        notes.append(names.say("table.y_is_mean"))
    if is_weighted(fit):
        notes.append(names.say("table.weights" if fit.plan.weights else "table.counts"))
    if fit.groups and any(key in OF_THE_FIT for key in keys):
        notes.append(names.say("table.pooled_fit"))
    if any(section.skipped for section in sections):
        notes.append(names.say("table.sums_of_all"))
    return sentences(notes)
