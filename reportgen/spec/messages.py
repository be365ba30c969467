"""Pydantic's errors, in a user's words."""

import re
from collections.abc import Iterable, Mapping, Sequence

from pydantic_core import ErrorDetails

from reportgen.problems import Place, Problem, Problems, did_you_mean

_WANTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "dict": '"name: value" pairs',
}
_BOUNDS = {"gt": "more than", "ge": "at least", "lt": "less than", "le": "at most"}


class FieldError(ValueError):
    """Raised by a field's validator: a whole problem, or what to say after the field's name."""

    def __init__(self, what: Problem | str, hint: str = "") -> None:
        self.what, self.hint = what, hint


def shape_of(value: object) -> str:
    if isinstance(value, Mapping):
        return "a map"
    if isinstance(value, list | tuple):
        return "a list"
    text = str(value)
    if len(text) > 60:
        text = text[:60] + "…"
    return f'"{text}"' if text else "nothing"


def explain(error: ErrorDetails, around: Place | None) -> Problem:
    value, context = error["input"], error.get("ctx", {})
    mistake = context.get("error")
    if not isinstance(mistake, FieldError):
        mistake = _translated(error["type"], value, context) or FieldError(error["msg"].lower())
    if isinstance(mistake.what, Problem):
        return mistake.what
    place = getattr(value, "place", None) or around
    return Problem(f'"{error["loc"][0]}" {mistake.what}', place, mistake.hint)


def _translated(kind: str, value: object, context: Mapping[str, object]) -> FieldError | None:
    typed = shape_of(value)
    if kind == "missing":
        return FieldError("is missing")
    if kind == "too_long":
        return FieldError(f"has more entries than the limit of {context['max_length']:,}")
    if kind == "too_short":
        return FieldError("is empty", "fill it in, or leave it out")
    if kind == "literal_error":
        choices = re.findall("'(.*?)'", str(context["expected"]))
        return FieldError(f"cannot be {typed}", name_hint(str(value), choices))
    if wanted := _WANTED.get(kind.partition("_")[0]):
        comma = isinstance(value, str) and re.fullmatch(r"-?\d+,\d+", value)
        hint = f"write a decimal point: {str(value).replace(',', '.')}" if comma else ""
        return FieldError(f"takes {wanted}, not {typed}", hint)
    for name, words in _BOUNDS.items():
        if name in context:
            share = name == "lt" and context[name] == 1
            hint = "it is a share: write 95% as 0.95" if share else ""
            return FieldError(f"must be {words} {context[name]:g}, not {typed}", hint)
    return None


def name_hint(typed: str, choices: list[str]) -> str:
    if "," in typed and all(name.strip() in choices for name in typed.split(",")):
        return f"write a list in brackets: [{typed}]"
    return did_you_mean(typed, choices)


def require_known(names: Iterable[str], known: Sequence[str], fault: str) -> None:
    """Raises for each name that is not known, such as a block's column."""
    Problems(
        Problem(f'{fault} "{name}"', getattr(name, "place", None), did_you_mean(name, known))
        for name in names
        if name not in known
    ).stop_if_any()
