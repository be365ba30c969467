"""Notes in words, and where on the page each belongs."""

from collections.abc import Iterator, Sequence

from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import sentences
from reportgen.document.nodes import Notice
from reportgen.document.text import Text
from reportgen.methods.catalogue import NOTES
from reportgen.result import Note, Result
from reportgen.spec.layout import ResultBlock

MOST_OF_A_KIND = 3
_RESULTS = {"summary", "compare", "groups", "coefficients", "steps", "decomposition"}
"""The blocks that a note follows, if its kind names none."""


def note_text(note: Note, names: Names) -> Text:
    return NOTES[note.code].text(note, names)


def _title_key(note: Note) -> str:
    return f"note_title.{note.code.replace('-', '_')}"


class Notices:
    """Prints each note once, after the first block that it bears on."""

    def __init__(self, notes: Sequence[Note], names: Names) -> None:
        self.waiting, self.names = list(notes), names

    def after(self, block: ResultBlock, results: Sequence[Result]) -> Iterator[Notice]:
        topics = {block.kind, *(block.chosen_figures or [f"whole {block.kind}"])}
        shown = set(results)
        if block.kind == "groups":
            shown.update(group for result in results for group in result.groups.values())
        own = (note for note in self.waiting if note.result in shown)
        return self._post([n for n in own if topics.intersection(NOTES[n.code].beside or _RESULTS)])

    def ahead(self, result: Result) -> Text:
        """Points to the warnings on a result, where its findings come long before them."""
        own = (note for note in self.waiting if note.result is result and note.level == "warning")
        titles = dict.fromkeys(self.names.word(_title_key(note)) for note in own)
        if not titles:
            return ()
        quoted = [self.names.say("name.quoted", name=title) for title in titles]
        listed = self.names.some(quoted, feminine=True)
        return self.names.say("name.see_warning", count=len(quoted), titles=listed)

    def remaining_warnings(self) -> Iterator[Notice]:
        return self._post([note for note in self.waiting if note.level == "warning"])

    def _post(self, due: list[Note]) -> Iterator[Notice]:
        posted = set(map(id, due))
        self.waiting = [note for note in self.waiting if id(note) not in posted]
        for code in dict.fromkeys(note.code for note in due):
            kind = [note for note in due if note.code == code]
            # Notes that say the same of several results become one.
            alike: dict[Text, list[Note]] = {}
            for note in kind[: MOST_OF_A_KIND * 20]:
                alike.setdefault(note_text(note, self.names), []).append(note)
            shown = list(alike.items())[:MOST_OF_A_KIND]
            more = len(kind) - sum(len(notes) for _, notes in shown)
            for at, (text, notes) in enumerate(shown, 1):
                rest = self.names.say("note.more", count=more) if more and at == len(shown) else ()
                yield Notice(notes[0].level, self._title(notes), sentences([text, rest]))

    def _title(self, notes: list[Note]) -> str:
        first, names = notes[0], self.names
        title = names.say(_title_key(first))
        if "fits" in first.facts or (names.one_result and first.result.group is None):
            return names.language.plain(title)
        whose = names.some([names.mention(note.result) for note in notes])
        return names.word("caption.of_fit", caption=title, fit=whose)
