"""`predictions`: the fit's value at chosen points, and its forecasts."""

from collections.abc import Iterator, Sequence

from reportgen.analysis.fit import Fit, Prediction
from reportgen.analysis.predictions import log_base
from reportgen.blocks.tables.cells import Content, cut, row, sentences
from reportgen.blocks.voice import Voice
from reportgen.blocks.words.steps import worked
from reportgen.document.nodes import Cell, Node, Table
from reportgen.document.text import Inline, Math, Number, Text
from reportgen.language.digits import as_typed, figure
from reportgen.problems import did_you_mean, refusal
from reportgen.spec.models import Block

MOST_WORKED, MOST_GROUPS = 4, 12
_INTERVALS = {"interval": ("low", "high"), "new_interval": ("new_low", "new_high")}


def predictions(fit: Fit, block: Block, voice: Voice) -> Iterator[Node]:
    if not fit.predictions and not fit.forecasts:
        hint = f'add `predict: [10, 20]` to the fit "{fit.plan.name}"'
        raise refusal("`predictions` needs points to predict at", block.place, hint)
    for name in set(block.columns) - {"value", *_INTERVALS}:
        hint = did_you_mean(name, ["value", *_INTERVALS])
        raise refusal(f'`predictions` has no column "{name}"', name.place, hint)
    if fit.predictions:
        known = any(p.low is not None for p in fit.predictions)
        intervals = [
            name for name in _INTERVALS if name in block.columns or (known and not block.columns)
        ]
        yield _by_group(fit, voice) if fit.groups else _table(fit, intervals, voice)
        if len(fit.predictions) <= MOST_WORKED and not fit.groups:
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


def _marked(prediction: Prediction) -> Text:
    return (figure(prediction.value), *"†" * bool(prediction.extrapolated))


def _table(fit: Fit, intervals: list[str], voice: Voice) -> Table:
    names = [voice.variable(fit, name) for name in fit.predictions[0].at]
    bounds = [bound for name in intervals for bound in _INTERVALS[name]]
    median = [voice.say("table.median", y=_raw_response(fit, voice))] * bool(log_base(fit))
    ends = [voice.say("table.from"), voice.say("table.to")] * len(intervals)
    head = [row(*names, Math(r"\hat y"), *ends, *median)]
    if intervals:
        level = voice.level(fit.plan.spec.level)
        spans = [Cell(voice.say(f"table.{name}", level=level), 2) for name in intervals]
        head.insert(0, row(Cell((), len(names) + 1), *spans, *[""] * len(median)))
    rows = [
        row(
            *_point(fit, p, voice),
            _marked(p),
            *(vars(p)[b] for b in bounds),
            *[p.median] * len(median),
        )
        for p in fit.predictions
    ]
    note = sentences(
        [
            _note(fit.predictions, voice),
            voice.say("table.unit_weight") * bool(fit.plan.weights and intervals),
        ]
    )
    return Table(tuple(head), cut(rows, voice), voice.caption("predictions", fit), note, len(names))


def _by_group(fit: Fit, voice: Voice) -> Table:
    everyone = [*fit.groups.values(), fit]
    titles = [*map(voice.title, fit.groups.values()), voice.word("table.all")]
    rows = [
        row(title, *map(_marked, one.predictions))
        for title, one in zip(titles, everyone, strict=True)
    ]
    head = row("", *(point_text(fit, p, voice) for p in fit.predictions))
    note = _note([p for one in everyone for p in one.predictions], voice)
    body = (*cut(rows[:-1], voice), row(*rows[-1].cells, kind="total"))
    return Table((head,), body, voice.caption("predictions", fit), note)


def _forecasts(fit: Fit, voice: Voice) -> Table:
    names = [voice.variable(fit, name) for name in fit.forecasts[0].at]
    owners = list(fit.groups.values())[:MOST_GROUPS] + [fit] * (
        fit.in_time is not None or not fit.groups
    )
    median = [voice.say("table.median", y=_raw_response(fit, voice))] * bool(log_base(fit))
    symbols = [Math(r"x'\hat\beta"), Math(r"\rho^h e_n"), voice.say("table.forecast")]
    rows, notes = [], []
    for one in owners:
        last = float(one.in_time.values[-1]) if one.in_time else None
        title: list[Content] = [
            voice.title(one) if one is not fit else voice.say("table.all")
        ] * bool(fit.groups)
        for step, p in enumerate(one.forecasts, 1):
            carried = None if last is None else (one.rho or 0) ** step * last
            plain = None if p.value is None or carried is None else p.value - carried
            cells: list[Content] = [plain, carried, _marked(p), *[p.median] * len(median)]
            rows.append(row(*title, Number(step), *_point(one, p, voice), *cells))
        notes.append(voice.say("table.forecast_note", rho=figure(one.rho), last=figure(last)))
    note = sentences(
        [notes[0] * (not fit.groups), _note([p for o in owners for p in o.forecasts], voice)]
    )
    head = row(*[""] * bool(fit.groups), Math("h"), *names, *symbols, *median)
    return Table((head,), cut(rows, voice), voice.caption("forecasts", fit), note)


def _raw_response(fit: Fit, voice: Voice) -> str:
    return voice.variable(fit, fit.plan.formula.response.requests[0].name)


def _note(found: Sequence[Prediction], voice: Voice) -> Text:
    return sentences(
        [
            voice.say("table.dagger") * any(p.extrapolated for p in found),
            voice.say("table.no_prediction") * any(p.value is None for p in found),
        ]
    )
