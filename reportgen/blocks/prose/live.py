"""`{{ }}`: a result, put into text."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any

from reportgen.document.text import Number, Text
from reportgen.formula.parser import parse
from reportgen.formula.tree import Apply, Call, Constant, Name, Tree, write
from reportgen.formula.values import dotted, evaluate
from reportgen.language import Language
from reportgen.language.digits import as_decimal, figure, significant
from reportgen.problems import Place, Problem, did_you_mean, refusal
from reportgen.spec.located import Scalar

LIVE = re.compile(r"\{\{(?!\{)((?:(?!\{\{).)*?)\}\}", re.DOTALL)
MOST_LISTED = 50
_NUMBER = re.compile(r"[-+]?[0-9]{1,15}(\.[0-9]{1,15})?")
_AMOUNT = re.compile(r"-?(0|[1-9][0-9]{0,3}|(0|[1-9][0-9]{0,6})\.[0-9]{1,8})")
"""A parameter that is printed as a number. 010 and 20121 are more likely codes."""
_FORMATS = ("round", "digits", "percent")


class Excerpt(Scalar):
    """A stretch of a longer scalar, whose characters keep their places."""

    whole: Scalar
    start: int

    @staticmethod
    def of(whole: Scalar, start: int, end: int) -> "Excerpt":
        excerpt = Excerpt(whole[start:end], whole.place_at(start))
        excerpt.whole, excerpt.start = whole, start
        return excerpt

    def place_at(self, offset: int) -> Place | None:
        return self.whole.place_at(self.start + offset)


@dataclass(frozen=True)
class LiveValues:
    scope: Mapping[str, Any]
    language: Language
    each: str = ""
    """What `{{ each }}` prints, if not the value as the data has it."""
    undefined: list[Problem] = field(default_factory=list)
    """A warning for each value that was asked for and has none."""

    def text(self, source: Scalar) -> Text:
        """The value of what stands between the braces, in its format."""
        tree, style = parse(source, paths=True), None
        if isinstance(tree, Apply) and tree.operator == "|":
            tree, style = tree.operands
        if self.each and tree == Name(Scalar("each")) and style is None:
            return (self.each,)
        value = evaluate(tree, self.scope, source.place)
        if isinstance(value, list):
            first = value[: MOST_LISTED + 1]
            items = [self._single(item, tree, style, source.place) for item in first]
            listed = self.language.first_of(items, MOST_LISTED, len(value))
            return listed or self.language.say("name.none")
        return self._single(value, tree, style, source.place)

    def filled(self, source: Scalar) -> str:
        """A title: plain text, but for its live values."""
        return LIVE.sub(
            lambda found: self.language.plain(self.text(Excerpt.of(source, *found.span(1)))), source
        )

    def _single(self, value: object, tree: Tree, style: Tree | None, place: Place | None) -> Text:
        if isinstance(value, bool):
            return self.language.say("name.yes" if value else "name.no")
        if isinstance(value, Scalar) and (_NUMBER if style else _AMOUNT).fullmatch(value):
            as_given = Number(float(value), len(value.partition(".")[2]))
            return _formatted(float(value), style, place) if style else (as_given,)
        if isinstance(value, str) and style is None:
            return (str(value),)
        if value is None:
            return self._undefined(tree, place)
        if isinstance(value, int | float | Decimal):
            return _formatted(float(value), style, place) if style else (figure(float(value)),)
        hint = did_you_mean("", value) if isinstance(value, Mapping) else ""
        raise refusal(f"{dotted(tree)} is not a single figure", place, hint)

    def _undefined(self, tree: Tree, place: Place | None) -> Text:
        hint = "a figure is undefined for this fit, or the arithmetic overflows or has no result"
        warning = Problem(f"{dotted(tree)} has no value", place, hint)
        if warning not in self.undefined:
            self.undefined.append(warning)
        return self.language.say("name.undefined")


def _formatted(value: float, style: Tree, place: Place | None) -> Text:
    match style:
        case Name("percent"):
            return (Number(100 * value, 1), "%")
        case Name("round"):
            return (Number(value),)
        case Call(Name(name), (Constant(count),)) if name in _FORMATS and count in range(16):
            if name == "digits":
                return (_to_digits(value, max(1, int(count))),)
            if name == "percent":
                return (Number(100 * value, int(count)), "%")
            return (Number(value, int(count)),)
    hint = "there are round(2), digits(3), percent and percent(0)"
    raise refusal(f'no number format "{write(style)}"', place, hint)


def _to_digits(value: float, digits: int) -> Number:
    number = significant(value, digits)
    decimals = digits - 1 - (0 if number.scientific else as_decimal(value).adjusted())
    return replace(number, decimals=decimals)
