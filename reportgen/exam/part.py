"""One spec's exam: its data, and the answers on them. A paper has one such part, or several."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, repeat
from typing import TypeVar

from reportgen.exam.answers import Answer, ExamQuestion, digits_to_keep, tree_of
from reportgen.exam.asked import asked_in
from reportgen.exam.columns import ColumnGenerator
from reportgen.exam.fairness import Fairness
from reportgen.exam.sample import Sampler
from reportgen.exam.varied import varied_spec, with_varied
from reportgen.formula.values import evaluate_number
from reportgen.inputs import Inputs
from reportgen.methods.catalogue import method_of
from reportgen.problems import Problems, ReportError, refusal
from reportgen.sample.dataset import Dataset
from reportgen.sample.drawn import COUNT, Dealer, DrawnTable
from reportgen.sample.plan import Plan
from reportgen.spec.analyses import AnalysisSpec
from reportgen.spec.exam import ExamSpec
from reportgen.spec.located import Scalar
from reportgen.spec.sources import DataSpec
from reportgen.stats.seeded_random import SeededRandom
from reportgen.study.reading import plan_of, studies
from reportgen.study.spec import Spec
from reportgen.study.study import Study

MOST_FAILURES_IN_A_ROW, MOST_PASSED_OVER = 100, 300
T = TypeVar("T")
_Questions = Mapping[int, ExamQuestion]
"""By their place in the part. Open ones are left out."""


@dataclass(frozen=True)
class Dealt:
    """A part as one copy has it."""

    data: DrawnTable | None
    """None if the part is the same on every copy."""
    answers: tuple[Answer, ...]
    digits: int
    """The decimals and significant digits that it asks students to keep."""


class ExamPart:
    def __init__(self, spec: Spec, inputs: Inputs) -> None:
        if spec.exam is None:
            hint = 'add "exam:" with "generate" or "sample", and "questions"'
            raise refusal("this spec has no exam", spec.place, hint)
        if spec.exam.part_files:
            hint = "list its parts in the paper's own spec"
            raise refusal('a part cannot have "parts"', spec.exam.place, hint)
        self.spec, self.inputs, self.exam, self.name = spec, inputs, spec.exam, spec.path.stem
        dealt = [name for name, one in spec.named.items() if one.needs_data and not one.data]
        unread = [] if self.exam.sample else dealt  # generated data are in no file
        on_file = {
            "fits": {name: one for name, one in spec.fits.items() if name not in unread},
            "analyses": {name: one for name, one in spec.analyses.items() if name not in unread},
        }
        [read] = studies(spec.model_copy(update={**on_file, "report": None}), inputs)
        problems = Problems(read.earlier)
        self.data = _data_of(spec, self.exam)
        self.plans: list[Plan[AnalysisSpec]] = []
        for name in dealt:
            with problems.gathered():
                self.plans.append(plan_of(name, spec, self.data))
        self.trees = []
        for question in self.exam.questions:
            with problems.gathered():
                self.trees.append(tree_of(question))
        problems.stop_if_any()
        self.shared = {
            plan.name: (plan, rows) for plan, rows in read.work if plan.name not in dealt
        }
        """What has data of its own, or needs none, and so is the same on every copy."""
        self.dealer = self._dealer(read)
        self.differs = bool(self.dealer or self.exam.vary)

    def trials(self, count: int, *names: str) -> list[list[float]]:
        """The answers on some draws that are no student's."""
        draws = self._sound_draws(names, self._values)
        return [values for _, values in islice(draws, count if self.differs else 1)]

    def fairness(self, trials: list[list[float]]) -> Fairness:
        closed = [question for question in self.exam.questions if question.kind != "open"]
        return Fairness(trials, [at for at, question in enumerate(closed) if question.conditions])

    def deal(self, fairness: Fairness, *names: str) -> Dealt:
        """The first draw that is fair, or else the first of all. The `names` decide the draws."""
        if not self.differs:
            return self.specimen(*names)
        lots, draws = SeededRandom(*names, "lots"), self._sound_draws(names, self._values)
        for data, values in islice(draws, MOST_PASSED_OVER):
            if float(lots.between(0, 1)) < fairness.chance_to_keep(values):
                try:
                    questions = self._questions(data)
                except ReportError:  # a fault that the sketch could not show
                    continue
                if _are_clear(list(questions.values()), fairness):
                    return self._dealt(data, questions)
        return self.specimen(*names)

    def specimen(self, *names: str) -> Dealt:
        return self._dealt(*next(self._sound_draws(names, self._questions)))

    def dealt_on(self, data: DrawnTable | None) -> Dealt:
        return self._dealt(data, self._questions(data))

    def dataset(self, data: DrawnTable) -> Dataset:
        requests = tuple(request for plan in self.plans for request in plan.requests)
        return Dataset(self.data, data, requests=requests)

    def study(self, data: DrawnTable | None) -> Study:
        spec, work = self.spec, dict(self.shared)
        if data and data.cells:
            dataset = self.dataset(data)
            work |= {plan.name: (plan, dataset) for plan in self.plans}
        if data and data.varied:
            spec = varied_spec(spec, data.varied)
            work = {
                name: (plan_of(name, spec, self.data), rows) for name, (_, rows) in work.items()
            }
        return Study(spec, self.inputs, tuple(work[name] for name in spec.named), {})

    def _dealer(self, read: Study) -> Dealer | None:
        if self.exam.generate and self.exam.generate.columns:
            return ColumnGenerator(self.exam.generate, self.plans)
        if self.exam.generate:
            return method_of(self.plans[0].spec).examining.dealer(self.exam.generate, self.plans[0])
        if self.exam.sample:
            source = next(rows for plan, rows in read.work if plan.name not in self.shared)
            return Sampler(self.exam.sample, source, self.plans, self.exam.place)
        return None

    def _sound_draws(
        self, names: Sequence[str], work: Callable[[DrawnTable | None], T]
    ) -> Iterator[tuple[DrawnTable | None, T]]:
        """The draws on which every question has an answer, each with what `work` makes of it."""
        failures: list[ReportError] = []
        draws = self.dealer.draws(SeededRandom(*names)) if self.dealer else None
        if self.exam.vary:
            draws = with_varied(draws, self.exam.vary, SeededRandom(*names, "vary"))
        no_data: Iterator[DrawnTable | None] = repeat(None)
        for data in draws or no_data:
            try:
                found = work(data)
            except ReportError as error:
                failures.append(error)
                if len(failures) == MOST_FAILURES_IN_A_ROW or data is None:
                    raise min(failures, key=lambda failure: len(failure.problems)) from None
            else:
                failures.clear()
                yield data, found

    def _values(self, data: DrawnTable | None) -> list[float]:
        """The answers' values: from the methods' sketches, if those have them all."""
        if data and not data.varied:
            dataset = self.dataset(data)
            with suppress(ReportError):
                scope = {
                    str(plan.name): method_of(plan.spec).examining.sketch(dataset, plan)
                    for plan in self.plans
                }
                values = [evaluate_number(tree, scope) for tree in self.trees if tree]
                if None not in values:
                    return [float(value or 0) for value in values]
        return [float(question.exact) for question in self._questions(data).values()]

    def _questions(self, data: DrawnTable | None) -> _Questions:
        study, questions = self.study(data), {}
        scope, problems = study.scope, study.problems
        for plan in self.plans:
            if plan.name in study.results:
                with problems.gathered():
                    method_of(plan.spec).examining.check(study.results[plan.name])
        for at, (spec, tree) in enumerate(zip(self.exam.questions, self.trees, strict=True)):
            if tree:
                with problems.gathered():
                    questions[at] = ExamQuestion(spec, tree, scope)
                    for asked in asked_in(tree, scope):
                        method_of(asked.result.plan.spec).examining.check_answer(asked, spec.place)
        problems.stop_if_any()
        return questions

    def _dealt(self, data: DrawnTable | None, questions: _Questions) -> Dealt:
        digits = digits_to_keep(list(questions.values()))
        answers = (
            questions[at].answer(digits) if at in questions else Answer()
            for at in range(len(self.trees))
        )
        return Dealt(data, tuple(answers), digits)


def _are_clear(questions: Sequence[ExamQuestion], fairness: Fairness) -> bool:
    """Whether no answer passes for another, and rounding decides no choice.

    Stated tolerances play no part, so that changing one never changes the data.
    """
    digits = max((question.default_digits() for question in questions), default=0)
    if any(question.turns_on_rounding(digits) for question in questions):
        return False
    tolerances = [question.default_tolerance(digits) for question in questions]
    return all(
        abs(questions[a].exact - questions[b].exact) > max(tolerances[a], tolerances[b])
        for a, b in fairness.pairs
    )


def _data_of(spec: Spec, exam: ExamSpec) -> DataSpec:
    """What the blocks must know of the copies' data."""
    data, wishes = spec.data or DataSpec(), exam.generate
    if wishes and wishes.is_two_way:
        return data.model_copy(update={"two_way": Scalar(COUNT)})
    if wishes and (wishes.counts or wishes.is_counted):
        return data.model_copy(update={"frequency": Scalar(COUNT)})
    return data
