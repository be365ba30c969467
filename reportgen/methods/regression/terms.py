"""The coefficients of several fits, lined up so that one row means one thing."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from reportgen.blocks.names import Names
from reportgen.methods.regression.computing.entries import Coefficient
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.model.design import Indicator
from reportgen.methods.regression.names import term_name


class TermRow(NamedTuple):
    term: str
    name: str
    """As it is printed."""
    coefficients: dict[Fit, Coefficient]
    """Of the fits that have it."""


def lined_up(fits: Sequence[Fit], names: Names) -> list[TermRow]:
    """A fit that lacks the first level has another reference, so its `zone[top]` is another row."""
    found: dict[tuple[str, tuple[str, ...]], dict[Fit, Coefficient]] = {}
    for fit in fits:
        for term, coefficient in fit.coefficients.items():
            found.setdefault((term, _references(fit, term, names)), {})[fit] = coefficient
    rows, uses = [], Counter(term for term, _ in found)
    for (term, references), own in found.items():
        name = term_name(names, next(iter(own)), term)
        if uses[term] > 1 and references:
            name = names.word("name.against", term=name, reference=", ".join(references))
        rows.append(TermRow(term, name, own))
    return rows


def _references(fit: Fit, term: str, names: Names) -> tuple[str, ...]:
    pieces = (p for r in fit.design.regressors if r.name == term for p in r.pieces)
    levels = (p for p in pieces if isinstance(p, Indicator) and p.reference is not None)
    return tuple(names.label(fit.dataset, p.request.name, p.reference or "") for p in levels)
