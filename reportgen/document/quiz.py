"""An exercise that a learning platform can set and mark."""

from dataclasses import dataclass
from decimal import Decimal

from reportgen.document.nodes import Node
from reportgen.document.text import Text


@dataclass(frozen=True)
class Item:
    number: int
    ask: Text
    points: Decimal


@dataclass(frozen=True)
class Gap(Item):
    """A question that is answered with one number."""

    answer: float
    tolerance: float
    feedback: tuple[tuple[float, str], ...]
    """What to say of some wrong answers."""


@dataclass(frozen=True)
class Option:
    letter: str
    text: Text
    is_right: bool
    feedback: str = ""


@dataclass(frozen=True)
class Choice(Item):
    options: tuple[Option, ...]


@dataclass(frozen=True)
class Essay(Item):
    """A question that the teacher marks."""

    name: str
    """Such as "Question 7"."""
    lines: int
    model: tuple[Node, ...]


@dataclass(frozen=True)
class QuizSection:
    """Some data, with the questions on them."""

    statement: tuple[Node, ...]
    questions: tuple[Gap | Choice | Essay, ...]
    solution: tuple[Node, ...]


@dataclass(frozen=True)
class Exercise:
    name: str
    copy: str
    """Such as "Copy 7"."""
    opening: tuple[Node, ...]
    sections: tuple[QuizSection, ...]
