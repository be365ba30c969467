"""Past 1,000 groups the results file is brief, and nothing else changes."""

import numpy as np
import pytest
import statsmodels.api as sm
from methods.regression.fitted import differences, spec_of, study_of
from statsmodels.stats.diagnostic import het_breuschpagan

from reportgen.methods.regression.computing import fitting, fragility
from reportgen.working import scope


def grouped(count, size):
    rng = np.random.default_rng(count)
    x = rng.standard_t(3, count * size).round(2)
    y = (x + rng.standard_t(2, len(x))).round(2)
    return {"x": x.tolist(), "y": y.tolist(), "g": np.repeat(range(count), size).tolist()}


def test_one_of_many_groups_is_brief_in_the_file_and_whole_when_named():
    values = grouped(1001, 8)
    study = study_of(spec_of(None, by="g"), values)
    x, y = sm.add_constant(values["x"][-8:]), values["y"][-8:]
    wanted = sm.OLS(y, x).fit()
    entry = scope.all_figures(study.results["f"])["groups"]["1000"]
    assert [entry["slope"], entry["f"]] == pytest.approx([wanted.params[1], wanted.fvalue])
    assert entry["coefficients"]["x"]["se"] == pytest.approx(wanted.bse[1])
    assert not {"steps", "means", "residuals"} & entry.keys()
    named = scope.ResultScope(study.results["f"])["groups"]["1000"]
    assert named["residuals"] == pytest.approx(wanted.resid)
    p = het_breuschpagan(wanted.resid, x)[1]
    assert named["tests"]["breusch_pagan"]["p"] == pytest.approx(p)


def warnings_of(study):
    return [(n.code, n.result.name, n.facts) for n in study.notes if n.level == "warning"]


@pytest.mark.parametrize("fields", [{}, {"se": "hc3", "predict": [1], "test": {"one": "x = 1"}}])
def test_brief_groups_have_the_same_figures_and_warnings(monkeypatch, fields):
    spec = spec_of(grouped(40, 12), by="g", **fields)
    whole = study_of(spec)
    in_full = scope.all_figures(whole.results["f"])
    for module in (fitting, scope):
        monkeypatch.setattr(module, "MOST_IN_FULL", 10)
    brief = study_of(spec)
    assert differences(in_full, scope.all_figures(brief.results["f"]), digits=12) == []
    assert warnings_of(brief) == warnings_of(whole) != []
    named = scope.all_figures(brief.results["f"].groups["7"])
    assert differences(named, in_full["groups"]["7"], digits=12) == []


def test_the_first_look_for_a_decisive_row_misses_none(monkeypatch):
    spec = spec_of(grouped(150, 15), by="g")
    found = warnings_of(study_of(spec))
    monkeypatch.setattr(fragility, "_are_all_ordinary", lambda points: False)
    assert warnings_of(study_of(spec)) == found
    assert len(found) > 10
