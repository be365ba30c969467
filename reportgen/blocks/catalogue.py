"""Every block and plot that shows fits, by the name that a spec gives it."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from reportgen.analysis.fit import Fit
from reportgen.blocks.charts import residuals, terms
from reportgen.blocks.charts.scatter import scatter
from reportgen.blocks.names import Voice
from reportgen.blocks.tables.between import between
from reportgen.blocks.tables.coefficients import anova, coefficients
from reportgen.blocks.tables.compare import compare, groups
from reportgen.blocks.tables.data import data
from reportgen.blocks.tables.decomposition import decomposition, decomposition_plot
from reportgen.blocks.tables.means import means
from reportgen.blocks.tables.predictions import predictions
from reportgen.blocks.tables.worksheet import worksheet
from reportgen.blocks.words.bias import bias
from reportgen.blocks.words.diagnostics import diagnostics
from reportgen.blocks.words.matrices import matrices
from reportgen.blocks.words.steps import steps
from reportgen.blocks.words.summary import summary
from reportgen.document.nodes import Figure, Node
from reportgen.spec.models import Block, PlotSpec

Options = TypeVar("Options")
Made = TypeVar("Made")


def _each(
    show: Callable[[Fit, Options, Voice], Iterator[Made]],
) -> Callable[[Sequence[Fit], Options, Voice], Iterator[Made]]:
    """What shows one fit, shown for each in turn."""
    return lambda fits, options, voice: (made for fit in fits for made in show(fit, options, voice))


BLOCKS: dict[str, Callable[[Sequence[Fit], Block, Voice], Iterator[Node]]] = {
    "data": _each(data),
    "worksheet": worksheet,
    "steps": _each(steps),
    "compare": compare,
    "groups": _each(groups),
    "means": _each(means),
    "between": _each(between),
    "decomposition": _each(decomposition),
    "predictions": _each(predictions),
    "coefficients": _each(coefficients),
    "anova": _each(anova),
    "diagnostics": _each(diagnostics),
    "matrices": _each(matrices),
    "bias": bias,
    "summary": _each(summary),
}

PLOTS: dict[str, Callable[[Sequence[Fit], PlotSpec, Voice], Iterator[Figure]]] = {
    "scatter": scatter,
    "residuals": _each(residuals.residuals),
    "qq": _each(residuals.qq),
    "influence": _each(residuals.influence),
    "autocorrelation": _each(residuals.autocorrelation),
    "decomposition": _each(decomposition_plot),
    "coefficients": terms.coefficients,
    "partial": _each(terms.partial),
}
