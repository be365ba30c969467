"""One copy as documents: the paper, its solution, and the same as an exercise for Moodle."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from decimal import Decimal
from functools import cached_property

from reportgen.blocks.cells import Content, row
from reportgen.blocks.labels import Labels
from reportgen.document.nodes import Break, Cell, Document, Heading, Node, Paragraph, Table
from reportgen.document.quiz import Exercise, Gap
from reportgen.document.text import Number, Text
from reportgen.exam.answers import USUAL_DIGITS, Answer
from reportgen.exam.asked import asked_in
from reportgen.exam.data_table import data_table
from reportgen.exam.examiner import Copy, Examiner
from reportgen.exam.working import working
from reportgen.formula.parser import parse
from reportgen.language import Language
from reportgen.language.digits import as_decimal, as_typed, figure, lengthened
from reportgen.methods.catalogue import method_of
from reportgen.report.compose import sheets, style_of
from reportgen.report.context import Context
from reportgen.report.writer import Writer
from reportgen.sample.drawn import COUNT, GROUP
from reportgen.spec.layout import ProseBlock
from reportgen.version import __version__


class Papers:
    def __init__(self, examiner: Examiner, copy: Copy, language: Language) -> None:
        if examiner.exam.generate:
            titles = {GROUP: language.word("exam.group"), COUNT: language.word("table.count")}
            copy = replace(copy, data=replace(copy.data, titles=titles))
        self.examiner, self.copy, self.language = examiner, copy, language
        self.exam, self.study = examiner.exam, examiner.study(copy.data)
        self.context, self.say = Context(self.study, language), language.say

    def paper(self) -> Document:
        """It holds no result, unless the teacher's own text prints one."""
        writer = self._writer()
        plan, dataset = self.examiner.plans[0], self.examiner.dataset(self.copy.data)
        examining = method_of(plan.spec).examining
        to_fill_in = examining.blanks(plan, dataset, self.exam.generate, writer.names)
        body = [*self._statement(writer), *self._questions(writer, answered=False)]
        body.append(writer.labels.numbered(Heading(1, self.say("heading.working"))))
        body += map(writer.labels.numbered, map(writer.capitals.node, to_fill_in))
        return self._document(writer, body, self.whose)

    def solution(self) -> Document:
        writer = self._writer()
        body = [*self._statement(writer), *self._questions(writer, answered=True)]
        body.append(writer.labels.numbered(Heading(1, self.say("heading.working"))))
        body += [*self._working(writer), *map(writer.labels.numbered, self._mistakes())]
        made = self.say("exam.made", id=self.copy.student.id, version=__version__)
        colophon = (Break("rule"), Paragraph(made, small=True))
        document = self._document(
            writer, body, self.language.word("exam.solution", copy=self.whose)
        )
        return replace(document, colophon=colophon, sheets=tuple(sheets(writer.context)))

    def exercise(self) -> Exercise:
        writer = self._writer()
        statement = (*self._statement(writer), self._instructions())
        gaps = tuple(
            Gap(ask, question.points, answer.value, answer.tolerance, self._feedback(answer))
            for ask, question, answer in zip(
                self._asks(writer), self.exam.questions, self.copy.answers, strict=True
            )
        )
        name = f"{self.title}: {self.language.word('exam.copy', id=self.copy.student.id)}"
        solution = tuple(self._working(writer))
        return writer.labels.resolved(Exercise(name, statement, gaps, solution))

    @cached_property
    def title(self) -> str:
        return self.context.names.worded(self.study.spec.title) or self.language.word("exam.title")

    def plain_asks(self) -> list[str]:
        """The questions as the key has them, where a reference is only its words."""
        writer = self._writer()
        statement, asks = tuple(self._statement(writer)), self._asks(writer)
        lines = writer.labels.resolved((*statement, *map(Paragraph, asks)))[len(statement) :]
        return [self.language.plain(line.text) for line in lines if isinstance(line, Paragraph)]

    @property
    def whose(self) -> str:
        student = self.copy.student
        copy = self.language.word("exam.copy", id=student.id)
        return f"{copy} · {student.name}" if student.name else copy

    def _instructions(self) -> Paragraph:
        asks_n_minus_1 = any(answer.divides_by_n_minus_1 for answer in self.copy.answers)
        if self.copy.digits == USUAL_DIGITS and not asks_n_minus_1:
            return Paragraph(self.say("exam.instructions"))
        divisor = self.say("exam.divisor_as_asked" if asks_n_minus_1 else "exam.divisor")
        return Paragraph((*divisor, " ", *self.say("exam.digits", digits=self.copy.digits)))

    def _working(self, writer: Writer) -> Iterator[Node]:
        trees = (parse(question.answer, paths=True) for question in self.exam.questions)
        asked = [one for tree in trees for one in asked_in(tree, self.study.scope)]
        return working(asked, self.copy.digits, writer, level=2)

    def _writer(self) -> Writer:
        writer = Writer(self.context, Labels(self.language))
        if self.study.spec.report is None:
            writer.notices.waiting.clear()  # with so few rows, most would be false alarms
        return writer

    def _document(self, writer: Writer, body: list[Node], subtitle: str) -> Document:
        spec, names = self.study.spec, writer.names
        return Document(
            title=self.title,
            subtitle=" · ".join(filter(None, [names.worded(spec.subtitle), subtitle])),
            author=names.worded(spec.author),
            date=names.worded(spec.date),
            body=writer.labels.resolved(tuple(body)),
            style=style_of(self.study),
        )

    def _asks(self, writer: Writer) -> list[Text]:
        return [writer.prose.line(q.ask.of(self.language.code)) for q in self.exam.questions]

    def _statement(self, writer: Writer) -> Iterator[Node]:
        if self.exam.story:
            yield from writer.write([ProseBlock(kind="text", text=self.exam.story)])
        names = writer.names
        note = names.credit(self.examiner.data.source)
        table = data_table(self.copy.data, self.examiner.dataset(self.copy.data), names)
        yield writer.labels.numbered(writer.capitals.node(replace(table, note=note, id="data")))

    def _questions(self, writer: Writer, answered: bool) -> Iterator[Node]:
        points = [question.points for question in self.exam.questions]
        answers = self.copy.answers
        columns: dict[str, Iterable[Content]] = {"answer": [""] * len(answers)}
        if answered:
            columns["answer"] = [shown(answer.value, answer.tolerance) for answer in answers]
            columns["tolerance"] = evened(as_typed(answer.tolerance) for answer in answers)
        head = row("", *(self.say(f"exam.{key}") for key in ("question", "points", *columns)))
        lines = zip(self._asks(writer), map(_points, points), *columns.values(), strict=True)
        rows = [row(f"{number}.", *line) for number, line in enumerate(lines, 1)]
        total = row("", self.say("table.total"), _points(sum(points)), *[""] * len(columns))
        yield writer.labels.numbered(Heading(1, self.say("exam.questions")))
        if not answered:
            yield self._instructions()
        yield Table((head,), (*rows, replace(total, kind="total")), stub=2, blank=not answered)

    def _mistakes(self) -> Iterator[Node]:
        """A cause to each row, and a question to each column."""
        values = {
            f"{number}.": _wrong_values(answer)
            for number, answer in enumerate(self.copy.answers, 1)
            if answer.mistakes
        }
        rows = [
            row(self.say(f"mistake.{cause}"), *(wrong.get(cause, "") for wrong in values.values()))
            for cause in dict.fromkeys(cause for wrong in values.values() for cause in wrong)
        ]
        if rows:
            yield Heading(1, self.say("exam.mistakes"))
            head = (row("", Cell(self.say("exam.wrong"), len(values))),)
            yield Table((*head, row(self.say("exam.cause"), *values)), tuple(rows))

    def _feedback(self, answer: Answer) -> tuple[tuple[float, str], ...]:
        return tuple(
            (m.value, self.language.word("exam.feedback", cause=self.say(f"mistake.{m.cause}")))
            for m in answer.mistakes
        )


def rehearsal(examiner: Examiner, languages: Iterable[Language]) -> Copy:
    """A specimen with all its documents, so that a spec's mistakes show whatever the formats."""
    specimen = examiner.specimen()
    for language in languages:
        papers = Papers(examiner, specimen, language)
        papers.paper()
        papers.solution()
        papers.plain_asks()
    return specimen


def shown(answer: float, tolerance: float) -> Number:
    """As a result is printed, and to within its tolerance."""
    return lengthened(figure(answer), -as_decimal(tolerance).adjusted() if tolerance else 12)


def evened(numbers: Iterable[Number]) -> list[Number]:
    """A column: all with the decimals of the longest."""
    column = list(numbers)
    decimals = max((number.decimals for number in column if not number.scientific), default=0)
    return [one if one.scientific else replace(one, decimals=decimals) for one in column]


def _wrong_values(answer: Answer) -> dict[str, Number]:
    numbers = evened(figure(mistake.value) for mistake in answer.mistakes)
    return {m.cause: number for m, number in zip(answer.mistakes, numbers, strict=True)}


def _points(points: Decimal | int) -> Number:
    return as_typed(float(points))
