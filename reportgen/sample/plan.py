"""What one fit or analysis wants from the data, settled before any of it is read."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from reportgen.data.table import Request
from reportgen.formula.conditions import Condition
from reportgen.problems import Place
from reportgen.spec.analyses import AnalysisSpec, Settings
from reportgen.spec.located import Scalar
from reportgen.spec.sources import DataSpec

SpecT = TypeVar("SpecT", bound=AnalysisSpec, covariant=True)


@dataclass(frozen=True, eq=False, kw_only=True)
class Plan(Generic[SpecT]):
    name: Scalar
    spec: SpecT
    data: DataSpec
    settings: Settings
    where: Condition | None = None
    needs: tuple[Request, ...] = ()
    """The columns in which a row must have a value to be used."""
    reads: tuple[Request, ...] = ()
    """Further columns, whose values a used row may lack."""
    by: Request | None = None
    weights: Request | None = None
    reads_all: bool = False
    """Whether every column of the data is read too, as `either`."""

    @property
    def place(self) -> Place | None:
        return self.name.place or self.spec.place

    @property
    def mention(self) -> str:
        """As in a message: the fit "europe"."""
        return f'the {self.spec.noun} "{self.name}"'

    @property
    def columns(self) -> list[Request]:
        """Those that its rows carry."""
        grouping = [request for request in (self.by, self.weights) if request]
        return list(dict.fromkeys([*self.needs, *grouping, *self.reads]))

    @property
    def requests(self) -> list[Request]:
        return [*self.columns, *(self.where.requests if self.where else ())]
