"""The interval and the test for a proportion, or for the difference of two."""

from collections.abc import Iterator, Sequence

from reportgen.blocks.examining import Asked
from reportgen.blocks.kinds import Item, NoteKind, Section
from reportgen.blocks.names import Names
from reportgen.blocks.significance.exam import SignificanceExamining
from reportgen.blocks.significance.picture import test
from reportgen.blocks.significance.working import label_of
from reportgen.document.text import Text
from reportgen.methods.method import Method
from reportgen.methods.proportion.blocks import opening, sheets, steps, subject, summary, worksheet
from reportgen.methods.proportion.computing import Proportion, compute, plan
from reportgen.methods.proportion.spec import ProportionSpec
from reportgen.spec.layout import Block


def outline(result: Proportion, level: int, plots: Sequence[Block]) -> Iterator[Item]:
    settings = result.plan.settings
    yield summary.of(result)
    yield from plots
    if not plots and settings.inference:
        yield test.of(result)
    # Its table has two cells for each sample, however many rows were counted.
    if settings.shows_working(2 * max(len(result.groups), 1)):
        yield from (Section(level, "heading.working"), worksheet.of(result), steps.of(result))


class _Examining(SignificanceExamining):
    def remarks(self, asked: Sequence[Asked], names: Names) -> Iterator[Text]:
        result = asked[0].result
        if {one.figure for one in asked} & {"low", "high", "margin"}:
            own = result.plan.settings.conventions.proportion
            yield names.say(f"exam.{'wald' if result.groups else own}")


METHOD = Method(
    spec=ProportionSpec,
    plan=plan,
    compute=compute,
    blocks=(summary, worksheet, steps),
    plots=(test,),
    notes=(NoteKind("few-successes"), NoteKind("one-outcome")),
    outline=outline,
    subject=subject,
    findings=opening.findings,
    sheets=sheets,
    figure_name=lambda result, name, at, names: label_of(result, name, "proportion", names),
    examining=_Examining(),
)
