"""Answer sheets as people type and save them."""

from datetime import date
from decimal import Decimal
from pathlib import Path

import openpyxl
import polars as pl
import pytest
import yaml
from marking.typed import NO_NUMBERS, THREE_QUARTERS_BELOW_0

from reportgen.marking.cells import Unreadable, read_number

IDS = {"007": "Student A", "ab12": "Student B", "9": "Student C"}


@pytest.fixture
def two(room):
    """On the copy 007, the answers are 2.1 and 1.6."""
    return room.set(["fit.slope", "fit.intercept"], ids=IDS)


def totals(run):
    assert run.status == 0, run.err
    return {student["id"]: student["total"] for student in run.marks["students"]}


@pytest.mark.parametrize("cell", THREE_QUARTERS_BELOW_0)
def test_numbers(cell):
    written = read_number(cell)
    assert written.value / (100 if written.is_percent else 1) == Decimal("-0.75")


def test_mixed_numbers():
    assert [read_number(cell).value for cell in ("1½", "1 1/2", "-1 1/2")] == [1.5, 1.5, -1.5]


@pytest.mark.parametrize("cell", [*NO_NUMBERS, "02-Jan", "2-gen", "01/02", "1/2/27", "01. Mai"])
def test_no_numbers(cell):
    with pytest.raises(Unreadable):
        read_number(cell)


def test_the_tolerance_includes_its_ends(room):
    room.set([{"ask": "?", "answer": "fit.slope", "tolerance": 0.1}] * 4)
    assert [m["verdict"] == "right" for m in room.marks(2, 2.2, 1.999, 2.201)] == [1, 1, 0, 0]


def test_a_percent_sign_suits_a_share_and_a_percentage(room):
    room.set(["fit.r2", "100 * fit.r2"])
    assert room.verdicts("86%", "86,5 %") == "right right"
    assert room.marks("0.86%", "")[0]["points"] == 0


def test_what_may_have_been_meant_otherwise_is_listed(room):
    room.set(["fit.r2", "1000 * fit.mean_x", "fit.var_y", "fit.cov"])
    assert room.verdicts(86, "4,000", 25500, 46389) == "wrong wrong wrong wrong"
    reasons = ["percent sign", "thousands", "decimal mark", "date"]
    assert all(r in doubt["why"] for r, doubt in zip(reasons, room.to_check, strict=True))


def test_choices_and_open_questions(room):
    sign = {"ask": "It…", "choices": {"rises": "fit.slope > 0", "falls": "fit.slope < 0"}}
    room.set([sign, {"ask": "Comment.", "open": "Well.", "points": 3}])
    letter = room.letter(1, "rises")
    for choice, points in [(letter.lower(), "1,5"), (f"({letter})", "1.5/3"), ("Rises", "1.50")]:
        marks = room.marks(choice, points)
        assert [(m["verdict"], m["points"]) for m in marks] == [("right", 1), ("open", 1.5)]
    for choice, points in [("C", "4"), ("A B", "-1"), ("1", "1/2"), ("?", "good")]:
        assert room.verdicts(choice, points) == "unreadable unreadable"
        assert len(room.to_check) == 2
    assert (room.verdicts(letter, "-"), room.to_check) == ("right blank", [])
    assert room.verdicts(letter, "") == "right blank" and "no points" in room.to_check[0]["why"]


@pytest.mark.parametrize(
    "sheet",
    [
        "id,1,2\n007,2.1,1.6\n",
        '007,"2,1","1,6"',
        "7;2,1;1,6\r\n",
        "7.0\t21/10\t8/5",
        "007 2,1 1,6\n",
        "sep=;\nJune\n\nId;Cognome e nome;D1;D2;\n;;;;\n007;a student;2,1;1,6;\n9;C;;;\nAB12\n",
        "Name,Student ID,Q2 (1 point),Q1 (1 point)\nStudent A,007,1.6,2.1\nStudent C,9,absent,\n",
        "Student,slope,intercept\n007,2.1,1.6\n",
        "\ufeffid;1;2\r007;2,1;1,6".encode(),
        "id\t1\t2\n007\t2,1\t1,6\n".encode("utf-16"),
        "n°;1;2\n007;2,1 €;1,6\n".encode("cp1252"),
    ],
    ids=repr,
)
def test_text_files(two, sheet):
    run = two.run(sheet)
    assert totals(run) == {"007": 2}
    assert (run.marks["absent"], run.marks["to_check"]) == (["ab12", "9"], [])


def test_a_workbook_that_changed_what_was_typed(two):
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    sheet = book.create_sheet("Answers")
    for row in [
        ["id", "name", 1, 2],
        [7, "Student A", 2.1, 1.6],
        [],
        [9, "Student B", date(2027, 1, 2)],
    ]:
        sheet.append(row)
    sheet["D2"].number_format = "0%"
    book.save("a.xlsx")
    run = two.run(file="a.xlsx")
    assert totals(run) == {"007": 2, "9": 0}
    late = run.marks["students"][1]
    assert late["provisional"] and late["questions"][0]["points"] is None
    assert 'a.xlsx:4: warning: question 1 of "9", "2027-01-02": it looks like a date' in run.err
    assert "the key has the name Student C" in run.err


def test_parquet(two):
    pl.DataFrame({"id": [7, 9], "a": [2.1, 0.0], "b": [1.6, None]}).write_parquet("a.parquet")
    run = two.run(file="a.parquet")
    assert totals(run) == {"007": 2, "9": 0}
    assert [q["verdict"] for q in run.marks["students"][1]["questions"]] == ["wrong", "blank"]


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        ("id,1,2\n9,1,2\n8,1,2\n", 'a.csv:3: the key has no id "8"'),
        ("8,2.5,3\n9,1,2\n", 'a.csv:1: the key has no id "8"'),
        ("id,1,2\n007,1,2\n\n7,1,2\n", 'a.csv:4: the id "007" is on line 2 too'),
        ("id,1,2\n,1,2\n", "a.csv:2: this row has no id"),
        ("id,1,2\n007,2,1,1,6\n", "a.csv:2: this row has 5 columns"),
        ("id,1,2\n007,2,1,\n", "a.csv:2: this row has 4 columns"),
        ("id;1;2\n007;2,1\n", "a.csv:2: this row has 2 columns"),
        ("id,1,2,total\n007,1,2,3\n", "a.csv:1: there are 3 columns of answers"),
        ('id,1,2\n007,"2.1,1.6\n9,1,2\n', "a.csv:2: this row has 2 columns"),
        ("id,1,2\n007,,\n", "no answers yet"),
        ("", "no answers"),
        ("%PDF-1.7", "is a PDF"),
    ],
)
def test_what_stops_it(two, sheet, said):
    run = two.run(sheet)
    assert run.status == 1 and said in run.err
    assert not list(Path("exam-output").glob("*marks*"))


def test_an_id_that_could_be_two_stops_it(room):
    run = room.set(["fit.slope"], ids=["07", "007"]).run("id,1\n7,2\n")
    assert run.status == 1 and 'may be "007" or "07"' in run.err


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("fit.intercept", "fit.cov", 'question 2 has the answer 10.5 on the copy "007", not 1.6'),
        ("fit.intercept", "fit.intercept\n    points: 2", "question 2 has 2 points, not 1"),
        ("fit.intercept", "fit.intercept\n    tolerance: 5%", "question 2 has the tolerance 5%"),
        ("answer: fit.intercept", "open: Well.", 'question 2 is of the kind "open"'),
        ("fit.intercept", "fit.r\n  - {ask: b, answer: fit.r}", "the key has 2 questions"),
        ("y ~ x", "y ~ z", "does not fit this spec"),
    ],
)
def test_a_key_that_no_longer_matches_stops_it(two, project, old, new, said):
    project.save("e.yaml", Path("e.yaml").read_text().replace(old, new))
    run = two.run("007,2.1,1.6")
    assert run.status == 1 and said in run.err


def test_a_tolerance_that_was_taken_out_stops_it(room, project):
    room.set([{"ask": "Find it.", "answer": "fit.slope", "tolerance": 0.5}])
    project.save("e.yaml", Path("e.yaml").read_text("utf-8").replace("tolerance: 0.5", ""))
    assert "has the default tolerance, not 0.5" in room.run("1,2.5").err


def test_a_sheet_of_other_papers_is_suspected(room):
    room.set(["fit.slope", "fit.r2"], ids=list("abcdefghij"))
    assert (
        "almost no answer is right" in room.run("".join(f"{i},50,60\n" for i in "abcdefghij")).err
    )


def test_a_change_that_shows_only_on_a_late_copy_stops_it(room, project):
    """The slopes are 2.1, 2.25, 2.4, 2.55 and 2.7."""
    choices = {"steep": "fit.slope > 3", "gentle": "fit.slope <= 3"}
    room.set([{"ask": "It is…", "choices": choices}], ids=list("abcde"))
    project.save("e.yaml", Path("e.yaml").read_text("utf-8").replace(" 3\n", " 2.6\n"))
    run = room.run("a,gentle\ne,gentle\n")
    assert run.status == 1 and 'question 1 has another answer on the copy "e"' in run.err


@pytest.mark.parametrize(
    ("first", "then"),
    [
        ({"rises": ">", "falls": "<"}, {"falls": "<", "rises": ">"}),
        ({"falls": ">", "rises": "<"}, {"rises": ">", "falls": "<"}),
    ],
)
def test_a_letter_keeps_its_printed_text_when_choices_change_places(room, project, first, then):
    def choices(signs):
        return {text: f"fit.slope {sign} 0" for text, sign in signs.items()}

    room.set([{"ask": "The line…", "choices": choices(first)}])
    sheet = f"id,Q1\n1,{room.letter(1, 'rises')}\n"
    spec = yaml.safe_load(Path("e.yaml").read_text("utf-8"))
    spec["exam"]["questions"][0]["choices"] = choices(then)
    project.save("e.yaml", yaml.safe_dump(spec, sort_keys=False))
    assert "no longer matches" in room.run(sheet).err
    assert project.run("exam e.yaml --key exam-output/e-key.json --to json").status == 0
    assert room.run(sheet).marks["students"][0]["total"] == 1
