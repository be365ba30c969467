"""A fit's fields, parsed and checked against each other before any data is read."""

from collections.abc import Iterator
from dataclasses import dataclass

from reportgen.data.table import Request, Role
from reportgen.formula.conditions import Condition, parse_condition
from reportgen.formula.model import Formula, parse_formula
from reportgen.problems import Place, Problems, refusal
from reportgen.spec.located import Scalar
from reportgen.spec.models import DataSpec, FitSpec, Spec


@dataclass(frozen=True, eq=False)
class Plan:
    name: Scalar
    spec: FitSpec
    data: DataSpec
    formula: Formula
    where: Condition | None

    @property
    def place(self) -> Place | None:
        return self.name.place or self.formula.source.place

    @property
    def by(self) -> Request | None:
        return _request(self.spec.by, "category")

    @property
    def weights(self) -> Request | None:
        return _request(self.spec.weights, "number")

    @property
    def cluster(self) -> Request | None:
        return _request(self.spec.se.cluster, "category")

    @property
    def order(self) -> Request | None:
        return _request(self.spec.order, "time")

    @property
    def needs(self) -> list[Request]:
        """The columns in which a used row must have a value."""
        others = filter(None, (self.by, self.weights, self.cluster, self.order))
        return list(dict.fromkeys([*self.formula.requests, *others]))

    @property
    def requests(self) -> list[Request]:
        return [*self.needs, *(self.where.requests if self.where else ())]


def plan_fit(name: Scalar, spec: Spec, default_data: DataSpec | None) -> Plan:
    fit = spec.fits[name]
    data, source = fit.data or default_data, fit.formula or spec.formula
    if data is None or source is None:
        lacking = "data" if data is None else "formula"
        raise refusal(
            f'the fit "{name}" has no {lacking}', name.place or spec.place, f"add `{lacking}:`"
        )
    problems, formula, where = Problems(), None, None
    with problems.gathered():
        formula = parse_formula(source)
    with problems.gathered():
        where = parse_condition(fit.where, spec.params) if fit.where else None
    for message, hint in _clashes(fit, data):
        problems.add(message, name.place or fit.place, hint)
    problems.stop_if_any()
    assert formula is not None
    return Plan(name, fit, data, formula, where)


def _clashes(fit: FitSpec, data: DataSpec) -> Iterator[tuple[str, str]]:
    """The combinations of fields that have no meaning."""
    if data.moments:
        robust = fit.se.kind != "classical"
        uses = {"where": fit.where, "by": fit.by, "exclude": fit.exclude, "se": robust}
        uses |= {"on_means": fit.on_means, "weights": fit.weights, "order": fit.order}
        for field in (field for field, value in uses.items() if value):
            yield (
                f"`{field}` needs rows, and `moments` has none",
                "give the data as a file or `values`",
            )
    if fit.order and (data.frequency or data.two_way):
        yield "`order` cannot go with `frequency` counts: repeated rows have no order in time", ""
    if fit.order and fit.on_means:
        yield "`order` cannot go with `on_means`: the means have no order in time", ""
    if not fit.order and (fit.forecast or fit.se.kind == "newey_west"):
        field = "forecast" if fit.forecast else "newey_west"
        yield f"`{field}` needs `order`", "name the column that orders the rows in time"


def _request(name: Scalar | None, role: Role) -> Request | None:
    return Request(name, role) if name else None
