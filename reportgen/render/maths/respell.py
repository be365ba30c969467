"""Checked mathematics, rewritten token by token for a reader with habits of its own."""

import re
from collections.abc import Callable, Mapping

_TOKEN = re.compile(r"\\text\s*\{([^{}]*)\}|\\(?:begin|end) ?\{\w+\}|\\[A-Za-z]+|\\.|.")


def respell(tex: str, spellings: Mapping[str, str], words: Callable[[str], str] = str) -> str:
    """On one line, with `spellings` for its tokens and `words` applied inside each `\\text`."""
    spelled: list[str] = []
    opened = ["{"]
    for found in _TOKEN.finditer(re.sub(r"\s+", " ", tex)):
        token = found[0]
        if token in ("{", "\\left") or token.startswith("\\begin"):
            opened.append(token)
        elif token in ("}", "\\right") or token.startswith("\\end"):
            if len(opened) > 1:
                opened.pop()
        elif token in ("\\\\", "&") and not opened[-1].startswith("\\begin"):
            token = "\\quad "  # outside a matrix, it would end the cell of a table
        if found[1] is None:
            spelled.append(spellings.get(token, token))
        else:
            spelled.append(f"\\text{{{words(found[1])}}}")
    return "".join(spelled)
