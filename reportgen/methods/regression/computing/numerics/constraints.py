"""Linear equations on the coefficients, solved exactly for as many of them as they fix."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Constraint:
    """Σ weight × coefficient = value."""

    weights: tuple[Fraction, ...]
    value: Fraction

    @staticmethod
    def zero(index: int, size: int) -> "Constraint":
        return Constraint(tuple(Fraction(at == index) for at in range(size)), Fraction(0))


class ContradictionError(ValueError):
    """No coefficients satisfy all the equations."""


def eliminate(equations: Sequence[Constraint]) -> dict[int, Constraint]:
    """Each equation solved for a coefficient that no other has; redundant ones vanish.

    The last coefficient of each is chosen, so that the intercept stays free if it can.
    """
    solved: dict[int, Constraint] = {}
    for equation in equations:
        for index, known in solved.items():
            equation = _minus(equation, equation.weights[index], known)
        present = [index for index, weight in enumerate(equation.weights) if weight]
        if not present:
            if equation.value:
                raise ContradictionError
            continue
        pivot = present[-1]
        equation = _minus(equation, 1 - 1 / equation.weights[pivot], equation)
        solved = {at: _minus(old, old.weights[pivot], equation) for at, old in solved.items()}
        solved[pivot] = equation
    return solved


def _minus(equation: Constraint, times: Fraction, other: Constraint) -> Constraint:
    if not times:
        return equation
    weights = (a - times * b for a, b in zip(equation.weights, other.weights, strict=True))
    return Constraint(tuple(weights), equation.value - times * other.value)
