"""Deals each student a copy, which depends on the spec, the seed and the student's id alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from reportgen.exam.answers import Answer
from reportgen.exam.choices import with_options
from reportgen.exam.fairness import TRIALS_IN_A_BATCH, Fairness
from reportgen.exam.part import Dealt, ExamPart
from reportgen.formula.tree import Tree
from reportgen.inputs import Inputs
from reportgen.problems import Problem, Problems, refusal
from reportgen.sample.drawn import DrawnTable
from reportgen.spec import limits
from reportgen.spec.exam import ExamSpec, QuestionSpec
from reportgen.stats.seeded_random import SeededRandom
from reportgen.study.reading import studies
from reportgen.study.spec import Spec
from reportgen.study.study import Study

Trials = list[list[list[float]]]
"""For each part, the answers on each of some draws."""


@dataclass(frozen=True)
class Student:
    id: str
    name: str = ""


@dataclass(frozen=True)
class Copy:
    student: Student
    parts: tuple[Dealt, ...]

    @property
    def rows(self) -> tuple[tuple[object, ...], ...]:
        """All that was dealt, in each part that deals anything."""
        dealt = (part.data for part in self.parts if part.data)
        return tuple((*data.rows, *data.varied.items()) for data in dealt)


@dataclass(frozen=True)
class Posed:
    """A question as one copy has it."""

    number: int
    """From 1, through the whole paper."""
    part: int
    """From 0."""
    spec: QuestionSpec
    study: Study
    """Its part's results on this copy. The questions of a part share one."""
    tree: Tree | None
    """What gives the answer's value on `study.scope`. None if it is open."""
    answer: Answer


class Examiner:
    def __init__(self, spec: Spec, inputs: Inputs, seed: str | None = None) -> None:
        self.has_parts = bool(spec.exam and spec.exam.part_files)
        self.parts: list[ExamPart] = []
        problems = Problems()
        specs = spec.chapters if self.has_parts else [spec]
        for one in specs:
            with problems.gathered():
                self.parts.append(ExamPart(one, inputs))
        problems.stop_if_any()
        assert spec.exam
        self.spec, self.inputs, self.exam = spec, inputs, spec.exam
        self.seed = str(self.exam.seed if seed is None else seed)
        self.questions = [question for part in self.parts for question in part.exam.questions]
        if len(self.questions) > limits.QUESTIONS:
            message = f"the parts have more questions than the limit of {limits.QUESTIONS}"
            raise refusal(message, self.exam.place)

    def trials(self, batch: int) -> Trials:
        return [part.trials(TRIALS_IN_A_BATCH, "trials", str(batch)) for part in self.parts]

    def fairness(self, batches: Sequence[Trials]) -> list[Fairness]:
        """For each part."""
        return [
            part.fairness([trial for batch in batches for trial in batch[at]])
            for at, part in enumerate(self.parts)
        ]

    def deal(self, student: Student, fairness: Sequence[Fairness]) -> Copy:
        pairs = zip(self.parts, fairness, strict=True)
        dealt = [part.deal(own, *self._names(student, part)) for part, own in pairs]
        return self._copy(student, dealt)

    def specimen(self) -> Copy:
        """What `build` and `check` work on. It is no student's, so any draw will do."""
        nobody, problems, dealt = Student(""), Problems(), []
        for part in self.parts:
            with problems.gathered():
                dealt.append(part.specimen(*self._names(nobody, part)))
        problems.stop_if_any()
        return self._copy(nobody, dealt)

    def copy_on(
        self,
        data: Sequence[DrawnTable | None],
        student: Student,
        options: Sequence[Sequence[float]],
    ) -> Copy:
        """From what a key stores: each part's data, and each question's options."""
        dealt = [part.dealt_on(own) for part, own in zip(self.parts, data, strict=True)]
        return self._copy(student, dealt, options)

    def posed(self, copy: Copy) -> list[Posed]:
        found: list[Posed] = []
        for at, (part, dealt) in enumerate(zip(self.parts, copy.parts, strict=True)):
            study = part.study(dealt.data)
            questions = zip(part.exam.questions, part.trees, dealt.answers, strict=True)
            for spec, tree, answer in questions:
                found.append(Posed(len(found) + 1, at, spec, study, tree, answer))
        return found

    def report_studies(self, specimen: Copy) -> list[Study]:
        """What `build` reports on: the specimen's data if they are made, or else all the rows."""
        made = {}
        for part, dealt in zip(self.parts, specimen.parts, strict=True):
            if part.exam.sample:
                made[part.name] = next(iter(studies(part.spec, self.inputs)))
            else:
                made[part.name] = part.study(dealt.data)
        return [Study(self.spec, self.inputs, (), made)] if self.has_parts else [*made.values()]

    def _names(self, student: Student, part: ExamPart) -> list[str]:
        """What seeds a part's draws: its name, and not its place in the paper."""
        return [self.seed, student.id, *(["part", part.name] if self.has_parts else [])]

    def _copy(
        self, student: Student, parts: Sequence[Dealt], stored: Sequence[Sequence[float]] = ()
    ) -> Copy:
        """With the options of each choice: those that are `stored`, or else new ones."""
        found, options = [], iter(stored)
        for part, dealt in zip(self.parts, parts, strict=True):
            answers = []
            for at, spec in enumerate(part.exam.questions):
                lots = SeededRandom(*self._names(student, part), "order", str(at))
                answers.append(with_options(dealt.answers[at], spec, lots, next(options, ())))
            found.append(replace(dealt, answers=tuple(answers)))
        return Copy(student, tuple(found))


def twins(copies: Sequence[Copy], exam: ExamSpec) -> Iterator[Problem]:
    """Copies with the same data. Neither is drawn again: it would then depend on the other."""
    first: dict[object, str] = {}
    wider = "draw from more rows" if exam.sample else "widen the ranges"
    for copy in copies:
        own = copy.student.id
        other = first.setdefault(copy.rows, own)
        if other != own and copy.rows:
            message = f'the copies "{other}" and "{own}" have the same data'
            yield Problem(message, exam.place, f"{wider}, or try another --seed")
