"""`predictions`: the fit's value at chosen points, and its forecasts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from reportgen.blocks.cells import Content, across, cut, row
from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import sentences
from reportgen.document.nodes import Cell, Node, Row, Table
from reportgen.document.text import Inline, Math, Number, Text
from reportgen.formula.expressions import Quantity
from reportgen.formula.tree import Call
from reportgen.language.digits import alike, as_typed, figure
from reportgen.methods.regression.computing.entries import Prediction
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.predictions import median
from reportgen.methods.regression.names import (
    caption_of,
    response_name,
    response_of,
    unit_of,
    with_unit,
)
from reportgen.methods.regression.words.steps import worked
from reportgen.problems import refusal
from reportgen.spec.layout import ColumnsBlock
from reportgen.spec.messages import require_known

MOST_WORKED, MOST_GROUPS = 4, 12
_INTERVALS = {"interval": ("low", "high"), "new_interval": ("new_low", "new_high")}
COLUMNS = ("value", *_INTERVALS, "working")
_Scale = Callable[[float], float | None]


@view(ColumnsBlock)
def predictions(fit: Fit, block: ColumnsBlock, names: Names) -> Iterator[Node]:
    """The fit's predictions and forecasts."""
    if not fit.predictions and not fit.forecasts:
        hint = f'add `predict: [10, 20]` to the fit "{fit.plan.name}"'
        raise refusal("`predictions` needs points to predict at", block.place, hint)
    require_known(block.columns, COLUMNS, "`predictions` has no column")
    if fit.predictions:
        known = any(p.low is not None for p in fit.predictions)
        usual = [*_INTERVALS] if known else ["working"]
        wanted = list(map(str, block.columns)) or usual
        intervals = [name for name in _INTERVALS if name in wanted and known]
        yield _by_group(fit, names) if fit.groups else _table(fit, intervals, names)
        if "working" in wanted and len(fit.predictions) <= MOST_WORKED and not fit.groups:
            yield from worked(fit, ["predictions"], names)
    if fit.forecasts:
        yield _forecasts(fit, names)


def point_text(fit: Fit, prediction: Prediction, names: Names) -> Text:
    """Such as "age = 23"."""
    values = zip(prediction.at, _point(fit, prediction, names), strict=True)
    pieces = [
        p
        for name, value in values
        for p in ("; ", names.variable(fit.dataset, name), "\u00a0=\u00a0", value)
    ]
    return tuple(pieces[1:])


def _point(fit: Fit, prediction: Prediction, names: Names) -> list[Inline]:
    at = prediction.at.items()
    return [
        names.label(fit.dataset, name, v) if isinstance(v, str) else as_typed(v) for name, v in at
    ]


def marked(found: Sequence[Prediction], numbers: Sequence[Number] = ()) -> list[Text]:
    """Their values, with a dagger on each extrapolation."""
    pairs = zip(found, numbers or alike(p.value for p in found), strict=True)
    return [(number, *"†" * bool(p.extrapolated)) for p, number in pairs]


def _table(fit: Fit, intervals: list[str], names: Names) -> Table:
    variables = [names.column_head(fit.dataset, name) for name in fit.predictions[0].at]
    keys = ["value", *(bound for name in intervals for bound in _INTERVALS[name])]
    ends = [names.say("table.from"), names.say("table.to")] * len(intervals)
    unit = unit_of(names, fit, response_of(fit))
    head = [row(*variables, (Math(r"\hat y"), *[f" ({unit})"] * bool(unit)), *ends)]
    if intervals:
        level = names.level(fit.plan.spec.level)
        spans = [Cell(names.say(f"table.{name}", level=level), 2) for name in intervals]
        head.insert(0, row(Cell((), len(variables) + 1), *spans))

    def lines(scale: _Scale) -> tuple[Row, ...]:
        numbers, count = _scaled(fit.predictions, keys, scale), len(fit.predictions)
        centres = marked(fit.predictions, numbers[:count])
        rows = [
            row(*_point(fit, p, names), centres[at], *numbers[count + at :: count])
            for at, p in enumerate(fit.predictions)
        ]
        return cut(rows, names)

    body = _on_each_scale(fit, lines, len(variables) + len(keys), names)
    weighted = names.say("table.unit_weight") * bool(fit.plan.weights and intervals)
    note = sentences([_note(fit.predictions, names), weighted])
    return Table(tuple(head), body, caption_of(names, "predictions", fit), note, len(variables))


def _by_group(fit: Fit, names: Names) -> Table:
    everyone = [*fit.groups.values(), fit]
    titles = [*map(names.title, fit.groups.values()), names.word("table.all")]

    def lines(scale: _Scale) -> tuple[Row, ...]:
        *rows, pooled = (
            row(title, *marked(one.predictions, _scaled(one.predictions, ["value"], scale)))
            for title, one in zip(titles, everyone, strict=True)
        )
        return (*cut(rows, names), replace(pooled, kind="total"))

    head = row("", *(point_text(fit, p, names) for p in fit.predictions))
    note = _note([p for one in everyone for p in one.predictions], names)
    body = _on_each_scale(fit, lines, len(head.cells), names)
    return Table((head,), body, caption_of(names, "predictions", fit), note)


def _scaled(found: Sequence[Prediction], keys: Sequence[str], scale: _Scale) -> list[Number]:
    """Each prediction's first figure, then each one's second, and so on."""
    values = (vars(p)[key] for key in keys for p in found)
    return alike(value if value is None else scale(value) for value in values)


def _on_each_scale(
    fit: Fit, lines: Callable[[_Scale], tuple[Row, ...]], width: int, names: Names
) -> tuple[Row, ...]:
    """A prediction of a logarithm is given again in the data's own units."""
    if not fit.plan.formula.log_base:
        return lines(float)
    own = names.say("table.own_units", y=_raw_response(fit, names))
    logged = (across((response_name(names, fit),), width, "subhead"), *lines(float))
    return (*logged, across(own, width, "subhead"), *lines(partial(median, fit)))


def _forecasts(fit: Fit, names: Names) -> Table:
    variables = [names.column_head(fit.dataset, name) for name in fit.forecasts[0].at]
    owners = list(fit.groups.values())[:MOST_GROUPS]
    owners += [fit] * (fit.in_time is not None or not fit.groups)
    middle = (
        [names.say("table.median", y=_raw_response(fit, names))]
        if fit.plan.formula.log_base
        else []
    )
    symbols: list[Content] = [
        Math(r"x'\hat\beta"),
        Math(r"\hat\rho^h e_n"),
        names.say("table.forecast"),
    ]
    rows = [line for one in owners for line in _forecast_rows(one, bool(fit.groups), names)]
    last = figure(float(fit.in_time.values[-1]) if fit.in_time else None)
    rule = names.say("table.forecast_note", rho=figure(fit.rho), last=last) * (not fit.groups)
    note = sentences([rule, _note([p for one in owners for p in one.forecasts], names)])
    head = row(*[""] * bool(fit.groups), Math("h"), *variables, *symbols, *middle)
    return Table((head,), cut(rows, names), caption_of(names, "forecasts", fit), note)


def _forecast_rows(fit: Fit, titled: bool, names: Names) -> Iterator[Row]:
    title = names.word("table.all") if fit.group is None else names.title(fit)
    for step, p in enumerate(fit.forecasts, 1):
        carried = (fit.rho or 0) ** step * float(fit.in_time.values[-1]) if fit.in_time else None
        plain = None if p.value is None or carried is None else p.value - carried
        *parts, total = alike([plain, carried, p.value])
        cells: list[Content] = [title] * titled
        cells += [Number(step), *_point(fit, p, names), *parts, *marked([p], [total])]
        yield row(*cells, *[p.median] * bool(fit.plan.formula.log_base))


def _raw_response(fit: Fit, names: Names) -> str:
    """What the logarithm is taken of."""
    tree = fit.plan.formula.response.tree
    assert isinstance(tree, Call)
    return with_unit(names, fit, Quantity(tree.arguments[0], response_of(fit).requests))


def _note(found: Sequence[Prediction], names: Names) -> Text:
    return sentences(
        [
            names.say("table.dagger") * any(p.extrapolated for p in found),
            names.say("table.no_prediction") * any(p.value is None for p in found),
        ]
    )
