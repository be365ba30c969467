"""The whole class's marks, and the files that hold them as data."""

import csv
import io
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from reportgen.language import Language
from reportgen.marking.verdicts import Mark, Marked
from reportgen.marking.wording import QuestionWording

FORMAT = 1


@dataclass(frozen=True)
class Doubt:
    """Something for the teacher to look at."""

    student: Marked
    question: int | None
    given: str
    reason: str

    def why(self, language: Language) -> str:
        return language.word(
            f"doubt.{self.reason}", name=self.student.name, number=self.question or 0
        )


@dataclass(frozen=True)
class Marks:
    students: list[Marked]
    absent: list[tuple[str, str]]
    """Ids and names."""

    @property
    def numbers(self) -> range:
        """Of the questions."""
        return range(1, len(self.students[0].marks) + 1)

    @property
    def has_names(self) -> bool:
        return any(one.name for one in self.students)

    @property
    def look_mismatched(self) -> bool:
        """So few numbers are right that the key is likelier at fault than the class."""
        pairs = (
            pair for s in self.students for pair in zip(s.marks, s.copy.questions, strict=True)
        )
        given = [m.verdict for m, q in pairs if q.kind == "number" and m.verdict != "blank"]
        return len(given) >= 20 and given.count("right") < len(given) / 10

    def of_question(self, number: int) -> list[Mark]:
        return [student.marks[number - 1] for student in self.students]

    def doubts(self) -> Iterator[Doubt]:
        for student in self.students:
            if student.has_another_name:
                yield Doubt(student, None, student.script.name, "name")
            for number, mark in enumerate(student.marks, 1):
                if mark.doubt:
                    yield Doubt(student, number, mark.given, mark.doubt)


def as_json(marks: Marks, wording: QuestionWording) -> dict[str, Any]:
    language = wording.language

    def question(mark: Mark) -> dict[str, Any]:
        return {
            "given": mark.given,
            "verdict": mark.verdict,
            "points": None if mark.verdict == "unreadable" else _plain(mark.points),
            "cause": language.plain(wording.cause(mark.cause)) if mark.cause else None,
            "carried_from": list(mark.sources),
        }

    students = [
        {
            "id": one.script.id,
            "name": one.name,
            "copy": one.copy.id,
            "total": _plain(one.total),
            "provisional": one.is_provisional,
            "questions": list(map(question, one.marks)),
        }
        for one in marks.students
    ]
    to_check = [
        {
            "id": d.student.script.id,
            "question": d.question,
            "given": d.given,
            "why": d.why(language),
        }
        for d in marks.doubts()
    ]
    absent = [id for id, _ in marks.absent]
    return {"format": FORMAT, "students": students, "absent": absent, "to_check": to_check}


def as_csv(marks: Marks, language: Language) -> bytes:
    """As a spreadsheet in that language opens it: with decimal commas, cells are parted by `;`."""
    decimal, word = language.phrases["number.decimal"], language.word

    def number(value: Decimal) -> str:
        return str(_plain(value)).replace(".", decimal)

    file = io.StringIO()
    add = csv.writer(file, delimiter=";" if decimal == "," else ",").writerow
    ending = word("table.total"), word("marks.state")
    add([word("marks.id"), word("marks.name"), *marks.numbers, *ending])
    for one in marks.students:
        earned = ("" if mark.is_pending else number(mark.points) for mark in one.marks)
        state = word("marks.provisional") if one.is_provisional else ""
        add([_inert(one.script.id), _inert(one.name), *earned, number(one.total), state])
    for id, name in marks.absent:
        add([_inert(id), _inert(name), *[""] * len(marks.numbers), "", word("marks.absent")])
    return file.getvalue().encode("utf-8-sig")


def _plain(points: Decimal) -> float:
    return float(points) if points % 1 else int(points)


def _inert(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
