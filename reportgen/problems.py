"""Mistakes in users' input, as values: a place, a cause and a cure."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

_MOST_CHOICES = 60
_PASSWORD = re.compile(
    r"(\w:/{1,2}[^\s/:]{0,200}:)\S{1,2000}(?=@)|([?&;](?:\w{0,9}password|token)=)[^\s&;]+", re.I
)


@dataclass(frozen=True)
class Place:
    """A spot in a file. Lines and columns count from 1; `text` is the whole line."""

    file: str
    line: int | None = None
    column: int | None = None
    text: str = ""

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part)


@dataclass(frozen=True)
class Problem:
    message: str
    place: Place | None = None
    hint: str = ""

    @property
    def line(self) -> int:
        """0 if it has none."""
        return (self.place and self.place.line) or 0

    def as_warning(self) -> "Problem":
        return Problem(f"warning: {self.message}", self.place, self.hint)

    def __str__(self) -> str:
        lines = [f"{self.place}: {self.message}" if self.place else self.message]
        if self.place and self.place.text.strip():
            lines.append(f"  | {_excerpt(self.place)}")
        if self.hint:
            lines.append(f"  hint: {self.hint}")
        return "\n".join(map(printable, lines))


class ReportError(Exception):
    """One or more problems that stop a report."""

    def __init__(self, *problems: Problem) -> None:
        self.problems = tuple(dict.fromkeys(problems))
        super().__init__(*self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(message: str, place: Place | None = None, hint: str = "") -> ReportError:
    return ReportError(Problem(message, place, hint))


class Problems:
    """Gathers the problems of independent steps, so that one run reports them all."""

    def __init__(self, found: Iterable[Problem] = ()) -> None:
        self.found = list(found)

    def add(self, message: str, place: Place | None = None, hint: str = "") -> None:
        self.found.append(Problem(message, place, hint))

    @contextmanager
    def gathered(self) -> Iterator[None]:
        try:
            yield
        except ReportError as error:
            self.found += error.problems

    def stop_if_any(self) -> None:
        if self.found:
            raise ReportError(*self.found)


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A hint that names the nearest choice or, where none is near, lists them.

    Of a very long list, it gives those that are most like the word.
    """
    from difflib import get_close_matches

    known = {choice.casefold(): choice for choice in choices}
    typed = word.casefold()[:200]
    if near := get_close_matches(typed, known, n=1):
        return f'did you mean "{known[near[0]]}"?'
    if len(known) <= _MOST_CHOICES:
        return f"the choices are {in_quotes(known.values())}" if known else ""
    # Names that contain the word come first: difflib ranks a long one low.
    holding = [key for key in known if typed in key]
    alike = get_close_matches(typed, known, n=_MOST_CHOICES, cutoff=0.01)
    best = list(dict.fromkeys([*holding, *alike, *known]))[:_MOST_CHOICES]
    more = len(known) - len(best)
    return f"the choices are {in_quotes(known[key] for key in best)} and {more:,} more"


def in_quotes(names: Iterable[str]) -> str:
    return ", ".join(f'"{name}"' for name in names)


def printable(text: str) -> str:
    """One line without control characters, which a terminal or a CI log would obey."""
    return "".join(char if char.isprintable() else " " for char in without_passwords(text))


def without_passwords(text: str) -> str:
    """For an address typed where a file or an option belongs, which a message would repeat."""
    return _PASSWORD.sub(r"\1\2***", text)


def _excerpt(place: Place, width: int = 160) -> str:
    text = without_passwords(place.text)  # before a cut can hide what it is
    start = max(0, min((place.column or 0) - width // 2, len(text) - width))
    end = start + width
    before = "…" if start > 0 else ""
    after = "…" if end < len(text) else ""
    return before + text[start:end].rstrip() + after
