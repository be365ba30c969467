"""A table's numbers: shown typeset, and copied in a form that a spreadsheet reads."""

import re

from reportgen.document.text import Number, Styled, Text
from reportgen.language import Language
from reportgen.language.digits import printed
from reportgen.render.characters import escaped
from reportgen.render.maths.written import copy_only

_MARKS = re.compile(r"[\s()\[\]*†‡]*")


def is_lone_number(text: Text) -> bool:
    """Whether a cell is one number, perhaps in brackets or starred."""
    pieces = [part for p in text for part in (p.text if isinstance(p, Styled) else (p,))]
    rest = [piece for piece in pieces if not (isinstance(piece, str) and _MARKS.fullmatch(piece))]
    return len(rest) == 1 and isinstance(rest[0], Number)


def uncopied(marks: str) -> str:
    """A spreadsheet takes 0.5** for text, and (0.5) for −0.5."""
    return f'<span class="uncopied">{escaped(marks)}</span>' if marks else ""


def pasteable(number: Number, language: Language) -> str:
    """It shows as −12 345,6 or 1.5 × 10⁻⁸, and is copied as -12345,6 or 1.5E-8."""
    digits, times, power = language.number(number).partition("\u202f×")
    html = re.sub(r"\s", _shown_as("\u202f", ""), digits).replace("−", _shown_as("−", "-"))
    if power:
        html += _shown_as(times + power, "E" + printed(number).partition("e")[2])
    return html


def _shown_as(shown: str, copied: str) -> str:
    return f'<span data-shown="{shown}">{copy_only(copied) if copied else ""}</span>'
