"""A `cross` in words, and its steps."""

from collections.abc import Iterator

from reportgen.blocks.chi_squared import clause, leading_cells, table_reading, verdict
from reportgen.blocks.kinds import view
from reportgen.blocks.maths import chosen_steps, equation, with_rule
from reportgen.blocks.names import Names
from reportgen.blocks.opening import Opening
from reportgen.blocks.phrasing import decision, p_clause, paragraphs, sentences
from reportgen.document.nodes import Node, Paragraph
from reportgen.document.text import Text
from reportgen.language.digits import figure
from reportgen.methods.cross.computing import Cross
from reportgen.methods.cross.tables import heads, in_sentence, variables
from reportgen.spec.layout import ResultBlock, StepsBlock

SYMBOLS = {
    "n": "n",
    "r": "r",
    "s": "s",
    "k": r"\min(r, s)",
    "a": "n_{11}",
    "b": "n_{12}",
    "c": "n_{21}",
    "d": "n_{22}",
    "row1": r"n_{1\cdot}",
    "row2": r"n_{2\cdot}",
    "column1": r"n_{\cdot 1}",
    "column2": r"n_{\cdot 2}",
    "first_expected": r"\hat n_{11}",
    "first_part": "c_{11}",
    "chi2": r"\chi^2",
    "chi2_uncorrected": r"\chi^2",
    "phi2": r"\Phi^2",
    "chi2_normalised": r"\tilde\chi^2",
    "cramers_v": "V",
    "df": r"\nu",
    "odds_ratio": r"\mathrm{OR}",
}


def subject(cross: Cross, names: Names) -> str:
    return names.word("cross.subject", **variables(cross, names))


def figure_name(cross: Cross, key: str, at: float | None, names: Names) -> Text:
    return names.say(f"cross.{key}") if key in SYMBOLS else ()


@Opening
def opening(cross: Cross, names: Names) -> Text:
    said, own = in_sentence(cross, names), cross.figures()
    if not cross.test.df:
        return names.say("cross.undefined", **said)
    if cross.test.uncorrected:
        found = [names.say("cross.strength", n=own["n"], v=figure(own["cramers_v"]), **said)]
    else:
        found = [names.say("cross.independent", n=own["n"], **said)]
    if cross.plan.settings.inference:
        found.append(_verdict(cross, names))
    return sentences(found)


def _verdict(cross: Cross, names: Names) -> Text:
    test, own = cross.test, cross.figures()
    if test.small_cells and (p := own.get("fisher_p")) is not None:
        evidence = names.say("cross.by_fisher", p=p_clause(p, test.level))
        return decision("cross", p, test.level, evidence, names)
    return verdict("cross", test, names)


@view(ResultBlock)
def summary(cross: Cross, block: ResultBlock, names: Names) -> Iterator[Node]:
    """The result in words."""
    yield from paragraphs(opening.unless_said(cross, names))
    if cross.test.df:
        yield from paragraphs(_where(cross, names), _indices(cross, names))


def _where(cross: Cross, names: Names) -> Text:
    """Which cells make the association."""
    down, along = heads(cross, names)
    if not cross.is_two_by_two:

        def name(at: int) -> Text:
            i, j = divmod(at, len(along))
            return names.say("cross.cell", row=down[i], column=along[j])

        return leading_cells(cross.test, name, names)
    first, second = (names.percent(share) for share in cross.row_shares[:2, 0].tolist())
    levels = {"row1": down[0], "row2": down[1], "column": along[0]}
    found = [names.say("cross.two_shares", first=first, second=second, **levels)]
    if (ratio := cross.figures()["odds_ratio"]) is not None:
        found.append(names.say("cross.odds", ratio=figure(ratio), **levels))
    return sentences(found)


def _indices(cross: Cross, names: Names) -> Text:
    test, own = cross.test, cross.figures()
    indices = {name: figure(own[name]) for name in ("phi2", "chi2_normalised")}
    found = [names.say("cross.indices", chi2=figure(test.uncorrected), **indices)]
    if test.yates:
        found.append(names.say("cross.corrected", chi2=figure(test.corrected)))
    if cross.plan.settings.inference and own.get("fisher_p") is not None:
        if test.small_cells:
            found.append(names.say("cross.approximate", test=clause(test, names)))
        else:
            found.append(names.say("cross.exact", p=p_clause(own["fisher_p"], test.level)))
    return sentences(found)


@view(StepsBlock)
def steps(cross: Cross, block: StepsBlock, names: Names) -> Iterator[Node]:
    """The formulas, with the numbers put in."""
    test, inference = cross.test, cross.plan.settings.inference
    symbols = SYMBOLS | dict.fromkeys(cross.terms, "c")
    if test.yates:
        symbols["chi2"] = r"\chi^2_Y"
    for step in chosen_steps(cross, block):
        if step.name == "df" and not (inference or block.figures):
            continue
        is_corrected = step.name == "chi2" and test.yates
        label = names.say("cross.chi2_yates" if is_corrected else f"cross.{step.name}")
        found = equation(step, symbols, label, names.language)
        is_sum = "term0" in step.operands
        yield with_rule(found, r"\chi^2 = \sum_{i,j} c_{ij}") if is_sum else found
    if inference and not block.figures:
        yield from table_reading(test, names)
        if test.small_cells and cross.figures().get("fisher_p") is not None:
            yield Paragraph(sentences([names.say("cross.table_is_rough"), _verdict(cross, names)]))
