"""`absorb` and `instruments`, parsed and checked before any data is read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from reportgen.data.table import Request
from reportgen.formula.computed import Timeline
from reportgen.formula.tree import Apply, Call, Tree
from reportgen.methods.regression.computing.model.formula import Formula, Term, parse_formula
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.problems import Problems, did_you_mean, refusal
from reportgen.spec.located import Scalar

MOST_ABSORBED = 3


@dataclass(frozen=True, eq=False, kw_only=True)
class ProjectedPlan(FitPlan):
    absorbed: tuple[Request, ...]
    instrumented: tuple[Term, ...]
    instruments: tuple[Term, ...]

    @property
    def whole_formula(self) -> Formula:
        """With the instruments after its terms. Absorbed effects hold a constant."""
        terms = (*self.formula.terms, *self.instruments)
        has_intercept = self.formula.has_intercept or bool(self.absorbed)
        return replace(self.formula, terms=terms, has_intercept=has_intercept)


def plan_projected(plan: FitPlan) -> ProjectedPlan:
    problems = Problems()
    for message, hint in _clashes(plan):
        problems.add(message, plan.place, hint)
    instrumented: list[Term] = []
    instruments: list[Term] = []
    for source, own in plan.spec.instruments.items():
        with problems.gathered():
            instrumented += _instrumented(source, plan)
            if not own:
                raise refusal(f'"{source}" has no instrument', source.place, "name at least one")
            instruments += (term for one in own for term in _instruments(one, plan))
    problems.stop_if_any()
    absorbed = tuple(Request(name, "category") for name in plan.spec.absorb)
    further = (request for term in instruments for factor in term for request in factor.requests)
    fields: dict[str, Any] = vars(plan) | {"needs": (*plan.needs, *further, *absorbed)}
    return ProjectedPlan(
        **fields,
        absorbed=absorbed,
        instrumented=tuple(dict.fromkeys(instrumented)),
        instruments=tuple(dict.fromkeys(instruments)),
    )


def _clashes(plan: FitPlan) -> Iterator[tuple[str, str]]:
    spec = plan.spec
    field = "`absorb`" if spec.absorb else "`instruments`"
    if plan.data.moments:
        yield f"{field} needs rows, and `moments` has none", "give the data as a file or `values`"
    if not plan.formula.terms:
        yield f"{field} needs a formula with a regressor", "write it as in y ~ x"
    if spec.on_means:
        yield f"{field} cannot go with `on_means`: it needs the single rows", ""
    if spec.constrain:
        yield f"{field} cannot go with `constrain`", "use `test`, or write it into the formula"
    if spec.forecast:
        yield f"{field} cannot go with `forecast`, which continues a plain fit", "use `predict`"
    if spec.exclude and (spec.exclude.studentized or spec.exclude.cook or spec.exclude.ellipse):
        message = f"{field} cannot go with a rule in `exclude`, which judges rows by a plain fit"
        yield message, "leave rows out by their labels, or with `where`"
    if spec.absorb and spec.se.kind in ("hc2", "hc3"):
        message = f"`absorb` cannot go with {spec.se.kind}, which needs the leverage of the dummies"
        yield message, f"write `se: hc1` or `se: {{cluster: {spec.absorb[0]}}}`"
    if len(spec.absorb) > MOST_ABSORBED:
        hint = "put the one with the fewest levels in the formula, as C(NAME)"
        yield f"`absorb` has more columns than the limit of {MOST_ABSORBED}", hint
    if len(set(spec.absorb)) < len(spec.absorb):
        yield "`absorb` names a column twice", ""
    for name in spec.test:
        if name in ("wu_hausman", "sargan") or name.startswith("first_stage_"):
            yield f'"{name}" is the name of a built-in test', "rename it"


def _instrumented(source: Scalar, plan: FitPlan) -> list[Term]:
    """With x, whatever is made from it: x² and x:z are no more exogenous than x is."""
    named = _terms(source, plan)
    found = [term for term in plan.formula.terms if _is_made_from(term, named)]
    if not found:
        known = [factor.name for term in plan.formula.terms for factor in term]
        hint = did_you_mean(source, known) or "write {REGRESSOR: [ITS INSTRUMENTS]}"
        raise refusal(f'the formula has no term "{source}" to instrument', source.place, hint)
    return found


def _instruments(source: Scalar, plan: FitPlan) -> tuple[Term, ...]:
    terms = _terms(source, plan)
    instrumented = [term for key in plan.spec.instruments for term in _terms(key, plan)]
    if any(_is_made_from(term, instrumented) for term in terms):
        message = f'"{source}" cannot be an instrument: it is made from an instrumented term'
        raise refusal(message, source.place)
    if set(map(frozenset, terms)) & set(map(frozenset, plan.formula.terms)):
        message = f'"{source}" is in the formula, so it already instruments itself'
        raise refusal(message, source.place, "list only instruments that the formula leaves out")
    return terms


def _terms(source: Scalar, plan: FitPlan) -> tuple[Term, ...]:
    """As the right side of the fit's formula would read them."""
    response = plan.formula.source.partition("~")[0]
    timeline = Timeline(plan.order, plan.panel) if plan.order else None
    written = Scalar(f"{response}~ {source}", source.place)
    return parse_formula(written, plan.settings.params, timeline).terms


def _is_made_from(term: Term, others: Sequence[Term]) -> bool:
    parts = {part for factor in term for power in factor.powers for part in _parts(power)}
    return any(all(factor.tree in parts for factor in other) for other in others)


def _parts(tree: Tree) -> Iterator[Tree]:
    yield tree
    match tree:
        case Apply(_, children) | Call(_, children):
            for child in children:
                yield from _parts(child)
