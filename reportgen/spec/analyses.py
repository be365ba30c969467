"""What every fit and analysis of a spec has, whatever its method, and the settings they share."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from reportgen.spec.located import Scalar
from reportgen.spec.parts import Many, Part, Value, Words
from reportgen.spec.sources import DataSpec

MOST_WORKED = 60


class Conventions(Part):
    """They hold for every page, fits and exams included, and chapters inherit them."""

    variance: Literal["n", "n-1"] = "n"
    """The divisor that the pages show and work. No figure's name changes its meaning."""
    quantiles: Literal["average", "halves", "linear", "weibull"] = "average"
    """R's type 2; the medians of the halves; type 7 (R, Excel); type 6 (SPSS, Minitab)."""
    proportion: Literal["wilson", "wald"] = "wilson"
    """The interval for one proportion."""

    def over(self, inherited: "Conventions") -> "Conventions":
        """These, with the inherited ones for whatever is not typed."""
        typed = self.model_fields_set & self.typed_keys().keys()
        return inherited.model_copy(update={name: getattr(self, name) for name in typed})


class ExcludedRows(Part):
    """Rows to leave out."""

    short_form = "labels"

    labels: Many[Value] = ()
    """Labels, or row numbers where the data has no `label`."""


class AnalysisSpec(Part):
    """Each method adds its own fields."""

    noun: ClassVar[str] = "analysis"
    """What messages call it."""

    title: Words | None = None
    """What the report calls it."""
    data: DataSpec | None = None
    """Its own data, in place of the spec's."""
    where: Value | None = None
    """Which rows to use, such as `area == "Nord" and age >= 18`."""
    exclude: ExcludedRows | None = None
    """Rows to leave out, by label."""

    @property
    def needs_data(self) -> bool:
        """Not if it works from figures that it is given."""
        return True

    @property
    def has_groups(self) -> bool:
        return False


@dataclass(frozen=True)
class Settings:
    """What a spec says once, for all its fits and analyses."""

    params: Mapping[str, Scalar] = field(default_factory=dict)
    formula: Scalar | None = None
    conventions: Conventions = field(default_factory=Conventions.model_construct)
    inference: bool = True
    working: bool | None = None

    def shows_working(self, size: int) -> bool:
        """Whether a default report works out a result of this many rows or cells."""
        return size <= MOST_WORKED if self.working is None else self.working
