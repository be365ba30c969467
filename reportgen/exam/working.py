"""The working that a solution shows."""

from collections.abc import Iterator, Sequence

from reportgen.blocks.capitals import capitalised
from reportgen.blocks.examining import Asked
from reportgen.blocks.kinds import Item
from reportgen.blocks.names import Names
from reportgen.document.nodes import Heading, Node
from reportgen.language.digits import figure
from reportgen.methods.catalogue import method_of
from reportgen.methods.method import Method
from reportgen.report.writer import ReportWriter
from reportgen.result import Result
from reportgen.spec.layout import PlotBlock, StepsBlock

_PLAIN_DECIMALS = 3
"""What a step shows unasked."""


def working(
    asked: Sequence[Asked], decimals: int, writer: ReportWriter, level: int
) -> Iterator[Node]:
    """The spec's `report`; or the pictures, then each result as the questions come to it."""
    spec = writer.study.spec
    grouped = by_result(asked)
    if spec.report is None:
        yield from writer.write(_pictures(asked, writer))
    else:
        yield from writer.write(spec.report, top_level=level)
    for result, own in grouped.items():
        method = method_of(result.plan.spec)
        items: list[Item | Node] = []
        if spec.report is None:
            if len(grouped) > 1:
                items.append(Heading(level, (_title(result, list(grouped), writer.names),)))
            blocks = {view.kind: view for view in method.blocks}
            items += method.examining.working(own, blocks, writer.names)
        for item in [*items, *method.examining.cautions(own, writer.names)]:
            if isinstance(item, Node):
                yield writer.labels.numbered(item)
            else:
                yield from writer.write([_with_decimals(item, result, decimals)], level + 1)


def by_result(asked: Sequence[Asked]) -> dict[Result, list[Asked]]:
    found: dict[Result, list[Asked]] = {}
    for one in asked:
        found.setdefault(one.result, []).append(one)
    return found


def _title(result: Result, among: Sequence[Result], names: Names) -> str:
    """Its subject says more than its name in the spec, unless another has the same one."""
    subjects = [method_of(one.plan.spec).subject(one, names) for one in among]
    own = subjects[among.index(result)]
    is_named = result.plan.spec.title or result.group is not None
    return names.title(result) if is_named or subjects.count(own) > 1 else capitalised(own)


def _pictures(asked: Sequence[Asked], writer: ReportWriter) -> list[Item]:
    if plots := writer.study.spec.plots:
        return [PlotBlock(kind="plot", plot=name) for name in plots]
    by_method: dict[Method, list[Asked]] = {}
    for one in asked:
        by_method.setdefault(method_of(one.result.plan.spec), []).append(one)
    return [item for method, own in by_method.items() for item in method.examining.pictures(own)]


def _with_decimals(item: Item, result: Result, decimals: int) -> Item:
    """Steps show the decimals that the key needs, and never fewer than they would unasked."""
    if not isinstance(item, StepsBlock) or decimals <= _PLAIN_DECIMALS:
        return item
    known = result.quantities()
    usual = (figure(known.get(rule.name)).decimals for rule in result.rules())
    return item.model_copy(update={"decimals": max([decimals, *usual])})
