"""How the figures of numbers follow from one another."""

from __future__ import annotations

from typing import TYPE_CHECKING

from reportgen.result import Rule

if TYPE_CHECKING:
    from reportgen.methods.describe.computing.numbers import NumberDescription

_MEANS = [
    Rule("mean", ("sum / n",)),
    Rule("geometric_mean", ("exp(sum_logs / n)",)),
    Rule("harmonic_mean", ("n / sum_inverses",)),
]
_VARIANCE = {
    "n": [
        Rule("mean_squares", ("sum_squares / n",)),
        Rule("variance", ("mean_squares - mean^2", "ss / n")),
        Rule("from_deviations", ("ss / n",)),
        Rule("sd", ("sqrt(variance)",)),
        Rule("cv", ("sd / abs(mean)",)),
    ],
    "n-1": [
        Rule("sample_variance", ("(sum_squares - n * mean^2) / (n - 1)", "ss / (n - 1)")),
        Rule("from_deviations", ("ss / (n - 1)",)),
        Rule("sample_sd", ("sqrt(sample_variance)",)),
        Rule("sample_cv", ("sample_sd / abs(mean)",)),
    ],
}
_RANGES = [
    Rule("range", ("max - min",)),
    Rule("iqr", ("q3 - q1",)),
    Rule("fence_low", ("q1 - 1.5 * iqr",)),
    Rule("fence_high", ("q3 + 1.5 * iqr",)),
]
_CONCENTRATION = [
    Rule("gini", ("1 - trapezoids",)),
    Rule("gini_corrected", ("gini * n / (n - 1)",)),
]
_BETWEEN = [Rule("eta2", ("ss_between / (ss_between + ss_within)",))]
OTHERS = [
    *_VARIANCE["n"],
    *_VARIANCE["n-1"],
    Rule("sample_variance", ("variance * n / (n - 1)",)),
    Rule("variance", ("sample_variance * (n - 1) / n",)),
]
"""A question may ask for either divisor, whichever the pages use."""


def by_topic(result: NumberDescription) -> dict[str, list[Rule]]:
    positions = []
    for name, quantile in result.quantiles.items():
        share = (("p", float(quantile.share)),)
        positions.append(Rule(f"{name}_position", (quantile.position_form,), share))
        if quantile.form:
            positions.append(Rule(name, (quantile.form,), tuple(quantile.given.items())))
    variance = _VARIANCE[result.plan.settings.conventions.variance]
    return {
        "moments": [*_MEANS, *variance] if result.sums else [],
        "quantiles": [*positions, *_RANGES],
        "concentration": _CONCENTRATION if result.known["gini"] is not None else [],
        "between": _BETWEEN if result.between else [],
    }
