"""Whether a wrong answer follows, by a result's rules, from someone's own earlier answers."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache, cached_property, partial
from typing import Any, NamedTuple

from reportgen.formula.tree import (
    Apply,
    Constant,
    Member,
    Tree,
    figures_in,
    is_size,
    with_operands,
)
from reportgen.formula.values import WHICH, evaluate, evaluate_float
from reportgen.problems import ReportError
from reportgen.result import Figures, Result, Rounding, Slip
from reportgen.working.mistakes import results_in, slipped
from reportgen.working.routes import Route, Routes, solve
from reportgen.working.scope import ResultScope

_ROUNDINGS = (Rounding(2, 2), Rounding(3, 3))
_MOST_SPREAD = 0.1
"""The share of a figure beyond which rounding explains nothing."""


@dataclass(frozen=True)
class Earlier:
    """An answer that later ones may build on."""

    number: int
    tree: Tree
    value: float
    slack: float
    """How far from it the number on the calculator may have been."""
    is_right: bool
    is_nought: bool
    """Whether it is 0, or as good as 0."""


class Followed(NamedTuple):
    value: float
    sources: tuple[int, ...]
    """The numbers of the wrong answers that it comes from."""


@dataclass(frozen=True)
class _Belief:
    """What an answer takes a figure to be. Without a `result`, it stands for the tree alone."""

    answer: Earlier
    tree: Tree
    value: float
    slack: float
    exact: float
    result: Result | None = None
    name: str = ""


class Carrier:
    """Follows wrong answers through one copy's figures."""

    def __init__(self, scope: Mapping[str, Any]) -> None:
        self.scope = scope
        self._belief_of = cache(partial(_belief, scope=scope))
        self._routes_of = cache(Routes)

    def follow(
        self, tree: Tree, given: float, earlier: Sequence[Earlier], near: Callable[[float], float]
    ) -> Followed | None:
        """`near` says how far from a value an answer may be, and still be that value."""
        beliefs = [self._belief_of(answer) for answer in earlier]
        own = {result: self._routes_of(result) for result in results_in(tree, self.scope)}
        return _Question(tree, self.scope, own).follow(given, beliefs, near)


@dataclass
class _Question:
    tree: Tree
    scope: Mapping[str, Any]
    routes: Mapping[Result, Routes]

    def follow(
        self, given: float, beliefs: list[_Belief], near: Callable[[float], float]
    ) -> Followed | None:
        beliefs = [one for one in beliefs if self._may_use(one)]
        if all(one.answer.is_right for one in beliefs):
            return None
        detours = (
            route
            for result, routes in self.routes.items()
            for route in routes.detours(_stated(result, beliefs))
        )
        for route in (None, *detours):
            value = self._value(beliefs, route)
            if value is None or not self._reaches(given, value, near(value), beliefs, route):
                continue
            sources = self._sources(value, beliefs, route)
            if sources and not self._is_trivial(value, sources, beliefs):
                return Followed(value, tuple(one.answer.number for one in sources))
        return None

    def _may_use(self, belief: _Belief) -> bool:
        return belief.result is None or any(_stated(result, [belief]) for result in self.routes)

    @cached_property
    def _exact(self) -> float:
        return _number(self.tree, self.scope) or 0

    @property
    def _is_a_choice(self) -> bool:
        return isinstance(self.tree, Apply) and self.tree.operator == WHICH

    def _value(
        self, beliefs: Sequence[_Belief], route: Route | None, rounding: Rounding | None = None
    ) -> float | None:
        slips = {}
        for result, routes in self.routes.items():
            if stated := _stated(result, beliefs):
                slips[result] = Slip(routes.worked(stated, route, rounding), carried=False)
        tree = self.tree
        for one in reversed(beliefs):
            if one.result is None:
                tree = _with(tree, one.tree, one.value)
        return _number(tree, slipped(self.scope, slips.get))

    def _reaches(
        self, given: float, value: float, near: float, beliefs: list[_Belief], route: Route | None
    ) -> bool:
        """The answers were written rounded, and the steps between them may have been."""
        lacking = abs(given - value) - near * (1 + 1e-9)
        if lacking <= 0:
            return True
        if self._is_a_choice or lacking > _MOST_SPREAD * max(abs(value), abs(self._exact)):
            return False

        def drift(other: float | None) -> float:
            return 0 if other is None else abs(other - value)

        spread = max(drift(self._value(beliefs, route, rounding)) for rounding in _ROUNDINGS)
        for one in beliefs:
            spread += drift(self._value(_moved(beliefs, [one], one.value + one.slack), route))
        return lacking <= spread

    def _sources(self, value: float, beliefs: list[_Belief], route: Route | None) -> list[_Belief]:
        """The wrong answers without which it would come out otherwise."""

        def matter(some: list[_Belief]) -> bool:
            mended = self._value(_moved(beliefs, some), route)
            return mended is None or not math.isclose(mended, value, abs_tol=1e-12)

        wrong = [one for one in beliefs if not one.answer.is_right]
        return ([one for one in wrong if matter([one])] or wrong) if matter(wrong) else []

    def _is_trivial(self, value: float, sources: list[_Belief], beliefs: list[_Belief]) -> bool:
        """Whether it follows with no work: from a 0, or from a 1 by repeating a known figure."""
        if any(one.answer.is_nought for one in sources):
            return True
        if self._is_a_choice or all(abs(one.answer.value) != 1 for one in sources):
            return False
        to_hand = [0, 1, *(one.value for one in beliefs)]
        to_hand += [v for own in self.routes.values() for s in sources for v in own.beside(s.name)]
        return any(math.isclose(abs(value), abs(other), abs_tol=1e-12) for other in to_hand)


def _moved(
    beliefs: Sequence[_Belief], some: Sequence[_Belief], to: float | None = None
) -> list[_Belief]:
    """With some of them at another value: by default, the right one."""
    return [
        replace(one, value=one.exact if to is None else to) if one in some else one
        for one in beliefs
    ]


def _stated(result: Result, beliefs: Sequence[_Belief]) -> Figures:
    """Two fits to the same rows share a figure, such as a mean, under one name."""
    known = result.quantities()
    return {
        one.name: one.value
        for one in beliefs
        if one.result is result or (one.result and known.get(one.name) == one.exact)
    }


def _belief(answer: Earlier, scope: Mapping[str, Any]) -> _Belief:
    """An answer that is arithmetic on one figure, as sqrt(fit.var_y) is, tells of that figure."""
    tree, value, slack = answer.tree, answer.value, answer.slack
    figures = list(dict.fromkeys(figures_in(tree)))
    figures = [one for one in figures if not is_size(one)] or figures
    if len(figures) == 1 and figures[0] != tree and (start := _number(figures[0], scope)):

        def expression(figure: float) -> float | None:
            return _number(_with(answer.tree, figures[0], figure), scope)

        solved, beside = (solve(expression, to, start) for to in (value, value + slack))
        if solved is not None:
            tree, value, slack = figures[0], solved, abs((beside or solved) - solved)
    belief = _Belief(answer, tree, value, slack, _number(tree, scope) or 0)
    result, name = _quantity(tree, belief.exact, scope)
    return replace(belief, result=result, name=name)


def _quantity(tree: Tree, exact: float, scope: Mapping[str, Any]) -> tuple[Result | None, str]:
    """The name that rules have for a figure: a nested one is the quantity that it moves with."""
    if not isinstance(tree, Member):
        return None, ""
    owner, key = evaluate(tree.owner, scope), str(evaluate(tree.key, scope))
    if isinstance(owner, ResultScope) and key in owner.result.quantities():
        return owner.result, key
    probe = exact + 0.125
    for result in reversed(results_in(tree, scope)):
        for name, value in result.quantities().items():
            if value is not None and math.isclose(value, exact):
                slips = {result: Slip({name: probe}, carried=False)}
                if _number(tree, slipped(scope, slips.get)) == probe:
                    return result, name
    return None, ""


def _with(tree: Tree, part: Tree, value: float) -> Tree:
    if tree == part:
        return Constant(Decimal(repr(value)), repr(value))
    return with_operands(tree, lambda operand: _with(operand, part, value))


def _number(tree: Tree, scope: Mapping[str, Any]) -> float | None:
    """Mistaken figures may lie where a method has no value, as a negative χ² does."""
    try:
        return evaluate_float(tree, scope)
    except (ReportError, ArithmeticError, ValueError):
        return None
