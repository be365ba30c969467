"""What a page is made of. An `id` is unique in its document and safe in any format."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from reportgen.document.chart import Chart
from reportgen.document.sheet import Sheet
from reportgen.document.text import Text


@dataclass(frozen=True)
class Heading:
    level: int
    """1 is the highest, just below the document's title."""
    text: Text
    id: str = ""
    number: str = ""


@dataclass(frozen=True)
class SlideTitle(Heading):
    """Starts a slide, and no section. Only `Document.slides` holds one."""


@dataclass(frozen=True)
class Paragraph:
    text: Text
    small: bool = False
    """Fine print, such as credits and provenance."""


@dataclass(frozen=True)
class Equation:
    """Displayed mathematics. The TeX `parts` follow one another; a line may break between two."""

    parts: tuple[str, ...]
    label: Text = ()
    """Says in words what a step of a calculation finds."""


@dataclass(frozen=True)
class Listing:
    items: tuple[tuple["Node", ...], ...]
    start: int | None = None
    """The first item's number, or None for bullets."""


@dataclass(frozen=True)
class Quote:
    body: tuple["Node", ...]


@dataclass(frozen=True)
class Code:
    text: str


@dataclass(frozen=True)
class Notice:
    level: Literal["info", "warning"]
    title: str
    text: Text


@dataclass(frozen=True)
class Cell:
    text: Text = ()
    span: int = 1


@dataclass(frozen=True)
class Row:
    cells: tuple[Cell, ...]
    kind: Literal["body", "subhead", "subtotal", "total", "gap"] = "body"
    """A `subhead` or a `gap` (rows left out) is one cell across the table."""
    continues: bool = False
    """It belongs to the row above, as a standard error does, and stays on the same slide."""
    centred: bool = False
    """Its cells stand in the middle of their columns, as do the other rows' aligned numbers."""


@dataclass(frozen=True)
class TableNode:
    """A body cell that holds a `Number` is aligned on its decimal mark; other cells are text."""

    head: tuple[Row, ...]
    rows: tuple[Row, ...]
    caption: Text = ()
    note: Text = ()
    stub: int = 1
    """How many leading columns name the rows: they repeat where a wide table is split."""
    blank: bool = False
    """Its empty cells are to be filled in by hand, so they need room and rules."""
    id: str = ""
    label: str = ""
    """Such as "Table 3". Empty for a table without a caption."""
    worked: bool = False
    """It is a worksheet: on a slide its columns appear one at a time."""


@dataclass(frozen=True)
class Image:
    data: bytes
    media_type: Literal["image/png", "image/jpeg", "image/svg+xml"]
    alt: str = ""


@dataclass(frozen=True)
class Figure:
    content: Chart | Image
    caption: Text = ()
    id: str = ""
    label: str = ""
    size: float | None = None
    """Its share of the text's width. By default a chart fills it, and an image keeps its size."""


@dataclass(frozen=True)
class Break:
    """A rule between passages, or a new page."""

    kind: Literal["rule", "page"]


Node = Heading | Paragraph | Equation | Listing | Quote | Code | Notice | TableNode | Figure | Break


@dataclass(frozen=True)
class Style:
    paper: Literal["a4", "a5", "letter", "legal"] = "a4"
    accent: str = "#1f4e79"
    logo: Image | None = None
    pdf: Literal["typst", "css"] | None = None
    """What styles the PDF; by default, whichever the user has templates for."""


@dataclass(frozen=True)
class Document:
    title: str
    body: tuple[Node, ...]
    subtitle: str = ""
    """With an empty `title`, there is no title block."""
    author: str = ""
    date: str = ""
    contents: bool = False
    """Whether a table of contents, of heading levels 1 and 2, follows the title."""
    style: Style = Style()
    sheets: tuple[Sheet, ...] = ()
    colophon: tuple[Node, ...] = ()
    """The closing rule and fine print, which follow even the footnotes. It holds no chart."""
    checksums: tuple[str, ...] = ()
    """One for each data file, in full, for a file's metadata: `NAME sha256:DIGITS`."""
    slides: tuple[Node, ...] | None = None
    """What the slides are cut from, if that is not `body`."""


def walk(nodes: tuple[Node, ...]) -> Iterator[Node]:
    """Every node, nested ones too, in reading order."""
    for node in nodes:
        yield node
        if isinstance(node, Quote):
            yield from walk(node.body)
        elif isinstance(node, Listing):
            for item in node.items:
                yield from walk(item)
