"""The findings, the hypotheses and the decision, in words that are true of a test."""

from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import p_clause, sentences, separator, statistic_clause
from reportgen.document.text import Text
from reportgen.language.digits import figure
from reportgen.result import Result
from reportgen.stats.intervals import Interval
from reportgen.stats.laws import FisherLaw, StandardNormal, StudentLaw
from reportgen.stats.significance import Significance


def interval_of(result: Result) -> Interval:
    """The estimate alone, in a report without inference."""
    figures = result.figures()
    if not result.plan.settings.inference:
        return Interval(figures["estimate"])
    return Interval(*(figures[name] for name in ("estimate", "se", "low", "high")))


def shown_test(result: Result) -> Significance | None:
    """Its test, if there is one and the report has inference."""
    test = Significance.of(result.figures())
    if test and test.statistic is not None and result.plan.settings.inference:
        return test
    return None


def symbol_of(test: Significance) -> str:
    return {StandardNormal: "z", StudentLaw: "t", FisherLaw: "F"}[type(test.law)]


def degrees_tex(test: Significance, names: Names, *before: str) -> str:
    """The degrees of freedom, after whatever else a subscript holds."""
    degrees: tuple[float, ...] = ()
    if isinstance(test.law, StudentLaw):
        degrees = (test.law.df,)
    elif isinstance(test.law, FisherLaw):
        degrees = (test.law.df1, test.law.df2)
    joint = separator(names) + r"\,"
    return joint.join([*before, *(names.language.tex(figure(df)) for df in degrees)])


def decision(test: Significance, claim: Text, names: Names) -> Text:
    """`claim` is the alternative hypothesis. Nothing is ever said to be proved, or equal."""
    symbol, degrees = symbol_of(test), degrees_tex(test, names)
    name = f"{symbol}({degrees})" if degrees else symbol
    clause = statistic_clause(name, figure(test.statistic), p_clause(test.p, test.level), names)
    key = "inference.evidence" if test.rejects else "inference.no_evidence"
    level = names.with_article(names.level(test.alpha))
    return names.say(key, level=level, claim=claim, test=clause)


def claim_of(result: Result, section: str, against: Text, names: Names) -> Text:
    """The alternative hypothesis, from the phrases of a method's `section`."""
    figures = result.figures()
    side = figures["alternative"].replace("-", "_")
    if result.groups and not figures["against"]:
        first, second = (names.quoted(group) for group in result.groups.values())
        return names.say(f"{section}.{side}", first=first, second=second)
    what = names.say(f"{section}.parameter_difference" if result.groups else f"{section}.parameter")
    return names.say(f"inference.{side}", parameter=what, value=against)


def cautions(result: Result, names: Names) -> Text:
    """How to read the interval and the test. Each explanation is given once in a report."""
    figures, test = result.figures(), shown_test(result)
    said = []
    is_doubtful = any(note.level == "warning" for note in result.notes())
    if figures["low"] is not None and not is_doubtful:
        level = names.with_article(names.level(figures["level"]))
        said.append(names.once(names.say("inference.interval_means", level=level)))
    if test:
        said.append(names.once(names.say("inference.p_means")))
    if test and not test.rejects:
        said.append(names.once(names.say("inference.no_proof")))
    if test and figures["low"] is not None:
        is_outside = not figures["low"] <= figures["against"] <= figures["high"]
        if is_outside != test.rejects:
            why = _disagreement(test, figures["estimate"] > figures["against"])
            said.append(names.say(f"inference.{why}"))
    return sentences(said)


def _disagreement(test: Significance, is_above: bool) -> str:
    """Why the interval holds a value that the test rejects, or the reverse."""
    if test.alternative == "two-sided":
        return "other_error"
    if is_above != (test.alternative == "greater"):
        return "other_direction"
    # One tail rejects more readily than two, so if it does not, the standard errors must differ.
    return "other_sides" if test.rejects else "other_error"
