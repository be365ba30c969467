"""A question bank in Moodle XML: a Cloze question for each exercise, and its essays apart."""

import hashlib
import math
import re
from base64 import b64encode
from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from xml.etree.ElementTree import Element, SubElement, tostring

from reportgen.document.quiz import Choice, Essay, Exercise, Gap, QuizSection
from reportgen.render.characters import clean
from reportgen.render.context import RenderContext
from reportgen.render.moodle.markup import Markup, literal

_LONGEST_TITLE = 200  # a category's name is cut at 255 characters

Questions = dict[str, str]
"""One exercise as XML, by what ends the name of each question's category."""


def questions(exercise: Exercise, context: RenderContext) -> Questions:
    """Cloze has no gap for an essay, so each is a question of its own, in a category of its own."""
    asked = [(section, one) for section in exercise.sections for one in section.questions]
    gaps = [one for _, one in asked if not isinstance(one, Essay)]
    found = {"": _cloze_question(exercise, gaps, context)} if gaps else {}
    for section, one in asked:
        if isinstance(one, Essay):
            found[one.name] = _essay_question(exercise, section, one, context)
    return found


def bank(title: str, exercises: Iterable[Questions]) -> bytes:
    by_category: dict[str, list[str]] = {}
    for exercise in exercises:
        for ending, question in exercise.items():
            by_category.setdefault(ending, []).append(question)
    # Moodle adds to a category of the same name, so each sitting's name has a code of its own.
    whole = "\n".join(question for own in by_category.values() for question in own)
    code = hashlib.sha256(whole.encode()).hexdigest()[:6]
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', "<quiz>"]
    for ending, own in by_category.items():
        name = " · ".join(filter(None, [_name(title)[:_LONGEST_TITLE].strip("/ "), code, ending]))
        element = Element("question", type="category")
        # A slash would open a subcategory; Moodle reads a doubled one as itself.
        _text(element, "category", f"$course$/top/{_name(name).replace('/', '//')}")
        lines += [tostring(element, "unicode"), *own]
    return "\n".join([*lines, "</quiz>\n"]).encode()


def _cloze_question(
    exercise: Exercise, gaps: Sequence[Gap | Choice], context: RenderContext
) -> str:
    element = Element("question", type="cloze")
    _text(element, "name", _name(exercise.name))
    weights = dict(zip((gap.number for gap in gaps), _weights(gaps), strict=True))
    sections = [s for s in exercise.sections if any(q.number in weights for q in s.questions)]
    markup = Markup(context)
    html = _lead(exercise) + markup.flow(exercise.opening)
    for section in sections:
        own = (one for one in section.questions if not isinstance(one, Essay))
        items = "".join(_item(one, weights[one.number], markup) for one in own)
        html += f"{markup.flow(section.statement)}<ol>{items}</ol>"
    _html(element, "questiontext", html, markup)
    markup = Markup(context)
    solution = markup.flow(node for section in sections for node in section.solution)
    _html(element, "generalfeedback", solution, markup)
    return tostring(element, "unicode")


def _essay_question(
    exercise: Exercise, section: QuizSection, essay: Essay, context: RenderContext
) -> str:
    element = Element("question", type="essay")
    _text(element, "name", _name(f"{exercise.name} · {essay.name}"))
    markup = Markup(context)
    html = f"{_lead(exercise)}{markup.flow(section.statement)}<p>{markup.text(essay.ask)}</p>"
    _html(element, "questiontext", html, markup)
    for tag in ("generalfeedback", "graderinfo"):
        markup = Markup(context)
        _html(element, tag, markup.flow(essay.model), markup)
    # Moodle's form offers 5, 10 and so on up to 40 lines.
    lines = 5 * max(1, math.ceil(essay.lines / 5))
    fields = {"defaultgrade": essay.points, "responseformat": "editor", "responsefieldlines": lines}
    for tag, value in fields.items():
        SubElement(element, tag).text = str(value)
    return tostring(element, "unicode")


def _lead(exercise: Exercise) -> str:
    """Moodle's Responses report says which copy a student got only through the question's text."""
    return f"<p><small>{literal(exercise.copy)}</small></p>\n"


def _item(asked: Gap | Choice, weight: int, markup: Markup) -> str:
    ask = markup.text(asked.ask)
    if isinstance(asked, Gap):
        return f'<li value="{asked.number}"><p>{ask} {_cloze(asked, weight)}</p></li>'
    # A drop-down cannot show mathematics, so it holds the letters alone.
    options = "".join(f"<br>{one.letter}. {markup.text(one.text)}" for one in asked.options)
    letters = "~".join(
        f"{'=' if one.is_right else '%0%'}{one.letter}"
        + (f"#{_feedback(one.feedback)}" if one.feedback else "")
        for one in asked.options
    )
    gap = f"{{{weight}:MULTICHOICE:{letters}}}"
    return f'<li value="{asked.number}"><p>{ask}{options}<br>{gap}</p></li>'


def _weights(gaps: Sequence[Gap | Choice]) -> list[int]:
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
