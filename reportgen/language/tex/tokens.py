"""TeX's tokens: what each stands for, and the space between two."""

import re
from dataclasses import replace
from functools import lru_cache

from reportgen.language.tex.tree import PRIME, THIN, Letters
from reportgen.language.tex.vocabulary import FUNCTIONS, SYMBOLS

TOKEN = re.compile(
    r"\\(?:text|begin|end)\s*\{[^{}]*\}|\\[A-Za-z]+|\\.|(?<=\d)\{,\}(?=\d)|\S", re.DOTALL
)
_CHARACTERS = {
    **{f"\\{name}": symbol for name, symbol in SYMBOLS.items()},
    "\\sum": "∑",
    "\\prod": "∏",
    "\\cdot": "⋅",
    "\\mid": "∣",
    "-": "−",
    "'": PRIME,
    "*": "∗",
    "\\|": "‖",
    "{,}": ",",
}
_KINDS = {
    **dict.fromkeys("=<>≤≥≠≈∼≃≡∝≪≫→←⇒⇔∈∉⊂⊥∣:", "relation"),
    **dict.fromkeys("+−±∓×÷⋅∪∩∘∗⋆⊗", "binary"),
    **dict.fromkeys("([{⟨", "open"),
    **dict.fromkeys(",;", "comma"),
    **dict.fromkeys("∑∏∫", "operator"),
}
SPACES = {"\\,": THIN, "\\:": " ", "\\;": " ", "\\ ": " ", "~": "\xa0", "\\!": ""}
SPACES |= {"\\quad": "\xa0" * 4, "\\qquad": "\xa0" * 8, "\\\\": "\xa0" * 4}
OPENERS, CLOSERS = ("{", "\\left", "\\begin"), ("}", "\\right", "\\end")


@lru_cache(4096)
def letters_of(token: str, variant: str) -> Letters:
    if token in SPACES:
        return Letters(SPACES[token], kind="space")
    if token.startswith("\\text"):
        return Letters(re.sub(r"\s+", " ", braced(token)))
    if token[1:] in FUNCTIONS:
        return Letters(token[1:], kind="operator")
    text = _CHARACTERS.get(token, token.removeprefix("\\"))
    slanted = text.isalpha() and not "Α" <= text <= "Ω"
    letters = Letters(text, variant or ("italic" if slanted else "normal"))
    return letters if token == "{,}" else replace(letters, kind=_KINDS.get(text, "plain"))


def name_of(token: str) -> str:
    return token.partition("{")[0].strip() or token


def braced(token: str) -> str:
    return token.partition("{")[2][:-1]


def gap_between(left: str, right: str) -> str:
    """A line may break after a sign, but not before it."""
    if not left or right == "space":
        return ""
    if {left, right} & {"relation", "binary"}:
        if left in (right, "open"):
            return ""
        return " " if left in ("relation", "binary") else "\xa0"
    if left == right == "operator":
        return "\xa0"
    if left == "comma" or {left, right} == {"operator", "plain"}:
        return THIN
    return ""
