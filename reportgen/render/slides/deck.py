"""A document, cut into slides."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from reportgen.document.chart import Chart
from reportgen.document.nodes import (
    Break,
    Document,
    Figure,
    Heading,
    Listing,
    Node,
    Paragraph,
    SlideTitle,
    Table,
)
from reportgen.document.text import Footnote, Text, unlinked
from reportgen.language import Language
from reportgen.render.context import RenderContext
from reportgen.render.slides import pictures, prose
from reportgen.render.slides.fitting import Fitter
from reportgen.render.slides.ideas import Idea, Section, ideas, is_step, sections, spoken
from reportgen.render.slides.ruler import SMALLEST_PICTURE, Ruler
from reportgen.render.slides.slide import HEIGHT, LEADING, SMALL, TITLE, WIDTH, Deck, Slide

_BRIEF = 125
"""The most prose that may stand above or below an exhibit, by its height."""
_SECTION_WIDTH = 0.75 * WIDTH


def deck_of(document: Document, context: RenderContext) -> Deck:
    slides = tuple(_Cutter(document, context.language).slides())
    figures = (node for slide in slides for node in slide.body if isinstance(node, Figure))
    charts = [figure.content for figure in figures if isinstance(figure.content, Chart)]
    drawings = pictures.drawn(charts, context)
    return Deck(document, slides, dict(zip(map(id, charts), drawings, strict=True)))


@dataclass(frozen=True)
class _Passage:
    shown: list[Node]
    notes: list[Node]

    @staticmethod
    def of(nodes: Sequence[Node], following: Node | None = None) -> "_Passage":
        pairs = spoken(nodes, following)
        return _Passage([seen for seen, _ in pairs if seen], [said for _, said in pairs if said])


class _Cutter:
    def __init__(self, document: Document, language: Language) -> None:
        self._document, self._language = document, language
        self._ruler = Ruler(language)
        self._fitter = Fitter(self._ruler)

    def slides(self) -> Iterator[Slide]:
        document, say = self._document, self._language.say
        opening, *others = sections(document.body if document.slides is None else document.slides)
        title = Slide(
            self._shortened((document.title or document.subtitle,), lines=3), kind="title"
        )
        first, *slides = self._section(opening, title)
        yield first
        chapters = [one.headings[-1] for one in others if _is_chapter(one.headings[-1])]
        if document.contents and len(chapters) > 1:
            items = tuple((Paragraph(unlinked(one.text)),) for one in chapters)
            yield from self._set(Slide(say("page.contents")), [Listing(items, 1)])
        yield from slides
        for section in others:
            own = section.headings[-1]
            divider = Slide(self._shortened(unlinked(own.text)), label=own.number, kind="chapter")
            yield from self._section(section, divider if _is_chapter(own) else None)
        credits = [node for node in document.colophon if not isinstance(node, Break)]
        if credits:
            yield from self._set(Slide(say("slides.sources")), credits)

    def _section(self, section: Section, divider: Slide | None) -> list[Slide]:
        """If all its prose is for the speaker, it is said over the divider or its own opening."""
        found = ideas(section.nodes)
        is_named = bool(section.headings) and isinstance(section.headings[-1], SlideTitle)
        headings = section.headings[:-1] if is_named else section.headings
        usual = self._frame(headings)
        frame = self._frame(section.headings) if is_named else usual
        slides = [divider] if divider else []
        if found[0].exhibit:
            under = self._frame([*headings, Heading(0, ())])
            for idea in found:
                is_first = idea is found[0]
                slides += self._idea(
                    idea, frame if is_first else usual, under, is_named and is_first
                )
            return slides
        passage = _Passage.of(found[0].before)
        if divider and not passage.shown:
            return [_without_references(replace(divider, notes=tuple(passage.notes)))]
        starts = [
            Paragraph(prose.opening(n.text)) for n in passage.notes if isinstance(n, Paragraph)
        ]
        if passage.shown or starts or is_named:
            slides += self._set(frame, passage.shown or starts, passage.notes)
        return slides

    def _frame(self, headings: Sequence[Heading]) -> Slide:
        """An empty slide with the last heading as its title, below the names of the others."""
        if not headings:
            return Slide(self._shortened((self._document.title or self._document.subtitle,)))
        *above, own = headings
        names = [
            prose.joined([(f"{h.number} ",) if h.number else (), unlinked(h.text)]) for h in above
        ]
        if len(names) > 1:
            both = prose.joined([names[0], ("  ·  ",), names[-1]])
            fits = self._ruler.text(both, SMALL, _SECTION_WIDTH) < 2 * SMALL
            names = [both if fits else names[-1]]
        where = names[0] if names else (self._document.title,)
        return Slide(
            self._shortened(own.text), section=self._shortened(where, 1, SMALL, _SECTION_WIDTH)
        )

    def _idea(self, idea: Idea, frame: Slide, under: Slide, is_named: bool) -> list[Slide]:
        """Prose shares the exhibit's slides if it is brief and costs no further one."""
        lead, tail = _Passage.of(idea.before, idea.exhibit[0]), _Passage.of(idea.after)
        for with_lead, with_tail in product((True, False), repeat=2):
            above, below = lead.shown if with_lead else [], tail.shown if with_tail else []
            keeps_name = is_named and (with_lead or not lead.shown)
            own, exhibit = self._exhibit(idea.exhibit, frame, under, keeps_name)
            is_brief = keeps_name or max(map(self._ruler.height, (above, below))) <= _BRIEF
            body = [*above, *exhibit, *below]
            if body == exhibit or (
                is_brief and len(self._pages(own, body)) == len(self._pages(own, exhibit))
            ):
                break
        first = self._set(frame, lead.shown, lead.notes) if lead.shown and not above else []
        last = self._set(frame, tail.shown, tail.notes) if tail.shown and not below else []
        slides = self._set(own, body, [] if first else lead.notes, [] if last else tail.notes)
        return [*first, *slides, *last]

    def _exhibit(
        self, exhibit: list[Node], frame: Slide, under: Slide, keeps_name: bool
    ) -> tuple[Slide, list[Node]]:
        """Its caption is the slide's title, unless the author gave another or it is too long."""
        first = exhibit[0]
        if is_step(first) and not keeps_name:
            return replace(under, title=self._language.say("slides.working")), exhibit
        if not isinstance(first, Table | Figure) or not first.caption:
            return frame, exhibit
        bare = replace(first, caption=(), label="", id="")
        if isinstance(bare, Figure) and not bare.content.alt:
            alt = self._language.plain(first.caption)
            bare = replace(bare, content=replace(bare.content, alt=alt))
        if keeps_name or self._shortened(first.caption) != first.caption:
            return replace(frame, label=first.label), [Paragraph(first.caption, small=True), bare]
        return replace(under, title=first.caption, label=first.label), [bare]

    def _room(self, title: Text) -> float:
        return HEIGHT - self._ruler.title(title)

    def _continued(self, title: Text) -> Text:
        return (*unlinked(title), f" ({self._language.word('page.continued')})")

    def _pages(self, frame: Slide, body: Sequence[Node]) -> list[list[Node]]:
        room, later = self._room(frame.title), self._room(self._continued(frame.title))
        pages = self._fitter.pages(body, room)
        return self._fitter.pages(body, later) if len(pages) > 1 and later < room else pages

    def _set(
        self,
        frame: Slide,
        body: Sequence[Node],
        notes: Sequence[Node] = (),
        last: Sequence[Node] = (),
    ) -> list[Slide]:
        """The `notes` go with the first slide, and `last` with the last."""
        pages, slides = self._pages(frame, body) or [[]], []
        for page in pages:
            title = self._continued(frame.title) if slides else frame.title
            said = [*(() if slides else notes), *(last if page is pages[-1] else ())]
            spare = self._room(title) - self._ruler.height(page)
            shown = tuple(_filling(node, SMALLEST_PICTURE + spare) for node in page)
            slides.append(
                _without_references(replace(frame, title=title, body=shown, notes=tuple(said)))
            )
        return slides

    def _shortened(
        self, text: Text, lines: int = 2, size: float = TITLE, room: float = WIDTH
    ) -> Text:
        def fits(tried: Text) -> bool:
            return (
                self._ruler.text(tried, size, room, size == TITLE) < (lines + 0.9) * size * LEADING
            )

        if fits(text):
            return text
        words = prose.words(text)[: 2 * prose.MOST_WORDS]
        cuts = (prose.joined([*words[:count], ("…",)]) for count in range(len(words), 0, -1))
        return next(filter(fits, cuts), (self._language.plain(text)[: 25 * lines] + "…",))


def _is_chapter(heading: Heading) -> bool:
    return heading.level == 1 and bool(heading.number)


def _filling(node: Node, room: float) -> Node:
    if isinstance(node, Figure) and isinstance(node.content, Chart):
        return replace(node, content=pictures.filling(node.content, room))
    return node


def _without_references(slide: Slide) -> Slide:
    """Its footnotes join the speaker's notes."""
    footnotes: list[Footnote] = []
    slide = prose.projected(slide, footnotes)
    asides = (Paragraph(note.text, small=True) for note in dict.fromkeys(footnotes))
    return replace(slide, notes=(*slide.notes, *asides))
