"""Markdown to nodes. It is parsed first and filled in second, so a value is never markup."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from reportgen.blocks.labels import Labels
from reportgen.blocks.phrasing import sentences
from reportgen.blocks.prose.images import load_image
from reportgen.blocks.prose.live import LIVE, Excerpt, LiveValues
from reportgen.document import nodes
from reportgen.document.nodes import Node
from reportgen.document.text import Inline, LineBreak, Link, Math, Number, Styled, Text
from reportgen.inputs import Inputs
from reportgen.language.tex import check_tex
from reportgen.problems import Place, Problems, refusal
from reportgen.spec.located import Scalar

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

# While Markdown is parsed, each {{ }} is its number between two private-use characters.
_SLOT = re.compile("\ue000([0-9]+)\ue001")
_HEADING_ID = re.compile(r"\s*\{#([\w.-]+)\}$")


@cache
def _parser(opening: str, closing: str) -> MarkdownIt:
    """Straight quotes become these marks, and straight apostrophes curly ones."""
    from markdown_it import MarkdownIt
    from mdit_py_plugins.dollarmath import dollarmath_plugin
    from mdit_py_plugins.footnote import footnote_plugin

    options = {"html": False, "typographer": True, "quotes": [opening, closing, "‘", "’"]}
    parser = MarkdownIt("commonmark", options).enable(["table", "smartquotes"]).use(footnote_plugin)
    return parser.use(
        dollarmath_plugin,
        allow_space=False,
        allow_digits=False,
        double_inline=True,
        allow_labels=False,
    )


@dataclass(frozen=True)
class Prose:
    live: LiveValues
    labels: Labels
    inputs: Inputs

    def _tree(self, text: str, is_one_line: bool = False) -> SyntaxTreeNode:
        from markdown_it.tree import SyntaxTreeNode  # a default report has no prose

        opening, _, closing = self.live.language.phrases["name.quoted"].partition("{name}")
        parser = _parser(opening, closing)
        return SyntaxTreeNode(parser.parseInline(text) if is_one_line else parser.parse(text))

    def blocks(self, source: Scalar, folder: Path) -> list[Node]:
        reader = _Reader(self, source, folder)
        root = self._tree(reader.masked())
        for notes in (child for child in root.children if child.type == "footnote_block"):
            reader.footnotes = {note.meta["id"]: note for note in notes.children}
        return list(reader.blocks(root))

    def line(self, source: Scalar) -> Text:
        """A caption or a question: one line, with emphasis, mathematics and live values."""
        reader = _Reader(self, source, Path())
        return reader.text(self._tree(reader.masked().strip(), is_one_line=True))


@dataclass
class _Reader:
    prose: Prose
    source: Scalar
    folder: Path
    slots: list[Excerpt] = field(default_factory=list)
    footnotes: dict[int, SyntaxTreeNode] = field(default_factory=dict)

    @property
    def problems(self) -> Problems:
        return self.prose.labels.problems

    def masked(self) -> str:
        def mask(found: re.Match[str]) -> str:
            self.slots.append(Excerpt.of(self.source, *found.span(1)))
            return f"\ue000{len(self.slots) - 1}\ue001"

        return LIVE.sub(mask, re.sub("[\ue000\ue001]", "\ufffd", self.source))

    def blocks(self, parent: SyntaxTreeNode) -> Iterator[Node]:
        for node in parent.children:
            with self.problems.gathered():
                yield from self.block(node)

    def block(self, node: SyntaxTreeNode) -> Iterator[Node]:
        match node.type:
            case "heading":
                yield self.heading(node)
            case "paragraph":
                yield from self.paragraph(node.children[0])
            case "bullet_list" | "ordered_list":
                start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                items = (tuple(self.blocks(item)) for item in node.children)
                yield nodes.Listing(tuple(items), start)
            case "blockquote":
                yield nodes.Quote(tuple(self.blocks(node)))
            case "fence" | "code_block":
                yield nodes.Code(self.unmasked(node.content).rstrip("\n"))
            case "math_block":
                yield self.displayed(node)
            case "hr":
                yield nodes.Break("rule")
            case "table":
                head, *body = (self.table_rows(section) for section in node.children)
                yield nodes.TableNode(head, body[0] if body else ())

    def heading(self, node: SyntaxTreeNode) -> nodes.Heading:
        text, name = self.text(node), ""
        if text and isinstance(last := text[-1], str) and (found := _HEADING_ID.search(last)):
            text, name = (*text[:-1], last[: found.start()]), found[1]
        return nodes.Heading(int(node.tag[1]), text, name)

    def paragraph(self, line: SyntaxTreeNode) -> Iterator[Node]:
        """A picture or a displayed formula stands apart from the text around it."""
        run: list[Inline] = []
        for child in (*line.children, None):
            if child and child.type not in ("image", "math_inline_double"):
                run += self.inline(child)
                continue
            if any(not isinstance(piece, str) or piece.strip() for piece in run):
                yield nodes.Paragraph(tuple(run))
            run = []
            if child:
                yield self.picture(child) if child.type == "image" else self.displayed(child)

    def picture(self, node: SyntaxTreeNode) -> nodes.Figure:
        name, caption = unquote(str(node.attrs["src"])), self.text(node)
        alt = str(node.attrs.get("title", "")) or self.prose.live.language.plain(caption) or name
        image = load_image(name, alt, self.folder, self.prose.inputs, self.place_of(name))
        return nodes.Figure(image, caption, Path(name).stem)

    def displayed(self, node: SyntaxTreeNode) -> nodes.Equation:
        """On a narrow page it may break at a \\quad or \\qquad that stands outside any group."""
        whole = self.tex(node.content.strip())
        parts = [""]
        for piece in re.split(r"(?=\\q?quad\b)", whole):
            if not parts[-1] or _has_open_group(parts[-1]):
                parts[-1] += piece
            else:
                parts.append(piece)
        return nodes.Equation(tuple(parts))

    def table_rows(self, section: SyntaxTreeNode) -> tuple[nodes.Row, ...]:
        return tuple(
            nodes.Row(tuple(nodes.Cell(self.text(c)) for c in line.children))
            for line in section.children
        )

    def text(self, parent: SyntaxTreeNode) -> Text:
        return tuple(piece for child in parent.children for piece in self.inline(child))

    def inline(self, node: SyntaxTreeNode) -> Text:
        with self.problems.gathered():
            match node.type:
                case "text":
                    return self.words(node.content)
                case "softbreak" | "hardbreak":
                    return (" ",) if node.type == "softbreak" else (LineBreak(),)
                case "em" | "strong":
                    return (Styled("emphasis" if node.type == "em" else "strong", self.text(node)),)
                case "code_inline":
                    return (Styled("code", (self.unmasked(node.content),)),)
                case "math_inline" | "math_inline_double":
                    return (Math(self.tex(node.content)),)
                case "link":
                    return (self.link(str(node.attrs["href"]), self.text(node)),)
                case "footnote_ref":
                    return self.footnote(node)
                case "image":
                    place = self.place_of(str(node.attrs["src"]))
                    raise refusal("a picture must stand in a paragraph", place)
            return self.text(node)
        return ()

    def words(self, content: str) -> Text:
        if odd := re.search(r"\{\{|\[\^[^\]\s]+\]", content):
            place = self.place_of(content[odd.start() :].partition("\ue000")[0])
            if odd[0] == "{{":
                raise refusal('this "{{" is never closed', place)
            raise refusal(f"no footnote {odd[0]} in this text", place)
        found: list[Inline] = []
        for at, piece in enumerate(_SLOT.split(content)):
            if at % 2:
                with self.problems.gathered():
                    found += self.prose.live.text(self.slot(piece))
            elif piece:
                found.append(piece)
        return tuple(found)

    def tex(self, content: str) -> str:
        def number(found: re.Match[str]) -> str:
            source = self.slot(found[1])
            language, text = self.prose.live.language, self.prose.live.text(source)
            if text == language.say("name.undefined"):
                return rf"\text{{{language.plain(text)}}}"
            value, *rest = text
            if not isinstance(value, Number) or rest not in ([], ["%"]):
                hint = "close the $ before it"
                raise refusal("only a number can stand in mathematics", source.place, hint)
            return f"{{{language.tex(value)}}}" + (r"\%" if rest else "")

        tex = _SLOT.sub(number, content)
        check_tex(tex, self.place_of(content.partition("\ue000")[0]))
        return tex

    def link(self, target: str, text: Text) -> Link:
        place = self.place_of(unquote(target))
        if target.startswith("#"):
            return self.prose.labels.reference(unquote(target[1:]), text, place)
        has_other_scheme = re.match(r"(?i)(?!https?:|mailto:)[a-z][a-z0-9+.-]*:", target)
        if has_other_scheme or "\ue000" in unquote(target):
            raise refusal("a link goes to a fixed web or mail address, a file, or a #name", place)
        return Link(target, text or (target,))

    def footnote(self, node: SyntaxTreeNode) -> Text:
        """Taken out while it is read, so that a note cannot cite itself."""
        note = self.footnotes.pop(node.meta["id"], None)
        if note is None:
            place = self.place_of(f"[^{node.meta.get('label')}")
            raise refusal("a footnote can be cited once, from the text", place)
        return (self.prose.labels.footnote(sentences(map(self.text, note.children))),)

    def slot(self, number: str) -> Excerpt:
        if int(number[:9]) >= len(self.slots):
            raise refusal("this text holds a reserved character", self.source.place)
        return self.slots[int(number[:9])]

    def unmasked(self, content: str) -> str:
        return _SLOT.sub(lambda found: "{{" + self.slot(found[1]) + "}}", content)

    def place_of(self, text: str) -> Place | None:
        return self.source.place_at(max(0, self.source.find(text)))


def _has_open_group(tex: str) -> bool:
    depth = tex.count("{") - tex.count("}") + tex.count(r"\left") - tex.count(r"\right")
    return depth != 0 or tex.count(r"\begin") != tex.count(r"\end")
