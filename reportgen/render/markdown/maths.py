"""TeX that pandoc reads, and that GitHub and MkDocs hand to MathJax unharmed."""

import re
from collections.abc import Sequence

from reportgen.render.maths.lines import lines
from reportgen.render.maths.respell import respell

# GitHub reads a formula as Markdown first, so it may hold nothing that Markdown would change.
# The exception is the end of a row: GitHub makes `\\` of this, and the others add a space.
_NEW_ROW = r"\\\ "
_MATH = {
    # Older pandocs read only whole, positive lengths.
    r"\,": r"\hspace{2pt}",
    r"\:": r"\hspace{2pt}",
    r"\;": r"\hspace{3pt}",
    r"\!": "{}",
    r"\ ": r"\hspace{3pt}",
    r"\{": r"\lbrace ",
    r"\}": r"\rbrace ",
    r"\|": r"\Vert ",
    r"\%": r"\verb+%+",  # in \text, some builds of MathJax read it as a comment
    "\\\\": _NEW_ROW,
    r"\operatorname": r"\mathrm",
    "|": r"\vert ",
    "*": r"\ast ",
    "<": r"\lt ",
    ">": r"\gt ",
    "~": r"\hspace{3pt}",
    "&": " & ",
    "`": "‘",
}
_BRACKETS = {r"\mid": r"\vert ", "∣": r"\vert ", "‖": r"\Vert ", "<": r"\langle ", ">": r"\rangle "}
_STRETCHED = re.compile(r"(\\left|\\right)\s*(\\mid(?![A-Za-z])|[∣‖<>])")
_LINE = 58  # digits that a displayed formula may take
_MATH_WORDS = str.maketrans("*|`~", "∗∣‘ ")


def formula(tex: str) -> str:
    tex = _STRETCHED.sub(lambda found: found[1] + _BRACKETS[found[2]], tex)
    tex = respell(tex, _MATH, lambda words: words.translate(_MATH_WORDS))
    tex = re.sub(r"(?<![A-Za-z0-9])_", " _ ", tex)  # here it could open an emphasis
    # A template would read `{{`, and Markdown `](`, `][` and `[^`.
    tex = re.sub(r"(?<=\{)(?=\{)|(?<=\])(?=[(\[])|(?<=\[)(?=\^)", " ", tex)
    return tex.strip() or "{}"


def in_line(tex: str) -> str:
    """A closing percent sign goes outside: no spelling of it suits both GitHub and pandoc."""
    if found := re.fullmatch(r"(?s)(.*[^\\\s^_])\s*\\%\s*", tex):
        return f"${formula(found[1])}$%"
    return f"${formula(tex)}$"


def displayed(parts: Sequence[str]) -> str:
    rows = [formula(line) for line in lines(parts, _LINE)] or ["{}"]
    if len(rows) > 1:
        has_matrix = any("matrix}" in row for row in rows)
        gap = f"{_NEW_ROW}& {_NEW_ROW}" if has_matrix else _NEW_ROW
        return r"\begin{aligned} & " + rf" {gap}& \qquad {{}} ".join(rows) + r" \end{aligned}"
    if re.match(r"[A-Za-z\\]", rows[0]):
        return rows[0]
    return "{}" + rows[0]  # "- x" would start a list
