"""The list of methods, and what follows from it. A method is imported when it is first needed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any, TypeVar

from reportgen.blocks.kinds import View
from reportgen.blocks.notes import SHARED_NOTES
from reportgen.methods.method import Method
from reportgen.problems import refusal
from reportgen.result import Result
from reportgen.spec.analyses import AnalysisSpec
from reportgen.spec.layout import PlotSpec, ResultBlock

T = TypeVar("T")
ANALYSES = (
    "describe",
    "cross",
    "goodness_of_fit",
    "correlate",
    "mean",
    "proportion",
    "probability",
    "index",
)
"""Each is a folder beside this file, and the key that says an analysis is of its kind."""


def method_named(folder: str) -> Method:
    method: Method = import_module(f"reportgen.methods.{folder}").METHOD
    return method


def methods() -> Iterator[Method]:
    return map(method_named, ("regression", *ANALYSES))


def method_of(spec: AnalysisSpec) -> Method:
    return next(method for method in methods() if isinstance(spec, method.spec))


class Declared(Mapping[str, T]):
    """What the methods declare, by name. Where several share a name, the first describes it."""

    def __init__(self, entries: Callable[[Method], Mapping[str, T]]) -> None:
        self._entries = cache(entries)

    def __getitem__(self, name: str) -> T:
        for method in methods():
            if name in self._entries(method):
                return self._entries(method)[name]
        raise KeyError(name)

    def __iter__(self) -> Iterator[str]:
        names = (name for method in methods() for name in self._entries(method))
        return iter(dict.fromkeys(names))

    def __len__(self) -> int:
        return sum(1 for _ in self)


PLOTS = Declared(lambda method: {view.kind: view for view in method.plots})
NOTES = Declared(lambda method: {note.code: note for note in (*SHARED_NOTES, *method.notes)})


def view_of(part: ResultBlock | PlotSpec, results: Sequence[Result]) -> View[Any]:
    """What shows these results as the block or plot asks."""
    is_plot = isinstance(part, PlotSpec)
    noun = "plot" if is_plot else "block"
    found = set()
    for result in results:
        method = method_of(result.plan.spec)
        views = {view.kind: view for view in (method.plots if is_plot else method.blocks)}
        if part.kind not in views:
            hint = f"its {noun}s are {', '.join(views)}" if views else ""
            raise refusal(f'{result.plan.mention} has no "{part.kind}" {noun}', part.place, hint)
        found.add(views[part.kind])
    if len(found) > 1:
        message = f'this "{part.kind}" {noun} names analyses of different kinds'
        raise refusal(message, part.place, f"give each kind a {noun} of its own")
    return found.pop()
