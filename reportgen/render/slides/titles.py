"""What each slide is called, and where it says that it belongs."""

from collections.abc import Sequence
from dataclasses import replace

from reportgen.document.nodes import Figure, Heading, Node, Paragraph, SlideTitle, TableNode
from reportgen.document.text import Text, unlinked
from reportgen.language import Language
from reportgen.render.slides import prose
from reportgen.render.slides.ruler import Ruler
from reportgen.render.slides.slide import LEADING, SMALL, TEXT, TITLE, WIDTH, Slide

_SECTION_WIDTH = 0.78 * WIDTH


class Titles:
    """Its slides are empty."""

    def __init__(self, title: str, ruler: Ruler, language: Language) -> None:
        self._title, self._ruler, self._language = (title,), ruler, language

    def opening(self) -> Slide:
        return Slide(self._shortened(self._title), kind="title")

    def divider(self, chapter: Heading) -> Slide:
        return Slide(self._shortened(unlinked(chapter.text)), label=chapter.number, kind="chapter")

    def headed(self, headings: Sequence[Heading]) -> Slide:
        """The last heading is its title, below the names of the others."""
        if not headings:
            return Slide(self._shortened(self._title))
        if self._is_working(headings[-1]):
            return self.working(headings[:-1])
        return self.within(headings[:-1], self._shortened(headings[-1].text))

    def working(self, headings: Sequence[Heading]) -> Slide:
        """For steps: it says what they work out, if one line holds that."""
        topics = [unlinked(one.text) for one in headings if not self._is_working(one)]
        topic = topics[-1] if topics else self._title
        title = self._language.say("slides.working_of", title=topic)
        if not any(topic) or not self._fits(self.continued(title), 1, TITLE, WIDTH):
            title = self._language.say("slides.working")
        return self.within(headings, title)

    def _is_working(self, heading: Heading) -> bool:
        is_usual = heading.text == self._language.say("slides.working")
        return is_usual and not isinstance(heading, SlideTitle)

    def within(self, headings: Sequence[Heading], title: Text) -> Slide:
        names = [(f"{h.number} ".lstrip(), *unlinked(h.text)) for h in headings] or [self._title]
        where = (*names[0], " · ", *names[-1])
        if len(names) == 1 or not self._fits(where, 1, SMALL, _SECTION_WIDTH):
            where = self._shortened(names[-1], 1, SMALL, _SECTION_WIDTH)
        return Slide(title, section=where)

    def captioned(
        self, node: TableNode | Figure, headings: Sequence[Heading], named: Slide | None
    ) -> tuple[Slide, list[Node]]:
        """Unless the author gave a title, it is the caption's first sentence. The rest is shown."""
        first, *others = prose.sentences(node.caption)
        title, rest = prose.without_stop(first), prose.joined(others)
        if named or not title or self._shortened(title) != title:
            frame, rest = named or self.headed(headings), node.caption
        else:
            frame = self.within(headings, title)
        bare = replace(node, caption=(), label="", id="")
        if isinstance(bare, Figure) and not bare.content.alt:
            alt = self._language.plain(node.caption)
            bare = replace(bare, content=replace(bare.content, alt=alt))
        if isinstance(bare, TableNode) and rest:
            stop = (" ",) if prose.without_stop(rest) != rest else (". ",)
            bare, rest = replace(bare, note=(*rest, *stop, *bare.note) if bare.note else rest), ()
        small = bool(named) or not self._fits(rest, 1, TEXT, WIDTH)
        return replace(frame, label=node.label), [Paragraph(rest, small), bare] if rest else [bare]

    def continued(self, title: Text) -> Text:
        return (*unlinked(title), f" ({self._language.word('page.continued')})")

    def _shortened(
        self, text: Text, lines: int = 2, size: float = TITLE, room: float = WIDTH
    ) -> Text:
        if self._fits(text, lines, size, room):
            return text
        words = prose.words(text)[: prose.MOST_WORDS]
        cuts = (prose.joined([*words[:count], ("…",)]) for count in range(len(words), 0, -1))
        fitting = (cut for cut in cuts if self._fits(cut, lines, size, room))
        return next(fitting, (self._language.plain(text)[: 25 * lines] + "…",))

    def _fits(self, text: Text, lines: int, size: float, room: float) -> bool:
        height = self._ruler.text(text, size, room, bold=size == TITLE)
        return height < (lines + 0.9) * size * LEADING
