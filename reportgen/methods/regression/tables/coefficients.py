"""`coefficients` and `anova`: the tables of inference."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import groupby

from reportgen.blocks.cells import Content, row
from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import p_value, sentences, test_clause
from reportgen.document.nodes import Cell, Node, Paragraph, Table
from reportgen.document.text import Math, Number, Styled, Text
from reportgen.formula.design import Indicator, Regressor
from reportgen.language.digits import alike, column, figure, significant
from reportgen.language.words import Value
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.names import caption_of, quantity_name, term_name
from reportgen.problems import refusal
from reportgen.spec.layout import TableBlock
from reportgen.stats.inference import Test, f_test


@view(TableBlock)
def coefficients(fit: Fit, block: TableBlock, names: Names) -> Iterator[Node]:
    """Estimates, standard errors, tests and intervals."""
    with_vif = len(fit.design.regressors) > 1 and any(c.vif for c in fit.coefficients.values())
    interval = Cell(names.say("table.confidence", level=names.level(fit.plan.spec.level)), 2)
    words = [names.say(f"table.{key}") for key in ("estimate", "se", "from", "to")]
    head = (
        row(Cell((), 5), interval, *[""] * with_vif),
        row("", *words[:2], Math("t"), Math("p"), *words[2:], *["VIF"] * with_vif),
    )
    rows = []
    for term, c in fit.coefficients.items():
        vif: list[Content] = ["" if c.vif is None else figure(c.vif)] * with_vif
        estimate, low, high = alike([c.estimate, c.low, c.high])
        rows.append(
            row(term_name(names, fit, term), estimate, c.se, _t(c.t), p_value(c.p), low, high, *vif)
        )
    note = sentences([errors_note(fit, names), _why_dashes(fit, names), _references(fit, names)])
    yield Table(head, tuple(rows), caption_of(names, "coefficients", fit), note)
    if fit.sigma is not None:
        yield Paragraph(_overall(fit, names))
    if tests := list(_hypotheses(fit, names)):
        df = names.say("table.df")
        symbols = (Math("F"), (*df, Math("{}_1")), (*df, Math("{}_2")), Math("p"))
        head_of_tests = row(names.say("table.hypothesis"), *symbols)
        lines = (
            row(text, test.statistic, *(*test.df, None, None)[:2], p_value(test.p))
            for text, test in tests
        )
        yield Table((head_of_tests,), tuple(lines), caption_of(names, "tests", fit))


@view(TableBlock)
def anova(fit: Fit, block: TableBlock, names: Names) -> Iterator[Node]:
    """The sequential analysis of variance."""
    if fit.estimate.constraints or not fit.solved or fit.sigma2 is None:
        hint = "it needs an unconstrained fit with more rows than coefficients, and not `on_means`"
        raise refusal(f'the fit "{fit.name}" has no analysis of variance', block.place, hint)
    solution, df = fit.estimate.solution, fit.df_residual or 0
    lines: list[tuple[Content, int, Decimal]] = []
    for _, members in groupby(enumerate(fit.design.regressors, 1), lambda pair: pair[1].term):
        indices, regressors = zip(*members, strict=True)
        gain = sum((solution.gains[index] for index in indices), Decimal(0))
        lines.append((_factors_name(fit, regressors, names), len(indices), gain))
    tests = [f_test(gain, count, solution.sse, df) for _, count, gain in lines]
    lines.append((names.say("table.residual"), df, solution.sse))
    total = sum(gain for _, _, gain in lines)
    squares = column([*(float(gain) for _, _, gain in lines), float(total)], 6, 6)
    means = column([float(gain) / count for _, count, gain in lines], 6, 6)
    ratios = zip(alike(test.statistic for test in tests), tests, strict=True)
    verdicts: list[list[Content]] = [[f, p_value(test.p)] for f, test in ratios]
    verdicts.append(["", ""])
    rows = [
        row(name, count, squares[at], means[at], *verdicts[at])
        for at, (name, count, _) in enumerate(lines)
    ]
    all_df = sum(count for _, count, _ in lines)
    rows.append(row(names.say("table.total"), all_df, squares[-1], "", "", "", kind="total"))
    head = row("", *(names.say(f"table.{key}") for key in ("df", "ss", "ms")), Math("F"), Math("p"))
    notes = [
        names.say("table.sequential"),
        names.say("table.about_zero") * (not fit.plan.formula.has_intercept),
        names.say("table.classical_f") * (fit.plan.spec.se.kind != "classical"),
    ]
    yield Table((head,), tuple(rows), caption_of(names, "anova", fit), sentences(notes))


def errors_note(fit: Fit, names: Names) -> Text:
    se = fit.plan.spec.se
    if se.kind == "cluster":
        return names.say(
            "errors.cluster", by=names.stressed(names.variable(fit.dataset, se.cluster or ""))
        )
    if se.kind == "newey_west":
        return names.say("errors.newey_west", count=se.newey_west or 0)
    return (
        names.say("errors.classical")
        if se.kind == "classical"
        else names.say("errors.robust", kind=se.kind.upper())
    )


def _t(t: float | None) -> Number:
    return Number(t, 2) if t is None or 0.1 <= abs(t) < 1e6 else significant(t, 2)


def _why_dashes(fit: Fit, names: Names) -> Text:
    entries = fit.coefficients.values()
    if all(c.p is not None for c in entries):
        return ()
    reasons = {
        "table.too_small": not fit.solved,
        "errors.on_means": fit.plan.spec.on_means,
        "errors.no_n": fit.n is None or fit.var_y is None,
        "errors.no_freedom": not fit.df_residual,
        "errors.perfect": not fit.sigma,
        "errors.fixed": bool(fit.estimate.constraints),
        "errors.not_estimable": True,
    }
    return names.say(next(key for key, applies in reasons.items() if applies))


def _references(fit: Fit, names: Names) -> Text:
    pieces = (piece for regressor in fit.design.regressors for piece in regressor.pieces)
    found = {
        p.request.name: p.reference for p in pieces if isinstance(p, Indicator) and p.reference
    }
    levels = [
        f"{names.variable(fit.dataset, name)} [{names.label(fit.dataset, name, level)}]"
        for name, level in found.items()
    ]
    return (
        names.say("table.reference", count=len(levels), levels=names.some(levels)) if levels else ()
    )


def _overall(fit: Fit, names: Names) -> Text:
    assert fit.n and fit.df_residual
    sizes: dict[str, Value] = {"n": fit.n, "count": fit.df_residual, "sigma": figure(fit.sigma)}
    fitting = {
        name: figure(fit.figure(name))
        for name in ("r2", "r2_adjusted", "sigma2", "log_likelihood", "aic", "bic")
    }
    likeliest = figure((fit.sigma2 or 0) * fit.df_residual / fit.n)
    parts = [
        names.say("errors.overall", **sizes, **fitting),
        names.say("errors.variances", ml=likeliest, **fitting),
    ]
    if fit.f is not None and fit.uncertainty:
        df = (fit.estimate.solution.rank - 1, int(fit.uncertainty.df))
        parts.append(names.say("errors.f", test=test_clause("F", Test(fit.f, fit.f_p, df), names)))
    return sentences([*parts, names.say("errors.likelihood", **fitting) * (fit.aic is not None)])


def _hypotheses(fit: Fit, names: Names) -> Iterator[tuple[Text, Test]]:
    spec = fit.plan.spec
    for name, sources in [("constraint", spec.constrain), *spec.test.items()]:
        if name in fit.tests and (fit.tests[name].p is not None or name != "constraint"):
            yield (
                names.language.listing(Styled("code", (str(source),)) for source in sources),
                fit.tests[name],
            )


def _factors_name(fit: Fit, regressors: tuple[Regressor, ...], names: Names) -> str:
    def factor(at: int) -> str:
        pieces = (regressor.pieces[at] for regressor in regressors)
        found = (
            names.variable(fit.dataset, p.request.name)
            if isinstance(p, Indicator)
            else quantity_name(names, fit, p)
            for p in pieces
        )
        return ", ".join(dict.fromkeys(found))

    return " × ".join(map(factor, range(len(regressors[0].pieces))))
