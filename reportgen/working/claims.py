"""`expect`: figures stated elsewhere, checked against ours."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import ROUND_DOWN, Context, Decimal
from typing import Any, Literal

from reportgen.formula.parser import parse
from reportgen.formula.tree import Tree
from reportgen.formula.values import evaluate_float
from reportgen.language import Language
from reportgen.language.digits import as_decimal, round_half_away
from reportgen.problems import Problems, refusal
from reportgen.result import Rounding
from reportgen.spec.claims import ClaimSpec
from reportgen.spec.located import Scalar
from reportgen.working.mistakes import carried_values, usual_mistakes

_FIGURE = re.compile(r"[-+]?([0-9]{1,40}([.,][0-9]{0,40})?|\.[0-9]{1,40})([eE][-+]?[0-9]{1,2})?")


@dataclass(frozen=True)
class Claim:
    name: Scalar
    tree: Tree
    spec: ClaimSpec
    exact: float

    @property
    def verdict(self) -> Literal["agrees", "rounding", "misprint"]:
        if self.spec.rounding:
            return "rounding"
        return "misprint" if self.spec.misprint else "agrees"

    @property
    def printed(self) -> str:
        bounds = [f"{sign} {b}" for sign, b in (("≥", self.spec.min), ("≤", self.spec.max)) if b]
        return str(self.spec.printed or ", ".join(bounds))


def verify(
    expect: Mapping[Scalar, Sequence[ClaimSpec]], scope: Mapping[str, Any], english: Language
) -> list[Claim]:
    problems, claims = Problems(), []
    for name, stated in expect.items():
        with problems.gathered():
            tree = parse(name, paths=True)
            exact = evaluate_float(tree, scope, name.place)
            if exact is None:
                raise refusal(f"{name} is undefined on these data", name.place)
            for one in stated:
                with problems.gathered():
                    claims.append(Claim(name, tree, one, exact))
                    _check_bounds(claims[-1])
                    _check_printed(claims[-1], scope, english)
    problems.stop_if_any()
    return claims


def stated_figure(text: Scalar) -> Decimal:
    """Keeps the digits as typed: 227.30 claims two decimals."""
    if not _FIGURE.fullmatch(plain := text.strip().replace("−", "-")):
        raise refusal(f'"{text}" is not a figure', text.place, "write it as in 0.83 or 1.2e-5")
    return Decimal(plain.replace(",", "."))


def rounds_to(value: float, stated: Decimal) -> bool:
    return round_half_away(as_decimal(value), -int(stated.as_tuple().exponent)) == stated


def _gives(value: float, stated: Decimal) -> bool:
    """Whether it has the stated digits once it is rounded, or cut off."""
    cut = as_decimal(value).quantize(stated, context=Context(prec=800, rounding=ROUND_DOWN))
    return rounds_to(value, stated) or cut == stated


def _check_bounds(claim: Claim) -> None:
    exact, low, high = as_decimal(claim.exact), claim.spec.min, claim.spec.max
    if low and exact < stated_figure(low):
        raise refusal(f"{claim.name} is {claim.exact:.10g}, below the minimum {low}", low.place)
    if high and exact > stated_figure(high):
        raise refusal(f"{claim.name} is {claim.exact:.10g}, above the maximum {high}", high.place)


def _check_printed(claim: Claim, scope: Mapping[str, Any], english: Language) -> None:
    text, rounding = claim.spec.printed, claim.spec.rounding
    if text is None:
        return
    stated = stated_figure(text)
    if rounds_to(claim.exact, stated):
        if claim.verdict != "agrees":
            message = f"{claim.name} does round to {text}, so it needs no `{claim.verdict}`"
            raise refusal(message, text.place, f"write just {text}")
    elif rounding:
        by_hand = evaluate_float(parse(rounding, paths=True), scope, rounding.place)
        if by_hand is None or not _gives(by_hand, stated):
            result = "nothing" if by_hand is None else f"{by_hand:.10g}"
            message = f"the hand calculation {rounding} gives {result}, not the printed {text}"
            hint = "if no rounding explains it, call it a `misprint`"
            raise refusal(message, rounding.place, hint)
    elif claim.verdict == "agrees":
        message = f"{claim.name} is {claim.exact:.10g}, not {text}"
        hint = _likely_cause(claim, stated, scope, english)
        raise refusal(message, text.place or claim.name.place, hint)


def _likely_cause(
    claim: Claim, stated: Decimal, scope: Mapping[str, Any], english: Language
) -> str:
    """Slips that give the very digits come first; then early rounding; then near misses."""
    mistakes = usual_mistakes(claim.tree, scope)
    causes = [m.cause for m in mistakes if rounds_to(m.value, stated)]
    if not causes and _gives(claim.exact, stated):
        causes = ["cut_off"]
    carried = carried_values(claim.tree, scope, map(Rounding, range(5)))
    if not causes and any(_gives(value, stated) for value in carried):
        causes = ["early_rounding"]
    if not causes:
        causes = [m.cause for m in mistakes if abs(m.value - float(stated)) < abs(m.value) / 200]
    if causes:
        phrases = (english.word(f"mistake.{cause}") for cause in dict.fromkeys(causes))
        return "likely cause: " + "; or ".join(phrases)
    if abs(claim.exact - float(stated)) < abs(claim.exact) / 50:
        return "it is close: if early rounding explains it, give the calculation as `rounding`"
    return f"if the source prints it so, write {{printed: {claim.spec.printed}, misprint: why}}"
