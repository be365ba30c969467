"""Reports laid out as Moodle's source lays them out. The students are invented."""

import csv
import io

import pytest

ENGLISH = ["Last name", "First name", "Email address", "State", "Grade/10.00"]
ITALIAN = ["Cognome", "Nome", "Indirizzo email", "Stato", "Valutazione/10,00"]


@pytest.fixture
def quiz(room):
    """The copy 1 has the slope 2.1; the copy 10, 2.25 and the intercept 1.25."""
    sign = {"ask": "It…", "choices": {"rises": "fit.slope > 0", "falls": "fit.slope < 0"}}
    essay = {"ask": "Comment.", "open": "Well.", "points": 3}
    return room.set(["fit.slope", essay, "fit.intercept", sign], ids=["1", "10"])


def report(heads, *rows, people=ENGLISH):
    file = io.StringIO()
    lines = [
        ["Student", n, f"{n.lower()}@example.org", "Finished", "5", *cells] for n, *cells in rows
    ]
    csv.writer(file).writerows([[*people, *heads], *lines])
    return "\ufeff" + file.getvalue()


def outcome(run):
    assert run.status == 0, run.err
    return [
        (s["id"], s["copy"], " ".join(q["verdict"] for q in s["questions"]), s["total"])
        for s in run.marks["students"]
    ]


def test_the_copy_is_named_in_the_question_text(quiz):
    right = quiz.key[1]["questions"][3]["answer"]
    run = quiz.run(
        report(
            ["Question 1", "Response 1", "Question 2", "Response 2", "Points 2"],
            [
                "A",
                "Copy 10\n\nTable 1",
                f"part 1: 2,25; part 2: 1.25; part 3: {right}",
                "",
                "2",
                "3",
            ],
            ["B", "Copy 1 10 shops", "part 1: 2,4; part 2: 0,4; part 3: ", "Copy 10", "2", ""],
            ["C", "Copy 1", "part 1: 2;1; part 2: ; part 3: ", "Copy 1", "-", ""],
            ["D", "-", "-", "-", "-", ""],
        )
    )
    assert outcome(run) == [
        ("a@example.org", "10", "right open right right", 6),
        ("b@example.org", "1", "wrong unreadable carried blank", 1),
        ("c@example.org", "1", "unreadable blank blank blank", 0),
    ]
    assert run.marks["absent"] == ["d@example.org"] and "“Points 2”" in run.err


def test_or_it_is_known_by_its_right_answers(quiz):
    right = f"parte 1: 2,25; parte 2: 1,25; parte 3: {quiz.key[1]['questions'][3]['answer']}"
    heads = ["Risposta 1", "Risposta corretta 1", "Punti 2"]
    sheet = report(heads, ["A", "parte 1: 2,25; parte 2: 9; parte 3: ", right, "1"], people=ITALIAN)
    assert outcome(quiz.run(sheet)) == [("a@example.org", "10", "right open wrong blank", 2)]


CELL = "part 1: 2; part 2: 1; part 3: A"


@pytest.mark.parametrize(
    ("heads", "rows", "said"),
    [
        (["Response 1"], [["A", CELL]], "does not say which copy"),
        (["Question 1", "Right answer 1"], [["A", "Copy 1", CELL]], "has no responses"),
        (["Question 1", "Response 1"], [["A", "Copy 11", CELL]], "a.csv:2: this row names no copy"),
        (["Question 1", "Response 1"], [["A", "Copy 1", "part 1: 2"]], "has 1 parts"),
        (["Question 1", "Response 1"], [["A", "Copy 1", CELL]] * 2, "is on line 2 too"),
        (["Question 1", "Response 1", "Right answer 1"], [["A", "Copy 1", CELL, CELL]], "no copy"),
    ],
)
def test_what_stops_it(quiz, heads, rows, said):
    run = quiz.run(report(heads, *rows))
    assert run.status == 1 and said in run.err
