"""The words of a marked paper, in the language that it was sat in."""

from collections.abc import Sequence
from decimal import Decimal

from reportgen.document.text import Number, Text, unlinked
from reportgen.exam.examiner import Copy, Examiner
from reportgen.exam.papers import Papers
from reportgen.language import Language
from reportgen.language.digits import as_typed, round_half_away
from reportgen.marking.key import KeyCopy
from reportgen.problems import ReportError
from reportgen.report.compose import style_of

_LONGEST_QUOTE = 60


class QuestionWording:
    """A key holds plain text. The spec has the same words with their mathematics."""

    def __init__(
        self, examiner: Examiner, copy: Copy, language: Language, others: Sequence[Language]
    ) -> None:
        papers = Papers(examiner, copy, language)
        self.language, self.title = language, papers.title
        self.style = style_of(papers.context.study)
        self.asks = [unlinked(question.ask) for question in papers.questions()]
        self.is_live = ["{{" in one.ask.of(language.code) for one in examiner.questions]
        self._causes = {
            one.word(key): language.say(key)
            for one in (*others, language)
            for key in one.phrases
            if key.startswith("mistake.")
        }
        self.parts: dict[int, str] = {}
        """Their titles, by the number of each one's first question."""
        first = 1
        for at, part in enumerate(examiner.parts if examiner.has_parts else (), 1):
            name = language.word("exam.part", number=at)
            try:
                own = papers.context.names.worded(part.spec.title)
            except ReportError:  # it prints the part's own figures, which differ by copy
                own = ""
            self.parts[first] = f"{name}. {own}" if own else name
            first += len(part.exam.questions)

    def ask(self, number: int, copy: KeyCopy) -> Text:
        """One with live values is that copy's own."""
        if self.is_live[number - 1]:
            return (copy.questions[number - 1].ask,)
        return self.asks[number - 1]

    def cause(self, kept: str) -> Text:
        return self._causes.get(kept, (kept,))

    def likeness(self, copy: KeyCopy) -> int:
        """How many of a copy's questions and mistakes the key words as this language does."""
        plain = self.language.plain
        asks = sum(
            plain(own) == kept.ask for own, kept in zip(self.asks, copy.questions, strict=True)
        )
        causes = (one.cause for question in copy.questions for one in question.mistakes)
        return asks + sum(c in self._causes and plain(self._causes[c]) == c for c in causes)


def points(value: Decimal | int) -> Number:
    return as_typed(float(round_half_away(Decimal(value), 2)))


def shortened(cell: str) -> str:
    line = " ".join(cell.split())
    return line if len(line) <= _LONGEST_QUOTE else line[:_LONGEST_QUOTE] + "…"
