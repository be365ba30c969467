"""A study as one document: its report, its chapters, its appendix and its provenance."""

from collections.abc import Iterator

from reportgen.blocks.labels import Labels
from reportgen.blocks.names import Names
from reportgen.blocks.prose.images import load_image
from reportgen.document.nodes import Break, Document, Heading, Node, Paragraph, Style
from reportgen.document.sheet import Sheet
from reportgen.language import Language
from reportgen.methods.catalogue import method_of, view_of
from reportgen.report.context import Context
from reportgen.report.outline import outline
from reportgen.report.provenance import provenance
from reportgen.report.writer import ReportWriter
from reportgen.result import Result
from reportgen.spec.layout import ResultBlock
from reportgen.study.study import Study
from reportgen.version import __version__

HEADINGS_FOR_CONTENTS = 7
_IN_A_NOTEBOOK = ("summary", "worksheet", "coefficients", "groups")


def compose(context: Context) -> Document:
    study, names = context.study, context.names
    spec, labels = study.spec, Labels(context.language)
    body, colophon = tuple(_body(context, labels, 1)), tuple(_fine_print(context))
    body = labels.resolved(body)
    headings = sum(isinstance(node, Heading) and node.level <= 2 for node in body)
    is_long = bool(study.chapters) or headings >= HEADINGS_FOR_CONTENTS
    return Document(
        title=context.title,
        subtitle=names.worded(spec.subtitle),
        author=names.worded(spec.author),
        date=names.worded(spec.date),
        body=body,
        colophon=colophon,
        contents=is_long if spec.contents is None else spec.contents,
        style=style_of(study),
        sheets=tuple(sheets(context)),
        checksums=_checksums(context),
        slides=_slides(context),
    )


def _slides(context: Context) -> tuple[Node, ...] | None:
    blocks = (block for one in context.family() for block in one.study.spec.blocks)
    if all(block.is_in_handout and not block.only for block in blocks):
        return None
    labels = Labels(context.language)
    return labels.resolved(tuple(_body(context, labels, 1, for_slides=True)))


def result_document(result: Result, language: Language) -> Document:
    """A result's own words and tables, as a notebook shows them."""
    names, labels = Names(language), Labels(language)
    nodes: list[Node] = []
    for item in method_of(result.plan.spec).outline(result, 1, []):
        if isinstance(item, ResultBlock) and item.kind in _IN_A_NOTEBOOK:
            nodes += view_of(item, [result])([result], item, names)
    return Document("", tuple(map(labels.numbered, nodes)))


def sheets(context: Context) -> Iterator[Sheet]:
    for one in context.family():
        for result in one.study.results.values():
            yield from method_of(result.plan.spec).sheets(result, one.names)


def style_of(study: Study) -> Style:
    spec, logo = study.spec, None
    if spec.logo:
        logo = load_image(spec.logo, "", spec.path.parent, study.inputs, spec.logo.place)
    return Style(spec.paper, spec.accent, logo, spec.pdf)


def _body(
    context: Context, labels: Labels, level: int, stem: str = "", for_slides: bool = False
) -> list[Node]:
    writer = ReportWriter(context, labels, for_slides)
    labels.chapter = stem
    nodes = writer.write(outline(context.study), level)
    nodes += writer.notices.remaining_warnings()
    for name, chapter in context.chapters.items():
        with labels.problems.gathered():
            nodes.append(labels.chapter_heading(Heading(level, (chapter.title,), name)))
        nodes += _body(chapter, labels, level + 1, name, for_slides)
    labels.chapter = stem
    return nodes + writer.write(context.study.spec.appendix, level)


def _checksums(context: Context) -> tuple[str, ...]:
    found = []
    for one in context.family():
        for result in one.study.results.values():
            if table := result.dataset.table:
                for file in table.origin.all_files:
                    found.append(f"{file.name} sha256:{one.study.inputs.checksum(file.path)}")
    return tuple(dict.fromkeys(found))


def _fine_print(context: Context) -> Iterator[Node]:
    yield Break("rule")
    yield from provenance(context)
    yield Paragraph(context.language.say("source.version", version=__version__), small=True)
