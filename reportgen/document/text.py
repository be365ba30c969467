"""What a line is made of. A plain `str` is always literal text, never markup."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Number:
    """A value and the digits to show; `Language.number` turns it into text.

    `decimals` are those after the mark, in the mantissa if `scientific`. None shows as a dash.
    Four whole digits may be a year, so they get a thousands mark only if `grouped`.
    """

    value: float | None
    decimals: int = 0
    scientific: bool = False
    grouped: bool = False
    fixed: bool = False
    """Its digits are a convention, as those of a p-value are: no option changes them."""


@dataclass(frozen=True)
class Math:
    """TeX that holds only known commands, and never text from data."""

    tex: str


@dataclass(frozen=True)
class Styled:
    style: Literal["emphasis", "strong", "code"]
    text: "Text"


@dataclass(frozen=True)
class Link:
    """`target` is an http, https or mailto address, a relative path, or `#` and a node's id."""

    target: str
    text: "Text"


@dataclass(frozen=True)
class Footnote:
    number: int
    text: "Text"


@dataclass(frozen=True)
class LineBreak:
    pass


Inline = str | Number | Math | Styled | Link | Footnote | LineBreak
Text = tuple[Inline, ...]


def unlinked(text: Text) -> Text:
    """Without links and footnotes, as a heading is repeated in the contents."""
    texts = (piece.text if isinstance(piece, Link) else (piece,) for piece in text)
    return tuple(piece for inner in texts for piece in inner if not isinstance(piece, Footnote))
