"""`summary` and `steps` of a probability."""

from collections.abc import Iterator
from fractions import Fraction

from reportgen.blocks.kinds import view
from reportgen.blocks.maths import equation
from reportgen.blocks.names import Names
from reportgen.blocks.opening import Opening
from reportgen.blocks.phrasing import paragraphs
from reportgen.document.nodes import Equation, Node, Paragraph
from reportgen.document.text import Number, Text
from reportgen.formula.tree import Name
from reportgen.language.digits import as_typed, figure, printed, significant
from reportgen.methods.probability.computing import MOST_TERMS, Probability
from reportgen.methods.probability.laws import Continuous, Discrete
from reportgen.spec.layout import ResultBlock, StepsBlock
from reportgen.spec.messages import require_known
from reportgen.stats.laws import ChiSquaredLaw
from reportgen.working.steps import Step, work_out

_SIGNS = {"equal": "=", "below": "<", "at_most": r"\le", "above": ">", "at_least": r"\ge"}
_MOMENTS = ("mean", "mean_square", "variance", "sd")
_NEGLIGIBLE = 1e-11


def chance(value: float) -> Number:
    """Four decimals, as in a table, unless they would lose it."""
    return Number(value, 4) if _suits_a_table(value) else figure(value)


def _suits_a_table(value: float) -> bool:
    return 0.01 <= value < 0.9995 and significant(value, 12).decimals > 3


def _typed(value: float) -> Number | str:
    """A fraction such as 1/6 stays one: 0.167 would give another answer."""
    if float(f"{value:.12g}") == value:
        return as_typed(value)
    fraction = Fraction(value).limit_denominator(10**6)
    return str(fraction) if float(fraction) == value else figure(value)


def law_name(result: Probability, names: Names) -> Text:
    values = {name: _typed(value) for name, value in result.parameters.items()}
    if isinstance(result.law, Discrete) and result.kind == "values":
        return names.say("probability.law_values", count=len(result.law.values))
    count = 1 if result.parameters.get("df") == 1 else 0
    return names.say(f"probability.law_{result.kind}", count=count, **values)


def subject(result: Probability, names: Names) -> str:
    return names.word(f"probability.subject_{result.kind}")


def event_tex(result: Probability, names: Names) -> str:
    ends = [names.language.tex(as_typed(end)) for end in result.ends.values()]
    if len(ends) == 2:
        return rf"P({ends[0]} \le X \le {ends[1]})"
    return f"P(X {_SIGNS.get(result.plan.spec.asked[0], '=')} {ends[0]})"


def _is_settled(result: Probability) -> bool:
    """Whether the event is impossible or certain, and not merely all but so."""
    law, event = result.law, result.event
    assert event is not None
    if isinstance(law, Continuous):
        is_chi2 = isinstance(law.law, ChiSquaredLaw)
        is_whole = event.low <= 0 and event.high == float("inf")
        return event.low == event.high or (is_chi2 and (event.high <= 0 or is_whole))
    if result.kind == "values" or result.parameters.get("p") in (0, 1):
        return True
    return len(law.positions(event)) in (0, len(law.values))


def _is_extreme(result: Probability) -> bool:
    """Whether a double has rounded it to 0 or 1."""
    value = result.figures()["value"]
    return (value == 0 or value > 1 - _NEGLIGIBLE) and not _is_settled(result)


def answer(result: Probability, names: Names) -> str:
    """The event and its probability, or the quantile, in TeX."""
    value, tex = result.figures()["value"], names.language.tex
    if result.event is None:
        number = figure(value) if isinstance(result.law, Continuous) else as_typed(value)
        return f"{_quantile_symbol(result, names)} = {tex(number)}"
    if _is_extreme(result):
        return rf"{event_tex(result, names)} \approx {round(value)}"
    return f"{event_tex(result, names)} = {tex(chance(value))}"


def _quantile_symbol(result: Probability, names: Names) -> str:
    return f"x_{{{names.language.tex(as_typed(result.plan.spec.quantile))}}}"


@Opening
def opening(result: Probability, names: Names) -> Text:
    spec, law, value = result.plan.spec, law_name(result, names), result.figures()["value"]
    if spec.quantile:
        is_continuous = isinstance(result.law, Continuous)
        key = "probability.quantile" if is_continuous else "probability.quantile_discrete"
        number = figure(value) if is_continuous else as_typed(value)
        return names.say(key, law=law, share=as_typed(spec.quantile), value=number)
    if result.event is None:
        return (*names.say("probability.has", law=law), " ", *_moments(result, names))
    ends = as_typed(result.event.low), as_typed(result.event.high)
    ends_weigh_nothing = spec.asked[0] == "between" and isinstance(result.law, Continuous)
    asked = "between_continuous" if ends_weigh_nothing else spec.asked[0]
    event = names.say(f"probability.{asked}", low=ends[0], high=ends[1])
    shown: Text = (chance(value),)
    if _is_extreme(result):
        shown = names.say("probability.practically", value=round(value))
    return names.say("probability.found", law=law, event=event, value=shown)


def _moments(result: Probability, names: Names) -> Text:
    figures = result.figures()
    if figures["mean"] is None:
        return ()
    numbers = {name: figure(figures[name]) for name in ("mean", "variance", "sd")}
    if result.kind == "normal":
        numbers |= {name: as_typed(value) for name, value in result.parameters.items()}
    key = "mean_alone" if figures["variance"] is None else "moments"
    return names.say(f"probability.{key}", **numbers)


@view(ResultBlock)
def summary(result: Probability, block: ResultBlock, names: Names) -> Iterator[Node]:
    """The result in words."""
    yield from paragraphs(opening.unless_said(result, names))
    event = result.event
    if event and event.low == event.high and isinstance(result.law, Continuous):
        yield Paragraph(names.say("probability.no_single_value"))
    elif result.plan.spec.asked and result.kind != "normal" and _moments(result, names):
        yield Paragraph(_moments(result, names))


@view(StepsBlock)
def steps(result: Probability, block: StepsBlock, names: Names) -> Iterator[Node]:
    """The formulas, with the numbers put in."""
    ruled = [rule.name for rule in result.rules()]
    moments = [name for name in ruled if name in _MOMENTS]
    answering = [name for name in ruled if name not in (*moments, "value")]
    if result.plan.spec.asked:
        answering += [*result.readings, "value"]
    require_known(block.figures, answering + moments, "no step")
    # A normal distribution is given by its moments.
    usual = answering if result.kind == "normal" and answering else answering + moments
    symbols = _symbols(result, names)
    for name in block.figures or usual:
        if name in result.readings:
            yield _reading(result, name, block.decimals, symbols[name], names)
        else:
            yield from _worked(result, name, block.decimals, symbols, names)


def _reading(
    result: Probability, name: str, decimals: int | None, symbol: str, names: Names
) -> Equation:
    """With all the digits that the answer takes from it."""
    value, last = result.readings[name], _step(result, "value", decimals)
    number = figure(value) if name == "z" else chance(value)
    if last and name in last.operands:
        number = max(number, last.operands[name], key=lambda one: one.decimals)
    sign = r"\approx" if printed(number) in ("0", "1") else "="
    return Equation(
        (f"{symbol} {sign} {names.language.tex(number)}",), names.say("inference.table")
    )


def _step(result: Probability, name: str, decimals: int | None) -> Step | None:
    is_chance = (name == "value" and result.event is not None) or name.startswith("chance_")
    if decimals is None and is_chance and _suits_a_table(result.figures()[name]):
        decimals = 4
    rule = next((rule for rule in result.rules() if rule.name == name), None)
    known = result.quantities()
    chances = {
        key: chance(value)
        for key, value in known.items()
        if value and key != "z" and (key in result.readings or key.startswith("chance_"))
    }
    return work_out(rule, known, decimals, chances) if rule else None


def _worked(
    result: Probability, name: str, decimals: int | None, symbols: dict[str, str], names: Names
) -> Iterator[Equation]:
    is_answer = name == "value" and result.event is not None
    step = _step(result, name, decimals)
    label = figure_name(result, name, None, names)
    if step is None or (is_answer and _is_extreme(result)):
        if name == "value":
            yield Equation((answer(result, names),), label)
    elif not (isinstance(step.tree, Name) and symbols[step.tree.text] == symbols[name]):
        yield equation(step, symbols, label, names.language)


def figure_name(result: Probability, name: str, at: float | None, names: Names) -> Text:
    if name == "value" and result.event is None:
        name = "quantile"
    key = "probability_figure." + ("chance" if name.startswith("chance_") else name)
    return names.say(key) if key in names.language.phrases else ()


def _symbols(result: Probability, names: Names) -> dict[str, str]:
    law, tex, figures = result.law, names.language.tex, result.figures()
    symbols = {"n": "n", "p": "p", "k": "k", "factorial": "k!", "df": r"\nu"}
    symbols |= {"mean": r"\lambda" if result.kind == "poisson" else r"\mu", "sd": r"\sigma"}
    symbols |= {"variance": r"\sigma^2", "mean_square": "E(X^2)"}
    for j, mark in (("", ""), ("_low", "_1"), ("_high", "_2")):
        symbols |= {f"x{j}": f"x{mark}", f"z{j}": f"z{mark}"}
    if result.event:
        symbols["value"] = event_tex(result, names)
    elif share := result.plan.spec.quantile:
        symbols["value"] = _quantile_symbol(result, names)
        symbols["z"] = rf"\Phi^{{-1}}({tex(as_typed(share))})"
    if isinstance(law, Discrete):
        for name, k in result.cumulated.items():
            symbols[name] = rf"P(X \le {tex(as_typed(law.values[k]))})"
        for k in result.terms or ():
            symbols[f"chance_{k}"] = f"P(X = {tex(as_typed(law.values[k]))})"
        for k in range(MOST_TERMS):
            symbols |= {f"x_{k}": f"x_{{{k + 1}}}", f"p_{k}": f"p_{{{k + 1}}}"}
        return symbols
    for j, end in result.ends.items():
        if f"z{j}" in figures:
            symbols[f"left{j}"] = rf"\Phi({tex(figure(figures[f'z{j}']))})"
        else:
            symbols[f"left{j}"] = rf"P(X \le {tex(as_typed(end))})"
    return symbols
