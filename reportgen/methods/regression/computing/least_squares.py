"""A finished least-squares fit, with the working of the lecture."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from reportgen.methods.regression.computing.entries import Prediction
from reportgen.methods.regression.computing.figures import brief_figures, fit_figures
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.mistakes import along_line, usual_roundings, usual_slips
from reportgen.methods.regression.computing.notes import notes_on
from reportgen.methods.regression.computing.predictions import predict
from reportgen.methods.regression.computing.rules import other_rules, quantities, rules
from reportgen.problems import Place
from reportgen.result import Figures, Note, Rounding, Rule, Slip


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class LeastSquaresFit(Fit):
    def figures(self) -> Figures:
        return fit_figures(self)

    def brief_figures(self) -> Figures:
        return brief_figures(self) if self.is_one_of_many else self.figures()

    def prediction_at(self, point: Mapping[str | None, str], place: Place | None) -> Prediction:
        return predict(self, point, place)

    def rules(self) -> list[Rule]:
        return rules(self)

    def other_rules(self) -> list[Rule]:
        return other_rules(self)

    def quantities(self) -> Mapping[str, float | None]:
        return self._quantities

    def mistakes(self) -> Mapping[str, Slip]:
        return usual_slips(self)

    def roundings(self, rounding: Rounding) -> list[Slip]:
        return usual_roundings(self, rounding)

    def consequences(self, changed: Figures) -> Figures:
        return along_line(self, changed) if self.is_line else {}

    def notes(self) -> Iterator[Note]:
        return notes_on(self)

    @cached_property
    def _quantities(self) -> Mapping[str, float | None]:
        return quantities(self)
