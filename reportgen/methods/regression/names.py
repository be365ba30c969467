"""How a report names a fit's terms and figures."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from reportgen.blocks.grammar import Article, Noun
from reportgen.blocks.names import Names
from reportgen.document.text import Math, Text
from reportgen.formula.expressions import Quantity
from reportgen.formula.tree import BINDING, Name, binding, write
from reportgen.language.digits import as_typed
from reportgen.language.words import Value
from reportgen.methods.regression.computing.entries import STATISTICS, Coefficient
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.model.design import Indicator, Regressor
from reportgen.methods.regression.computing.sums import is_weighted
from reportgen.methods.regression.computing.time_order import count_units

SYMBOLS = {
    "n": "n",
    "observations": "n",
    "sum_x": r"\sum x_i",
    "sum_y": r"\sum y_i",
    "mean_x": "m_X",
    "mean_y": "m_Y",
    "mean_xx": "m_{X^2}",
    "mean_yy": "m_{Y^2}",
    "mean_xy": "m_{XY}",
    "var_x": "V(X)",
    "var_y": "V(Y)",
    "cov": r"\mathrm{cov}(X,Y)",
    "sample_var_x": "s_X^2",
    "sample_var_y": "s_Y^2",
    "sample_cov": "s_{XY}",
    "slope": "b",
    "intercept": "a",
    "r": "r",
    "r2": "R^2",
    "r2_adjusted": r"\bar R^2",
    "eta2": r"\eta^2",
    "var_residual": r"V_{\mathrm{res}}",
    "sigma": "s",
    "sigma2": "s^2",
    "f": "F",
    "rho": r"\rho",
}
MOMENTS = ("mean_x", "mean_y", "var_x", "var_y", "cov")
MOST_IN_A_TITLE = 4
_OF_THE_POOLED_FIT = {"coefficients", "anova", "tests", "decomposition", "influential"}
_POWERS = {"^2": "²", "^3": "³"}


def response_of(fit: Fit) -> Quantity:
    """As the formula has it, even for a fit on the means."""
    response = fit.plan.formula.response
    return Quantity(response.tree, tuple(response.requests))


def title_beside_others(names: Names, fit: Fit) -> str:
    """The title of a fit with `by` names its groups' fits, so the pooled one must say so."""
    title = names.title(fit)
    return names.word("summary.pooled_caption", caption=title) if fit.groups else title


def caption_of(names: Names, key: str, fit: Fit, /, **values: Value) -> Text:
    """The phrase `caption.KEY`, and whose figures these are."""
    caption = names.say(f"caption.{key}", y=names.stressed(response_name(names, fit)), **values)
    if fit.groups and key in _OF_THE_POOLED_FIT:
        caption = names.say("summary.pooled_caption", caption=caption)
    return names.caption(caption, fit)


def quantity_name(names: Names, fit: Fit, quantity: Quantity) -> str:
    if isinstance(quantity.tree, Name):
        return names.variable(fit.dataset, quantity.tree.text)
    text = write(quantity.tree, lambda name: names.operand(fit.dataset, name))
    text = re.sub(r"\(\(([^()]*)\)\)", r"(\1)", text.replace(" * ", " × "))
    if binding(quantity.tree) < BINDING["/"]:
        return f"({text})"
    return text[:-2] + _POWERS[text[-2:]] if text[-2:] in _POWERS else text


def regressor_name(names: Names, fit: Fit, regressor: Regressor) -> str:
    return " × ".join(_piece_name(names, fit, piece) for piece in regressor.pieces)


def term_name(names: Names, fit: Fit, term: str) -> str:
    index = fit.design.names.index(term)
    if index == 0:
        return names.word("name.intercept")
    return regressor_name(names, fit, fit.design.regressors[index - 1])


def level_name(names: Names, fit: Fit, column: str, level: str) -> str:
    return f"{names.variable(fit.dataset, column)} [{names.label(fit.dataset, column, level)}]"


def response_name(names: Names, fit: Fit) -> str:
    return quantity_name(names, fit, response_of(fit))


def unit_of(names: Names, fit: Fit, piece: Quantity | Indicator) -> str:
    """A function of a column no longer has its unit."""
    if isinstance(piece, Quantity) and isinstance(piece.tree, Name):
        return names.column_unit(fit.dataset, piece.tree.text)
    return ""


def noun_of(names: Names, fit: Fit, quantity: Quantity) -> Noun:
    if isinstance(quantity.tree, Name):
        return names.noun(fit.dataset, quantity.tree.text)
    return Noun(quantity_name(names, fit, quantity))


def with_unit(names: Names, fit: Fit, quantity: Quantity) -> str:
    name, unit = quantity_name(names, fit, quantity), unit_of(names, fit, quantity)
    return f"{name} ({unit})" if unit else name


def size_of(names: Names, fit: Fit) -> Text:
    """Such as "180 observations of 90 units (county)". Rows that share a unit are no units."""
    n = fit.n or 0
    if fit.sample and fit.plan.panel:
        units = names.say("panel.units", count=count_units(fit.sample, fit.plan))
        column = names.stressed_variable(fit.dataset, fit.plan.panel.name)
        return names.say("panel.size", count=n, units=units, column=column)
    if fit.plan.spec.rows_are_units:
        return names.say("summary.from_units", count=n)
    observations = names.say("summary.from_observations", count=n)
    if not fit.clusters:
        return observations
    clusters = names.language.listing(
        names.say("errors.clusters", count=count, by=names.stressed_variable(fit.dataset, by))
        for by, count in fit.clusters.items()
    )
    return names.say("summary.in_clusters", observations=observations, clusters=clusters)


def variables_line(names: Names, fit: Fit) -> Text:
    """What X and Y stand for."""

    def named(name: str, unit: str) -> Text:
        return (names.stressed(name), f" ({unit})") if unit else (names.stressed(name),)

    y = named(response_name(names, fit), unit_of(names, fit, response_of(fit)))
    if not fit.is_line:
        return names.say("name.y_is", y=y)
    regressor = fit.design.regressors[0]
    unit = unit_of(names, fit, regressor.pieces[0]) if len(regressor.pieces) == 1 else ""
    return names.say("name.x_and_y_are", x=named(regressor_name(names, fit, regressor), unit), y=y)


def weight_symbol(fit: Fit) -> str:
    """Empty where every row counts once."""
    if fit.plan.weights:
        return "w_i"
    return "n_i" if is_weighted(fit) else ""


def figure_name(names: Names, figure: str) -> Text:
    """A figure's name in words and its symbol, such as "Slope, b"."""
    words = names.say(f"figure.{figure}")
    if figure in SYMBOLS and figure != "r2_adjusted":
        return (*words, ", ", Math(SYMBOLS[figure]))
    return words


def claimed_name(fit: Fit, figure: str, at: float | None, names: Names) -> Text:
    """What `errata` calls a figure, or a call of `predict` at one value."""
    if figure == "predict" and at is not None:
        return names.say("table.prediction_at", point=as_typed(at))
    return figure_name(names, figure) if figure in STATISTICS else ()


def subject(fit: Fit, names: Names) -> str:
    """What the fit relates, for a report without a title."""
    requests = fit.plan.formula.regressors
    variables = dict.fromkeys(names.variable(fit.dataset, request.name) for request in requests)
    if not variables:
        return response_name(names, fit)
    x = names.language.listing(variables)
    if len(variables) == 1:
        x = Article.before(names.noun(fit.dataset, requests[0].name).article, x)
    if len(variables) > MOST_IN_A_TITLE:
        x = names.say("name.variables", count=len(variables))
    return names.word("heading.title", y=response_name(names, fit), x=x)


def _piece_name(names: Names, fit: Fit, piece: Quantity | Indicator) -> str:
    if isinstance(piece, Quantity):
        return quantity_name(names, fit, piece)
    return level_name(names, fit, piece.request.name, piece.level)


class TermRow(NamedTuple):
    term: str
    name: str
    """As it is printed."""
    coefficients: dict[Fit, Coefficient]
    """Of the fits that have it."""


def lined_up(fits: Sequence[Fit], names: Names) -> list[TermRow]:
    """The coefficients of several fits, so that one row means one thing.

    A fit that lacks the first level has another reference, so its `zone[top]` is another row.
    """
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
