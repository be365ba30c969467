"""Simulated students. Their answers are worked here, by a textbook's formulas."""

import json
import math
import random
import shutil
from pathlib import Path
from statistics import fmean

import pytest
from scipy import stats

ROOT = Path(__file__).parents[2]
CHAIN = ["fit.var_x", "fit.cov", "fit.slope", "fit.intercept", "fit.predict(8)"]


@pytest.mark.parametrize(
    ("cells", "verdicts"),
    [
        ((5, 10.5, 2.1, 1.6, 18.4), "right right right right right"),
        # A covariance of 14 has n − 1 for its divisor.
        ((5, 14, 2.8, -1.2, 21.2), "right mistake carried carried carried"),
        ((5, 11.5, 2.3, 0.8, 19.2), "right wrong carried carried carried"),
        # The steps between two answers need not be asked, or answered.
        ((5, 11.5, "", "", 19.2), "right wrong blank blank carried"),
        # A second slip earns nothing, and is itself carried on.
        ((5, 11.5, 2.3, 1.8, 20.2), "right wrong carried wrong carried"),
        ((5, 11.5, 2.5, 0.8, 25), "right wrong wrong carried wrong"),
        # 10 + 2.3 (8 − 4) does without the intercept.
        ((5, 11.5, 2.3, 1.8, 19.2), "right wrong carried wrong carried"),
        ((5, 11.5, 2.1, 1.6, 18.4), "right wrong right right right"),
        # 11.5 / 6 is 1.9167: it was written rounded, and used in full or as written.
        ((6, 11.5, 1.92, 2.33, 17.67), "wrong wrong carried carried carried"),
        ((6, 11.5, 1.92, 2.32, 17.68), "wrong wrong carried carried carried"),
        ((6, 11.5, 1.92, 2.42, 17.9), "wrong wrong carried wrong wrong"),
        # A later answer is never carried back, and an unread one never on.
        ((5, 11.5, "2,3,", 3, 7), "right wrong unreadable wrong wrong"),
        ((5, 10.5, 0, 10, 10), "right right wrong wrong wrong"),
        ((5, 0, 0, 10, 10), "right wrong wrong wrong wrong"),
        ((5, 10.5, 0.0001, 10, 10), "right right wrong wrong wrong"),
        # Dividing by 1 is no work, but a slope of 1 leaves some.
        ((1, 10.5, 10.5, "", ""), "wrong right wrong blank blank"),
        ((5, 10.5, 1, 6, 14), "right right wrong carried carried"),
    ],
)
def test_along_a_line(room, cells, verdicts):
    assert room.set(CHAIN).verdicts(*cells) == verdicts


@pytest.mark.parametrize(
    ("questions", "cells"),
    [
        (["fit.var_y", "sqrt(fit.var_y)"], (30, 5.48)),
        (["sqrt(fit.var_y)", "fit.var_y"], (5.5, 30.25)),
        (["sqrt(fit.var_y)", "fit.r"], (6, round(10.5 / 6 / math.sqrt(5), 2))),
        (["fit.var_x * fit.n / (fit.n - 1)", "fit.slope"], (8, 1.75)),
        (["fit.sample_var_x", "fit.slope"], (8, 1.75)),
        (["fit.predict(8)", "20 - fit.predict(8)"], (17, 3)),
        (["fit.r", "100 * fit.r2"], (0.8, "64%")),
        (["100 * fit.r2", "fit.r"], (64, 0.8)),
        (["fit.r2", "fit.var_residual"], (0.6, 10.2)),
        (["fit.r2", "fit.var_explained"], (0.6, 15.3)),
        (["fit.slope", "fit.r2"], (1.8, round(1.8**2 * 5 / 25.5, 2))),
        (["fit.mean_x", "fit.var_x"], (3.5, 21 - 3.5**2)),
        (["fit.coefficients.x.estimate", "fit.intercept"], (2.4, 0.4)),
        (["fit.slope", "fit.residuals[0]"], (2.4, 5 - 0.4 - 2.4)),
        (["fit.cov / fit.var_y", "fit.slope * (fit.cov / fit.var_y)"], (0.3, 0.63)),
    ],
    ids=str,
)
def test_through_expressions_and_other_right_formulas(room, questions, cells):
    first, second = room.set(questions).marks(*cells)
    assert (first["points"], second["verdict"], second["carried_from"]) == (0, "carried", [1])
    assert room.marks(cells[0], 77)[1]["verdict"] == "wrong"
    assert room.marks("", cells[1])[1]["points"] == 0


def analysed(room, analysis, data, questions):
    rows = [",".join(map(str, row)) for row in zip(*data.values(), strict=True)]
    room.project.save("d.csv", "\n".join([",".join(data), *rows * 3]))
    top = {"data": "d.csv", "analyses": {"a": analysis}}
    return room.set(questions, data, top=top, sample=len(rows))


def test_in_a_description(room):
    questions = ["a.mean", "a.variance", "a.sd", "a.cv", "a.q1", "a.q3", "a.fences[1]"]
    analysed(room, {"describe": "x"}, {"x": [2, 4, 4, 4, 5, 5, 7, 9]}, questions)
    variance = 232 / 8 - 4.5**2
    cells = 4.5, variance, round(variance**0.5, 2), round(variance**0.5 / 4.5, 2), 1, 12, 28.5
    assert room.verdicts(*cells) == "wrong carried carried carried wrong wrong carried"


def test_in_a_correlation(room):
    data = {"x": [1, 2, 3, 4, 5, 6], "y": [2, 1, 4, 3, 7, 8]}
    analysed(
        room, {"correlate": ["x", "y"]}, data, ["a.pairs.x.y.pearson", "a.pairs.x.y.statistic"]
    )
    assert room.verdicts(0.6, 0.6 * 2 / 0.8) == "wrong carried"


def test_in_a_test_of_independence(room):
    data = {"u": list("aaaabbbbbccc"), "v": list("pppqpqqqqpqq")}
    decision = {"ask": "So?", "choices": {"reject": "a.p < 0.05", "keep": "a.p >= 0.05"}}
    analysed(room, {"cross": ["u", "v"]}, data, ["a.chi2", "a.cramers_v", "a.p", decision])
    later = round(math.sqrt(9 / 12), 2), round(stats.chi2.sf(9, 2), 3), room.letter(4, "reject")
    assert room.verdicts(9, *later) == "wrong carried carried carried"
    assert room.verdicts(-3, "", "", later[2]) == "wrong blank blank wrong"


def test_into_and_out_of_choices(room):
    sign = {"ask": "It…", "choices": {"rises": "fit.slope > 0", "falls": "fit.slope < 0"}}
    room.set([{"ask": "Which?", "answer": "fit.cov", "choices": 3}, "fit.slope", sign])
    by_n_minus_1 = "ABC"[room.key[0]["questions"][0]["options"].index(14)]
    marks = room.marks(by_n_minus_1.lower(), 2.8, room.letter(3, "rises"))
    assert [mark["verdict"] for mark in marks] == ["mistake", "carried", "right"]
    assert marks[0]["cause"] == "dividing by n − 1 instead of n"
    assert room.verdicts("", -2.1, room.letter(3, "falls")) == "blank wrong carried"
    assert room.verdicts("", 2.5, room.letter(3, "falls")) == "blank wrong wrong"


def test_the_share_of_the_points_that_is_carried(room):
    room.set(["fit.slope", {"ask": "?", "answer": "fit.intercept", "points": 3}], carried=0.5)
    assert [mark["points"] for mark in room.marks(2.4, 0.4)] == [0, 1.5]


def test_nothing_is_carried_between_parts(project):
    for name in "ab":
        questions = "[{ask: b, answer: fit.slope}, {ask: c, answer: 2 * fit.slope}]"
        project.save(
            f"{name}.yaml", f"formula: y ~ x\nexam: {{generate: {{}}, questions: {questions}}}"
        )
    project.save("e.yaml", "exam: {parts: [a.yaml, b.yaml]}")
    assert project.run("exam e.yaml --copies 1 --to json").status == 0
    project.save("a.csv", "1,77,154,,154")
    assert project.run("mark e.yaml a.csv --key exam-output/e-key.json").status == 0
    [student] = json.loads(Path("exam-output/e-marks.json").read_bytes())["students"]
    assert [q["verdict"] for q in student["questions"]] == ["wrong", "carried", "blank", "wrong"]


def test_guesses_are_seldom_carried_and_never_break_it(room):
    room.set([*CHAIN, "fit.r", "fit.r2", "sqrt(fit.var_y)"], ids=list(map(str, range(1, 31))))
    draw = random.Random(1)
    rows = [[str(id), *(f"{draw.uniform(-20, 20):.2f}" for _ in range(8))] for id in range(1, 29)]
    rows += [["29", *["1e99"] * 8], ["30", *["-1e-99"] * 8]]
    students = room.run("\n".join(map(";".join, rows))).marks["students"]
    assert sum(q["verdict"] == "carried" for s in students[:28] for q in s["questions"]) <= 2


def test_against_a_key_of_the_release(project):
    """The student takes the mean of the products for the covariance, and goes on rightly."""
    shutil.copy(ROOT / "specs/exams/regression.yaml", ".")
    key = ROOT / "tests/exam/keys/regression-key.json"
    lines = []
    for copy in json.loads(key.read_bytes())["copies"]:
        x, y = copy["data"]["hours"], copy["data"]["score"]
        var_x = fmean(v * v for v in x) - fmean(x) ** 2
        cov = fmean(a * b for a, b in zip(x, y, strict=True))
        slope = round(cov / var_x, 2)
        intercept = round(fmean(y) - slope * fmean(x), 2)
        origin = cov / fmean(v * v for v in x)
        cells = [var_x, cov, slope, intercept, intercept + 10 * slope, 7, 7, origin, 77]
        lines.append(",".join([copy["id"], *(f"{cell:.2f}" for cell in cells)]))
    project.save("a.csv", "\n".join(lines))
    assert project.run(f"mark regression.yaml a.csv --key {key} --to json").status == 0
    students = json.loads(Path("exam-output/regression-marks.json").read_bytes())["students"]
    assert len(students) == len(lines)
    for student in students:
        verdicts = " ".join(question["verdict"] for question in student["questions"])
        assert verdicts == "right mistake carried carried carried wrong wrong right wrong"
        assert student["total"] == 8
        assert "mean of products" in student["questions"][1]["cause"]


@pytest.mark.parametrize("stem", ["outlier", "two-way"])
def test_the_key_is_the_record_of_tolerances(project, stem):
    shutil.copy(ROOT / f"specs/exams/{stem}.yaml", ".")
    key = json.loads((ROOT / f"tests/exam/keys/{stem}-key.json").read_bytes())
    copy = key["copies"][0]
    copy["questions"][1]["tolerance"] = 0.25
    project.save("k.json", json.dumps(key))
    cells = [f"{q['answer'] + 0.9 * q['tolerance']:.6f}" for q in copy["questions"]]
    project.save("a.csv", ",".join([copy["id"], *cells]))
    assert project.run(f"mark {stem}.yaml a.csv --key k.json --to json").status == 0
    [student] = json.loads(Path(f"exam-output/{stem}-marks.json").read_bytes())["students"]
    assert student["total"] == sum(question["points"] for question in copy["questions"])
