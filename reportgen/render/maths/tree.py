"""TeX to a small tree, with TeX's spacing put in. Both ways of showing it start from here."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from reportgen.language.tex import ACCENTS, FUNCTIONS, SYMBOLS
from reportgen.render.characters import clean

THIN, PRIME = "\u2009", "′"
WITH_LIMITS = ("∑", "∏", "lim", "min", "max")
"""Displayed, they have their scripts below and above."""
_TOKEN = re.compile(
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
_SPACES = {"\\,": THIN, "\\:": " ", "\\;": " ", "\\ ": " ", "~": "\xa0", "\\!": ""}
_SPACES |= {"\\quad": "\xa0" * 4, "\\qquad": "\xa0" * 8}
_VARIANTS = {
    "\\mathrm": "normal",
    "\\operatorname": "normal",
    "\\text": "normal",
    "\\mathit": "italic",
    "\\mathbf": "bold",
    "\\boldsymbol": "bold-italic",
    "\\mathbb": "double-struck",
    "\\mathcal": "script",
}
_OPENERS, _CLOSERS = ("{", "\\left", "\\begin"), ("}", "\\right", "\\end")
_FENCES = {"pmatrix": "()", "bmatrix": "[]", "vmatrix": "||", "cases": ("{", "")}


@dataclass(frozen=True)
class Letters:
    text: str
    variant: str = "normal"
    """As MathML names it."""
    kind: str = "plain"
    """What decides the space around it."""


@dataclass(frozen=True)
class Row:
    items: tuple["Tree", ...]


@dataclass(frozen=True)
class Scripted:
    base: "Tree"
    scripts: dict[str, "Tree"]
    """By "sub" and "sup"."""


@dataclass(frozen=True)
class Accented:
    base: "Tree"
    accent: str


@dataclass(frozen=True)
class Fraction:
    above: "Tree"
    below: "Tree"
    command: str


@dataclass(frozen=True)
class Root:
    body: "Tree"
    index: "Tree | None"


@dataclass(frozen=True)
class Fenced:
    left: str
    body: "Tree"
    right: str


@dataclass(frozen=True)
class Matrix:
    rows: list[list["Tree"]]
    align: str
    """Either "left", "center", or the decimal mark."""


Tree = Letters | Row | Scripted | Accented | Fraction | Root | Fenced | Matrix


def parse(tex: str, decimal: str = ".") -> Tree:
    """`tex` has passed `check_tex`; what is still odd in it is shown as it is."""
    tex = re.sub(r"\\end\s+", r"\\end", clean(tex))
    return _Reader(_TOKEN.findall(tex), decimal).row("", script=False, ends=())


def terms(tex: str) -> list[str]:
    """The TeX cut before each outermost +, − and relation, where a line may break."""
    cuts, depth, before = [0], 0, "open"
    for token in _TOKEN.finditer(tex):
        name = token[0].partition("{")[0] or token[0]
        depth += (name in _OPENERS) - (name in _CLOSERS)
        kind = "open" if name in ("_", "^") else _letters(token[0], "").kind
        if not depth and before == "plain" and (name in ("+", "-") or kind == "relation"):
            cuts.append(token.start())
        before = "open" if name in ("\\left", "\\right") else kind
    pieces = [tex[start:end] for start, end in pairwise([*cuts, len(tex)])]
    # The empty group keeps a leading minus an operator, and not a sign.
    return [pieces[0], *("{}" + piece for piece in pieces[1:])]


class _Reader:
    def __init__(self, tokens: list[str], decimal: str) -> None:
        self._tokens, self._decimal = tokens[::-1], decimal

    def row(self, variant: str, script: bool, ends: tuple[str, ...]) -> Tree:
        items: list[Tree] = []
        before = ""
        while self._tokens and self._tokens[-1] not in ends:
            bare = self._tokens[-1] in ("_", "^")
            item = self._scripted(Row(()) if bare else self._atom(variant, script), variant)
            kind = _kind(item)
            if kind == "binary" and before != "plain":
                kind = "open"  # a sign, as in −1
            if (gap := _gap(before, kind)) and not script:
                items.append(Letters(gap, kind="space"))
            items.append(item)
            before = before if kind == "space" else kind
        return Row(tuple(items))

    def _next(self) -> str:
        return self._tokens.pop() if self._tokens else ""

    def _enclosed(self, variant: str, script: bool, end: str) -> Tree:
        body = self.row(variant, script, (end,))
        self._next()
        return body

    def _atom(self, variant: str, script: bool) -> Tree:
        token = self._next()
        if token == "{":
            return self._enclosed(variant, script, "}")
        if token in _VARIANTS:
            body = self._atom(_VARIANTS[token], script)
            return Row((body, Letters(THIN, kind="space"))) if self._is_applied(token) else body
        if token == "\\left":
            left, body = _fence(self._next()), self._enclosed(variant, script, "\\right")
            return Fenced(left, body, _fence(self._next()))
        if token in ("\\frac", "\\dfrac", "\\tfrac", "\\binom"):
            fraction = Fraction(self._atom(variant, script), self._atom(variant, script), token)
            return Fenced("(", fraction, ")") if token == "\\binom" else fraction
        if token == "\\sqrt":
            indexed = self._tokens[-1:] == ["["] and self._next()
            index = self._enclosed(variant, True, "]") if indexed else None
            return Root(self._atom(variant, script), index)
        if token.startswith("\\begin"):
            return self._matrix(_argument(token), variant)
        if token[1:] in ACCENTS:
            return Accented(self._atom(variant, script), token[1:])
        if token == "\\dots" and self._sign_follows():
            return Letters("⋯")
        return _letters(token, variant)

    def _sign_follows(self) -> bool:
        return any(
            _letters(token, "").kind in ("binary", "relation") for token in self._tokens[-1:]
        )

    def _is_applied(self, token: str) -> bool:
        following = self._tokens[-1:] or ["("]
        return token == "\\operatorname" and following[0] not in ("(", "[", "_", "^", "\\left")

    def _scripted(self, base: Tree, variant: str) -> Tree:
        scripts: dict[str, Tree] = {}
        if self._tokens[-2:] == ["_", "'"]:
            self._next()
            scripts["sup"] = Letters(PRIME)
        while self._tokens[-1:] in (["_"], ["^"]):
            place = "sub" if self._next() == "_" else "sup"
            if place in scripts:  # after a prime
                base = Scripted(base, {place: scripts.pop(place)})
            scripts[place] = self._atom(variant, script=True)
        if [*scripts] == ["sub"] and self._tokens[-1:] == ["'"]:
            self._next()
            scripts["sup"] = Letters(PRIME)
        return Scripted(base, scripts) if scripts else base

    def _matrix(self, name: str, variant: str) -> Tree:
        rows: list[list[Tree]] = [[]]
        while True:
            rows[-1].append(self.row(variant, False, ("&", "\\\\", f"\\end{{{name}}}")))
            if (end := self._next()) == "\\\\":
                rows.append([])
            elif end != "&":
                break
        if len(rows) > 1 and rows[-1] == [Row(())]:
            rows.pop()
        numbers = all(_is_number(cell) for row in rows for cell in row)
        matrix = Matrix(rows, "left" if name == "cases" else self._decimal if numbers else "center")
        return Fenced(_FENCES[name][0], matrix, _FENCES[name][1]) if name in _FENCES else matrix


def _letters(token: str, variant: str) -> Letters:
    if token in _SPACES:
        return Letters(_SPACES[token], kind="space")
    if token.startswith("\\text"):
        return Letters(re.sub(r"\s+", " ", _argument(token)))
    if token[1:] in FUNCTIONS:
        return Letters(token[1:], kind="operator")
    text = _CHARACTERS.get(token, token.removeprefix("\\"))
    slanted = text.isalpha() and not "Α" <= text <= "Ω"
    letters = Letters(text, variant or ("italic" if slanted else "normal"))
    return letters if token == "{,}" else replace(letters, kind=_KINDS.get(text, "plain"))


def _argument(token: str) -> str:
    return token.partition("{")[2][:-1]


def _fence(token: str) -> str:
    return {".": "", "<": "⟨", ">": "⟩"}.get(token, _letters(token, "").text)


def _kind(tree: Tree) -> str:
    base = tree.base if isinstance(tree, Scripted) else tree
    return base.kind if isinstance(base, Letters) else "plain"


def _is_number(tree: Tree) -> bool:
    match tree:
        case Letters(text):
            return not text.isalpha()
        case Row(items):
            return all(map(_is_number, items))
    return isinstance(tree, Scripted) and _is_number(tree.base)


def _gap(left: str, right: str) -> str:
    """A line may break after a sign, but not before it."""
    if not left or right == "space":
        return ""
    if {left, right} & {"relation", "binary"}:
        if left in (right, "open"):
            return ""
        return " " if left in ("relation", "binary") else "\xa0"
    if left == right == "operator":
        return "\xa0"
    return THIN * (left == "comma" or {left, right} == {"operator", "plain"})
