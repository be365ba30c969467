"""An exercise that a learning platform can set and mark."""

from dataclasses import dataclass
from decimal import Decimal

from reportgen.document.nodes import Node
from reportgen.document.text import Text


@dataclass(frozen=True)
class Gap:
    """A question that is answered with one number."""

    ask: Text
    points: Decimal
    answer: float
    tolerance: float
    feedback: tuple[tuple[float, str], ...]
    """What to say of some wrong answers."""


@dataclass(frozen=True)
class Exercise:
    name: str
    statement: tuple[Node, ...]
    gaps: tuple[Gap, ...]
    solution: tuple[Node, ...]
