from fractions import Fraction

import pytest
import statsmodels.api as sm
from exam.by_hand import Line

SOME = "--copies 12 --to json"


@pytest.mark.parametrize(
    "wishes",
    [
        *({"n": n} for n in (3, 5, 7, 8, 13, 30)),
        {"n": 7, "x": [150, 200], "y": [50, 100], "slope": "negative"},
        {"n": 6, "x": [2000, 2020], "y": [-30, 30], "slope": "positive", "r2": [0.1, 0.3]},
        {"n": 8, "x": [10, 100], "x_step": 10, "y": [100, 900], "y_step": 50},
        {"n": 5, "counts": [1, 9]},
        {"n": 40, "x": [1, 4], "y": [18, 30], "y_step": 4, "two_way": True, "r2": [0.2, 0.7]},
    ],
    ids=str,
)
def test_generated_data_meet_every_wish_and_end_within_two_decimals(exam, wishes):
    all_wishes = {"x": [1, 12], "y": [1, 40], "r2": [0.5, 0.95]} | wishes
    for copy in exam(options=SOME, generate=wishes).copies:
        data, line = copy["data"], Line.of(copy["data"])
        assert line.is_tidy
        assert (line.n if "two_way" in wishes else len(data["x"])) == wishes["n"]
        for axis in "xy":
            low, high = all_wishes[axis]
            assert {*data[axis]} <= {*range(low, high + 1, wishes.get(f"{axis}_step", 1))}
        low, high = (Fraction(str(end)) for end in all_wishes["r2"])
        assert low <= line.r2 <= high
        assert {"positive": line.slope > 0, "negative": line.slope < 0}.get(
            wishes.get("slope"), line.slope != 0
        )


def test_each_group_and_the_whole_are_tidy(exam):
    wishes = {"n": 9, "groups": ["NO", "010"], "slope": "negative"}
    for copy in exam(options=SOME, generate=wishes).copies:
        assert Line.of(copy["data"]).is_tidy
        for name, size in (("NO", 5), ("010", 4)):
            line = Line.of(copy["data"], lambda row, name=name: row["group"] == name)
            assert (line.n, line.is_tidy, line.slope < 0) == (size, True, True)
            assert 0.5 <= line.r2 <= 0.95


def test_the_planted_outlier_stands_out_and_both_lines_are_tidy(exam):
    top = {"fits": {"rest": {"exclude": "outlier"}}}
    run = exam(["rest.excluded[0]", "rest.r2"], SOME, top, generate={"n": 7, "outlier": True})
    for copy in run.copies:
        data, (row, r2) = copy["data"], (q["answer"] for q in copy["questions"])
        rest = Line.of(data, lambda one, row=row: one["number"] != row)
        influence = sm.OLS(data["y"], sm.add_constant(data["x"])).fit().get_influence()
        sizes = abs(influence.resid_studentized_external)
        assert sizes[int(row) - 1] > 4 and sorted(sizes)[-2] <= 2
        assert rest.is_tidy and Line.of(data).is_tidy
        assert r2 == pytest.approx(float(rest.r2), rel=1e-12)
    assert len({copy["questions"][0]["answer"] for copy in run.copies}) > 2


def test_a_sample_holds_complete_rows_and_those_that_a_fit_excludes(exam, project):
    rows = [(f"r{i}", i, (i * i) % 17 + 0.5) for i in range(30)]
    lines = [f"{name},{x},{y}" for name, x, y in rows]
    project.save("d.csv", "\n".join(["name,x,y", *lines, "gap,3,"]))
    top = {"data": {"file": "d.csv", "label": "name"}, "fits": {"rest": {"exclude": "r7"}}}
    for copy in exam(["rest.slope"], SOME, top, sample=6).copies:
        drawn = set(zip(*(copy["data"][key] for key in ("name", "x", "y")), strict=True))
        assert len(drawn) == 6 and rows[7] in drawn and drawn <= {*rows}
        slope = Line.of(copy["data"], lambda row: row["name"] != "r7").slope
        assert copy["questions"][0]["answer"] == pytest.approx(float(slope), rel=1e-12)


@pytest.mark.parametrize(
    ("wishes", "loosen"),
    [
        ({"n": 5, "r2": [0.70001, 0.70002]}, '"r2"'),
        ({"n": 7, "x": [1, 1000], "y": [1, 3]}, '"y"'),
        ({"n": 37, "x": [1, 3], "y": [1, 4], "two_way": True, "r2": [0.2, 0.7]}, '"n"'),
    ],
)
def test_wishes_that_cannot_be_met_name_the_one_to_loosen(exam, project, wishes, loosen):
    run = exam(generate=wishes)
    assert run.status == 1 and f"loosen {loosen}" in run.err
    assert not project.outputs("exam-output")


def test_a_copy_depends_on_its_id_and_the_seed_but_not_on_other_copies_or_wording(exam, project):
    def data(run):
        return {copy["id"]: copy["data"] for copy in run.copies}

    first = data(exam(options="--copies 4 --to json --seed a"))
    project.save("class.csv", "id\nnew\n3\n1\n")
    reworded = {"ask": "And b?", "answer": "fit.slope", "tolerance": "30%", "points": 4}
    later = data(exam([reworded], "--roster class.csv --to json --seed a"))
    assert (later["1"], later["3"]) == (first["1"], first["3"])
    assert data(exam(options="--copies 1 --to json --seed b"))["1"] != first["1"]


def test_twins_are_named_and_never_redrawn(exam, project):
    project.save("d.csv", "x,y\n1,2\n2,5\n3,4\n4,9\n")
    run = exam(options="--copies 6 --to json", top={"data": "d.csv"}, sample=3)
    assert run.status == 1 and not project.outputs("exam-output")
    assert 'the copies "' in run.err and "have the same data" in run.err and "--seed" in run.err
