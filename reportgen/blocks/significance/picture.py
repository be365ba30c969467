"""The plot `test`: a distribution, its tails and the statistic."""

import math
from collections.abc import Iterator

import numpy as np

from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import p_clause
from reportgen.blocks.plotting import values, with_remarks
from reportgen.blocks.significance.words import symbol_of
from reportgen.document.chart import Axis, Band, Chart, Guide, Line, Mark, Points
from reportgen.document.nodes import Figure, Node, Paragraph
from reportgen.document.text import Text
from reportgen.language.digits import figure
from reportgen.result import Result
from reportgen.spec.layout import PlotSpec
from reportgen.stats.laws import FisherLaw, Law, StudentLaw
from reportgen.stats.significance import Significance

_Span = tuple[float, float]
_POINTS = 241


def curve(law: Law, span: _Span) -> tuple[tuple[float, ...], tuple[float, ...]]:
    x = np.linspace(*span, _POINTS)
    return values(x), values(law.density(x))


@view(PlotSpec)
def test(result: Result, plot: PlotSpec, names: Names) -> Iterator[Node]:
    """The distribution of the statistic, with its tails and the observed value."""
    found = Significance.of(result.figures())
    if found is None:
        yield Paragraph(names.say("inference.no_picture"))
        return
    span, law = _span(found), _law_name(found, names)
    remarks = []
    if found.statistic is None:
        level = names.level(found.level)
        middle = (0 if span[0] == 0 else -found.critical, found.critical)
        marks = [*_shaded(found.law, middle, span, names.word("inference.area", share=level))]
        marks += _guides([end for end in middle if end], "inference.critical", names)
        caption = names.say("inference.interval_caption", law=law, level=names.with_article(level))
    else:
        marks = list(_test_marks(found, span, names))
        caption = names.say("inference.test_caption", law=law)
        remarks.append(names.say(f"inference.rejects_{found.alternative.replace('-', '_')}"))
        if not span[0] <= found.statistic <= span[1]:
            remarks.append(names.say("inference.off_scale", value=figure(found.statistic)))
    caption = with_remarks(names.caption(caption, result), remarks)
    axes = Axis(symbol_of(found), limits=span), Axis(names.word("inference.density"))
    outline = Line(*curve(found.law, span))
    yield Figure(Chart(*axes, (*marks, outline), names.language.plain(caption), 0.4), caption)


def _span(found: Significance) -> _Span:
    """It takes in the statistic, unless the curve would then be too narrow to see."""
    reach = max(4, 1.4 * found.critical)
    if found.statistic is not None and abs(found.statistic) < 2.5 * reach:
        reach = max(reach, 1.12 * abs(found.statistic))
    return (0 if isinstance(found.law, FisherLaw) else -reach, reach)


def _test_marks(found: Significance, span: _Span, names: Names) -> Iterator[Mark]:
    statistic, limits = found.statistic, [found.threshold]
    assert statistic is not None
    if found.alternative == "two-sided":
        tails = [(-math.inf, -abs(statistic)), (abs(statistic), math.inf)]
        limits.insert(0, -found.threshold)
    elif found.alternative == "less":
        tails = [(-math.inf, statistic)]
    else:
        tails = [(statistic, math.inf)]
    area = names.language.plain(p_clause(found.p, found.level))
    for tail in tails:
        yield from _shaded(found.law, tail, span, area)
    yield from _guides(limits, "inference.critical", names)
    if span[0] <= statistic <= span[1]:
        name = names.word("inference.observed", symbol=symbol_of(found), value=figure(statistic))
        x, height = values([statistic]), values(found.law.density(np.array([statistic])))
        yield Line((*x, *x), (0, *height), 0)
        yield Points(x, (0,), 0, name)


def _shaded(law: Law, part: _Span, span: _Span, name: str) -> Iterator[Mark]:
    start, end = max(part[0], span[0]), min(part[1], span[1])
    if start < end:
        x, y = curve(law, (start, end))
        yield Band(x, (0,) * len(x), y, 0, name, strong=True)


def _guides(limits: list[float], key: str, names: Names) -> list[Mark]:
    sign = "±" if len(limits) == 2 else ""
    name = names.word(key, count=len(limits), value=(sign, figure(limits[-1])))
    return [Guide(at, vertical=True, name=name) for at in values(limits)]


def _law_name(found: Significance, names: Names) -> Text:
    law = found.law
    if isinstance(law, FisherLaw):
        return names.say("inference.law_f", first=figure(law.df1), second=figure(law.df2))
    if isinstance(law, StudentLaw):
        return names.say("inference.law_t", count=1 if law.df == 1 else 0, df=figure(law.df))
    return names.say("inference.law_z")
