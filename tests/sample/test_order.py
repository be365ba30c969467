import numpy as np
import pytest

from reportgen.data.store import Store
from reportgen.data.table import Request
from reportgen.formula.expressions import ValueOf
from reportgen.sample import order
from reportgen.sample.rows import COUNTS, Chunk
from reportgen.spec.located import Scalar

X = Request(Scalar("x"), "number")
SHAPES = {
    "spread": lambda random: random.normal(size=900),
    "tied": lambda random: random.integers(0, 4, 900).astype(float),
    "one heavy value": lambda random: random.exponential(size=900) * (random.random(900) < 0.3),
    "sorted": lambda random: np.arange(900.0),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_merged_runs_are_the_sorted_units_in_small_batches(shape, monkeypatch):
    monkeypatch.setattr(order, "BLOCK", 4)
    monkeypatch.setattr(order, "BLOCKS_A_BATCH", 5)
    random = np.random.default_rng(1)
    values, counts = SHAPES[shape](random), random.integers(1, 4, 900).astype(float)
    rows = Chunk(np.arange(1, 901), {X: values, COUNTS: counts})
    question, runs = order.SortedRuns(ValueOf(X), ValueOf(COUNTS)), []
    for start in range(0, 900, 100):
        piece = rows[start : start + 100]
        runs = question.joined(runs, question.of_piece(piece, piece.evaluation()))

    ordered = order.Ordered(runs, Store())
    units = np.sort(np.repeat(values, counts.astype(int))).tolist()
    assert [ordered.at(rank) for rank in range(1, ordered.units + 1)] == units
    assert ordered.distinct == len(set(units))
    assert max(len(batch.values) for batch in ordered) <= 4 * (5 + 2 * len(runs))
