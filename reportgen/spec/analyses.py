"""What every fit and analysis of a spec has, whatever its method."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from reportgen.spec.conventions import Conventions
from reportgen.spec.located import Scalar
from reportgen.spec.parts import Many, Part, Value, Words
from reportgen.spec.sources import DataSpec

MOST_WORKED = 60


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
