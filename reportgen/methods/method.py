"""What a method declares."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from reportgen.blocks.examining import Examining
from reportgen.blocks.kinds import Item, NoteKind, View
from reportgen.blocks.names import Names
from reportgen.document.sheet import Sheet
from reportgen.document.text import Text
from reportgen.result import Result
from reportgen.sample.dataset import Dataset
from reportgen.sample.plan import Plan
from reportgen.spec.analyses import AnalysisSpec
from reportgen.spec.layout import Block


def _nothing(*_: object) -> tuple[()]:
    return ()


@dataclass(frozen=True, eq=False, kw_only=True)
class Method:
    spec: type[AnalysisSpec]
    plan: Callable[[Plan[Any]], Plan[Any]]
    """Adds the columns that it needs, and refuses what has no meaning."""
    compute: Callable[[Dataset, Any], Result]
    """From the data and that plan."""
    blocks: Sequence[View[Any]]
    """`summary` among them."""
    outline: Callable[[Any, int, Sequence[Block]], Iterable[Item]]
    """A result's default report, given the level of its headings and the spec's own plots."""
    subject: Callable[[Any, Names], str]
    """What a result is about, for a report without a title."""
    findings: Callable[[Any, Names], Sequence[Text]] | None = None
    """What was found, in a few sentences that open a default report. Its blocks then omit them."""
    plots: Sequence[View[Any]] = ()
    notes: Sequence[NoteKind] = ()
    overview: Callable[[Sequence[Any], bool], Iterable[Item]] = _nothing
    """What sets its results side by side, given whether the spec has plots of its own."""
    sheets: Callable[[Any, Names], Iterable[Sheet]] = _nothing
    """A result as calculations that a spreadsheet can redo."""
    figure_name: Callable[[Any, str, float | None, Names], Text] = _nothing
    """In words, for `errata`: a figure, or a function at one value. Empty if it has no name."""
    examining: Examining = field(default_factory=Examining)
    """Its data, blank tables and solutions in an exam."""
