"""A formula as a small tree, with TeX's spacing put in. Every way of showing it starts here."""

import re
from dataclasses import dataclass, replace

THIN, PRIME = "\u2009", "′"
NUMERAL = re.compile(r"[\d.,]+")
WITH_LIMITS = ("∑", "∏", "lim", "min", "max")
"""Displayed, they have their scripts below and above."""


@dataclass(frozen=True)
class Letters:
    text: str
    variant: str = "normal"
    """As MathML names it."""
    kind: str = "plain"
    """What decides the space around it. A "space" was typed, and a "gap" was put in."""


@dataclass(frozen=True)
class Group:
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


Tree = Letters | Group | Scripted | Accented | Fraction | Root | Fenced | Matrix


def nucleus(tree: Tree) -> Letters:
    """The letters that it is, or that carry its scripts. Empty for anything else."""
    base = tree.base if isinstance(tree, Scripted) else tree
    return base if isinstance(base, Letters) else Letters("")


def rebased(tree: Tree, base: Tree) -> Tree:
    """`base`, with the scripts that the tree has."""
    return replace(tree, base=base) if isinstance(tree, Scripted) else base


def run_together(left: Tree, right: Tree) -> Tree | None:
    """The two as one, if they are parts of a number or of an upright word."""
    end = nucleus(right)
    if not isinstance(left, Letters) or not end.text or left.variant != end.variant:
        return None
    if left.kind != "plain" or end.kind != "plain":
        return None
    text = left.text + end.text
    if NUMERAL.fullmatch(text) or (text.isalpha() and left.variant == "normal"):
        return rebased(right, replace(left, text=text))
    return None
