"""A study as one document: its report, its chapters, its appendix and its provenance."""

from collections.abc import Iterator

from reportgen.analysis.fit import Fit
from reportgen.analysis.study import Study
from reportgen.blocks.catalogue import BLOCKS
from reportgen.blocks.context import Context
from reportgen.blocks.labels import Labels
from reportgen.blocks.names import Voice
from reportgen.blocks.outline import outline
from reportgen.blocks.prose.images import load_image
from reportgen.blocks.sheets import sheets
from reportgen.blocks.words.provenance import provenance
from reportgen.blocks.writer import Writer
from reportgen.document.nodes import Break, Document, Heading, Node, Paragraph, Style
from reportgen.language import Language
from reportgen.spec.models import Block, BlockKind
from reportgen.version import __version__

HEADINGS_FOR_CONTENTS = 7


def compose(context: Context) -> Document:
    study, voice = context.study, context.voice
    spec, labels = study.spec, Labels(context.language)
    body, colophon = labels.resolved((tuple(_body(context, labels, 1)), (*_fine_print(context),)))
    headings = sum(isinstance(node, Heading) and node.level <= 2 for node in body)
    is_long = bool(study.chapters) or headings >= HEADINGS_FOR_CONTENTS
    return Document(
        title=context.title,
        subtitle=voice.worded(spec.subtitle),
        author=voice.worded(spec.author),
        date=voice.worded(spec.date),
        body=body,
        colophon=colophon,
        contents=is_long if spec.contents is None else spec.contents,
        style=style_of(study),
        sheets=tuple(sheet for one in context.family() for sheet in sheets(one.study, one.voice)),
    )


def fit_document(fit: Fit, language: Language) -> Document:
    """A fit's own tables, as a notebook shows them."""
    voice, labels = Voice(language), Labels(language)
    kinds: list[BlockKind] = ["summary", "coefficients"]
    if fit.is_line and fit.points:
        kinds.insert(1, "worksheet")
    if fit.groups:
        kinds.append("groups")
    nodes = (node for kind in kinds for node in BLOCKS[kind]([fit], Block(kind=kind), voice))
    return Document("", tuple(map(labels.numbered, nodes)))


def style_of(study: Study) -> Style:
    spec = study.spec
    logo = (
        load_image(spec.logo, "", spec.path.parent, study.inputs, spec.logo.place)
        if spec.logo
        else None
    )
    return Style(spec.paper, spec.accent, logo)


def _body(context: Context, labels: Labels, level: int, stem: str = "") -> list[Node]:
    writer, labels.chapter = Writer(context, labels), stem
    nodes = writer.write(outline(context.study), level)
    nodes += writer.notices.remaining_warnings()
    for name, chapter in context.chapters.items():
        with labels.problems.gathered():
            nodes.append(labels.chapter_heading(Heading(level, (chapter.title,), name)))
        nodes += _body(chapter, labels, level + 1, name)
    labels.chapter = stem
    return nodes + writer.write(context.study.spec.appendix, level)


def _fine_print(context: Context) -> Iterator[Node]:
    yield Break("rule")
    yield from provenance(context)
    yield Paragraph(context.language.say("source.version", version=__version__), small=True)
