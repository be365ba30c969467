"""The sizes of paper, and their margins, in points."""

from typing import NamedTuple

MM = 72 / 25.4


class PaperSize(NamedTuple):
    width: float
    height: float
    margin: float

    @property
    def text_width(self) -> float:
        return self.width - 2 * self.margin

    @property
    def text_height(self) -> float:
        return self.height - 2 * self.margin


PAPERS = {
    "a4": PaperSize(210 * MM, 297 * MM, 22 * MM),
    "a5": PaperSize(148 * MM, 210 * MM, 14 * MM),
    "letter": PaperSize(612, 792, 25 * MM),
    "legal": PaperSize(612, 1008, 25 * MM),
}
