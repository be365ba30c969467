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
        self._open = tuple(questions)
        self._so_far: dict[Question[Any], Any] = {}

    def __getitem__(self, question: Question[Answer]) -> Answer:
        answer: Answer = self._so_far[question]
        return answer

    def see(self, piece: Chunk) -> dict[Question[Any], Any]:
        rows = piece.evaluation()
        with np.errstate(all="ignore"):
            return {question: question.of_piece(piece, rows) for question in self._open}

    def add(self, seen: dict[Question[Any], Any]) -> None:
        for question in self._open:
            if question in self._so_far:
                self._so_far[question] = question.joined(self._so_far[question], seen[question])
            else:
                self._so_far[question] = seen[question]
        self._open = tuple(q for q in self._open if not q.is_settled(self._so_far[q]))
