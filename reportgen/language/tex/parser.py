"""TeX to a tree: what each token stands for, and the space between two."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from reportgen.language.tex.tree import (
    PRIME,
    THIN,
    Accented,
    Fenced,
    Fraction,
    Group,
    Letters,
    Matrix,
    Root,
    Scripted,
    Tree,
    nucleus,
)
from reportgen.language.tex.vocabulary import ACCENTS, DEEPEST, FUNCTIONS, SYMBOLS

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
_SPACES |= {"\\quad": "\xa0" * 4, "\\qquad": "\xa0" * 8, "\\\\": "\xa0" * 4}
_OPENERS, _CLOSERS = ("{", "\\left", "\\begin"), ("}", "\\right", "\\end")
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
_FENCES = {"pmatrix": ("(", ")"), "bmatrix": ("[", "]"), "vmatrix": ("|", "|"), "cases": ("{", "")}
_DELIMITERS = {"", *"()[]{}⟨⟩|‖∣/"}


def parse(tex: str, decimal: str = ".") -> Tree:
    """What is malformed is shown as well as it can be: `faults` names it."""
    return _tree(tex, decimal if "\\begin" in tex else ".")  # only a matrix aligns on the mark


# Each formula is parsed many times: to measure it, and once for each format.
@lru_cache(4096)
def _tree(tex: str, decimal: str) -> Tree:
    return _Reader(tex, decimal).tree


def faults(tex: str) -> list[str]:
    return _Reader(tex, ".").faults


def terms(tex: str) -> list[str]:
    """The TeX cut before each outermost +, − and relation, where a line may break."""
    cuts, depth, before = [0], 0, "open"
    for token in _TOKEN.finditer(tex):
        name = _name_of(token[0])
        if name in _OPENERS:
            depth += 1
        elif name in _CLOSERS:
            depth -= 1
        kind = "open" if name in ("_", "^") else _letters_of(token[0], "").kind
        if not depth and before == "plain" and (name in ("+", "-") or kind == "relation"):
            cuts.append(token.start())
        before = "open" if name in ("\\left", "\\right") else kind
    pieces = [tex[start:end] for start, end in pairwise([*cuts, len(tex)])]
    # The empty group keeps a leading minus an operator, and not a sign.
    return [pieces[0], *("{}" + piece for piece in pieces[1:])]


class _Reader:
    def __init__(self, tex: str, decimal: str) -> None:
        tex = re.sub(r"\\end\s+", r"\\end", unicodedata.normalize("NFC", tex))
        self._tokens: list[str] = _TOKEN.findall(tex)[::-1]
        self._decimal, self._depth = decimal, 0
        self.faults: list[str] = []
        self.tree = self._row("", script=False, ends=())

    def _peek(self) -> str:
        return self._tokens[-1] if self._tokens else ""

    def _next(self) -> str:
        return self._tokens.pop() if self._tokens else ""

    def _skip(self, token: str) -> bool:
        """Pass over the token, if it is next."""
        if self._peek() != token:
            return False
        self._next()
        return True

    @contextmanager
    def _nested(self) -> Iterator[None]:
        self._depth += 1
        if self._depth > DEEPEST:
            self.faults.append(f"it is nested deeper than the limit of {DEEPEST}")
            self._tokens.clear()
        yield
        self._depth -= 1

    def _row(self, variant: str, script: bool, ends: tuple[str, ...]) -> Tree:
        items: list[Tree] = []
        before = ""
        while self._tokens and self._peek() not in ends:
            lacks_base = self._peek() in ("_", "^")
            base = Group(()) if lacks_base else self._atom(variant, script)
            item = self._scripted(base, variant)
            kind = nucleus(item).kind
            if kind == "binary" and before != "plain":
                kind = "open"  # a sign, as in −1
            if (gap := _gap_between(before, kind)) and not script:
                items.append(Letters(gap, kind="gap"))
            items.append(item)
            if kind != "space":
                before = kind
        return Group(tuple(items))

    def _until(self, variant: str, script: bool, *ends: str) -> tuple[Tree, str]:
        """A row, and which of the `ends` closed it."""
        with self._nested():
            body = self._row(variant, script, ends)
        if not self._tokens:
            self.faults.append(f'a "{ends[0]}" is missing')
        return body, self._next()

    def _argument(self, command: str, variant: str, script: bool) -> Tree:
        if self._peek() in ("", "_", "^", "&", "\\\\") or _name_of(self._peek()) in _CLOSERS:
            self.faults.append(f'a "{command}" lacks what should follow it')
            return Group(())
        if self._peek() == "{":  # a group counts its own depth
            return self._atom(variant, script)
        with self._nested():
            return self._atom(variant, script)

    def _atom(self, variant: str, script: bool) -> Tree:
        token = self._next()
        if token == "{":
            return self._until(variant, script, "}")[0]
        if token in _VARIANTS:
            body = self._argument(token, _VARIANTS[token], script)
            return Group((body, Letters(THIN, kind="space"))) if self._is_applied(token) else body
        if token == "\\left":
            left, (body, _) = self._fence(), self._until(variant, script, "\\right")
            return Fenced(left, body, self._fence())
        if token in ("\\frac", "\\dfrac", "\\tfrac", "\\binom"):
            above, below = (self._argument(token, variant, script) for _ in range(2))
            fraction = Fraction(above, below, token)
            return Fenced("(", fraction, ")") if token == "\\binom" else fraction
        if token == "\\sqrt":
            index = self._until(variant, True, "]")[0] if self._skip("[") else None
            return Root(self._argument(token, variant, script), index)
        if token.startswith("\\begin"):
            return self._matrix(_braced(token), variant)
        if token[1:] in ACCENTS:
            return Accented(self._argument(token, variant, script), token[1:])
        return self._single(token, variant)

    def _single(self, token: str, variant: str) -> Letters:
        if _name_of(token) in _CLOSERS:
            self.faults.append(f'a "{token}" closes nothing')
        elif token == "&":
            self.faults.append('a "&" belongs between the cells of a matrix')
        elif token == "\\dots" and _letters_of(self._peek(), "").kind in ("binary", "relation"):
            return Letters("⋯")
        return _letters_of(token, variant)

    def _fence(self) -> str:
        token = self._next()
        fence = {".": "", "<": "⟨", ">": "⟩"}.get(token, _letters_of(token, "").text)
        if token in ("", "{", "}", *_SPACES) or fence not in _DELIMITERS:
            self.faults.append('"\\left" and "\\right" each take a bracket, or a dot for none')
        return fence

    def _is_applied(self, token: str) -> bool:
        return token == "\\operatorname" and self._peek() not in ("", "(", "[", "_", "^", "\\left")

    def _scripted(self, base: Tree, variant: str) -> Tree:
        scripts: dict[str, Tree] = {}
        typed: list[str] = []
        if self._tokens[-2:] == ["_", "'"]:  # x'_i: the tokens are in reverse
            self._next()
            scripts["sup"] = Letters(PRIME)
        while self._peek() in ("_", "^"):
            typed.append(self._next())
            place = "sub" if typed[-1] == "_" else "sup"
            if scripts.get(place) == Letters(PRIME):
                base = Scripted(base, {place: scripts.pop(place)})
            scripts[place] = self._argument(typed[-1], variant, script=True)
        if len(set(typed)) < len(typed) or ("^" in typed and self._peek() == "'"):
            self.faults.append("a script is doubled (group its parts in braces)")
        if list(scripts) == ["sub"] and self._skip("'"):
            scripts["sup"] = Letters(PRIME)
        return Scripted(base, scripts) if scripts else base

    def _matrix(self, name: str, variant: str) -> Tree:
        rows: list[list[Tree]] = []
        end = "\\\\"
        while end in ("&", "\\\\"):
            if end != "&":
                rows.append([])
            cell, end = self._until(variant, False, f"\\end{{{name}}}", "&", "\\\\")
            rows[-1].append(cell)
        if len(rows) > 1 and rows[-1] == [Group(())]:
            rows.pop()
        if name == "cases":
            align = "left"
        elif all(_is_number(cell) for row in rows for cell in row):
            align = self._decimal
        else:
            align = "center"
        if name not in _FENCES:
            return Matrix(rows, align)
        left, right = _FENCES[name]
        return Fenced(left, Matrix(rows, align), right)


def _is_number(tree: Tree) -> bool:
    match tree:
        case Letters(text):
            return not text.isalpha()
        case Group(items):
            return all(map(_is_number, items))
    return isinstance(tree, Scripted) and _is_number(tree.base)


@lru_cache(4096)
def _letters_of(token: str, variant: str) -> Letters:
    if token in _SPACES:
        return Letters(_SPACES[token], kind="space")
    if token.startswith("\\text"):
        return Letters(re.sub(r"\s+", " ", _braced(token)))
    if token[1:] in FUNCTIONS:
        return Letters(token[1:], kind="operator")
    text = _CHARACTERS.get(token, token.removeprefix("\\"))
    slanted = text.isalpha() and not "Α" <= text <= "Ω"
    letters = Letters(text, variant or ("italic" if slanted else "normal"))
    return letters if token == "{,}" else replace(letters, kind=_KINDS.get(text, "plain"))


def _name_of(token: str) -> str:
    return token.partition("{")[0].strip() or token


def _braced(token: str) -> str:
    return token.partition("{")[2][:-1]


def _gap_between(left: str, right: str) -> str:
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
