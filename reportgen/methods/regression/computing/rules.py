"""How a fit's figures follow from one another."""

from collections.abc import Iterator

from reportgen.methods.regression.computing.entries import SECOND_MOMENTS
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.notes import means_are_telling
from reportgen.methods.regression.computing.variance import variance_figures
from reportgen.result import Rule
from reportgen.stats.exact import defined


def rules(fit: Fit) -> list[Rule]:
    if not fit.solved:
        return []
    by_squares = fit.shows_sample_variances
    found = list(_moment_rules(fit))
    if fit.is_line:
        found += line_rules(fit, by_squares)
    if fit.is_line and not fit.is_constrained:
        found += [Rule("r2", ("r^2",)), Rule("var_residual", ("sse / weight", "var_y * (1 - r2)"))]
    else:
        unexplained = "sse / ss_y" if by_squares else "var_residual / var_y"
        found += [Rule("var_residual", ("sse / weight",)), Rule("r2", (f"1 - {unexplained}",))]
    found += [
        Rule("r2_adjusted", ("1 - (1 - r2) * ((n - 1) / df_residual)",)),
        Rule("sigma", ("sqrt(sse / df_residual)",)),
    ]
    if fit.is_line and not fit.is_constrained and fit.plan.spec.se.kind == "classical":
        spread = "ss_x" if by_squares else "weight * var_x"
        found.append(Rule("se", (f"sigma / sqrt({spread})",)))
    if fit.group is None and means_are_telling(fit):
        found += means_rules(fit)
    return found + [_prediction_rule(fit, x) for x, _ in _line_predictions(fit)]


def other_rules(fit: Fit) -> list[Rule]:
    if not fit.solved or not fit.is_line:
        return []
    found = [Rule(f"sample_{name}", (f"n / (n - 1) * {name}",)) for name in SECOND_MOMENTS]
    found += [Rule(name, (f"(n - 1) / n * sample_{name}",)) for name in SECOND_MOMENTS]
    if fit.is_constrained:
        return found
    for var_x, var_y, cov in (SECOND_MOMENTS, [f"sample_{name}" for name in SECOND_MOMENTS]):
        r2 = (f"{cov}^2 / ({var_x} * {var_y})", f"slope^2 * {var_x} / {var_y}")
        found += [
            Rule("slope", (f"{cov} / {var_x}", f"r * sqrt({var_y} / {var_x})")),
            Rule("r", (f"{cov} / sqrt({var_x} * {var_y})", f"slope * sqrt({var_x} / {var_y})")),
            Rule("r2", (*r2, f"slope * {cov} / {var_y}")),
        ]
    return [
        *found,
        Rule("var_explained", ("r2 * var_y", "slope^2 * var_x", "var_y - var_residual")),
        Rule("var_residual", ("var_y - var_explained",)),
        Rule("r2", ("var_explained / var_y", "1 - var_residual / var_y")),
    ]


def means_rules(fit: Fit) -> list[Rule]:
    if fit.shows_sample_variances:
        return [Rule("eta2", ("ss_means / ss_y",))]
    return [Rule("var_means", ("ss_means / weight",)), Rule("eta2", ("var_means / var_y",))]


def between_rules(fit: Fit) -> list[Rule]:
    """For each entry of `Fit.between`."""
    if fit.shows_sample_variances:
        return [
            Rule("ss_between", ("ss_total - ss_within",)),
            Rule("eta2", ("ss_between / ss_total",)),
        ]
    return [
        Rule("var_within", ("ss_within / weight",)),
        Rule("var_between", ("var_total - var_within",)),
        Rule("eta2", ("var_between / var_total",)),
    ]


def quantities(fit: Fit) -> dict[str, float | None]:
    """Everything that a rule may name."""
    summary, solution = fit.estimate.summary, fit.estimate.solution
    figures = vars(fit) | variance_figures(fit) | {"eta2": fit.eta2}
    numbers = {name: value for name, value in figures.items() if isinstance(value, int | float)}
    sums = {"weight": summary.weight, "sse": solution.sse, "ss_y": summary.scatter(-1, -1)}
    if fit.is_line:
        sums |= {"ss_x": summary.scatter(1, 1), "ss_xy": summary.scatter(1, -1)}
    totals = {name: defined(value) for name, value in sums.items() if fit.n}
    errors = {"se": fit.coefficients[fit.design.names[-1]].se}
    predicted = {_prediction_rule(fit, x).name: y for x, y in _line_predictions(fit)}
    return numbers | totals | errors | predicted


def _moment_rules(fit: Fit) -> Iterator[Rule]:
    axes = "xy" if fit.is_line else "y"
    forms = {f"var_{v}": (f"mean_{v}{v} - mean_{v}^2", f"ss_{v}") for v in axes}
    if fit.is_line:
        forms["cov"] = ("mean_xy - mean_x * mean_y", "ss_xy")
    is_given = fit.plan.data.moments is not None
    if not is_given:
        yield from (Rule(f"mean_{v}", (f"sum_{v} / weight",)) for v in axes)
    for name, (shortcut, squares) in forms.items():
        if fit.shows_sample_variances:
            by_n = (name,) if is_given else (f"({shortcut})", f"{squares} / weight")
            yield Rule(f"sample_{name}", tuple(f"n / (n - 1) * {form}" for form in by_n))
        elif not is_given:
            yield Rule(name, (shortcut, f"{squares} / weight"))


def line_rules(fit: Fit, by_n_minus_1: bool) -> Iterator[Rule]:
    """One constraint on a line fixes its slope, or makes it pass through a point (x0, y0)."""
    sample = "sample_" if by_n_minus_1 else ""
    var_x, var_y, cov = (sample + name for name in SECOND_MOMENTS)
    intercept = Rule("intercept", ("mean_y - slope * mean_x",))
    if fit.estimate.solution.rank == 2:
        yield from (Rule("slope", (f"{cov} / {var_x}",)), intercept)
    elif fit.estimate.solution.rank == 1:
        held = (fit.estimate.implied + fit.estimate.constraints)[0]
        on_a, on_b = held.weights
        if not on_a:
            yield intercept
        elif not on_b and not held.value:
            yield Rule("slope", ("mean_xy / mean_xx",))
        elif not on_b:
            yield Rule("slope", ("(mean_xy - intercept * mean_x) / mean_xx",))
        else:
            point = (("x0", float(on_b / on_a)), ("y0", float(held.value / on_a)))
            xy, xx, size = ("ss_xy", "ss_x", "weight * ") if by_n_minus_1 else ("cov", "var_x", "")
            form = f"({xy} + {size}(mean_x - x0) * (mean_y - y0)) / ({xx} + {size}(mean_x - x0)^2)"
            yield from (
                Rule("slope", (form,), point),
                Rule("intercept", ("y0 - slope * x0",), point),
            )
    if not fit.is_constrained:
        yield Rule("r", (f"{cov} / sqrt({var_x} * {var_y})",))


def _prediction_rule(fit: Fit, x: float) -> Rule:
    forms = ["intercept + slope * x"]
    if not fit.is_constrained:
        forms.append("mean_y + slope * (x - mean_x)")
    return Rule(f"predict({x:.15g})", tuple(forms), (("x", x),))


def _line_predictions(fit: Fit) -> list[tuple[float, float | None]]:
    """Those at which x is the regressor itself, not a function of it."""
    name = fit.design.names[-1]
    points = [(p.at.get(name), p.value) for p in fit.predictions if fit.is_line]
    return list({x: y for x, y in points if isinstance(x, float)}.items())
