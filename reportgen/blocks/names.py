"""How a report names things: fits, columns, terms and rows, in the reader's language."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from reportgen.analysis.fit import Fit
from reportgen.blocks.maths import SYMBOLS
from reportgen.data.names import matches
from reportgen.document.text import Inline, Math, Number, Styled, Text
from reportgen.formula.design import Indicator, Quantity, Regressor
from reportgen.formula.tree import BINDING, Name, binding, write
from reportgen.language import Language
from reportgen.language.digits import as_typed
from reportgen.language.words import Value
from reportgen.spec.located import Scalar
from reportgen.spec.models import Wording

_POWERS = {"^2": "²", "^3": "³"}
MOST_NAMED = 12


@dataclass(frozen=True)
class Voice:
    language: Language
    fill: Callable[[Scalar], str] = str
    """Puts the values of `{{ }}` into a title."""
    one_fit: bool = True
    """With only one fit in the spec, captions need not name it."""
    said: set[Text] = field(default_factory=set)

    def once(self, text: Text) -> Text:
        """An explanation, unless the report has given it before."""
        is_new = text not in self.said
        self.said.add(text)
        return text * is_new

    def say(self, key: str, /, **values: Value) -> Text:
        return self.language.say(key, **values)

    def word(self, key: str, /, **values: Value) -> str:
        return self.language.word(key, **values)

    def worded(self, wording: Wording | None) -> str:
        return self.fill(wording.of(self.language.code)) if wording else ""

    def credit(self, source: Wording | None) -> Text:
        credit = self.worded(source).rstrip(".")
        return self.say("source.credit", credit=credit) if credit else ()

    def title(self, fit: Fit) -> str:
        if fit.group is not None:
            return self.label(fit, fit.plan.spec.by or "", fit.group)
        return self.worded(fit.plan.spec.title) or str(fit.plan.name)

    def quoted(self, fit: Fit) -> Text:
        """Its title, inside a sentence."""
        return self.say("name.quoted", name=self.title(fit))

    def caption(self, key: str, fit: Fit, /, **values: Value) -> Text:
        """The phrase `caption.KEY`, and whose figures these are."""
        text = self.say(f"caption.{key}", y=self.stressed(self.response(fit)), **values)
        named = fit.group is not None or not self.one_fit
        return self.say("caption.of_fit", caption=text, fit=self.title(fit)) if named else text

    def variable(self, fit: Fit, name: str) -> str:
        if given := self.worded(fit.source.described(name).name):
            return given
        request = next((r for r in fit.plan.requests if r.name == name), None)
        if request is None or fit.source.table is None:
            return str(name)
        column = fit.source.column(request)
        return column.title or column.header

    def quantity(self, fit: Fit, quantity: Quantity) -> str:
        text = write(quantity.tree, lambda name: self.variable(fit, name))
        if isinstance(quantity.tree, Name):
            return text
        text = f"({text})" if binding(quantity.tree) < BINDING["/"] else text
        return text[:-2] + _POWERS[text[-2:]] if text[-2:] in _POWERS else text

    def piece(self, fit: Fit, piece: Quantity | Indicator) -> str:
        if isinstance(piece, Quantity):
            return self.quantity(fit, piece)
        name = piece.request.name
        return f"{self.variable(fit, name)} [{self.label(fit, name, piece.level)}]"

    def regressor(self, fit: Fit, regressor: Regressor) -> str:
        return " × ".join(self.piece(fit, piece) for piece in regressor.pieces)

    def term(self, fit: Fit, name: str) -> str:
        index = fit.design.names.index(name)
        return (
            self.regressor(fit, fit.design.regressors[index - 1])
            if index
            else self.word("name.intercept")
        )

    def response(self, fit: Fit) -> str:
        return self.quantity(fit, response_of(fit))

    def column_unit(self, fit: Fit, name: str) -> str:
        return self.worded(fit.source.described(name).unit)

    def unit(self, fit: Fit, quantity: Quantity | Indicator) -> str:
        """A function of a column no longer has its unit."""
        if isinstance(quantity, Quantity) and isinstance(quantity.tree, Name):
            return self.column_unit(fit, quantity.tree.text)
        return ""

    def with_unit(self, fit: Fit, quantity: Quantity) -> str:
        unit = self.unit(fit, quantity)
        return self.quantity(fit, quantity) + (f" ({unit})" if unit else "")

    def column_head(self, fit: Fit, name: str) -> str:
        unit = self.column_unit(fit, name)
        return self.variable(fit, name) + (f" ({unit})" if unit else "")

    def label(self, fit: Fit, column: str, text: str) -> str:
        """A level or a row's label, under its name in this language if the spec gives one."""
        known = fit.source.described(column).names
        found = matches(text, known) if known else []
        versions = next((name.versions for key, name in known.items() if key in found), {})
        return str(versions.get(self.language.code) or versions.get("") or text)

    def rows(self, fit: Fit, numbers: Sequence[int]) -> list[str]:
        """Labels, or bare row numbers."""
        if layout := fit.source.table and fit.source.table.two_way:
            cells = (divmod(number - 1, len(layout.column_heads)) for number in numbers)
            return [f"({layout.row_heads[i]}; {layout.column_heads[j]})" for i, j in cells]
        column = fit.source.spec.label or ""
        return [self.label(fit, column, str(label)) for label in fit.source.labels(numbers)]

    def row_list(self, fit: Fit, numbers: Sequence[int], count: int) -> Text:
        """Such as "UK and Norway", or "rows 2, 5 and 40 more"."""
        names = self.some(self.rows(fit, numbers[:MOST_NAMED]), count)
        named = fit.source.spec.label or fit.source.spec.two_way
        return names if named else self.say("name.rows", count=count, rows=names)

    def some(self, names: Sequence[Inline | Text], count: int | None = None) -> Text:
        more = (len(names) if count is None else count) - len(names[:MOST_NAMED])
        rest = [self.say("name.more", count=more)] if more > 0 else []
        return self.language.listing([*names[:MOST_NAMED], *rest])

    def variables_line(self, fit: Fit) -> Text:
        """What X and Y stand for."""

        def named(name: str, unit: str) -> Text:
            return (self.stressed(name), *[f" ({unit})"] * bool(unit))

        y = named(self.response(fit), self.unit(fit, response_of(fit)))
        if not fit.is_line:
            return self.say("name.y_is", y=y)
        regressor = fit.design.regressors[0]
        unit = self.unit(fit, regressor.pieces[0]) if len(regressor.pieces) == 1 else ""
        return self.say("name.x_and_y_are", x=named(self.regressor(fit, regressor), unit), y=y)

    def amount(self, number: Number, unit: str) -> Text:
        unit = self._singular(unit) if (number.value, number.decimals) == (1, 0) else unit
        return (number, f"\u00a0{unit}") if unit else (number,)

    def _singular(self, unit: str) -> str:
        """As in "1 year" and "1 km"; a word that we cannot inflect gets brackets."""
        first, space, rest = unit.partition(" ")
        known = dict(pair.partition("/")[::2] for pair in self.word("name.singulars").split(", "))
        if first in known:
            return known[first] + space + rest
        is_word = len(first) > 3 and first.isalpha() and first.islower()
        return f"({unit})" if is_word and first not in known.values() else unit

    def gap(self, number: Number, unit: str) -> Text:
        """A difference of percentages is in points: "1% higher" would mean a hundredth more."""
        if unit == "%":
            return self.say("name.points", count=1 if number.value == 1 else 0, number=number)
        return self.amount(number, unit)

    def percent(self, share: float | None, decimals: int = 1) -> Text:
        if share is None:
            return (Number(None),)
        # A share short of the whole is never printed as 100, nor one above nothing as 0.
        while decimals < 6 and 0 < share < 1 and round(100 * share, decimals) in (0, 100):
            decimals += 1
        return (Number(100 * share, decimals), "%")

    def level(self, share: float) -> Text:
        return (as_typed(100 * share), "%")

    def figure_name(self, name: str) -> Text:
        """A figure's name in words and its symbol, such as "Slope, b"."""
        symbol = (", ", Math(SYMBOLS[name])) if name in SYMBOLS and name != "r2_adjusted" else ()
        return (*self.say(f"figure.{name}"), *symbol)

    @staticmethod
    def stressed(name: str) -> Styled:
        return Styled("emphasis", (name,))


def response_of(fit: Fit) -> Quantity:
    """As the formula has it, even for a fit on the means."""
    response = fit.plan.formula.response
    return Quantity(response.tree, tuple(response.requests))
