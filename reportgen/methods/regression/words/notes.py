"""A fit's notes, in words."""

from reportgen.blocks.estimates import visible
from reportgen.blocks.kinds import NoteKind
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import sentences
from reportgen.document.text import Styled, Text
from reportgen.language.digits import as_typed, figure, precise
from reportgen.language.words import Value
from reportgen.methods.regression.computing.entries import Prediction
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.names import noun_of, response_name, response_of, term_name
from reportgen.methods.regression.tables.predictions import point_text
from reportgen.result import Note


def _words(note: Note, names: Names) -> Text:
    fit = note.result
    assert isinstance(fit, Fit)
    key = f"note.{note.code.replace('-', '_')}"
    if note.facts.get("responses"):
        key += "_responses"
    if note.code == "perfect-fit" and not (fit.var_y and fit.df_residual):
        key += "_saturated" if fit.var_y else "_constant"
    if note.code == "impossible-probability" and fit.plan.spec.is_projected:
        # A logit cannot absorb or instrument, so none is suggested.
        key += "_alone"
    y = noun_of(names, fit, response_of(fit)).definite
    field = Styled("code", ("family: logit",))
    return names.say(key, y=y, field=field, **_values(fit, note, names))


def _linear_probability(note: Note, names: Names) -> Text:
    fit, count = note.result, note.facts["count"]
    assert isinstance(fit, Fit)
    outside = names.say("note.fitted_outside", count=count, n=fit.n or 0) if count else ()
    return sentences([_words(note, names), outside])


_OF_R2 = ("r2", "summary", "decomposition", "whole compare", "whole groups", "whole steps")
NOTES = (
    NoteKind("extrapolation", _words, beside=["whole predictions"]),
    NoteKind("sparse-means", _words, beside=["eta2", "means"]),
    NoteKind("different-rows", _words, beside=["compare"]),
    NoteKind("constrained-r2", _words, beside=_OF_R2),
    NoteKind("narrow-x", _words),
    NoteKind("fragile", _words),
    NoteKind("means-r2", _words),
    NoteKind("small-group", _words),
    NoteKind("perfect-fit", _words),
    NoteKind("collinear", _words),
    NoteKind("linear-probability", _linear_probability),
    NoteKind("impossible-probability", _words, beside=["whole predictions"]),
    NoteKind("no-estimate"),
)


def _values(fit: Fit, note: Note, names: Names) -> dict[str, Value]:
    facts = note.facts
    match note.code:
        case "extrapolation" | "impossible-probability":
            return _points(fit, facts["points"], names)
        case "narrow-x":
            x = names.noun(fit.dataset, fit.design.variables[0].name).definite
            return {"x": x, "low": as_typed(facts["low"]), "high": as_typed(facts["high"])}
        case "fragile":
            coefficient = fit.coefficients[facts["term"]]
            return {
                "row": names.row_list(fit.dataset, [facts["row"]], 1),
                "x": names.stressed(term_name(names, fit, facts["term"])),
                "before": precise(coefficient.estimate, coefficient.se),
                "after": visible(facts["estimate"] or 0, coefficient.se),
                "r2_before": figure(fit.r2),
                "r2_after": figure(facts["r2"]),
            }
        case "collinear":
            terms = [names.stressed(term_name(names, fit, term)) for term in facts["terms"]]
            return {"terms": names.some(terms), "vif": figure(facts["vif"])}
        case "different-rows":
            listed = []
            for one in facts["fits"]:
                own = response_name(names, one) if facts["responses"] else figure(one.n)
                listed.append((*names.quoted(one), " (", own, ")"))
            return {"sizes": names.some(listed)}
        case "small-group":
            return {"count": fit.n or 0}
        case "sparse-means":
            return {"single": facts["single"], "distinct": facts["distinct"]}
    return {}


def _points(fit: Fit, outside: list[Prediction], names: Names) -> dict[str, Value]:
    """Such as "age = 0, 20 and 40"."""
    points = list(dict.fromkeys(point_text(fit, p, names) for p in outside))
    if len(outside[0].at) == 1:
        points[1:] = [point[-1:] for point in points[1:]]
    return {"count": len(points), "points": names.some(points)}
