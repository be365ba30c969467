"""The marks as a workbook: live totals, what was written, the verdicts and the class's view."""

from collections.abc import Callable
from dataclasses import replace
from statistics import mean

from reportgen.blocks.cells import row
from reportgen.document.nodes import Document, TableNode
from reportgen.document.sheet import Sheet, SheetColumn, SheetResult
from reportgen.language import Language
from reportgen.marking.marks import Marks
from reportgen.marking.overview import doubts_table, mistakes_table, questions_table
from reportgen.marking.verdicts import Mark
from reportgen.marking.wording import QuestionWording


def workbook(marks: Marks, wording: QuestionWording) -> Document:
    language = wording.language
    tables = {
        "to_check": doubts_table(marks, language),
        "absent_sheet": _absent(marks, language),
        "answers": _by_student(marks, language, lambda mark: mark.given),
        "verdicts": _by_student(marks, language, lambda m: language.word(f"verdict.{m.verdict}")),
        "questions_sheet": questions_table(marks, wording),
        "mistakes_sheet": mistakes_table(marks, wording),
    }
    body = (replace(t, caption=language.say(f"marks.{name}")) for name, t in tables.items() if t)
    sheets = (_points(marks, language),)
    return Document(wording.title, tuple(body), style=wording.style, sheets=sheets)


def _points(marks: Marks, language: Language) -> Sheet:
    students, word = marks.students, language.word
    totals = tuple(float(one.total) for one in students)
    columns = [SheetColumn("id", word("marks.id"), tuple(one.script.id for one in students))]
    if marks.has_names:
        columns.append(SheetColumn("name", word("marks.name"), tuple(s.name for s in students)))
    added = f"SUM({{q1}}:{{q{marks.numbers[-1]}}})"
    columns.append(SheetColumn("total", word("table.total"), totals, added))
    if any(one.is_provisional for one in students):
        states = tuple(word("marks.provisional") if s.is_provisional else "" for s in students)
        columns.append(SheetColumn("state", word("marks.state"), states))
    for number in marks.numbers:
        own = marks.of_question(number)
        earned = tuple(None if mark.is_pending else float(mark.points) for mark in own)
        columns.append(SheetColumn(f"q{number}", str(number), earned))
    results = (
        SheetResult("count", word("marks.students"), len(students), "COUNT({total:all})"),
        SheetResult("mean", word("marks.mean"), mean(totals), "AVERAGE({total:all})"),
    )
    return Sheet(word("marks.title"), tuple(columns), results, word("marks.live"))


def _absent(marks: Marks, language: Language) -> TableNode | None:
    """Apart, since a live total would give each of them 0."""
    head = row(language.say("marks.id"), language.say("marks.name"))
    return TableNode((head,), tuple(row(*one) for one in marks.absent)) if marks.absent else None


def _by_student(marks: Marks, language: Language, text: Callable[[Mark], str]) -> TableNode:
    head = row(language.say("marks.id"), *map(str, marks.numbers))
    return TableNode((head,), tuple(row(s.script.id, *map(text, s.marks)) for s in marks.students))
