"""What a method does in an exam. The defaults serve any method."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from reportgen.blocks.kinds import Item, View
from reportgen.blocks.names import Names
from reportgen.data.table import Request
from reportgen.document.nodes import Node
from reportgen.document.text import Text
from reportgen.problems import Place, refusal
from reportgen.result import Result, Rounding, Slip
from reportgen.sample.dataset import Dataset
from reportgen.sample.drawn import Dealer
from reportgen.sample.plan import Plan
from reportgen.spec.exam import GenerateSpec


@dataclass(frozen=True)
class Asked:
    """A figure that a question names."""

    result: Result
    figure: str
    point: Mapping[str | None, str] | None = None
    """The arguments, if it is a function such as `predict`."""
    path: tuple[str, ...] = ()
    """The keys that lead on from `figure`, if that is a map or a list."""

    @property
    def name(self) -> str:
        """`pearson` of `pairs.x.y.pearson`, and `expected` of `expected[0][1]`."""
        return next((key for key in reversed(self.path) if key.isidentifier()), self.figure)


@dataclass(frozen=True)
class RowDemands:
    """What a method needs of the rows that `generate` makes from `columns`."""

    keys: tuple[Request, ...] = ()
    """Columns that name the rows: each combination of their values comes once, in order."""
    distinct: tuple[Request, ...] = ()
    """Columns that are easier to work without ties."""
    shares: Mapping[Request, Mapping[str, float]] = field(default_factory=dict)
    """For a column, the shares of its levels that the data should lie around; else equal ones."""


class Examining:
    """Each `asked` holds figures of one result. Only `pictures` is given those of all."""

    symbols: ClassVar[dict[str, str]] = {"n": "n"}
    """In TeX, by `Asked.name`."""

    def dealer(self, wishes: GenerateSpec, plan: Plan[Any]) -> Dealer:
        """What makes the data, when `generate` names no `columns`."""
        hint = 'add "columns" to it, as in "columns: {income: [10, 60], sex: [F, M]}"'
        raise refusal(f'"generate" has no columns for {plan.mention}', wishes.place, hint)

    def layout(self, plan: Plan[Any]) -> RowDemands:
        return RowDemands()

    def columns(self, plan: Plan[Any]) -> list[Request]:
        """What a paper prints of rows that are drawn from real data, in order."""
        return plan.requests

    def sketch(self, dataset: Dataset, plan: Plan[Any]) -> Mapping[str, Any]:
        """Some figures, if they come much sooner than the result: most draws are only sifted."""
        return {}

    def check(self, result: Result) -> None:
        """Refuses data that would make a poor exercise. Other data are then drawn."""

    def check_answer(self, asked: Asked, place: Place | None) -> None:
        """Likewise, where a student could rightly give another answer than this figure."""

    def roundings(self, result: Result, rounding: Rounding) -> list[Slip]:
        """The ways of rounding that a default tolerance allows for."""
        return result.roundings(rounding)

    def conventions(self, asked: Asked) -> Mapping[str, str]:
        """The `variance` that a figure is worked from, if any, so that the paper can state it."""
        if asked.name.startswith("sample_"):
            return {"variance": "n-1"}
        return {"variance": "n"} if f"sample_{asked.name}" in asked.result.quantities() else {}

    def remarks(self, asked: Sequence[Asked], names: Names) -> Iterable[Text]:
        """Whatever else a paper must state for its answers to be the only right ones."""
        return ()

    def symbol(self, asked: Asked) -> str:
        """A figure in TeX, if it has a symbol."""
        return self.symbols.get(asked.name, "")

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
        """The worksheet and the steps, then the summary for whatever is no step."""
        result = asked[0].result
        steps = {rule.name.partition("__")[0] for rule in result.rules()}
        further = ["summary"] if any(one.name not in steps for one in asked) else []
        for kind in ("worksheet", "steps", *further):
            if kind in blocks:
                yield blocks[kind].of(result)

    def cautions(self, asked: Sequence[Asked], names: Names) -> Iterable[Node]:
        """What a solution adds, even where the spec chooses its working."""
        return ()
