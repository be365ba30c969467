"""Probabilities and quantiles of a given distribution."""

from collections.abc import Iterator, Sequence

from reportgen.blocks.kinds import Item, NoteKind, Section
from reportgen.methods.method import Method
from reportgen.methods.probability.computing import Probability, compute
from reportgen.methods.probability.pictures import distribution, worksheet
from reportgen.methods.probability.sheets import sheets
from reportgen.methods.probability.spec import ProbabilitySpec
from reportgen.methods.probability.words import figure_name, opening, steps, subject, summary
from reportgen.spec.layout import Block


def outline(result: Probability, level: int, plots: Sequence[Block]) -> Iterator[Item]:
    spec = result.plan.spec
    yield summary.of(result)
    yield from plots
    if not plots:
        yield distribution.of(result)
    if result.plan.settings.shows_working(len(spec.probability.values)):
        yield Section(level, "heading.working")
        if result.kind == "values" or not spec.asked:
            yield worksheet.of(result)
        yield steps.of(result)


METHOD = Method(
    spec=ProbabilitySpec,
    plan=lambda basic: basic,
    compute=compute,
    blocks=(summary, worksheet, steps),
    plots=(distribution,),
    notes=(NoteKind("no-mean"), NoteKind("infinite-variance")),
    outline=outline,
    subject=subject,
    findings=opening.findings,
    sheets=sheets,
    figure_name=figure_name,
)
