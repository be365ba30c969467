"""YAML text, or a Python dict, to a tree of located values."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import yaml

from reportgen.problems import Place, Problem, Problems, ReportError, refusal
from reportgen.spec import limits, traps
from reportgen.spec.located import Items, Map, Node, Scalar, SourceText, Span
from reportgen.spec.traps import QUOTE

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_FORBIDDEN = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff\ud800-\udfff]")
_MOST_MENDS = 20


def read_yaml(text: str, file: str, problems: Problems) -> Node:
    """The tree of `text`. Mistakes that reading can get past go to `problems`; others raise."""
    text = re.sub("\r\n?|[\x85\u2028\u2029]", "\n", text).lstrip("\ufeff")
    source = SourceText(file, text)
    if odd := _FORBIDDEN.search(text):
        message = f"the control character U+{ord(odd[0]):04X} has no place in a spec"
        raise refusal(message, source.place(odd.start()), "delete it")
    broken: list[Problem] = []
    # A parser stops at its first error, so mend that line and go on, to report them all.
    while len(broken) < _MOST_MENDS:
        composer = _Composer(source, {problem.line for problem in broken})
        try:
            tree = composer.document()
        except yaml.MarkedYAMLError as error:
            problem, mended = traps.diagnose(error, source)
            broken.append(problem)
            if mended is None:
                broken += [earlier for earlier in composer.found if earlier.line < problem.line]
                break
            source = SourceText(file, mended)
        except ReportError as error:
            raise ReportError(*broken, *error.problems) from None
        else:
            problems.found += [*broken, *composer.found]
            return tree
    raise ReportError(*broken)


def from_python(spec: Mapping[str, Any]) -> Node:
    """The same tree from dicts and lists. A value's place is the path of keys to it."""
    budget = _Budget()

    def convert(value: Any, path: str, depth: int) -> Node:
        place = Place(path)
        budget.spend(1, len(value) if isinstance(value, str) else 0, depth, place)
        value = value.tolist() if hasattr(value, "tolist") else value
        node: Node
        if isinstance(value, Mapping):
            pairs = ((Scalar(_as_typed(key), place), item) for key, item in value.items())
            node = Map((key, convert(item, f"{path}.{key}", depth + 1)) for key, item in pairs)
        elif isinstance(value, Iterable) and not isinstance(value, str | bytes):
            node = Items(convert(item, path, depth + 1) for item in value)
        else:
            node = Scalar(_as_typed(value))
        node.place = place
        return node

    return convert(spec, "spec", 0)


def _as_typed(value: object) -> str:
    text = "" if value is None else str(value)
    if isinstance(value, bool):
        return text.lower()
    return "" if isinstance(value, float) and text == "nan" else text


class _Budget:
    """Counts a tree as it grows, so that aliases which multiply are refused unexpanded."""

    def __init__(self) -> None:
        self.values = self.characters = 0

    def spend(self, values: int, characters: int, depth: int, place: Place) -> None:
        self.values += values
        self.characters += characters
        if depth > limits.NESTING:
            raise refusal(f"this is nested deeper than the limit of {limits.NESTING}", place)
        if self.values > limits.VALUES or self.characters > limits.CHARACTERS:
            raise refusal(
                f"the spec is too large: with its aliases written out, the limit is "
                f"{limits.VALUES:,} values and {limits.CHARACTERS:,} characters",
                place,
                "keep large data in a file of its own",
            )


class _Composer:
    def __init__(self, source: SourceText, mended_lines: set[int]) -> None:
        self.source, self.mended_lines = source, mended_lines
        self.events: Iterator[Any] = yaml.parse(source.text, _LOADER)
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.budget = _Budget()
        self.found: list[Problem] = []
        self.spoilt = 0
        """How many mistakes were met. An entry during which it grows is spoilt."""

    def document(self) -> Node:
        starts = (event for event in self.events if isinstance(event, yaml.DocumentStartEvent))
        trees = (self.node(next(self.events), 0) for _ in starts)
        filled = (tree for tree in trees if tree != "")
        first = next(filled, Scalar("", Place(self.source.file)))
        if (second := next(filled, None)) is not None:
            hint = 'remove the "---" above it, or join separate files with "chapters"'
            self.report([Problem("a second YAML document starts here", second.place, hint)])
        return first

    def report(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self.found.append(problem)
            self.spoilt += 1
            if len(self.found) >= limits.PROBLEMS:
                raise ReportError(*self.found)

    def node(self, event: Any, depth: int) -> Node:
        place = self.source.place(event.start_mark.index)
        if place.line in self.mended_lines:
            self.spoilt += 1
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event.anchor or "", depth, place)
        values, characters = self.budget.values, self.budget.characters
        self.budget.spend(1, len(getattr(event, "value", "")), depth, place)
        if event.tag:
            hint = f"remove it; if it is text, {QUOTE}"
            self.report([Problem("a spec takes no YAML tag, which a ! starts", place, hint)])
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = self.items(depth, bool(event.flow_style))
        else:
            node = self.map(depth, event.flow_style, place)
        node.place = place
        if event.anchor:
            size = self.budget.values - values, self.budget.characters - characters
            self.anchors[event.anchor] = node, *size
        return node

    def alias(self, name: str, depth: int, place: Place) -> Node:
        if name not in self.anchors:
            hint = f'mark its value with "&{name}" earlier; if it is text, {QUOTE}'
            self.report([Problem(f'the alias "*{name}" refers to nothing', place, hint)])
            return Scalar("", place)
        node, values, characters = self.anchors[name]
        self.budget.spend(values, characters, depth, place)
        return node

    def scalar(self, event: Any, place: Place) -> Scalar:
        span = Span(self.source, event.start_mark.index, event.end_mark.index, event.style or "")
        scalar = Scalar(event.value, place, span)
        self.report(traps.in_scalar(scalar, span))
        return scalar

    def children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self.node(event, depth + 1)

    def items(self, depth: int, in_brackets: bool) -> Items:
        items = Items(self.children(depth))
        if in_brackets:
            self.report(traps.in_brackets(items))
        return items

    def map(self, depth: int, in_braces: bool, place: Place) -> Map:
        entries, inherited, spoilt = Map(), Map(), set[str]()
        keys: dict[str, Scalar] = {}
        children = self.children(depth)
        for key in children:
            before = self.spoilt
            value = next(children)
            if not isinstance(key, Scalar):
                self.report([traps.odd_key(place)])
            elif in_braces and (cut := traps.cut_in_braces(entries, key, value)):
                self.report([cut])
                spoilt.add(next(reversed(entries)))  # the entry whose value was cut
            elif key == "<<" and key.is_plain:
                inherited |= self.merged(value)
            elif key in keys:
                self.report([traps.repeated(key, keys[key])])
            else:
                keys[key], entries[key] = key, value
            if self.spoilt > before and isinstance(key, Scalar):
                spoilt.add(key)
        entries = Map(inherited | entries)
        entries.spoilt = frozenset(spoilt)
        return entries

    def merged(self, value: Node) -> Map:
        maps = value if isinstance(value, Items) else [value]
        if not all(isinstance(entries, Map) for entries in maps):
            hint = 'write "<<: *name", where "&name" marks a map'
            self.report([Problem('"<<" merges only maps', value.place, hint)])
        usable = (entries for entries in reversed(maps) if isinstance(entries, Map))
        return Map(pair for entries in usable for pair in entries.items())
