"""Why a projected fit's coefficients cannot be found, by name."""

from collections.abc import Iterable

from reportgen.methods.regression.computing.estimate import rank_problem
from reportgen.methods.regression.computing.model.design import Regressor
from reportgen.methods.regression.projected.computing.columns import ProjectedColumns, Stage
from reportgen.methods.regression.projected.computing.instruments import TwoStages
from reportgen.problems import Problems, refusal

MOST_NAMED = 5


def require_identified(stages: TwoStages) -> None:
    columns, plan = stages.columns, stages.columns.plan
    if columns.absorption:
        _refuse_swallowed(columns)
    if len(stages.instruments) < len(stages.instrumented):
        message = (
            f"{plan.mention} is under-identified: it has {len(stages.instruments)} instrument(s) "
            f"for the {len(stages.instrumented)} terms {_quoted(stages.instrumented)}"
        )
        hint = "each needs one of its own, and so does a square or an interaction of such a term"
        raise refusal(message, plan.place, hint)
    for stage in (*stages.first.values(), stages.plain):
        _refuse_dependent(stage, columns)
    if stages.second.solution.dependent:
        message = (
            f"{plan.mention} is under-identified: its instruments do not move "
            f"{_quoted(stages.instrumented)} apart from the other terms"
        )
        raise refusal(message, plan.place, "it needs another instrument")


def _refuse_swallowed(columns: ProjectedColumns) -> None:
    plan, problems = columns.plan, Problems()
    regressors = enumerate(columns.raw.design.regressors, 1)
    swallowed = [regressor for at, regressor in regressors if not columns.summary.sum(at, at)]
    for term, regressor in {one.term: one for one in reversed(swallowed)}.items():
        message = f'the effects of {_absorbed(columns)} leave nothing of "{regressor.name}"'
        source = "`instruments`" if term in plan.instruments else "the formula"
        hint = f"it does not vary apart from them: remove it from {source}, or absorb less"
        problems.add(f"in {plan.mention} {message}", plan.formula.source.place, hint)
    problems.stop_if_any()


def _refuse_dependent(stage: Stage, columns: ProjectedColumns) -> None:
    plan, ties = columns.plan, stage.solution.dependent
    if ties and not columns.absorption:
        raise rank_problem(stage, plan)
    if ties:
        tied = _quoted(stage.design.regressors[at - 1] for at in ties[0][-MOST_NAMED:])
        message = f"net of the effects of {_absorbed(columns)}, these columns depend on each other"
        place = plan.formula.source.place
        raise refusal(f"in {plan.mention}, {message}: {tied}", place, "remove one of them")


def _absorbed(columns: ProjectedColumns) -> str:
    return " and ".join(f'"{category.name}"' for category in columns.plan.absorbed)


def _quoted(regressors: Iterable[Regressor]) -> str:
    return ", ".join(f'"{regressor.name}"' for regressor in regressors)
