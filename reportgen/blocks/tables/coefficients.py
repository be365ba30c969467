"""`coefficients` and `anova`: the tables of inference."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import groupby

from reportgen.analysis.fit import Fit
from reportgen.blocks.names import Voice
from reportgen.blocks.phrasing import p_value, sentences, test_clause
from reportgen.blocks.tables.cells import Content, row
from reportgen.document.nodes import Cell, Node, Paragraph, Table
from reportgen.document.text import Math, Number, Styled, Text
from reportgen.formula.design import Indicator, Regressor
from reportgen.language.digits import alike, column, figure, significant
from reportgen.language.words import Value
from reportgen.problems import refusal
from reportgen.spec.models import Block
from reportgen.stats.inference import Test, f_test


def coefficients(fit: Fit, block: Block, voice: Voice) -> Iterator[Node]:
    with_vif = len(fit.design.regressors) > 1 and any(c.vif for c in fit.coefficients.values())
    interval = Cell(voice.say("table.confidence", level=voice.level(fit.plan.spec.level)), 2)
    words = [voice.say(f"table.{key}") for key in ("estimate", "se", "from", "to")]
    head = (
        row(Cell((), 5), interval, *[""] * with_vif),
        row("", *words[:2], Math("t"), Math("p"), *words[2:], *["VIF"] * with_vif),
    )
    rows = []
    for term, c in fit.coefficients.items():
        vif: list[Content] = ["" if c.vif is None else figure(c.vif)] * with_vif
        estimate, low, high = alike([c.estimate, c.low, c.high])
        rows.append(
            row(voice.term(fit, term), estimate, c.se, _t(c.t), p_value(c.p), low, high, *vif)
        )
    note = sentences([errors_note(fit, voice), _why_dashes(fit, voice), _references(fit, voice)])
    yield Table(head, tuple(rows), voice.caption("coefficients", fit), note)
    if fit.sigma is not None:
        yield Paragraph(_overall(fit, voice))
    if tests := list(_hypotheses(fit, voice)):
        df = voice.say("table.df")
        symbols = (Math("F"), (*df, Math("{}_1")), (*df, Math("{}_2")), Math("p"))
        head_of_tests = row(voice.say("table.hypothesis"), *symbols)
        lines = (
            row(text, test.statistic, *(*test.df, None, None)[:2], p_value(test.p))
            for text, test in tests
        )
        yield Table((head_of_tests,), tuple(lines), voice.caption("tests", fit))


def anova(fit: Fit, block: Block, voice: Voice) -> Iterator[Node]:
    if fit.estimate.constraints or not fit.solved or fit.sigma2 is None:
        hint = "it needs an unconstrained fit with more rows than coefficients, and not `on_means`"
        raise refusal(f'the fit "{fit.name}" has no analysis of variance', block.place, hint)
    solution, df = fit.estimate.solution, fit.df_residual or 0
    lines: list[tuple[Content, int, Decimal]] = []
    for _, members in groupby(enumerate(fit.design.regressors, 1), lambda pair: pair[1].term):
        indices, regressors = zip(*members, strict=True)
        gain = sum((solution.gains[index] for index in indices), Decimal(0))
        lines.append((_term_name(fit, regressors, voice), len(indices), gain))
    tests = [f_test(gain, count, solution.sse, df) for _, count, gain in lines]
    lines.append((voice.say("table.residual"), df, solution.sse))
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
    rows.append(row(voice.say("table.total"), all_df, squares[-1], "", "", "", kind="total"))
    head = row("", *(voice.say(f"table.{key}") for key in ("df", "ss", "ms")), Math("F"), Math("p"))
    notes = [
        voice.say("table.sequential"),
        voice.say("table.about_zero") * (not fit.plan.formula.has_intercept),
        voice.say("table.classical_f") * (fit.plan.spec.se.kind != "classical"),
    ]
    yield Table((head,), tuple(rows), voice.caption("anova", fit), sentences(notes))


def errors_note(fit: Fit, voice: Voice) -> Text:
    se = fit.plan.spec.se
    if se.kind == "cluster":
        return voice.say("errors.cluster", by=voice.stressed(voice.variable(fit, se.cluster or "")))
    if se.kind == "newey_west":
        return voice.say("errors.newey_west", count=se.newey_west or 0)
    return (
        voice.say("errors.classical")
        if se.kind == "classical"
        else voice.say("errors.robust", kind=se.kind.upper())
    )


def _t(t: float | None) -> Number:
    return Number(t, 2) if t is None or 0.1 <= abs(t) < 1e6 else significant(t, 2)


def _why_dashes(fit: Fit, voice: Voice) -> Text:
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
    return voice.say(next(key for key, applies in reasons.items() if applies))


def _references(fit: Fit, voice: Voice) -> Text:
    pieces = (piece for regressor in fit.design.regressors for piece in regressor.pieces)
    found = {
        p.request.name: p.reference for p in pieces if isinstance(p, Indicator) and p.reference
    }
    levels = [
        f"{voice.variable(fit, name)} [{voice.label(fit, name, level)}]"
        for name, level in found.items()
    ]
    return (
        voice.say("table.reference", count=len(levels), levels=voice.some(levels)) if levels else ()
    )


def _overall(fit: Fit, voice: Voice) -> Text:
    assert fit.n and fit.df_residual
    sizes: dict[str, Value] = {"n": fit.n, "count": fit.df_residual, "sigma": figure(fit.sigma)}
    fitting = {
        name: figure(fit.figure(name))
        for name in ("r2", "r2_adjusted", "sigma2", "log_likelihood", "aic", "bic")
    }
    likeliest = figure((fit.sigma2 or 0) * fit.df_residual / fit.n)
    parts = [
        voice.say("errors.overall", **sizes, **fitting),
        voice.say("errors.variances", ml=likeliest, **fitting),
    ]
    if fit.f is not None and fit.uncertainty:
        df = (fit.estimate.solution.rank - 1, int(fit.uncertainty.df))
        parts.append(voice.say("errors.f", test=test_clause("F", Test(fit.f, fit.f_p, df), voice)))
    return sentences([*parts, voice.say("errors.likelihood", **fitting) * (fit.aic is not None)])


def _hypotheses(fit: Fit, voice: Voice) -> Iterator[tuple[Text, Test]]:
    spec = fit.plan.spec
    for name, sources in [("constraint", spec.constrain), *spec.test.items()]:
        if name in fit.tests and (fit.tests[name].p is not None or name != "constraint"):
            yield (
                voice.language.listing(Styled("code", (str(source),)) for source in sources),
                fit.tests[name],
            )


def _term_name(fit: Fit, regressors: tuple[Regressor, ...], voice: Voice) -> str:
    def names(at: int) -> str:
        pieces = (regressor.pieces[at] for regressor in regressors)
        found = (
            voice.variable(fit, p.request.name)
            if isinstance(p, Indicator)
            else voice.quantity(fit, p)
            for p in pieces
        )
        return ", ".join(dict.fromkeys(found))

    return " × ".join(map(names, range(len(regressors[0].pieces))))
