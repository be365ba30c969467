"""How a result was defined, in plain values: what `reportgen diff` needs to say why it changed."""

import re
from collections.abc import Mapping
from pathlib import PurePath
from typing import Any

from reportgen.result import Figures, Result
from reportgen.spec.parts import Part, Wording

# Lists of labels could name the rows of another value of `each`.
_UNSTATED = {"title", "data", "labels"}
_OF_THE_DATA = ("where", "derive", "frequency", "table", "query")


def definition(result: Result) -> Figures:
    plan, table = result.plan, result.dataset.table
    found: Figures = _plain(plan.spec) | result.definition()
    found |= {f"data_{key}": v for key, v in _plain(plan.data).items() if key in _OF_THE_DATA}
    named = re.findall(r"\bparams\.(\w+)", str(found))
    if params := {name: str(v) for name, v in plan.settings.params.items() if name in named}:
        found["params"] = params
    if table:
        found |= {"file": PurePath(table.name).name, "rows": result.dataset.size}
        if lookups := table.origin.lookups:
            found["data_join"] = [f"{one.name} by {', '.join(one.key)}" for one in lookups]
        found["columns"] = sorted({str(request.name) for request in plan.requests})
    found |= _plain(plan.settings.conventions)
    return found


def _plain(value: object) -> Any:
    """A part has only the fields that differ from their defaults."""
    if isinstance(value, Part):
        fields = type(value).model_fields
        typed = {
            name: _plain(getattr(value, name))
            for name in dict.fromkeys(value.typed_keys().values())
            if name not in _UNSTATED
            if getattr(value, name) != fields[name].get_default(call_default_factory=True)
        }
        return {name: plain for name, plain in typed.items() if plain != {}}
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if isinstance(value, Wording):
        return _plain(value.versions)
    return value if isinstance(value, int | float | None) else str(value)
