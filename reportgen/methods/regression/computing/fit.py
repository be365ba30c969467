"""What every finished fit has, whether of least squares, of a family, or projected."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from reportgen.formula.tree import Name
from reportgen.methods.regression.computing.diagnosis import Diagnosis
from reportgen.methods.regression.computing.entries import (
    SECOND_MOMENTS,
    Coefficient,
    Forecast,
    Prediction,
    Statistics,
)
from reportgen.methods.regression.computing.estimate import Estimate
from reportgen.methods.regression.computing.inspection import ShownRows
from reportgen.methods.regression.computing.marginal import Effect, marginal_effects
from reportgen.methods.regression.computing.means import Means
from reportgen.methods.regression.computing.model.design import Design
from reportgen.methods.regression.computing.numerics.uncertainty import Uncertainty
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.methods.regression.computing.time_order import Series
from reportgen.methods.regression.computing.two_by_two import TwoByTwo, two_by_two
from reportgen.problems import Place
from reportgen.result import Figures, Result
from reportgen.stats.between import Between
from reportgen.stats.inference import Test


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Fit(Result, Statistics):
    plan: FitPlan
    estimate: Estimate
    of_rows: Estimate
    """The same without constraints, and from the rows even if the fit is on their means."""
    solved: bool = True
    """False for a group whose rows do not determine the coefficients."""
    points: ShownRows | None = None
    in_time: Series | None = None
    """The residuals, if `order` makes one series of them."""
    is_one_of_many: bool = False
    """Whether it is among so many groups that it is diagnosed only if something asks."""
    diagnose: Callable[[], Diagnosis] | None = None
    """Only solved least squares has a diagnosis."""
    uncertainty: Uncertainty | None = None
    clusters: Mapping[str, int] = field(default_factory=dict)
    """How many each column of `se.cluster` has."""
    coefficients: Mapping[str, Coefficient] = field(default_factory=dict)
    predictions: tuple[Prediction, ...] = ()
    forecasts: tuple[Forecast, ...] = ()
    f_df: tuple[int, ...] = ()
    """The degrees of freedom of `f`."""
    other_tests: Mapping[str, Test] = field(default_factory=dict)
    """Those that are not in its diagnosis."""
    groups: Mapping[str, "Fit"] = field(default_factory=dict)
    between: Mapping[str, Between] = field(default_factory=dict)

    def definition(self) -> Figures:
        return self.design.definition

    def functions(self) -> Mapping[str, Callable[..., float | None]]:
        return {"predict": lambda point, place: self.prediction_at(point, place).value}

    def prediction_at(self, point: Mapping[str | None, str], place: Place | None) -> Prediction:
        """`point` gives each variable's value as typed; the key None stands for the only one."""
        raise NotImplementedError

    @cached_property
    def tests(self) -> Mapping[str, Test]:
        if self.diagnose is None:
            return self.other_tests
        tests, series = self.diagnose().tests(self.estimate), self.in_time
        if self.plan.order:
            tests["durbin_watson"] = series.durbin_watson() if series else Test()
            tests["breusch_godfrey"] = series.breusch_godfrey() if series else Test()
        return {**tests, **self.other_tests}

    @property
    def broken_line(self) -> Means | None:
        return self.diagnose().means if self.diagnose else None

    @property
    def eta2(self) -> float | None:
        return self.broken_line.eta2 if self.broken_line and self.has_one_x else None

    @cached_property
    def effects(self) -> Mapping[str, Effect]:
        return marginal_effects(self)

    @cached_property
    def two_by_two(self) -> TwoByTwo | None:
        return two_by_two(self, self.design.response)

    @property
    def event(self) -> str | None:
        """The value whose probability it fits, if the response is a yes or a no."""
        rows, response = self.of_rows, self.plan.formula.response
        if not isinstance(response.tree, Name) or rows.ranges.get(response.requests[0]) != (0, 1):
            return None
        return "1" if rows.summary.sum(-1, -1) == rows.summary.sum(-1) else None

    def __repr__(self) -> str:
        return f"<Fit {self.name}: {self.plan.formula.source}, n = {self.n}>"

    @property
    def design(self) -> Design:
        return self.estimate.design

    @property
    def has_one_x(self) -> bool:
        return self.design.has_one_x

    @property
    def is_line(self) -> bool:
        """Whether there is one regressor, so that the lecture's working applies."""
        return len(self.design.regressors) == 1

    @property
    def is_pooled(self) -> bool:
        """Whether it is the one fit to all the groups of `by`."""
        return self.plan.by is not None and self.group is None

    @property
    def is_constrained(self) -> bool:
        return self.solved and not self.estimate.splits

    @property
    def shows_sample_variances(self) -> bool:
        """Whether its pages divide by n - 1. They then split sums of squares, not variances."""
        return self.plan.settings.conventions.variance == "n-1" and (self.n or 0) > 1

    def in_convention(self, name: str) -> str:
        """The figure that its pages show for `var_x`, `var_y` or `cov`."""
        return f"sample_{name}" if self.shows_sample_variances and name in SECOND_MOMENTS else name

    def figure(self, name: str) -> float | None:
        """One of the `Statistics` or of a family's figures, by name."""
        value: float | None = getattr(self, name, None)
        return value
