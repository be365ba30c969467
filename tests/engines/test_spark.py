"""Spark is slow to start and to plan, so it gets a few of the other engines' cases."""

from datetime import UTC, datetime
from pathlib import Path

import pytest
from engines import random_specs
from engines.random_specs import reading

from reportgen import ReportError, analyse
from tools.servers import free_port

pytestmark = pytest.mark.xdist_group("spark")


def in_file(spec, frame):
    frame.write_parquet("rows.parquet")
    return analyse(reading(spec, {"file": "rows.parquet"})).results


@pytest.mark.parametrize("seed", [4, 9])
def test_a_random_spec_on_a_data_frame(spark, large, same, project, caplog, seed):
    frame, spec = random_specs.table(seed), random_specs.spec(seed)
    project.save("rents.csv", random_specs.RENTS)
    expected = in_file(spec, frame)
    rows = spark.session.read.parquet(str(Path("rows.parquet").absolute())).repartition(2)
    same(spark.results(spec, rows), expected)
    assert not caplog.messages


def test_a_random_spec_through_spark_connect(spark, large, same, project, caplog):
    frame, spec = random_specs.table(0), random_specs.spec(0)
    project.save("rents.csv", random_specs.RENTS)
    same(spark.results(reading(spec, spark.put(frame))), in_file(spec, frame))
    assert not caplog.messages


@pytest.mark.parametrize("size", [100, 300])
def test_types_and_odd_texts(spark, large, size):
    moment = datetime(2023, 12, 31, 23, 30, tzinfo=UTC).timestamp()
    rows = spark.session.range(size).selectExpr(
        "CAST(0.1 AS FLOAT) AS `a.b`",
        f"TIMESTAMP_SECONDS({moment}) AS at",
        "IF(id % 4 = 0, '$' || '{env:HOME} \\\\ \\'', 'plain') AS g",
    )
    data = {"derive": {"sum": "`a.b` + year(at)"}}
    analyses = {"a": {"describe": "sum"}, "b": {"describe": "g"}}
    found = spark.results({"data": data, "analyses": analyses}, rows)["analyses"]
    assert found["a"]["mean"] == 2023.1
    assert [*found["b"]["frequencies"][0].values()][:2] == ["${env:HOME} \\ '", size // 4]


def test_a_path_is_no_table(spark):
    data = {"database": "warehouse", "table": f"csv.{Path.cwd()}"}
    with pytest.raises(ReportError, match="no table"):
        spark.results({"data": data, "formula": "y ~ x"})


def test_a_server_that_is_not_there_is_given_up_soon(spark):
    spec = {"data": {"database": "w", "table": "t"}, "formula": "y ~ x"}
    with pytest.raises(ReportError, match="cannot connect") as raised:
        analyse(spec, databases={"w": f"sc://127.0.0.1:{free_port()}/;user_id=sesame"})
    assert "sesame" not in str(raised.value)
