"""The ways through a result's rules from some figures that are taken as given."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from reportgen.result import Figures, Result, Rounding, Rule
from reportgen.working.steps import Form, prepared

_MOST_TRIES = 80
_calculated = lru_cache(4096)(Form.value)  # one route repeats most steps of the last


@dataclass(frozen=True, eq=False)
class Route:
    """One form of one rule. `backwards`, it gives its only operand, as r comes from R²."""

    result: Result
    rule: Rule
    form: Form
    backwards: bool = False

    @cached_property
    def target(self) -> str:
        return self.form.names[0] if self.backwards else self.rule.name

    @cached_property
    def operands(self) -> tuple[str, ...]:
        return (self.rule.name,) if self.backwards else self.form.names

    def value(self, figures: Mapping[str, float | None]) -> float | None:
        if not self.backwards:
            return self._forwards(figures)
        wanted, start = figures.get(self.rule.name), figures.get(self.target)
        if wanted is None or start is None:
            return None
        return solve(lambda operand: self._forwards({self.target: operand}), wanted, start)

    def _forwards(self, figures: Mapping[str, float | None]) -> float | None:
        known = {**figures, **dict(self.rule.given)} if self.rule.given else figures
        return _calculated(self.form, *map(known.get, self.form.names))


class Routes:
    def __init__(self, result: Result) -> None:
        self.result, self.known = result, result.quantities()
        self.all = [
            Route(result, rule, prepared(form))
            for rule in (*result.rules(), *result.other_rules())
            for form in rule.forms
        ]
        first_rules = {route.target: route.rule for route in reversed(self.all)}
        self.usual = [route for route in self.all if route.rule is first_rules[route.target]]
        self.all += [
            Route(result, route.rule, route.form, backwards=True)
            for route in self.all
            if len(route.form.names) == 1 and not route.rule.given
        ]

    def worked(
        self, stated: Figures, detour: Route | None = None, rounding: Rounding | None = None
    ) -> Figures:
        """The stated figures and all that the usual steps make of them, but for one detour."""

        def kept(value: float | None) -> float | None:
            return rounding(value) if rounding and value else value

        if detour and detour.result is self.result:
            figures = {**self.known, **self.worked(stated, None, rounding)}
            stated = stated | {detour.target: kept(detour.value(figures))}
        changed, figures = dict(stated), {**self.known, **stated}
        for route in self.usual:
            if route.target not in changed and not changed.keys().isdisjoint(route.operands):
                changed[route.target] = figures[route.target] = kept(route.value(figures))
        return changed

    def beside(self, name: str) -> list[float]:
        """The figures that meet this one in a usual step."""
        steps = (route.operands for route in self.usual if name in route.operands)
        return [value for names in steps for other in names if (value := self.known.get(other))]

    def detours(self, stated: Figures) -> Iterator[Route]:
        """The steps that lead elsewhere than the usual ones, now that figures are mistaken."""
        if not stated:
            return
        figures = {**self.known, **self.worked(stated)}
        seen = set()
        for route in self.all:
            if route.backwards and route.rule.name not in stated:
                continue
            value, usual = route.value(figures), figures.get(route.target)
            if value is None or (usual is not None and math.isclose(value, usual)):
                continue
            if (outcome := (route.target, f"{value:.9g}")) not in seen:
                seen.add(outcome)
                yield route


def solve(function: Callable[[float], float | None], wanted: float, start: float) -> float | None:
    """By secants from the true value, so that of two roots it finds the one with that sign."""
    x, y, step = start, function(start), start / 100 or 0.01
    for _ in range(_MOST_TRIES):
        if y is None or math.isclose(y, wanted, rel_tol=1e-12, abs_tol=1e-15):
            return None if y is None else x
        further = function(x + step)
        if further is None:
            step /= 2
        elif further == y:
            return None
        else:
            x, y, step = x + step, further, (wanted - further) * step / (further - y)
    return None
