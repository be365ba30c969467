"""A `correlate` in words, and its steps."""

from collections.abc import Iterator

from reportgen.blocks.kinds import view
from reportgen.blocks.maths import chosen_steps, equation
from reportgen.blocks.names import Names
from reportgen.blocks.opening import Opening
from reportgen.blocks.phrasing import decision, paragraphs, sentences, test_clause
from reportgen.document.nodes import Node, Paragraph
from reportgen.document.text import Styled, Text
from reportgen.methods.correlate.computing import Correlation
from reportgen.methods.correlate.pair import Pair
from reportgen.methods.correlate.tables import (
    coefficient,
    in_sentence,
    matrix,
    pair_list,
    titles,
    variables,
)
from reportgen.spec.layout import ResultBlock, StepsBlock
from reportgen.stats.inference import Test

SYMBOLS = {
    "n": "n",
    "sum_x": r"\sum x_i",
    "sum_y": r"\sum y_i",
    "sum_xx": r"\sum x_i^2",
    "sum_yy": r"\sum y_i^2",
    "sum_xy": r"\sum x_i\, y_i",
    "sum_dd": r"\sum d_i^2",
    "scatter_xx": r"\sum (x_i - \bar x)^2",
    "scatter_yy": r"\sum (y_i - \bar y)^2",
    "scatter_xy": r"\sum (x_i - \bar x)(y_i - \bar y)",
    "mean_x": r"\bar x",
    "mean_y": r"\bar y",
    "var_x": r"\sigma_X^2",
    "var_y": r"\sigma_Y^2",
    "cov": r"\sigma_{XY}",
    "sample_var_x": "s_X^2",
    "sample_var_y": "s_Y^2",
    "sample_cov": "s_{XY}",
    "pearson": "r",
    "statistic": "t",
    "ranks_xx": "D_R",
    "ranks_yy": "D_S",
    "spearman": "r_S",
}


def subject(result: Correlation, names: Names) -> str:
    return names.word("correlate.title", columns=names.some(titles(result, names), feminine=True))


@Opening
def opening(result: Correlation, names: Names) -> Text:
    defined = [pair for pair in result.pairs if pair.values.get("pearson") is not None]
    if not defined:
        return names.say("correlate.undefined")
    pair = max(defined, key=lambda pair: abs(pair.figures()["pearson"]))
    own, said = pair.figures(), in_sentence(result, pair, names)
    r = coefficient(own["pearson"])
    if len(result.pairs) > 1:
        return names.say("correlate.strongest", r=r, n=pair.n, **said)
    direction = _direction(own["pearson"])
    found = [names.say(f"correlate.linear_{direction}", r=r, n=pair.n, **said)]
    if result.plan.settings.inference and own["p"] is not None:
        found.append(_verdict(pair, result.level, names))
    return sentences(found)


def _direction(value: float) -> str:
    if value == 0:
        return "none"
    direction = "up" if value > 0 else "down"
    return f"{direction}_perfect" if abs(value) == 1 else direction


def _verdict(pair: Pair, level: float, names: Names) -> Text:
    own = pair.figures()
    if own["statistic"] is None:
        return names.say("correlate.no_scatter")
    test = Test(own["statistic"], own["p"], (own["df"],))
    clause = test_clause("t", test, names, level, worked=True)
    return decision("correlate", own["p"], level, clause, names)


@view(ResultBlock)
def summary(result: Correlation, block: ResultBlock, names: Names) -> Iterator[Node]:
    """The result in words."""
    yield from paragraphs(opening.unless_said(result, names))
    if len(result.pairs) > 1:
        yield matrix(result, names)
        if result.plan.settings.inference or any(pair.n < result.n for pair in result.pairs):
            yield pair_list(result, names)
    elif (rho := result.pairs[0].values.get("spearman")) is not None:
        key = f"correlate.ranks_{_direction(rho)}"
        said = in_sentence(result, result.pairs[0], names)
        found = [names.say(key, rho=coefficient(rho), **said)]
        if result.plan.settings.inference and "statistic" in result.pairs[0].values:
            found.append(names.once(names.say("correlate.assumes")))
        yield Paragraph(sentences(found))


@view(StepsBlock)
def steps(result: Correlation, block: StepsBlock, names: Names) -> Iterator[Node]:
    """The formulas, with the numbers put in."""
    chosen = list(chosen_steps(result, block))
    hidden = () if result.plan.settings.inference or block.figures else ("statistic",)
    with_ties = names.say("correlate.with_ties")
    for end, pair in result.worked.items():
        symbols = {name + end: tex for name, tex in _symbols(result).items()}
        own = [step for step in chosen if step.name in symbols]
        if own and end:
            said = names.say("correlate.x_and_y", **variables(result, pair, names))
            yield Paragraph((Styled("strong", said),))
        for step in own:
            name = step.name.removesuffix(end)
            if name == "spearman" and pair.has_ties and names.once(with_ties):
                yield Paragraph(with_ties)
            if name not in hidden:
                yield equation(step, symbols, names.say(f"correlate.{name}"), names.language)
    if len(result.worked) < len(result.pairs):
        yield Paragraph(names.say("correlate.first_pairs", count=len(result.worked)))


def _symbols(result: Correlation) -> dict[str, str]:
    """With counts, each term of a sum is taken nᵢ times."""
    if result.n == result.rows_used:
        return SYMBOLS
    return {k: tex + r"\, n_i" if tex.startswith(r"\sum") else tex for k, tex in SYMBOLS.items()}
