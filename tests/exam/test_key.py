from fractions import Fraction

import pytest
from exam.by_hand import Line

FITS = {"fit": {}, "origin": {"constrain": "intercept = 0"}, "late": {"where": "x >= 3"}}


def test_the_keys_of_many_copies_equal_exact_fractions(exam):
    answers = [
        "fit.slope",
        "fit.intercept",
        "fit.r2",
        "fit.eta2",
        "fit.predict(13)",
        "origin.slope",
    ]
    run = exam([*answers, "late.cov"], "--copies 20 --to json", {"fits": FITS})
    assert [copy["id"] for copy in run.copies] == [str(id) for id in range(1, 21)]
    for copy in run.copies:
        line, late = Line.of(copy["data"]), Line.of(copy["data"], lambda row: row["x"] >= 3)
        right = [line.slope, line.intercept, line.r2, line.eta2, line.intercept + 13 * line.slope]
        right += [line.origin_slope, late.cov]
        found = [question["answer"] for question in copy["questions"]]
        assert found == pytest.approx([float(value) for value in right], rel=1e-12, abs=1e-12)
        assert line.is_tidy


def test_each_listed_mistake_is_what_that_slip_gives_and_lies_outside_the_tolerance(exam):
    listed = 0
    for copy in exam(["fit.var_x", "fit.slope", "fit.r2"], "--copies 20 --to json").copies:
        line = Line.of(copy["data"])
        squares = line.var_x + line.mean_x**2
        r = float(line.r2) ** 0.5 * (1 if line.slope > 0 else -1)
        slips = [
            {"n − 1 instead": line.var_x * Fraction(8, 7), "variance of x": squares},
            {"x and y": line.cov / line.var_y, "variance of x": line.cov / squares},
            {"r instead": r},
        ]
        for question, expected in zip(copy["questions"], slips, strict=True):
            answer, tolerance = question["answer"], question["tolerance"]
            values = [mistake["value"] for mistake in question["mistakes"]]
            assert all(abs(value - answer) > tolerance for value in values)
            for words, value in expected.items():
                named = [m["value"] for m in question["mistakes"] if words in m["cause"]]
                assert named in ([], [pytest.approx(float(value))])
                assert abs(value - answer) <= tolerance or pytest.approx(float(value)) in values
                listed += len(named)
    assert listed >= 95  # of 100


@pytest.mark.parametrize("answer", ["own.predict(23)", "own.predictions[0].value"])
def test_the_default_tolerance_accepts_the_lectures_rounded_prediction(exam, answer):
    moments = {"n": 10, "mean_x": 19.6, "mean_y": 220, "var_x": 1.84, "cov": 5.6, "var_y": 23.4}
    fits = {"fit": {}, "own": {"data": {"moments": moments}, "predict": 23}}
    [question] = exam([answer], top={"fits": fits}).copies[0]["questions"]
    assert question["answer"] == pytest.approx(230.347826087)
    assert abs(230.27 - question["answer"]) <= question["tolerance"] < 0.2


def test_rounding_the_mean_of_years_does_not_widen_the_tolerance(exam, project):
    project.save("d.csv", "x,y\n" + "".join(f"{2000 + i},{i * i % 11 + i}\n" for i in range(30)))
    for copy in exam(["fit.var_x"], "--copies 5 --to json", {"data": "d.csv"}, sample=7).copies:
        [question] = copy["questions"]
        assert question["tolerance"] <= question["answer"] / 90


def test_a_stated_tolerance_is_a_distance_or_a_share(exam):
    asked = [{"ask": "?", "answer": "fit.n", "tolerance": t, "points": 1.5} for t in (0.5, "25%")]
    questions = exam(asked).copies[0]["questions"]
    assert [(q["tolerance"], q["points"]) for q in questions] == [(0.5, 1.5), (2, 1.5)]


def test_a_student_who_rounds_as_the_paper_allows_is_marked_right(exam):
    for copy in exam(["fit.var_explained", "fit.r2"], "--copies 15 --to json").copies:
        line = Line.of(copy["data"])
        r = round(float(line.cov) / float(line.var_x * round(line.var_y, 2)) ** 0.5, 2)
        answers = [round(line.r2, 2) * round(line.var_y, 2), round(r * r, 2)]
        for question, answer in zip(copy["questions"], answers, strict=True):
            assert abs(float(answer) - question["answer"]) <= question["tolerance"]


def test_a_figure_that_no_step_leads_to_still_allows_for_rounding(exam):
    data = {"x": [1, 2, 4, 7, 9, 3], "z": [3, 1, 4, 1, 5, 9], "y": [400, 650, 990, 1800, 2100, 700]}
    top = {"formula": "y ~ x + z", "data": {"values": data}}
    answers = ["fit.coefficients.x.estimate", "fit.n"]
    run = exam(answers, top=top, sample=5)
    assert run.status == 0, run.err
    slope, count = run.copies[0]["questions"]
    assert 0.01 < slope["tolerance"] / slope["answer"] < 0.011
    assert count["tolerance"] == 0.01
