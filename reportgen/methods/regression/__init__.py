"""Regression: the method of a spec's `fits`."""

from reportgen.methods.method import Method
from reportgen.methods.regression import variants
from reportgen.methods.regression.exam import LineExamining
from reportgen.methods.regression.names import claimed_name, subject
from reportgen.methods.regression.outline import LEAST_SQUARES, overview
from reportgen.methods.regression.projected.declared import WEAK_INSTRUMENTS, first_stage
from reportgen.methods.regression.spec import FitSpec
from reportgen.methods.regression.words.notes import NOTES

__all__ = ["METHOD", "FitSpec"]

METHOD = Method(
    spec=FitSpec,
    plan=variants.plan,
    compute=variants.compute,
    blocks=[variants.for_all(view, "block") for view in (*LEAST_SQUARES.blocks, first_stage)],
    plots=[variants.for_all(view, "plot") for view in LEAST_SQUARES.plots],
    notes=(*NOTES, WEAK_INSTRUMENTS),
    outline=variants.outline,
    overview=overview,
    subject=subject,
    findings=variants.findings,
    sheets=variants.sheets,
    figure_name=claimed_name,
    examining=LineExamining(),
)
