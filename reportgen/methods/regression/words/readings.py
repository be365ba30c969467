"""What each kind of term means, in a sentence."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import sentences
from reportgen.data.table import Request
from reportgen.document.text import Styled, Text
from reportgen.formula.design import Indicator, Regressor
from reportgen.formula.expressions import Quantity
from reportgen.formula.model import LOG_BASES
from reportgen.formula.tree import Apply, Call, Constant, Name
from reportgen.language.digits import as_typed, figure, lengthened, significant, telling_apart
from reportgen.methods.regression.computing.entries import Coefficient
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.names import (
    quantity_name,
    regressor_name,
    response_name,
    response_of,
    unit_of,
)


def readings(fit: Fit, names: Names) -> Iterator[Text]:
    reader, done = _Reader(fit, names), set()
    for regressor in fit.design.regressors:
        if regressor.name in done:
            continue
        family = reader.functions_of_same_column(regressor)
        done |= {one.name for one in family}
        if len(regressor.pieces) > 1:
            yield reader.interaction(regressor)
        elif len(family) > 1:
            yield reader.curve(family)
        else:
            yield reader.main_effect(regressor)


def _columns(requests: Iterable[Request]) -> set[str]:
    return {str(request.name) for request in requests}


@dataclass(frozen=True)
class _Reader:
    fit: Fit
    names: Names

    def main_effect(self, regressor: Regressor) -> Text:
        piece, found = regressor.pieces[0], self.fit.coefficients[regressor.name]
        b, names = found.estimate or 0, self.names
        if isinstance(piece, Indicator) and piece.reference is None:
            return names.say("reading_of.own_intercept", level=self.level(piece), b=figure(b))
        comparison, step = self.comparison(piece)
        decimals = telling_apart(self.shown(end * step) for end in (found.low, found.high) if end)
        values = {
            "comparison": comparison,
            "held": self.held(regressor),
            "difference": self.difference(b * step, decimals),
        }
        return sentences(
            [
                names.say("reading_of.effect", **values),
                self.interval(found, step, decimals),
                self.shape(piece, b),
            ]
        )

    def comparison(self, piece: Quantity | Indicator) -> tuple[Text, float]:
        """Which units are compared, and by how much the regressor differs between them."""
        names, fit = self.names, self.fit
        if isinstance(piece, Indicator):
            reference = names.label(fit.dataset, piece.request.name, piece.reference or "")
            return names.say("reading_of.against", level=self.level(piece), reference=reference), 1
        match piece.tree:
            case Call(Name(function), (Name(name),)) if function in LOG_BASES:
                x = names.stressed(names.variable(fit.dataset, name))
                return names.say("reading_of.percent_higher", x=x), math.log(
                    1.01, LOG_BASES[function]
                )
        if (ends := self.ends(piece)) is not None:
            return ends
        x = names.stressed(quantity_name(names, fit, piece))
        low, high = fit.estimate.ranges.get(piece.requests[0], (0, 0))
        # Where x spans less than 1, a step of 1 would be a wild extrapolation.
        step = 10.0 ** math.floor(math.log10((high - low) / 2)) if 0 < high - low < 1 else 1
        amount = names.gap(as_typed(step), unit_of(names, fit, piece))
        return names.say("reading_of.one_higher", x=x, amount=amount), step

    def ends(self, piece: Quantity) -> tuple[Text, float] | None:
        """One more of 1/x or of √x means nothing to a reader: compare the least and largest x."""
        request, *others = dict.fromkeys(piece.requests)
        if others or isinstance(piece.tree, Name) or request not in self.fit.estimate.ranges:
            return None
        span = self.fit.estimate.ranges[request]
        step = float(np.diff(piece.floats({request: np.array(span)}))[0])
        unit = self.names.column_unit(self.fit.dataset, request.name)
        low, high = (as_typed(span[0]),), self.names.amount(as_typed(span[1]), unit)
        x = self.names.stressed(self.names.variable(self.fit.dataset, request.name))
        text = self.names.say("reading_of.from_to", x=x, low=low, high=high)
        return (text, step) if step else None

    def difference(self, change: float, decimals: int) -> Text:
        """Such as "jump is on average 3 cm higher"."""
        direction = "same" if not change else "higher" if change > 0 else "lower"
        typical = "typically" if self.logged else "on_average"
        how = self.names.say(
            f"reading_of.{direction}", amount=self.amount(abs(self.shown(change)), decimals)
        )
        return self.names.say(f"reading_of.{typical}", y=self.y, how=how)

    def shown(self, change: float) -> float:
        """In y's unit, or as a percentage where y is a logarithm."""
        return 100 * math.expm1(min(change * math.log(self.logged), 700)) if self.logged else change

    def amount(self, shown: float, decimals: int) -> Text:
        """With at least `decimals`, which a narrow interval needs for its ends to differ."""
        number = lengthened(significant(shown, 3) if self.logged else figure(shown), decimals)
        unit = unit_of(self.names, self.fit, response_of(self.fit))
        return (number, "%") if self.logged else self.names.gap(number, unit)

    def interval(self, found: Coefficient, step: float, decimals: int) -> Text:
        if found.low is None or found.high is None or not found.se:
            return ()
        low, high = sorted([self.shown(found.low * step), self.shown(found.high * step)])
        if high < 0:  # as the sentence before has it: "lower by 3", and then "from 2 to 4"
            low, high = -high, -low
        ends = self.amount(low, decimals), self.amount(high, decimals)
        text = self.names.say(
            "reading_of.interval",
            level=self.names.level(self.fit.plan.spec.level),
            low=ends[0][: 2 if self.logged else 1],
            high=ends[1],
        )
        return sentences(
            [text, self.names.say("reading_of.could_be_zero") * (found.low < 0 < found.high)]
        )

    def shape(self, piece: Quantity | Indicator, b: float) -> Text:
        match piece:
            case Quantity(Call(Name(function), (Name(),))) if function in LOG_BASES and self.logged:
                elasticity = b * math.log(self.logged, LOG_BASES[function])
                return self.names.say("reading_of.elasticity", b=figure(elasticity))
            case Quantity(Apply("/", (Constant(), Name(name)))) if self.fit.is_line and b:
                if self.fit.estimate.ranges.get(piece.requests[0], (0,))[0] > 0:
                    x, y = (
                        self.names.stressed(text)
                        for text in (
                            self.names.variable(self.fit.dataset, name),
                            response_name(self.names, self.fit),
                        )
                    )
                    key = "falls_towards" if b > 0 else "rises_towards"
                    return self.names.say(
                        f"reading_of.{key}", x=x, y=y, a=figure(self.fit.intercept)
                    )
        return ()

    def held(self, regressor: Regressor) -> Text:
        """A term that also enters an interaction is read where its partners are at their base."""
        crossed = [
            r
            for r in self.fit.design.regressors
            if len(r.pieces) > 1 and _columns(r.requests) & _columns(regressor.requests)
        ]
        partners = [
            p
            for r in crossed
            for p in r.pieces
            if not _columns(p.requests) & _columns(regressor.requests)
        ]
        bases = list(dict.fromkeys(map(self.base, partners)))
        named = regressor.requests.union(*(r.requests for r in crossed))
        parts = [
            self.names.say("reading_of.at_base", bases=self.names.language.listing(bases))
        ] * bool(bases)
        parts += [self.names.say("reading_of.others_equal")] * bool(
            set(self.fit.plan.formula.regressors) - named
        )
        return tuple(piece for text in parts for piece in (", ", *text))

    def base(self, piece: Quantity | Indicator) -> Text:
        if isinstance(piece, Indicator):
            return self.level(piece, piece.reference)
        return self.names.say(
            "reading_of.is",
            x=self.names.stressed(quantity_name(self.names, self.fit, piece)),
            value="0",
        )

    def interaction(self, regressor: Regressor) -> Text:
        names, fit = self.names, self.fit
        b = fit.coefficients[regressor.name].estimate or 0
        levels = [piece for piece in regressor.pieces if isinstance(piece, Indicator)]
        numbers = [piece for piece in regressor.pieces if isinstance(piece, Quantity)]
        alone = not any(r.requests > regressor.requests for r in fit.design.regressors)
        if len(regressor.pieces) == 2 and numbers and alone:
            x = names.stressed(quantity_name(names, fit, numbers[0]))
            if not levels:
                other = names.stressed(quantity_name(names, fit, numbers[1]))
                return names.say("reading_of.slope_changes", x=x, other=other, b=figure(b))
            if levels[0].reference is None:
                return names.say(
                    "reading_of.own_slope", x=x, level=self.level(levels[0]), b=figure(b)
                )
            if base := fit.coefficients.get(numbers[0].name):
                slopes = {
                    "b": figure(b + (base.estimate or 0)),
                    "base": figure(base.estimate),
                    "gap": figure(b),
                }
                reference = names.label(fit.dataset, levels[0].request.name, levels[0].reference)
                return names.say(
                    "reading_of.slope_against",
                    x=x,
                    level=self.level(levels[0]),
                    reference=reference,
                    **slopes,
                )
        return names.say(
            "reading_of.joint",
            term=names.stressed(regressor_name(names, fit, regressor)),
            b=figure(b),
        )

    def curve(self, family: list[Regressor]) -> Text:
        """Several functions of one column: no coefficient can be read alone."""
        names, fit = self.names, self.fit
        request = family[0].pieces[0].requests[0]
        x, name = names.stressed(names.variable(fit.dataset, request.name)), request.name
        found = {one.name: fit.coefficients[one.name].estimate or 0 for one in family}
        if [term for term, b in found.items() if b] == [name]:  # constraints leave a line
            return self.main_effect(next(one for one in family if one.name == name))
        if found.keys() != {name, f"{name}^2"} or not found[f"{name}^2"]:
            return names.say("reading_of.curve", x=x, y=self.y)
        turn = -found[name] / (2 * found[f"{name}^2"])
        low, high = fit.estimate.ranges[request]
        kind = "peak" if found[f"{name}^2"] < 0 else "trough"
        at = names.amount(figure(turn), names.column_unit(fit.dataset, name))
        text = names.say(f"reading_of.{kind}", x=x, y=self.y, held=self.held(family[0]), turn=at)
        outside = names.say("reading_of.turn_outside", low=as_typed(low), high=as_typed(high))
        return sentences([text, outside * (not low <= turn <= high)])

    def functions_of_same_column(self, regressor: Regressor) -> list[Regressor]:
        def column(one: Regressor) -> set[str]:
            simple = len(one.pieces) == 1 and isinstance(one.pieces[0], Quantity)
            return _columns(one.requests) if simple else set()

        own = column(regressor)
        return (
            [r for r in self.fit.design.regressors if column(r) == own]
            if len(own) == 1
            else [regressor]
        )

    def level(self, piece: Indicator, level: str | None = None) -> Text:
        name = piece.request.name
        value = self.names.label(self.fit.dataset, name, level or piece.level)
        return self.names.say(
            "reading_of.is",
            x=self.names.stressed(self.names.variable(self.fit.dataset, name)),
            value=value,
        )

    @property
    def logged(self) -> float | None:
        """The base, where the response is the logarithm of a plain column."""
        formula = self.fit.plan.formula
        return formula.log_base if formula.logs_a_column else None

    @property
    def y(self) -> Styled:
        raw = self.names.variable(self.fit.dataset, self.fit.plan.formula.response.requests[0].name)
        return self.names.stressed(raw if self.logged else response_name(self.names, self.fit))
