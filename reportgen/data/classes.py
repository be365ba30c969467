"""Classes typed as 10-20: the levels of a column, or the heads of a two-way table."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise

import polars as pl

from reportgen.data.names import fold
from reportgen.data.notation import is_number, mark_of, readings
from reportgen.data.numbers import AMBIGUOUS, DECIMAL_HINT
from reportgen.data.source import Mark, RawTable
from reportgen.problems import Place, Problem, refusal
from reportgen.spec.sources import DataSpec

_BOUND = r"(?:[€$£] ?)?([-−]?[\d.,' \u00a0]*\d) ?(?:[%€]|[ckm]?[gm]\b)?"
_CLASSES = (
    rf"(?:da |from )?{_BOUND} ?(?:\|?[-–—−]+?[|<]?|[⊢⊣├┤÷]|to|a|\.\.) ?{_BOUND}(?: [^\W\d]+)?",
    rf"[\[(\]]{_BOUND} ?(?:;|, |[-–]) ?{_BOUND}[\])\[]",
    r"[\[(\]](-?[\d.]+),(-?[\d.]+)[\])\[]",
)
_OPEN = (
    r"(?:[<>≤≥]=?|over|under|above|below|up to|(?:less|more) than) ?\d.*"
    r"|(?:oltre|fino a|(?:meno|più) di) \d.*|.*\d.*(?:∞|inf\b).*|.*(?:∞|inf\b).*\d.*"
    r"|\d.*(?:\+|[-–]|(?:and|or|e|o) (?:over|more|above|less|under|oltre|più|meno))"
)
_OPEN_BELOW = r"[<≤]|under|below|up to|less|fino a|meno|[-−] ?(?:∞|inf)"


@dataclass(frozen=True)
class Head:
    text: str
    place: Place | None
    index: int


class Side:
    """The heads of one variable, and their values: numbers, or the midpoints of classes."""

    def __init__(self, heads: list[Head], source: RawTable, spec: DataSpec) -> None:
        self.heads = heads
        self.problems: list[Problem] = []
        bounds = [_bounds(head.text) for head in heads]
        self.has_classes = any(len(pair) == 2 for pair in bounds)
        flat = [bound for pair in bounds for bound in pair]
        mark, doubtful = _decimal_mark(flat, spec)
        if doubtful:
            if suggested := source.decimal("." if "." in doubtful else ","):
                mark = suggested
            else:
                head = next(head for head in heads if doubtful in head.text)
                message = f'"{head.text}" {AMBIGUOUS}'
                self.problems.append(Problem(message, head.place, DECIMAL_HINT))
        numbers = _numbers(flat, mark)
        ends = [[numbers[bound] for bound in pair] for pair in bounds]
        self.values = list(map(_midpoint, ends))
        self.problems += _overlaps(heads, ends)
        for head in heads:
            if re.fullmatch(_OPEN, fold(head.text[:100])):
                hint = "close the class, as in 60-80, or use the variable as a category, with C()"
                message = f'the open class "{head.text}" has no midpoint'
                self.problems.append(Problem(message, head.place, hint))


def class_ends(levels: Sequence[str], spec: DataSpec) -> list[tuple[float, float]] | None:
    """The ends of each level, infinite where it is open. None unless they all are classes."""
    typed = []
    for level in levels:
        pair = _bounds(level) or _open_bounds(level)
        if len(pair) != 2:
            return None
        typed.append(pair)
    flat = [bound for pair in typed for bound in pair if bound]
    mark, doubtful = _decimal_mark(flat, spec)
    if doubtful:
        raise refusal(f'the class limit "{doubtful}" {AMBIGUOUS}', spec.place, DECIMAL_HINT)
    numbers = _numbers(flat, mark)
    ends = [(numbers.get(low, -math.inf), numbers.get(high, math.inf)) for low, high in typed]
    return ends if all(None not in pair and pair[0] < pair[1] for pair in ends) else None


def _decimal_mark(bounds: list[str], spec: DataSpec) -> tuple[Mark, str]:
    """With the first bound that could be read either way, if nothing settles the mark."""
    if mark := spec.decimal or max(mark_of([bounds]), default=None):
        return mark, ""
    with_point, with_comma = _numbers(bounds, "."), _numbers(bounds, ",")
    return ".", next((bound for bound in bounds if with_point[bound] != with_comma[bound]), "")


def _numbers(bounds: list[str], mark: Mark) -> dict[str, float]:
    return dict(zip(bounds, readings(pl.Series(bounds, dtype=pl.String))[mark], strict=True))


def _open_bounds(text: str) -> list[str]:
    """As `_bounds`, with an empty text for the open end."""
    text = fold(text[:100])
    numbers = [found.strip(" ,.") for found in re.findall(_BOUND, text)]
    if not re.fullmatch(_OPEN, text) or len(numbers) != 1 or not is_number(numbers[0]):
        return []
    return ["", numbers[0]] if re.search(_OPEN_BELOW, text) else [numbers[0], ""]


def _overlaps(heads: list[Head], ends: list[list[float]]) -> list[Problem]:
    classes = zip(ends, heads, strict=True)
    closed = [
        (pair[0], pair[1], head)
        for pair, head in classes
        if len(pair) == 2 and _midpoint(pair) is not None
    ]
    hint = "count each unit in one class"
    return [
        Problem(f'the class "{head.text}" overlaps "{earlier.text}"', head.place, hint)
        for (_, high, earlier), (low, _, head) in pairwise(sorted(closed, key=lambda c: c[:2]))
        if low < high
    ]


def _bounds(text: str) -> list[str]:
    if is_number(text):
        return [text]
    text = re.sub(r"^(\d[^-]*)--", r"\1-", text[:100])  # in 10--20 the second dash is no minus
    for form in _CLASSES:
        if match := re.fullmatch(form, text, re.IGNORECASE):
            bounds = [bound.strip() for bound in match.groups()]
            return bounds if all(map(is_number, bounds)) else []
    return []


def _midpoint(bounds: Sequence[float | None]) -> float | None:
    known = [bound for bound in bounds if bound is not None]
    if not known or len(known) < len(bounds) or known[0] > known[-1]:
        return None
    return float(sum(Decimal(repr(bound)) for bound in known) / len(known))
