"""A document, cut into slides."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product, takewhile

from reportgen.document.nodes import (
    Break,
    Document,
    Figure,
    Heading,
    Listing,
    Node,
    Notice,
    Paragraph,
    SlideTitle,
    TableNode,
)
from reportgen.document.text import Footnote, Text, unlinked
from reportgen.render.context import RenderContext
from reportgen.render.outline import charts_in, is_step
from reportgen.render.slides import pictures, prose
from reportgen.render.slides.fitting import Fitter
from reportgen.render.slides.ideas import Idea, Passage, SlideSection, as_points, ideas, sections
from reportgen.render.slides.ruler import Ruler
from reportgen.render.slides.slide import HEIGHT, Deck, Slide
from reportgen.render.slides.titles import Titles

_BRIEF = 110
"""The most prose that may stand above or below an exhibit, by its height."""


def deck_of(document: Document, context: RenderContext) -> Deck:
    slides = tuple(_Cutter(document, context).slides())
    charts = charts_in(node for slide in slides for node in slide.body)
    drawings = pictures.drawn(charts, context)
    return Deck(document, slides, dict(zip(map(id, charts), drawings, strict=True)))


class _Cutter:
    def __init__(self, document: Document, context: RenderContext) -> None:
        language = context.language
        self._document, self._context, self._say = document, context, language.say
        self._ruler = Ruler(language)
        self._fitter = Fitter(self._ruler)
        self._titles = Titles(document.title or document.subtitle, self._ruler, language)

    def slides(self) -> Iterator[Slide]:
        document = self._document
        opening, *others = sections(document.body if document.slides is None else document.slides)
        first, *slides = self._section(opening, self._titles.opening())
        yield first
        chapters = [one.headings[-1] for one in others if _is_chapter(one.headings[-1])]
        if document.contents and len(chapters) > 1:
            items = tuple((Paragraph(unlinked(one.text)),) for one in chapters)
            yield from self._set(Slide(self._say("page.contents")), [Listing(items, 1)])
        yield from slides
        for section in others:
            own = section.headings[-1]
            yield from self._section(
                section, self._titles.divider(own) if _is_chapter(own) else None
            )
        if credits := [node for node in document.colophon if not isinstance(node, Break)]:
            yield from self._set(Slide(self._say("slides.sources")), credits)

    def _section(self, section: SlideSection, divider: Slide | None) -> list[Slide]:
        """If all its prose is for the speaker, it is said over the divider or its own opening."""
        first, *others = ideas(section.nodes)
        headings = [one for one in section.headings if not isinstance(one, SlideTitle)]
        frame = self._titles.headed(section.headings)
        named = frame if headings != section.headings else None
        slides = [divider] if divider else []
        if first.exhibit:
            slides += self._idea(first, headings, named, opens=not divider)
            return slides + [slide for idea in others for slide in self._idea(idea, headings)]
        passage = Passage.of(first.before)
        if divider and not passage.shown:
            return [_without_references(replace(divider, notes=tuple(passage.notes)))]
        starts = [Paragraph(prose.opening(one.text)) for one in passage.notes[:1]]
        if passage.shown or starts or named:
            slides += self._passage(frame, headings, passage.shown or starts, passage.notes)
        return slides

    def _idea(
        self, idea: Idea, headings: list[Heading], named: Slide | None = None, opens: bool = False
    ) -> list[Slide]:
        """As much of its prose as may shares the exhibit's slides, and the rest has its own."""
        lead, tail = Passage.of(idea.before, idea.exhibit[0]), Passage.of(idea.after)
        usual, are_steps = self._titles.headed(headings), is_step(idea.exhibit[0])
        named = named or (usual if are_steps and opens else None)
        closest = takewhile(lambda node: isinstance(node, Notice) or is_step(node), tail.shown)
        leads: tuple[list[Node], ...] = (lead.shown, lead.shown[-1:] if are_steps else [], [])
        verdict = tail.shown[:1] if are_steps else []
        tails: tuple[list[Node], ...] = (tail.shown, list(closest), verdict, [])
        for above, below in product(leads, tails):
            title = named if above == lead.shown else None
            frame, exhibit = self._exhibit(idea.exhibit, headings, title)
            body = [*above, *exhibit, *below]
            if are_steps and self._are_brief(above, below, None):
                break
            is_free = len(self._pages(frame, body)) == len(self._pages(frame, exhibit))
            if is_free and self._are_brief(above, below, title):
                break
        before, after = lead.shown[: len(lead.shown) - len(above)], tail.shown[len(below) :]
        return [
            *(self._passage(named or usual, headings, before, lead.notes) if before else []),
            *self._set(frame, body, [] if before else lead.notes, [] if after else tail.notes),
            *(self._passage(usual, headings, after, tail.notes) if after else []),
        ]

    def _are_brief(self, above: list[Node], below: list[Node], named: Slide | None) -> bool:
        """An author who names a slide and lists its points wants them on it."""
        counted = [node for node in above if not (named and isinstance(node, Listing))]
        return max(self._ruler.height(counted), self._ruler.height(below)) <= _BRIEF

    def _exhibit(
        self, exhibit: list[Node], headings: list[Heading], named: Slide | None
    ) -> tuple[Slide, list[Node]]:
        if isinstance(exhibit[0], TableNode | Figure):
            return self._titles.captioned(exhibit[0], headings, named)
        return named or self._titles.working(headings), exhibit

    def _passage(
        self, frame: Slide, headings: list[Heading], body: Sequence[Node], notes: Sequence[Node]
    ) -> list[Slide]:
        match body:
            case [Notice(title=title) as notice] if title:
                frame = self._titles.headed([*headings, Heading(0, (title,))])
                body = [replace(notice, title="")]
        return self._set(frame, list(as_points(body)), notes)

    def _room(self, title: Text) -> float:
        return HEIGHT - self._ruler.title(title)

    def _pages(self, frame: Slide, body: Sequence[Node]) -> list[list[Node]]:
        room, later = self._room(frame.title), self._room(self._titles.continued(frame.title))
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
        pages = self._pages(frame, body) or [[]]
        titles = [frame.title, *[self._titles.continued(frame.title)] * (len(pages) - 1)]
        zoom = min(self._fitter.zoom(page, self._room(titles[-1])) for page in pages)
        slides: list[Slide] = []
        for title, page in zip(titles, pages, strict=True):
            said = (*(() if slides else notes), *(last if page is pages[-1] else ()))
            if not self._fitter.fits(page, self._room(title)):
                self._context.warn(
                    f'the slide "{self._context.language.plain(title)}" holds something too large '
                    'that cannot be parted: shorten it, or give its block "only: handout"'
                )
            spare = self._room(title) - self._ruler.height(page)
            shown = tuple(pictures.filling(node, spare) for node in page)
            slide = replace(frame, title=title, body=shown, notes=said, zoom=zoom)
            slides.append(_without_references(slide))
        return slides


def _is_chapter(heading: Heading) -> bool:
    return heading.level == 1 and bool(heading.number)


def _without_references(slide: Slide) -> Slide:
    """Its footnotes join the speaker's notes."""
    footnotes: list[Footnote] = []
    slide = prose.projected(slide, footnotes)
    asides = (Paragraph(note.text, small=True) for note in dict.fromkeys(footnotes))
    return replace(slide, notes=(*slide.notes, *asides))
