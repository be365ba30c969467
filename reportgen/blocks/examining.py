"""What a method does in an exam. The defaults serve any method."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from reportgen.blocks.kinds import Item, View
from reportgen.blocks.names import Names
from reportgen.data.table import Request
from reportgen.document.nodes import Node
from reportgen.problems import refusal
from reportgen.result import Result
from reportgen.sample.dataset import Dataset
from reportgen.sample.drawn import Dealer
from reportgen.sample.plan import Plan
from reportgen.spec.exam import GenerateSpec

_QUANTILES = ("q1", "q3", "iqr", "fences", "percentiles", "quantile")


@dataclass(frozen=True)
class Asked:
    """A figure that a question names."""

    result: Result
    figure: str
    point: Mapping[str | None, str] | None = None
    """The arguments, if it is a function such as `predict`."""


class Examining:
    """Each `asked` holds figures of one result, but for `pictures`, which is given them all."""

    def dealer(self, wishes: GenerateSpec, plan: Plan[Any]) -> Dealer:
        """What makes the data, when `generate` names no `columns`."""
        hint = 'add "columns" to it, as in "columns: {income: [10, 60], sex: [F, M]}"'
        raise refusal(f'"generate" has no columns for {plan.mention}', wishes.place, hint)

    def columns(self, plan: Plan[Any]) -> list[Request]:
        """What a paper prints of rows that are drawn from real data, in order."""
        return plan.requests

    def check(self, result: Result) -> None:
        """Refuses data that would make a poor exercise. Other data are then drawn."""

    def conventions(self, asked: Asked) -> Mapping[str, str]:
        """Those that a figure is worked by, so that the paper can state them."""
        figures, name = asked.result.figures(), asked.figure
        if name in _QUANTILES:
            return {"quantiles": asked.result.plan.settings.conventions.quantiles}
        if name.startswith("sample_"):
            return {"variance": "n-1"}
        if f"sample_{name}" in figures:
            return {"variance": "n"}
        return {}

    def symbol(self, asked: Asked) -> str:
        """A figure in TeX, if it has a symbol."""
        return ""

    def blanks(
        self, plan: Plan[Any], dataset: Dataset, wishes: GenerateSpec | None, names: Names
    ) -> Iterable[Node]:
        """What a paper gives to work on."""
        return ()

    def pictures(self, asked: Sequence[Asked]) -> Iterable[Item]:
        """What a solution opens with, unless the spec has plots of its own."""
        return ()

    def working(
        self, asked: Sequence[Asked], blocks: Mapping[str, View[Any]], names: Names
    ) -> Iterator[Item | Node]:
        """The worksheet and the steps, then a block that shows whatever is no step."""
        result = asked[0].result
        rules = {rule.name for rule in result.rules()}
        others = [one.figure for one in asked if one.figure not in rules]
        further = [figure if figure in blocks else "summary" for figure in others]
        for kind in dict.fromkeys(["worksheet", "steps", *further]):
            if kind in blocks:
                yield blocks[kind].of(result)

    def cautions(self, asked: Sequence[Asked], names: Names) -> Iterable[Node]:
        """What a solution adds, even where the spec chooses its working."""
        return ()
