"""`where`: which rows a condition keeps."""

from collections.abc import Iterator, Mapping

from reportgen.formula.binding import Binder, Bound, Columns
from reportgen.formula.expressions import Expression
from reportgen.formula.parser import parse
from reportgen.formula.recipes import Recipe, filled, recipe_of, require_condition
from reportgen.formula.tree import Apply, Call, Name, Tree, names_in
from reportgen.spec.located import Scalar


class Condition(Recipe):
    def bind(self, columns: Columns) -> Expression:
        """1, 0, or missing where it cannot be told. Checks the levels that it names."""
        return self.with_faults(columns).value

    def with_faults(self, columns: Columns) -> Bound:
        return Binder(columns, self.source.place).bind(self.tree)


def tested_for_missing(tree: Tree) -> Iterator[str]:
    """The columns inside `missing()`."""
    match tree:
        case Call(Name("missing"), (inside,)):
            yield from names_in(inside)
        case Call(_, parts) | Apply(_, parts):
            for part in parts:
                yield from tested_for_missing(part)


def parse_condition(source: Scalar, params: Mapping[str, Scalar]) -> Condition:
    tree = filled(parse(source), params)
    require_condition(tree, source.place)
    return Condition(source, tree, recipe_of(tree, source).requests)
