"""Deals each student a copy, which depends on the spec, the seed and the student's id alone."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from reportgen.data.table import Request
from reportgen.exam.drawn import Drawn
from reportgen.exam.generate import COUNT, GROUP, Generator
from reportgen.exam.key import Answer, answer_to, mistakes_told_apart
from reportgen.exam.sample import Sampler
from reportgen.exam.seeded_random import SeededRandom
from reportgen.inputs import Inputs
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.fitting import fit
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.methods.regression.spec import FitSpec
from reportgen.problems import Problem, Problems, ReportError, refusal
from reportgen.sample.dataset import Dataset
from reportgen.spec.exam import ExamSpec
from reportgen.spec.located import Scalar
from reportgen.spec.sources import DataSpec
from reportgen.study.plans import plan_of
from reportgen.study.spec import Spec
from reportgen.study.study import Study, studies

CANDIDATES, MOST_ROUNDS = 3, 15


@dataclass(frozen=True)
class Student:
    id: str
    name: str = ""


SPECIMEN = Student("")
"""Whose copy `build` and `check` work on. No real student has this id."""


@dataclass(frozen=True)
class Copy:
    student: Student
    data: Drawn
    answers: tuple[Answer, ...]


class Examiner:
    def __init__(self, spec: Spec, inputs: Inputs, seed: str | None = None) -> None:
        if spec.exam is None:
            hint = 'add "exam:" with "generate" or "sample", and "questions"'
            raise refusal("this spec has no exam", spec.place, hint)
        self.spec, self.inputs, self.exam = spec, inputs, spec.exam
        self.seed = str(self.exam.seed if seed is None else seed)
        problems = Problems()
        on_file = {name: f for name, f in spec.fits.items() if f.data or self.exam.sample}
        [read] = studies(spec.model_copy(update={"fits": on_file, "report": None}), inputs)
        problems.found += read.earlier
        self.data, self.plans = _data_of(spec, self.exam), list[FitPlan]()
        for name in (name for name, one in spec.fits.items() if not one.data):
            with problems.gathered():
                self.plans.append(plan_of(name, spec, self.data))
        problems.stop_if_any()
        self.shared = {plan.name: (plan, source) for plan, source in read.work if plan.spec.data}
        """The fits with data of their own, which are the same on every copy."""
        self.draws = self._drawer(read)

    def deal(self, student: Student) -> Copy:
        """Of a few draws, the one that best tells the usual mistakes apart and has every answer."""
        draws, failures = self.draws(SeededRandom(self.seed, student.id)), []
        for _ in range(MOST_ROUNDS):
            for data in sorted(islice(draws, CANDIDATES), key=self._merit, reverse=True):
                try:
                    return Copy(student, data, self._answers(data))
                except ReportError as error:
                    failures.append(error)
        raise min(failures, key=lambda error: len(error.problems))

    def study(self, data: Drawn) -> Study:
        source = self._dataset(data)
        work = self.shared | {plan.name: (plan, source) for plan in self.plans}
        return Study(self.spec, self.inputs, tuple(work[name] for name in self.spec.fits), {})

    def plain_fit(self, data: Drawn, by_group: bool = False) -> Fit:
        """The first fit's formula on all the rows, as the paper's blank worksheet has it."""
        wishes = self.exam.generate
        by = Scalar(GROUP) if by_group and wishes and wishes.groups else None
        plan = replace(
            self.plans[0],
            spec=FitSpec.model_construct(by=by),
            where=None,
            weights=None,
            cluster=None,
            order=None,
        )
        plan = replace(
            plan, needs=tuple(plan.formula.requests), by=Request(by, "category") if by else None
        )
        return fit(self._dataset(data), plan)

    def _dataset(self, data: Drawn) -> Dataset:
        return Dataset(self.data, data, requests=tuple(r for p in self.plans for r in p.requests))

    def _drawer(self, read: Study) -> Callable[[SeededRandom], Iterator[Drawn]]:
        if self.exam.generate:
            return Generator(self.exam.generate, self.plans[0].formula)
        source = next(source for plan, source in read.work if not plan.spec.data)
        return Sampler(self.exam.sample or 0, source, self.plans, self.exam.place)

    def _merit(self, data: Drawn) -> tuple[bool, int]:
        """Unless some x is repeated, η² is 1 and nothing to ask about."""
        try:
            plain = self.plain_fit(data)
        except ReportError:
            return False, -1
        return plain.eta2 != 1, mistakes_told_apart(plain)

    def _answers(self, data: Drawn) -> tuple[Answer, ...]:
        study, answers = self.study(data), []
        scope, problems = study.scope, study.problems
        for plan in (plan for plan in self.plans if plan.name in study.results):
            if not study.results[plan.name].df_residual:
                problems.add(f'the fit "{plan.name}" has no row to spare', plan.place, "draw more")
        for question in self.exam.questions:
            with problems.gathered():
                answers.append(answer_to(question, scope))
        problems.stop_if_any()
        return tuple(answers)


def twins(copies: Sequence[Copy], exam: ExamSpec) -> Iterator[Problem]:
    """Copies with the same data. Neither is drawn again: it would then depend on the other."""
    first: dict[tuple[object, ...], str] = {}
    wider = "widen the ranges" if exam.generate else "draw from more rows"
    for copy in copies:
        own = copy.student.id
        if (other := first.setdefault(tuple(copy.data.rows), own)) != own:
            message = f'the copies "{other}" and "{own}" have the same data'
            yield Problem(message, exam.place, f"{wider}, or try another --seed")


def _data_of(spec: Spec, exam: ExamSpec) -> DataSpec:
    """What the blocks must know of the copies' data."""
    data, wishes = spec.data or DataSpec(), exam.generate
    if wishes and (wishes.counts or wishes.two_way):
        return data.model_copy(update={"two_way" if wishes.two_way else "frequency": Scalar(COUNT)})
    return data
