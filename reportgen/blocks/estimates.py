"""Estimates in a sentence, each with its interval: "3.0 cm more in height (95% CI: …)"."""

from dataclasses import dataclass

from reportgen.blocks.grammar import Noun
from reportgen.blocks.names import Names, is_one
from reportgen.document.text import Number, Text
from reportgen.language.digits import lengthened, precise, printed, significant
from reportgen.stats.intervals import Interval


def visible(value: float, se: float | None) -> Number:
    """To its precision, but never so short that it seems to be zero."""
    number = precise(value, se)
    return significant(value, 1) if value and not float(printed(number)) else number


def visible_ratio(value: float, se: float | None) -> Number:
    """A ratio's interval is lopsided, so it keeps three digits, and never seems to end at 1."""
    number = significant(value, 3)
    if number.scientific:
        return number
    number = lengthened(number, precise(value, se).decimals)
    if float(printed(number)) == 1:
        return lengthened(number, significant(value - 1, 1).decimals)
    return number


def each_extra(x: Noun, names: Names) -> Text:
    """Such as "each extra year of age" or "each extra child"."""
    if x.is_count and x.singular:
        return names.say("change.each_of_them", thing=x.singular, rate=_rate(x))
    if not x.unit and x.name.lower() in names.word("grammar.periods").split(", "):
        return names.say("change.each_of_them", thing=x.name.lower(), rate="")
    if x.unit == "%":
        return names.say("change.each", unit=names.say("change.point"), x=x.bare)
    if x.singular or not x.unit:
        return names.say("change.each", unit=x.singular or names.say("change.unit"), x=_of(x))
    unit = x.rate if x.is_count else x.unit
    return names.say("change.by", amount=1, x=(*x.definite, f" ({unit})" if unit else ""))


def difference(number: Number, of: Noun, names: Names) -> Text:
    """A difference of percentages is in points: "1% more" would mean a hundredth more."""
    count = 1 if is_one(number) else 0
    if of.unit == "%":
        return names.say("name.points", count=count, number=number)
    if not of.unit:
        return names.say("change.units", count=count, number=number)
    return names.amount(number, of.unit, of.singular)


@dataclass(frozen=True)
class Estimates:
    """Words the estimates of one quantity, at one level of confidence."""

    of: Noun
    level: float
    names: Names
    in_percent: bool = False
    """Whether its differences are relative ones."""

    def change(self, found: Interval) -> Text:
        """Such as "3 cm less in height" or "0.64 more rooms"."""
        names, y = self.names, self.of
        if not found.estimate:
            return names.say("change.none", y=y.bare)
        direction = "more" if found.estimate > 0 else "less"
        size = visible(abs(found.estimate), found.se)
        if self.in_percent:
            percent = names.with_article((size, "%"))
            return names.say(f"change.{direction}", amount=percent, y=y.bare)
        if y.is_count and (y.singular or not is_one(size)):
            things = y.singular if is_one(size) else y.unit
            key = f"change.{direction}_of_them"
            return names.say(key, number=size, things=things, rate=_rate(y))
        return names.say(f"change.{direction}", amount=difference(size, y, names), y=_of(y))

    def is_singular(self, found: Interval) -> bool:
        """Whether `change` takes a verb in the singular."""
        return self.in_percent or not found.estimate or is_one(visible(found.estimate, found.se))

    def change_interval(self, found: Interval) -> Text:
        """In the same terms as `change`: so much more or less, and never a minus sign."""
        if found.low is None or found.high is None:
            return ()
        if found.includes_zero:
            key, ends = "across", (-found.low, found.high)
        elif found.estimate < 0:
            key, ends = "less", (-found.high, -found.low)
        else:
            key, ends = "more", (found.low, found.high)
        return self._interval(key, ends, found.se, "%" if self.in_percent else "")

    def signed(self, found: Interval) -> Text:
        """A difference with its sign, its unit and its interval."""
        number = visible(found.estimate, found.se)
        sign = "+" if found.estimate > 0 else ""
        amount = (number, "%") if self.in_percent else difference(number, self.of, self.names)
        return (sign, *amount, *self._plain_interval(found, "%" if self.in_percent else ""))

    def value(self, found: Interval) -> Text:
        """A value of the quantity itself, with its unit and its interval."""
        unit = self.of.rate if self.of.is_count else self.of.unit or self.of.rate
        amount = self.names.amount(self.digits(found.estimate, found.se), unit)
        return (*amount, *self._plain_interval(found, "%" if unit == "%" else ""))

    def number(self, found: Interval) -> Text:
        """A figure that has no unit, with its interval."""
        return Estimates(Noun(""), self.level, self.names).value(found)

    def digits(self, value: float, se: float | None) -> Number:
        return visible(value, se)

    def _plain_interval(self, found: Interval, suffix: str) -> Text:
        if found.low is None or found.high is None:
            return ()
        return self._interval("plain", (found.low, found.high), found.se, suffix)

    def _interval(self, key: str, ends: tuple[float, float], se: float | None, suffix: str) -> Text:
        names = self.names
        level = names.with_article(names.level(self.level))
        in_full = names.once(names.say("interval.in_full", level=level))
        name = in_full or names.say("interval.in_short", level=level)
        low, high = ((self.digits(end, se), suffix) for end in ends)
        return (" ", *names.say(f"interval.{key}", name=name, low=low, high=high))


class Ratios(Estimates):
    def digits(self, value: float, se: float | None) -> Number:
        return visible_ratio(value, se)


def _rate(noun: Noun) -> str:
    return f" {noun.rate}" if noun.rate else ""


def _of(noun: Noun) -> Text:
    return (*noun.bare, f" ({noun.rate})") if noun.rate else noun.bare
