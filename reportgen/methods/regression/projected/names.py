"""How sentences name the absorbed columns, the instruments and what they instrument."""

from collections.abc import Iterable

from reportgen.blocks.names import Names
from reportgen.document.text import Text
from reportgen.methods.regression.names import regressor_name, term_name
from reportgen.methods.regression.projected.computing.fit import ProjectedFit


def absorbed_names(fit: ProjectedFit, names: Names) -> list[Text]:
    return [(names.stressed_variable(fit.dataset, one),) for one in fit.plan.spec.absorb]


def effects_of(fit: ProjectedFit, names: Names) -> Text:
    """Such as "the fixed effects of firm and year"."""
    return names.say("absorb.effects", of=names.language.listing(absorbed_names(fit, names)))


def instrument_names(fit: ProjectedFit, names: Names) -> Text:
    return names.some([names.stressed(regressor_name(names, fit, z)) for z in fit.instruments])


def term_names(fit: ProjectedFit, terms: Iterable[str], names: Names) -> Text:
    return names.some([names.stressed(term_name(names, fit, term)) for term in terms])
