"""Turns the items of one spec's report into nodes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from reportgen.blocks.capitals import Capitals
from reportgen.blocks.cells import grouped, to_decimals
from reportgen.blocks.kinds import Findings, Item, Section
from reportgen.blocks.labels import Labels
from reportgen.blocks.phrasing import bullets, sentences
from reportgen.blocks.prose.live import LiveValues
from reportgen.blocks.prose.markdown import Prose
from reportgen.document.chart import Chart
from reportgen.document.nodes import Figure, Heading, Node, Paragraph, SlideTitle, TableNode
from reportgen.inputs import read_text
from reportgen.methods.catalogue import method_of, view_of
from reportgen.problems import Place, refusal
from reportgen.report.context import Context
from reportgen.report.errata import errata
from reportgen.report.notices import Notices
from reportgen.result import Result
from reportgen.spec.layout import (
    Block,
    CaptionedBlock,
    PlotBlock,
    PlotSpec,
    ProseBlock,
    ResultBlock,
    SlideBlock,
    TableBlock,
)
from reportgen.spec.located import FileText, Scalar
from reportgen.spec.parts import Wording

LONGEST_INCLUDE = 2**20


class ReportWriter:
    def __init__(self, context: Context, labels: Labels, for_slides: bool = False) -> None:
        self.for_slides = for_slides
        self.context, self.study, self.labels = context, context.study, labels
        self.language, self.names = context.language, replace(context.names, said=set())
        self.prose = Prose(context.live, labels, self.study.inputs)
        hidden = {code for code, wish in self.study.spec.notes.items() if wish == "hidden"}
        self.notices = Notices([n for n in context.notes if n.code not in hidden], self.names)
        self.capitals = Capitals(self.study.results.values(), self.names)

    def write(self, items: Sequence[Item], top_level: int = 1) -> list[Node]:
        """The highest heading, however many # it was typed with, gets `top_level`."""
        written: list[tuple[Item, Node]] = []
        for item in items:
            if self.for_slides or _is_in_handout(item):
                with self.labels.writing(_name_of(item)):
                    written += [(item, node) for node in self._item(item)]
        levels = (n.level for i, n in written if isinstance(n, Heading) and _is_in_handout(i))
        shift = top_level - min(levels, default=1)
        nodes: list[Node] = []
        for item, node in written:
            if isinstance(node, Heading):
                node = replace(node, level=max(min(node.level + shift, 6), 1))
            # What the slides leave out is numbered too, so that they keep the handout's numbers.
            node = self.labels.numbered(node, _is_in_handout(item))
            if self._shows(item):
                nodes.append(node)
        return nodes

    def _shows(self, item: Item) -> bool:
        return not (self.for_slides and isinstance(item, Block) and item.only == "handout")

    def _item(self, item: Item) -> Iterator[Node]:
        match item:
            case Section(level, phrase, result):
                title = (self.names.heading(result),) if result else self.names.say(phrase)
                yield Heading(level, title)
            case Findings(results):
                yield from self._findings(results)
            case PlotSpec():
                yield from self._plot(item)
            case ProseBlock(text=Wording() as text):
                yield from self._prose(text.of(self.language.code), item.kind == "include")
            case SlideBlock(text=Wording() as text):
                yield SlideTitle(1, self.prose.line(text.of(self.language.code)))
            case PlotBlock(plot=Scalar() as name):
                figures = self._plot(self.study.spec.plots[name])
                yield from self._captioned(figures, item.id or name, item.caption)
            case ResultBlock():
                yield from self._results(item)
            case CaptionedBlock(kind="errata"):
                tables = list(errata(self.context, self.prose))
                yield from self._captioned(tables, item.id or "errata", item.caption)

    def _findings(self, results: Sequence[Result]) -> Iterator[Node]:
        names, entries = self.names, []
        for result in results:
            findings = method_of(result.plan.spec).findings
            said = findings(result, names) if findings else ()
            if names.one_result:
                yield from map(Paragraph, said)
            elif said:
                lead = names.say("name.lead", title=names.heading(result))
                entries.append(sentences([lead, *said, self.notices.ahead(result)]))
        if entries:
            yield bullets(entries)
        if more := len(self.study.results) - len(results):
            yield Paragraph(names.say("name.more_results", count=more))

    def _results(self, block: ResultBlock) -> Iterator[Node]:
        results = self.study.shown_by(block)
        table = block if isinstance(block, TableBlock) else TableBlock(kind=block.kind)
        # The author's caption says whose figures these are, for the whole block.
        names = replace(self.names, one_result=True) if table.caption else self.names
        # A block that is not shown must not use up the sentences that are said only once.
        if not self._shows(block):
            names = replace(names, said=set())
        made = view_of(block, results)(results, block, names)
        nodes = [self.capitals.node(grouped(to_decimals(node, table.decimals))) for node in made]
        if block.kind == "worksheet":
            nodes = [replace(n, worked=True) if isinstance(n, TableNode) else n for n in nodes]
        name = table.id or f"{block.kind}-{results[0].name}"
        yield from self._captioned(nodes, name, table.caption)
        if self._shows(block):
            yield from self.notices.after(block, results)

    def _prose(self, source: Scalar, is_file: bool) -> list[Node]:
        folder = self.study.spec.path.parent
        if not is_file:
            return self.prose.blocks(source, folder)
        name = LiveValues(self.study.scope, self.language).filled(source)
        path = self.study.inputs.find(name, folder, source.place)
        if path.stat().st_size > LONGEST_INCLUDE:
            raise refusal(f'"{source}" is larger than the limit of 1 MB for prose', source.place)
        return self.prose.blocks(FileText(read_text(path), Place(str(source))), path.parent)

    def _plot(self, plot: PlotSpec) -> list[Node]:
        results, alt, nodes = self.study.shown_by(plot), self.names.worded(plot.alt), []
        for node in view_of(plot, results)(results, plot, self.names):
            if isinstance(node, Figure) and isinstance(node.content, Chart):
                chart = replace(node.content, alt=alt or node.content.alt)
                node = replace(node, content=chart, size=plot.width)
            nodes.append(self.capitals.node(node))
        return self._captioned(nodes, plot.kind, plot.caption)

    def _captioned(self, nodes: list[Node], name: str, caption: Wording | None) -> list[Node]:
        """The author's name and caption go to the first table or figure; later ones are NAME-2…"""
        found, count = [], 0
        for node in nodes:
            if isinstance(node, TableNode | Figure):
                count += 1
                node = replace(node, id=str(name) if count == 1 else f"{name}-{count}")
                if caption and count == 1:
                    node = replace(node, caption=self.prose.line(caption.of(self.language.code)))
            found.append(node)
        return found


def _is_in_handout(item: Item) -> bool:
    return not isinstance(item, Block) or item.is_in_handout


def _name_of(item: Item) -> str:
    """How the names of its tables and figures start. An included file could define any."""
    if not isinstance(item, Block) or item.kind == "include":
        return ""
    if isinstance(item, CaptionedBlock) and item.id:
        return item.id
    if isinstance(item, PlotBlock) and item.plot:
        return item.plot
    return item.kind
