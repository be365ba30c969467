"""Several questions answered in one pass over the rows."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from reportgen.sample.questions import Answer, Question
from reportgen.sample.rows import Chunk


class Answers:
    """A `Survey` of the rows. `width` is about how many numbers it works on for each."""

    def __init__(self, questions: Sequence[Question[Any]], width: int) -> None:
        self.width = width
        self.open = tuple(questions)
        self._so_far: dict[Question[Any], Any] = {}

    def __getitem__(self, question: Question[Answer]) -> Answer:
        answer: Answer = self._so_far[question]
        return answer

    def settle(self, question: Question[Answer], answer: Answer) -> None:
        """With an answer that was found elsewhere, for all the rows."""
        self._so_far[question] = answer
        self.open = tuple(other for other in self.open if other is not question)

    def see(self, piece: Chunk) -> dict[Question[Any], Any]:
        rows = piece.evaluation()
        with np.errstate(all="ignore"):
            return {question: question.of_piece(piece, rows) for question in self.open}

    def add(self, seen: dict[Question[Any], Any]) -> None:
        for question in self.open:
            if question in self._so_far:
                self._so_far[question] = question.joined(self._so_far[question], seen[question])
            else:
                self._so_far[question] = seen[question]
        self.open = tuple(q for q in self.open if not q.is_settled(self._so_far[q]))
