"""A finished fit with absorbed effects or instruments."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from reportgen.methods.regression.computing.entries import STATISTICS, Prediction
from reportgen.methods.regression.computing.figures import (
    cluster_figures,
    effect_figures,
    prediction_figures,
    reading_figures,
    test_figures,
)
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.inspection import ShownRows
from reportgen.methods.regression.computing.marginal import Effect, marginal_effects
from reportgen.methods.regression.computing.model.design import Regressor
from reportgen.methods.regression.computing.notes import (
    collinear,
    extrapolations,
    impossible_probabilities,
)
from reportgen.methods.regression.projected.computing.absorption import Absorption
from reportgen.methods.regression.projected.computing.instruments import FirstStage
from reportgen.methods.regression.projected.computing.plan import ProjectedPlan
from reportgen.methods.regression.projected.computing.predictions import predict
from reportgen.problems import Place
from reportgen.result import Figures, Note
from reportgen.sample.rows import LISTED


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ProjectedFit(Fit):
    """Its `estimate` and its `points` are of the projected columns; `of_rows`, of the raw ones."""

    plan: ProjectedPlan
    absorption: Absorption | None = None
    r2_within: float | None = None
    within_shares: Mapping[str, float | None] = field(default_factory=dict)
    """How much of each regressor's variance the absorbed effects leave."""
    instruments: tuple[Regressor, ...] = ()
    first_stages: Mapping[str, FirstStage] = field(default_factory=dict)
    second_stage: ShownRows | None = None
    """The rows of `points` with the response itself, whatever the instruments predict."""

    @property
    def is_line(self) -> bool:
        return False

    @property
    def has_one_x(self) -> bool:
        return False

    @property
    def is_constrained(self) -> bool:
        return False

    @property
    def levels(self) -> dict[str, int]:
        """Of each absorbed column, in the spec's order."""
        found = self.absorption.levels if self.absorption else {}
        return {str(one.name): found[one] for one in self.plan.absorbed if one in found}

    @cached_property
    def effects(self) -> Mapping[str, Effect]:
        """A column with no term to itself may have the rest of its effect among the absorbed."""
        return {
            name: effect
            for name, effect in marginal_effects(self).items()
            if not self.absorption or any(len(t.term) == 1 for t in effect.change.terms.values())
        }

    def figures(self) -> Figures:
        found: Figures = {name: self.figure(name) for name in STATISTICS}
        found |= {
            "coefficients": {term: dict(vars(c)) for term, c in self.coefficients.items()},
            "predictions": [prediction_figures(self, one) for one in self.predictions],
            "tests": test_figures(self.tests),
            "f_df": list(self.f_df),
        }
        if self.absorption:
            found["r2_within"], found["absorbed"] = self.r2_within, self.levels
            found["within_shares"] = dict(self.within_shares)
        if self.first_stages:
            found["first_stage"] = {
                term: {name: dict(vars(c)) for name, c in stage.coefficients.items()}
                for term, stage in self.first_stages.items()
            }
        if self.points and self.points.complete and self.rows_used <= LISTED:
            y = self.design.response.floats(self.points.rows.values)
            residuals = self.points.residuals.values
            found |= {"fitted": (y - residuals).tolist(), "residuals": residuals.tolist()}
        return found | cluster_figures(self) | effect_figures(self) | reading_figures(self)

    def prediction_at(self, point: Mapping[str | None, str], place: Place | None) -> Prediction:
        return predict(self, point, place)

    def quantities(self) -> Mapping[str, float | None]:
        return {name: self.figure(name) for name in STATISTICS}

    def notes(self) -> Iterator[Note]:
        if not self.solved:
            yield Note("small-group", self)
            return
        yield from extrapolations(self)
        if self.var_residual == 0:
            yield Note("perfect-fit", self)
        if weak := [term for term, stage in self.first_stages.items() if stage.is_weak]:
            yield Note("weak-instruments", self, {"terms": weak})
        yield from impossible_probabilities(self)
        yield from collinear(self)
