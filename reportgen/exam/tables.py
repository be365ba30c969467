"""The table of a part's questions, and that of what the usual mistakes give."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from reportgen.blocks.cells import Content, row
from reportgen.document.nodes import Cell, Row, TableNode
from reportgen.document.quiz import Choice, Essay, Gap
from reportgen.document.text import LineBreak, Number, Styled, Text
from reportgen.exam.examiner import Posed
from reportgen.language import Language
from reportgen.language.digits import as_decimal, as_typed, figure, lengthened

_Questions = Sequence[Gap | Choice | Essay]


def questions_to_answer(questions: _Questions, language: Language) -> TableNode:
    rows: list[Row] = []
    for one in questions:
        rows.append(row(f"{one.number}.", _asked(one, answered=False), points(one.points), ""))
        if isinstance(one, Essay):
            rows += [row("", Cell(("\u00a0",), 3))] * one.lines
    return replace(_table(rows, questions, ["answer"], language), blank=True)


def questions_answered(questions: _Questions, language: Language) -> TableNode:
    gaps = [one for one in questions if isinstance(one, Gap)]
    tolerances = iter(evened(as_typed(gap.tolerance) for gap in gaps))
    rows = []
    for one in questions:
        answer: tuple[Content, Content]
        if isinstance(one, Gap):
            answer = shown(one.answer, one.tolerance), next(tolerances)
        elif isinstance(one, Choice):
            answer = next(option.letter for option in one.options if option.is_right), ""
        else:
            answer = language.say("exam.below"), ""
        rows.append(row(f"{one.number}.", _asked(one, answered=True), points(one.points), *answer))
    return _table(rows, questions, ["answer", "tolerance"], language)


def mistakes_table(questions: Sequence[Posed], language: Language) -> TableNode | None:
    """A cause to each row, and a question to each column."""
    values = {f"{one.number}.": _wrong_values(one) for one in questions if one.answer.mistakes}
    rows = [
        row(language.say(f"mistake.{cause}"), *(wrong.get(cause, "") for wrong in values.values()))
        for cause in dict.fromkeys(cause for wrong in values.values() for cause in wrong)
    ]
    if not rows:
        return None
    head = row("", Cell(language.say("exam.wrong"), len(values)))
    return TableNode((head, row(language.say("exam.cause"), *values)), tuple(rows))


def shown(answer: float, tolerance: float) -> Number:
    """As a result is printed, and to within its tolerance."""
    return lengthened(figure(answer), -as_decimal(tolerance).adjusted() if tolerance else 12)


def evened(numbers: Iterable[Number]) -> list[Number]:
    """A column: all with the decimals of the longest."""
    column = list(numbers)
    decimals = max((number.decimals for number in column if not number.scientific), default=0)
    return [one if one.scientific else replace(one, decimals=decimals) for one in column]


def points(worth: Decimal | int) -> Number:
    return as_typed(float(worth))


def _table(
    rows: list[Row], questions: _Questions, keys: list[str], language: Language
) -> TableNode:
    head = row("", *(language.say(f"exam.{key}") for key in ("question", "points", *keys)))
    worth = points(sum(one.points for one in questions))
    total = row("", language.say("table.total"), worth, *[""] * len(keys), kind="total")
    return TableNode((head,), (*rows, total), stub=2)


def _asked(question: Gap | Choice | Essay, answered: bool) -> Text:
    if not isinstance(question, Choice):
        return question.ask
    return (*question.ask, *(piece for line in _options(question, answered) for piece in line))


def _options(question: Choice, answered: bool) -> Iterator[Text]:
    for option in question.options:
        line = (f"{option.letter}.\u2002", *option.text)
        yield (LineBreak(), *([Styled("strong", line)] if answered and option.is_right else line))


def _wrong_values(question: Posed) -> dict[str, Content]:
    answer = question.answer
    if answer.options:
        return {one.cause: answer.letter_of(one.value) for one in answer.mistakes}
    numbers = evened(figure(one.value) for one in answer.mistakes)
    return {one.cause: number for one, number in zip(answer.mistakes, numbers, strict=True)}
