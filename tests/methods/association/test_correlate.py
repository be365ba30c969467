import re

import numpy as np
import pytest
from methods.calculator import assert_steps_hold
from scipy import stats

from reportgen.sample import ranks, rows

XY = {"correlate": ["x", "y"]}
TIED = {"x": [1, 2, 2, 4, 5, 7], "y": [2, 1, 4, 4, 4, 9]}


def assert_agrees(pair, x, y):
    theirs = [len(x), *stats.pearsonr(x, y), stats.spearmanr(x, y).statistic]
    ours = [pair[name] for name in ("n", "pearson", "p", "spearman")]
    assert ours == pytest.approx(theirs, rel=1e-7, abs=1e-13)


@pytest.mark.parametrize("seed", range(24))
def test_pairs_agree_with_scipy_and_their_steps_hold(figures, seed):
    random = np.random.default_rng(seed)
    size = random.integers(10, 40)
    table = np.round(random.normal(10 ** (seed % 5), 3, (3, size)), seed % 3 * 2)
    table[1:][random.random((2, size)) < 0.1] = np.nan
    counts = random.integers(1, 2 + seed % 2 * 4, size)
    listed = np.where(np.isnan(table), None, table).tolist()
    values = dict(zip("xyz", listed, strict=True)) | {"n": counts.tolist()}
    conventions = {"variance": "n-1" if seed % 4 < 2 else "n"}
    found = figures({"correlate": [*"xyz"]}, values, {"frequency": "n"}, conventions=conventions)
    units = table.repeat(counts, axis=1)
    for i, j in ((0, 1), (0, 2), (1, 2)):
        both = units[[i, j]][:, ~np.isnan(units[i] + units[j])]
        assert_agrees(found["pairs"]["xyz"[i]]["xyz"[j]], *both)
    steps = assert_steps_hold(found)
    assert {"pearson__1", "spearman__2", "statistic__3"} < {*steps}
    assert ("sample_cov__1" in steps) == (conventions["variance"] == "n-1")


def test_ranks_are_merged_from_many_pieces(figures, monkeypatch):
    monkeypatch.setattr(rows, "PIECE", 256)
    monkeypatch.setattr(ranks, "MERGED", 200)
    monkeypatch.setattr(ranks, "_LANDMARK_EVERY", 10)
    random = np.random.default_rng(1)
    x = np.where(random.random(3000) < 0.4, 0, random.normal(size=3000).round(3))
    y = np.sort(random.normal(size=3000)).round(6)
    assert_agrees(figures(XY, {"x": x.tolist(), "y": y.tolist()})["pairs"]["x"]["y"], x, y)


def test_what_is_undefined_has_its_reason(figures, page):
    values = {"x": [1, 2, None, None], "y": [None, None, 3, 5], "z": [7, 7, 7, 8]}
    found = figures({"correlate": [*"xyz"]}, values)
    assert [found["pairs"]["x"][name]["pearson"] for name in "yz"] == [None, None]
    assert (found["pairs"]["y"]["z"]["pearson"], found["pairs"]["y"]["z"]["p"]) == (1, None)
    assert found["notes"] == ["no-correlation", "no-correlation", "two-points"]
    assert "Two points always lie" in page({"correlate": [*"xyz"]}, values, working=True)
    assert "No correlation is defined" in page(XY, {"x": [1, 2, 3], "y": [5, 5, 5]})


@pytest.mark.parametrize(
    ("y", "words"),
    [
        ([0.7, 0.4, 0.1, -0.2], "lie on a falling line"),
        ([1, 10, 100, 1000], "rank the units in the same order"),
        ([1, 0, 0, 1], "have no linear correlation"),
        ([4, 1, 3, 2], "is negative"),
    ],
)
def test_the_words_follow_the_figures(page, y, words):
    assert words in page(XY, {"x": [1, 2, 3, 4], "y": y})


def test_without_inference_there_is_no_test(page):
    for columns in ("xy", "xyz"):
        values = TIED | {"z": [3, 1, 2, None, 5, 4]}
        text = page({"correlate": [*columns]}, values, inference=False, working=True)
        assert "Ranks of" in text and not re.search(r"reject|\$p\$|[Tt]est", text)


@pytest.mark.parametrize(
    ("claim", "printed", "cause"),
    [("spearman", "0.8143", "only without ties"), ("pearson", "0.752", "R² instead of r")],
)
def test_a_wrong_figure_names_its_cause(refusal, claim, printed, cause):
    assert cause in refusal(XY, TIED, expect={f"a.pairs.x.y.{claim}": printed})


def test_only_quantities_are_correlated(figures, refusal):
    values = TIED | {"area": [*"abcabc"], "zip": [20121, 50122, 10121, 80133, 40121, 30124]}
    assert "`cross` relates" in refusal({"correlate": ["x", "area"]}, values)
    assert "listed twice" in refusal({"correlate": ["x", "y", "x"]}, values)
    assert "write I(zip)" in refusal({"correlate": ["x", "zip"]}, values)
    assert figures({"correlate": ["x", "I(zip)"]}, values)["pairs"]["x"]["zip"]["n"] == 6
