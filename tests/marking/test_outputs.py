import csv
import re
from pathlib import Path

import openpyxl
import pypdfium2
import pytest

from reportgen.cli import run

IDS = {"a1": "Student Alpha", "b/2": "=Beta <i>", "c3": "Student Gamma", "d4": "Student Delta"}
SHEET = "id;1;2\na1;14;2,8\nb/2;=1+1;<b>7\nc3;16;77,125\n"
"""The covariances are 10.5, 11.25 and 12: with n − 1, the first and the last are 14 and 16."""


@pytest.fixture
def three(room):
    questions = [
        {"ask": {"en": "Find $s_{xy}$.", "it": "Trovare $s_{xy}$."}, "answer": "fit.cov"},
        {"ask": "Of {{ fit.sum_y }}?", "answer": "fit.slope", "points": 1.5},
    ]
    return room.set(questions, ids=IDS, top={"formula": "y ~ x", "lang": ["en", "it"]})


def text_of(name):
    html = Path("exam-output", name).read_text("utf-8")
    return " ".join(re.sub("<[^>]*>", " ", html[html.index("<body") :]).split())


def test_a_page_of_feedback_holds_nobody_else(three):
    assert three.run(SHEET, "").status == 0
    page = text_of("e-feedback/e-a1.html")
    assert "Your total is 1.5 out of 2.5" in page and "Of 40?" in page
    assert "dividing by n − 1" in page and "follows rightly from your answer to question 1" in page
    whole = Path("exam-output/e-feedback/e-a1.html").read_text("utf-8")
    for other in ("Beta", "Gamma", "Delta", "77,125", "=1+1", "e-marks", "june"):
        assert other not in re.sub(r"base64,[^)]*", "", whole)
    assert "Of 42?" in text_of("e-feedback/e-c3.html")
    assert "&lt;b&gt;7" in text_of("e-feedback/e-b-2.html")
    assert len(list(Path("exam-output/e-feedback").iterdir())) == 3


def test_the_class_view(three):
    three.run(SHEET, "--to html,pdf")
    page = text_of("e-marks.html")
    assert "Out of 2.5, the mean is 0.5 and the median 0" in page and "no mark: d4" in page
    assert "dividing by n − 1 instead of n 1 2" in page
    assert "2 answers have no points yet" in page
    printed = pypdfium2.PdfDocument("exam-output/e-feedback/e-a1.pdf")[0].get_textpage()
    assert "Student Alpha" in printed.get_text_range()


def test_what_a_student_wrote_stays_text(three):
    three.run(SHEET, "--to xlsx,csv")
    book = openpyxl.load_workbook("exam-output/e-marks.xlsx")
    cells = [cell for sheet in book for row in sheet.iter_rows() for cell in row]
    typed = [cell for cell in cells if cell.value in ("=1+1", "=Beta <i>")]
    assert len(typed) == 3 and {cell.data_type for cell in typed} == {"s"}
    assert book["Marks"]["F5"].value == "=SUM(H5:I5)"
    assert [cell.value for cell in book["Absent"][5]] == ["d4", "Student Delta"]
    rows = list(csv.reader(Path("exam-output/e-marks.csv").read_text("utf-8-sig").splitlines()))
    assert rows[1] == ["a1", "Student Alpha", "0", "1.5", "1.5", ""]
    assert rows[2] == ["b/2", "'=Beta <i>", "", "", "0", "provisional"]
    assert rows[4] == ["d4", "Student Delta", "", "", "", "absent"]


@pytest.mark.parametrize(("key", "more"), [("e-key.it.json", ""), ("e-key.json", "--lang it")])
def test_the_language_is_that_of_the_key_unless_another_is_asked_for(three, key, more):
    three.run(SHEET, f"--to html,csv {more}", key=f"exam-output/{key}")
    page = text_of("e-feedback/e-a1.html")
    assert "Trovare" in page and "dividere per n − 1" in page and "1,5 su 2,5" in page
    assert "a1;Student Alpha;0;1,5;1,5;" in Path("exam-output/e-marks.csv").read_text("utf-8")


def test_marking_again_leaves_no_outdated_marks_and_keeps_the_exam(three, project):
    three.run(SHEET, "--to html,csv")
    three.run("id;1;2\na1;10,5;2,1\n", "--to html")
    left = {name for name in project.outputs("exam-output") if "answers" not in name}
    assert left == {"e-key.json", "e-key.it.json", "e-marks.html", "e-feedback/e-a1.html"}


def test_it_never_writes_over_the_answers(three):
    done = three.run(SHEET, "--to csv", file="exam-output/e-marks.csv")
    assert done.status == 1 and Path("exam-output/e-marks.csv").read_text() == SHEET


def test_two_processes_write_what_one_does(room, project, monkeypatch):
    monkeypatch.setattr("reportgen.runner.marking._SCRIPTS_WORTH_A_PROCESS", 2)
    monkeypatch.setattr("reportgen.runner.marking._SCRIPTS_IN_A_JOB", 1)
    room.set(["fit.cov", "fit.slope"], ids=IDS).run(SHEET, "-o one")
    line = "mark e.yaml a.csv --key exam-output/e-key.json -o two"
    assert run(line.split(), processes=2) == 0
    assert project.outputs("two") == project.outputs("one")


def test_no_page_break_parts_a_question_from_its_verdict(room):
    asks = ("Find it. " + "Take care. " * (at * 7 % 30) for at in range(60))
    room.set([{"ask": ask, "answer": "fit.slope"} for ask in asks])
    room.run("1," + ",".join(["2.1"] * 60), "--to pdf")
    pages = pypdfium2.PdfDocument("exam-output/e-feedback/e-1.pdf")
    texts = [page.get_textpage().get_text_range() for page in pages]
    assert len(texts) > 4
    assert all(text.count("Find it.") == text.count("You answered") for text in texts)


def test_a_part_s_title_may_have_a_live_value(project):
    exam = "exam: {generate: {n: 5}, questions: [{ask: b, answer: fit.slope}]}"
    project.save("a.yaml", "title: A line on {{ fit.n }} points\nformula: y ~ x\n" + exam)
    project.save("e.yaml", "exam: {parts: [a.yaml]}")
    assert project.run("exam e.yaml --copies 1 --to json").status == 0
    project.save("a.csv", "1,77")
    run = project.run("mark e.yaml a.csv --key exam-output/e-key.json --to html")
    assert run.status == 0, run.err
    page = Path("exam-output/e-marks.html").read_text(encoding="utf-8")
    assert "Exercise 1" in page
    assert "A line on" not in page
