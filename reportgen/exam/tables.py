"""The tables of a paper and its solution: the questions, the usual mistakes and the data."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from decimal import Decimal

from reportgen.blocks.cells import Content, row
from reportgen.blocks.names import Names
from reportgen.document.nodes import Cell, Row, TableNode
from reportgen.document.quiz import Choice, Essay, Gap
from reportgen.document.text import LineBreak, Number, Styled, Text
from reportgen.exam.examiner import Posed
from reportgen.language import Language
from reportgen.language.digits import as_decimal, as_typed, column, figure, lengthened
from reportgen.sample.dataset import Dataset
from reportgen.sample.drawn import GROUP, DrawnTable

MOST_ACROSS = 12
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
    numbers = list(numbers)
    decimals = max((one.decimals for one in numbers if not one.scientific), default=0)
    return [one if one.scientific else replace(one, decimals=decimals) for one in numbers]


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
    text = question.ask
    for option in question.options:
        line: Text = (f"{option.letter}.\u2002", *option.text)
        if answered and option.is_right:
            line = (Styled("strong", line),)
        text += (LineBreak(), *line)
    return text


def _wrong_values(question: Posed) -> dict[str, Content]:
    answer = question.answer
    if answer.options:
        return {one.cause: answer.letter_of(one.value) for one in answer.mistakes}
    numbers = evened(figure(one.value) for one in answer.mistakes)
    return {one.cause: number for one, number in zip(answer.mistakes, numbers, strict=True)}


def data_table(data: DrawnTable, dataset: Dataset, names: Names) -> TableNode:
    """A few rows without names run across the page."""
    if data.two_way:
        return _counts_table(data, dataset, names)
    size, has_text = data.chunk_sizes[0], bool(data.label_header or data.levels)
    if size > MOST_ACROSS and len(data.cells) == 1 and not has_text:
        return _in_lines(data, dataset, names)
    columns: list[list[Content]] = []
    # A line's rows keep their numbers, since a question may ask for the outlier's.
    is_tally = data.count_header and (len(data.cells) == 2 or data.levels.keys() - {GROUP})
    if not (data.label_header or is_tally):
        columns.append([names.word("table.row"), *column(range(1, size + 1))])
    for header, cells in data.cells.items():
        texts = [names.label(dataset, header, cell) for cell in cells if isinstance(cell, str)]
        numbers = (cell for cell in cells if not isinstance(cell, str))
        head = names.column_head(dataset, header)
        if head == header:  # the spec gives it no name
            head = data.titles.get(header) or header
        columns.append([head, *(texts or column(numbers, exact=12))])
    runs_across = size <= MOST_ACROSS and not has_text
    lines = columns if runs_across else zip(*columns, strict=True)
    top, *body = (row(*line) for line in lines)
    return TableNode((top,), tuple(body), names.say("caption.data"))


def _in_lines(data: DrawnTable, dataset: Dataset, names: Names) -> TableNode:
    """One long column, ten values to a line."""
    [(header, cells)] = data.cells.items()
    numbers: list[Content] = [*column(map(float, cells), exact=12), *[""] * (-len(cells) % 10)]
    rows = (row(*numbers[at : at + 10]) for at in range(0, len(numbers), 10))
    head = row(Cell((names.column_head(dataset, header),), 10))
    return TableNode((head,), tuple(rows), names.say("caption.data"), stub=0)


def _counts_table(data: DrawnTable, dataset: Dataset, names: Names) -> TableNode:
    layout = data.two_way
    assert layout and data.count_header
    down, across = (
        names.column_head(dataset, n) for n in (layout.row_variable, layout.column_variable)
    )
    counts, width = list(map(float, data.cells[data.count_header])), len(layout.column_heads)

    def heads(variable: str, texts: Sequence[str]) -> list[str]:
        if variable in data.levels:
            return [names.label(dataset, variable, text) for text in texts]
        return [names.language.number(as_typed(float(text.replace("−", "-")))) for text in texts]

    top = row(down, *heads(layout.column_variable, layout.column_heads))
    head = (row("", Cell((across,), width)), top)
    rows = (
        row(name, *counts[at * width : (at + 1) * width])
        for at, name in enumerate(heads(layout.row_variable, layout.row_heads))
    )
    return TableNode(head, tuple(rows), names.say("exam.counts"))
