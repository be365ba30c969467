"""The digits of a fit's estimates, outside the steps and worksheets: they follow its errors."""

import math
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache
from statistics import median_low

import numpy as np

from reportgen.blocks.estimates import visible
from reportgen.document.text import Number
from reportgen.language.digits import alike, as_decimal, precise, printed
from reportgen.methods.regression.computing.effects import combination
from reportgen.methods.regression.computing.fit import Fit

_ROWS_CHECKED = 2000
_ON_THE_LINEAR_SCALE = 0.05
"""In a family's score, this moves a probability by 2 percentage points at most."""


@lru_cache(16)  # a table asks once for each cell
def estimates(fit: Fit) -> dict[str, Number]:
    """Each coefficient with the digits that it has in the fit's equation."""
    if not fit.solved:
        return dict.fromkeys(fit.coefficients, Number(None))
    columns = [[at] for at in range(len(fit.design.names))]
    return dict(zip(fit.design.names, equation_numbers(fit, columns), strict=True))


def beside(fit: Fit, term: str, value: float | None) -> Number:
    """An error or an interval's end: the estimate's decimals, up to the error's third digit."""
    estimate, se = estimates(fit)[term], fit.coefficients[term].se
    if not se or estimate.scientific:
        return precise(value, se)
    longest = precise(value, se / 10)
    if longest.scientific:
        return precise(value, se)
    return Number(value, min(estimate.decimals, longest.decimals))


def equation_numbers(fit: Fit, sums: Sequence[list[int]]) -> list[Number]:
    """To their precision. While the equation strays from the fit, the worst gains a digit."""
    found = [combination(fit, dict.fromkeys(part, 1)) for part in sums]
    numbers = [visible(one.estimate, one.se) for one in found]
    errors = np.array([_rounding_error(number) for number in numbers])
    x = fit.points.x[:, :_ROWS_CHECKED] if fit.points else np.array([[fit.mean_x]])
    columns = np.vstack([np.ones(x.shape[1]), x[[part[0] - 1 for part in sums[1:]]]])
    sizes, allowed = np.abs(columns).max(axis=1), _allowed_error(fit)
    for _ in range(15 * len(numbers)):
        if np.abs(errors @ columns).max() <= allowed:
            break
        worst = int(np.argmax(np.abs(errors) * sizes))
        numbers[worst] = replace(numbers[worst], decimals=numbers[worst].decimals + 1)
        errors[worst] = _rounding_error(numbers[worst])
    return numbers


def _rounding_error(number: Number) -> float:
    return float(Decimal(printed(number)) - as_decimal(number.value or 0))


def _allowed_error(fit: Fit) -> float:
    """1% of y's standard deviation, or the standard error of the fit's centre if that is more."""
    if fit.plan.spec.family:
        return _ON_THE_LINEAR_SCALE
    unseen = math.sqrt(fit.var_y or 0) / 100 or abs(fit.mean_y or 0) / 1e4
    return max(unseen, math.sqrt((fit.var_residual or 0) / fit.n) if fit.n else 0)


def together(values: Sequence[float | None], errors: Sequence[float | None]) -> list[Number]:
    """Estimates of one quantity: all get the decimals that the middle one of the errors allows."""
    known = [se for se in errors if se]
    if not known:
        return alike(values)
    middle = median_low(known)
    numbers = [precise(value, middle) for value in values]
    decimals = max((n.decimals for n in numbers if not n.scientific), default=0)
    return [n if n.scientific else Number(n.value, decimals) for n in numbers]
