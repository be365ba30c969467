"""`steps`: the working, as mathematics with the numbers put in."""

from collections.abc import Iterator, Sequence

from reportgen.analysis.fit import Fit
from reportgen.analysis.steps import steps as steps_of
from reportgen.blocks.maths import SYMBOLS, equation
from reportgen.blocks.names import Voice
from reportgen.blocks.phrasing import sentences
from reportgen.blocks.tables.sums import weight_symbol
from reportgen.document.nodes import Equation, Node, Paragraph
from reportgen.document.text import Math, Text
from reportgen.language.digits import as_typed, figure
from reportgen.spec.messages import require_known
from reportgen.spec.models import Block

_USUAL = (
    "mean_x",
    "mean_y",
    "var_x",
    "var_y",
    "cov",
    "slope",
    "intercept",
    "r",
    "r2",
    "var_residual",
)
_FURTHER = ("r2_adjusted", "sigma", "se", "predictions")


def steps(fit: Fit, block: Block, voice: Voice) -> Iterator[Node]:
    require_known(block.figures, _USUAL + _FURTHER, "no step")
    if not fit.solved:
        yield Paragraph(voice.say("table.too_small"))
        return
    if not block.figures:
        context = [voice.once(voice.variables_line(fit)), voice.once(_given(fit, voice))]
        if opening := sentences([*context, _held(fit, voice)]):
            yield Paragraph(opening)
    wanted = block.figures or _USUAL + ("r2_adjusted", "sigma") * (not fit.is_line)
    yield from worked(fit, wanted, voice, block.decimals)


def worked(
    fit: Fit, wanted: Sequence[str], voice: Voice, decimals: int | None = None
) -> Iterator[Equation]:
    symbols = _symbols(fit)
    for step in steps_of(fit, decimals):
        if step.name in wanted:
            yield equation(step, symbols, voice.say(f"figure.{step.name}"), voice.language)
        elif "x" in step.operands and "predictions" in wanted:
            label = voice.say("table.prediction_at", point=as_typed(step.operands["x"].value))
            yield equation(step, symbols | {step.name: r"\hat y"}, label, voice.language)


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
    others = {
        "weight": total,
        "df_residual": "n - k",
        "se": r"\mathrm{se}(b)",
        "x": "x",
        "x0": "x_0",
        "y0": "y_0",
    }
    return SYMBOLS | sums | others


def _given(fit: Fit, voice: Voice) -> Text:
    if not fit.plan.data.moments:
        return voice.say("step.weighted" if fit.plan.weights else "step.notation") * fit.is_line
    known = [
        name
        for name in ("mean_x", "mean_y", "var_x", "var_y", "cov")
        if fit.figure(name) is not None
    ]
    values = [(Math(SYMBOLS[name]), "\u00a0=\u00a0", as_typed(fit.figure(name))) for name in known]
    return voice.say("step.given", moments=voice.language.listing(values))


def _held(fit: Fit, voice: Voice) -> Text:
    """What the constraints of a line leave to be found."""
    rank = fit.estimate.solution.rank
    if not fit.is_line or rank == 2:
        return ()
    a, b = figure(fit.intercept), figure(fit.slope)
    if rank == 0:
        return voice.say("step.held_both", a=a, b=b)
    held = (fit.estimate.implied + fit.estimate.constraints)[0]
    on_a, on_b = held.weights
    if on_a and on_b:
        return voice.say(
            "step.held_point", x=figure(float(on_b / on_a)), y=figure(float(held.value / on_a))
        )
    return voice.say("step.held_intercept", a=a) if on_a else voice.say("step.held_slope", b=b)
