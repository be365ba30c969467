"""Pieces of sentences that tables and paragraphs share."""

from collections.abc import Iterable

from reportgen.blocks.names import Names
from reportgen.document.text import Math, Number, Text
from reportgen.language.digits import figure
from reportgen.stats.inference import Test


def p_value(p: float | None) -> Text:
    tiny = p is not None and p < 0.001
    return ("<\u202f", Number(0.001, 3, fixed=True)) if tiny else (Number(p, 3, fixed=True),)


def test_clause(symbol: str, test: Test, names: Names) -> Text:
    """Such as "F(1, 38) = 3.2, p = 0.081"; with semicolons where the comma is the decimal mark."""
    comma = ";" if names.language.phrases["number.decimal"] == "," else ","
    statistic = "∞" if test.statistic is None and test.p == 0 else figure(test.statistic)
    *below, p = p_value(test.p)
    sign = "\u00a0<\u00a0" if below else "\u00a0=\u00a0"
    name = Math(f"{symbol}({comma.join(map(str, test.df))})")
    return (name, "\u00a0=\u00a0", statistic, f"{comma} ", Math("p"), sign, p)


def sentences(texts: Iterable[Text]) -> Text:
    """Joined by spaces; empty ones are passed over."""
    return tuple(piece for text in texts if text for piece in (" ", *text))[1:]
