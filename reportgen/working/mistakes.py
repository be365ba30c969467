"""What the usual slips make of a figure. `expect` blames them, and an exam's key lists them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import zip_longest
from typing import Any
from weakref import WeakKeyDictionary

from reportgen.formula.tree import Tree
from reportgen.formula.values import evaluate, evaluate_number
from reportgen.result import Figures, Result, Rounding, Slip
from reportgen.working.scope import ResultScope
from reportgen.working.steps import prepared

_Choice = Callable[[Result], Slip | None]
"""The slip, if any, that someone makes in working out each result."""
_followed: WeakKeyDictionary[Result, list[tuple[Slip, Figures]]] = WeakKeyDictionary()
"""An exam's questions on one result all follow the same slips."""


@dataclass(frozen=True)
class Mistake:
    cause: str
    """The phrase `mistake.CAUSE` says it in words."""
    value: float


def usual_mistakes(
    expression: Tree, scope: Mapping[str, Any], causes: Iterable[str] = ()
) -> list[Mistake]:
    """The different wrong values that the slips give, the likeliest cause first."""
    slips = {result: result.mistakes() for result in results_in(expression, scope)}
    values = [evaluate_number(expression, scope) or Decimal(0)]
    found = []
    for cause in causes or dict.fromkeys(cause for own in slips.values() for cause in own):
        chosen = {result: own.get(cause) for result, own in slips.items()}
        value = evaluate_number(expression, slipped(scope, chosen.get))
        if value is not None and all(abs(value - x) > abs(value) * Decimal("1e-9") for x in values):
            values.append(value)
            found.append(Mistake(cause, float(value)))
    return found


def carried_values(
    expression: Tree,
    scope: Mapping[str, Any],
    roundings: Iterable[Rounding],
    habits: Callable[[Result, Rounding], list[Slip]] = lambda result, one: result.roundings(one),
) -> list[float]:
    """What the figure comes to when steps are rounded, and used again."""
    results, found = results_in(expression, scope), []
    for rounding in roundings:
        for habit in zip_longest(*(habits(result, rounding) for result in results)):
            chosen = dict(zip(results, habit, strict=True))
            value = evaluate_number(expression, slipped(scope, chosen.get))
            if value is not None:
                found.append(float(value))
    return found


def results_in(expression: Tree, scope: Mapping[str, Any]) -> list[Result]:
    """The results through which an expression reaches its figures."""
    met: list[Result] = []
    evaluate(expression, slipped(scope, met.append))
    return list(dict.fromkeys(met))


def follow(result: Result, slip: Slip) -> Figures:
    """The figures that a slip changes, as the working is done again from there."""
    earlier = _followed.setdefault(result, [])
    for other, changed in earlier:
        if other == slip:
            return changed
    changed = _reworked(result, slip)
    earlier.append((slip, changed))
    return changed


def _reworked(result: Result, slip: Slip) -> Figures:
    changed = dict(slip.wrong)
    if not slip.carried or not (changed or slip.rounding):
        return changed
    known = result.quantities()
    for rule in result.rules():
        values = {**known, **dict(rule.given), **changed}
        forms = [prepared(form) for form in rule.forms]
        # The first form that a wrong figure can reach.
        form = next((one for one in forms if changed.keys() & one.names), forms[0])
        if rule.name not in slip.wrong and all(name in values for name in form.names):
            value = form.value(*(values[name] for name in form.names))
            is_rounded = slip.rounded is None or rule.name in slip.rounded
            if value is not None and slip.rounding and is_rounded:
                value = slip.rounding(value)
            changed[rule.name] = value
    return changed


def slipped(scope: Mapping[str, Any], choice: _Choice) -> Mapping[str, Any]:
    """The scope as someone who makes these slips sees it."""
    if not isinstance(scope, ResultScope) or (slip := choice(scope.result)) is None:
        return _Slipped(scope, choice)
    changed = follow(scope.result, slip)
    return _Slipped(scope, choice, changed | scope.result.consequences(changed))


@dataclass(frozen=True, eq=False)
class _Slipped(Mapping[str, Any]):
    inner: Mapping[str, Any]
    choice: _Choice
    changed: Figures = field(default_factory=dict)

    def __getitem__(self, key: str) -> Any:
        value = self.inner[key]
        if key in self.changed:
            return self.changed[key]
        return slipped(value, self.choice) if isinstance(value, Mapping) else value

    def __contains__(self, key: object) -> bool:
        return key in self.inner

    def __iter__(self) -> Iterator[str]:
        return iter(self.inner)

    def __len__(self) -> int:
        return len(self.inner)
