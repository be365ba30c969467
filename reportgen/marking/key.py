"""What a key records of each question. Marks come from it, and not from today's computing."""

from decimal import Decimal
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, FiniteFloat, ValidationError, model_validator

from reportgen.exam.answers import last_digit
from reportgen.inputs import read_text, shown
from reportgen.language.digits import as_decimal
from reportgen.problems import Place, refusal
from reportgen.spec.exam import LETTERS


class KeyMistake(BaseModel):
    value: FiniteFloat | str
    """A number, or a choice's letter."""
    cause: str


class KeyQuestion(BaseModel):
    ask: str
    answer: FiniteFloat | str | None
    points: Annotated[Decimal, Field(gt=0)]
    tolerance: Annotated[FiniteFloat, Field(ge=0)] | None = None
    tolerance_stated: bool = False
    mistakes: list[KeyMistake] = []
    choices: list[str] = []
    options: list[FiniteFloat] = []

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        letters = list(LETTERS[: len(self.choices)])
        if self.kind == "choice" and (
            self.answer not in letters or len(self.options) != len(letters)
        ):
            raise ValueError("its answer is not one of its choices")
        if self.kind == "number" and self.tolerance is None:
            raise ValueError("it has no tolerance")
        return self

    @property
    def kind(self) -> Literal["number", "choice", "open"]:
        if isinstance(self.answer, str):
            return "choice"
        return "open" if self.answer is None else "number"

    @property
    def value(self) -> float:
        """The right number; of a choice, what the right letter stands for."""
        return self.value_of(self.answer or 0)

    def value_of(self, answer: float | str) -> float:
        return self.options[LETTERS.index(answer)] if isinstance(answer, str) else answer

    def accepts(self, value: Decimal) -> bool:
        return abs(value - as_decimal(self.value)) <= as_decimal(self.tolerance or 0)


class KeyCopy(BaseModel):
    id: str
    name: str = ""
    questions: list[KeyQuestion]


class _Key(BaseModel):
    copies: list[KeyCopy]


def read_copies(path: Path) -> dict[str, KeyCopy]:
    """By id, from a file that `read_key` has accepted."""
    try:
        return {copy.id: copy for copy in _Key.model_validate_json(read_text(path)).copies}
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"]))
        message = f"this key cannot be marked from ({where}: {fault['msg']})"
        raise refusal(message, Place(shown(path)), 'give the file as "exam" wrote it') from None


def allowance(value: float, answer: float, tolerance: float) -> float:
    """How near to a wrong value an answer must be, to be taken for it.

    The right answer's tolerance grows with the value, but never passes a twentieth of it.
    """
    grown = tolerance * max(1, abs(value / answer)) if answer else tolerance
    return max(float(last_digit(as_decimal(value))), min(grown, abs(value) / 20))
