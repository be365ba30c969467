"""The differences between two results files."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from reportgen.blocks.phrasing import p_value
from reportgen.diff.files import Results
from reportgen.document.text import Number, Text
from reportgen.language.digits import figure, precise, printed
from reportgen.result import Figures

Kind = Literal["conclusion", "figure", "data", "model", "added", "removed"]

_COUNTS_OF_ROWS = ("n", "n_dropped", "n_excluded", "n_unplaced")
_OF_THE_DATA = ("file", "rows", "columns")
_NO_FINDINGS = ("steps", "matrices", "verdicts")
_REPEATED_TESTS = ("anova", "between")
_LISTS_MATCHED_BY = {"predictions": "at", "forecasts": "at", "frequencies": "value"}
"""No other list is compared: most have an entry for each row."""
_WITH_ITS_ERROR = ("estimate", "value", "se", "low", "high", "new_low", "new_high")
_NOISE = 1e-9


@dataclass(frozen=True)
class Change:
    report: str
    name: str
    kind: Kind
    old: Any
    new: Any
    path: tuple[str | int, ...] = ()
    """Where it stands inside its fit or analysis."""
    owner: str = ""
    """That fit, analysis or group, as prose names it."""
    entries: tuple[Figures, Figures] = field(default_factory=lambda: ({}, {}))
    """The old and the new map that it stands in, with its error and interval."""

    @property
    def move(self) -> float | None:
        """Of an estimate, in its old standard errors."""
        se = self.entries[0].get("se")
        is_estimate = self.path[-1:] in (("estimate",), ("value",))
        if is_estimate and se and None not in (self.old, self.new):
            return float((self.new - self.old) / se)
        return None


def changes(
    report: str, old: Results | None, new: Results | None, at: str = ""
) -> Iterator[Change]:
    """`at` is how the names of a chapter start."""
    if old is None or new is None:
        yield Change(report, at.rstrip(".") or report, "removed" if old else "added", None, None)
        return
    for section in ("fits", "analyses"):
        start = f"{at}{section}" if at else ""
        before, after = old.get(section, {}), new.get(section, {})
        for name in before | after:
            owner = _member(start, name)
            if name not in before or name not in after:
                yield Change(report, owner, "added" if name in after else "removed", None, None)
                continue
            was, now = (side.get("definitions", {}).get(name) for side in (old, new))
            if was and now:
                yield from _redefinitions(report, owner, was, now)
            levels = [side.get("level", 0.95) for side in (was or now or {}, now or was or {})]
            yield from _Comparison(report, owner, levels).of(before[name], after[name], ())
    yield from _warnings(report, old, new, at)
    yield from _checksums(report, old, new, at)
    before, after = old.get("chapters", {}), new.get("chapters", {})
    for stem in before | after:
        inside = _member(f"{at}chapters", stem) + "."
        yield from changes(report, before.get(stem), after.get(stem), inside)


def shown(key: object, entry: Figures, value: float | None) -> Text:
    """A figure as a page prints it."""
    if str(key) == "p" or str(key).endswith("_p"):
        return p_value(value)
    se = entry.get("se")
    return (precise(value, se) if key in _WITH_ITS_ERROR and se else figure(value),)


@dataclass(frozen=True)
class _Comparison:
    """Of one fit, analysis or group."""

    report: str
    owner: str
    levels: list[float]

    def of(self, old: Figures, new: Figures, path: tuple[str | int, ...]) -> Iterator[Change]:
        yield from self._conclusions(old, new, path)
        for key in old | new:
            before, after, here = old.get(key), new.get(key), (*path, key)
            if not path and key in _NO_FINDINGS:
                continue
            if not path and key == "groups":
                yield from self._groups(before or {}, after or {})
            elif key not in old or key not in new:
                # A figure that only one release has is no change; a term or a test is.
                is_member = len(path) == 1 and isinstance(before or after, dict)
                if is_member and path[0] != "decomposition":
                    yield self._change(here, "added" if key in new else "removed")
            elif isinstance(before, dict) and isinstance(after, dict):
                yield from self.of(before, after, here)
            elif key in _LISTS_MATCHED_BY:
                yield from self._listed(before or [], after or [], here)
            elif _has_moved(key, old, new):
                kind: Kind = "data" if not path and key in _COUNTS_OF_ROWS else "figure"
                yield self._change(here, kind, before, after, (old, new))

    def _groups(self, old: Figures, new: Figures) -> Iterator[Change]:
        for level in old | new:
            if level in old and level in new:
                group = replace(self, owner=_member(f"{self.owner}.groups", level))
                yield from group.of(old[level], new[level], ())
            else:
                yield self._change(("groups", level), "added" if level in new else "removed")

    def _listed(
        self, old: list[Figures], new: list[Figures], path: tuple[str | int, ...]
    ) -> Iterator[Change]:
        def places(entries: list[Figures]) -> dict[str, int]:
            key = _LISTS_MATCHED_BY[str(path[-1])]
            return {json.dumps(one.get(key, one.get("low"))): at for at, one in enumerate(entries)}

        before, after = places(old), places(new)
        for key in before | after:
            if key in before and key in after:
                yield from self.of(old[before[key]], new[after[key]], (*path, after[key]))
            elif key in after:
                yield self._change((*path, after[key]), "added", None, json.loads(key))
            else:
                yield self._change((*path, before[key]), "removed", json.loads(key), None)

    def _conclusions(
        self, old: Figures, new: Figures, path: tuple[str | int, ...]
    ) -> Iterator[Change]:
        if path and path[0] in _REPEATED_TESTS:
            return
        for key in ("p", "f_p"):
            if key in old and key in new:
                before = _verdict(old, key, self.levels[0])
                after = _verdict(new, key, self.levels[1])
                if before != after:
                    about = "estimate" if "estimate" in new else key
                    yield self._change((*path, about), "conclusion", before, after, (old, new))

    def _change(
        self,
        path: tuple[str | int, ...],
        kind: Kind,
        old: Any = None,
        new: Any = None,
        entries: tuple[Figures, Figures] = ({}, {}),
    ) -> Change:
        name = self.owner
        for key in path:
            name = _member(name, key)
        return Change(self.report, name, kind, old, new, path, self.owner, entries)


def _verdict(entry: Figures, key: str, level: float) -> str:
    if entry[key] is None:
        return "unclear"
    # A coefficient's interval is at its fit's level, which the files of 0.1.0 do not state.
    if "t" in entry and entry.get("low") is not None:
        is_clear = not entry["low"] <= 0 <= entry["high"]
    else:
        is_clear = entry[key] < 1 - level
    if not is_clear:
        return "unclear"
    if "estimate" in entry:  # its test may be against another value than 0
        sign = entry.get("statistic") or entry["estimate"]
    else:
        sign = entry.get("pearson")
    if sign is None:
        return "clear"
    return "clearly positive" if sign > 0 else "clearly negative"


def _has_moved(key: str, old: Figures, new: Figures) -> bool:
    before, after = old[key], new[key]
    if before == after or not all(isinstance(v, int | float | None) for v in (before, after)):
        return False
    if before is None or after is None or isinstance(before, bool):
        return True
    unseen = _NOISE * (old.get("se") or _NOISE**0.5)
    if math.isclose(before, after, rel_tol=_NOISE, abs_tol=unseen):
        return False
    return _digits(shown(key, old, before)) != _digits(shown(key, old, after))


def _digits(text: Text) -> list[object]:
    return [float(printed(piece)) if isinstance(piece, Number) else piece for piece in text]


def _redefinitions(report: str, owner: str, old: Figures, new: Figures) -> Iterator[Change]:
    for key in old | new:
        if old.get(key) != new.get(key):
            kind: Kind = "data" if key in _OF_THE_DATA else "model"
            yield Change(
                report, _member(owner, key), kind, old.get(key), new.get(key), (key,), owner
            )


def _warnings(report: str, old: Results, new: Results, at: str) -> Iterator[Change]:
    before, after = (
        {(n["fit"], n["code"]): n["text"] for n in side.get("notes", []) if n["level"] == "warning"}
        for side in (old, new)
    )
    for key in before | after:
        if key not in before or key not in after:
            owner = f"{at}fits.{key[0]}" if at else key[0]
            name, path = f"{owner}.notes.{key[1]}", ("notes", key[1])
            yield Change(report, name, "conclusion", before.get(key), after.get(key), path, owner)


def _checksums(report: str, old: Results, new: Results, at: str) -> Iterator[Change]:
    before, after = (
        {s["file"]: s["sha256"] for s in side.get("sources", [])} for side in (old, new)
    )
    # Any other file that comes or goes is a change in the definition of a result.
    of_sets = {s["file"] for side in (old, new) for s in side.get("sources", []) if "of" in s}
    for file in before | after:
        was, now = before.get(file), after.get(file)
        if was != now and ((was and now) or file in of_sets):
            name = _member(f"{at}sources", file) + ".sha256"
            yield Change(report, name, "data", was, now, (file, "sha256"))


def _member(owner: str, key: str | int) -> str:
    if isinstance(key, int):
        return f"{owner}[{key}]"
    if not owner:
        return key
    return f"{owner}.{key}" if key.isidentifier() else f'{owner}["{key}"]'
