"""What the default report of a first course says, where a usual sentence would be untrue."""

import json
import re
from pathlib import Path

import pytest
from scipy import stats

ROWS = {"values": {"age": [1, 2, 4, 8, 9, None], "sex": [*"mfmfmf"], "town": [*"aabbab"]}}


@pytest.fixture
def page(project):
    def build(analyses, **more):
        project.save("s.yaml", json.dumps({"analyses": analyses, **more}))
        run = project.run("build s.yaml --to md")
        assert run.status == 0, run.err
        return " ".join(Path("output/s.md").read_text("utf-8").replace("\\%", "%").split())

    return build


def test_a_heading_names_the_analysis_and_keeps_a_key_that_tells_it_apart(page):
    analyses = {
        "a": {"describe": "age", "by": "sex"},
        "b": {"cross": ["sex", "town"]},
        "c": {"goodness_of_fit": "sex"},
        "men": {"describe": "age", "where": 'sex == "m"'},
        "low": {"mean": "age", "against": 1},
        "high": {"mean": "age", "against": 9},
        "own": {"describe": "town", "title": "Towns"},
    }
    text = page(analyses, data=ROWS, working=False)
    for heading in (
        "Distribution of age by sex",
        "Association of sex and town",
        "Goodness of fit for sex",
        "Distribution of age (men)",
        "Mean of age (low)",
        "Towns",
    ):
        assert f"</a>{heading} " in text
    assert text.count("observed on 5 units") == 2  # in brief, and in its own section


def test_typed_data_of_one_size_say_who_used_them(page):
    text = page(
        {name: {"describe": name, "data": ROWS | {"source": name}} for name in ("age", "sex")}
    )
    assert "Used by “Distribution of age”: 5 rows" in text
    assert "Used by “Distribution of sex”: 6 rows" in text


@pytest.mark.parametrize(
    ("mean", "alternative", "why"),
    [
        (11, "less", "direction opposite"),
        (9, "greater", "direction opposite"),
        (10.9, "greater", "two sides"),
    ],
)
def test_why_a_one_sided_test_and_the_interval_disagree(page, mean, alternative, why):
    test = {"against": 10, "sigma": 2, "alternative": alternative}
    assert why in page({"a": {"mean": "x", "given": {"n": 16, "mean": mean}, **test}})


@pytest.mark.parametrize("alternative", ["two-sided", "less"])
def test_an_interval_without_width_is_neither_certain_nor_borderline(page, alternative):
    test = {"against": 0.1, "alternative": alternative, "given": {"successes": 0, "n": 20}}
    text = page({"a": {"proportion": "faults", **test}}, conventions={"proportion": "wald"})
    assert "the estimate is still uncertain" in text
    assert "95% of samples" not in text
    assert "because they use different standard errors." in text


def test_the_steps_end_on_fishers_decision_where_the_table_would_give_the_other(page):
    table = [[4, 0], [1, 3]]
    assert stats.chi2_contingency(table, False).pvalue < 0.05 < stats.fisher_exact(table).pvalue
    values = {"a": [*"uuvv"], "b": [*"xyxy"], "k": [*table[0], *table[1]]}
    text = page({"a": {"cross": ["a", "b"]}}, data={"values": values, "frequency": "k"})
    assert "is not rejected (Fisher" in text.partition("is above this critical value.")[2]


def test_a_probability_keeps_its_fraction_and_the_digits_read_from_the_table(page):
    die = {"probability": {"binomial": {"n": 10, "p": "1/6"}}, "at_least": 2}
    tall = {"probability": {"normal": {"mean": 170, "sd": 8}}, "between": [160, 185]}
    text = page({"die": die, "tall": tall})
    assert "$p$ = 1/6" in text
    assert "0.1615 + 0.3230" in text
    assert "0.9696 - 0.1056 " in text
    assert "between 160 and 185 is" in text


def test_a_quartile_at_the_end_of_an_open_class_has_its_step(page):
    values = {"age": ["<20", "20-50", "50+"], "k": [5, 12, 3]}
    text = page({"a": {"describe": "age"}}, data={"values": values, "frequency": "k"})
    assert "Q_1 = b = 20" in text


def test_a_comma_never_parts_limits_that_hold_commas(page):
    analysis = {"describe": "pay", "classes": [0, 20000, 40000]}
    assert "20,000; 40,000" in page({"a": analysis}, data={"values": {"pay": [5, 25000, 39000]}})


def test_a_whole_file_passes_over_repeated_codes_and_gives_a_constant_no_median(page):
    values = {"Bird ID": [f"N{k // 2}" for k in range(30)], "dose": [5] * 30, "x": [*range(3)] * 10}
    text = page({"a": {"describe": []}}, data={"values": values})
    assert "mixed entries: *Bird ID*" in text
    assert "*dose* does not vary" in text


@pytest.mark.parametrize(("missing", "rest"), [(13, "11, 12 e 13."), (15, "12 e altre 3")])
def test_an_italian_list_of_rows_ends_in_a_feminine_plural_or_a_row(page, missing, rest):
    values = {"x": [None] * missing + [1, 2, 4], "y": [1] * (missing + 3)}
    assert rest in page({"a": {"describe": "x"}}, data={"values": values}, lang="it")


def test_an_italian_list_of_groups_ends_in_a_masculine_plural(page):
    groups = [f"g{at}" for at in range(15)]
    values = {"g": [*groups, "a", "a", "b", "b"], "x": [None] * 15 + [1, 2, 4, 7]}
    text = page({"a": {"describe": "x", "by": "g"}}, data={"values": values}, lang="it")
    assert re.search(r"nei gruppi [^.]* e altri 3\.", text)


def test_a_file_read_in_two_ways_says_who_used_which_rows(page):
    some = {"file": "d.csv", "where": "x > 1"}
    text = page({"a": {"describe": "x"}, "b": {"describe": "y", "data": some}}, data="d.csv")
    assert "Used by “Distribution of x”: 8 rows" in text
    assert "Used by “Distribution of y”: 6 rows" in text
