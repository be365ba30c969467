"""The usual mistakes in describing numbers, the likeliest first."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from reportgen.methods.describe.computing import quantiles
from reportgen.methods.describe.computing.quantiles import CONVENTIONS, Quantile
from reportgen.methods.describe.computing.sums import MOMENTS, add_up
from reportgen.result import Figures, Slip
from reportgen.sample.order import Batch
from reportgen.sample.questions import First
from reportgen.sample.rows import COUNTS, LISTED
from reportgen.stats.exact import Floats

if TYPE_CHECKING:
    from reportgen.methods.describe.computing.numbers import Grouped, NumberDescription, Values

_DIVIDED = ("variance", "sd", "cv")


def of_values(result: Values) -> dict[str, Slip]:
    found = _of_moments(result)
    own = result.plan.settings.conventions.quantiles
    for other in CONVENTIONS:
        if other != own:
            rule = partial(result.quantile, convention=other)
            found[f"quantiles_{other}"] = Slip(_with_quantiles(result, rule))
    if result.sample and result.sample.size <= LISTED:
        rows = result.sample.answer(First(LISTED))
        typed = rows.values[result.plan.needs[0]]
        if COUNTS in rows.values:
            ignored = _once_each(typed) | _with_quantiles(result, _by_place(np.sort(typed), own))
            found["counts_ignored"] = Slip(ignored)
        else:
            found["unsorted"] = Slip(_with_quantiles(result, _by_place(typed, own)))
            found["repeats_ignored"] = Slip(_once_each(result.head.values))
    return found | (_of_densities(result) if result.plan.spec.classes else {})


def of_classes(result: Grouped) -> dict[str, Slip]:
    def at_midpoint(share: Fraction) -> Quantile:
        found = result.quantile(share)
        middle = (found.given["low"] + found.given["high"]) / 2 if found.given else None
        return replace(found, value=middle)

    def one_further(share: Fraction) -> Quantile:
        return result.quantile(min(share * (result.n + 1) / result.n, Fraction(1)))

    found = _of_moments(result) | _of_densities(result)
    found["not_interpolated"] = Slip(_with_quantiles(result, at_midpoint))
    found["position_n_plus_1"] = Slip(_with_quantiles(result, one_further))
    if result.sums:
        found["counts_ignored"] = Slip(_once_each(result.head.values))
    return found


def _of_moments(result: NumberDescription) -> dict[str, Slip]:
    known = result.known
    if result.sums is None:
        return {}

    def given_as(**pairs: str) -> Figures:
        return {name: known[other] for name, other in pairs.items()}

    return {
        "n_minus_1": Slip({name: known[f"sample_{name}"] for name in _DIVIDED}),
        "n_for_n_minus_1": Slip({f"sample_{name}": known[name] for name in _DIVIDED}),
        "root_not_taken": Slip(given_as(sd="variance", sample_sd="sample_variance")),
        "root_taken": Slip(given_as(variance="sd", sample_variance="sample_sd"), carried=False),
        "mean_not_subtracted": Slip(given_as(variance="mean_squares")),
        "not_divided": Slip(given_as(variance="ss", sample_variance="ss")),
        "gini_corrected": Slip(given_as(gini="gini_corrected"), carried=False),
        "gini_not_corrected": Slip(given_as(gini_corrected="gini"), carried=False),
    }


def _of_densities(result: NumberDescription) -> dict[str, Slip]:
    def with_density(wrong: Callable[[Figures], float | None]) -> Slip:
        lines = [line | {"density": wrong(line)} for line in result.class_lines]
        return Slip({"frequencies": lines}, carried=False)

    return {
        "count_for_density": with_density(lambda line: line["count"]),
        "share_for_density": with_density(lambda line: line["share"]),
        "density_of_counts": with_density(lambda line: (line["density"] or 0) * result.n),
    }


def _with_quantiles(result: NumberDescription, rule: Callable[[Fraction], Quantile]) -> Figures:
    found: Figures = {name: rule(one.share).value for name, one in result.quantiles.items()}
    return found | {"quantile": result.callable(rule)}


def _by_place(values: Floats, convention: str) -> Callable[[Fraction], Quantile]:
    """The rule, on values in whatever order they stand."""

    def at(rank: int) -> float:
        return float(values[rank - 1])

    return partial(quantiles.of_values, at, len(values), convention=convention)


def _once_each(values: Floats) -> Figures:
    distinct, counts = np.unique(values, return_counts=True)
    known = add_up([Batch(distinct, counts.astype(float))]).known
    return {name: known[name] for name in MOMENTS}
