"""What a report holds when the spec does not say: whatever suits its results."""

from collections.abc import Sequence

from reportgen.blocks.kinds import Findings, Item, Section
from reportgen.methods.catalogue import method_of
from reportgen.result import Result
from reportgen.spec.layout import Block, CaptionedBlock, PlotBlock, ResultBlock
from reportgen.spec.located import Scalar
from reportgen.study.study import Study

MOST_OUTLINED = 12
"""With more results than this, each gets only its summary."""
MOST_IN_BRIEF = 6


def outline(study: Study) -> list[Item]:
    spec, results = study.spec, list(study.results.values())
    if spec.report is not None:
        return list(spec.report)
    plots = [PlotBlock(kind="plot", plot=name) for name in spec.plots]
    items: list[Item] = []
    brief = results[:MOST_IN_BRIEF]
    if len(results) == 1:
        items += [Section(1, "heading.result"), Findings(brief)]
        items += method_of(results[0].plan.spec).outline(results[0], 1, plots)
    else:
        if any(method_of(result.plan.spec).findings for result in brief):
            items += [Section(1, "heading.findings"), Findings(brief)]
        items += _overview(results, plots)
        for result in results:
            items.append(Section(1, result=result))
            if len(results) <= MOST_OUTLINED:
                items += method_of(result.plan.spec).outline(result, 2, [])
            else:
                items.append(ResultBlock(kind="summary", fits=(Scalar(result.name),)))
    if any(claim.rounding or claim.misprint for claims in spec.expect.values() for claim in claims):
        items += [Section(1, "heading.errata"), CaptionedBlock(kind="errata")]
    return items


def _overview(results: Sequence[Result], plots: Sequence[Block]) -> list[Item]:
    items: list[Item] = []
    for method in dict.fromkeys(method_of(result.plan.spec) for result in results):
        own = [result for result in results if method_of(result.plan.spec) is method]
        items += method.overview(own, bool(plots))
    items += plots
    return [Section(1, "heading.overview"), *items] if items else []
