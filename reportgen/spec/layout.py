"""The options that blocks and plots share. A method adds its own by extending these."""

import re
from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, Field

from reportgen.problems import Problem
from reportgen.spec.located import Scalar
from reportgen.spec.messages import FieldError, shape_of
from reportgen.spec.parts import Many, Part, Value, Words

Decimals = Annotated[int, Field(ge=0, le=15)]
_NAMING_RESULTS = {"fit": "fits", "of": "fits"}
_SIZES = {"small": "50%", "medium": "75%", "full": "100%"}


def _size(typed: Scalar) -> Scalar:
    found = re.fullmatch("([0-9]{2,3}) ?%", _SIZES.get(typed.lower(), typed))
    if not found or not 20 <= int(found[1]) <= 100:
        hint = "write small, medium, full, or a share of the text's width from 20% to 100%"
        raise FieldError(f"takes a size, not {shape_of(typed)}", hint)
    return Scalar(f"{found[1]}%", typed.place)


_Size = Annotated[Value, AfterValidator(_size)]


class PlotSpec(Part):
    """A figure, or just its kind."""

    synonyms: ClassVar[dict[str, str]] = _NAMING_RESULTS

    kind: str
    """What to draw."""
    fits: Many[Value] = ()
    """The fits or analyses to draw; by default, the first."""
    caption: Words | None = None
    """The caption, in place of the usual one."""
    alt: Words | None = None
    """What the figure shows, for a reader who cannot see it."""
    size: _Size | None = None
    """Its width: `small`, `medium`, `full` (the default), or a share of the text's, as `60%`."""

    @property
    def width(self) -> float | None:
        """As a share of the text's width."""
        return int(self.size.removesuffix("%")) / 100 if self.size else None


class Block(Part):
    """A piece of the report: `- KIND`, `- KIND: short form` or `- KIND: {options}`."""

    kind: str
    """What the block shows."""
    only: Literal["slides", "handout"] | None = None
    """Shows it on the slides alone, or in every format but the slides."""

    @property
    def is_in_handout(self) -> bool:
        return self.only != "slides"


class SlideBlock(Block):
    short_form = "text"

    text: Words | None = None
    """The slide's title."""

    @property
    def is_in_handout(self) -> bool:
        return False

    def mistakes(self) -> Iterator[Problem]:
        if self.text is None:
            yield Problem("this slide has no title", self.place, 'write "- slide: TITLE"')
        if self.only == "handout":
            yield Problem("a slide prints nothing in the handout", self.place, 'remove "only"')


class CaptionedBlock(Block):
    id: Value | None = None
    """A name by which prose refers to this table or figure."""
    caption: Words | None = None
    """The caption, in place of the usual one."""


class ProseBlock(Block):
    short_form = "text"

    text: Words | None = None
    """For `text`, the Markdown; for `include`, the Markdown file."""

    def mistakes(self) -> Iterator[Problem]:
        if self.text is None:
            hint = 'a text that starts with "#" needs quotes, or a | block'
            yield Problem(f'this "{self.kind}" block is empty', self.place, hint)


class PlotBlock(CaptionedBlock):
    short_form = "plot"

    plot: Value | None = None
    """A key of `plots`."""

    def mistakes(self) -> Iterator[Problem]:
        if self.plot is None:
            yield Problem("this block names no plot", self.place, 'write "- plot: NAME"')


class ResultBlock(Block):
    short_form = "fits"
    synonyms: ClassVar[dict[str, str]] = _NAMING_RESULTS

    fits: Many[Value] = ()
    """The fits or analyses to show; by default, the first. `areas.groups.Nord` names a group."""

    @property
    def chosen_figures(self) -> tuple[Scalar, ...]:
        """Empty if it shows all its usual ones."""
        return ()

    @property
    def data_columns(self) -> tuple[Scalar, ...]:
        """The columns that it prints, which must be read even if nothing else uses them."""
        return ()


class TableBlock(ResultBlock, CaptionedBlock):
    decimals: Decimals | None = None
    """How many decimals to print."""


class ColumnsBlock(TableBlock):
    columns: Many[Value] = ()
    """Which columns to show."""


class FiguresBlock(TableBlock):
    figures: Many[Value] = ()
    """Which figures to show, by their names in the results file."""

    @property
    def chosen_figures(self) -> tuple[Scalar, ...]:
        return self.figures


class StepsBlock(ResultBlock):
    decimals: Decimals | None = None
    """How many decimals each result has."""
    figures: Many[Value] = ()
    """Which steps to show, by the names of their figures."""

    @property
    def chosen_figures(self) -> tuple[Scalar, ...]:
        return self.figures
