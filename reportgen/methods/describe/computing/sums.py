"""The sums behind the means, the variance and the concentration, and their terms."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import reduce
from operator import add

import numpy as np

from reportgen.sample.order import Batch
from reportgen.stats.exact import Exact, Floats, as_on_paper, chop, defined, precisely
from reportgen.stats.summary import Summary, summarise

MOMENTS = (
    *("sum", "mean", "variance", "sd", "sample_variance", "sample_sd", "cv", "sample_cv"),
    *("skewness", "geometric_mean", "harmonic_mean", "gini", "gini_corrected"),
)


@dataclass(frozen=True)
class DescriptionSums:
    summary: Summary
    """Of the columns 1, x and x²."""
    known: dict[str, float | None]
    """`MOMENTS`, and the sums that their steps start from."""


@precisely
def add_up(batches: Iterable[Batch]) -> DescriptionSums:
    """`batches` is read several times."""
    summary = reduce(add, map(_summary, batches))
    n, mean, ss = summary.n, summary.mean(1), summary.scatter(1, 1)
    sd, sample_sd = (ss / n).sqrt(), (ss / (n - 1)).sqrt()
    cubes = summary.sum(1, 2) - 3 * mean * summary.sum(2) + 2 * n * mean**3
    found: dict[str, float | Decimal] = {
        "sum": summary.sum(1),
        "mean": mean,
        "sum_squares": summary.sum(1, 1),
        "mean_squares": summary.mean(1, 1),
        "ss": ss,
        "variance": ss / n,
        "sd": sd,
        "sample_variance": ss / (n - 1),
        "sample_sd": sample_sd,
        "cv": sd / abs(mean),
        "sample_cv": sample_sd / abs(mean),
        "skewness": chop(cubes, n * (abs(mean) + sd) ** 3) / n / sd**3,
    }
    least = float(next(iter(batches)).values[0])
    if least > 0:
        found |= _other_means(batches, int(n))
    if least >= 0 and mean > 0:
        found |= _concentration(batches, int(n), least, float(summary.sum(1)))
    return DescriptionSums(
        summary, dict.fromkeys(MOMENTS) | {k: defined(v) for k, v in found.items()}
    )


def _summary(batch: Batch) -> Summary:
    x = Exact.of(batch.values)
    return summarise([Exact(np.ones(len(batch.values))), x, x * x], batch.counts, None)


def _other_means(batches: Iterable[Batch], n: int) -> dict[str, float]:
    logs = math.fsum(np.sum(batch.counts * np.log(batch.values)) for batch in batches)
    inverses = math.fsum(np.sum(batch.counts / batch.values) for batch in batches)
    return {
        "sum_logs": logs,
        "sum_inverses": inverses,
        # The fifteenth digit is noise, which would put the mean of 3 and 3 above 3.
        "geometric_mean": float(f"{math.exp(logs / n):.14g}"),
        "harmonic_mean": float(f"{n / inverses:.14g}"),
    }


def _concentration(
    batches: Iterable[Batch], n: int, least: float, total: float
) -> dict[str, float]:
    """From the differences of all pairs, which equals the trapezoids' result and cancels less."""
    differences = math.fsum(
        np.sum(one.counts * (one.values - least) * (2 * one.ranks - one.counts - n))
        for one in batches
    )
    gini = differences / (n * total)
    corrected = differences / ((n - 1) * total) if n > 1 else math.nan
    return {"gini": gini, "gini_corrected": corrected, "trapezoids": 1 - gini}


def terms(batch: Batch, sums: DescriptionSums) -> dict[str, Floats]:
    """The columns of the worked tables, for the first of the values."""
    x, counts, known = batch.values, batch.counts, sums.known
    mean, n = known["mean"] or 0.0, float(sums.summary.n)
    deviations = as_on_paper(x - mean, np.maximum(np.abs(x), abs(mean)))
    found = {
        "rank": batch.ranks,
        "value": x,
        "count": counts,
        "product": x * counts,
        "square": x * x * counts,
        "deviation": deviations,
        "squared_deviation": deviations**2 * counts,
    }
    if known["geometric_mean"] is not None:
        found |= {"log": np.log(x) * counts, "inverse": counts / x}
    if known["gini"] is not None and known["sum"]:
        held = np.cumsum(x * counts) / known["sum"]
        found |= {"units": batch.ranks / n, "held": held}
        found["trapezoid"] = counts / n * (held + np.append(0, held[:-1]))
    return found
