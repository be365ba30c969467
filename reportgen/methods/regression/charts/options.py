"""The options of a fit's plots."""

from collections.abc import Iterator
from typing import Literal

from reportgen.problems import Problem
from reportgen.spec.layout import PlotSpec
from reportgen.spec.parts import Many, Share, Value

Feature = Literal[
    "labels", "quadrants", "ellipse", "means", "residuals", "equation", "band", "predictions"
]


class RowsPlot(PlotSpec):
    show: Many[Feature] = ()
    """With `labels`, the points are named."""
    labels: Many[Value] = ()
    """Label only these rows."""

    def mistakes(self) -> Iterator[Problem]:
        for feature in self.show:
            if feature != "labels":
                message = f'the "{self.kind}" plot cannot show "{feature}"'
                yield Problem(message, self.place, 'it belongs to "kind: scatter"')


class ScatterPlot(PlotSpec):
    show: Many[Feature] = ()
    """What to add to the points and the line."""
    labels: Many[Value] = ()
    """Label only these rows."""
    ellipse: Share = 0.95
    """The level of the ellipse."""


class EffectsPlot(PlotSpec):
    term: Many[Value] = ()
    """The effects to show, such as `age`, `zone` or `zone[top]`; by default, all."""


class TermsPlot(RowsPlot):
    term: Many[Value] = ()
    """The terms to show; by default, all but the intercept."""
