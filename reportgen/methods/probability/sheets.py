"""A probability that a spreadsheet can redo when a parameter or an end changes."""

import math
from collections.abc import Iterator

from reportgen.blocks.live_cells import live_cells
from reportgen.blocks.names import Names
from reportgen.document.sheet import Sheet, SheetChart, SheetColumn, SheetSeries
from reportgen.methods.probability.computing import Probability
from reportgen.methods.probability.laws import Discrete
from reportgen.methods.probability.spec import MOST_VALUES
from reportgen.methods.probability.words import figure_name, subject

# P(X ≤ @). The spreadsheet's own t and χ² drop a fraction of df, so beta and gamma stand in.
_AT_MOST = {
    "normal": "NORMDIST(@,{mean},{sd},TRUE)",
    "t": "(0.5+SIGN(@)*(1-BETADIST({df}/({df}+@^2),{df}/2,0.5))/2)",
    "chi2": "GAMMADIST(MAX(@,0),{df}/2,2,TRUE)",
    "binomial": "IF(@<0,0,BINOMDIST(MIN(INT(@),{n}),{n},{p},TRUE))",
    "poisson": "IF(@<0,0,POISSON(INT(@),{mean},TRUE))",
    "values": "SUMPRODUCT(({outcome:all}<=@)*{chance:all})",
}
_QUANTILES = {
    "normal": "NORMINV({share},{mean},{sd})",
    "t": "SIGN({share}-0.5)*SQRT({df}*(1/BETAINV(1-ABS(2*{share}-1),{df}/2,0.5)-1))",
    "chi2": "GAMMAINV({share},{df}/2,2)",
}
_FIRST_TO_REACH = "INDEX({outcome:all},1+SUMPRODUCT(1*(ROUND({cumulative:all},13)<{share})))"
_OF_VALUES = {
    "mean": "SUMPRODUCT({outcome:all}*{chance:all})",
    "variance": "SUMPRODUCT(({outcome:all}-{mean})^2*{chance:all})",
}


def sheets(result: Probability, names: Names) -> Iterator[Sheet]:
    formulas = dict(_OF_VALUES) if result.kind == "values" else {}
    columns = tuple(_columns(result))
    if result.event:
        formulas["value"] = _of_event(result)
    elif result.kind in _QUANTILES or columns:
        formulas["value"] = _QUANTILES.get(result.kind, _FIRST_TO_REACH)
    cells = live_cells(
        result,
        [*result.parameters, "mean", "variance", "sd", "value"],
        formulas,
        lambda name: names.language.plain(figure_name(result, name, None, names)),
    )
    remark = subject(result, names)
    if result.event:
        ends = {"low": "x₁", "high": "x₂"} if len(result.ends) == 2 else {"low": "x", "high": "x"}
        remark += ": X " + names.word(f"probability.{result.plan.spec.asked[0]}", **ends)
    sums, chart = ("chance",) if result.kind == "values" else (), None
    if columns:
        shown = columns[1]
        series = SheetSeries(shown.key, "stems" if shown.key == "chance" else "points")
        chart = SheetChart(("outcome",), (series,), "x", shown.head)
    yield Sheet(names.title(result), columns, cells, remark, sums if columns else (), chart)


def _of_event(result: Probability) -> str:
    event, cells = result.event, [f"{{x{j}}}" for j in result.ends]
    assert event is not None
    upper = "1" if math.isinf(event.high) else _up_to(result, cells[-1], event.has_high)
    if math.isinf(event.low):
        return upper
    return f"{upper}-{_up_to(result, cells[0], not event.has_low)}"


def _up_to(result: Probability, cell: str, included: bool) -> str:
    formula = _AT_MOST[result.kind]
    if included or not isinstance(result.law, Discrete):
        return formula.replace("@", cell)
    if result.kind == "values":
        return formula.replace("<=@", f"<{cell}")
    return formula.replace("@", f"(-INT(-{cell})-1)")


def _columns(result: Probability) -> Iterator[SheetColumn]:
    law = result.law
    if not isinstance(law, Discrete) or len(shown := result.likely) > MOST_VALUES:
        return
    yield SheetColumn("outcome", "x", tuple(law.values[k] for k in shown))
    if result.kind == "values":
        yield SheetColumn("chance", "P(X = x)", tuple(map(law.chance, shown)))
    formula = _up_to(result, "{outcome}", included=True)
    yield SheetColumn("cumulative", "P(X ≤ x)", tuple(map(law.cumulative, shown)), formula)
