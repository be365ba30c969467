"""Values that remember where in the spec they were typed."""

from typing import Self

from reportgen.problems import Place


class Scalar(str):
    """A scalar exactly as typed: `NO`, `010` and `0.50` are all text."""

    place: Place | None

    def __new__(cls, text: str, place: Place | None = None) -> Self:
        scalar = super().__new__(cls, text)
        scalar.place = place
        return scalar

    def place_at(self, offset: int) -> Place | None:
        """Where the character at `offset` stands, as nearly as is known."""
        return self.place
