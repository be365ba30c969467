"""Values that remember where in the spec they were typed."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Self

from reportgen.problems import Place

# What stands in the file for one visible character of the value, by the scalar's style.
_CHARACTER = {
    "'": re.compile(r"''|\S"),
    '"': re.compile(r"(?P<blank>\\[\stnrfvN_LP])|\\(?:x..|u.{4}|U.{8}|.)|\S"),
}
_VISIBLE = re.compile(r"\S")
_OPENING = re.compile(r"(?:[&!]\S*\s+)*(?:['\"]|[|>].*\n)?")


class SourceText:
    """The text of a file, with the line and column of each character."""

    def __init__(self, file: str, text: str) -> None:
        self.file, self.text = file, text
        self.lines = text.split("\n")
        self._starts = list(accumulate((len(line) + 1 for line in self.lines[:-1]), initial=0))

    def place(self, index: int) -> Place:
        line = bisect_right(self._starts, index) - 1
        return Place(self.file, line + 1, index - self._starts[line] + 1, self.lines[line])


@dataclass(frozen=True)
class Span:
    source: SourceText
    start: int
    end: int
    style: str = ""
    """The quote or block sign that opens a scalar; empty for a plain one."""

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    @property
    def after(self) -> str:
        """The start of what follows on the same line."""
        return self.source.text[self.end : self.end + 200].partition("\n")[0]

    @cached_property
    def visible(self) -> list[int]:
        """Where each character of the value that is not white space stands."""
        opening = _OPENING.match(self.source.text, self.start, self.end)
        start = opening.end() if opening else self.start
        found = _CHARACTER.get(self.style, _VISIBLE).finditer(self.source.text, start, self.end)
        return [character.start() for character in found if not character.lastgroup]


class Scalar(str):
    """A scalar exactly as typed: `NO`, `010` and `0.50` are all text."""

    place: Place | None
    span: Span | None

    def __new__(cls, text: str, place: Place | None = None, span: Span | None = None) -> Self:
        scalar = super().__new__(cls, text)
        scalar.place, scalar.span = place, span
        return scalar

    @property
    def is_plain(self) -> bool:
        """Whether it was typed in a file without quotes."""
        return self.span is not None and not self.span.style

    @property
    def is_null(self) -> bool:
        return self in ("", "~", "null") if self.is_plain else not self and self.span is None

    def place_at(self, offset: int) -> Place | None:
        """Where the character at `offset` stands."""
        if self.span is None or not self.strip():
            return self.place
        # Folding and indentation change only white space, so the visible characters pair off.
        before = len("".join(self[: max(offset, 0)].split()))
        # White space is placed just after the visible character before it.
        past_a_word = 1 if before > 0 and not self[offset : offset + 1].strip() else 0
        visible = self.span.visible
        index = visible[min(before - past_a_word, len(visible) - 1)] if visible else self.span.start
        return self.span.source.place(index + past_a_word)


class FileText(Scalar):
    """A whole file as one scalar."""

    def place_at(self, offset: int) -> Place | None:
        return self._source.place(offset)

    @cached_property
    def _source(self) -> SourceText:
        return SourceText(self.place.file if self.place else "", self)


class Items(list["Node"]):
    place: Place | None = None


class Map(dict[Scalar, "Node"]):
    place: Place | None = None
    spoilt: frozenset[str] = frozenset()
    """The keys whose values hold a mistake that is already reported."""

    def with_entries(self, more: dict[Scalar, "Node"]) -> "Map":
        longer = Map(self | more)
        longer.place, longer.spoilt = self.place, self.spoilt
        return longer


Node = Scalar | Items | Map
