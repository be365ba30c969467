"""The `exam` section of a spec."""

import math
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Annotated, Any, ClassVar, Literal

from pydantic import (
    AfterValidator,
    Field,
    GetPydanticSchema,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from reportgen.problems import Problem
from reportgen.spec import limits
from reportgen.spec.located import Map, Scalar
from reportgen.spec.messages import FieldError
from reportgen.spec.parts import AnyCase, Many, Part, Value, Words

LETTERS = "ABCDEFGH"
NO_DATA = 'an exam takes either "generate" or "sample"'
NO_DATA_HINT = 'as in "generate: {n: 6, x: [1, 12], y: [1, 40]}" or "sample: 8"'
_Whole = Annotated[int, Field(ge=-limits.EXAM_VALUE, le=limits.EXAM_VALUE)]
_Step = Annotated[int, Field(ge=1, le=limits.EXAM_VALUE)]
_MOST_COLUMNS, _FEWEST_COUNTED = 8, 20
_OF_A_LINE = ("x", "y", "x_step", "y_step", "r2", "groups", "outlier", "counts")
_CLASHES = (
    ("groups", "outlier"),
    ("two_way", "groups"),
    ("two_way", "outlier"),
    ("two_way", "counts"),
)


def _ordered(ends: tuple[float, ...]) -> tuple[float, ...]:
    if len(ends) != 2:
        raise FieldError("is a range of two numbers", "write [least, most]")
    if ends[0] > ends[1]:
        raise FieldError("is a range, from the least to the most", f"write {[ends[1], ends[0]]}")
    return ends


def _two(names: tuple[Scalar, ...]) -> tuple[Scalar, ...]:
    if len(names) != 2:
        raise FieldError("takes the names of two groups", "write [north, south]")
    return names


def _expression(typed: Scalar) -> Scalar:
    if "{{" in typed:
        raise FieldError("is an expression, and needs no {{ }}", "write it like fit.slope")
    return typed


def _tolerance(typed: Scalar) -> Scalar:
    if not re.fullmatch(r"[0-9]{0,15}\.?[0-9]{1,15} ?%?", typed):
        raise FieldError(f'takes a distance from the answer, not "{typed}"', "write 0.05, or 2%")
    return typed


def _is_whole(text: str) -> bool:
    return bool(re.fullmatch("0|-?[1-9][0-9]{0,14}", text))


def _is_number(text: str) -> bool:
    """With a leading zero, such as 01, it is a code and no number."""
    return bool(re.fullmatch(r"-?(0|[1-9][0-9]{0,14})(\.[0-9]{1,6})?", text))


def values_in(typed: Sequence[str]) -> range | tuple[float, ...] | tuple[str, ...]:
    """Two whole numbers are a range. Anything else is a list, of numbers if they all are."""
    if not all(map(_is_number, typed)):
        return tuple(map(str, typed))
    if len(typed) == 2:
        return range(int(typed[0]), int(typed[1]) + 1)
    return tuple(sorted(int(text) if _is_whole(text) else float(text) for text in typed))


def _range_or_list(typed: tuple[Scalar, ...]) -> tuple[Scalar, ...]:
    place = typed[0].place if typed else None

    def mistake(message: str, hint: str) -> FieldError:
        return FieldError(Problem(message, place, hint) if place else message, hint)

    if len(typed) == 2 and all(map(_is_number, typed)):
        if not all(map(_is_whole, typed)) or int(typed[0]) >= int(typed[1]):
            hint = "write [least, most], or list three values or more"
            raise mistake("two numbers are a range, from one whole number to a larger one", hint)
        if max(abs(int(end)) for end in typed) > limits.EXAM_VALUE:
            raise mistake(f"this range is past the limit of ±{limits.EXAM_VALUE:,}", "")
    elif len(set(values_in(typed))) < max(2, len(typed)):
        raise mistake("this takes a range or some different values", "write [10, 60] or [F, M]")
    return typed


_RANGE = AfterValidator(_ordered)
_Values = Annotated[Many[Value], Field(max_length=limits.EXAM_ROWS), AfterValidator(_range_or_list)]


class GenerateSpec(Part):
    """Data made for hand calculation: the `columns` that you name, or else x and y for a line."""

    n: Annotated[int, Field(ge=3, le=limits.EXAM_UNITS)] = 8
    """The number of rows; for a table of counts, of units."""
    columns: Annotated[dict[Value, _Values], Field(max_length=_MOST_COLUMNS)] = Field(
        default_factory=dict
    )
    """For each column, a range of whole numbers such as [10, 60], or its values such as [F, M]."""
    x: Annotated[Many[_Whole], _RANGE] = (1, 12)
    """The least and the most that x may be."""
    y: Annotated[Many[_Whole], _RANGE] = (1, 40)
    """The least and the most that y may be."""
    x_step: _Step = 1
    """x goes up from its least in steps of this size."""
    y_step: _Step = 1
    """y goes up from its least in steps of this size."""
    r2: Annotated[Many[Annotated[float, Field(ge=0, le=1)]], _RANGE] = (0.5, 0.95)
    """The range of R²: within each group, and without the outlier."""
    slope: Annotated[Literal["positive", "negative", "any"], AnyCase] = "any"
    """The sign of the slope."""
    groups: Annotated[Many[Value], AfterValidator(_two)] | None = None
    """The names of two groups, which share the rows. Their column is `group`."""
    outlier: bool = False
    """Whether one row lies far from the line of the others. `exclude: outlier` leaves it out."""
    counts: Annotated[Many[Annotated[int, Field(ge=1)]], _RANGE] | None = None
    """The range of each row's count. Their column is `count`."""
    two_way: bool = False
    """Whether the units are given as a table of counts, x down and y across."""

    def mistakes(self) -> Iterator[Problem]:
        faults = self._faults_of_columns() if self.columns else self._faults()
        return (Problem(message, self.place, hint) for message, hint in faults)

    @property
    def is_counted(self) -> bool:
        """Whether `columns` come as a table of counts."""
        is_shorter = self.n >= _FEWEST_COUNTED and 2 * self._cells <= self.n
        wanted = self.two_way or is_shorter or self.n > limits.EXAM_ROWS
        return bool(self.columns) and wanted and self._cells <= limits.EXAM_ROWS

    @property
    def is_two_way(self) -> bool:
        return self.two_way or (self.is_counted and len(self.columns) == 2)

    @property
    def _cells(self) -> int:
        return math.prod(len(values_in(typed)) for typed in self.columns.values())

    def _faults_of_columns(self) -> Iterator[tuple[str, str]]:
        for key in _OF_A_LINE:
            if key in self.model_fields_set:
                yield f'"{key}" does not go with "columns"', "it is for the x and y of a line"
        if self.two_way and len(self.columns) != 2:
            yield '"two_way" takes two columns', ""
        elif (self.two_way or self.n > limits.EXAM_ROWS) and not self.is_counted:
            message = f"a paper has a limit of {limits.EXAM_ROWS} rows or cells"
            yield message, 'lower "n", or give the columns fewer values'
        names = [name.casefold() for name in self.columns]
        if len(set(names)) < len(names) or (self.is_counted and "count" in names):
            yield "two columns have the same name", 'a table of counts adds the column "count"'

    def values(self, axis: str) -> range:
        """The values that "x" or "y" may take."""
        low, high = getattr(self, axis)
        return range(low, high + 1, getattr(self, f"{axis}_step"))

    def _faults(self) -> Iterator[tuple[str, str]]:
        for axis in ("x", "y"):
            if len(self.values(axis)) < 2:
                yield f'"{axis}" has only one value', "widen its range, or shorten its step"
        for first, second in _CLASHES:
            if getattr(self, first) and getattr(self, second):
                yield f'"{first}" does not go with "{second}"', "keep one, or set two exams"
        if self.groups and self.groups[0].casefold() == self.groups[1].casefold():
            yield "the two groups have the same name", ""
        for key, least in (("groups", 6), ("outlier", 5)):
            if getattr(self, key) and self.n < least:
                yield f'these wishes need "n" to be at least {least}', ""
        rows = len(self.values("x")) * len(self.values("y")) if self.two_way else self.n
        if rows > limits.EXAM_ROWS:
            hint = 'use "x_step" and "y_step"' if self.two_way else 'use "counts" or "two_way"'
            yield f"a paper has a limit of {limits.EXAM_ROWS} rows or cells, not {rows}", hint
        if self.counts and self.n * self.counts[1] > limits.EXAM_UNITS:
            yield f"the counts could pass the limit of {limits.EXAM_UNITS} units", "lower them"


class ChoiceSpec(Part):
    """One option of a question."""

    text: Words
    """The option: one line of Markdown."""
    when: Annotated[Value, AfterValidator(_expression)]
    """The condition under which it is the right one, such as `fit.slope > 0`."""


def _count_or_options(typed: object, read: ValidatorFunctionWrapHandler) -> object:
    if isinstance(typed, Map):
        typed = [
            Map({Scalar("text", text.place): text, Scalar("when", text.place): when})
            for text, when in typed.items()
        ]
    is_count = isinstance(typed, str | int) and re.fullmatch("[0-9]{1,3}", str(typed))
    count = len(typed) if isinstance(typed, list | tuple) else 0
    if is_count:
        count = int(str(typed))
    if not 2 <= count <= len(LETTERS):
        hint = 'write how many, as in "choices: 4", or lines such as "rises: fit.slope > 0"'
        raise FieldError(f"takes from 2 to {len(LETTERS)} options", hint)
    return count if is_count else read(typed)


def _choices_schema(schema: Any, handler: Any) -> dict[str, Any]:
    count = {"type": "integer", "minimum": 2, "maximum": len(LETTERS)}
    conditions = {"type": "object", "additionalProperties": {"type": "string"}}
    return {"anyOf": [count, conditions, handler(schema)]}


_Choices = Annotated[
    tuple[ChoiceSpec, ...] | int,
    GetPydanticSchema(lambda _, handler: handler(tuple[ChoiceSpec, ...]), _choices_schema),
    WrapValidator(_count_or_options),
]


class QuestionSpec(Part):
    """A question that is answered with a number, with one of some `choices`, or in words."""

    ask: Words
    """The question: one paragraph of Markdown, with $mathematics$ and {{ live.values }}."""
    answer: Annotated[Value, AfterValidator(_expression)] | None = None
    """Any figure of any fit or analysis, or arithmetic on them, such as `fit.predict(20)`."""
    choices: _Choices | None = None
    """Options, each with its condition; or, beside `answer`, how many figures to choose from."""
    open: Words | None = None
    """The model answer of a question that you mark yourself, in Markdown."""
    lines: Annotated[int, Field(ge=0, le=40)] = 4
    """How many lines an `open` question leaves to write on."""
    points: Annotated[Decimal, Field(gt=0, le=1000, decimal_places=2)] = Decimal(1)
    """What the question is worth."""
    tolerance: Annotated[Value, AfterValidator(_tolerance)] | None = None
    """How far off an answer may be, such as 0.05 or 2%; by default, what rounding explains."""

    @property
    def kind(self) -> Literal["number", "choice", "open"]:
        if self.open:
            return "open"
        return "choice" if self.choices else "number"

    @property
    def conditions(self) -> tuple[ChoiceSpec, ...]:
        """Its options, if they are chosen by conditions."""
        return self.choices if isinstance(self.choices, tuple) else ()

    def mistakes(self) -> Iterator[Problem]:
        given = [way for way in (self.answer, self.conditions, self.open) if way]
        if len(given) != 1:
            message = 'a question takes one of "answer", "choices" with conditions, and "open"'
            yield Problem(message, self.place, 'as in "answer: fit.slope"')
        elif self.open and self.choices:
            yield Problem('an "open" question has no "choices"', self.place)
        elif self.tolerance and self.kind != "number":
            message = '"tolerance" is for an answer that students write as a number'
            yield Problem(message, self.place)
        elif "lines" in self.model_fields_set and not self.open:
            yield Problem('"lines" is for an "open" question', self.place)
        texts = [tuple(choice.text.versions.items()) for choice in self.conditions]
        if len(set(texts)) < len(texts):
            yield Problem("two options have the same text", self.place)


class ExamSpec(Part):
    """Exercises, on different data for each student."""

    synonyms: ClassVar[dict[str, str]] = {"parts": "part_files"}
    derived = ("part_files",)

    story: Words | None = None
    """What the data are about, in Markdown. With `parts`, what opens the paper."""
    generate: GenerateSpec | None = None
    """Data made for hand calculation."""
    sample: Annotated[int, Field(ge=3, le=limits.EXAM_ROWS)] | None = None
    """How many rows of `data` to draw for each copy, in place of `generate`."""
    vary: dict[Value, _Values] = Field(default_factory=dict)
    """Numbers of the spec that differ by copy, as in `tall.probability.normal.mean: [165, 175]`."""
    questions: Annotated[Many[QuestionSpec], Field(min_length=1, max_length=limits.QUESTIONS)] = ()
    """The questions, in order."""
    part_files: Many[Value] = ()
    """Other specs, whose exams make one paper, each with its own story and data."""
    carried: Annotated[Decimal, Field(ge=0, le=1, decimal_places=2)] = Decimal(1)
    """The share of its points for an answer that follows rightly from an earlier wrong one."""
    seed: Value = Field(default_factory=lambda: Scalar("1"))
    """Any text. With a copy's id, it decides that copy's data. `--seed` changes it."""

    def mistakes(self) -> Iterator[Problem]:
        if self.part_files:
            for key in ("generate", "sample", "vary", "questions"):
                if getattr(self, key):
                    message = f'"{key}" does not go with "parts"'
                    yield Problem(message, self.place, "move it to a part's own spec")
        elif not self.questions:
            yield Problem('"questions" is missing', self.place)
        elif self.generate and self.sample:
            yield Problem(NO_DATA, self.place, NO_DATA_HINT)
