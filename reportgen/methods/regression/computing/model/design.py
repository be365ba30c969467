"""Terms to the columns of a design matrix, once the levels of the categories are known."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from reportgen.data.table import Request
from reportgen.formula.arithmetic import Values
from reportgen.formula.expressions import (
    UNIT,
    Expression,
    HasLevel,
    Product,
    Quantity,
    Stack,
    evaluation_of,
)
from reportgen.formula.parser import parse
from reportgen.formula.tree import names_in, write
from reportgen.methods.regression.computing.model.formula import MOST_TERMS, Factor, Formula, Term
from reportgen.problems import refusal
from reportgen.stats.exact import Floats

INTERCEPT = "intercept"
Levels = Mapping[Request, Mapping[int, str]]
"""For each category, the levels that the rows have, by code and in order."""


@dataclass(frozen=True)
class Indicator(HasLevel):
    """A level's column. `reference` is the level it is measured against, if any."""

    level: str
    reference: str | None

    @property
    def name(self) -> str:
        return f"{self.request.name}[{self.level}]"

    @property
    def requests(self) -> tuple[Request, ...]:
        return (self.request,)


@dataclass(frozen=True)
class Regressor(Product):
    """One column of the design: the product of its pieces."""

    pieces: tuple[Quantity | Indicator, ...]
    term: Term

    @cached_property
    def name(self) -> str:
        return ":".join(piece.name for piece in self.pieces)

    @cached_property
    def requests(self) -> frozenset[Request]:
        return frozenset(request for piece in self.pieces for request in piece.requests)


@dataclass(frozen=True)
class Design:
    """Its columns are always a constant, the regressors and the response, in that order.

    A formula without an intercept keeps the constant, whose coefficient is then held at 0.
    """

    formula: Formula
    response: Quantity
    regressors: tuple[Regressor, ...]
    levels: Levels

    @cached_property
    def names(self) -> tuple[str, ...]:
        return (INTERCEPT, *(regressor.name for regressor in self.regressors))

    @cached_property
    def variables(self) -> list[Request]:
        """The numeric columns of the data that the regressors are made from, one for each name."""
        numeric = [r for r in self.formula.regressors if r not in self.levels]
        return list({request.name: request for request in numeric}.values())

    @property
    def has_one_x(self) -> bool:
        """Whether it is a line or a curve in one column, and so has a broken line of means."""
        return len(self.regressors) == 1 or self.formula.has_one_variable

    @property
    def definition(self) -> dict[str, object]:
        """The formula in one spelling, and the level that each category is measured against."""
        pieces = (piece for regressor in self.regressors for piece in regressor.pieces)
        levels = (piece for piece in pieces if isinstance(piece, Indicator) and piece.reference)
        references = {str(level.request.name): level.reference for level in levels}
        return {"formula": write(parse(self.formula.source)), "references": references}

    @property
    def columns(self) -> tuple[Expression, ...]:
        """The constant and the regressors."""
        return (UNIT, *self.regressors)

    def matrix(self, values: Values, size: int) -> Floats:
        """The regressors, one in each row of the array."""
        return evaluation_of(values, size)[Stack(self.regressors)]


def build_design(formula: Formula, levels: Levels) -> Design:
    regressors: list[Regressor] = []
    earlier: list[Term] = [()] if formula.has_intercept else []
    for term in formula.terms:
        choices = [_pieces(factor, term, earlier, levels) for factor in term]
        if len(regressors) + math.prod(map(len, choices)) > MOST_TERMS:
            name = ":".join(factor.name for factor in term)
            message = f'with "{name}" the design has more columns than the limit of {MOST_TERMS}'
            raise refusal(message, formula.source.place, "a category takes a column for each level")
        # The first factor varies fastest, as in R.
        regressors += [Regressor(pieces[::-1], term) for pieces in product(*choices[::-1])]
        earlier.append(term)
    response = Quantity(formula.response.tree, tuple(formula.response.requests))
    design = Design(formula, response, tuple(regressors), levels)
    _refuse_repeats(design.names, formula)
    return design


def _pieces(
    factor: Factor, term: Term, earlier: list[Term], levels: Levels
) -> Sequence[Quantity | Indicator]:
    request = factor.requests[0]
    if request not in levels:
        return [
            Quantity(power, tuple(Request(name, factor.role) for name in names_in(power)))
            for power in factor.powers
        ]
    present = list(levels[request].items())
    # The first level is left out if earlier terms already span the sum of all the indicators.
    rest = set(term) - {factor}
    spanned = any(
        rest <= set(other) and all(f.requests[0] in levels for f in set(other) - rest)
        for other in earlier
    )
    # A lone level keeps its column, so that the solver names it as a constant.
    reference = present.pop(0)[1] if spanned and len(present) > 1 else None
    return [Indicator(request, code, level, reference) for code, level in present]


def _refuse_repeats(columns: Sequence[str], formula: Formula) -> None:
    if len(set(columns)) < len(columns):
        repeated = next(name for name in columns if columns.count(name) > 1)
        message = f'the formula has two terms named "{repeated}"'
        hint = "poly(x, 2) already holds x and x^2"
        raise refusal(message, formula.source.place, "rename it" if repeated == INTERCEPT else hint)
