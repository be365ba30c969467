"""`derive` and `data.where`, against pandas."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
import yaml
from spec.loading import load_spec

from reportgen.data.table import Request
from reportgen.inputs import Inputs
from reportgen.problems import ReportError
from reportgen.spec.located import Scalar
from reportgen.study.reading import studies


def frame(seed, n=40):
    random = np.random.default_rng(seed)
    data = pd.DataFrame({name: random.integers(-8, 9, n) / 4 for name in "abc"})
    data["g"] = random.choice(["north", "south", "west"], n)
    data["day"] = pd.Timestamp("1965-01-01") + pd.to_timedelta(random.integers(0, 9000, n), "D")
    return data.mask(random.random(data.shape) < 0.1).assign(y=random.normal(size=n).round(3))


def save(data, rest=None, **keys):
    data.to_csv("d.csv", index=False)
    spec = {"data": {"file": "d.csv", **keys}, **(rest or {"formula": "y ~ 1"})}
    Path("s.yaml").write_text(yaml.safe_dump(spec, sort_keys=False), "utf-8")


def column(name):
    inputs = Inputs([Path.cwd()])
    [study] = studies(load_spec(Path("s.yaml"), inputs), inputs)
    if study.earlier:
        raise ReportError(*study.earlier)
    dataset = study.work[0][1]
    found = dataset.column(Request(Scalar(name), "either"))
    values = np.concatenate([found.chunk(i) for i in range(len(dataset.table.chunk_sizes))])
    if found.levels is None:
        return values
    return [None if np.isnan(code) else found.levels[int(code)] for code in values]


def results(project):
    done = project.run("build s.yaml --to json")
    assert done.status == 0, done.err
    return json.loads(Path("output/s.json").read_bytes())


def refusal(project):
    done = project.run("build s.yaml --to json")
    assert done.status == 1
    return done.err


def random_value(random, data, depth):
    """Its text, and what pandas' nullable types make of it."""
    if depth == 0:
        name = random.choice(data.select_dtypes("number").columns)
        return name, data[name].astype("Float64")
    (s, a), (t, b) = (random_value(random, data, random.integers(depth)) for _ in range(2))
    known, above = a.notna() & b.notna(), (a > 0.3).fillna(False)
    choices = [
        (f"({s} + {t})", a + b),
        (f"({s} - 2 * {t})", a - 2 * b),
        (f"({s} / (1 + {t}^2))", a / (1 + b**2)),
        (f"log(1 + abs({s}))", np.log(1 + a.abs())),
        (f"min({s}, {t})", a.where((a < b).fillna(False), b).where(known)),
        (f"max({s}, {t})", a.where((a > b).fillna(False), b).where(known)),
        (f"missing({s})", a.isna()),
        (f"({s} > 0.3 and {t} <= 0.7)", (a > 0.3) & (b <= 0.7)),
        (f"(not {s} > 0.3 or {t} < 0.7)", ~(a > 0.3) | (b < 0.7)),
        (f"if({s} > 0.3, {t}, -{s})", b.where(above, -a).where(a.notna())),
    ]
    text, values = choices[random.integers(len(choices))]
    is_condition = values.dtype == "boolean"  # only inside I() may it be compared again
    return f"I({text})" if is_condition else text, values.astype("Float64")


@pytest.mark.parametrize("seed", range(15))
def test_random_columns_that_build_on_each_other(project, seed):
    random, data, derive = np.random.default_rng(seed), frame(seed), {}
    expected = data.copy()
    for name in ("p", "q", "r", "s"):
        derive[name], expected[name] = random_value(random, expected, 3)
    save(data, derive=derive)
    for name in derive:
        wanted = expected[name].to_numpy(float, na_value=np.nan)
        np.testing.assert_allclose(column(name), wanted, atol=1e-12, err_msg=derive[name])


def test_functions_of_dates_classes_and_text(project):
    data = frame(1, 200)
    derive = {"yr": "year(day)", "mo": "month(day)", "z": "scale(a)", "k": "cut(a, [-2, 0, 2])"}
    save(data, derive=derive | {"h": 'if(g == "west", "other", if(a > 0, g, NA))'})
    np.testing.assert_array_equal(column("yr"), data.day.dt.year)
    np.testing.assert_array_equal(column("mo"), data.day.dt.month)
    np.testing.assert_allclose(column("z"), (data.a - data.a.mean()) / data.a.std())
    assert column("k") == [None if pd.isna(a) else "[-2, 0)" if a < 0 else "[0, 2]" for a in data.a]
    kept = data.g.where(data.a > 0).mask(data.g == "west", "other")
    assert column("h") == [None if pd.isna(text) else text for text in kept]


def test_halves_round_away_from_zero(project):
    data = pd.DataFrame({"y": [2.675, -0.5, 1.005, 25.0]})
    save(data, derive={"cents": "round(y, 2)", "whole": "round(y)", "tens": "round(y, -1)"})
    assert column("cents").tolist() == [2.68, -0.5, 1.01, 25]
    assert column("whole").tolist() == [3, -1, 1, 25]
    assert column("tens").tolist() == [0, 0, 0, 30]


def test_a_file_of_many_chunks(project):
    data = frame(2, 300_000)[["a", "b", "y"]]
    save(data, derive={"z": "scale(a + 1e6)", "w": "z * b"})
    z = (data.a - data.a.mean()) / data.a.std()
    np.testing.assert_allclose(column("w"), z * data.b, atol=1e-8)


def test_derived_columns_serve_every_field_of_a_fit(project):
    data = frame(3, 200).dropna()
    derive = {"w": "1 + abs(a)", "up": "b > 0", "mo": "month(day)", "ac": "a * c"}
    fit = {"formula": "y ~ ac", "weights": "w", "by": "up", "se": {"cluster": "mo"}}
    rest = {"params": {"least": -1}, "fits": {"f": fit}}
    save(data, rest, derive=derive, where="ac >= params.least")
    rows = data.assign(ac=data.a * data.c).query("ac >= -1 and b > 0")
    model = smf.wls("y ~ ac", rows, weights=1 + rows.a.abs())
    expected = model.fit(cov_type="cluster", cov_kwds={"groups": rows.day.dt.month})
    found = results(project)
    slope = found["fits"]["f"]["groups"]["1"]["coefficients"]["ac"]
    assert [slope["estimate"], slope["se"]] == pytest.approx([expected.params.ac, expected.bse.ac])
    assert found["definitions"]["f"]["data_derive"] == derive


def test_derived_counts_also_weigh_a_scale(project):
    data = frame(4).dropna()
    save(data, {"formula": "y ~ z"}, derive={"n": "1 + (a > 0)", "z": "scale(b)"}, frequency="n")
    rows = pd.concat([data, data[data.a > 0]])
    fit = results(project)["fits"]["fit"]
    assert fit["n"] == len(rows)
    assert fit["slope"] == pytest.approx(np.polyfit(rows.b, rows.y, 1)[0] * rows.b.std())


def test_levels_choose_the_reference(project):
    columns = {"side": {"levels": ["out", "in"]}}
    derive = {"side": 'if(a > 0, "in", "out")'}
    save(frame(5), {"formula": "y ~ side"}, derive=derive, columns=columns)
    assert list(results(project)["fits"]["fit"]["coefficients"]) == ["intercept", "side[in]"]


def test_each_by_a_derived_column_skips_the_values_that_where_leaves_out(project):
    data = frame(6, 200).dropna()
    derive = {"part": 'if(a > 1, "high", if(a > -1, "mid", "low"))'}
    save(data, {"formula": "y ~ b", "each": "part"}, derive=derive, where="a > -1 and c > 0")
    assert project.run("build s.yaml --to json").status == 0
    assert set(project.outputs()) == {"s-high.json", "s-mid.json"}
    assert project.fit("s-high")["n"] == len(data.query("a > 1 and c > 0"))


def test_an_exam_draws_only_rows_that_where_keeps(project):
    data = frame(7, 200).dropna()
    exam = {"sample": 8, "questions": [{"ask": "The least?", "answer": "fit.mean_x"}]}
    rest = {"formula": "I(y > 0) ~ big", "exam": exam}
    save(data, rest, derive={"big": "if(a > 0, 100 + b, -1e6)"}, where="a > 0")
    assert 98 <= results(project)["fits"]["fit"]["mean_x"] <= 102


@pytest.mark.parametrize(
    ("recipe", "cause"),
    [
        ("log(x)", "logarithm of 0"),
        ("1 / x", "divides by 0"),
        ("exp(log(x))", "logarithm of 0"),
        ("1 / x > 0.4", "divides by 0"),
        ("missing(sqrt(x - 1))", "root of a negative"),
        ("cut(x, [1, 3, 9])", "outside the classes"),
    ],
)
def test_what_has_no_value_is_refused_only_in_rows_that_are_used(project, recipe, cause):
    data = pd.DataFrame({"x": [1, 0, 2, 4, 7], "y": [3, 1, 4, 1, 6]})
    derive = {"first": recipe, "second": "first"}
    save(data, {"analyses": {"d": {"describe": "second"}}}, derive=derive)
    message = refusal(project)
    assert 'in row 2, "second" has no value' in message
    assert cause in message
    save(data, {"analyses": {"d": {"describe": "second"}}}, derive=derive, where="x > 0")
    assert results(project)["analyses"]["d"]["n"] == 4


def test_a_condition_may_guard_what_has_no_value(project):
    data = pd.DataFrame({"x": [1, 0, 2, 4, 7], "y": [3, 1, 4, 1, 6]})
    fits = {"fits": {"f": {"formula": "y ~ safe", "where": "x > 0 and log(x) > 0"}}}
    save(data, fits, derive={"safe": "if(x > 0, log(x), 0)"})
    assert results(project)["fits"]["f"]["n"] == 3
    save(data, where="1 / x > 0")
    assert "in row 2, `where` has no value" in refusal(project)


@pytest.mark.parametrize(
    ("derive", "message"),
    [
        ({"A": "a * 2"}, 'already has a column "a"'),
        ({"p": "q", "q": "a"}, 'move "q" above "p"'),
        ({"p": "q + 1", "q": "p"}, '"p" is made from itself, through "q"'),
        ({"p": "p + 1"}, '"p" is made from itself'),
        ({"p": "nothing + 1"}, 'no column "nothing"'),
        ({"p": 'if(a > 0, 1, "no")'}, "mixes numbers with text"),
        ({"p": "max(a)"}, "two values or more"),
        ({"p": "cut(a, [3, 1])"}, "ascending"),
        ({"p": "year(a)"}, "finds no dates"),
        ({"p": "scale(a * 0)"}, "does not vary"),
        ({"p": "lag(a)"}, "formula of a fit"),
        ({"p": "(a > 0) == 0"}, "cannot compare conditions"),
        ({"p": "(a > 0) < 1"}, "cannot compare conditions"),
    ],
)
def test_mistakes_are_named(project, derive, message):
    save(frame(8), derive=derive)
    assert message in refusal(project)


def test_the_report_words_each_column_and_names_no_row_outside_where(project):
    data = frame(9).dropna()
    data["who"] = [f"Ann{i}x" if a > 0 else f"Bob{i}x" for i, a in enumerate(data.a)]
    derive = {"ratio": "a / (3 + b)^2", "up": "b >= 0 and not missing(c)"}
    rest = {"lang": ["en", "it"], "formula": "y ~ ratio + up"}
    save(data, rest, derive=derive, where="a > 0", label="who")
    assert project.run("build s.yaml --to md").status == 0
    english, italian = (Path(f"output/s{code}.md").read_text("utf-8") for code in ("", ".it"))
    assert "*a / (3 + b)²*" in english
    assert "1 in the rows with *b* at least 0 and *c* not missing" in english
    assert f"{(data.a <= 0).sum()} outside the selection (*a* above 0)" in english
    assert "1 nelle righe con *b* non inferiore a 0" in italian
    assert "Bob" not in english
