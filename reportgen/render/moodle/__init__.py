"""A question bank in Moodle XML: a category, and one Cloze question for each exercise."""

import hashlib
import math
import re
from base64 import b64encode
from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from xml.etree.ElementTree import Element, SubElement, tostring

from reportgen.document.quiz import Exercise, Gap
from reportgen.render.characters import clean
from reportgen.render.context import RenderContext
from reportgen.render.moodle.markup import Markup, literal

_LONGEST_TITLE = 240  # a category's name is cut at 255 characters


def question(exercise: Exercise, context: RenderContext) -> str:
    element = Element("question", type="cloze")
    _text(element, "name", _name(exercise.name))
    markup = Markup(context)
    items = "".join(
        f"<li><p>{markup.text(gap.ask)} {_cloze(gap, weight)}</p></li>"
        for gap, weight in zip(exercise.gaps, _weights(exercise.gaps), strict=True)
    )
    _html(element, "questiontext", f"{markup.flow(exercise.statement)}<ol>{items}</ol>", markup)
    markup = Markup(context)
    _html(element, "generalfeedback", markup.flow(exercise.solution), markup)
    return tostring(element, "unicode")


def bank(title: str, questions: Iterable[str]) -> bytes:
    body = "\n".join(questions)
    # Moodle adds to a category of the same name, so each sitting's name has a code of its own.
    code = hashlib.sha256(body.encode()).hexdigest()[:6]
    # A slash would open a subcategory; Moodle reads a doubled one as itself.
    name = _name(title)[:_LONGEST_TITLE].strip("/ ").replace("/", "//")
    element = Element("question", type="category")
    _text(element, "category", f"$course$/top/{name} · {code}")
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', "<quiz>", tostring(element, "unicode")]
    return "\n".join([*lines, body, "</quiz>\n"]).encode()


def _weights(gaps: Sequence[Gap]) -> list[int]:
    """Cloze takes only whole weights. The quiz scales them to the question's mark."""
    points = [Fraction(gap.points) for gap in gaps]
    scale = math.lcm(*(one.denominator for one in points))
    return [int(one * scale) for one in points]


def _cloze(gap: Gap, weight: int) -> str:
    """Moodle takes the first alternative that fits, so the right one leads."""

    def near(value: float) -> str:
        return ":".join(f"{Decimal(f'{number:.12g}'):f}" for number in (value, gap.tolerance))

    wrong = (f"~%0%{near(value)}#{_feedback(text)}" for value, text in gap.feedback)
    return f"{{{weight}:NUMERICAL:={near(gap.answer)}{''.join(wrong)}}}"


def _feedback(text: str) -> str:
    """Moodle decodes its entities once on import, and then shows it as HTML."""
    return re.sub(r"[&~#}\\]", lambda sign: f"&#{ord(sign[0])};", literal(text))


def _name(text: str) -> str:
    """Moodle strips whatever looks like a tag from a name."""
    return " ".join(clean(text).translate(str.maketrans("<>", "‹›")).split())


def _text(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    SubElement(element, "text").text = text
    return element


def _html(parent: Element, tag: str, html: str, markup: Markup) -> None:
    element = _text(parent, tag, html, format="html")
    for name, content in markup.files.items():
        file = SubElement(element, "file", name=name, path="/", encoding="base64")
        file.text = b64encode(content).decode()
