"""The usual ways to go wrong with means."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from reportgen.methods.mean.rules import Calculation, Moments
from reportgen.result import Figures, Slip
from reportgen.stats.laws import StandardNormal, StudentLaw
from reportgen.stats.significance import Significance

_Wrong = Iterator[tuple[str, Figures]]


def mistakes(right: Calculation, uncounted: tuple[Moments, ...]) -> dict[str, Slip]:
    """`uncounted` are the samples as they would be if every row were one unit."""
    found: dict[str, Figures] = {}
    if test := Significance.of(right.figures):
        found |= test.roundings() | dict(_tables(right, test)) | test.wrong_tails()
        found |= dict(_spreads(right)) | dict(_designs(right))
    if uncounted:
        found["counts_ignored"] = _redone(right, samples=uncounted)
    return {cause: Slip(wrong) for cause, wrong in found.items()}


def _redone(right: Calculation, **changes: Any) -> Figures:
    """The figures that differ in another calculation."""
    other = replace(right, **changes).figures
    return {name: value for name, value in other.items() if value != right.figures.get(name)}


def _tables(right: Calculation, test: Significance) -> _Wrong:
    smaller = min(sample.n for sample in right.samples) - 1
    if isinstance(test.law, StudentLaw):
        yield "z_for_t", replace(test, law=StandardNormal()).readings()
    if right.kind == "one_z" and smaller:
        yield "t_for_z", replace(test, law=StudentLaw(smaller)).readings()
    if right.kind == "one_t":
        yield (
            "n_for_df",
            {"df": smaller + 1, **replace(test, law=StudentLaw(smaller + 1)).readings()},
        )
    if right.kind == "welch":
        yield "smaller_df", {"df": smaller, **replace(test, law=StudentLaw(smaller)).readings()}


def _spreads(right: Calculation) -> _Wrong:
    figures, samples = right.figures, right.samples
    if not right.spec.sigma:
        shrunk = tuple(replace(one, ss=one.ss * (one.n - 1) / one.n) for one in samples)
        by_n = _of_samples(right, "sum_squares", "ss", "variance", "sd")
        yield "n_for_n_minus_1", _redone(right, samples=shrunk) | by_n
        yield "n_minus_1", _with_n_minus_1(right)
    if len(samples) == 1:
        name = "sigma" if right.spec.sigma else "sample_sd"
        yield "sd_for_se", {"se": figures[name]}
        yield "root_not_taken", {name: figures[name] ** 2}
        yield "n_for_root_n", {"se": figures[name] / figures["n"]}
    elif len(samples) == 2:
        yield "root_not_taken", {"se": figures["se"] ** 2}
        if right.spec.sigma:
            spreads = [figures["sigma_1"], figures["sigma_2"]]
        else:
            spreads = [figures[f"sample_sd_{j}"] or 0 for j in (1, 2)]
            yield "root_taken", {f"sample_variance_{j}": spreads[j - 1] for j in (1, 2)}
        yield "sd_for_se", {"se": math.hypot(*spreads)}


def _of_samples(right: Calculation, *names: str) -> Figures:
    """Right figures. A slip that names them keeps the rules from changing them."""
    return {name + j: right.figures[name + j] for j in right.worked for name in names}


def _with_n_minus_1(right: Calculation) -> Figures:
    """In the variance that divides by n, or under the standard error's root. Never twice in s."""
    corrected = _of_samples(right, "sample_variance", "sample_sd")
    wrong = {name.removeprefix("sample_"): value for name, value in corrected.items()}
    if right.kind in ("one_t", "welch") and None not in corrected.values():
        shares = (corrected[f"sample_variance{j}"] / (one.n - 1) for j, one in right.worked.items())
        wrong["se"] = math.sqrt(sum(shares))
    return wrong | corrected


def _designs(right: Calculation) -> _Wrong:
    figures = right.figures
    if right.kind in ("welch", "pooled"):
        cause, other = ("pooling", "equal") if right.kind == "welch" else ("no_pooling", "unequal")
        yield cause, _redone(right, spec=right.spec.model_copy(update={"variances": other}))
    if right.kind != "anova" and (len(right.samples) == 2 or right.spec.paired):
        yield "reversed_difference", {"estimate": -figures["estimate"]}
    if right.kind == "anova" and figures["statistic"]:
        yield "sums_for_mean_squares", {"statistic": figures["ss_between"] / figures["ss_within"]}
        yield "eta_for_eta2", {"eta2": math.sqrt(figures["eta2"])}
