"""`steps`: the working, as mathematics with the numbers put in."""

from collections.abc import Iterator, Sequence

from reportgen.blocks.kinds import view
from reportgen.blocks.maths import equation
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import paragraphs, sentences
from reportgen.document.nodes import Equation, Node, Paragraph
from reportgen.document.text import Math, Text
from reportgen.language.digits import as_typed, figure
from reportgen.methods.regression.computing.entries import SECOND_MOMENTS
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.rules import line_rules
from reportgen.methods.regression.names import MOMENTS, SYMBOLS, variables_line, weight_symbol
from reportgen.spec.layout import StepsBlock
from reportgen.spec.messages import require_known
from reportgen.working.steps import steps as steps_of

_USUAL = (*MOMENTS, "slope", "intercept", "r", "r2", "var_residual")
_FURTHER = ("r2_adjusted", "sigma", "se", "predictions")
_POINTS = {"x": "x", "x0": "x_0", "y0": "y_0"}


@view(StepsBlock)
def steps(fit: Fit, block: StepsBlock, names: Names) -> Iterator[Node]:
    """The formulas, with the numbers put in."""
    twins = [f"sample_{name}" for name in SECOND_MOMENTS] if fit.shows_sample_variances else []
    require_known(block.figures, [*_USUAL, *twins, *_FURTHER], "no step")
    if not fit.solved:
        yield Paragraph(names.say("table.too_small"))
        return
    if not block.figures:
        context = [names.once(variables_line(names, fit)), names.once(_given(fit, names))]
        yield from paragraphs(sentences([*context, _held(fit, names)]))
    wanted = [fit.in_convention(name) for name in block.figures or _usual(fit)]
    yield from worked(fit, wanted, names, block.decimals)


def _usual(fit: Fit) -> list[str]:
    usual = list(_USUAL)
    if fit.shows_sample_variances:
        usual.remove("var_residual")
    if fit.plan.settings.inference and (fit.shows_sample_variances or not fit.is_line):
        usual.append("sigma")
    if fit.plan.settings.inference and not fit.is_line:
        usual.append("r2_adjusted")
    return usual


def worked(
    fit: Fit, wanted: Sequence[str], names: Names, decimals: int | None = None
) -> Iterator[Equation]:
    symbols = _symbols(fit)
    for step in steps_of(fit, decimals):
        if step.name in wanted:
            yield equation(step, symbols, names.say(f"figure.{step.name}"), names.language)
        elif "x" in step.operands and "predictions" in wanted:
            label = names.say("table.prediction_at", point=as_typed(step.operands["x"].value))
            yield equation(step, symbols | {step.name: r"\hat y"}, label, names.language)


def _symbols(fit: Fit) -> dict[str, str]:
    weight = weight_symbol(fit)
    summands = {
        "sum_x": "x_i",
        "sum_y": "y_i",
        "ss_x": "(x_i - m_X)^2",
        "ss_y": "(y_i - m_Y)^2",
        "ss_xy": "(x_i - m_X)(y_i - m_Y)",
        "sse": r"(y_i - \hat y_i)^2",
    }
    sums = {name: rf"\sum {summand} {weight}".strip() for name, summand in summands.items()}
    total = r"\sum w_i" if fit.plan.weights else "n"
    others = {"weight": total, "df_residual": "n - k", "se": r"\mathrm{se}(b)"}
    return SYMBOLS | _POINTS | sums | others


def _given(fit: Fit, names: Names) -> Text:
    if not fit.plan.data.moments:
        if fit.shows_sample_variances:
            return names.say("step.weighted_sample" if fit.plan.weights else "step.sample")
        if not fit.is_line:
            return ()
        return names.say("step.weighted" if fit.plan.weights else "step.notation")
    known = [name for name in MOMENTS if fit.figure(name) is not None]
    values = [(Math(SYMBOLS[name]), "\u00a0=\u00a0", as_typed(fit.figure(name))) for name in known]
    return names.say("step.given", moments=names.language.listing(values))


def _held(fit: Fit, names: Names) -> Text:
    """What the constraints of a line leave to be found."""
    rank = fit.estimate.solution.rank
    if not fit.is_line or rank == 2:
        return ()
    a, b = figure(fit.intercept), figure(fit.slope)
    if rank == 0:
        return names.say("step.held_both", a=a, b=b)
    rule = next(line_rules(fit, by_n_minus_1=False))
    if point := dict(rule.given):
        return names.say("step.held_point", x=figure(point["x0"]), y=figure(point["y0"]))
    if rule.name == "slope":
        return names.say("step.held_intercept", a=a)
    return names.say("step.held_slope", b=b)
