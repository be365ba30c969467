"""Which units a sentence about a term compares, and what it holds fixed."""

from collections.abc import Sequence

from reportgen.blocks.estimates import difference, each_extra
from reportgen.blocks.grammar import Noun
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import joined
from reportgen.document.text import Text
from reportgen.formula.expressions import Quantity
from reportgen.formula.tree import Name
from reportgen.language.digits import as_typed
from reportgen.methods.regression.computing import effects
from reportgen.methods.regression.computing.effects import Piece, contrasts, step_of
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.model.design import Indicator, Regressor
from reportgen.methods.regression.names import noun_of


class Comparisons:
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
        if others and columns - columns_of([*own, *within, *partners]):
            parts.append(names.say("reading_of.others_equal"))
        return joined(parts, ", ")

    def partners(self, own: Sequence[Piece], within: Sequence[Piece] = ()) -> list[Piece]:
        """A term that also enters an interaction is read where these are at their base."""
        compared, named = columns_of(own), columns_of([*own, *within])
        crossed = (r for r in self.regressors.values() if compared < columns_of(r.pieces))
        return [p for r in crossed for p in contrasts(r) if not columns_of([p]) & named]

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


def columns_of(pieces: Sequence[Piece]) -> set[str]:
    return {str(request.name) for piece in pieces for request in piece.requests}
