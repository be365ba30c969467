"""The figures that an expression names."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from reportgen.blocks.examining import Asked
from reportgen.formula.tree import Apply, Call, Member, Tree
from reportgen.formula.values import evaluate, point_of
from reportgen.working.scope import ResultScope


def asked_in(tree: Tree, scope: Mapping[str, Any]) -> Iterator[Asked]:
    """A path through a result's members names a figure of the last of them."""
    match tree:
        case Call(Member(owner, key), arguments):
            for argument in arguments:
                yield from asked_in(argument, scope)
            if isinstance(found := evaluate(owner, scope), ResultScope):
                yield Asked(found.result, str(evaluate(key, scope)), point_of(arguments, scope))
        case Member(owner, key):
            name = str(evaluate(key, scope))
            if isinstance(found := evaluate(owner, scope), ResultScope):
                yield Asked(found.result, name)
            else:
                yield from (replace(one, path=(*one.path, name)) for one in asked_in(owner, scope))
        case Apply(_, children) | Call(_, children):
            for child in children:
                yield from asked_in(child, scope)
