"""One copy as documents: the paper, its solution, and the same as an exercise for a screen."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from reportgen.blocks.labels import Labels
from reportgen.document.nodes import Break, Document, Heading, Node, Paragraph
from reportgen.document.quiz import Choice, Essay, Exercise, Gap, QuizSection
from reportgen.document.text import Styled
from reportgen.exam import tables
from reportgen.exam.examiner import Copy, Examiner
from reportgen.exam.pages import Pages
from reportgen.exam.part import Dealt, ExamPart
from reportgen.exam.varied import neighbours
from reportgen.language import Language
from reportgen.problems import Problem, Problems, ReportError
from reportgen.report.compose import sheets, style_of
from reportgen.report.context import Context
from reportgen.report.writer import ReportWriter
from reportgen.sample.drawn import COUNT, GROUP
from reportgen.spec.layout import ProseBlock
from reportgen.study.study import Study
from reportgen.version import __version__


class Papers:
    def __init__(self, examiner: Examiner, copy: Copy, language: Language) -> None:
        self.examiner, self.language, self.say = examiner, language, language.say
        self.copy = replace(copy, parts=tuple(map(self._titled, examiner.parts, copy.parts)))
        self.posed = examiner.posed(self.copy)
        studies = {examiner.parts[one.part].name: one.study for one in self.posed}
        if examiner.has_parts:
            self.context = Context(Study(examiner.spec, examiner.inputs, (), studies), language)
            self._contexts = list(self.context.chapters.values())
        else:
            self.context = Context(self.posed[0].study, language)
            self._contexts = [self.context]
        self._level = 2 if examiner.has_parts else 1
        """Of the headings within a part."""

    def paper(self) -> Document:
        """It holds no result, unless the teacher's own text prints one."""
        labels = Labels(self.language)
        body = list(self._opening(labels))
        for at, (pages, title) in enumerate(self._parts(labels)):
            if at > 0:  # a part's data and questions stay together, with room to work
                body.append(Break("page"))
            body += [*title, *pages.statement(self._level), *self._questions_heading(pages)]
            questions = pages.questions(with_models=False)
            body += [pages.instructions(), tables.questions_to_answer(questions, self.language)]
            if blanks := pages.blanks():
                body += [pages.heading(self._level, self.say("heading.working")), *blanks]
        return self._document(labels, body, self.whose)

    def solution(self, with_sheets: bool = True) -> Document:
        labels, level = Labels(self.language), self._level
        body = list(self._opening(labels))
        for pages, title in self._parts(labels):
            body += [*title, *pages.statement(level), *self._questions_heading(pages)]
            questions = pages.questions()
            body += [tables.questions_answered(questions, self.language), *_models(questions)]
            body += [pages.heading(level, self.say("heading.working")), *pages.working(level + 1)]
            if mistakes := tables.mistakes_table(pages.posed, self.language):
                body += [pages.heading(level, self.say("exam.mistakes")), mistakes]
        made = self.say("exam.made", id=self.copy.student.id, version=__version__)
        colophon = (Break("rule"), Paragraph(made, small=True))
        subtitle = self.language.word("exam.solution", copy=self.whose)
        document = self._document(labels, body, subtitle)
        worked = tuple(sheets(self.context)) if with_sheets else ()
        return replace(document, colophon=colophon, sheets=worked)

    def exercise(self, with_working: bool = True) -> Exercise:
        labels, sections = Labels(self.language), []
        opening = tuple(self._opening(labels))
        for pages, title in self._parts(labels):
            statement = (*title, *pages.statement(self._level), pages.instructions())
            questions = tuple(pages.questions(with_working))
            again = (replace(heading, id="") for heading in title)
            solution = (*again, *pages.working(self._level + 1)) if with_working else ()
            sections.append(QuizSection(statement, questions, solution))
        copy = self.language.word("exam.copy", id=self.copy.student.id)
        return labels.resolved(Exercise(f"{self.title}: {copy}", copy, opening, tuple(sections)))

    def questions(self) -> list[Gap | Choice | Essay]:
        """Through the whole paper, without model answers."""
        sections = self.exercise(with_working=False).sections
        return [question for section in sections for question in section.questions]

    @cached_property
    def title(self) -> str:
        own = self.context.names.worded(self.examiner.spec.title)
        return own or self.language.word("exam.paper" if self.examiner.has_parts else "exam.title")

    @property
    def whose(self) -> str:
        student = self.copy.student
        copy = self.language.word("exam.copy", id=student.id)
        return f"{copy} · {student.name}" if student.name else copy

    def _titled(self, part: ExamPart, dealt: Dealt) -> Dealt:
        """With names for the columns that `generate` adds."""
        if not (part.exam.generate and dealt.data):
            return dealt
        word = self.language.word
        titles = {GROUP: word("exam.group"), COUNT: word("table.count")}
        return replace(dealt, data=replace(dealt.data, titles=titles))

    def _opening(self, labels: Labels) -> Iterator[Node]:
        if not self.examiner.has_parts:
            return
        if story := self.examiner.exam.story:
            prose = ProseBlock(kind="text", text=story)
            yield from ReportWriter(self.context, labels).write([prose])
        worth = tables.points(sum(one.points for one in self.examiner.questions))
        yield Paragraph(self.say("exam.worth", points=worth))

    def _parts(self, labels: Labels) -> Iterator[tuple[Pages, list[Heading]]]:
        """Each with its title, if the paper has `parts`."""
        for at, (part, dealt) in enumerate(zip(self.examiner.parts, self.copy.parts, strict=True)):
            posed = [one for one in self.posed if one.part == at]
            pages, title = Pages(part, dealt, posed, self._contexts[at], labels), []
            if self.examiner.has_parts:
                labels.chapter = part.name
                name = self.language.word("exam.part", number=at + 1)
                own = pages.names.worded(part.spec.title)
                title.append(pages.heading(1, (f"{name}. {own}" if own else name,)))
            yield pages, title

    def _questions_heading(self, pages: Pages) -> list[Node]:
        return [] if self.examiner.has_parts else [pages.heading(1, self.say("exam.questions"))]

    def _document(self, labels: Labels, body: list[Node], subtitle: str) -> Document:
        spec, names = self.examiner.spec, self.context.names
        return Document(
            title=self.title,
            subtitle=" · ".join(filter(None, [names.worded(spec.subtitle), subtitle])),
            author=names.worded(spec.author),
            date=names.worded(spec.date),
            body=labels.resolved(tuple(body)),
            style=style_of(self.context.study),
        )


def _models(questions: Iterable[Gap | Choice | Essay]) -> Iterator[Node]:
    """The model answers, each led by its question's name."""
    for essay in (one for one in questions if isinstance(one, Essay)):
        lead = Styled("strong", (f"{essay.name}.",))
        first, *others = essay.model or [Paragraph(())]
        if isinstance(first, Paragraph):
            yield from (replace(first, text=(lead, " ", *first.text)), *others)
        else:
            yield from (Paragraph((lead,)), *essay.model)


def rehearsal(examiner: Examiner, languages: Iterable[Language]) -> Copy:
    """A specimen with all its documents, so that a spec's mistakes show whatever the formats."""
    specimen = examiner.specimen()
    for language in languages:
        papers = Papers(examiner, specimen, language)
        papers.solution()
        papers.paper()
        Problems(_unprinted(papers)).stop_if_any()
    return specimen


def _unprinted(papers: Papers) -> Iterator[Problem]:
    """The numbers of `vary` that can change while the paper reads the same."""
    examiner, copy, language = papers.examiner, papers.copy, papers.language
    read = papers.exercise(with_working=False)
    for at, (part, dealt) in enumerate(zip(examiner.parts, copy.parts, strict=True)):
        for path in part.exam.vary:
            assert dealt.data
            for data in neighbours(dealt.data, path, part.exam.vary[path]):
                parts = (*copy.parts[:at], replace(dealt, data=data), *copy.parts[at + 1 :])
                try:
                    other = Papers(examiner, replace(copy, parts=parts), language)
                    is_same = other.exercise(with_working=False) == read
                except ReportError:  # a value that does not go with the others
                    continue
                if is_same:
                    where = f' in "{language.code}"' if len(examiner.spec.lang) > 1 else ""
                    message = f"{path} differs by copy, but the paper{where} does not show it"
                    hint = 'print it as a live value, in {{ }}, in "story" or in a question'
                    yield Problem(message, path.place, hint)
                break
