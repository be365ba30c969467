"""Which rows a fit or an analysis uses, why it leaves the others, and what those rows answer."""

from collections.abc import Collection, Mapping
from typing import Any

from reportgen.data.table import Request
from reportgen.formula.expressions import UNIT, AmongRows, Expression, ValueOf, apply
from reportgen.problems import Problems, refusal
from reportgen.sample.answers import Answers
from reportgen.sample.dataset import Dataset
from reportgen.sample.faults import failing, faults_in, outside_the_data, refuse_faults
from reportgen.sample.plan import Plan
from reportgen.sample.questions import Answer, Question
from reportgen.sample.rows import COUNTS, WEIGHTS, Rows, Tally
from reportgen.spec.analyses import AnalysisSpec
from reportgen.stats.exact import LARGEST

_CAUSES = {
    "totals": "are left out as totals or other rows that are no units",
    "outside": "fail `where` under `data`",
    "undecided": "lack a value that `where` under `data` needs",
    "filtered": "fail `where`",
    "unplaced": "lack a value that `where` needs",
    "excluded": "are excluded",
    "weightless": "have a count or weight of 0",
    "dropped": "lack a value",
}
"""Why a row is set aside. The first that applies counts."""
_BAD_WEIGHTS = {"negative": "is negative", "extreme": "is past the limit of 1e100, or of 1e-100"}


class Sample:
    """It has at least one row. The `unwanted` are set aside as it answers its first questions."""

    def __init__(
        self,
        rows: Rows,
        plan: Plan[AnalysisSpec],
        dataset: Dataset,
        unwanted: Mapping[str, Expression] | None = None,
        aside: Mapping[str, Tally] | None = None,
    ) -> None:
        self._rows, self._plan, self._dataset = rows, plan, dataset
        self._unwanted, self._aside = unwanted or {}, aside or {}
        self.counts, self.weights = amounts(rows.keys)

    @property
    def size(self) -> int:
        """How many rows it has, whatever their counts."""
        if self._unwanted:
            self.ask()
        return self._rows.size

    def tally(self, reason: str) -> Tally:
        if self._unwanted:
            self.ask()
        return self._aside.get(reason) or Tally()

    def ask(self, *questions: Question[Any], width: int = 1) -> Answers:
        """In one pass. `width` is about how many numbers the questions work on for each row."""
        answers = Answers(questions, width)
        if self._unwanted:
            self._sift(answers)
        else:
            self._rows.show(answers)
        return answers

    def answer(self, question: Question[Answer]) -> Answer:
        return self.ask(question)[question]

    def excluding(self, condition: Expression) -> "Sample":
        if self._unwanted:
            self.ask()
        return Sample(self._rows, self._plan, self._dataset, {"excluded": condition}, self._aside)

    def groups(self) -> dict[int, "Sample"]:
        """For each level of the plan's `by` that the rows have, by its code."""
        by = self._plan.by
        assert by is not None
        if self._unwanted:
            self.ask()
        groups = {}
        for code, rows in self._rows.split(by).items():
            aside = {reason: tally.within(by, code) for reason, tally in self._aside.items()}
            groups[code] = Sample(rows, self._plan, self._dataset, aside=aside)
        return groups

    def named_groups(self) -> dict[str, "Sample"]:
        """The same, by the level's name."""
        assert self._plan.by is not None
        levels = self._dataset.column(self._plan.by).levels or ()
        return {levels[code]: group for code, group in self.groups().items()}

    def _sift(self, answers: Answers) -> None:
        kept, aside = self._rows.without(self._unwanted, self._plan.by, answers)
        self._rows = kept.only(
            key for key in kept.keys if key in (*self._plan.columns, COUNTS, WEIGHTS)
        )
        self._unwanted, self._aside = {}, {**self._aside, **aside}
        refuse_faults(aside, self._dataset)
        self._refuse_bad_weights()
        self._require_rows()

    def _refuse_bad_weights(self) -> None:
        for reason, fault in _BAD_WEIGHTS.items():
            if reason in self._aside and self._plan.weights:
                place = self._dataset.place(int(self._aside[reason].first.numbers[0]))
                message = f'a weight in "{self._plan.weights.name}" {fault}'
                raise refusal(message, place or self._plan.place)

    def _require_rows(self) -> None:
        if not self._rows.size:
            plan = self._plan
            causes = [f"{tally.count} {_CAUSES[reason]}" for reason, tally in self._aside.items()]
            place = plan.spec.where.place if plan.spec.where else plan.place
            raise refusal(f"no rows are left for {plan.mention}", place, ", ".join(causes))


def amounts(columns: Collection[Request]) -> tuple[Expression, Expression]:
    """How many units each row stands for, and their weight."""
    counts = ValueOf(COUNTS) if COUNTS in columns else UNIT
    return counts, ValueOf(WEIGHTS) if WEIGHTS in columns else UNIT


def select(dataset: Dataset, plan: Plan[AnalysisSpec]) -> Sample:
    assert dataset.table is not None
    rows = dataset.rows(dataset.guarded(plan.requests))
    if plan.weights:
        rows = rows.weighted(plan.weights)
    problems, named, where = Problems(), [], None
    if plan.spec.exclude:
        for label in plan.spec.exclude.labels:
            with problems.gathered():
                named += dataset.table.rows_named(label)
    with problems.gathered():
        where = plan.where.with_faults(dataset.column) if plan.where else None
    problems.stop_if_any()

    unwanted: dict[str, Expression] = {"totals": AmongRows(list(dataset.table.left_out))}
    unwanted |= outside_the_data(dataset)
    if where:
        unwanted |= failing(where, "filtered", "unplaced")
    counts, weights = amounts(rows.keys)
    needed = [*plan.needs, plan.by] if plan.by else plan.needs
    unwanted |= {
        "excluded": AmongRows(named),
        "weightless": apply("or", apply("==", counts, 0), apply("==", weights, 0)),
        **faults_in([*plan.columns, COUNTS] if COUNTS in rows.keys else plan.columns, dataset),
        "dropped": apply("missing", counts, weights, *map(ValueOf, needed)),
        "negative": apply("<", weights, 0),
        "extreme": apply("or", apply(">=", weights, LARGEST), apply("<=", weights, 1 / LARGEST)),
    }
    return Sample(rows, plan, dataset, unwanted)
