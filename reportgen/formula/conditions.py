"""`where`: which rows a condition keeps."""

from collections.abc import Mapping

from reportgen.formula.binding import Binder, Bound, Columns
from reportgen.formula.expressions import Expression
from reportgen.formula.parser import parse
from reportgen.formula.recipes import Recipe, filled, recipe_of, require_condition
from reportgen.spec.located import Scalar


class Condition(Recipe):
    def bind(self, columns: Columns) -> Expression:
        """1, 0, or missing where it cannot be told. Checks the levels that it names."""
        return self.with_faults(columns).value

    def with_faults(self, columns: Columns) -> Bound:
        return Binder(columns, self.source.place).bind(self.tree)


def parse_condition(source: Scalar, params: Mapping[str, Scalar]) -> Condition:
    tree = filled(parse(source), params)
    require_condition(tree, source.place)
    return Condition(source, tree, recipe_of(tree, source).requests)
