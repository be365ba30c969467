"""`predictions`: the fit's value at chosen points, and its forecasts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from reportgen.blocks.cells import Content, above_total, across, cut, row, with_intervals
from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import joined, sentences
from reportgen.document.nodes import Node, TableNode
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
    require_points(fit, block)
    require_known(block.columns, COLUMNS, "`predictions` has no column")
    if fit.predictions:
        has_errors = any(p.low is not None for p in fit.predictions)
        usual = usual_intervals(fit) if has_errors and fit.plan.settings.inference else ["working"]
        columns = list(map(str, block.columns)) or usual
        intervals = [name for name in _INTERVALS if name in columns and has_errors]
        yield _on_each_scale(fit, intervals, names)
        if "working" in columns and len(fit.predictions) <= MOST_WORKED and not fit.groups:
            yield from worked(fit, ["predictions"], names)
    if fit.forecasts:
        yield _forecasts(fit, names)


def require_points(fit: Fit, block: ColumnsBlock) -> None:
    if not fit.predictions and not fit.forecasts:
        hint = f'add `predict: [10, 20]` to the fit "{fit.plan.name}"'
        raise refusal("`predictions` needs points to predict at", block.place, hint)


def usual_intervals(fit: Fit) -> list[str]:
    """A new unit of a 0/1 outcome is 0 or 1, whatever its interval says."""
    return ["interval"] if fit.event else [*_INTERVALS]


def point_text(fit: Fit, prediction: Prediction, names: Names) -> Text:
    """Such as "age = 23"."""
    values = zip(prediction.at, point_cells(fit, prediction, names), strict=True)
    equations = ((names.variable(fit.dataset, x), "\u00a0=\u00a0", value) for x, value in values)
    return joined(equations, "; ")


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


def _on_each_scale(fit: Fit, intervals: list[str], names: Names) -> TableNode:
    """A prediction of a logarithm is given again in the data's own units."""

    def table(as_median: bool) -> TableNode:
        if fit.groups:
            numbers = predicted([*fit.groups.values(), fit], as_median=as_median)
            return by_group(fit, numbers, names)
        return _of_one_fit(fit, intervals, as_median, names)

    found = replace(table(as_median=False), caption=caption_of(names, "predictions", fit))
    if not fit.plan.formula.log_base:
        return found
    width = len(found.head[-1].cells)
    logged = across((response_name(names, fit),), width, "subhead")
    own = across(names.say("table.own_units", y=_raw_response(fit, names)), width, "subhead")
    return replace(found, rows=(logged, *found.rows, own, *table(as_median=True).rows))


def _of_one_fit(fit: Fit, intervals: list[str], as_median: bool, names: Names) -> TableNode:
    variables = [names.column_head(fit.dataset, name) for name in fit.predictions[0].at]
    y_hat, unit = Math(r"\hat y"), unit_of(names, fit, response_of(fit))
    level = names.level(fit.plan.spec.level)
    spans = [names.say(f"table.{name}", level=level) for name in intervals]
    head = with_intervals([*variables, (y_hat, f" ({unit})") if unit else y_hat], spans, names)
    keys = ["value", *(bound for name in intervals for bound in _INTERVALS[name])]
    numbers, rows = iter(predicted([fit], keys, as_median)[0]), []
    for p in fit.predictions:
        value, *bounds = islice(numbers, len(keys))
        rows.append(row(*point_cells(fit, p, names), marked(p, value), *bounds))
    note = predictions_note(fit.predictions, names)
    if fit.plan.weights and intervals:
        note = sentences([note, names.say("table.unit_weight")])
    return TableNode(head, cut(rows, names), note=note, stub=len(variables))


def by_group(fit: Fit, numbers: Sequence[Sequence[Number]], names: Names) -> TableNode:
    """`numbers` are the predictions of each group, then those of the pooled fit."""
    everyone = [*fit.groups.values(), fit]
    titles = [*map(names.title, fit.groups.values()), names.word("table.all")]
    lines: list[list[Content]] = []
    for title, one, own in zip(titles, everyone, numbers, strict=True):
        lines.append([title, *map(marked, one.predictions, own)])
    head = row("", *(point_text(fit, p, names) for p in fit.predictions))
    note = predictions_note([p for one in everyone for p in one.predictions], names)
    return TableNode((head,), above_total(lines, names), note=note)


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
    forecasts = [p for _, _, p in found]
    parts = [value for p in forecasts for value in (p.from_fit, p.carried, p.value)]
    # A forecast has no error of its own, and is no surer than the residuals are small.
    numbers = iter(together(parts, [one.sigma for one in owners]))
    medians = column([p.median for p in forecasts], 4, 4)
    rows = []
    for (one, step, p), in_own_units in zip(found, medians, strict=True):
        from_fit, carried, value = islice(numbers, 3)
        cells: list[Content] = [step, *point_cells(one, p, names)]
        cells += [from_fit, carried, marked(p, value)]
        if fit.groups:
            cells.insert(0, names.word("table.all") if one is fit else names.title(one))
        if fit.plan.formula.log_base:
            cells.append(in_own_units)
        rows.append(row(*cells))
    note = predictions_note(forecasts, names)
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
