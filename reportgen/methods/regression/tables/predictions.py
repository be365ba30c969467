"""`predictions`: the fit's value at chosen points, and its forecasts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from reportgen.blocks.cells import Content, across, cut, row
from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import sentences
from reportgen.document.nodes import Cell, Node, Row, TableNode
from reportgen.document.text import Inline, Math, Number, Text
from reportgen.formula.expressions import Quantity
from reportgen.formula.tree import Call
from reportgen.language.digits import as_typed, column, figure
from reportgen.methods.regression.computing.entries import Prediction
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.predictions import last_residual, median, median_se
from reportgen.methods.regression.names import (
    caption_of,
    response_name,
    response_of,
    unit_of,
    with_unit,
)
from reportgen.methods.regression.precision import together
from reportgen.methods.regression.words.steps import worked
from reportgen.problems import refusal
from reportgen.spec.layout import ColumnsBlock
from reportgen.spec.messages import require_known

MOST_WORKED, MOST_GROUPS = 4, 12
_INTERVALS = {"interval": ("low", "high"), "new_interval": ("new_low", "new_high")}
COLUMNS = ("value", *_INTERVALS, "working")


@view(ColumnsBlock)
def predictions(fit: Fit, block: ColumnsBlock, names: Names) -> Iterator[Node]:
    """The fit's predictions and forecasts."""
    if not fit.predictions and not fit.forecasts:
        hint = f'add `predict: [10, 20]` to the fit "{fit.plan.name}"'
        raise refusal("`predictions` needs points to predict at", block.place, hint)
    require_known(block.columns, COLUMNS, "`predictions` has no column")
    if fit.predictions:
        has_errors = any(p.low is not None for p in fit.predictions)
        usual = usual_intervals(fit) if has_errors and fit.plan.settings.inference else ["working"]
        columns = list(map(str, block.columns)) or usual
        intervals = [name for name in _INTERVALS if name in columns and has_errors]
        yield _by_group(fit, names) if fit.groups else _table(fit, intervals, names)
        if "working" in columns and len(fit.predictions) <= MOST_WORKED and not fit.groups:
            yield from worked(fit, ["predictions"], names)
    if fit.forecasts:
        yield _forecasts(fit, names)


def usual_intervals(fit: Fit) -> list[str]:
    """A new unit of a 0/1 outcome is 0 or 1, whatever its interval says."""
    return ["interval"] if fit.event else [*_INTERVALS]


def point_text(fit: Fit, prediction: Prediction, names: Names) -> Text:
    """Such as "age = 23"."""
    values = zip(prediction.at, point_cells(fit, prediction, names), strict=True)
    pieces = [
        p
        for name, value in values
        for p in ("; ", names.variable(fit.dataset, name), "\u00a0=\u00a0", value)
    ]
    return tuple(pieces[1:])


def point_cells(fit: Fit, prediction: Prediction, names: Names) -> list[Inline]:
    at = prediction.at.items()
    return [
        names.label(fit.dataset, name, v) if isinstance(v, str) else as_typed(v) for name, v in at
    ]


def marked(prediction: Prediction, number: Number) -> Text:
    return (number, "†") if prediction.extrapolated else (number,)


def predicted(
    fits: Sequence[Fit], keys: Sequence[str] = ("value",), as_median: bool = False
) -> list[list[Number]]:
    """For each fit, these figures of each of its predictions in turn, all with common decimals."""
    values, errors = [], []
    for fit in fits:
        for p in fit.predictions:
            if fit.plan.settings.inference:
                errors.append(median_se(fit, p) if as_median else p.se)
            for value in (getattr(p, key) for key in keys):
                values.append(median(fit, value) if as_median and value is not None else value)
    numbers = iter(together(values, errors))
    return [list(islice(numbers, len(fit.predictions) * len(keys))) for fit in fits]


def _table(fit: Fit, intervals: list[str], names: Names) -> TableNode:
    variables = [names.column_head(fit.dataset, name) for name in fit.predictions[0].at]
    keys = ["value", *(bound for name in intervals for bound in _INTERVALS[name])]
    ends = [names.say("table.from"), names.say("table.to")] * len(intervals)
    y_hat, unit = Math(r"\hat y"), unit_of(names, fit, response_of(fit))
    head = [row(*variables, (y_hat, f" ({unit})") if unit else y_hat, *ends)]
    if intervals:
        level = names.level(fit.plan.spec.level)
        spans = [Cell(names.say(f"table.{name}", level=level), 2) for name in intervals]
        head.insert(0, row(Cell((), len(variables) + 1), *spans))

    def lines(as_median: bool) -> tuple[Row, ...]:
        numbers, rows = iter(predicted([fit], keys, as_median)[0]), []
        for p in fit.predictions:
            value, *bounds = islice(numbers, len(keys))
            rows.append(row(*point_cells(fit, p, names), marked(p, value), *bounds))
        return cut(rows, names)

    body = _on_each_scale(fit, lines, len(variables) + len(keys), names)
    note = predictions_note(fit.predictions, names)
    if fit.plan.weights and intervals:
        note = sentences([note, names.say("table.unit_weight")])
    return TableNode(tuple(head), body, caption_of(names, "predictions", fit), note, len(variables))


def _by_group(fit: Fit, names: Names) -> TableNode:
    everyone = [*fit.groups.values(), fit]
    titles = [*map(names.title, fit.groups.values()), names.word("table.all")]

    def lines(as_median: bool) -> tuple[Row, ...]:
        found = zip(titles, everyone, predicted(everyone, as_median=as_median), strict=True)
        *rows, pooled = (
            row(title, *map(marked, one.predictions, numbers)) for title, one, numbers in found
        )
        return (*cut(rows, names), replace(pooled, kind="total"))

    head = row("", *(point_text(fit, p, names) for p in fit.predictions))
    note = predictions_note([p for one in everyone for p in one.predictions], names)
    body = _on_each_scale(fit, lines, len(head.cells), names)
    return TableNode((head,), body, caption_of(names, "predictions", fit), note)


def _on_each_scale(
    fit: Fit, lines: Callable[[bool], tuple[Row, ...]], width: int, names: Names
) -> tuple[Row, ...]:
    """A prediction of a logarithm is given again in the data's own units."""
    if not fit.plan.formula.log_base:
        return lines(False)
    own = names.say("table.own_units", y=_raw_response(fit, names))
    logged = (across((response_name(names, fit),), width, "subhead"), *lines(False))
    return (*logged, across(own, width, "subhead"), *lines(True))


def _forecasts(fit: Fit, names: Names) -> TableNode:
    owners = list(fit.groups.values())[:MOST_GROUPS]
    if fit.in_time is not None or not fit.groups:
        owners.append(fit)
    head: list[Content] = [""] if fit.groups else []
    head += [Math("h"), *(names.column_head(fit.dataset, name) for name in fit.forecasts[0].at)]
    head += [Math(r"x'\hat\beta"), Math(r"\hat\rho^h e_n"), names.say("table.forecast")]
    if fit.plan.formula.log_base:
        head.append(names.say("table.median", y=_raw_response(fit, names)))

    found = [(one, step, p) for one in owners for step, p in enumerate(one.forecasts, 1)]
    parts = [value for *_, p in found for value in (p.from_fit, p.carried, p.value)]
    # A forecast has no error of its own, and is no surer than the residuals are small.
    numbers = iter(together(parts, [one.sigma for one in owners]))
    medians, rows = iter(column([p.median for *_, p in found], 4, 4)), []
    for one, step, p in found:
        from_fit, carried, value = islice(numbers, 3)
        cells: list[Content] = [
            step,
            *point_cells(one, p, names),
            from_fit,
            carried,
            marked(p, value),
        ]
        if fit.groups:
            cells.insert(0, names.word("table.all") if one is fit else names.title(one))
        if fit.plan.formula.log_base:
            cells.append(next(medians))
        rows.append(row(*cells))
    note = predictions_note([p for *_, p in found], names)
    if not fit.groups:
        rho, last = figure(fit.rho), figure(last_residual(fit))
        note = sentences([names.say("table.forecast_note", rho=rho, last=last), note])
    return TableNode((row(*head),), cut(rows, names), caption_of(names, "forecasts", fit), note)


def _raw_response(fit: Fit, names: Names) -> str:
    """What the logarithm is taken of."""
    tree = fit.plan.formula.response.tree
    assert isinstance(tree, Call)
    return with_unit(names, fit, Quantity(tree.arguments[0], response_of(fit).requests))


def predictions_note(found: Sequence[Prediction], names: Names) -> Text:
    notes = []
    if any(p.extrapolated for p in found):
        notes.append(names.say("table.dagger"))
    if any(p.value is None for p in found):
        notes.append(names.say("table.no_prediction"))
    return sentences(notes)
