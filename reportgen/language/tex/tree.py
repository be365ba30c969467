"""A formula as a small tree, with TeX's spacing put in. Every way of showing it starts here."""

from dataclasses import dataclass

THIN, PRIME = "\u2009", "′"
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


def nucleus(tree: Tree) -> Letters:
    """The letters that it is, or that carry its scripts. Empty for anything else."""
    base = tree.base if isinstance(tree, Scripted) else tree
    return base if isinstance(base, Letters) else Letters("")
