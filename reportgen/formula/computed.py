"""The columns that a formula makes for itself: conditions, lags and differences."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from reportgen.data.table import Request, Role
from reportgen.formula.recipes import Recipe, filled, is_condition, number_in, recipe_of
from reportgen.formula.tree import Apply, Call, Name, Tree, names_in, with_operands, write
from reportgen.problems import refusal
from reportgen.spec.located import Scalar

LONGEST_LAG = 10_000


@dataclass(frozen=True)
class Timeline:
    order: Request
    panel: Request | None = None

    @property
    def requests(self) -> list[Request]:
        return [self.order, self.panel] if self.panel else [self.order]


@dataclass(frozen=True)
class Shift:
    timeline: Timeline
    periods: int = 1
    is_difference: bool = False


class Computed(Scalar):
    """The name of such a column, which says how to make it. To a fit it is a plain column."""

    recipe: Recipe
    shift: Shift | None
    """How to look back at the recipe's value."""

    @property
    def requests(self) -> list[Request]:
        return [*self.recipe.requests, *(self.shift.timeline.requests if self.shift else ())]


def computed(name: str, recipe: Recipe, shift: Shift | None = None) -> Computed:
    column = Computed(name, recipe.source.place)
    column.recipe, column.shift = recipe, shift
    return column


def timelines_in(requests: Iterable[Request]) -> Iterator[Timeline]:
    """Those along which these columns look back."""
    for request in requests:
        if isinstance(request.name, Computed):
            if request.name.shift:
                yield request.name.shift.timeline
            yield from timelines_in(request.name.recipe.requests)


@dataclass(frozen=True)
class Extractor:
    source: Scalar
    params: Mapping[str, Scalar]
    timeline: Timeline | None

    def named(self, tree: Tree, in_recipe: bool = False) -> Tree:
        """The tree with a name in place of each condition, lag and difference."""
        match tree:
            case Call(Name("lag" | "diff" as function), arguments):
                return self._shifted(Scalar(function, self.source.place), arguments)
            case Call(Name("I"), (inside,)) if is_condition(inside) and not in_recipe:
                return self._condition(inside)
            case Apply("|", _) if not in_recipe:
                return tree  # outside I(), other programs part a formula with it
        if is_condition(tree) and not in_recipe:
            return self._condition(tree)
        return with_operands(tree, lambda operand: self.named(operand, in_recipe))

    def _condition(self, tree: Tree) -> Name:
        tree = self.named(tree, in_recipe=True)
        name = write(tree) if isinstance(tree, Call) else f"I({write(tree)})"
        return Name(computed(name, self._recipe(tree)))

    def _shifted(self, function: Scalar, arguments: tuple[Tree, ...]) -> Name:
        if self.timeline is None:
            hint = "name the column of times in `order`, and that of the units, if any, in `panel`"
            raise refusal(f"{function}() needs `order`", function.place, hint)
        periods = number_in(filled(arguments[1], self.params)) if len(arguments) == 2 else 1
        if function == "diff" and len(arguments) > 1:
            hint = "write I(x - lag(x, 2)) for a change over two periods, or diff(diff(x))"
            raise refusal("diff() takes one value", function.place, hint)
        if len(arguments) > 2 or periods is None or periods not in range(1, LONGEST_LAG + 1):
            message = f"lag() takes a value and whole periods, from 1 to {LONGEST_LAG:,}"
            raise refusal(message, function.place, "as in lag(x, 2)")
        inside = self.named(arguments[0])
        written = write(inside) if periods == 1 else f"{write(inside)}, {periods:g}"
        recipe = self._recipe(inside, "number" if function == "diff" else "either")
        shift = Shift(self.timeline, int(periods), is_difference=function == "diff")
        return Name(computed(f"{function}({written})", recipe, shift))

    def _recipe(self, tree: Tree, role: Role = "number") -> Recipe:
        recipe = recipe_of(filled(tree, self.params), self.source, role)
        if not any(names_in(recipe.tree)):
            raise refusal(f"{write(tree)} names no column", self.source.place)
        return recipe
