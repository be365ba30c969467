"""The page: each variant's HTML, packed, and the script that unpacks and checks it."""

import gzip
import json
from base64 import b64encode
from collections.abc import Iterator, Sequence

from markupsafe import Markup

from reportgen.document.chart import Chart
from reportgen.document.nodes import Document, Figure, Heading, Node, walk
from reportgen.document.quiz import Choice, Essay, Exercise, Gap, QuizSection
from reportgen.document.text import Text
from reportgen.exam.tables import points, shown
from reportgen.inputs import read_text
from reportgen.language.words import Value
from reportgen.marking.key import allowance
from reportgen.marking.verdicts import in_percent
from reportgen.render.characters import escaped
from reportgen.render.context import RenderContext
from reportgen.render.html.blocks import Body
from reportgen.render.html.page import fill
from reportgen.render.html.text import InlineHtml
from reportgen.render.paper import PAPERS


def page(variants: Sequence[str], frame: Document, context: RenderContext) -> bytes:
    """`frame` gives the title and the style."""
    phrases = context.language.phrases
    words = {
        k.removeprefix("practice."): v for k, v in phrases.items() if k.startswith("practice.")
    }
    own = {
        kind: read_text(context.templates.layers(f"practice.{kind}")[0]) for kind in ("css", "js")
    }
    # The fonts are chosen by the page's text, so it is packed only afterwards.
    plain = json.dumps({"variants": variants, "words": words}, ensure_ascii=False)
    unpacked = "".join([*variants, *words.values(), "✓✗"])
    values = {"variants": unpacked, "css": own["css"], "script": own["js"]}
    marked_up = {name: Markup(text) for name, text in values.items()}
    html = fill("practice.html", frame, {**marked_up, "practice": words}, "screen", context)
    return html.replace(
        unpacked, b64encode(gzip.compress(plain.encode(), mtime=0)).decode()
    ).encode()


class PracticeVariant:
    def __init__(self, exercise: Exercise, frame: Document, context: RenderContext) -> None:
        self.exercise, self.context, self.language = exercise, context, context.language
        self.inline = InlineHtml(context, on_paper=False)
        self.body = Body(self.inline, PAPERS[frame.style.paper].text_width)
        self.charts: list[Chart] = []

    def html(self) -> str:
        pieces = [self._flow(self.exercise.opening)]
        pieces += [piece for section in self.exercise.sections for piece in self._section(section)]
        for number, text in self.inline.footnotes.items():
            pieces.append(f'<p class="small" id="note:{number}"><sup>{number}</sup> {text}</p>')
        drawings = self.context.draw_charts(self.charts, "svg")
        return self.body.with_charts("\n".join(pieces), drawings)

    def _flow(self, nodes: tuple[Node, ...]) -> str:
        figures = (node.content for node in walk(nodes) if isinstance(node, Figure))
        self.charts += [chart for chart in figures if isinstance(chart, Chart)]
        return self.body.flow(nodes)

    def _word(self, key: str, **values: Value) -> str:
        return self.inline.text(self.language.say(f"practice.{key}", **values))

    def _section(self, section: QuizSection) -> Iterator[str]:
        yield self._flow(section.statement)
        for question in section.questions:
            if isinstance(question, Gap):
                yield self._gap(question)
            elif isinstance(question, Choice):
                yield self._choice(question)
            else:
                yield self._essay(question)
        answers = "".join(map(self._answer, section.questions))
        yield f'<details class="working"><summary>{self._word("working")}</summary>'
        titles = [node.text for node in section.statement[:1] if isinstance(node, Heading)]
        working = (n for n in section.solution if not (isinstance(n, Heading) and n.text in titles))
        yield f'<ol class="answers">{answers}</ol>{self._flow(tuple(working))}</details>'

    def _ask(self, question: Gap | Choice | Essay) -> str:
        count = 1 if question.points == 1 else points(question.points)
        worth = f'<span class="worth">{self._word("points", count=count)}</span>'
        ask = self.inline.text(question.ask)
        return f'<span class="number">{question.number}.</span>{ask} {worth}'

    def _form(self, fields: str, key: object) -> str:
        button = f"<button>{self._word('check')}</button>"
        attribute = escaped(json.dumps(key, ensure_ascii=False))
        return (
            f'<form class="question" data-key="{attribute}">{fields}{button}'
            '<p class="verdict" role="status"></p></form>'
        )

    def _gap(self, gap: Gap) -> str:
        key = {
            "answer": gap.answer,
            "tolerance": gap.tolerance,
            "percent": in_percent(self.language.plain(gap.ask), gap.answer),
            "mistakes": [
                {"value": value, "near": allowance(value, gap.answer, gap.tolerance), "text": text}
                for value, text in gap.feedback
            ],
        }
        # Not a keypad of digits: on some phones it has no minus.
        name = f"answer:{gap.number}"
        plain = 'autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="done"'
        label = f'<label class="ask" for="{name}">{self._ask(gap)}</label>'
        return self._form(f'{label}<input id="{name}" name="answer" type="text" {plain}>', key)

    def _choice(self, choice: Choice) -> str:
        options = "".join(
            f'<label><input type="radio" name="answer" value="{one.letter}">'
            f"<span>{one.letter}. {self.inline.text(one.text)}</span></label>"
            for one in choice.options
        )
        # With two options, the wrong one reveals no cause.
        telling = choice.options if len(choice.options) > 2 else ()
        key = {
            "letter": next(one.letter for one in choice.options if one.is_right),
            "mistakes": {one.letter: one.feedback for one in telling if one.feedback},
        }
        legend = f'<legend class="ask">{self._ask(choice)}</legend>'
        return self._form(f"<fieldset>{legend}{options}</fieldset>", key)

    def _essay(self, essay: Essay) -> str:
        name = f"answer:{essay.number}"
        return (
            f'<div class="question"><label class="ask" for="{name}">{self._ask(essay)}</label>'
            f'<textarea id="{name}" rows="3"></textarea>'
            f"<details><summary>{self._word('model')}</summary>{self._flow(essay.model)}</details></div>"
        )

    def _answer(self, question: Gap | Choice | Essay) -> str:
        if isinstance(question, Gap):
            text: Text = (shown(question.answer, question.tolerance),)
        elif isinstance(question, Choice):
            right = next(one for one in question.options if one.is_right)
            text = (f"{right.letter}. ", *right.text)
        else:
            return ""
        return f'<li value="{question.number}">{self._word("answer", answer=text)}</li>'
