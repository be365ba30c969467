"""One student's answers, each with its verdict and its points."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal

from reportgen.data.names import fold
from reportgen.exam.answers import last_digit
from reportgen.formula.tree import Tree
from reportgen.language.digits import as_decimal, round_half_away
from reportgen.marking.cells import (
    Unreadable,
    WrittenAnswer,
    is_blank,
    read_number,
    read_option,
    read_points,
)
from reportgen.marking.key import KeyCopy, KeyQuestion, allowance
from reportgen.marking.paper import Paper
from reportgen.marking.sheet import Script
from reportgen.spec.exam import LETTERS
from reportgen.working.carrying import Earlier

Verdict = Literal["right", "carried", "mistake", "wrong", "blank", "open", "unreadable"]
_IN_PERCENT = re.compile(r"%|per ?cent", re.IGNORECASE)
_DAYS_OF_OUR_TIME = range(43831, 55154)
"""2020 to 2050, as a spreadsheet counts days."""


@dataclass(frozen=True)
class Mark:
    given: str
    verdict: Verdict
    points: Decimal = Decimal(0)
    cause: str | None = None
    """The usual mistake, in the key's words."""
    sources: tuple[int, ...] = ()
    """The questions whose wrong answers it was carried from."""
    doubt: str = ""
    """Why the teacher should look at it: the phrase `doubt.KEY`."""
    option: int | None = None
    """Of a choice, the place of the one that was picked."""

    @property
    def is_pending(self) -> bool:
        return self.verdict == "unreadable" or self.doubt == "unmarked"


@dataclass(frozen=True)
class Marked:
    script: Script
    copy: KeyCopy
    marks: tuple[Mark, ...]

    @property
    def name(self) -> str:
        own = self.script.name
        return own if self.script.from_moodle else self.copy.name or own

    @property
    def total(self) -> Decimal:
        return sum((mark.points for mark in self.marks), Decimal(0))

    @property
    def most(self) -> Decimal:
        return sum((question.points for question in self.copy.questions), Decimal(0))

    @property
    def is_provisional(self) -> bool:
        return any(mark.is_pending for mark in self.marks)

    @property
    def has_another_name(self) -> bool:
        """As after a column of ids was sorted alone."""
        typed, own = (set(re.findall(r"\w+", fold(n))) for n in (self.script.name, self.name))
        return not (typed <= own or own <= typed)


def in_percent(ask: str, answer: float) -> bool:
    """Whether 83% may stand for 83, as it does for an index, and not only for 0.83."""
    return abs(answer) > 1 or bool(_IN_PERCENT.search(ask))


def marked(script: Script, paper: Paper) -> Marked:
    marks: list[Mark] = []
    earlier: list[Earlier] = []
    for number, (cell, question) in enumerate(
        zip(script.cells, paper.copy.questions, strict=True), 1
    ):
        try:
            if number in script.essays:
                raise Unreadable("essay")
            if is_blank(cell):
                is_unmarked = question.kind == "open" and not cell
                mark = Mark(cell, "blank", doubt="unmarked" if is_unmarked else "")
            elif question.kind == "open":
                mark = Mark(cell, "open", read_points(cell, question.points))
            else:
                written, option = _read(cell, question)
                verdict = _judged(
                    Mark(cell, "wrong", option=option), written, number, paper, earlier
                )
                mark = replace(verdict, doubt=next(_doubts(verdict, written, question), ""))
                if tree := paper.figure(number):
                    earlier.append(_earlier(number, tree, written, question, mark))
        except Unreadable as error:
            mark = Mark(cell, "unreadable", doubt=error.args[0])
        marks.append(mark)
    return Marked(script, paper.copy, tuple(marks))


def _read(cell: str, question: KeyQuestion) -> tuple[WrittenAnswer, int | None]:
    if question.kind == "choice":
        option = read_option(cell, question.choices)
        return WrittenAnswer(as_decimal(question.options[option]), Decimal(0)), option
    written = read_number(cell)
    if not written.is_percent:
        return written, None
    # A share and its percentage are 100 apart, so the nearer in size is within 10 of the answer.
    size = abs(as_decimal(question.value))
    as_it_is = in_percent(question.ask, question.value) and abs(written.value) <= 10 * size
    return written.scaled(0 if as_it_is else -2), None


def _judged(
    wrong: Mark, written: WrittenAnswer, number: int, paper: Paper, earlier: list[Earlier]
) -> Mark:
    question, value = paper.copy.questions[number - 1], float(written.value)
    letter = None if wrong.option is None else LETTERS[wrong.option]
    is_right = letter == question.answer if letter else question.accepts(written.value)
    if is_right:
        return replace(wrong, verdict="right", points=question.points)

    # An option is a figure that the student's own result must be near to.
    tolerance = abs(value) / 100 if letter else question.tolerance or 0

    def near(to: float) -> float:
        return allowance(to, question.value, tolerance) * (1 + 1e-9)

    if followed := paper.follow(number, value, earlier, near):
        points = round_half_away(question.points * paper.carried(number), 2)
        return replace(wrong, verdict="carried", points=points, sources=followed.sources)
    usual = [(question.value_of(one.value), one.cause) for one in question.mistakes]
    usual = [(to, cause) for to, cause in usual if abs(value - to) <= (0 if letter else near(to))]
    if usual:
        cause = min(usual, key=lambda one: abs(value - one[0]))[1]
        return replace(wrong, verdict="mistake", cause=cause)
    return wrong


def _doubts(mark: Mark, written: WrittenAnswer, question: KeyQuestion) -> Iterator[str]:
    """It is marked as it reads, but may have been meant otherwise."""
    if mark.verdict not in ("wrong", "mistake") or question.kind != "number":
        return
    value = written.value
    if written.unit == Decimal("0.001") and question.accepts(value * 1000):
        yield "thousands"
    if written.unit == 1 and abs(value) >= 1000 and question.accepts(value / 1000):
        yield "lost_mark"
    if "%" not in mark.given and abs(question.value) <= 1 and question.accepts(value / 100):
        yield "percent"
    if written.unit == 1 and int(value) in _DAYS_OF_OUR_TIME and abs(question.value) < 1000:
        yield "day"


def _earlier(
    number: int, tree: Tree, written: WrittenAnswer, question: KeyQuestion, mark: Mark
) -> Earlier:
    """3 stands for 3.00, and a right answer may have been used again in full."""
    is_right, least = mark.verdict == "right", last_digit(written.value)
    slack = float(least if question.kind == "choice" else min(written.unit, least)) / 2
    value = float(written.value)
    if is_right:
        slack = max(slack, abs(value - question.value))
    is_nought = abs(value) <= abs(question.value) / 1000 and abs(value) < 0.01
    return Earlier(number, tree, value, slack, is_right, is_nought)
