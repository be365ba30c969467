"""Deals each student a copy, which depends on the spec, the seed and the student's id alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from reportgen.exam.answers import Answer, Question, digits_to_keep
from reportgen.exam.fairness import TRIALS_IN_A_BATCH, Fairness
from reportgen.exam.sample import Sampler
from reportgen.inputs import Inputs
from reportgen.methods.catalogue import method_of
from reportgen.problems import Problem, Problems, ReportError, refusal
from reportgen.sample.dataset import Dataset
from reportgen.sample.drawn import COUNT, Dealer, Drawn
from reportgen.sample.plan import Plan
from reportgen.spec.analyses import AnalysisSpec
from reportgen.spec.exam import ExamSpec
from reportgen.spec.located import Scalar
from reportgen.spec.sources import DataSpec
from reportgen.stats.seeded_random import SeededRandom
from reportgen.study.plans import plan_of
from reportgen.study.reading import studies
from reportgen.study.spec import Spec
from reportgen.study.study import Study

MOST_FAILURES_IN_A_ROW, MOST_PASSED_OVER = 100, 300


@dataclass(frozen=True)
class Student:
    id: str
    name: str = ""


@dataclass(frozen=True)
class Copy:
    student: Student
    data: Drawn
    answers: tuple[Answer, ...]
    digits: int
    """The decimals and significant digits that its paper asks students to keep."""


class Examiner:
    def __init__(self, spec: Spec, inputs: Inputs, seed: str | None = None) -> None:
        if spec.exam is None:
            hint = 'add "exam:" with "generate" or "sample", and "questions"'
            raise refusal("this spec has no exam", spec.place, hint)
        self.spec, self.inputs, self.exam = spec, inputs, spec.exam
        self.seed = str(self.exam.seed if seed is None else seed)
        on_file = {name: one for name, one in spec.fits.items() if one.data or self.exam.sample}
        [read] = studies(spec.model_copy(update={"fits": on_file, "report": None}), inputs)
        problems = Problems(read.earlier)
        self.data = _data_of(spec, self.exam)
        self.plans: list[Plan[AnalysisSpec]] = []
        for name, one in spec.fits.items():
            if not one.data:
                with problems.gathered():
                    self.plans.append(plan_of(name, spec, self.data))
        problems.stop_if_any()
        self.shared = {plan.name: (plan, source) for plan, source in read.work if plan.spec.data}
        """The fits with data of their own, which are the same on every copy."""
        self.dealer = self._dealer(read)

    def trials(self, batch: int) -> list[list[float]]:
        """The answers on some draws that are no student's."""
        draws = self._sound_draws(SeededRandom("trials", str(batch)))
        return [_values(questions) for _, questions in islice(draws, TRIALS_IN_A_BATCH)]

    def deal(self, student: Student, fairness: Fairness) -> Copy:
        """The first of the student's own draws that is fair, or the last if none is."""
        lots = SeededRandom(self.seed, student.id, "lots")
        draws = self._sound_draws(SeededRandom(self.seed, student.id))
        for draw in islice(draws, MOST_PASSED_OVER):
            if self._is_fair(draw[1], fairness, lot=float(lots.between(0, 1))):
                break
        return _copy(student, *draw)

    def specimen(self) -> Copy:
        """What `build` and `check` work on. It is no student's, so any draw will do."""
        return _copy(Student(""), *next(self._sound_draws(SeededRandom(self.seed, ""))))

    def copy_on(self, data: Drawn, student: Student) -> Copy:
        return _copy(student, data, self._questions(data))

    def dataset(self, data: Drawn) -> Dataset:
        requests = tuple(request for plan in self.plans for request in plan.requests)
        return Dataset(self.data, data, requests=requests)

    def study(self, data: Drawn) -> Study:
        dataset = self.dataset(data)
        work = self.shared | {plan.name: (plan, dataset) for plan in self.plans}
        return Study(self.spec, self.inputs, tuple(work[name] for name in self.spec.fits), {})

    def _dealer(self, read: Study) -> Dealer:
        if self.exam.generate:
            return method_of(self.plans[0].spec).examining.dealer(self.exam.generate, self.plans[0])
        assert self.exam.sample
        source = next(source for plan, source in read.work if not plan.spec.data)
        return Sampler(self.exam.sample, source, self.plans, self.exam.place)

    def _sound_draws(self, random: SeededRandom) -> Iterator[tuple[Drawn, list[Question]]]:
        """Those on which every question has an answer."""
        failures: list[ReportError] = []
        for data in self.dealer.draws(random):
            try:
                questions = self._questions(data)
            except ReportError as error:
                failures.append(error)
                if len(failures) == MOST_FAILURES_IN_A_ROW:
                    raise min(failures, key=lambda failure: len(failure.problems)) from None
            else:
                failures.clear()
                yield data, questions

    def _questions(self, data: Drawn) -> list[Question]:
        study, questions = self.study(data), []
        scope, problems = study.scope, study.problems
        for plan in self.plans:
            if plan.name in study.results:
                with problems.gathered():
                    method_of(plan.spec).examining.check(study.results[plan.name])
        for spec in self.exam.questions:
            with problems.gathered():
                questions.append(Question(spec, scope))
        problems.stop_if_any()
        return questions

    def _is_fair(self, questions: Sequence[Question], fairness: Fairness, lot: float) -> bool:
        """Stated tolerances play no part, so that changing one never changes the data."""
        if lot >= fairness.chance_to_keep(_values(questions)):
            return False
        digits = max(question.default_digits() for question in questions)
        tolerances = [question.default_tolerance(digits) for question in questions]
        return all(
            abs(questions[a].exact - questions[b].exact) > max(tolerances[a], tolerances[b])
            for a, b in fairness.pairs
        )


def twins(copies: Sequence[Copy], exam: ExamSpec) -> Iterator[Problem]:
    """Copies with the same data. Neither is drawn again: it would then depend on the other."""
    first: dict[tuple[object, ...], str] = {}
    wider = "widen the ranges" if exam.generate else "draw from more rows"
    for copy in copies:
        own = copy.student.id
        other = first.setdefault(tuple(copy.data.rows), own)
        if other != own:
            message = f'the copies "{other}" and "{own}" have the same data'
            yield Problem(message, exam.place, f"{wider}, or try another --seed")


def _copy(student: Student, data: Drawn, questions: Sequence[Question]) -> Copy:
    digits = digits_to_keep(questions)
    return Copy(student, data, tuple(question.answer(digits) for question in questions), digits)


def _values(questions: Sequence[Question]) -> list[float]:
    return [float(question.exact) for question in questions]


def _data_of(spec: Spec, exam: ExamSpec) -> DataSpec:
    """What the blocks must know of the copies' data."""
    data, wishes = spec.data or DataSpec(), exam.generate
    if wishes and wishes.two_way:
        return data.model_copy(update={"two_way": Scalar(COUNT)})
    if wishes and wishes.counts:
        return data.model_copy(update={"frequency": Scalar(COUNT)})
    return data
