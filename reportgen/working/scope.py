"""A result as plain maps and lists: the one vocabulary of the results file, prose and `expect`."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from reportgen.language.digits import printed
from reportgen.result import MOST_IN_FULL, Figures, Result
from reportgen.working.steps import steps


def all_figures(result: Result) -> Figures:
    """A result's entry in the results file."""
    found = result.figures() | _rows_left_out(result) | {"steps": _steps(result)}
    for heading, members in result.members().items():
        entry = _in_brief if heading == "groups" and len(members) > MOST_IN_FULL else all_figures
        found[heading] = {name: entry(member) for name, member in members.items()}
    return found


def _in_brief(result: Result) -> Figures:
    return result.brief_figures() | _rows_left_out(result)


class ResultScope(Mapping[str, Any]):
    """The same figures, made when first asked for, with the result's functions beside them."""

    def __init__(self, result: Result, further: Figures | None = None) -> None:
        self.result, self._further = result, further or {}

    def __getitem__(self, key: str) -> Any:
        return _steps(self.result) if key == "steps" else self._entries[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    @cached_property
    def _entries(self) -> Figures:
        result = self.result
        found = result.figures() | _rows_left_out(result) | self._further
        found |= result.functions()
        found["steps"] = None  # they take longer than all the rest
        for heading, members in result.members().items():
            found[heading] = {name: ResultScope(member) for name, member in members.items()}
        return found


def _rows_left_out(result: Result) -> Figures:
    found: Figures = {}
    for reason in ("dropped", "excluded"):
        tally = result.tally(reason)
        found[reason] = result.dataset.labels(tally.first.numbers.tolist())
        found[f"n_{reason}"] = tally.count
    found["n_unplaced"] = result.tally("unplaced").count
    return found


def _steps(result: Result) -> list[dict[str, str]]:
    return [
        {"name": step.name, "expression": step.expression, "result": printed(step.result)}
        for step in steps(result, None)
    ]
