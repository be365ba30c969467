"""The check that users' mathematics must pass."""

import re

from reportgen.language.tex.parser import faults
from reportgen.language.tex.vocabulary import COMMANDS, ENVIRONMENTS, LONGEST
from reportgen.problems import Place, did_you_mean, refusal

_COMMAND = re.compile(r"\\([A-Za-z]+|.?)", re.DOTALL)
_MORE_THAN_WORDS = re.compile(
    r"\\(text)\s*\{[^}]*[&<>_^\\]|\\(operatorname)\s*\{[^}]*(?:[&<>_^]|\\[^,])"
)


def check_tex(tex: str, place: Place | None) -> None:
    """Refuse what a typesetter would obey, misread or choke on."""
    for command in _COMMAND.findall(tex):
        if command not in COMMANDS:
            hint = did_you_mean(f"\\{command}", sorted(f"\\{name}" for name in COMMANDS))
            raise refusal(f'unknown command "\\{command}" in mathematics', place, hint)
    for name in re.findall(r"\\(?:begin|end)(?![A-Za-z])\s*(?:\{([^}]*)\})?", tex):
        if name not in ENVIRONMENTS:
            hint = did_you_mean(name, sorted(ENVIRONMENTS))
            raise refusal(f'unknown environment "{name}" in mathematics', place, hint)
    if fault := _malformed(tex):
        raise refusal(f"cannot typeset this mathematics: {fault}", place)


def _malformed(tex: str) -> str:
    if len(tex) > LONGEST:
        return f"it is longer than the limit of {LONGEST} characters"
    # TeX reads ^^5c as a backslash, which would smuggle in any command.
    if odd := re.search(r"\^\^|[%#$\x00-\x08\x0b-\x1f]", _COMMAND.sub("x", tex)):
        return f'"{odd[0]}" has no place in it (write a percent sign as \\%)'
    if found := _MORE_THAN_WORDS.search(tex):
        return f"\\{found[1] or found[2]} takes plain words"
    return next(iter(faults(tex)), "")
