"""The digits of a fit's estimates, outside the steps and worksheets: they follow its errors."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from statistics import median_low

import numpy as np

from reportgen.document.text import Number
from reportgen.language.digits import alike, figure, precise, printed
from reportgen.methods.regression.computing.fit import Fit

_ROWS_CHECKED, _MOST_ROUNDS = 2000, 400


@lru_cache(16)  # the summary, the legend and the tables ask in turn
def estimates(fit: Fit) -> dict[str, Number]:
    """Each coefficient as it is printed everywhere.

    It goes as far as its error's second digit, and further where the equation needs that. Then all
    take the same decimals, unless an error would show more than three digits.
    """
    entries = fit.coefficients
    numbers = {term: precise(c.estimate, c.se) for term, c in entries.items()}
    if not fit.solved:
        return numbers
    columns = [fit.design.names.index(term) for term in entries]
    numbers = dict(zip(entries, _on_the_curve(fit, [*numbers.values()], columns), strict=True))
    most = max((number.decimals for number in numbers.values()), default=0)
    errors = [c.se for c in entries.values()]
    if any(number.scientific for number in numbers.values()):
        return numbers
    if all(se and round(se * 10**most) < 1000 for se in errors):
        return {term: replace(number, decimals=most) for term, number in numbers.items()}
    return numbers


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
    """Each is the sum of the coefficients of some columns, as for one level of a category."""
    numbers = []
    for columns in sums:
        value = float(fit.estimate.solution.coefficients[columns].sum())
        parts = [estimates(fit).get(fit.design.names[at], Number(0)) for at in columns]
        if len(parts) == 1:
            numbers.append(replace(parts[0], value=value))
        elif any(part.scientific for part in parts):
            numbers.append(figure(value))
        else:
            numbers.append(Number(value, max(part.decimals for part in parts)))
    return numbers


def _on_the_curve(fit: Fit, numbers: list[Number], columns: list[int]) -> list[Number]:
    """Long enough that the printed equation strays by under 1% of y's standard deviation.

    Or by under a tenth of the error of its own height, where that is more.
    """
    x = fit.points.x[:, :_ROWS_CHECKED] if fit.points else np.array([[fit.mean_x]])
    x = np.vstack([np.ones(x.shape[1]), x])[columns]
    sizes = np.abs(x).max(axis=1)
    allowed = math.sqrt(fit.var_y or 0) / 100 or abs(fit.mean_y or 0) / 1e4
    if fit.sigma and fit.var_residual and fit.df_residual:
        allowed = max(allowed, math.sqrt(fit.var_residual / fit.df_residual) / 10)
    for _ in range(_MOST_ROUNDS):
        lost = np.array([float(printed(number)) - (number.value or 0) for number in numbers])
        if np.abs(lost @ x).max() <= allowed:
            break
        harm = np.abs(lost) * sizes
        for at in np.flatnonzero(harm >= 0.9 * harm.max()):
            numbers[at] = replace(numbers[at], decimals=numbers[at].decimals + 1)
    return numbers


def together(values: Sequence[float | None], errors: Sequence[float | None]) -> list[Number]:
    """Estimates of one quantity: all get the decimals that the middle one of the errors allows."""
    known = [se for se in errors if se]
    if not known:
        return alike(values)
    numbers = [precise(value, median_low(known)) for value in values]
    decimals = max((n.decimals for n in numbers if not n.scientific), default=0)
    return [n if n.scientific else Number(n.value, decimals) for n in numbers]
