"""One cell of an answer sheet, as a number or as an option. templates/practice.js reads alike."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from reportgen.data.names import fold
from reportgen.spec.exam import LETTERS

_LONGEST = 60
_SIGNS = str.maketrans("−–—‐‑⁄÷⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-----//-0123456789")
_DECIMAL = r"(?:[0-9]+[.,]?[0-9]*|[.,][0-9]+)"
_NUMBER = re.compile(
    rf"(?P<sign>[-+]?) ?(?:(?P<whole>[0-9]+) (?=[0-9]+/[0-9]+$))?(?P<top>{_DECIMAL})"
    rf"(?:(?:e| ?[x×*·] ?10\^)(?P<power>[-+]?[0-9]{{1,2}})| ?/ ?(?P<bottom>-?{_DECIMAL}))?"
    r" ?(?P<percent>%?)"
)
_DATE = re.compile(
    r"[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{1,4}\b.*|[0-9]+:[0-9]{2}\b.*"
    r"|0[0-9]/[0-9]+|[0-9]+/0[0-9]|[0-9]{1,2}[-/][^\W\d]{3}\b.*|[^\W\d]{3}[-/][0-9]{1,4}"
)


class Unreadable(Exception):
    """Its argument names the phrase `doubt.KEY`, which tells the teacher why."""


@dataclass(frozen=True)
class WrittenAnswer:
    value: Decimal
    """Before any percent sign."""
    unit: Decimal
    """Of its last digit; 0 for a fraction."""
    is_percent: bool = False

    def scaled(self, power: int) -> "WrittenAnswer":
        return WrittenAnswer(self.value.scaleb(power), self.unit.scaleb(power))


def is_blank(cell: str) -> bool:
    return not cell.translate(_SIGNS).strip("-/ ")


def read_number(cell: str) -> WrittenAnswer:
    text = _plain(cell)
    if _DATE.fullmatch(text):
        raise Unreadable("date")
    found = _NUMBER.fullmatch(text) if len(text) <= _LONGEST else None
    if not found:
        is_grouped = re.fullmatch(r"-?[0-9]{1,3}([., '’][0-9]{3})+([.,][0-9]+)?", text)
        raise Unreadable("grouped" if is_grouped else "no_number")
    value = Decimal(f"{found['top'].replace(',', '.')}e{found['power'] or 0}")
    unit = Decimal(1).scaleb(int(value.as_tuple().exponent))
    if found["bottom"]:
        if not (bottom := Decimal(found["bottom"].replace(",", "."))):
            raise Unreadable("no_number")
        value, unit = value / bottom + int(found["whole"] or 0), Decimal(0)
    return WrittenAnswer(-value if found["sign"] == "-" else value, unit, bool(found["percent"]))


def read_option(cell: str, texts: Sequence[str]) -> int:
    """Its place, from its letter or its text."""
    letter = re.fullmatch(r"[(\[]?([a-z])[).\]]?", fold(cell))
    if letter and letter[1].upper() in LETTERS[: len(texts)]:
        return LETTERS.index(letter[1].upper())
    same = [at for at, text in enumerate(texts) if _meaning(text) == _meaning(cell)]
    # 2 may be the second option as well as the one that reads 2.
    is_a_place = cell in map(str, range(1, len(texts) + 1))
    if len(same) != 1 or is_a_place:
        raise Unreadable("no_option")
    return same[0]


def read_points(cell: str, most: Decimal) -> Decimal:
    """What the teacher gave, as 2 or as 2/3 of a question worth 3."""
    top, slash, bottom = _plain(cell).partition("/")
    if _DATE.fullmatch(_plain(cell)):
        raise Unreadable("date")
    try:
        points, out_of = read_number(top), read_number(bottom).value if slash else most
    except Unreadable:
        raise Unreadable("no_points") from None
    if points.is_percent or out_of != most or not 0 <= points.value <= most:
        raise Unreadable("no_points")
    return points.value


def _meaning(text: str) -> Decimal | str:
    try:
        number = read_number(text)
    except Unreadable:
        return fold(text)
    return number.scaled(-2).value if number.is_percent else number.value


def _plain(cell: str) -> str:
    """Not NFKC as a whole, which would make 11/2 of 1½ and 102 of 10²."""
    text = re.sub("[¼-¾⅐-⅞]", lambda sign: " " + unicodedata.normalize("NFKC", sign[0]), cell)
    text = re.sub("[⁻⁰¹²³⁴-⁹]+", r"^\g<0>", text).translate(_SIGNS)
    return " ".join(text.lower().split()).lstrip("'≈~ ").strip("€$£ ")
