"""The omitted-variable identity: what a short fit's coefficients take up from a long fit's."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.notes import notes_on_comparison
from reportgen.methods.regression.computing.numerics.solver import least_squares
from reportgen.problems import Place, refusal
from reportgen.result import Figures, Rule
from reportgen.stats.exact import Decimals, chop, precisely

MOST_OMITTED = 12


@dataclass(frozen=True)
class Omitted:
    gamma: float
    """Its coefficient in the long fit."""
    delta: float
    """Its slope on the kept term, in a regression on all the short fit's terms."""
    product: float


@dataclass(frozen=True)
class Bias:
    """Of one term that both fits have."""

    short: float
    long: float
    bias: float
    omitted: dict[str, Omitted]

    def rule(self) -> Rule:
        products = (f"gamma{k} * delta{k}" for k in range(1, len(self.omitted) + 1))
        return Rule("short", (" + ".join(["long", *products]),))

    def quantities(self) -> dict[str, float]:
        found = {"short": self.short, "long": self.long}
        for k, term in enumerate(self.omitted.values(), 1):
            found |= {f"gamma{k}": term.gamma, f"delta{k}": term.delta}
        return found


def bias_figures(fits: Sequence[Fit]) -> Figures:
    short, long = fits
    _, biases = omitted_variable_bias(short, long, None)
    return {"bias": {str(long.name): {term: asdict(found) for term, found in biases.items()}}}


@precisely
def omitted_variable_bias(
    short: Fit, long: Fit, place: Place | None
) -> tuple[list[str], dict[str, Bias]]:
    """The terms that the short fit leaves out, and the bias of each of its regressors."""
    omitted = [term for term in long.coefficients if term not in short.coefficients]
    if fault := _fault(short, long, omitted):
        raise refusal(f"`bias` compares a short fit with a long one: {fault}", place)
    in_long = dict(zip(long.design.names, long.estimate.solution.coefficients, strict=True))
    deltas = {term: _auxiliary(short, long, term) for term in omitted}
    biases = {}
    for index, kept in enumerate(short.design.names[1:], 1):
        pairs = {term: (in_long[term], deltas[term][index]) for term in omitted}
        terms = {term: Omitted(float(g), float(d), float(g * d)) for term, (g, d) in pairs.items()}
        in_short = short.estimate.solution.coefficients[index]
        gap = chop(in_short - in_long[kept], in_short)
        biases[kept] = Bias(float(in_short), float(in_long[kept]), float(gap), terms)
    return omitted, biases


def _fault(short: Fit, long: Fit, omitted: list[str]) -> str:
    """Why the identity would not hold."""
    if not omitted or not short.coefficients.keys() <= long.coefficients.keys():
        return "the second fit must have all the terms of the first, and more"
    if "intercept" in omitted:
        return "both must have an intercept, or neither"
    if any(notes_on_comparison([short, long])) or short.plan.weights != long.plan.weights:
        return "both must use the same rows, weights and response"
    if any(fit.estimate.constraints or not fit.solved for fit in (short, long)):
        return "neither may be constrained or too small"
    if len(omitted) > MOST_OMITTED:
        return f"at most {MOST_OMITTED} terms may be left out"
    return ""


def _auxiliary(short: Fit, long: Fit, omitted: str) -> Decimals:
    """The coefficients of an omitted column on the short fit's columns."""
    at = [long.design.names.index(name) for name in (*short.design.names, omitted)]
    return least_squares(long.estimate.summary.of_columns(at), short.estimate.implied).coefficients
