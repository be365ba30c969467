"""The teacher's key: as data, and as a table to mark from."""

from collections.abc import Sequence
from typing import Any

from reportgen.blocks.cells import row
from reportgen.document.nodes import Document, Listing, Paragraph, Table
from reportgen.exam.papers import Papers, shown
from reportgen.language import Language
from reportgen.language.digits import as_typed

FORMAT = 1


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
    data = dict(zip(copy.data.headers, map(list, zip(*copy.data.rows, strict=True)), strict=True))
    return {"id": copy.student.id, "name": copy.student.name, "data": data, "questions": questions}


def key_file(entries: Sequence[dict[str, Any]], seed: str) -> dict[str, Any]:
    return {"format": FORMAT, "seed": seed, "copies": list(entries)}


def marking_table(
    title: str, entries: Sequence[dict[str, Any]], seed: str, language: Language
) -> Document:
    """Each copy's answers over their tolerances, under the questions of the first copy."""
    asked = entries[0]["questions"]
    named = any(copy["name"] for copy in entries)
    head = row("", *[""] * named, *(f"{number}." for number in range(1, len(asked) + 1)))
    rows = []
    for copy in entries:
        pairs = [(question["answer"], question["tolerance"]) for question in copy["questions"]]
        answers = (shown(*pair) for pair in pairs)
        rows.append(row(copy["id"], *[copy["name"]] * named, *answers, kind="subtotal"))
        rows.append(row("", *[""] * named, *(("±", as_typed(t)) for _, t in pairs)))
    body = (
        Listing(tuple((Paragraph((question["ask"],)),) for question in asked), start=1),
        Table((head,), tuple(rows), stub=1 + named),
    )
    return Document(title, body, subtitle=language.word("exam.key", seed=seed))
