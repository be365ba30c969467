"""Why YAML's parser stopped, in a user's words, and the text with that mistake masked."""

import re
from dataclasses import replace

import yaml

from reportgen.problems import Place, Problem
from reportgen.spec import limits
from reportgen.spec.located import SourceText

QUOTE = "put the whole value in single quotes"
_QUOTE_OR_BLOCK = f"{QUOTE}, or write it as a | block"

_ENTRY = re.compile(r" *(?:- +)*(?:[^\s'\"\[{#][^:#]*: +|- +)(?P<value>\S.*)")
_INDENT = re.compile(r"(?m)^[ \t]*\t[ \t]*")
# The first pattern that a value matches is its mistake.
_VALUE_MISTAKES = [
    (r"\{\{", 'YAML takes a value that starts with "{{" for a map', QUOTE),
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
