"""`vary`: numbers of the spec itself, such as a distribution's mean, that differ by copy."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import repeat
from typing import Any

from pydantic import ValidationError

from reportgen.problems import Problems, ReportError, did_you_mean, refusal
from reportgen.sample.drawn import DrawnTable
from reportgen.spec.exam import values_in
from reportgen.spec.located import Scalar
from reportgen.spec.messages import explain
from reportgen.spec.parts import Part
from reportgen.stats.seeded_random import SeededRandom
from reportgen.study.spec import Spec


def with_varied(
    draws: Iterator[DrawnTable] | None,
    vary: Mapping[Scalar, Sequence[Scalar]],
    random: SeededRandom,
) -> Iterator[DrawnTable]:
    choices = {str(path): values_in(typed) for path, typed in vary.items()}
    for data in draws or repeat(DrawnTable({})):
        lots = {path: int(random.among(range(len(own)))) for path, own in choices.items()}
        yield replace(data, varied={path: str(choices[path][at]) for path, at in lots.items()})


def neighbours(data: DrawnTable, path: str, typed: Sequence[Scalar]) -> Iterator[DrawnTable]:
    """The same draw with each other value of one number."""
    for value in map(str, values_in(typed)):
        if value != data.varied[path]:
            yield replace(data, varied={**data.varied, str(path): value})


def varied_spec(spec: Spec, varied: Mapping[str, str]) -> Spec:
    """Refuses values that could not have been typed there."""
    assert spec.exam
    sections: dict[str, dict[Scalar, Any]] = {"fits": {**spec.fits}, "analyses": {**spec.analyses}}
    for path in spec.exam.vary:
        name, *keys = path.split(".")
        named = sections["fits" if name in spec.fits else "analyses"]
        if name not in named:
            raise refusal(
                f'no fit or analysis "{name}"', path.place, did_you_mean(name, spec.named)
            )
        value = Scalar(varied[path], path.place)
        named[Scalar(name)] = _with_value(named[Scalar(name)], keys, value, path)
    changed = spec.model_copy(update=sections)
    parts = (part for one in changed.named.values() for part in one.parts())
    Problems(problem for part in parts for problem in part.mistakes()).stop_if_any()
    return changed


def _with_value(owner: Any, keys: Sequence[str], value: Scalar, path: Scalar) -> Any:
    if not keys:
        if isinstance(owner, tuple) and len(owner) == 1:  # typed without its brackets
            [owner] = owner
        if isinstance(owner, bool) or not isinstance(owner, int | float):
            hint = "name a number that the spec gives, as in tall.probability.normal.mean"
            raise refusal(f"{path} is not a number of the spec", path.place, hint)
        return value
    key, *rest = keys
    entries = _entries(owner)
    if key not in entries:
        raise refusal(f'no "{key}" on the way to {path}', path.place, did_you_mean(key, entries))
    entries[key] = _with_value(entries[key], rest, value, path)
    if not isinstance(owner, Part):
        return tuple(entries.values()) if isinstance(owner, tuple) else entries
    try:
        return type(owner).model_validate(
            {key: getattr(owner, key) for key in owner.model_fields_set} | entries
        )
    except ValidationError as error:
        raise ReportError(explain(error.errors()[0], path.place)) from None


def _entries(owner: Any) -> dict[str, Any]:
    """What was typed in a map or a list, which is counted from 0."""
    if isinstance(owner, Part):
        typed = owner.model_fields_set - {"place", "spoilt", "data"}
        return {key: getattr(owner, key) for key in sorted(typed)}
    if isinstance(owner, tuple):
        return {str(at): entry for at, entry in enumerate(owner)}
    return dict(owner) if isinstance(owner, dict) else {}
