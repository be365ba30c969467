"""`predictions`: the fit's value at chosen points, and its forecasts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from reportgen.analysis.fit import Fit, Prediction
from reportgen.analysis.predictions import median
from reportgen.blocks.names import Voice, response_of
from reportgen.blocks.phrasing import sentences
from reportgen.blocks.tables.cells import Content, across, cut, row
from reportgen.blocks.words.steps import worked
from reportgen.document.nodes import Cell, Node, Row, Table
from reportgen.document.text import Inline, Math, Number, Text
from reportgen.formula.design import Quantity
from reportgen.formula.tree import Call
from reportgen.language.digits import alike, as_typed, figure
from reportgen.problems import refusal
from reportgen.spec.messages import require_known
from reportgen.spec.models import Block

MOST_WORKED, MOST_GROUPS = 4, 12
_INTERVALS = {"interval": ("low", "high"), "new_interval": ("new_low", "new_high")}
COLUMNS = ("value", *_INTERVALS, "working")
_Scale = Callable[[float], float | None]


def predictions(fit: Fit, block: Block, voice: Voice) -> Iterator[Node]:
    if not fit.predictions and not fit.forecasts:
        hint = f'add `predict: [10, 20]` to the fit "{fit.plan.name}"'
        raise refusal("`predictions` needs points to predict at", block.place, hint)
    require_known(block.columns, COLUMNS, "`predictions` has no column")
    if fit.predictions:
        known = any(p.low is not None for p in fit.predictions)
        usual = [*_INTERVALS] if known else ["working"]
        wanted = list(map(str, block.columns)) or usual
        intervals = [name for name in _INTERVALS if name in wanted and known]
        yield _by_group(fit, voice) if fit.groups else _table(fit, intervals, voice)
        if "working" in wanted and len(fit.predictions) <= MOST_WORKED and not fit.groups:
            yield from worked(fit, ["predictions"], voice)
    if fit.forecasts:
        yield _forecasts(fit, voice)


def point_text(fit: Fit, prediction: Prediction, voice: Voice) -> Text:
    """Such as "age = 23"."""
    values = zip(prediction.at, _point(fit, prediction, voice), strict=True)
    pieces = [
        p
        for name, value in values
        for p in ("; ", voice.variable(fit, name), "\u00a0=\u00a0", value)
    ]
    return tuple(pieces[1:])


def _point(fit: Fit, prediction: Prediction, voice: Voice) -> list[Inline]:
    at = prediction.at.items()
    return [voice.label(fit, name, v) if isinstance(v, str) else as_typed(v) for name, v in at]


def marked(found: Sequence[Prediction], numbers: Sequence[Number] = ()) -> list[Text]:
    """Their values, with a dagger on each extrapolation."""
    pairs = zip(found, numbers or alike(p.value for p in found), strict=True)
    return [(number, *"†" * bool(p.extrapolated)) for p, number in pairs]


def _table(fit: Fit, intervals: list[str], voice: Voice) -> Table:
    names = [voice.column_head(fit, name) for name in fit.predictions[0].at]
    keys = ["value", *(bound for name in intervals for bound in _INTERVALS[name])]
    ends = [voice.say("table.from"), voice.say("table.to")] * len(intervals)
    unit = voice.unit(fit, response_of(fit))
    head = [row(*names, (Math(r"\hat y"), *[f" ({unit})"] * bool(unit)), *ends)]
    if intervals:
        level = voice.level(fit.plan.spec.level)
        spans = [Cell(voice.say(f"table.{name}", level=level), 2) for name in intervals]
        head.insert(0, row(Cell((), len(names) + 1), *spans))

    def lines(scale: _Scale) -> tuple[Row, ...]:
        numbers, count = _scaled(fit.predictions, keys, scale), len(fit.predictions)
        centres = marked(fit.predictions, numbers[:count])
        rows = [
            row(*_point(fit, p, voice), centres[at], *numbers[count + at :: count])
            for at, p in enumerate(fit.predictions)
        ]
        return cut(rows, voice)

    body = _on_each_scale(fit, lines, len(names) + len(keys), voice)
    weighted = voice.say("table.unit_weight") * bool(fit.plan.weights and intervals)
    note = sentences([_note(fit.predictions, voice), weighted])
    return Table(tuple(head), body, voice.caption("predictions", fit), note, len(names))


def _by_group(fit: Fit, voice: Voice) -> Table:
    everyone = [*fit.groups.values(), fit]
    titles = [*map(voice.title, fit.groups.values()), voice.word("table.all")]

    def lines(scale: _Scale) -> tuple[Row, ...]:
        *rows, pooled = (
            row(title, *marked(one.predictions, _scaled(one.predictions, ["value"], scale)))
            for title, one in zip(titles, everyone, strict=True)
        )
        return (*cut(rows, voice), replace(pooled, kind="total"))

    head = row("", *(point_text(fit, p, voice) for p in fit.predictions))
    note = _note([p for one in everyone for p in one.predictions], voice)
    body = _on_each_scale(fit, lines, len(head.cells), voice)
    return Table((head,), body, voice.caption("predictions", fit), note)


def _scaled(found: Sequence[Prediction], keys: Sequence[str], scale: _Scale) -> list[Number]:
    """Each prediction's first figure, then each one's second, and so on."""
    values = (vars(p)[key] for key in keys for p in found)
    return alike(value if value is None else scale(value) for value in values)


def _on_each_scale(
    fit: Fit, lines: Callable[[_Scale], tuple[Row, ...]], width: int, voice: Voice
) -> tuple[Row, ...]:
    """A prediction of a logarithm is given again in the data's own units."""
    if not fit.plan.formula.log_base:
        return lines(float)
    own = voice.say("table.own_units", y=_raw_response(fit, voice))
    logged = (across((voice.response(fit),), width, "subhead"), *lines(float))
    return (*logged, across(own, width, "subhead"), *lines(partial(median, fit)))


def _forecasts(fit: Fit, voice: Voice) -> Table:
    names = [voice.column_head(fit, name) for name in fit.forecasts[0].at]
    owners = list(fit.groups.values())[:MOST_GROUPS]
    owners += [fit] * (fit.in_time is not None or not fit.groups)
    middle = (
        [voice.say("table.median", y=_raw_response(fit, voice))]
        if fit.plan.formula.log_base
        else []
    )
    symbols: list[Content] = [
        Math(r"x'\hat\beta"),
        Math(r"\hat\rho^h e_n"),
        voice.say("table.forecast"),
    ]
    rows = [line for one in owners for line in _forecast_rows(one, bool(fit.groups), voice)]
    last = figure(float(fit.in_time.values[-1]) if fit.in_time else None)
    rule = voice.say("table.forecast_note", rho=figure(fit.rho), last=last) * (not fit.groups)
    note = sentences([rule, _note([p for one in owners for p in one.forecasts], voice)])
    head = row(*[""] * bool(fit.groups), Math("h"), *names, *symbols, *middle)
    return Table((head,), cut(rows, voice), voice.caption("forecasts", fit), note)


def _forecast_rows(fit: Fit, titled: bool, voice: Voice) -> Iterator[Row]:
    title = voice.word("table.all") if fit.group is None else voice.title(fit)
    for step, p in enumerate(fit.forecasts, 1):
        carried = (fit.rho or 0) ** step * float(fit.in_time.values[-1]) if fit.in_time else None
        plain = None if p.value is None or carried is None else p.value - carried
        *parts, total = alike([plain, carried, p.value])
        cells: list[Content] = [title] * titled
        cells += [Number(step), *_point(fit, p, voice), *parts, *marked([p], [total])]
        yield row(*cells, *[p.median] * bool(fit.plan.formula.log_base))


def _raw_response(fit: Fit, voice: Voice) -> str:
    """What the logarithm is taken of."""
    tree = fit.plan.formula.response.tree
    assert isinstance(tree, Call)
    return voice.with_unit(fit, Quantity(tree.arguments[0], response_of(fit).requests))


def _note(found: Sequence[Prediction], voice: Voice) -> Text:
    return sentences(
        [
            voice.say("table.dagger") * any(p.extrapolated for p in found),
            voice.say("table.no_prediction") * any(p.value is None for p in found),
        ]
    )
