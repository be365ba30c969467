"""Numbers and ids for headings, tables, figures and footnotes, and the references to them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from reportgen.document.chart import Chart
from reportgen.document.nodes import Figure, Heading, Listing, Node, Quote, TableNode
from reportgen.document.text import Footnote, Link, Text
from reportgen.language import Language
from reportgen.problems import Place, Problems, did_you_mean

T = TypeVar("T")


class Labels:
    """One numbering for a whole document. A name is looked up in its own chapter first."""

    def __init__(self, language: Language) -> None:
        self.language, self.chapter = language, ""
        self.problems = Problems()
        """Of all that is written for this document. `resolved` raises them."""
        self._failed: list[str] = []
        self._counts: Counter[str] = Counter()
        self._sections = [0, 0]
        self._targets: dict[tuple[str, str], tuple[str, Text]] = {}
        self._ids: set[str] = set()
        self._uses: Counter[str] = Counter()
        self._references: list[tuple[str, str, Place | None]] = []

    def numbered(self, node: Node, in_handout: bool = True) -> Node:
        """The node with its number and a safe, unique id. Its `id` arrives as a name.

        What the slides alone show gets no number, so that all else has the handout's numbers.
        """
        match node:
            case Heading() if in_handout:
                name = node.id or _slug(self.language.plain(node.text))
                number = self._section(node.level) if self.chapter else ""
                return replace(node, id=self._register(name, node.text), number=number)
            case Heading() if node.id:
                return replace(node, id=self._register(node.id, node.text))
            case TableNode() | Figure() if not in_handout:
                return replace(node, id=self._register(node.id, node.caption or (node.id,)))
            case TableNode() | Figure() if node.caption:
                kind = "table" if isinstance(node, TableNode) else "figure"
                self._counts[kind] += 1
                label = self.language.word(f"page.{kind}", number=self._counts[kind])
                name, link = node.id or f"{kind}-{self._counts[kind]}", label.replace(" ", "\u00a0")
                return replace(node, id=self._register(name, (link,)), label=label)
            case Figure():
                return replace(node, id=self._register(node.id or "picture", (node.id,)))
            case Quote(body):
                return Quote(self._each(body, in_handout))
            case Listing(items):
                return replace(node, items=tuple(self._each(item, in_handout) for item in items))
        return node

    def _each(self, nodes: tuple[Node, ...], in_handout: bool) -> tuple[Node, ...]:
        return tuple(self.numbered(node, in_handout) for node in nodes)

    def chapter_heading(self, heading: Heading) -> Heading:
        """Chapters and their sections are numbered; a handout's opening and appendix are not."""
        self.chapter = ""
        name = self._register(heading.id, heading.text)
        return replace(heading, id=name, number=self._section(heading.level))

    @contextmanager
    def writing(self, name: str) -> Iterator[None]:
        """Gathers a block's problems. If it fails, references to it are no further problem."""
        with self.problems.gathered():
            self._failed.append(name)
            yield
            self._failed.pop()

    def footnote(self, text: Text) -> Footnote:
        self._counts["footnote"] += 1
        return Footnote(self._counts["footnote"], text)

    def reference(self, name: str, text: Text, place: Place | None) -> Link:
        """A link that `resolved` completes, since its target may come later."""
        self._references.append((self.chapter, name, place))
        return Link(f"#?{len(self._references) - 1}", text)

    def resolved(self, nodes: T) -> T:
        """Nodes, or anything that holds them, with their references completed."""
        problems, found = self.problems, {}
        for at, (chapter, name, place) in enumerate(self._references):
            stem, _, rest = name.partition(".")
            target = (
                self._targets.get((chapter, name))
                or self._targets.get((stem, rest))
                or self._targets.get(("", name))
            )
            if target:
                found[f"#?{at}"] = target
            elif not (rest or name).startswith(tuple(self._failed)):
                known = [n if c == chapter else f"{c}.{n}".lstrip(".") for c, n in self._targets]
                hint = did_you_mean(name, known)
                problems.add(f'nothing in the report is called "{name}"', place, hint)
        problems.stop_if_any()
        return _with_links(nodes, found) if found else nodes

    def _section(self, level: int) -> str:
        if level > 2:
            return ""
        chapter, section = self._sections
        self._sections = [chapter + 1, 0] if level == 1 else [chapter, section + 1]
        return ".".join(map(str, self._sections[:level]))

    def _register(self, name: str, text: Text) -> str:
        """Its id. Where that is taken, NAME-2, NAME-3 and so on."""
        base = _slug(f"{self.chapter} {name}")
        self._uses[base] += 1
        found = base
        if base in self._ids:
            while (found := f"{base}-{self._uses[base]}") in self._ids:
                self._uses[base] += 1
        self._ids.add(found)
        self._targets.setdefault((self.chapter, name), (found, text))
        return found


def _slug(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    slug = "-".join(re.findall("[a-z0-9]+", plain.lower()))[:60].rstrip("-")
    return slug if slug[:1].isalpha() else f"n-{slug}".rstrip("-")


def _with_links(value: Any, targets: dict[str, tuple[str, Text]]) -> Any:
    if isinstance(value, Link) and value.target in targets:
        name, text = targets[value.target]
        usual = tuple(piece for piece in text if not isinstance(piece, Link | Footnote))
        return Link(f"#{name}", value.text or usual)
    if isinstance(value, tuple):
        return tuple(_with_links(item, targets) for item in value)
    if is_dataclass(value) and not isinstance(value, type | Chart):
        parts = {f.name: _with_links(getattr(value, f.name), targets) for f in fields(value)}
        return replace(value, **parts)
    return value
