"""The interval and the test for a mean or a difference of means, and the analysis of variance."""

from collections.abc import Iterator, Sequence

from reportgen.blocks.examining import Asked
from reportgen.blocks.kinds import Item, NoteKind, Section
from reportgen.blocks.names import Names
from reportgen.blocks.significance.exam import SignificanceExamining
from reportgen.blocks.significance.picture import test
from reportgen.blocks.significance.working import label_of
from reportgen.document.text import Text
from reportgen.methods.mean.computing import Mean, compute, plan
from reportgen.methods.mean.spec import MeanSpec
from reportgen.methods.mean.tables import sheets, worksheet
from reportgen.methods.mean.words import opening, steps, subject, summary
from reportgen.methods.method import Method
from reportgen.spec.layout import Block


def outline(result: Mean, level: int, plots: Sequence[Block]) -> Iterator[Item]:
    figures, settings = result.figures(), result.plan.settings
    yield summary.of(result)
    yield from plots
    is_defined = figures["low"] is not None or figures["p"] is not None
    if not plots and settings.inference and is_defined:
        yield test.of(result)
    has_steps = settings.inference or result.sample or result.groups
    if has_steps and settings.shows_working(result.rows_used):
        yield Section(level, "heading.working")
        if result.sample or len(result.groups) > 2:
            yield worksheet.of(result)
        yield steps.of(result)


class _Examining(SignificanceExamining):
    def remarks(self, asked: Sequence[Asked], names: Names) -> Iterator[Text]:
        result = asked[0].result
        assert isinstance(result, Mean)
        if result.calculation.kind in ("welch", "pooled"):
            yield names.say(f"exam.{result.calculation.kind}")


METHOD = Method(
    spec=MeanSpec,
    plan=plan,
    compute=compute,
    blocks=(summary, worksheet, steps),
    plots=(test,),
    notes=(NoteKind("single-value"), NoteKind("no-spread")),
    outline=outline,
    subject=subject,
    findings=opening.findings,
    sheets=sheets,
    figure_name=lambda result, name, at, names: label_of(result, name, "mean", names),
    examining=_Examining(),
)
