"""Prose, as much of it as a slide should hold."""

import re
from collections.abc import Iterator
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from reportgen.document.chart import Chart
from reportgen.document.text import Footnote, Inline, Link, Math, Number, Styled, Text

MOST_WORDS = 60
"""A longer paragraph is for the speaker."""
# A stop, but not that of an initial or of a short title such as "Dr.", "Prof." or "e.g."
_FULL_STOP = r"(?<!\b[^\W\d])(?<!\b[A-Z][a-z])(?<!\b[A-Z][a-z]{2})(?<!Prof)\."
_STOP = re.compile(rf"(?:{_FULL_STOP}|[?!])[”’»)]* +")

T = TypeVar("T")


def words(text: Text) -> list[Text]:
    """Each with the space that follows it. A formula is one word."""
    found: list[list[Inline]] = [[]]
    for piece in text:
        for at, word in enumerate(_words_of(piece)):
            if at:
                found.append([])
            found[-1] += word
    return [tuple(word) for word in found if word]


def _words_of(piece: Inline) -> Iterator[Text]:
    if isinstance(piece, str):
        yield from ((word,) if word else () for word in re.split("(?<=[ \n])", piece))
    elif isinstance(piece, Styled | Link):
        yield from ((replace(piece, text=word),) for word in words(piece.text))
    else:
        yield (piece,)


def joined(parts: list[Text]) -> Text:
    found: list[Inline] = []
    for piece in (piece for part in parts for piece in part):
        if found and isinstance(piece, str) and isinstance(last := found[-1], str):
            found[-1] = last + piece
        else:
            found.append(piece)
    return tuple(found)


def is_long(text: Text) -> bool:
    return len(words(text)) > MOST_WORDS


def sentences(text: Text) -> list[Text]:
    """Where a stop may not end a sentence, it is taken not to."""
    found: list[list[Inline]] = [[]]
    text = joined([text])
    for piece, following in zip(text, [*text[1:], None], strict=False):
        if not isinstance(piece, str):
            found[-1].append(piece)
            continue
        piece, start = piece.replace("\n", " "), 0
        for stop in _STOP.finditer(piece):
            rest = piece[stop.end() :]
            if rest.lstrip("“‘«")[:1].isupper() or (not rest and _may_open(following)):
                found[-1].append(piece[start : stop.end()])
                found.append([])
                start = stop.end()
        found[-1].append(piece[start:])
    return [tuple(sentence) for sentence in found]


def _may_open(piece: Inline | None) -> bool:
    return isinstance(piece, Math | Link | Styled)


def without_stop(sentence: Text) -> Text:
    """As a title."""
    if not sentence or not isinstance(last := sentence[-1], str):
        return sentence
    return (*sentence[:-1], last.rstrip().removesuffix("."))


def opening(text: Text) -> Text:
    """Its first sentences or, failing that, its first words, and a sign that more is said."""
    kept: list[Text] = []
    for sentence in sentences(text):
        if is_long(joined([*kept, sentence])):
            break
        kept.append(sentence)
    return joined([*(kept or words(text)[: MOST_WORDS // 2]), ("…",)])


def projected(value: T, footnotes: list[Footnote]) -> T:
    """Without what only a reader can follow: references, and footnotes, which are gathered."""
    found: Any = value
    if isinstance(value, tuple):
        items: list[object] = []
        for item in value:
            if isinstance(item, Footnote):
                footnotes.append(replace(item, text=projected(item.text, footnotes)))
            elif isinstance(item, Link) and item.target.startswith("#"):
                items += projected(item.text, footnotes)
            else:
                items.append(projected(item, footnotes))
        found = tuple(items)
    elif is_dataclass(value) and not isinstance(value, type | Chart | Number):
        inner = {f.name: projected(getattr(value, f.name), footnotes) for f in fields(value)}
        found = replace(value, **inner)
    result: T = found
    return result


def references(text: Text) -> set[str]:
    """The ids that it links to."""
    return {piece.target.removeprefix("#") for piece in text if isinstance(piece, Link)}
