"""YAML's traps in a user's words: why the parser stopped, and valid text that it misreads."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import yaml

from reportgen.problems import Place, Problem
from reportgen.spec import limits
from reportgen.spec.located import Items, Map, Node, Scalar, SourceText, Span

QUOTE = "put the whole value in single quotes"
_QUOTE_OR_BLOCK = f"{QUOTE}, or write it as a | block"
_STARTS_A_MAP = 'YAML takes a value that starts with "{{" for a map'

_ENTRY = re.compile(r" *(?:- +)*(?:[^\s'\"\[{#][^:#]*: +|- +)(?P<value>\S.*)")
_INDENT = re.compile(r"(?m)^[ \t]*\t[ \t]*")
# The first pattern that a value matches is its mistake.
_VALUE_MISTAKES = [
    (r"\{\{", _STARTS_A_MAP, QUOTE),
    (r"`", "YAML allows no backtick at the start of a value", QUOTE),
    (r"[@%*&!?,\]}]|- |[|>][-+\d]*\s*[^-+\d\s#]", "YAML reserves this first character", QUOTE),
    (r"[“‘„«].*: ", "these curly quotes are not quotes to YAML", "use straight ones: '…'"),
    (r'".*\\', "in double quotes, a backslash starts an escape", "use single quotes instead"),
    (r"'[^']*$|\"[^\"]*$", "this quote is never closed", "close it at the end of the value"),
    (r"'.*'\s*[^\s#]|'.*'.*'", "text follows the closing quote", f"{QUOTE}, with '' for each '"),
    (r'".*"\s*[^\s#]|".*".*"', "text follows the closing quote", QUOTE),
    (r"\[[^\[]*\][^\s\],]|\[[^\[]*\] +\w", 'YAML takes the "[" for the start of a list', QUOTE),
    (r"\{[^'\"]*\w\[", 'inside { }, YAML takes "[" for the start of a list', QUOTE),
    (r"[^'\"\[{|>].*:(\s|$)", "YAML takes a colon in this text for a key's", _QUOTE_OR_BLOCK),
]  # fmt: skip
_CLOSERS = {"[": "]", "{": "}"}
_DECIMAL = re.compile(r"[-+−]?\d[\d.]*,\d+%?")
_THOUSANDS = re.compile(r"[-+−]?\d{1,3}(,\d{3})+(\.\d+)?")
_TEX_ESCAPE = re.compile(r"(?<!\\)(?:\\\\)*(\\(?:[abefrtv][a-z]+|n(?:u|eq?|abla|otin)\b))")


def diagnose(error: yaml.MarkedYAMLError, source: SourceText) -> tuple[Problem, str | None]:
    """The mistake behind `error`, and the text without it if reading can go on."""
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    places = [source.place(min(mark.index, len(source.text))) for mark in marks]
    stop = places[0] if places else Place(source.file)
    if _INDENT.match(stop.text):
        tab = replace(stop, column=stop.text.index("\t") + 1)
        problem = Problem("YAML allows no tab in indentation", tab, "indent with spaces")
        return problem, _INDENT.sub(lambda indent: indent[0].expandtabs(2), source.text)
    context = error.context or ""
    # An open quote or bracket is to blame, not the later line that it swallowed.
    opened = places[-1:] if re.search("quoted|flow|simple key", context) else []
    for place in [*opened, stop]:
        if found := _in_value(place, source):
            return found
    return _in_layout(error, opened[0] if opened else stop, source), None


def _in_value(place: Place, source: SourceText) -> tuple[Problem, str] | None:
    entry = _ENTRY.match(place.text[:2000])
    if not entry or not place.line:
        return None
    for pattern, message, hint in _VALUE_MISTAKES:
        if re.match(pattern, entry["value"]):
            lines, start = source.lines.copy(), entry.start("value")
            lines[place.line - 1] = place.text[:start] + "…"
            return Problem(message, replace(place, column=start + 1), hint), "\n".join(lines)
    return None


def _in_layout(error: yaml.MarkedYAMLError, place: Place, source: SourceText) -> Problem:
    context, line = error.context or "", place.line or 1
    rest = place.text[(place.column or 1) - 1 :]
    if "depth" in (error.problem or ""):
        return Problem(f"this is nested deeper than the limit of {limits.NESTING}", place)
    if "flow" in context:
        closer = _CLOSERS.get(rest[:1])
        if closer and rest.count(rest[0]) > rest.count(closer):
            return Problem(f'this "{rest[0]}" is not closed', place, f'add the "{closer}"')
        hint = "inside [ ] and { }, put quotes around any value that holds , : ` [ ] { or }"
        return Problem("YAML cannot tell where these values end", place, hint)
    for number in (line, line - 1):
        text = source.lines[number - 1] if number else ""
        if text.startswith("```"):
            fence = Place(source.file, number, 1, text)
            return Problem("a Markdown fence is no part of a spec", fence, "remove both fences")
        if glued := re.match(r" *(?:- +)?\w+:(?=[^ \t/])", text):
            colon = Place(source.file, number, glued.end(), text)
            message = "a key's colon needs an ordinary space after it"
            return Problem(message, colon, 'write "key: value"')
    if "simple key" in context:
        hint = 'write "key: value"; a text that goes on from the line above must be indented'
        return Problem("this line has no key", place, hint)
    if "block" in context or "not allowed" in (error.problem or ""):
        hint = "indent the keys of one map alike; write a long text that holds a colon as a | block"
        return Problem("this line's indentation does not fit the lines above it", place, hint)
    return Problem(f"not valid YAML: {error.problem}", place, f"if it is text, {QUOTE}")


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
        return Problem(_STARTS_A_MAP, place, QUOTE)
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
