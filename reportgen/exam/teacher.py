"""What the teacher gets: the key, as data and as a table, and an empty sheet for the answers."""

from collections.abc import Sequence
from datetime import datetime
from io import BytesIO
from typing import Any

from reportgen.blocks.cells import Content, row
from reportgen.document.nodes import Document, Listing, Paragraph, TableNode
from reportgen.document.quiz import Choice, Item
from reportgen.exam.examiner import Posed
from reportgen.exam.papers import Papers
from reportgen.exam.stored_key import FORMAT
from reportgen.exam.tables import evened, shown
from reportgen.language import Language
from reportgen.language.digits import significant
from reportgen.sample.drawn import DrawnTable


def entry(papers: Papers) -> dict[str, Any]:
    """One copy's part of the key file."""
    examiner, copy = papers.examiner, papers.copy
    found: dict[str, Any] = {"id": copy.student.id, "name": copy.student.name}
    if examiner.has_parts:
        pairs = zip(examiner.parts, copy.parts, strict=True)
        found["parts"] = [{"name": part.name, **_data(dealt.data)} for part, dealt in pairs]
    else:
        found |= _data(copy.parts[0].data)
    found["questions"] = []
    for posed, item in zip(papers.posed, papers.questions(), strict=True):
        part = {"part": posed.part} if examiner.has_parts else {}
        found["questions"].append(_question(posed, item, papers.language) | part)
    return found


def _data(data: DrawnTable | None) -> dict[str, Any]:
    varied = {"varied": data.varied} if data and data.varied else {}
    return {"data": data.columns if data else {}, **varied}


def _question(posed: Posed, item: Item, language: Language) -> dict[str, Any]:
    answer, points = posed.answer, item.points
    found: dict[str, Any] = {
        "ask": language.plain(item.ask),
        "answer": answer.letter if answer.options else answer.value,
        "tolerance": answer.tolerance if posed.spec.kind == "number" else None,
        "points": float(points) if points % 1 else int(points),
        "mistakes": [
            {
                "value": answer.letter_of(one.value) if answer.options else one.value,
                "cause": language.word(f"mistake.{one.cause}"),
            }
            for one in answer.mistakes
        ],
    }
    if posed.spec.tolerance:
        found["tolerance_stated"] = True
    if isinstance(item, Choice):
        found["choices"] = [language.plain(option.text) for option in item.options]
        found["options"] = list(answer.options)
    return found


def key_file(entries: Sequence[dict[str, Any]], seed: str) -> dict[str, Any]:
    return {"format": FORMAT, "seed": seed, "copies": list(entries)}


def marking_table(
    title: str, entries: Sequence[dict[str, Any]], seed: str, language: Language
) -> Document:
    """Each copy's answers over their tolerances, under the questions of the first copy."""
    asked = entries[0]["questions"]
    stubs = ["id", "name"] if any(copy["name"] for copy in entries) else ["id"]
    blanks = [""] * len(stubs)
    head = row(*blanks, *(f"{number}." for number in range(1, len(asked) + 1)))
    columns = [_column([copy["questions"][at] for copy in entries]) for at in range(len(asked))]
    rows = []
    for copy, *pairs in zip(entries, *columns, strict=True):
        answers, tolerances = zip(*pairs, strict=True)
        rows.append(row(*(copy[key] for key in stubs), *answers, kind="subtotal"))
        rows.append(row(*blanks, *tolerances))
    body = (
        Listing(tuple((Paragraph((question["ask"],)),) for question in asked), start=1),
        TableNode((head,), tuple(rows), stub=len(stubs)),
    )
    return Document(title, body, subtitle=language.word("exam.key", seed=seed))


def _column(questions: Sequence[dict[str, Any]]) -> list[tuple[Content, Content]]:
    """One question's answer and tolerance on each copy, all with the same decimals."""
    if questions[0]["tolerance"] is None:
        return [(question["answer"] or "", "") for question in questions]
    answers = [shown(question["answer"], question["tolerance"]) for question in questions]
    tolerances = [significant(question["tolerance"], 2) for question in questions]
    numbers, count = evened([*answers, *tolerances]), len(questions)
    return [(numbers[at], ("±", numbers[count + at])) for at in range(count)]


def answer_sheet(ids: Sequence[str], questions: int) -> bytes:
    """Every cell is text, or a spreadsheet would turn 007 into 7, and 3/4 into a date."""
    from xlsxwriter import Workbook

    file = BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        workbook.set_properties({"created": datetime(1980, 1, 1)})
        sheet = workbook.add_worksheet()
        text = workbook.add_format({"num_format": "@"})
        head = workbook.add_format({"num_format": "@", "bold": True, "bottom": 1})
        sheet.set_column(0, 0, max(10, *(len(id) + 2 for id in ids)), text)
        sheet.set_column(1, questions, 10, text)
        sheet.freeze_panes(1, 1)
        sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
        for at, header in enumerate(["id", *(f"Q{number + 1}" for number in range(questions))]):
            sheet.write_string(0, at, header, head)
        for at, id in enumerate(ids, 1):
            sheet.write_string(at, 0, id, text)
    return file.getvalue()
