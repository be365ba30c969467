"""The figures of a fit, under the names of the results file. None is undefined."""

from collections.abc import Mapping
from dataclasses import dataclass, fields


@dataclass(frozen=True)
class Coefficient:
    estimate: float | None = None
    se: float | None = None
    t: float | None = None
    p: float | None = None
    low: float | None = None
    high: float | None = None
    vif: float | None = None


@dataclass(frozen=True)
class Prediction:
    at: Mapping[str, float | str]
    value: float | None = None
    se: float | None = None
    """Of the mean at this point."""
    low: float | None = None
    high: float | None = None
    new_low: float | None = None
    new_high: float | None = None
    extrapolated: bool | None = None
    median: float | None = None


@dataclass(frozen=True)
class Forecast(Prediction):
    from_fit: float | None = None
    carried: float | None = None
    """ρʰ times the last residual. With `from_fit`, it makes the value."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Statistics:
    """The figures that are one number each."""

    n: int | None = None
    df_residual: int | None = None
    intercept: float | None = None
    slope: float | None = None
    sum_x: float | None = None
    sum_y: float | None = None
    mean_x: float | None = None
    mean_y: float | None = None
    mean_xx: float | None = None
    mean_yy: float | None = None
    mean_xy: float | None = None
    var_x: float | None = None
    var_y: float | None = None
    cov: float | None = None
    sample_var_x: float | None = None
    sample_var_y: float | None = None
    sample_cov: float | None = None
    r: float | None = None
    r2: float | None = None
    r2_adjusted: float | None = None
    r2_uncentred: float | None = None
    var_explained: float | None = None
    var_residual: float | None = None
    sigma2: float | None = None
    sigma: float | None = None
    log_likelihood: float | None = None
    aic: float | None = None
    bic: float | None = None
    f: float | None = None
    f_p: float | None = None
    rho: float | None = None


SECOND_MOMENTS = ("var_x", "var_y", "cov")
"""Each divides by n, and has a `sample_` twin that divides by n - 1."""
FROM_SUMS = tuple(field.name for field in fields(Statistics))
STATISTICS = (*FROM_SUMS, "eta2")
FAMILY_FIGURES = ("deviance", "null_deviance", "pseudo_r2", "dispersion")
"""Those that only a fit with a `family` has."""
