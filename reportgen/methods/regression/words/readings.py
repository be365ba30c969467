"""What each kind of term means, in a sentence."""

from collections.abc import Sequence
from functools import cached_property

from reportgen.blocks.estimates import Estimates, difference, each_extra
from reportgen.blocks.grammar import Noun
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import as_sentence, joined, sentences
from reportgen.document.text import Text
from reportgen.formula.expressions import Quantity
from reportgen.formula.tree import Apply, Constant, Name
from reportgen.language.digits import as_typed
from reportgen.methods.regression.computing import effects
from reportgen.methods.regression.computing.effects import Piece, contrasts, step_of
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.model.design import Indicator, Regressor
from reportgen.methods.regression.names import noun_of, regressor_name, response_of
from reportgen.methods.regression.words.probabilities import InPoints, probability_of
from reportgen.stats.intervals import Interval


class Readings:
    """A topic is the term that a sentence is about, or the first of the terms of one curve."""

    more = "summary.more_terms"
    """The phrase that counts the topics past those that a summary has room for."""

    def __init__(self, fit: Fit, names: Names, scope: Text = ()) -> None:
        self.fit, self.names, self.effects = fit, names, effects.effects(fit)
        self.logged = effects.log_base(fit) is not None
        response = response_of(fit)
        level = fit.plan.spec.level
        if self.logged:
            y = names.noun(fit.dataset, response.requests[0].name)
            self.estimates = Estimates(y, level, names, in_percent=True)
        elif fit.event:
            self.estimates = InPoints(probability_of(fit, names), level, names)
        else:
            self.estimates = Estimates(noun_of(names, fit, response), level, names)
        self.y = self.estimates.of
        self.comparisons = Comparisons(fit, self.y, names, scope)
        self.regressors = self.comparisons.regressors

    @cached_property
    def topics(self) -> list[int]:
        return [index for index in self.regressors if self.curve_of(index)[0] == index]

    def is_within_data(self, index: int) -> bool:
        """Not so for a term that is read where its partner in an interaction never is."""
        partners = self.comparisons.partners(self.regressors[index].pieces)
        return not any(map(self.comparisons.is_never_zero, partners))

    def text(self, index: int) -> Text:
        regressor = self.regressors[index]
        if len(self.curve_of(index)) > 1:
            return self.curve(regressor)
        if regressor.name not in self.effects:
            value = self.estimates.number(effects.coefficient(self.fit, index))
            return self.names.say("meaning.tangled", term=self.term(regressor), value=value)
        found, pieces = self.effects[regressor.name], contrasts(regressor)
        if not pieces:
            return self.own_level(regressor, found)
        if len(pieces) > 1:
            return self.interaction(regressor, found)
        is_fixed = effects.is_fixed(self.fit, index)
        effect = self.effect(pieces[0], found, self.comparisons.held(regressor), is_fixed)
        return sentences([effect, self.shape(index, found)])

    def effect(self, piece: Piece, found: Interval, held: Text, is_fixed: bool = False) -> Text:
        names, estimates = self.names, self.estimates
        how = "typically" if self.logged else "on_average"
        if step_of(self.fit, piece).kind == "groups":
            key, slots = f"meaning.groups_{how}", self.comparisons.groups(piece)
        else:
            key, slots = f"meaning.{how}", {"step": self.comparisons.step(piece)}
        fixed = (" ", *names.say("meaning.fixed")) if is_fixed else ()
        text = names.say(
            key,
            count=1 if estimates.is_singular(found) else 0,
            change=estimates.change(found),
            interval=fixed or estimates.change_interval(found),
            **slots,
        )
        doubt = names.say("meaning.open") if found.includes_zero else ()
        return sentences([as_sentence(held, text), doubt])

    def interaction(self, regressor: Regressor, found: Interval) -> Text:
        names, pieces, signed = self.names, contrasts(regressor), self.estimates.signed
        if within := self.level_effects.get(regressor.name):
            pair = effects.slope_and_group(self.fit, regressor)
            assert pair
            x, group = pair
            own = self.effect(x, within, self.comparisons.conditions([x], [group]))
            reference = self.comparisons.at(group, "reference")
            said = [own, names.say("meaning.against", reference=reference, amount=signed(found))]
        elif len(pieces) == 2:
            first, second = sorted(pieces, key=lambda p: step_of(self.fit, p).kind == "groups")
            if step_of(self.fit, second).kind == "groups":
                when = names.say("meaning.rather_than", **self.comparisons.groups(second))
            else:
                when = names.say("meaning.for", step=self.comparisons.step(second))
            gap = self.comparisons.gap(first)
            changes = names.say("meaning.changes", gap=gap, amount=signed(found))
            said = [as_sentence(self.comparisons.held(regressor, others=False), when, changes)]
        else:
            said = [names.say("meaning.joint", term=self.term(regressor), amount=signed(found))]
        doubt = names.say("meaning.no_interaction") if found.includes_zero else ()
        return sentences([*said, doubt])

    def own_level(self, regressor: Regressor, found: Interval) -> Text:
        names = self.names
        levels = [self.comparisons.at(piece, "level") for piece in regressor.pieces]
        has_more = any(other.term != regressor.term for other in self.regressors.values())
        return as_sentence(
            names.say("reading_of.at_base", bases=names.language.listing(levels)),
            names.say("meaning.rest_at_zero") if has_more else (),
            names.say("meaning.level", centre=self.centre, value=self.estimates.value(found)),
        )

    def shape(self, index: int, found: Interval) -> Text:
        fit, names = self.fit, self.names
        if elasticity := effects.elasticity(fit, index):
            return names.say("reading_of.elasticity", b=self.estimates.number(elasticity))
        match self.regressors[index].pieces:
            case [Quantity(tree=Apply("/", (Constant(), Name()))) as piece] if fit.is_line:
                is_positive = step_of(fit, piece).ends[0] > 0
                if is_positive and found.estimate and not found.includes_zero:
                    limit = self.estimates.value(effects.as_level(fit, effects.coefficient(fit, 0)))
                    key = "meaning.falls_to" if found.estimate < 0 else "meaning.rises_to"
                    x = self.comparisons.column(piece).definite
                    return names.say(key, x=x, centre=self.centre, limit=limit)
        return ()

    def curve(self, first: Regressor) -> Text:
        """Several functions of one column: no coefficient can be read alone."""
        fit, names = self.fit, self.names
        request, x = first.pieces[0].requests[0], self.comparisons.column(first.pieces[0])
        turn = effects.turning_points(fit).get(request.name)
        if turn is None:
            return names.say("reading_of.curve", x=x.bare, y=self.y.definite)
        low, high = fit.estimate.ranges[request]
        kind = "peak" if (fit.coefficients[f"{request.name}^2"].estimate or 0) < 0 else "trough"
        doubt = ""
        if turn.se is not None and turn.low is None:
            kind, doubt = f"doubtful_{kind}", "meaning.unbounded"
        elif not low <= turn.estimate <= high:
            kind, doubt = f"doubtful_{kind}", "reading_of.turn_outside"
        elif any(not low <= end <= high for end in (turn.low, turn.high) if end is not None):
            doubt = "meaning.turn_may_be_outside"
        at = Estimates(x, fit.plan.spec.level, names).value(turn)
        text = names.say(f"meaning.{kind}", x=x.definite, centre=self.centre, turn=at)
        caveat = names.say(doubt, low=as_typed(low), high=as_typed(high)) if doubt else ()
        return sentences([as_sentence(self.comparisons.held(first), text), caveat])

    def constant(self) -> Text:
        """All that a fit without regressors says."""
        level = effects.as_level(self.fit, effects.coefficient(self.fit, 0))
        value = self.estimates.value(level)
        return as_sentence(self.names.say("meaning.level", centre=self.centre, value=value))

    def curve_of(self, index: int) -> list[int]:
        """The regressors that are functions of the same one column as this one."""
        column = _only_column(self.regressors[index])
        return self.curves[column] if column else [index]

    @cached_property
    def curves(self) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for index, regressor in self.regressors.items():
            found.setdefault(_only_column(regressor), []).append(index)
        return found

    @cached_property
    def level_effects(self) -> dict[str, Interval]:
        return effects.level_effects(self.fit)

    def term(self, regressor: Regressor) -> Text:
        return (self.names.stressed(regressor_name(self.names, self.fit, regressor)),)

    @property
    def centre(self) -> Text:
        """What the fit estimates. Undoing a logarithm gives the median, not the mean."""
        if self.fit.event:
            return self.y.definite
        key = "meaning.typical_value" if self.logged else "meaning.mean"
        return self.names.say(key, y=self.y.definite)


class Comparisons:
    """Which units a sentence about a term compares, and what it holds fixed."""

    def __init__(self, fit: Fit, y: Noun, names: Names, scope: Text) -> None:
        """`scope` is a clause that opens every sentence, or is empty."""
        self.fit, self.y, self.names, self.scope = fit, y, names, scope
        self.regressors = effects.active(fit)

    def step(self, piece: Piece) -> Text:
        """Such as "each extra year of age"."""
        assert isinstance(piece, Quantity)
        names, step = self.names, step_of(self.fit, piece)
        if step.kind == "percent":
            return names.say("change.by_percent", x=self.column(piece).definite)
        if step.kind == "range":
            x, (low, high) = self.column(piece), map(as_typed, step.ends)
            end = names.amount(high, x.unit, x.singular)
            return names.say("change.from_to", x=x.definite, low=low, high=end)
        x = noun_of(names, self.fit, piece)
        if step.size == 1:
            return each_extra(x, names)
        amount = difference(as_typed(step.size), x, names)
        return names.say("change.by", amount=amount, x=x.definite)

    def groups(self, piece: Piece) -> dict[str, Text]:
        """The column, and the two of its values that are compared."""
        if isinstance(piece, Indicator):
            values = [piece.reference or "", piece.level]
        else:
            values = [f"{end:.15g}" for end in step_of(self.fit, piece).ends]
        column = piece.requests[0].name
        reference, level = (self.names.label(self.fit.dataset, column, one) for one in values)
        return {"x": self.column(piece).bare, "reference": (reference,), "level": (level,)}

    def gap(self, piece: Piece) -> Text:
        """Such as "the difference in y that goes with each extra year of age"."""
        if step_of(self.fit, piece).kind == "groups":
            return self.names.say("meaning.gap_between", y=self.y.bare, **self.groups(piece))
        return self.names.say("meaning.gap_with", y=self.y.bare, step=self.step(piece))

    def held(self, regressor: Regressor, others: bool = True) -> Text:
        pieces = contrasts(regressor)
        return self.conditions(pieces, [p for p in regressor.pieces if p not in pieces], others)

    def conditions(
        self, own: Sequence[Piece], within: Sequence[Piece], others: bool = True
    ) -> Text:
        """Such as "when zone is centre, other things equal"."""
        names, partners = self.names, self.partners(own, within)
        states = [*(self.at(piece, "level") for piece in within), *map(self.base, partners)]
        parts = [self.scope]
        if states:
            bases = names.language.listing(dict.fromkeys(states))
            parts.append(names.say("reading_of.at_base", bases=bases))
        columns = {request.name for request in self.fit.plan.formula.regressors}
        if others and columns - _columns_of([*own, *within, *partners]):
            parts.append(names.say("reading_of.others_equal"))
        return joined(parts, ", ")

    def partners(self, own: Sequence[Piece], within: Sequence[Piece] = ()) -> list[Piece]:
        """A term that also enters an interaction is read where these are at their base."""
        compared, named = _columns_of(own), _columns_of([*own, *within])
        crossed = (r for r in self.regressors.values() if compared < _columns_of(r.pieces))
        return [p for r in crossed for p in contrasts(r) if not _columns_of([p]) & named]

    def is_never_zero(self, piece: Piece) -> bool:
        """Whether its base lies outside the data."""
        if isinstance(piece, Indicator) or not isinstance(piece.tree, Name):
            return False
        low, high = self.fit.estimate.ranges.get(piece.requests[0], (0, 0))
        return not low <= 0 <= high

    def base(self, piece: Piece) -> Text:
        step = step_of(self.fit, piece)
        if step.kind == "groups" and step.ends[0] == 0:
            return self.at(piece, "reference")
        assert isinstance(piece, Quantity)
        value = self.names.say("meaning.zero_outside") if self.is_never_zero(piece) else "0"
        x = noun_of(self.names, self.fit, piece)
        return self.names.say("reading_of.is", x=x.bare, value=value)

    def at(self, piece: Piece, which: str) -> Text:
        groups = self.groups(piece)
        return self.names.say("reading_of.is", x=groups["x"], value=groups[which])

    def column(self, piece: Piece) -> Noun:
        return self.names.noun(self.fit.dataset, piece.requests[0].name)


def _columns_of(pieces: Sequence[Piece]) -> set[str]:
    return {str(request.name) for piece in pieces for request in piece.requests}


def _only_column(regressor: Regressor) -> str:
    """Empty unless it is a function of one numeric column."""
    first, *others = regressor.pieces
    columns = _columns_of([first])
    return columns.pop() if isinstance(first, Quantity) and not others and len(columns) == 1 else ""
