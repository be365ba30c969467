"""A formula's meaning: a response and a list of terms, before any data is seen."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from itertools import combinations

from reportgen.data.table import Request, Role
from reportgen.formula import arithmetic
from reportgen.formula.computed import Extractor, Timeline
from reportgen.formula.parser import parse
from reportgen.formula.recipes import is_condition
from reportgen.formula.tree import (
    Apply,
    Call,
    Constant,
    Name,
    Tree,
    chain,
    factor_name,
    names_in,
    write,
)
from reportgen.problems import Place, refusal
from reportgen.spec.located import Scalar

MOST_TERMS = 500
LOG_BASES = {"log": math.e, "log10": 10.0, "log2": 2.0}


@dataclass(frozen=True)
class Factor:
    """One thing that a term multiplies: a column, arithmetic on columns, or a polynomial."""

    tree: Tree
    role: Role = "number"
    degree: int = 1

    @property
    def name(self) -> str:
        if self.degree > 1:
            return f"poly({write(self.tree)}, {self.degree})"
        return factor_name(self.tree)

    @property
    def requests(self) -> list[Request]:
        return [Request(name, self.role) for name in names_in(self.tree)]

    @property
    def powers(self) -> list[Tree]:
        exponents = [Constant(Decimal(k), str(k)) for k in range(2, self.degree + 1)]
        return [self.tree, *(Apply("^", (self.tree, k)) for k in exponents)]


Term = tuple[Factor, ...]


@dataclass(frozen=True)
class Formula:
    source: Scalar
    response: Factor
    terms: tuple[Term, ...]
    has_intercept: bool

    @property
    def regressors(self) -> list[Request]:
        asked = (request for term in self.terms for factor in term for request in factor.requests)
        return list(dict.fromkeys(asked))

    @property
    def log_base(self) -> float | None:
        """The base, if the response is a logarithm."""
        match self.response.tree:
            case Call(Name(name), _):
                return LOG_BASES.get(name)
        return None

    @property
    def logs_a_column(self) -> bool:
        """Whether the response is the logarithm of a plain column, as log(y) is."""
        match self.response.tree:
            case Call(Name(name), (Name(),)):
                return name in LOG_BASES
        return False

    @property
    def has_one_variable(self) -> bool:
        """Whether all the regressors are made from one column, as x and x^2 are."""
        return len({request.name for request in self.regressors}) == 1

    @property
    def requests(self) -> list[Request]:
        return list(dict.fromkeys(self.response.requests + self.regressors))


def parse_formula(
    source: Scalar, params: Mapping[str, Scalar] | None = None, timeline: Timeline | None = None
) -> Formula:
    tree, place = parse(source), source.place
    if not (isinstance(tree, Apply) and tree.operator == "~"):
        raise refusal("a formula needs a ~", place, "write the response first, as in y ~ x")
    left, right = tree.operands
    extractor = Extractor(source, params or {}, timeline)
    if is_condition(right) and isinstance(right, Apply) and right.operator != "|":
        hint = "write it as in y ~ x + I(age > 40)"
        raise refusal("a condition among the terms goes inside I()", place, hint)
    response = _arithmetic(extractor.named(left), place)
    parts = [(sign, extractor.named(part)) for sign, part in chain(right, ("+", "-"))]
    terms, has_intercept = _right_side(parts, place)
    if not terms and not has_intercept:
        raise refusal(
            "this formula has nothing to fit", place, "write y ~ x, or y ~ 1 for the mean"
        )
    if any(len(term) == 1 and term[0].tree == response.tree for term in terms):
        raise refusal(f'"{response.name}" stands on both sides of the formula', place)
    # Main effects come before interactions, as in R, whose sequential tables then agree with ours.
    return Formula(source, response, tuple(sorted(terms, key=len)), has_intercept)


def _right_side(parts: list[tuple[str, Tree]], place: Place | None) -> tuple[list[Term], bool]:
    terms: list[Term] = []
    has_intercept = True
    for sign, part in parts:
        match part:
            case Apply("-", (Constant(value),)) if value == 1 and sign == "+":
                has_intercept = False
            case Constant(value) if value in (0, 1):
                has_intercept = (value == 1) == (sign == "+")
            case _ if sign == "+":
                terms = _distinct(terms + _expand(part, place), place)
            case _:
                terms = _without(terms, part, place)
    return terms, has_intercept


def _expand(tree: Tree, place: Place | None) -> list[Term]:
    match tree:
        case Apply("+", (left, right)):
            return _expand(left, place) + _expand(right, place)
        case Apply("-", (left, right)):
            return _without(_expand(left, place), right, place)
        case Apply("*" | ":" as operator, (left, right)):
            first, second = _expand(left, place), _expand(right, place)
            crossed = [tuple(dict.fromkeys(a + b)) for a in first for b in second]
            if any(a == b for a in first for b in second) and len(crossed) == 1:
                raise refusal(f"{write(tree)} crosses a term with itself", place, "a square is x^2")
            return _distinct(first + second + crossed if operator == "*" else crossed, place)
        case Apply("^", (Apply("+") as base, Constant(power))) if (
            power > 1 and power % 1 == 0 and len(set(names_in(base))) > 1
        ):
            hint = f"write I({write(tree)}) for the power, or {_interactions(base, int(power))}"
            raise refusal(f"{write(tree)} is ambiguous: R reads it as interactions", place, hint)
    return [(_factor(tree, place),)]


def _interactions(total: Tree, order: int) -> str:
    """What R means by (a + b + c)^2, in a form that means the same here."""
    parts = [write(part) for _, part in chain(total, ("+",))]
    if order >= len(parts):
        return " * ".join(parts)
    if math.comb(len(parts), order) > MOST_TERMS:
        return "each interaction, as in a * b"
    return " + ".join(" * ".join(chosen) for chosen in combinations(parts, order))


def _factor(tree: Tree, place: Place | None) -> Factor:
    match tree:
        case Name():
            return Factor(tree, "either")
        case Call(Name("C" | "factor"), (Name() as column,)):
            return Factor(column, "category")
        case Call(Name("C" | "factor"), _):
            raise refusal("C() takes the name of one column", place)
        case Call(Name("poly"), arguments):
            match arguments:
                case (base, Constant(degree)) if degree in range(1, arithmetic.HIGHEST_DEGREE + 1):
                    return Factor(_arithmetic(base, place).tree, degree=int(degree))
            limit = arithmetic.HIGHEST_DEGREE
            message = f"poly() takes a column and a whole degree from 1 to the limit of {limit}"
            raise refusal(message, place, "as in poly(x, 3)")
    return _arithmetic(tree, place)


def _arithmetic(tree: Tree, place: Place | None) -> Factor:
    arithmetic.check(tree, place)
    if not any(names_in(tree)):
        hint = (
            "arithmetic goes inside I(), as in I(2 * x); a column named by a number, in backticks"
        )
        raise refusal(f'"{write(tree)}" is a number, not a column', place, hint)
    match tree:
        case Call(Name("I"), (inside,)):
            return Factor(inside)
    return Factor(tree)


def _distinct(terms: list[Term], place: Place | None) -> list[Term]:
    kept: dict[frozenset[str], Term] = {}
    for term in terms:
        kept.setdefault(_identity(term), term)
    if len(kept) > MOST_TERMS:
        raise refusal(f"this formula has more terms than the limit of {MOST_TERMS}", place)
    return list(kept.values())


def _without(terms: list[Term], unwanted: Tree, place: Place | None) -> list[Term]:
    gone = {_identity(term) for term in _expand(unwanted, place)}
    if not gone <= set(map(_identity, terms)):
        message = f'"- {write(unwanted)}" removes a term that the formula does not have'
        hint = "a difference goes inside I(), as in I(a - b); a name with a hyphen, in backticks"
        raise refusal(message, place, hint)
    return [term for term in terms if _identity(term) not in gone]


def _identity(term: Term) -> frozenset[str]:
    return frozenset(f"C({f.name})" if f.role == "category" else f.name for f in term)
