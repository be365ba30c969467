"""The coefficients of several fits, lined up so that one row means one thing."""

from collections import Counter
from collections.abc import Sequence

from reportgen.analysis.fit import Coefficient, Fit
from reportgen.blocks.names import Voice
from reportgen.formula.design import Indicator


def lined_up(fits: Sequence[Fit], voice: Voice) -> list[tuple[str, str, dict[Fit, Coefficient]]]:
    """Each term, its printed name, and the fits that have it.

    A fit that lacks the first level has another reference, so its `zone[top]` is another row.
    """
    found: dict[tuple[str, tuple[str, ...]], dict[Fit, Coefficient]] = {}
    for fit in fits:
        for term, coefficient in fit.coefficients.items():
            found.setdefault((term, _references(fit, term, voice)), {})[fit] = coefficient
    rows, uses = [], Counter(term for term, _ in found)
    for (term, references), own in found.items():
        name = voice.term(next(iter(own)), term)
        if uses[term] > 1 and references:
            name = voice.word("name.against", term=name, reference=", ".join(references))
        rows.append((term, name, own))
    return rows


def _references(fit: Fit, term: str, voice: Voice) -> tuple[str, ...]:
    pieces = (p for r in fit.design.regressors if r.name == term for p in r.pieces)
    levels = (p for p in pieces if isinstance(p, Indicator) and p.reference is not None)
    return tuple(voice.label(fit, p.request.name, p.reference or "") for p in levels)
