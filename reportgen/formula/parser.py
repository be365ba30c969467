"""Text to a tree, by precedence climbing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from reportgen.formula.tree import (
    BINDING,
    ORDERINGS,
    PREFIX_BINDING,
    Apply,
    Call,
    Constant,
    Member,
    Name,
    Quoted,
    Tree,
    chain,
    sides_binding,
)
from reportgen.problems import Place, ReportError, refusal
from reportgen.spec.located import Scalar

MOST_TOKENS, DEEPEST = 5000, 60

_LETTER = r"[\w\u0300-\u036f]"
_NUMBER = r"(?P<number>(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?:[eE][-+]?[0-9]{1,3})?)(?!\w)"
_REST = (
    r"`(?P<odd>[^`]+)`|(?P<quoted>\"[^\"]*\"|'[^']*'|“[^”]*”)"
    r"|(?P<symbol>\*\*|[=!<>]=|&&|\|\||[-+*/^:~=<>()\[\],|&−×·≤≥≠])"
)
# In a model, a name may hold dots, as R's do, and `zone[Centro-Sud]` takes its level as typed.
_MODEL = re.compile(
    rf"{_NUMBER}|(?P<name>\w(?:{_LETTER}|\.)*)|(?<=[\w`)])(?<!\bin)\[(?P<key>[^\]]*)\]|{_REST}"
)
_PATH = re.compile(
    rf"(?<=[\w`)\]])\.(?P<key>{_LETTER}+|`[^`]+`)|{_NUMBER}|(?P<name>{_LETTER}+)|{_REST}"
)
_SPELLINGS = {"**": "^", "−": "-", "×": "*", "·": "*", "≤": "<=", "≥": ">=", "≠": "!="}
_SPELLINGS |= {"&": "and", "&&": "and", "||": "or"}


@dataclass(frozen=True)
class _Token:
    kind: str
    text: str
    offset: int


def parse(source: Scalar, paths: bool = False) -> Tree:
    """With `paths`, a dot reaches into a value, as in `europe.slope`."""
    parser = _Parser(source, paths)
    tree = parser.expression()
    if parser.next.kind != "end":
        raise parser.unexpected()
    # Later stages recurse, so only the outermost sum, which they loop over, may be long.
    parts = [tree]
    if isinstance(tree, Apply) and tree.operator == "~":
        response, terms = tree.operands
        parts = [response, *(term for _, term in chain(terms, ("+", "-")))]
    if _height(parts) > DEEPEST:
        raise parser.too_deep()
    return tree


def compared_conditions(operator: str, place: Place | None) -> ReportError:
    hint = "join conditions with and, or, not; to compare their 1 and 0, write each as I(x > 0)"
    return refusal(f"{operator} cannot compare conditions", place, hint)


class _Parser:
    def __init__(self, source: Scalar, paths: bool) -> None:
        self.source = source
        self.tokens = list(_tokens(source, _PATH if paths else _MODEL))[::-1]
        self.depth = 0

    @property
    def next(self) -> _Token:
        return self.tokens[-1]

    def expression(self, least: int = 0) -> Tree:
        self.depth += 1
        if self.depth > DEEPEST:
            raise self.too_deep()
        tree = self.operand(least)
        if isinstance(tree, Apply) and tree.operator in ORDERINGS and self.next.text in ORDERINGS:
            # The tree keeps no brackets, so (a > 0) < 1 would pass for the chain a > 0 < 1.
            raise compared_conditions(self.next.text, self.source.place)
        while self.next.kind == "symbol" and BINDING.get(self.next.text, -1) >= least:
            operator = self.tokens.pop().text
            right = self.expression(sides_binding(operator)[1])
            tree = Apply(operator, (tree, right))
        self.depth -= 1
        return tree

    def operand(self, least: int) -> Tree:
        if self.next.kind == "symbol" and self.next.text in PREFIX_BINDING:
            operator = self.tokens.pop().text
            return Apply(operator, (self.expression(max(least, PREFIX_BINDING[operator])),))
        tree = self.atom()
        while True:
            if self.next.kind == "key":
                tree = Member(tree, Quoted(self.take()))
            elif isinstance(tree, Name | Member) and self.accept("("):
                tree = Call(tree, self.items(")"))
            elif self.accept("["):
                tree = Member(tree, self.expression())
                self.close("]")
            else:
                return tree

    def atom(self) -> Tree:
        if self.accept("("):
            tree = self.expression()
            self.close(")")
            return tree
        if self.accept("["):
            return Apply("list", self.items("]"))
        match self.next.kind:
            case "number":
                return Constant(Decimal(self.next.text), str(self.take()))
            case "name" | "odd":
                return Name(self.take())
            case "quoted":
                return Quoted(self.take())
        raise self.unexpected()

    def items(self, closer: str) -> tuple[Tree, ...]:
        found = [self.expression()]
        while self.accept(","):
            found.append(self.expression())
        self.close(closer)
        return tuple(found)

    def take(self) -> Scalar:
        token = self.tokens.pop()
        return Scalar(token.text, self.source.place_at(token.offset))

    def accept(self, symbol: str) -> bool:
        found = (self.next.kind, self.next.text) == ("symbol", symbol)
        if found:
            self.tokens.pop()
        return found

    def close(self, symbol: str) -> None:
        if self.next.kind == "end":
            raise refusal(f'a "{symbol}" is missing', self.source.place_at(self.next.offset))
        if not self.accept(symbol):
            raise self.unexpected()

    def unexpected(self) -> ReportError:
        token, place = self.next, self.source.place_at(self.next.offset)
        if token.kind == "end":
            return refusal(f'"{self.source[:80]}" ends where a name or a number is due', place)
        hint = "a name with spaces or signs goes between backticks; a product needs its *"
        if token.text == ",":
            hint = "numbers here take a decimal point, as in 0.5"
        return refusal(f'unexpected "{token.text}"', place, hint)

    def too_deep(self) -> ReportError:
        message = f"this is nested or chained past the limit of {DEEPEST} operations"
        return refusal(message, self.source.place)


def _tokens(source: Scalar, pattern: re.Pattern[str]) -> Iterator[_Token]:
    source_text = re.sub(r"\bnot\s+in\b", lambda found: "∉".ljust(len(found[0])), source)
    at = 0
    for _ in range(MOST_TOKENS):
        while source_text[at : at + 1].isspace():
            at += 1
        if at == len(source):
            yield _Token("end", "", max(0, at - 1))
            return
        if source_text[at] == "∉":
            yield _Token("symbol", "not in", at)
            at += 1
        elif found := pattern.match(source_text, at):
            kind = found.lastgroup or ""
            yield _token(kind, source[found.start(kind) : found.end(kind)], at)
            at = found.end()
        else:
            hint = "a name with signs goes between backticks, and a text between quotes"
            raise refusal(f'unexpected "{source[at]}"', source.place_at(at), hint)
    raise refusal(f"this is longer than the limit of {MOST_TOKENS} symbols", source.place)


def _token(kind: str, text: str, offset: int) -> _Token:
    if kind == "symbol" or (kind == "name" and text in ("and", "or", "not", "in")):
        return _Token("symbol", _SPELLINGS.get(text, text), offset)
    if kind == "key":
        text = text.strip()
    wrapped = kind == "quoted" or (kind == "key" and re.fullmatch(r"([`\"']).+\1", text))
    return _Token(kind, text[1:-1] if wrapped else text, offset)


def _height(level: list[Tree]) -> int:
    height = 0
    while level:
        height += 1
        level = [child for tree in level for child in _children(tree)]
    return height


def _children(tree: Tree) -> tuple[Tree, ...]:
    match tree:
        case Apply(_, operands):
            return operands
        case Call(function, arguments):
            return (function, *arguments)
        case Member(owner, key):
            return (owner, key)
    return ()
