"""Python's values as Typst code. Users' text enters the source only through `string`."""

import re
from collections.abc import Iterable

from reportgen.render.characters import clean

LOADING_WORD = re.compile("(?<![A-Za-z])(?:import|include)(?![A-Za-z])")
"""The keywords that can download a package. No source may hold them, even in a string."""
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t"})


def string(text: str) -> str:
    escaped = clean(text).translate(_ESCAPES)
    return '"' + LOADING_WORD.sub(lambda word: "\\u{69}" + word[0][1:], escaped) + '"'


def array(items: Iterable[str]) -> str:
    listed = list(items)
    return f"({listed[0]},)" if len(listed) == 1 else f"({', '.join(listed)})"


def call(function: str, *arguments: str, **named: str | bool | float | None) -> str:
    """A `str` is code already. An argument that is None is left out."""
    options = [f"{name}: {_code(value)}" for name, value in named.items() if value is not None]
    return f"{function}({', '.join([*options, *arguments])})"


def _code(value: str | bool | float) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    return value if isinstance(value, str) else str(round(value, 3))
