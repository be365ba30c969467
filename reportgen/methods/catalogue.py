"""The list of methods, and what follows from it."""

from collections.abc import Sequence
from typing import Any

from reportgen.blocks.kinds import View
from reportgen.methods import (
    correlate,
    cross,
    describe,
    goodness_of_fit,
    index,
    mean,
    probability,
    proportion,
    regression,
)
from reportgen.methods.method import Method
from reportgen.problems import refusal
from reportgen.result import Result
from reportgen.spec.analyses import AnalysisSpec
from reportgen.spec.layout import PlotSpec, ResultBlock

METHODS = (
    regression.METHOD,
    describe.METHOD,
    cross.METHOD,
    goodness_of_fit.METHOD,
    correlate.METHOD,
    mean.METHOD,
    proportion.METHOD,
    probability.METHOD,
    index.METHOD,
)

# Methods that share a kind of block or plot share its options too.
BLOCKS = {view.kind: view for method in reversed(METHODS) for view in method.blocks}
PLOTS = {view.kind: view for method in reversed(METHODS) for view in method.plots}


def method_of(spec: AnalysisSpec) -> Method:
    return next(method for method in METHODS if isinstance(spec, method.spec))


def view_of(part: ResultBlock | PlotSpec, results: Sequence[Result]) -> View[Any]:
    """What shows these results as the block or plot asks."""
    is_plot = isinstance(part, PlotSpec)
    noun = "plot" if is_plot else "block"
    found = set()
    for result in results:
        method = method_of(result.plan.spec)
        views = {view.kind: view for view in (method.plots if is_plot else method.blocks)}
        if part.kind not in views:
            hint = f"its {noun}s are {', '.join(views)}" if views else ""
            raise refusal(f'{result.plan.mention} has no "{part.kind}" {noun}', part.place, hint)
        found.add(views[part.kind])
    if len(found) > 1:
        message = f'this "{part.kind}" {noun} names analyses of different kinds'
        raise refusal(message, part.place, f"give each kind a {noun} of its own")
    return found.pop()
