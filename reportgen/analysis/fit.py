"""A finished fit. Its figures have the names of the results file; None is undefined."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from reportgen.analysis.estimate import Estimate
from reportgen.analysis.inspection import Points
from reportgen.analysis.means import Means
from reportgen.analysis.plan import Plan
from reportgen.analysis.rows import Rows, Tally
from reportgen.analysis.source import Source
from reportgen.formula.design import Design
from reportgen.stats.inference import Test, Uncertainty
from reportgen.stats.residuals import Residuals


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
    low: float | None = None
    high: float | None = None
    new_low: float | None = None
    new_high: float | None = None
    extrapolated: bool | None = None
    median: float | None = None


@dataclass(frozen=True)
class Between:
    ss_within: float | None
    ss_between: float | None
    var_within: float | None
    var_between: float | None
    var_total: float | None
    eta2: float | None
    f: float | None
    p: float | None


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
    r: float | None = None
    r2: float | None = None
    r2_adjusted: float | None = None
    r2_uncentred: float | None = None
    eta2: float | None = None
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


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Fit(Statistics):
    plan: Plan
    source: Source
    estimate: Estimate
    of_rows: Estimate
    """The same without constraints, and from the rows even if the fit is on their means."""
    group: str | None = None
    """The level, if this is one group of a fit with `by`."""
    solved: bool = True
    """False for a group whose rows do not determine the coefficients."""
    aside: Mapping[str, Tally] = field(default_factory=dict)
    rows: Rows | None = None
    """Those that the fit uses; None for moments."""
    points: Points | None = None
    in_time: Residuals | None = None
    broken_line: Means | None = None
    uncertainty: Uncertainty | None = None
    coefficients: Mapping[str, Coefficient] = field(default_factory=dict)
    predictions: tuple[Prediction, ...] = ()
    forecasts: tuple[Prediction, ...] = ()
    tests: Mapping[str, Test] = field(default_factory=dict)
    groups: Mapping[str, "Fit"] = field(default_factory=dict)
    between: Mapping[str, Between] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<Fit {self.name}: {self.plan.formula.source}, n = {self.n}>"

    @property
    def name(self) -> str:
        """As a spec refers to it."""
        return self.plan.name + ("" if self.group is None else f".groups.{self.group}")

    @property
    def design(self) -> Design:
        return self.estimate.design

    @property
    def rows_used(self) -> int:
        return self.rows.size if self.rows else 0

    @property
    def has_one_x(self) -> bool:
        """Whether it is a line or a curve in one column, and so has a broken line of means."""
        return self.is_line or self.plan.formula.has_one_variable

    @property
    def is_line(self) -> bool:
        """Whether there is one regressor, so that the lecture's working applies."""
        return len(self.design.regressors) == 1

    @property
    def is_constrained(self) -> bool:
        return self.solved and not self.estimate.splits

    @property
    def dropped(self) -> list[str | int]:
        return self.source.labels(self.tally("dropped").first.numbers.tolist())

    @property
    def excluded(self) -> list[str | int]:
        return self.source.labels(self.tally("excluded").first.numbers.tolist())

    def tally(self, reason: str) -> Tally:
        return self.aside.get(reason) or Tally()

    def figure(self, name: str) -> float | None:
        """One of the `Statistics`, by name."""
        value: float | None = getattr(self, name)
        return value
