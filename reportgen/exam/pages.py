"""One part of one copy, as the nodes that a paper, a solution and an exercise are made of."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from reportgen.blocks.examining import Asked
from reportgen.blocks.labels import Labels
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import sentences
from reportgen.blocks.prose.live import LIVE
from reportgen.document.nodes import Heading, Node, Paragraph
from reportgen.document.quiz import Choice, Essay, Gap, Option
from reportgen.document.text import Text
from reportgen.exam.answers import USUAL_DIGITS
from reportgen.exam.asked import asked_in
from reportgen.exam.choices import printed_options
from reportgen.exam.examiner import Posed
from reportgen.exam.part import Dealt, ExamPart
from reportgen.exam.tables import data_table
from reportgen.exam.working import by_result, last_lines, working
from reportgen.formula.parser import parse
from reportgen.formula.tree import chain
from reportgen.methods.catalogue import method_of
from reportgen.report.context import Context
from reportgen.report.writer import ReportWriter
from reportgen.spec.layout import ProseBlock
from reportgen.spec.located import Scalar
from reportgen.spec.parts import Wording


class Pages:
    """For one document, whose `labels` number its tables and figures."""

    def __init__(
        self, part: ExamPart, dealt: Dealt, posed: Sequence[Posed], context: Context, labels: Labels
    ) -> None:
        self.part, self.dealt, self.posed, self.labels = part, dealt, posed, labels
        self.study, self.language = context.study, context.language
        self.writer = ReportWriter(context, labels)
        if part.spec.report is None:
            self.writer.notices.waiting.clear()  # with so few rows, most would be false alarms
        self.names = self.writer.names

    def heading(self, level: int, text: Text) -> Heading:
        """Without a section's number, which could be taken for a question's."""
        found = self.labels.numbered(Heading(level, text))
        assert isinstance(found, Heading)
        return replace(found, number="")

    def statement(self, level: int) -> Iterator[Node]:
        """The story and the data."""
        if self.part.exam.story:
            yield from self._prose(self.part.exam.story, level)
        if (data := self.dealt.data) and data.cells:
            table = data_table(data, self.part.dataset(data), self.names)
            table = replace(table, note=self.names.credit(self.part.data.source), id="data")
            yield self.labels.numbered(self.writer.capitals.node(table))

    def instructions(self) -> Paragraph:
        """What a paper must say for its key to be the only right one."""
        said = _divisor_and_digits(self._asked, self.dealt, self.names)
        remarks: list[Text] = []
        for result, own in by_result(self._asked).items():
            remarks += method_of(result.plan.spec).examining.remarks(own, self.names)
        return Paragraph(sentences([*said, *dict.fromkeys(remarks)]))

    def questions(self, with_models: bool = True) -> list[Gap | Choice | Essay]:
        """A model answer's tables and footnotes take numbers, so a paper goes without."""
        return [self._question(one, with_models) for one in self.posed]

    def blanks(self) -> list[Node]:
        if not (self.dealt.data and self.part.plans):
            return []
        plan, dataset = self.part.plans[0], self.part.dataset(self.dealt.data)
        examining = method_of(plan.spec).examining
        blanks = examining.blanks(plan, dataset, self.part.exam.generate, self.names)
        return [self.labels.numbered(self.writer.capitals.node(node)) for node in blanks]

    def working(self, level: int) -> Iterator[Node]:
        """That of each result, then the last line of any answer that is more than a figure."""
        yield from map(_unnumbered, working(self._asked, self.dealt.digits, self.writer, level))
        for one in self.posed:
            yield from last_lines(one, self._name(one), self.language)

    @cached_property
    def _asked(self) -> list[Asked]:
        """What the answers name, and the live values of the model answers."""
        trees = []
        for one in self.posed:
            if one.tree:
                trees.append(one.tree)
            elif model := one.spec.open:
                for live in LIVE.findall(model.of(self.language.code)):
                    tree = parse(Scalar(live, one.spec.place), paths=True)
                    trees.append(chain(tree, ("|",))[0][1])  # without its format
        return [found for tree in trees for found in asked_in(tree, self.study.scope)]

    def _question(self, posed: Posed, with_model: bool) -> Gap | Choice | Essay:
        spec, answer = posed.spec, posed.answer
        item = posed.number, self._line(spec.ask), spec.points
        if spec.open:
            model = tuple(self._prose(spec.open, 4)) if with_model else ()
            return Essay(*item, self.language.plain(self._name(posed)), spec.lines, model)
        feedback = {}
        for one in answer.mistakes:
            cause = self.names.say(f"mistake.{one.cause}")
            feedback[one.value] = self.names.word("exam.feedback", cause=cause)
        if not spec.choices:
            return Gap(*item, answer.value or 0, answer.tolerance, tuple(feedback.items()))
        if spec.conditions:
            texts = [self._line(spec.conditions[int(at)].text) for at in answer.options]
        else:
            texts = [(number,) for number in printed_options(answer)]
        options = (
            Option(answer.letter_of(value), text, value == answer.value, feedback.get(value, ""))
            for value, text in zip(answer.options, texts, strict=True)
        )
        return Choice(*item, tuple(options))

    def _name(self, posed: Posed) -> Text:
        return self.names.say("exam.numbered", number=posed.number)

    def _line(self, text: Wording) -> Text:
        return self.writer.prose.line(text.of(self.language.code))

    def _prose(self, text: Wording, level: int) -> Iterator[Node]:
        return map(_unnumbered, self.writer.write([ProseBlock(kind="text", text=text)], level))


def _unnumbered(node: Node) -> Node:
    return replace(node, number="") if isinstance(node, Heading) else node


def _divisor_and_digits(asked: Sequence[Asked], dealt: Dealt, names: Names) -> list[Text]:
    divisors = {}
    for one in asked:
        if divisor := method_of(one.result.plan.spec).examining.conventions(one).get("variance"):
            divisors[divisor] = one
    keep = names.say("exam.keep", digits=dealt.digits)
    if not divisors:
        return [keep]
    if len(divisors) == 2 or any(answer.divides_by_n_minus_1 for answer in dealt.answers):
        ending = "_as_asked"
    else:
        ending = "_n_minus_1" if "n-1" in divisors else ""
    if not any("cov" in one.result.quantities() for one in divisors.values()):
        return [names.say(f"exam.variance{ending}"), keep]
    if dealt.digits == USUAL_DIGITS and not ending:
        return [names.say("exam.instructions")]
    return [names.say(f"exam.divisor{ending}"), names.say("exam.digits", digits=dealt.digits)]
