"""The options of a fit's plots."""

from typing import Literal

from reportgen.spec.layout import PlotSpec
from reportgen.spec.parts import Many, Share, Value

Feature = Literal[
    "labels", "quadrants", "ellipse", "means", "residuals", "equation", "band", "predictions"
]


class RowsPlot(PlotSpec):
    show: Many[Literal["labels"]] = ()
    """With `labels`, the points are named."""
    labels: Many[Value] = ()
    """Label only these rows."""


class ScatterPlot(PlotSpec):
    show: Many[Feature] = ()
    """What to add to the points and the line."""
    labels: Many[Value] = ()
    """Label only these rows."""
    ellipse: Share = 0.95
    """The level of the ellipse."""


class TermsPlot(RowsPlot):
    term: Many[Value] = ()
    """The terms to show; by default, all but the intercept."""
