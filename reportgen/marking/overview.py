"""The class's view: what to check, how each question went, and the commonest mistakes."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from statistics import mean, median
from urllib.parse import quote

from reportgen.blocks.cells import Content, across, row
from reportgen.document.chart import Axis, Bars, Chart, VerticalBars
from reportgen.document.nodes import (
    Cell,
    Document,
    Figure,
    Heading,
    Node,
    Notice,
    Paragraph,
    Row,
    TableNode,
)
from reportgen.document.text import Link, Number, Text
from reportgen.language import Language
from reportgen.marking.marks import Marks
from reportgen.marking.wording import QuestionWording, points, shortened

_COUNTED = ("right", "carried", "mistake", "wrong", "blank", "unreadable")
_MOST_COLUMNS, _FEWEST_FOR_A_HISTOGRAM = 16, 8


def overview(marks: Marks, wording: QuestionWording, pages: Mapping[str, str]) -> Document:
    """`pages` holds the path of each student's feedback, if there is any to link to."""
    language, say = wording.language, wording.language.say
    body: list[Node] = [*_summary(marks, language)]
    if doubts := doubts_table(marks, language):
        body += [Heading(1, say("marks.to_check")), Paragraph(say("marks.to_check_text")), doubts]
    body += [Heading(1, say("marks.questions")), _questions_chart(marks, language)]
    body += [questions_table(marks, wording), Heading(1, say("marks.mistakes"))]
    body.append(mistakes_table(marks, wording) or Paragraph(say("marks.no_mistakes")))
    body.append(Heading(1, say("marks.totals")))
    if len(marks.students) >= _FEWEST_FOR_A_HISTOGRAM:
        body.append(_totals_chart(marks, language))
    body.append(_totals_table(marks, wording, pages))
    subtitle = language.word("marks.title")
    return Document(wording.title, tuple(body), subtitle=subtitle, style=wording.style)


def doubts_table(marks: Marks, language: Language) -> TableNode | None:
    heads = ("marks.id", "marks.line", "exam.question", "marks.given", "marks.why")
    rows = [
        row(
            doubt.student.script.id,
            str(doubt.student.script.place.line or ""),
            str(doubt.question or ""),
            shortened(doubt.given),
            doubt.why(language),
        )
        for doubt in marks.doubts()
    ]
    return TableNode((row(*map(language.say, heads)),), tuple(rows)) if rows else None


def questions_table(marks: Marks, wording: QuestionWording) -> TableNode:
    say, copy = wording.language.say, marks.students[0].copy
    counts = {
        n: Counter("unreadable" if m.is_pending else str(m.verdict) for m in marks.of_question(n))
        for n in marks.numbers
    }
    verdicts = [v for v in _COUNTED if v != "unreadable" or any(c[v] for c in counts.values())]
    names = (say(f"verdict.{verdict}") for verdict in verdicts)
    head = row("", say("exam.question"), *names, say("marks.mean"), say("exam.points"))
    rows: list[Row] = []
    for number, question in enumerate(copy.questions, 1):
        if title := wording.parts.get(number):
            rows.append(across((title,), len(head.cells), "subhead"))
        own = ("blank", "unreadable") if question.kind == "open" else verdicts
        cells = (Number(counts[number][v]) if v in own else "" for v in verdicts)
        earned = Number(_mean_points(marks, number), 2)
        rows.append(
            row(f"{number}.", wording.ask(number, copy), *cells, earned, points(question.points))
        )
    note = say("marks.questions_note")
    if any(wording.is_live):
        note += (" ", *say("marks.questions_live", id=copy.id))
    return TableNode((head,), tuple(rows), note=note)


def mistakes_table(marks: Marks, wording: QuestionWording) -> TableNode | None:
    """A student who repeats a mistake counts once."""
    students: dict[Text, set[str]] = defaultdict(set)
    questions: dict[Text, set[int]] = defaultdict(set)
    for student in marks.students:
        for number, mark in enumerate(student.marks, 1):
            if mark.cause:
                students[wording.cause(mark.cause)].add(student.script.id)
                questions[wording.cause(mark.cause)].add(number)
    rows = [
        row(cause, ", ".join(map(str, sorted(questions[cause]))), Number(len(students[cause])))
        for cause in sorted(students, key=lambda cause: -len(students[cause]))
    ]
    head = row(*map(wording.language.say, ("exam.cause", "marks.in_questions", "marks.students")))
    return TableNode((head,), tuple(rows)) if rows else None


def _summary(marks: Marks, language: Language) -> Iterator[Node]:
    totals = [student.total for student in marks.students]
    figures = {
        "mean": mean(totals),
        "median": median(totals),
        "low": min(totals),
        "high": max(totals),
    }
    numbers = {name: points(value) for name, value in figures.items()}
    most = points(marks.students[0].most)
    yield Paragraph(language.say("marks.summary", count=len(totals), most=most, **numbers))
    if marks.absent:
        ids = language.listing(id for id, _ in marks.absent)
        yield Paragraph(language.say("marks.absentees", count=len(marks.absent), ids=ids))
    if count := sum(m.is_pending for one in marks.students for m in one.marks):
        yield Notice("warning", "", language.say("marks.pending", count=count))


def _mean_points(marks: Marks, number: int, verdict: str = "") -> float | None:
    """Over the answers that have points; with `verdict`, the part that it brought."""
    read = [mark for mark in marks.of_question(number) if not mark.is_pending]
    earned = sum(mark.points for mark in read if verdict in ("", mark.verdict))
    return float(earned) / len(read) if read else None


def _questions_chart(marks: Marks, language: Language) -> Figure:
    worth = [float(question.points) for question in marks.students[0].copy.questions]

    def shares(verdict: str) -> tuple[float, ...]:
        means = (_mean_points(marks, number, verdict) or 0 for number in marks.numbers)
        return tuple(100 * earned / most for earned, most in zip(means, worth, strict=True))

    ends, at = shares(""), tuple(map(float, range(len(worth))))
    middles = tuple(end - carried for end, carried in zip(ends, shares("carried"), strict=True))
    bars = [Bars(at, (0,) * len(at), middles, 0)]
    if middles != ends:
        bars[0] = replace(bars[0], name=language.word("marks.earned"))
        some = (bar for bar in zip(at, middles, ends, strict=True) if bar[1] != bar[2])
        heights, starts, stops = zip(*some, strict=True)
        bars.append(Bars(heights, starts, stops, 1, language.word("marks.earned_carried")))
    x = Axis(language.word("marks.share"), limits=(0, 100))
    y = Axis(language.word("exam.question"), categories=tuple(map(str, marks.numbers)))
    alt = language.word("marks.questions_alt")
    return Figure(Chart(x, y, tuple(bars), alt, aspect=min(0.16 + 0.04 * len(at), 1.4)))


def _totals_chart(marks: Marks, language: Language) -> Figure:
    """Each column is centred on a total, so that full marks have one like the rest."""
    width = math.ceil(marks.students[0].most / _MOST_COLUMNS)
    counts = Counter(int(student.total / width * 2 + 1) // 2 for student in marks.students)
    left, right = (tuple((at + side) * width for at in counts) for side in (-0.5, 0.5))
    columns = VerticalBars(left, right, tuple(map(float, counts.values())), series=0)
    ends = (-width / 2, max(*right, float(marks.students[0].most) + width / 2))
    x = Axis(language.word("table.total"), limits=ends, whole=True)
    y = Axis(language.word("marks.students"), whole=True)
    return Figure(Chart(x, y, (columns,), language.word("marks.totals_alt"), aspect=0.4))


def _totals_table(marks: Marks, wording: QuestionWording, pages: Mapping[str, str]) -> TableNode:
    say, students = wording.language.say, marks.students
    ids = (one.script.id for one in students)
    columns: list[list[Content]] = [
        [say("marks.id"), *(Link(quote(pages[id]), (id,)) if pages else id for id in ids)]
    ]
    if marks.has_names:
        columns.append([say("marks.name"), *(one.name for one in students)])
    columns.append([say("table.total"), *(points(one.total) for one in students)])
    if any(one.is_provisional for one in students):
        states = (say("marks.provisional") if one.is_provisional else "" for one in students)
        columns.append(["", *states])
    above = row(*[""] * len(columns), Cell(say("marks.parts"), len(wording.parts)))
    for at, (start, end) in enumerate(pairwise([*wording.parts, len(marks.numbers) + 1]), 1):
        own = (sum(mark.points for mark in one.marks[start - 1 : end - 1]) for one in students)
        columns.append([str(at), *map(points, own)])
    head, *rows = (row(*line) for line in zip(*columns, strict=True))
    return TableNode((above, head) if wording.parts else (head,), tuple(rows))
