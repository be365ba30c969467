"""Sentences about many groups or levels, where the usual ones would be untrue."""

import json
from pathlib import Path

import pytest

X, Y = [1, 2, 3, 4], [1, 3, 2, 5]
TWENTY = {
    "x": X * 20,
    "y": [y + level * x / 10 for level in range(20) for x, y in zip(X, Y, strict=True)],
    "g": [f"g{level}" for level in range(20) for _ in X],
}


@pytest.fixture
def page(project):
    def build(fit, **more_rows):
        values = {name: column + more_rows.get(name, []) for name, column in TWENTY.items()}
        project.save("s.yaml", json.dumps({"data": {"values": values}, "fits": {"f": fit}}))
        assert project.run("build s.yaml --to md").status == 0
        return " ".join(Path("output/s.md").read_text("utf-8").split())

    return build


def test_the_opening_promises_no_more_terms_than_follow(page):
    text = page({"formula": "y ~ x + g"})
    assert "Of the other 16 terms, 12 are described below." in text
    assert text.count("compared with the group") == 3 + 12


def test_a_range_that_ends_in_a_line_through_two_points_says_so(page):
    fit, doubt = {"formula": "y ~ x", "by": "g"}, "only as many observations as coefficients"
    assert doubt not in page(fit, x=[1, 2], y=[1, 3], g=["pair"] * 2)
    assert f"For pair there are {doubt}" in page(fit, x=[1, 2], y=[1, 90], g=["pair"] * 2)


def test_a_group_that_loses_all_its_rows_is_named(page):
    text = page({"formula": "y ~ x", "by": "g"}, x=[1, 1, 1], y=[None] * 3, g=["g0", "gone", None])
    assert "No row is left in the group gone." in text


@pytest.mark.parametrize("fit", [{"formula": "y ~ x + g"}, {"formula": "y ~ x", "by": "g"}])
def test_the_caption_counts_the_lines_that_are_drawn(page, fit):
    too_small = {"x": [1], "y": [1], "g": ["lone"]} if "by" in fit else {}
    assert "The 20 fitted lines are grey." in page(fit, **too_small)
