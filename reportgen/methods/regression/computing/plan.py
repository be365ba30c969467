"""A fit's fields, parsed and checked against each other before any data is read."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from reportgen.data.table import Request, Role
from reportgen.formula.computed import Timeline
from reportgen.methods.regression.computing.model.formula import Formula, parse_formula
from reportgen.methods.regression.spec import FitSpec
from reportgen.problems import Problems, refusal
from reportgen.sample.plan import Plan
from reportgen.spec.located import Scalar
from reportgen.spec.sources import DataSpec


@dataclass(frozen=True, eq=False, kw_only=True)
class FitPlan(Plan[FitSpec]):
    formula: Formula
    clusters: tuple[Request, ...] = ()
    order: Request | None = None
    panel: Request | None = None


def plan_fit(plan: Plan[FitSpec]) -> FitPlan:
    fit, problems = plan.spec, Problems()
    source = fit.formula or plan.settings.formula
    if source is None:
        raise refusal(f"{plan.mention} has no formula", plan.place, "add `formula:`")
    for message, hint in _clashes(fit, plan.data):
        problems.add(message, plan.place, hint)
    order, panel = _request(fit.order, "time"), _request(fit.panel, "category")
    with problems.gathered():
        timeline = Timeline(order, panel) if order else None
        formula = parse_formula(source, plan.settings.params, timeline)
    problems.stop_if_any()
    clusters = tuple(Request(name, "category") for name in fit.se.cluster)
    columns: dict[str, Any] = {
        "needs": (*formula.requests, *clusters, *filter(None, [order, panel])),
        "by": _request(fit.by, "category"),
        "weights": _request(fit.weights, "number"),
    }
    return FitPlan(
        **vars(plan) | columns, formula=formula, clusters=clusters, order=order, panel=panel
    )


def _clashes(fit: FitSpec, data: DataSpec) -> Iterator[tuple[str, str]]:
    """The combinations of fields that have no meaning."""
    if data.moments:
        robust = fit.se.kind != "classical"
        uses = {"where": fit.where, "by": fit.by, "exclude": fit.exclude, "se": robust}
        uses |= {"on_means": fit.on_means, "weights": fit.weights, "order": fit.order}
        uses |= {"panel": fit.panel}
        hint = "give the data as a file or `values`"
        for field, value in uses.items():
            if value:
                yield f"`{field}` needs rows, and `moments` has none", hint
    if fit.order and (data.frequency or data.two_way):
        yield "`order` cannot go with `frequency` counts: repeated rows have no order in time", ""
    if fit.order and fit.on_means:
        yield "`order` cannot go with `on_means`: the means have no order in time", ""
    if fit.panel and fit.forecast:
        yield "`forecast` continues one series, and a `panel` has many", "use `predict`"
    if fit.panel and fit.on_means:
        yield "`panel` cannot go with `on_means`: the means belong to no unit", ""
    if not fit.order and (fit.forecast or fit.se.kind == "newey_west"):
        field = "forecast" if fit.forecast else "newey_west"
        yield f"`{field}` needs `order`", "name the column that orders the rows in time"


def _request(name: Scalar | None, role: Role) -> Request | None:
    return Request(name, role) if name else None
