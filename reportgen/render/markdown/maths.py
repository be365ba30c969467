"""TeX that GitHub and MkDocs both hand to MathJax unharmed."""

import re
from collections.abc import Sequence

from reportgen.render.maths.lines import lines
from reportgen.render.maths.respell import respell

# GitHub reads a formula as Markdown first, so it may hold nothing that Markdown would change.
_MATH = {
    r"\,": r"\thinspace ",
    r"\:": r"\mkern4mu ",
    r"\;": r"\mkern5mu ",
    r"\!": r"\negthinspace ",
    r"\ ": r"\space ",
    r"\{": r"\lbrace ",
    r"\}": r"\rbrace ",
    r"\|": r"\Vert ",
    r"\%": r"\verb+%+",  # in \text, some builds of MathJax read it as a comment
    "\\\\": r"\cr ",
    r"\operatorname": r"\mathrm",
    "|": r"\vert ",
    "*": r"\ast ",
    "<": r"\lt ",
    ">": r"\gt ",
    "~": r"\space ",
    "&": " & ",
    "`": "‘",
}
_LINE = 58  # digits that a displayed formula may take
_MATH_WORDS = str.maketrans("*|`~", "∗∣‘ ")


def formula(tex: str) -> str:
    tex = respell(tex, _MATH, lambda words: words.translate(_MATH_WORDS))
    tex = re.sub(r"(?<![A-Za-z0-9])_", " _ ", tex)  # here it could open an emphasis
    return re.sub(r"(?<=\{)(?=\{)|(?<=\])(?=[(\[])|(?<=\[)(?=\^)", " ", tex).strip() or "{}"


def displayed(parts: Sequence[str]) -> str:
    rows = [formula(line) for line in lines(parts, _LINE)] or ["{}"]
    if len(rows) > 1:
        gap = r" \cr \cr" if any("matrix}" in row for row in rows) else r" \cr"
        return r"\begin{aligned} & " + rf"{gap} & \qquad {{}} ".join(rows) + r" \end{aligned}"
    return (
        rows[0] if re.match(r"[A-Za-z\\]", rows[0]) else "{}" + rows[0]
    )  # "- x" would start a list
