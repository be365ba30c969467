"""A family's fit in a spreadsheet: stored coefficients, and all that follows from them."""

from collections.abc import Iterator

from reportgen.blocks.names import Names
from reportgen.document.sheet import Sheet, SheetColumn, SheetResult
from reportgen.formula.expressions import UNIT, Expression
from reportgen.methods.regression.families.computing.fit import FamilyFit
from reportgen.methods.regression.names import response_name, term_name
from reportgen.methods.regression.sheets import MOST_GROUPS, MOST_REGRESSORS
from reportgen.sample.rows import LISTED

_MEANS = {"logit": "1/(1+EXP(-{score}))", "probit": "NORMSDIST({score})", "poisson": "EXP({score})"}
_OF_AN_EVENT = "-2*LN(IF({y}=1,{fitted},1-{fitted}))"
_OF_A_COUNT = "2*(IF({y}=0,0,{y}*LN({y}/{fitted}))-{y}+{fitted})"


def sheets(fit: FamilyFit, names: Names) -> Iterator[Sheet]:
    for one in [fit, *(fit.groups.values() if len(fit.groups) <= MOST_GROUPS else ())]:
        fits_a_sheet = one.points and one.points.complete and one.rows_used <= LISTED
        if one.solved and fits_a_sheet and len(one.design.regressors) <= MOST_REGRESSORS:
            b = one.estimate.solution.coefficients.astype(float).tolist()
            results = [
                SheetResult(f"b{k}", term_name(names, one, term), b[k])
                for k, term in enumerate(one.design.names)
            ]
            label = names.word("figure.deviance")
            results.append(SheetResult("deviance", label, one.deviance, "SUM({d:all})"))
            columns = tuple(_columns(one, names))
            yield Sheet(names.title(one), columns, tuple(results), names.word("family.stored"))


def _columns(fit: FamilyFit, names: Names) -> Iterator[SheetColumn]:
    assert fit.points and fit.sample and fit.score
    rows, outcome, exposure = fit.points.rows.evaluation(), fit.outcome, fit.plan.spec.exposure

    def column(key: str, head: str, of: Expression, rule: str = "") -> SheetColumn:
        return SheetColumn(key, head, tuple(rows.in_full(of).tolist()), rule)

    labels = names.rows(fit.dataset, rows.numbers.tolist())
    yield SheetColumn("label", names.word("table.row"), tuple(labels))
    terms = ["{b0}"]
    for k, regressor in enumerate(fit.design.regressors, 1):
        yield column(f"x{k}", term_name(names, fit, regressor.name), regressor)
        terms.append(f"{{b{k}}}*{{x{k}}}")
    level = f" = {outcome.level}" if outcome.level else ""
    yield column("y", response_name(names, fit) + level, outcome.y)
    mean = _MEANS[fit.plan.spec.family or ""]
    deviance = _OF_AN_EVENT if fit.event else _OF_A_COUNT
    if exposure:
        yield column("t", names.variable(fit.dataset, exposure), outcome.exposure)
        mean += "*{t}"
    if (amounts := fit.sample.counts * fit.sample.weights) is not UNIT:
        yield column("w", "w" if fit.plan.weights else "n", amounts)
        deviance += "*{w}"
    score = outcome.with_exposure(fit.score)
    yield column("score", names.word("family.linear_score"), fit.score, "+".join(terms))
    head = names.word("family.probability" if fit.event else "family.expected")
    yield column("fitted", head, fit.family.mean(score), mean)
    each = fit.family.misfit(outcome.y, score).deviance * amounts
    yield column("d", names.word("figure.deviance"), each, deviance)
