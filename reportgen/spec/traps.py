"""Valid YAML that does not say what its writer meant."""

import re
from collections.abc import Iterator
from itertools import pairwise

from reportgen.problems import Place, Problem
from reportgen.spec.located import Items, Map, Node, Scalar, Span
from reportgen.spec.syntax import QUOTE

_DECIMAL = re.compile(r"[-+−]?\d[\d.]*,\d+%?")
_THOUSANDS = re.compile(r"[-+−]?\d{1,3}(,\d{3})+(\.\d+)?")
_TEX_ESCAPE = re.compile(r"(?<!\\)(?:\\\\)*(\\(?:[abefrtv][a-z]+|n(?:u|eq?|abla|otin)\b))")


def in_scalar(scalar: Scalar, span: Span) -> Iterator[Problem]:
    if span.style == '"' and "$" in scalar and (escape := _TEX_ESCAPE.search(span.text)):
        place = span.source.place(span.start + escape.start(1))
        message = f'in double quotes, YAML takes the start of "{escape[1]}" for an escape'
        yield Problem(message, place, "use single quotes instead")
    if span.style:
        return
    if scalar.startswith("\xa0"):
        yield Problem("a no-break space does not indent", scalar.place, "use ordinary spaces")
    elif comment := re.match(r" +#(\S?)", span.after):
        is_in_quotes = scalar.count('"') % 2 == 1
        is_whole_value = not scalar and comment[1]
        if comment[1].isdigit() or is_in_quotes or is_whole_value:
            yield cut_by_comment(span)


def cut_by_comment(span: Span) -> Problem:
    place = span.source.place(span.end + span.after.index("#"))
    hint = f'{QUOTE}; start a real comment with two spaces and "# "'
    return Problem('this "#" starts a YAML comment, which cuts the text short', place, hint)


def repeated(key: Scalar, first: Scalar) -> Problem:
    line = first.place.line if first.place else None
    hint = "rename one of them, or join the two"
    return Problem(f'the key "{key}" is repeated: it is on line {line} too', key.place, hint)


def odd_key(place: Place) -> Problem:
    if place.text[(place.column or 1) - 1 :].startswith("{{"):
        return Problem('YAML takes a value that starts with "{{" for a map', place, QUOTE)
    return Problem("a key must be a name, not a list or a map", place, "put it in single quotes")


def cut_in_braces(earlier: Map, key: Scalar, value: Node) -> Problem | None:
    """In `{a: 0,5}`, the 5 becomes a key with no colon."""
    last = next(reversed(earlier.values()), None)
    if value != "" or key.span is None or key.span.after.lstrip().startswith(":"):
        return None
    return _cut(last, key) if isinstance(last, Scalar) and last and last.is_plain else None


def in_brackets(items: Items) -> Iterator[Problem]:
    plain = [item for item in items if isinstance(item, Scalar) and item.is_plain]
    for left, right in pairwise(plain):
        inside_call = left.count("(") > left.count(")") and right.count(")") > right.count("(")
        in_equation = "=" in left and left[-1].isdigit() and right[:1].isdigit()
        if inside_call or (in_equation and _gap(left, right) == "," and "=" not in right):
            yield _cut(left, right)
    yield from _cut_numbers(plain)


def _cut_numbers(items: list[Scalar]) -> Iterator[Problem]:
    """`[1,2,3]` is three numbers, but the spacing of `[1,5, 2,5]` says that it is two."""
    gaps = [_gap(left, right) for left, right in pairwise(items)]
    runs = [items[:1]]
    for gap, item in zip(gaps, items[1:], strict=True):
        if gap == ",":
            runs[-1].append(item)
        else:
            runs.append([item])
    spaced = any(gap != "," and "\n" not in gap for gap in gaps)
    paired = len(runs) > 1 and all(len(run) <= 2 for run in runs)
    for run in runs:
        text = ",".join(run)
        padded = len(run) == 2 and re.fullmatch(r"0\d+", run[1]) and len(run[0]) < len(run[1])
        is_decimal = (spaced or paired or padded) and _DECIMAL.fullmatch(text)
        if is_decimal or (spaced and _THOUSANDS.fullmatch(text)):
            hint = (
                "write numbers with a decimal point and no thousands mark; "
                "if these are separate numbers, put a space after the comma"
            )
            yield Problem(f'YAML cuts "{text}" at the comma', run[0].place, hint)
            return


def _gap(left: Scalar, right: Scalar) -> str:
    if left.span is None or right.span is None:
        return ""
    return left.span.source.text[left.span.end : min(right.span.start, left.span.end + 80)]


def _cut(left: Scalar, right: Scalar) -> Problem:
    gap = _gap(left, right)
    decimal = gap == "," and left[-1].isdigit() and right[:1].isdigit() and ")" not in right
    hint = f"write a decimal point: {left}.{right}" if decimal else QUOTE
    whole = f"{left}{',' if gap == ',' else ', '}{right}"
    return Problem(f'YAML cuts "{whole}" in two at the comma', left.place_at(len(left)), hint)
