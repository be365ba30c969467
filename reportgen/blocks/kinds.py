"""How a method declares a block, a plot or a note.

A block or a plot is a function. Its name is the kind that a spec writes, its docstring is its
description in the schema, and its decorator names its options.
"""

import inspect
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from reportgen.blocks.names import Names
from reportgen.document.nodes import Node
from reportgen.document.text import Text
from reportgen.language.digits import figure
from reportgen.result import Figures, Note, Result
from reportgen.spec.layout import Block, PlotSpec, ResultBlock
from reportgen.spec.located import Scalar

Options = TypeVar("Options", bound=ResultBlock | PlotSpec)
_Show = Callable[[Any, Options, Names], Iterable[Node]]


@dataclass(frozen=True, eq=False)
class View(Generic[Options]):
    """One kind of block or plot."""

    kind: str
    purpose: str
    options: type[Options]
    show: _Show[Options]
    together: bool
    notes: Callable[[Any], Iterable[Note]] | None
    figures: Callable[[Any], Figures] | None

    def __call__(self, results: Sequence[Result], options: Options, names: Names) -> Iterator[Node]:
        if self.together:
            yield from self.show(results, options, names)
        else:
            for result in results:
                yield from self.show(result, options, names)

    def of(self, *results: Result, **options: Any) -> Options:
        """As if a spec had asked for it."""
        fits = tuple(Scalar(result.name) for result in results)
        return cast(Options, self.options.model_construct(kind=self.kind, fits=fits, **options))


def view(
    options: type[Options],
    *,
    kind: str = "",
    together: bool = False,
    notes: Callable[[Any], Iterable[Note]] | None = None,
    figures: Callable[[Any], Figures] | None = None,
) -> Callable[[_Show[Options]], View[Options]]:
    """Declares a function of one result, or with `together` of all that the block names.

    What holds only of those results together is computed by `notes` and `figures`. The figures
    join those of the first result.
    """

    def declare(show: _Show[Options]) -> View[Options]:
        purpose = (inspect.getdoc(show) or "").partition("\n")[0]
        return View(kind or show.__name__, purpose, options, show, together, notes, figures)

    return declare


@dataclass(frozen=True)
class Section:
    """A heading of a default report: a phrase, by its key, or else a result's title."""

    level: int
    phrase: str = ""
    result: Result | None = None


@dataclass(frozen=True)
class Findings:
    """What these results found, at the head of a default report."""

    results: Sequence[Result]


Item = Block | PlotSpec | Section | Findings


@dataclass(frozen=True)
class NoteKind:
    """Its title is the phrase `note_title.CODE`, with underscores for hyphens."""

    code: str
    words: Callable[[Note, Names], Text] | None = None
    """By default, the phrase `note.CODE` filled with the note's facts."""
    beside: Collection[str] = ()
    """Where it is printed: after a `KIND` of block, a `whole KIND`, or one that chose a `FIGURE`.
    By default, after the first block that gives results."""

    def text(self, note: Note, names: Names) -> Text:
        if self.words:
            return self.words(note, names)
        facts = {key: figure(v) if isinstance(v, float) else v for key, v in note.facts.items()}
        return names.say(f"note.{self.code.replace('-', '_')}", **facts)
