"""A family's fit in a spreadsheet: stored coefficients, and all that follows from them."""

from collections.abc import Iterator
from dataclasses import replace

from reportgen.blocks.live_cells import rows_of
from reportgen.blocks.names import Names
from reportgen.data.names import fold
from reportgen.document.sheet import Sheet, SheetChart, SheetColumn, SheetResult, SheetSeries
from reportgen.formula.expressions import UNIT, Expression
from reportgen.methods.regression.families.computing.fit import FamilyFit
from reportgen.methods.regression.names import response_name, term_name
from reportgen.methods.regression.sheets import amounts_variable, term_columns

_MEANS = {"logit": "1/(1+EXP(-{score}))", "probit": "NORMSDIST({score})", "poisson": "EXP({score})"}
_OF_AN_EVENT = "-2*LN(IF({y}=1,{fitted},1-{fitted}))"
_OF_A_COUNT = "2*(IF({y}=0,0,{y}*LN({y}/{fitted}))-{y}+{fitted})"


def sheet(fit: FamilyFit, names: Names) -> Sheet:
    assert fit.points
    b = fit.estimate.solution.coefficients.astype(float).tolist()
    results = [
        SheetResult(f"b{k}", term_name(names, fit, term), b[k])
        for k, term in enumerate(fit.design.names)
    ]
    label = names.word("figure.deviance")
    results.append(SheetResult("deviance", label, fit.deviance, "SUM({d:all})"))
    columns = tuple(_columns(fit, names))
    series = (SheetSeries("y", "points"), SheetSeries("fitted", "points"))
    titles = names.word("family.linear_score"), response_name(names, fit)
    return Sheet(
        names.title(fit),
        columns,
        tuple(results),
        names.word("family.stored"),
        sums=("w",) if any(column.key == "w" for column in columns) else ("y", "fitted"),
        chart=SheetChart(("score",), series, *titles),
        rows=rows_of(fit.dataset, fit.points.rows.numbers),
    )


def _columns(fit: FamilyFit, names: Names) -> Iterator[SheetColumn]:
    assert fit.points and fit.sample and fit.score
    rows, outcome, exposure = fit.points.rows.evaluation(), fit.outcome, fit.plan.spec.exposure

    def column(key: str, head: str, of: Expression, rule: str = "") -> SheetColumn:
        return SheetColumn(key, head, tuple(rows.in_full(of).tolist()), rule)

    labels = names.rows(fit.dataset, rows.numbers.tolist())
    yield SheetColumn("label", names.word("table.row"), tuple(labels))
    regressors = {
        f"x{k}": (term_name(names, fit, regressor.name), regressor.pieces)
        for k, regressor in enumerate(fit.design.regressors, 1)
    }
    yield from term_columns(regressors, fit.points.rows, fit.dataset, names)
    terms = ["{b0}", *(f"{{b{k}}}*{{x{k}}}" for k in range(1, len(regressors) + 1))]
    head, variable = response_name(names, fit), fold(fit.design.response.name)
    if outcome.level:
        head, variable = f"{head} = {outcome.level}", f"{variable}\0{outcome.level}"
    yield replace(column("y", head, outcome.y), variable=variable)
    mean = _MEANS[fit.plan.spec.family or ""]
    deviance = _OF_AN_EVENT if fit.event else _OF_A_COUNT
    if exposure:
        exposed = column("t", names.variable(fit.dataset, exposure), outcome.exposure)
        yield replace(exposed, variable=fold(exposure))
        mean += "*{t}"
    if (amounts := fit.sample.counts * fit.sample.weights) is not UNIT:
        weighed = column("w", "w" if fit.plan.weights else "n", amounts)
        yield replace(weighed, variable=amounts_variable(fit.plan.spec.weights, fit.dataset))
        deviance += "*{w}"
    score = outcome.with_exposure(fit.score)
    yield column("score", names.word("family.linear_score"), fit.score, "+".join(terms))
    head = names.word("family.probability" if fit.event else "family.expected")
    yield column("fitted", head, fit.family.mean(score), mean)
    each = fit.family.misfit(outcome.y, score).deviance * amounts
    yield column("d", names.word("figure.deviance"), each, deviance)
