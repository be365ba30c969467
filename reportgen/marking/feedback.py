"""One student's page. It is made from that student's marks alone."""

from collections.abc import Iterator

from reportgen.document.nodes import Document, Heading, Node, Notice, Paragraph
from reportgen.document.text import Inline, Styled, Text
from reportgen.exam.tables import shown
from reportgen.language import Language
from reportgen.marking.key import KeyQuestion
from reportgen.marking.verdicts import Mark, Marked
from reportgen.marking.wording import QuestionWording, points, shortened
from reportgen.spec.exam import LETTERS


def feedback(student: Marked, wording: QuestionWording) -> Document:
    language, script = wording.language, student.script
    total = language.say("feedback.total", total=points(student.total), most=points(student.most))
    if student.is_provisional:
        total += (" ", *language.say("feedback.provisional"))
    body: list[Node] = [Paragraph(total)]
    for number, (mark, question) in enumerate(
        zip(student.marks, student.copy.questions, strict=True), 1
    ):
        if title := wording.parts.get(number):
            body.append(Heading(1, (title,)))
        ask = wording.ask(number, student.copy)
        body.append(Paragraph((Styled("strong", (f"{number}.",)), " ", *ask)))
        body.append(_notice(mark, question, wording))
    whose = [language.word("exam.copy", id=script.copy), student.name or ""]
    if script.from_moodle and not student.name:
        whose.append(script.id)
    subtitle = language.word("feedback.title", whose=" · ".join(filter(None, whose)))
    return Document(wording.title, tuple(body), subtitle=subtitle, style=wording.style)


def _notice(mark: Mark, question: KeyQuestion, wording: QuestionWording) -> Notice:
    language = wording.language
    name = "feedback.carried_title" if mark.verdict == "carried" else f"verdict.{mark.verdict}"
    title = language.word("verdict.unreadable" if mark.is_pending else name)
    if not mark.is_pending:
        earned = {"points": points(mark.points), "most": points(question.points)}
        title = language.word("feedback.points", verdict=title, **earned)
    text = [piece for one in _sentences(mark, question, wording) for piece in (" ", *one)]
    is_good = mark.verdict in ("right", "carried", "open")
    return Notice("info" if is_good else "warning", title, tuple(text[1:]))


def _sentences(mark: Mark, question: KeyQuestion, wording: QuestionWording) -> Iterator[Text]:
    language = wording.language
    if mark.is_pending:
        phrase = "feedback.essay" if question.kind == "open" else "feedback.unreadable"
        yield language.say(phrase, given=shortened(mark.given))
        return
    if question.kind == "open":
        return
    if mark.verdict != "blank":
        given = mark.given if mark.option is None else _option(mark.option, question)
        yield language.say("feedback.given", given=given)
    if mark.verdict != "right":
        yield language.say("feedback.answer", answer=_answer(question))
    if mark.sources:
        yield _carried(mark.sources, language)
    if mark.cause:
        yield language.say("feedback.mistake", cause=wording.cause(mark.cause))


def _carried(sources: tuple[int, ...], language: Language) -> Text:
    phrase = "feedback.carried" if len(sources) == 1 else "feedback.carried_many"
    return language.say(phrase, sources=language.listing(map(str, sources)))


def _answer(question: KeyQuestion) -> Inline:
    if isinstance(question.answer, str):
        return _option(LETTERS.index(question.answer), question)
    return shown(question.value, question.tolerance or 0)


def _option(at: int, question: KeyQuestion) -> str:
    return f"{LETTERS[at]} ({question.choices[at].rstrip('.')})"
