"""`steps`: the formulas, with the numbers put in."""

from collections.abc import Iterator

from reportgen.blocks.kinds import view
from reportgen.blocks.maths import equation
from reportgen.blocks.names import Names
from reportgen.document.nodes import Node, Paragraph
from reportgen.language.digits import as_typed
from reportgen.methods.describe import naming
from reportgen.methods.describe.computing.description import DescribedColumns, Description
from reportgen.methods.describe.computing.numbers import NumberDescription, Values
from reportgen.methods.describe.naming import Described, each_column
from reportgen.methods.describe.tables import are_counted
from reportgen.spec.layout import StepsBlock
from reportgen.spec.messages import require_known
from reportgen.working.steps import steps as worked_out

OF_CATEGORY = {
    "k": "k",
    "sum_squares": r"\sum f_i^2",
    "heterogeneity": "E",
    "heterogeneity_normalised": "E^*",
    "entropy": "H",
    "entropy_normalised": "H^*",
}
OF_NUMBERS = {
    "n": "n",
    "p": "p",
    "h": "h",
    "half": "m",
    "mean": r"\bar{x}",
    "geometric_mean": "M_g",
    "harmonic_mean": "M_h",
    "mean_squares": r"\overline{x^2}",
    "variance": r"\sigma^2",
    "sd": r"\sigma",
    "sample_variance": "s^2",
    "sample_sd": "s",
    "cv": r"\mathrm{CV}",
    "sample_cv": r"\mathrm{CV}",
    "min": r"x_{\mathrm{min}}",
    "max": r"x_{\mathrm{max}}",
    "q1": "Q_1",
    "median": r"\mathrm{Me}",
    "q3": "Q_3",
    "range": "R",
    "iqr": r"\mathrm{IQR}",
    "fence_low": "L_1",
    "fence_high": "L_2",
    "trapezoids": r"\sum (F_i - F_{i-1})(q_i + q_{i-1})",
    "gini": "G",
    "gini_corrected": "G^*",
    "ss_between": "D_B",
    "ss_within": "D_W",
    "eta2": r"\eta^2",
    "low": "a",
    "high": "b",
    "before": "N_{j-1}",
    "count": "n_j",
}


@view(StepsBlock)
def steps(result: Described, block: StepsBlock, names: Names) -> Iterator[Node]:
    """The formulas, with the numbers put in."""
    columns = each_column(result)
    require_known(block.figures, [rule.name for one in columns for rule in one.rules()], "no step")
    for one in columns:
        nodes = list(_steps(one, block, names))
        if nodes and isinstance(result, DescribedColumns):
            yield Paragraph(names.say("describe.steps_of", x=naming.variable(one, names)))
        yield from nodes


def _steps(result: Description, block: StepsBlock, names: Names) -> Iterator[Node]:
    previous = None
    for step in worked_out(result, block.decimals):
        if block.figures and step.name not in block.figures:
            continue
        # Where the shortcut cancels too much, the variance already came from the deviations.
        if step.name == "from_deviations" and step.tree == previous:
            continue
        previous = step.tree
        if step.name.endswith("_position"):
            kind = result.plan.settings.conventions.quantiles
            key = kind if isinstance(result, Values) else "classes"
            if rule := names.once(names.say(f"describe_rule.{key}")):
                yield Paragraph(rule)
        name = step.name
        if name.endswith("variance") and "ss" not in step.operands:
            name = "by_shortcut"
        symbols = _symbols(result, step.name, names)
        yield equation(step, symbols, naming.label(name, names), names.language)


def _symbols(result: Description, step: str, names: Names) -> dict[str, str]:
    if not isinstance(result, NumberDescription):
        return OF_CATEGORY
    times = " n_i" if are_counted(result) else ""
    found = OF_NUMBERS | {
        "sum": rf"\sum x_i{times}",
        "sum_squares": rf"\sum x_i^2{times}",
        "ss": rf"\sum (x_i - \bar{{x}})^2{times}",
        "sum_logs": rf"\sum{times} \ln x_i",
        "sum_inverses": rf"\sum {times or 1} / x_i",
        "from_deviations": OF_NUMBERS[result.in_convention("variance")],
    }
    for key, name in result.percentiles.items():
        found[name] = f"P_{{{names.language.tex(as_typed(float(key)))}}}"
    if step.endswith("_position"):
        found[step] = "h"
    if step in result.quantiles and isinstance(result, Values):
        rank = result.quantiles[step].rank
        found |= {"low": f"x_{{({rank})}}", "high": f"x_{{({rank + 1})}}"}
    return found
