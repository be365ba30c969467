import json
import re
from collections import Counter
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from exam.by_hand import Line

from reportgen.exam.fairness import Fairness

YEARS = {"x": [2001, 2004, 2005, 2011, 2016, 2019, 2020], "y": [3, 9, 4, 12, 10, 19, 14]}
SMALL = {"x": [1, 2, 4, 5, 7, 8], "y": [12, 11, 17, 16, 25, 21]}


@pytest.fixture
def trials():
    """As many as users get."""


@pytest.fixture
def on(exam, project):
    """Sets the questions on one copy with these data."""

    def run(data, answers, to="md", **more):
        key = {"format": 1, "seed": "s", "copies": [{"id": "1", "data": data}]}
        project.save("k.json", json.dumps(key))
        return exam(answers, f"--key k.json --to {to}", **more)

    return run


def page(name):
    return Path("exam-output", name).read_text("utf-8")


def test_no_slope_is_common_and_r2_is_never_eta2(exam):
    wishes = {"n": 6, "x": [1, 12], "y": [10, 30], "slope": "positive"}
    run = exam(["fit.slope", "fit.r2", "fit.eta2"], "--copies 60 --to json", generate=wishes)
    lines = [Line.of(copy["data"]) for copy in run.copies]
    for figure in ("slope", "r2", "eta2"):
        # 9 of 60 is two standard errors above one in twelve.
        assert max(Counter(getattr(line, figure) for line in lines).values()) <= 9
    for line, copy in zip(lines, run.copies, strict=True):
        assert line.eta2 - line.r2 > max(q["tolerance"] for q in copy["questions"][1:])


def test_a_common_answer_is_thinned_beside_one_that_cannot_vary():
    chances = np.array([0.5, 0.12, *[0.38 / 38] * 38])
    trials = np.random.default_rng(1).choice(40, 200, p=chances)
    fairness = Fairness([[100 + value, 6, 6] for value in trials])
    kept = chances * [fairness.chance_to_keep([100 + value, 6, 6]) for value in range(40)]
    assert kept.max() / kept.sum() <= 1 / 12 and kept.sum() > 0.3


def test_with_years_the_tolerances_are_tight_and_the_papers_digits_meet_them(on):
    answers = ["fit.slope", "fit.intercept", "fit.predict(2003)", "fit.predict(1995)"]
    questions = on(YEARS, answers).copies[0]["questions"]
    digits = int(re.search(r"at least (\d+) decimals", page("e-1.md"))[1])
    line = Line.of(YEARS)
    b = round(round(line.cov, digits) / round(line.var_x, digits), digits)
    for a in (round(line.mean_y - b * line.mean_x, digits), round(line.intercept, digits)):
        for question, found in zip(questions, [b, a, a + b * 2003, a + b * 1995], strict=True):
            miss = abs(float(found) - question["answer"])
            assert miss <= question["tolerance"] <= abs(question["answer"]) / 10


@pytest.mark.parametrize("tolerance", [0, "0.000000001", "0%"])
def test_a_tolerance_that_no_hand_answer_meets_is_refused(on, tolerance):
    run = on(SMALL, [{"ask": "?", "answer": "fit.r2", "tolerance": tolerance}])
    assert run.status == 1 and "no answer worked by hand" in run.err


def test_a_tight_tolerance_asks_for_its_digits(on):
    asked = [("fit.r2", "0.0001"), ("fit.n", 0)]
    on(SMALL, [{"ask": "?", "answer": answer, "tolerance": t} for answer, t in asked])
    assert re.search("at least [45] decimals", page("e-1.md"))


@pytest.mark.parametrize(
    ("answer", "power"),
    [
        ("fit.var_x * fit.n / (fit.n - 1)", 1),
        ("fit.var_x * 1.2", 1),
        ("sqrt(6 / 5 * fit.var_x)", 0.5),
    ],
)
def test_a_question_may_ask_for_n_minus_1(on, answer, power):
    [question] = on(SMALL, [answer]).copies[0]["questions"]
    variance = Line.of(SMALL).var_x
    assert question["answer"] == pytest.approx(float(variance * Fraction(6, 5)) ** power)
    [mistake] = [m for m in question["mistakes"] if "n − 1" in m["cause"]]
    assert mistake["cause"] == "dividing by n instead of n − 1"
    assert mistake["value"] == pytest.approx(float(variance) ** power)
    assert "where a question asks for it" in page("e-1.md") and "Divide" not in page("e-1.md")


@pytest.mark.parametrize("top", [{}, {"report": ["steps"]}])
def test_a_solution_flags_each_extrapolation(on, top):
    on(SMALL, ["fit.predict(3)", "fit.predict(20)"], top=top)
    assert re.findall(r"(\d+) lies outside", page("e-1-solution.md")) == ["20"]


def test_a_column_of_mistakes_has_one_number_of_decimals(on):
    on(SMALL, ["fit.slope", "fit.intercept"])
    table = page("e-1-solution.md").partition("If your answer differs")[2]
    rows = [line.split("|")[2:4] for line in table.splitlines() if re.search(r"\|.*\d\.\d", line)]
    assert len(rows) > 3
    for column in zip(*rows, strict=True):
        assert len({len(cell.strip().partition(".")[2]) for cell in column if cell.strip()}) == 1


def test_a_column_of_the_key_has_one_number_of_decimals():
    from reportgen.exam.teacher import _column

    asked = [{"answer": a, "tolerance": t} for a, t in ((2, 0.01), (0.7714, 0.014), (12.5, 0.2))]
    assert {(answer.decimals, within[1].decimals) for answer, within in _column(asked)} == {(3, 3)}


@pytest.mark.parametrize(
    ("headers", "name"),
    [("note,Cognome/Nome", "B"), ("note,Nome corso", ""), ("Last name,First_name", "A B")],
)
def test_a_paper_prints_only_the_rosters_names(exam, project, headers, name):
    project.save("class.csv", f"matricola,{headers}\n101,A,B\n102,A,B\n")
    copies = exam(["fit.n"], "--roster class.csv --to json").copies
    assert [copy["name"] for copy in copies] == [name, name]
