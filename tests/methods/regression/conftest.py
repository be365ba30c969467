import numpy as np
import pandas as pd
import pytest
from methods.regression.fitted import study_of

from reportgen.document.nodes import Figure, TableNode
from reportgen.language import load_language
from reportgen.methods.catalogue import view_of
from reportgen.report.context import Context
from reportgen.resources import Templates


@pytest.fixture(scope="session")
def rows():
    rng = np.random.default_rng(5)
    x, t = rng.integers(1, 7, 30).astype(float), np.arange(30)
    z, g = (x / 2 + rng.normal(size=30)).round(2), np.array(list("abc"))[t % 3]
    y = (3 + 2 * x - z + (g == "b") + rng.normal(size=30)).round(2)
    return pd.DataFrame({"x": x, "z": z, "g": g, "y": y, "w": rng.integers(1, 5, 30), "t": t})


class Shown:
    """What a spec's one block or plot makes, before any format sees it."""

    def __init__(self, values, fits, block=None, plot=None, data=None):
        if isinstance(values, pd.DataFrame):
            values = values.to_dict("list")
        fits = fits if isinstance(fits, dict) else {"f": {"formula": fits}}
        spec = {"data": ({"values": values} if values else {}) | (data or {}), "fits": fits}
        spec |= {"plots": {"p": plot}} if plot else {"report": [block]}
        self.study = study_of(spec)
        self.language = load_language("en", Templates(self.study.inputs))
        part = self.study.spec.plots["p"] if plot else self.study.spec.blocks[0]
        results = self.study.shown_by(part)
        names = Context(self.study, self.language).names
        self.nodes = list(view_of(part, results)(results, part, names))
        self.charts = [node.content for node in self.nodes if isinstance(node, Figure)]
        self.tables = [node for node in self.nodes if isinstance(node, TableNode)]

    def marks(self, kind, chart=0):
        return [mark for mark in self.charts[chart].marks if isinstance(mark, kind)]

    def cells(self, table=0):
        lines = self.tables[table].rows
        return [[self.language.plain(cell.text) for cell in line.cells] for line in lines]

    def note(self):
        return self.language.plain(self.tables[0].note)


@pytest.fixture
def shown():
    return Shown
