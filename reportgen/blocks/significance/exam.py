"""An interval or a test in an exam, where students read its critical value from a table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from reportgen.blocks.examining import Asked, Examining
from reportgen.blocks.kinds import Item, View
from reportgen.blocks.names import Names
from reportgen.document.nodes import Node
from reportgen.result import Result, Rounding, Slip

_DECIMALS_KEPT = {
    "table_two_decimals": 2,
    "table_next_entry": 2,
    "whole_df": 2,
    "table_three_decimals": 3,
    "table_midway": 3,
}
"""The slips that are only what a printed table gives."""


class SignificanceExamining(Examining):
    symbols = Examining.symbols | {"p": "p", "se": r"\mathrm{se}", "low": "L", "high": "U"}

    def roundings(self, result: Result, rounding: Rounding) -> list[Slip]:
        readings = (
            replace(slip, rounding=rounding)
            for cause, slip in result.mistakes().items()
            if _DECIMALS_KEPT.get(cause) == rounding.decimals
        )
        return [*result.roundings(rounding), *readings]

    def working(
        self, asked: Sequence[Asked], blocks: Mapping[str, View[Any]], names: Names
    ) -> Iterator[Item | Node]:
        """The steps end with the decision, so they need no summary."""
        result = asked[0].result
        if result.sample or len(result.groups) > 2:
            yield blocks["worksheet"].of(result)
        yield blocks["steps"].of(result)
