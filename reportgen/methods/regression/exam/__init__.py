"""A line in an exam: data that suit it, tables to fill in, and its worked solution."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from reportgen.blocks.examining import Asked, Examining
from reportgen.blocks.kinds import Item, View
from reportgen.blocks.names import Names
from reportgen.data.table import Request
from reportgen.document.nodes import Node
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.methods.regression.exam import working
from reportgen.methods.regression.exam.blanks import blank_working
from reportgen.methods.regression.names import SYMBOLS
from reportgen.problems import refusal
from reportgen.result import Result
from reportgen.sample.dataset import Dataset
from reportgen.sample.drawn import Dealer
from reportgen.sample.plan import Plan
from reportgen.spec.exam import GenerateSpec


class LineExamining(Examining):
    def dealer(self, wishes: GenerateSpec, plan: Plan[Any]) -> Dealer:
        assert isinstance(plan, FitPlan)
        if plan.spec.family or plan.spec.is_projected:
            what = "a `family`" if plan.spec.family else "`absorb` or `instruments`"
            hint = 'draw the rows from data with "sample"'
            raise refusal(f'"generate" makes data for a line, not for {what}', plan.place, hint)
        from reportgen.methods.regression.exam.generate import Generator

        return Generator(wishes, plan)

    def columns(self, plan: Plan[Any]) -> list[Request]:
        assert isinstance(plan, FitPlan)
        if plan.order:
            raise refusal('"order" has no meaning for rows drawn at random', plan.place)
        return [*plan.formula.regressors, *plan.requests]

    def sketch(self, dataset: Dataset, plan: Plan[Any]) -> Mapping[str, Any]:
        assert isinstance(plan, FitPlan)
        from reportgen.methods.regression.exam.sketch import sketch

        return sketch(dataset, plan)

    def check(self, result: Result) -> None:
        assert isinstance(result, Fit)
        if not result.figure("df_residual"):
            plan = result.plan
            raise refusal(f"{plan.mention} has no row to spare", plan.place, "draw more")

    def conventions(self, asked: Asked) -> Mapping[str, str]:
        if asked.figure.startswith("sample_"):
            return {"variance": "n-1"}
        if asked.figure.startswith(("var_", "cov")):
            return {"variance": "n"}
        return {"variance": asked.result.plan.settings.conventions.variance}

    def symbol(self, asked: Asked) -> str:
        return SYMBOLS.get(asked.figure, "")

    def blanks(
        self, plan: Plan[Any], dataset: Dataset, wishes: GenerateSpec | None, names: Names
    ) -> Iterable[Node]:
        assert isinstance(plan, FitPlan)
        if not plan.spec.is_plain:
            return ()
        return blank_working(plan, dataset, bool(wishes and wishes.groups), names)

    def pictures(self, asked: Sequence[Asked]) -> Iterable[Item]:
        return working.pictures(asked)

    def working(
        self, asked: Sequence[Asked], blocks: Mapping[str, View[Any]], names: Names
    ) -> Iterator[Item | Node]:
        return working.of_fit(asked, blocks, names)

    def cautions(self, asked: Sequence[Asked], names: Names) -> Iterable[Node]:
        return working.extrapolations(asked, names)
