"""A table gives the figures of the same rows in a file, whoever does the work."""

import numpy as np
import polars as pl
import pytest
from engines import random_specs
from engines.random_specs import reading

import reportgen


def in_file(spec, frame):
    frame.write_parquet("rows.parquet")
    return reportgen.analyse(reading(spec, {"file": "rows.parquet"})).results


@pytest.mark.parametrize("seed", range(24))
def test_a_random_spec_is_answered_in_the_engine(engine, large, same, project, caplog, seed):
    frame, spec = random_specs.table(seed), random_specs.spec(seed)
    project.save("rents.csv", random_specs.RENTS)
    same(engine.results(reading(spec, engine.put(frame))), in_file(spec, frame))
    assert not caplog.messages


@pytest.mark.parametrize("seed", range(3))
def test_a_small_table_is_simply_fetched(engine, same, project, caplog, seed):
    frame, spec = random_specs.table(seed), random_specs.spec(seed)
    project.save("rents.csv", random_specs.RENTS)
    same(engine.results(reading(spec, engine.put(frame))), in_file(spec, frame))
    assert not caplog.messages


@pytest.fixture
def compare(engine, large, same, caplog):
    """Gives what was said about fetching rows."""

    def check(spec, frame):
        same(engine.results(reading(spec, engine.put(frame))), in_file(spec, frame))
        return " ".join(caplog.messages)

    return check


def hard_table():
    random = np.random.default_rng(5)
    u, noise = random.uniform(0, 10, 600), random.normal(size=(2, 600))
    columns = {"u": u, "twin": u + 1e-4 * noise[0], "seconds": (1.7e9 + 1e5 * u).round()}
    columns |= {"year": (1990 + 3 * u).round(), "y": 3 + u + noise[1], "line": 2 * u + 1}
    columns["bent"] = columns["y"] + u * u / 5
    return pl.DataFrame(columns).with_columns(name=pl.format("unit {}", pl.int_range(600)))


@pytest.mark.parametrize(
    "formula", ["y ~ I(seconds)", "y ~ u + twin", "y ~ poly(u, 5)", "bent ~ year + I(year^2)"]
)
def test_close_columns_keep_their_digits_in_the_engine(compare, formula):
    assert not compare({"formula": formula, "data": {"label": "name"}}, hard_table())


@pytest.mark.parametrize("more", ["", "+ I(year^3) + I(year^4)"])
def test_columns_too_close_for_doubles_are_fetched(compare, more):
    """Without the higher powers it is RESET's: the square of a straight fit is no new column."""
    spec = {"formula": f"y ~ year + I(year^2) {more}", "data": {"label": "name"}}
    assert "would not keep 8 digits" in compare(spec, hard_table())


def test_dependent_columns_are_refused_without_fetching(engine, large, caplog):
    with pytest.raises(reportgen.ReportError, match="depend on each other"):
        engine.results({"formula": "y ~ u + line", "data": engine.put(hard_table())})
    assert not caplog.messages


@pytest.mark.parametrize(
    ("fit", "said"),
    [
        ({"formula": "y ~ x", "by": "town"}, "more than 30 groups"),
        ({"formula": "y ~ x", "absorb": ["town"]}, "no form in SQL"),
        ({"formula": "y ~ lag(x)", "order": "t"}, "lag() and diff()"),
        ({"formula": "y ~ x", "se": {"cluster": ["town", "zone"]}}, ""),
        ({"formula": "y ~ x", "exclude": {"cook": 0.01}}, ""),
    ],
)
def test_what_sql_cannot_do_is_fetched_and_said(compare, fit, said):
    frame = random_specs.table(1).with_row_index("t").cast({"t": pl.Int64})
    assert said in compare({"data": {"label": "name"}, "fits": {"f": fit}}, frame)


def test_a_likelihood_ratio_keeps_its_decimals_over_many_rows(postgres, large):
    """With nearly equal terms, plain sums round the same way in every row."""
    random = np.random.default_rng(2)
    frame = pl.DataFrame({"x": random.normal(size=60_000), "y": random.integers(0, 2, 60_000)})
    spec = {"fits": {"f": {"formula": "y ~ x", "family": "logit"}}}
    both = postgres.results(reading(spec, postgres.put(frame))), in_file(spec, frame)
    ours, theirs = (one["fits"]["f"]["tests"]["all_slopes"]["statistic"] for one in both)
    assert ours == pytest.approx(theirs, abs=5e-9)


@pytest.mark.parametrize("seed", [0, 4])
def test_sums_in_two_parts_give_the_same(postgres, large, same, project, monkeypatch, seed):
    monkeypatch.setattr("reportgen.pushdown.answers._MOST_PLAIN", 0)
    frame, spec = random_specs.table(seed), random_specs.spec(seed)
    project.save("rents.csv", random_specs.RENTS)
    same(postgres.results(reading(spec, postgres.put(frame))), in_file(spec, frame))


def test_a_view_gives_the_figures_of_its_table(engine, large, same, caplog):
    frame, spec = random_specs.table(2), {"formula": "y ~ x + zone", "data": {"label": "name"}}
    table = engine.put(frame)["table"]
    engine.run(f"CREATE VIEW of_{table} AS SELECT * FROM {table}")
    same(engine.results(reading(spec, engine.data(f"of_{table}"))), in_file(spec, frame))
    assert not caplog.messages


def test_a_lookup_may_be_a_table_with_two_keys(engine, large, same, caplog):
    frame = random_specs.table(3)
    lookup = frame.group_by("zone", "sex").agg(usual=pl.mean("z")).sort("usual").head(5)
    lookup.write_csv("usual.csv")
    spec = {"formula": "y ~ x + usual", "data": {"label": "name"}}
    joins = ({"table": engine.put(lookup)["table"]}, {"file": "usual.csv"})
    ours, theirs = (reading(spec, {"join": {"key": ["zone", "sex"], **one}}) for one in joins)
    found = engine.results(reading(ours, engine.put(frame)))
    same(found, in_file(theirs, frame))
    unmatched = frame.join(lookup, ["zone", "sex"], "anti").height
    assert (
        f"{unmatched} rows" in next(n for n in found["notes"] if n["code"] == "unmatched")["text"]
    )
    assert not caplog.messages


def test_a_duckdb_relation_is_data(duckdb, large, same, caplog):
    frame, spec = random_specs.table(4), {"formula": "y ~ x + z", "data": {"label": "name"}}
    expected = in_file(spec, frame.filter(pl.col("z") < 12))
    with pytest.importorskip("duckdb").connect() as connection:
        same(duckdb.results(spec, connection.sql("FROM 'rows.parquet'").filter("z < 12")), expected)
    assert not caplog.messages
