"""Pieces of sentences that tables and paragraphs share."""

from collections.abc import Iterable
from decimal import Decimal

from reportgen.blocks.cells import statistic
from reportgen.blocks.names import Names
from reportgen.document.nodes import Listing, Paragraph
from reportgen.document.text import Inline, Math, Number, Text
from reportgen.language.digits import as_decimal, figure, round_half_away
from reportgen.stats.inference import Test

SMALLEST_P = 0.001
_THRESHOLDS = [Decimal(limit) for limit in ("0.001", "0.01", "0.05", "0.1")]


def p_value(p: float | None, level: float = 0.95) -> Text:
    """Three decimals, and more where those would hide which side of a threshold it is on."""
    if p is None:
        return (Number(None, 3, fixed=True),)
    if p < SMALLEST_P:
        return ("<\u202f", Number(SMALLEST_P, 3, fixed=True))
    exact, thresholds = as_decimal(p), [*_THRESHOLDS, 1 - as_decimal(level)]
    for decimals in range(3, 13):
        shown = round_half_away(exact, decimals)
        if all(shown.compare(limit) == exact.compare(limit) for limit in thresholds):
            break
    return (Number(p, decimals, fixed=True),)


def test_clause(
    symbol: str, test: Test, names: Names, level: float = 0.95, worked: bool = False
) -> Text:
    """Such as "F(1, 38) = 3.2, p = 0.081".

    The statistic has the digits of a table of tests or, if it is `worked`, those of its step.
    """
    degrees = separator(names).join(map(str, test.df))
    value, p = statistic_of(test, worked), p_clause(test.p, level)
    return statistic_clause(f"{symbol}({degrees})", value, p, names)


def statistic_clause(tex: str, value: Inline, p: Text, names: Names) -> Text:
    return (Math(tex), "\u00a0=\u00a0", value, f"{separator(names)} ", *p)


def separator(names: Names) -> str:
    """Between numbers: a semicolon where the comma is the decimal mark."""
    return ";" if names.language.phrases["number.decimal"] == "," else ","


def statistic_of(test: Test, worked: bool = False) -> Inline:
    if test.statistic is None and test.p == 0:
        return "∞"
    return figure(test.statistic) if worked else statistic(test.statistic)


def p_clause(p: float | None, level: float = 0.95) -> Text:
    """Such as "p = 0.081" or "p < 0.001"."""
    *below, shown = p_value(p, level)
    return (Math("p"), "\u00a0<\u00a0" if below else "\u00a0=\u00a0", shown)


def decision(section: str, p: float, level: float, evidence: Text, names: Names) -> Text:
    """The phrase `SECTION.rejected` or `SECTION.not_rejected`."""
    key = f"{section}.rejected" if p < 1 - level else f"{section}.not_rejected"
    return names.say(key, alpha=names.with_article(names.level(1 - level)), test=evidence)


def sentences(texts: Iterable[Text]) -> Text:
    return joined(texts, " ")


def joined(texts: Iterable[Text], joint: str) -> Text:
    """Empty ones are passed over."""
    pieces: list[Inline] = []
    for text in texts:
        if text and pieces:
            pieces.append(joint)
        pieces += text
    return tuple(pieces)


def as_sentence(*clauses: Text) -> Text:
    """Joined by commas, and with a capital unless it opens with a name or a number."""
    first, *rest = joined(clauses, ", ")
    return (first[:1].upper() + first[1:] if isinstance(first, str) else first, *rest)


def paragraphs(*texts: Text) -> list[Paragraph]:
    """Empty ones are passed over."""
    return [Paragraph(text) for text in texts if text]


def bullets(texts: Iterable[Text]) -> Listing:
    return Listing(tuple((Paragraph(text),) for text in texts))
