"""What a method does in an exam. The defaults serve any method."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from reportgen.blocks.kinds import Item, View
from reportgen.blocks.names import Names
from reportgen.data.table import Request
from reportgen.document.nodes import Node
from reportgen.document.text import Text
from reportgen.formula.tree import names_in
from reportgen.problems import Place, refusal
from reportgen.result import Result
from reportgen.sample.dataset import Dataset
from reportgen.sample.drawn import Dealer
from reportgen.sample.plan import Plan
from reportgen.spec.exam import GenerateSpec
from reportgen.spec.located import Scalar
from reportgen.working.steps import formula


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
class Layout:
    """What a method needs of the rows that `generate` makes from `columns`."""

    keys: tuple[Request, ...] = ()
    """Columns that name the rows: each combination of their values comes once, in order."""
    distinct: tuple[Request, ...] = ()
    """Columns that are easier to work without ties."""


class Examining:
    """Each `asked` holds figures of one result, but for `pictures`, which is given them all."""

    def __init__(self, symbols: Mapping[str, str] | None = None) -> None:
        self.symbols = symbols or {}
        """In TeX, by `Asked.name`."""

    def dealer(self, wishes: GenerateSpec, plan: Plan[Any]) -> Dealer:
        """What makes the data, when `generate` names no `columns`."""
        hint = 'add "columns" to it, as in "columns: {income: [10, 60], sex: [F, M]}"'
        raise refusal(f'"generate" has no columns for {plan.mention}', wishes.place, hint)

    def layout(self, plan: Plan[Any]) -> Layout:
        return Layout()

    def columns(self, plan: Plan[Any]) -> list[Request]:
        """What a paper prints of rows that are drawn from real data, in order."""
        return plan.requests

    def check(self, result: Result) -> None:
        """Refuses data that would make a poor exercise. Other data are then drawn."""

    def check_answer(self, asked: Asked, place: Place | None) -> None:
        """Likewise, where a student could rightly give another answer than this figure."""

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
        needed = steps_towards(result, [one.name for one in asked])
        are_steps = all(one.name in needed for one in asked)
        if "worksheet" in blocks:
            yield blocks["worksheet"].of(result)
        if "steps" in blocks:
            yield blocks["steps"].of(result, figures=needed if are_steps else ())
        if not are_steps:
            yield blocks["summary"].of(result)

    def cautions(self, asked: Sequence[Asked], names: Names) -> Iterable[Node]:
        """What a solution adds, even where the spec chooses its working."""
        return ()


def steps_towards(result: Result, figures: Iterable[str]) -> tuple[Scalar, ...]:
    """The steps that lead to these figures, as a `steps` block names them."""
    wanted, found = set(figures), []
    for rule in reversed(result.rules()):
        name = rule.name.partition("__")[0]
        if name in wanted:
            found.append(Scalar(name))
            for form in rule.forms:
                wanted |= {used.partition("__")[0] for used in names_in(formula(form))}
    return tuple(dict.fromkeys(reversed(found)))
