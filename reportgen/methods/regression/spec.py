"""The `fits` section of a spec."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import Discriminator, Field, Tag

from reportgen.problems import Problem, Problems
from reportgen.spec.analyses import AnalysisSpec, ExcludedRows
from reportgen.spec.located import Map, Node, Scalar
from reportgen.spec.parts import AnyCase, Many, Part, Positive, Share, Value

Point = Scalar | dict[Scalar, Scalar]
_Point = Annotated[
    Annotated[Value, Tag("x")] | Annotated[dict[Value, Value], Tag("map")],
    Discriminator(lambda point: "map" if isinstance(point, Mapping) else "x"),
]


class ExcludeSpec(ExcludedRows):
    """Rows to leave out: their labels, or one rule, applied once within each group."""

    studentized: Positive | None = None
    """Rows whose studentized residual is larger than this, in size."""
    cook: Positive | None = None
    """Rows whose Cook's distance is larger than this."""
    ellipse: Share | None = None
    """Rows outside the ellipse of this level, such as 0.95."""

    def mistakes(self) -> Iterator[Problem]:
        given = [key for key in self.typed_keys() if getattr(self, key)]
        if len(given) > 1:
            message = f'"exclude" has both "{given[0]}" and "{given[1]}"'
            yield Problem(message, self.place, "give labels or one rule")


ErrorKind = Literal["classical", "hc0", "hc1", "hc2", "hc3", "cluster", "newey_west"]


class ErrorsSpec(Part):
    """The kind of standard errors."""

    short_form = "kind"

    kind: Annotated[ErrorKind, AnyCase] = "classical"
    """Classical, or robust to unequal variances (hc0 to hc3)."""
    cluster: Many[Value] = ()
    """The column whose values are the clusters, or two such columns."""
    newey_west: Annotated[int, Field(ge=0, le=10_000)] | None = None
    """The number of lags."""

    @classmethod
    def written_out(cls, typed: Node, problems: Problems) -> Mapping[Any, Any]:
        if isinstance(typed, Map) and "kind" not in typed:
            for key in typed:
                if key in ("cluster", "newey_west"):
                    return typed.with_entries({Scalar("kind"): key})
        return super().written_out(typed, problems)

    def mistakes(self) -> Iterator[Problem]:
        for key, example in (("cluster", "COLUMN"), ("newey_west", "LAGS")):
            is_given = getattr(self, key) not in (None, ())
            if self.kind == key and not is_given:
                yield Problem(f'"{key}" needs a value', self.place, f"write {{{key}: {example}}}")
            elif self.kind != key and is_given:
                yield Problem(f'"se" has both "{self.kind}" and "{key}"', self.place, "keep one")
        if len(self.cluster) > 2:
            yield Problem('"cluster" has more columns than the limit of 2', self.place)
        elif len(set(self.cluster)) < len(self.cluster):
            yield Problem('"cluster" names a column twice', self.place)


class FitSpec(AnalysisSpec):
    """A regression, or just its formula."""

    short_form = "formula"
    noun = "fit"

    formula: Value | None = None
    """This fit's own formula, such as `y ~ x`, in place of the spec's."""
    family: Annotated[Literal["logit", "probit", "poisson"], AnyCase] | None = None
    """`logit` or `probit` for a yes-or-no outcome, `poisson` for a count; else least squares."""
    exposure: Value | None = None
    """With `family: poisson`: the column of the time or the population that each count is over."""
    absorb: Many[Value] = ()
    """Up to three columns whose fixed effects are removed, and not printed."""
    instruments: dict[Value, Many[Value]] = Field(default_factory=dict)
    """For two-stage least squares: a term of the formula, and its instruments."""
    by: Value | None = None
    """A column: one fit for each of its groups, and the pooled fit."""
    exclude: ExcludeSpec | None = None
    """Rows to leave out, by label or by a rule."""
    on_means: bool = False
    """Fit the means of y at each x, weighted by their counts."""
    weights: Value | None = None
    """A column of precision weights. Counts are `data.frequency`."""
    constrain: Many[Value] = ()
    """Linear equations that the coefficients obey, such as `intercept = 0`."""
    se: ErrorsSpec = ErrorsSpec.model_construct()
    """The standard errors: classical, hc0 to hc3, {cluster: COLUMN} or {newey_west: LAGS}."""
    order: Value | None = None
    """The column that orders the rows in time."""
    panel: Value | None = None
    """The column of the units that are followed in time. Lags stay within a unit."""
    test: dict[Value, Many[Value]] = Field(default_factory=dict)
    """Named hypotheses, written like `constrain`."""
    predict: Many[_Point] = ()
    """Values of x, or maps of the regressors' values, at which to predict."""
    forecast: Many[_Point] = ()
    """The regressors' values in the next periods. Needs `order`."""
    level: Share = 0.95
    """The confidence level."""

    def mistakes(self) -> Iterator[Problem]:
        yield from super().mistakes()
        if self.exposure and self.family != "poisson" and "family" not in self.spoilt:
            message = '"exposure" is for counts'
            yield Problem(message, self.exposure.place, 'it goes with "family: poisson"')

    @property
    def is_plain(self) -> bool:
        """Whether it is least squares on its columns as they are."""
        return not (self.family or self.is_projected)

    @property
    def is_projected(self) -> bool:
        return bool(self.absorb or self.instruments)

    @property
    def rows_are_units(self) -> bool:
        """Not so where several rows may be of one firm or one county."""
        return not (self.panel or self.absorb or self.se.cluster)

    @property
    def has_groups(self) -> bool:
        return self.by is not None
