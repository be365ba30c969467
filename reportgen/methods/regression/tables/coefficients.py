"""`coefficients`: the estimates with their errors, and the tests of hypotheses."""

from collections.abc import Iterable, Iterator

from reportgen.blocks.cells import Content, row, statistic, with_intervals
from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import p_value, sentences, test_clause
from reportgen.document.nodes import Node, Paragraph, TableNode
from reportgen.document.text import Math, Styled, Text
from reportgen.language.digits import figure
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.model.design import Indicator
from reportgen.methods.regression.computing.variance import variance_figures
from reportgen.methods.regression.names import caption_of, level_name, term_name
from reportgen.methods.regression.precision import beside, estimates
from reportgen.spec.layout import TableBlock
from reportgen.stats.inference import Test


@view(TableBlock)
def coefficients(fit: Fit, block: TableBlock, names: Names) -> Iterator[Node]:
    """Estimates, standard errors, tests and intervals."""
    yield estimates_table(fit, names)
    if fit.sigma is not None:
        yield Paragraph(_overall(fit, names))
    yield from tests_table(fit, names)


def estimates_table(fit: Fit, names: Names) -> TableNode:
    with_vif = len(fit.design.regressors) > 1 and any(c.vif for c in fit.coefficients.values())
    level = fit.plan.spec.level
    estimate, error = names.say("table.estimate"), names.say("table.se")
    titles: list[Content] = ["", estimate, error, Math("t"), Math("p")]
    head = with_intervals(titles, [names.say("table.confidence", level=names.level(level))], names)
    if with_vif:
        head = (row(*head[0].cells, ""), row(*head[1].cells, "VIF"))
    rows = []
    for term, c in fit.coefficients.items():
        b = estimates(fit)[term]
        se, low, high = (beside(fit, term, value) for value in (c.se, c.low, c.high))
        cells: list[Content] = [b, se, statistic(c.t), p_value(c.p, level), low, high]
        if with_vif:
            cells.append("" if c.vif is None else statistic(c.vif))
        rows.append(row(term_name(names, fit, term), *cells))
    caption = caption_of(names, "coefficients", fit)
    return TableNode(head, tuple(rows), caption, estimates_note(fit, names))


def estimates_note(fit: Fit, names: Names) -> Text:
    reasons = why_no_errors(fit, names, fit.coefficients)
    return sentences([errors_note(fit, names), *reasons, _references(fit, names)])


def tests_table(fit: Fit, names: Names) -> Iterator[TableNode]:
    """The constraints and the named hypotheses. A `family` tests them by χ²."""
    spec, df = fit.plan.spec, names.say("table.df")
    symbol, degrees = "F", [(*df, Math("{}_1")), (*df, Math("{}_2"))]
    if spec.family:
        symbol, degrees = r"\chi^2", [df]
    rows = []
    for name, sources in [("constraint", spec.constrain), *spec.test.items()]:
        test = fit.tests.get(name)
        if test is None or (name == "constraint" and test.p is None):
            continue
        claim = names.language.listing(Styled("code", (str(source),)) for source in sources)
        counts = test.df or [None] * len(degrees)
        rows.append(row(claim, statistic(test.statistic), *counts, p_value(test.p, spec.level)))
    if rows:
        head = row(names.say("table.hypothesis"), Math(symbol), *degrees, Math("p"))
        yield TableNode((head,), tuple(rows), caption_of(names, "tests", fit))


def errors_note(fit: Fit, names: Names, counted: bool = True) -> Text:
    se = fit.plan.spec.se
    if se.kind == "cluster":
        ways = []
        for column in se.cluster:
            by: Text = (names.stressed_variable(fit.dataset, column),)
            if counted and column in fit.clusters:
                by = names.say("errors.counted", by=by, count=fit.clusters[column])
            ways.append(by)
        return names.say("errors.cluster", by=names.language.listing(ways))
    return unclustered_errors(fit, "errors", names)


def unclustered_errors(fit: Fit, section: str, names: Names) -> Text:
    se = fit.plan.spec.se
    key = se.kind if se.kind in ("classical", "newey_west") else "robust"
    return names.say(f"{section}.{key}", count=se.newey_west or 0, kind=se.kind.upper())


def why_no_errors(fit: Fit, names: Names, terms: Iterable[str]) -> list[Text]:
    """The reasons for the dashes among the standard errors and tests of these terms."""
    lacking = [term for term in terms if fit.coefficients[term].p is None]
    is_family = fit.plan.spec.family is not None
    reasons = {
        "family.no_estimate" if is_family else "table.too_small": not fit.solved,
        "errors.on_means": fit.plan.spec.on_means,
        "errors.no_n": not is_family and (fit.n is None or fit.var_y is None),
        "errors.no_freedom": not is_family and not fit.df_residual,
        "errors.perfect": not is_family and not fit.sigma,
    }
    for key, applies in reasons.items():
        if lacking and applies:
            return [names.say(key)]
    keys = (_why_no_error(fit, term) for term in lacking)
    return [names.say(key) for key in dict.fromkeys(keys)]


def _why_no_error(fit: Fit, term: str) -> str:
    direction = fit.estimate.solution.root[[fit.design.names.index(term)]].T.astype(float)
    if not direction.any():
        return "errors.fixed"
    if fit.uncertainty and fit.uncertainty.is_blind_to(direction)[0]:
        return "errors.nested"
    return "errors.not_estimable"


def _references(fit: Fit, names: Names) -> Text:
    pieces = (piece for regressor in fit.design.regressors for piece in regressor.pieces)
    found = {
        p.request.name: p.reference for p in pieces if isinstance(p, Indicator) and p.reference
    }
    if not found:
        return ()
    levels = [level_name(names, fit, column, level) for column, level in found.items()]
    listed = names.some(levels, feminine=True)
    return names.say("table.reference", count=len(levels), levels=listed)


def _overall(fit: Fit, names: Names) -> Text:
    assert fit.n and fit.df_residual
    keys = ("sigma", "r2", "r2_adjusted", "sigma2", "log_likelihood", "aic", "bic")
    fitting = {key: figure(fit.figure(key)) for key in keys}
    parts = [
        names.say("errors.overall", n=fit.n, count=fit.df_residual, **fitting),
        names.say("errors.variances", ml=figure(variance_figures(fit)["sigma2_ml"]), **fitting),
    ]
    if fit.f is not None:
        test = test_clause("F", Test(fit.f, fit.f_p, fit.f_df), names, fit.plan.spec.level)
        parts.append(names.say("errors.f", test=test))
    if fit.aic is not None:
        parts.append(names.say("errors.likelihood", **fitting))
    return sentences(parts)
