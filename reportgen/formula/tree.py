"""The tree that formulas, conditions, constraints and `{{ }}` expressions share."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal

from reportgen.spec.located import Scalar


@dataclass(frozen=True)
class Constant:
    value: Decimal
    text: str = field(compare=False)


@dataclass(frozen=True)
class Name:
    text: Scalar


@dataclass(frozen=True)
class Quoted:
    text: Scalar


@dataclass(frozen=True)
class Apply:
    """An operator with one or two operands, or `list` with any number."""

    operator: str
    operands: tuple["Tree", ...]


@dataclass(frozen=True)
class Call:
    function: "Tree"
    arguments: tuple["Tree", ...]


@dataclass(frozen=True)
class Member:
    """`owner.key` or `owner[key]`."""

    owner: "Tree"
    key: "Tree"


Tree = Constant | Name | Quoted | Apply | Call | Member

ORDERINGS = ("<", "<=", ">", ">=")
COMPARISONS = ("==", "!=", *ORDERINGS, "in", "not in")
# `/` binds tighter than `*` and `:`, so that `1/x` stays one term. No value changes by it.
BINDING = {"~": 0, "=": 1, "|": 1, "or": 2, "and": 3, **dict.fromkeys(COMPARISONS, 5)}
BINDING |= {"+": 10, "-": 10, "*": 20, ":": 25, "/": 30, "^": 40}
PREFIX_BINDING = {"not": 4, "-": 22, "+": 22}


def binding(tree: Tree) -> int:
    """How tightly the tree holds together: a looser operand needs brackets."""
    match tree:
        case Apply(operator, (_,)) if operator != "list":
            return PREFIX_BINDING[operator]
        case Apply(operator, _):
            return BINDING.get(operator, 99)
    return 99


def sides_binding(operator: str) -> tuple[int, int]:
    """How tightly its left and right operands must hold. Only powers group from the right."""
    own = BINDING[operator]
    return (own + 1, own) if operator == "^" else (own, own + 1)


def write(tree: Tree, name: Callable[[Scalar], str] = str, tight: str = "/^:") -> str:
    """The tree as text, in one spelling. The `tight` operators get no spaces."""

    def inner(child: Tree, least: int = 0) -> str:
        text = write(child, name, tight)
        return f"({text})" if binding(child) < least else text

    match tree:
        case Constant(text=text):
            return text
        case Name(text):
            return name(text)
        case Quoted(text):
            return f'"{text}"'
        case Call(function, arguments):
            called = function.text if isinstance(function, Name) else inner(function)
            return f"{called}({', '.join(map(inner, arguments))})"
        case Member(owner, key):
            return f"{inner(owner, 99)}[{key.text if isinstance(key, Quoted) else inner(key)}]"
        case Apply("list", items):
            return f"[{', '.join(map(inner, items))}]"
        case Apply(operator, (operand,)):
            prefix = "not " if operator == "not" else operator
            return prefix + inner(operand, binding(tree))
        case Apply(operator, operands):
            least_left, least_right = sides_binding(operator)
            left, right = inner(operands[0], least_left), inner(operands[1], least_right)
            return left + (operator if operator in tight else f" {operator} ") + right


def names_in(tree: Tree) -> Iterator[Scalar]:
    """The variables in the tree, without the functions."""
    match tree:
        case Name(text):
            yield text
        case Apply(_, children) | Call(_, children):
            for child in children:
                yield from names_in(child)
        case Member(owner, _):
            yield from names_in(owner)


def figures_in(tree: Tree) -> Iterator[Tree]:
    """What arithmetic on results works from, such as `fit.slope` and `fit.predict(3)`."""
    match tree:
        case Member() | Call(Member()):
            yield tree
        case Apply(_, children) | Call(Name(), children):
            for child in children:
                yield from figures_in(child)


def is_size(figure: Tree) -> bool:
    """Whether it is some result's `n`."""
    return isinstance(figure, Member) and figure.key == Quoted(Scalar("n"))


def with_operands(tree: Tree, change: Callable[[Tree], Tree]) -> Tree:
    """With each operand, or each argument, changed. A tree that has none stays as it is."""
    match tree:
        case Apply(operator, operands):
            return Apply(operator, tuple(map(change, operands)))
        case Call(function, arguments):
            return Call(function, tuple(map(change, arguments)))
    return tree


def chain(tree: Tree, operators: tuple[str, ...]) -> list[tuple[str, Tree]]:
    """`a + b - c` as [("+", a), ("+", b), ("-", c)]. A loop, since a sum may be very long."""
    links = []
    while isinstance(tree, Apply) and tree.operator in operators and len(tree.operands) == 2:
        links.append((tree.operator, tree.operands[1]))
        tree = tree.operands[0]
    return [(operators[0], tree), *reversed(links)]


def factor_name(tree: Tree) -> str:
    """`I()` shows only where a formula needs it."""
    return f"I({write(tree)})" if binding(tree) < BINDING["/"] else write(tree)
