"""The teacher's key: as data, and as a table to mark from."""

from collections.abc import Sequence
from typing import Any

from reportgen.blocks.cells import Content, row
from reportgen.document.nodes import Document, Listing, Paragraph, Table
from reportgen.exam.papers import Papers, evened, shown
from reportgen.exam.stored_key import FORMAT
from reportgen.language import Language
from reportgen.language.digits import significant


def entry(papers: Papers) -> dict[str, Any]:
    """One copy's part of the key file."""
    copy, language = papers.copy, papers.language
    questions = [
        {
            "ask": ask,
            "answer": answer.value,
            "tolerance": answer.tolerance,
            "points": float(question.points) if question.points % 1 else int(question.points),
            "mistakes": [
                {"value": m.value, "cause": language.word(f"mistake.{m.cause}")}
                for m in answer.mistakes
            ],
        }
        for ask, question, answer in zip(
            papers.plain_asks(), papers.exam.questions, copy.answers, strict=True
        )
    ]
    student = copy.student
    return {
        "id": student.id,
        "name": student.name,
        "data": copy.data.columns,
        "questions": questions,
    }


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
        Table((head,), tuple(rows), stub=len(stubs)),
    )
    return Document(title, body, subtitle=language.word("exam.key", seed=seed))


def _column(questions: Sequence[dict[str, Any]]) -> list[tuple[Content, Content]]:
    """One question's answer and tolerance on each copy, all with the same decimals."""
    answers = [shown(question["answer"], question["tolerance"]) for question in questions]
    tolerances = [significant(question["tolerance"], 2) for question in questions]
    numbers, count = evened([*answers, *tolerances]), len(questions)
    return [(numbers[at], ("±", numbers[count + at])) for at in range(count)]
