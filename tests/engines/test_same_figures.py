"""A table gives the figures of the same rows in a file, whoever does the work."""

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
