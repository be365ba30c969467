"""One copy as documents: the paper, its solution, and the same as an exercise for Moodle."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import cached_property

from reportgen.blocks.cells import Content, row
from reportgen.blocks.labels import Labels
from reportgen.document.nodes import Break, Cell, Document, Heading, Node, Paragraph, Table
from reportgen.document.quiz import Exercise, Gap
from reportgen.document.text import Number, Text
from reportgen.exam.examiner import SPECIMEN, Copy, Examiner
from reportgen.exam.generate import COUNT, GROUP
from reportgen.exam.givens import blank_grid, blank_worksheet, data_table
from reportgen.exam.key import Answer
from reportgen.exam.working import working
from reportgen.language import Language
from reportgen.language.digits import as_decimal, as_typed, figure, lengthened
from reportgen.methods.regression.computing.fit import Fit
from reportgen.report.compose import sheets, style_of
from reportgen.report.context import Context
from reportgen.report.writer import Writer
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
        writer, fit = self._writer(), self.examiner.plain_fit(self.copy.data, by_group=True)
        to_fill_in: list[Node] = [
            blank_worksheet(fit, writer.names),
            *blank_grid(fit, writer.names),
        ]
        body = [*self._statement(writer), *self._questions(writer, answered=False)]
        body.append(writer.labels.numbered(Heading(1, self.say("heading.working"))))
        body += map(writer.labels.numbered, map(writer.capitals.node, to_fill_in))
        return self._document(writer, body, self.whose)

    def solution(self) -> Document:
        writer = self._writer()
        body = [*self._statement(writer), *self._questions(writer, answered=True)]
        body.append(writer.labels.numbered(Heading(1, self.say("heading.working"))))
        body += [*working(self.exam, writer), *map(writer.labels.numbered, self._mistakes())]
        made = self.say("exam.made", id=self.copy.student.id, version=__version__)
        colophon = (Break("rule"), Paragraph(made, small=True))
        document = self._document(
            writer, body, self.language.word("exam.solution", copy=self.whose)
        )
        return replace(document, colophon=colophon, sheets=tuple(sheets(writer.context)))

    def exercise(self) -> Exercise:
        writer = self._writer()
        statement = (*self._statement(writer), Paragraph(self.say("exam.instructions")))
        gaps = tuple(
            Gap(ask, question.points, answer.value, answer.tolerance, self._feedback(answer))
            for ask, question, answer in zip(
                self._asks(writer), self.exam.questions, self.copy.answers, strict=True
            )
        )
        name = f"{self.title}: {self.language.word('exam.copy', id=self.copy.student.id)}"
        solution = tuple(working(self.exam, writer))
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
    def _first_fit(self) -> Fit:
        return self.study.results[self.examiner.plans[0].name]

    @property
    def whose(self) -> str:
        student = self.copy.student
        return " · ".join(
            filter(None, [self.language.word("exam.copy", id=student.id), student.name])
        )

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
        table = data_table(self.copy.data, self._first_fit, names)
        yield writer.labels.numbered(writer.capitals.node(replace(table, note=note, id="data")))

    def _questions(self, writer: Writer, answered: bool) -> Iterator[Node]:
        points = [question.points for question in self.exam.questions]
        keys = ["points", "answer", *["tolerance"] * answered]
        head = row("", self.say("exam.question"), *(self.say(f"exam.{key}") for key in keys))
        rows = []
        for at, (ask, answer) in enumerate(zip(self._asks(writer), self.copy.answers, strict=True)):
            found = shown(answer.value, answer.tolerance), as_typed(answer.tolerance)
            cells: Sequence[Content] = found if answered else [""]
            rows.append(row(f"{at + 1}.", ask, _points(points[at]), *cells))
        total = row("", self.say("table.total"), _points(sum(points)), *[""] * (len(keys) - 1))
        yield writer.labels.numbered(Heading(1, self.say("exam.questions")))
        if not answered:
            yield Paragraph(self.say("exam.instructions"))
        yield Table((head,), (*rows, replace(total, kind="total")), stub=2, blank=not answered)

    def _mistakes(self) -> Iterator[Node]:
        """A cause to each row, and a question to each column."""
        values = {
            f"{number}.": {mistake.cause: mistake.value for mistake in answer.mistakes}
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
    specimen = examiner.deal(SPECIMEN)
    for language in languages:
        papers = Papers(examiner, specimen, language)
        papers.paper(), papers.solution(), papers.plain_asks()
    return specimen


def shown(answer: float, tolerance: float) -> Number:
    """As a result is printed, and to within its tolerance."""
    return lengthened(figure(answer), -as_decimal(tolerance).adjusted() if tolerance else 12)


def _points(points: Decimal | int) -> Number:
    return as_typed(float(points))
