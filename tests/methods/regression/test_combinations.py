"""Fields combine freely, and every figure agrees with statsmodels."""

import json

import pytest
from methods.regression.combinations import case, values_of
from methods.regression.fitted import differences, figures_of, without
from methods.regression.oracle import BY_ROW, expected

from reportgen.data import spool
from reportgen.methods.regression.computing import inspection
from reportgen.sample import rows


def results(drawn, frame=None, **data):
    values = values_of(drawn.frame if frame is None else frame)
    return figures_of(values, drawn.formula, data or drawn.data, **drawn.fields)


@pytest.mark.parametrize("seed", range(90))
def test_a_random_combination_of_fields_agrees_with_statsmodels(seed):
    drawn = case(seed)
    found = json.loads(json.dumps(results(drawn), allow_nan=False))
    assert not differences(found, expected(drawn), 7, 1e-10), (drawn.formula, drawn.fields)


@pytest.mark.parametrize("seed", [s for s in range(100, 160) if "frequency" in case(s, 5).data])
def test_counts_give_the_results_of_repeated_rows(seed):
    drawn = case(seed, 70)
    if isinstance(drawn.fields.get("exclude"), list):
        drawn.fields["exclude"] = ["r3", "r4"]
    repeated = drawn.frame.loc[drawn.frame.index.repeat(drawn.frame.n)]
    ignored = (*BY_ROW, "dropped", "excluded", "n_dropped", "n_excluded", "n_unplaced")
    counted = without(results(drawn, label="who", frequency="n"), *ignored)
    assert not differences(results(drawn, repeated, label="who"), counted, 10, 1e-12)


@pytest.mark.parametrize("seed", range(200, 216))
def test_any_chunk_size_gives_the_same_results(seed, monkeypatch):
    drawn = case(seed)
    whole = results(drawn)
    monkeypatch.setattr(spool, "CHUNK_ROWS", (3, 17, 50, 109)[seed % 4])
    monkeypatch.setattr(rows, "PIECE", 20)
    assert not differences(results(drawn), whole, 10, 1e-12)


@pytest.mark.parametrize("seed", range(300, 312))
def test_sampling_the_rows_to_show_changes_no_figure(seed, monkeypatch):
    drawn = case(seed, 300)
    whole = without(results(drawn), *BY_ROW)
    monkeypatch.setattr(inspection, "SAMPLE", 30)
    monkeypatch.setattr(spool, "CHUNK_ROWS", 70)
    sampled = results(drawn)
    assert not differences(sampled, whole, 10, 1e-12)
    assert ("fitted" in sampled) == ("order" in drawn.fields or "on_means" in drawn.fields)
