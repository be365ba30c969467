"""Lines for a spec that work when pasted."""

import json
import re
from collections.abc import Iterable

from reportgen.data.names import matches
from reportgen.spec.sources import DataSpec

_NOT_TEXT_IN_YAML = ("null", "true", "false", "yes", "no", "on", "off")


def quoted(text: str) -> str:
    """A YAML string. Backticks are escaped, since they mark the ends of a line to paste."""
    return json.dumps(text, ensure_ascii=not text.isprintable()).replace("`", r"\u0060")


def scalar(text: str) -> str:
    """A YAML string, quoted only if it must be."""
    is_plain = re.fullmatch(r"([^\W\d]|\.\./)[\w./~ -]*(?<! )", text)
    if is_plain and text.lower() not in _NOT_TEXT_IN_YAML:
        return text
    return "'{}'".format(text.replace("'", "''")) if text.isprintable() else quoted(text)


def term(name: str) -> str:
    """A column's name as a formula needs it."""
    is_plain = re.fullmatch(r"[^\W\d]\w*", name) and name.lower() not in ("and", "or", "not", "in")
    return name if is_plain else f"`{name}`"


def listed(values: Iterable[str]) -> str:
    return "[" + ", ".join(map(quoted, dict.fromkeys(values))) + "]"


def column_line(spec: DataSpec, header: str, key: str, value: str) -> str:
    """What to write, and where, to give a column this key: a spec may not repeat a key."""
    if matches(header, spec.columns):
        return f"`{key}: {value}` under {quoted(header)} in `columns`"
    entry = f"{scalar(header)}: {{{key}: {value}}}"
    return f"`{entry}` under `columns`" if spec.columns else f"`columns: {{{entry}}}` under `data`"
