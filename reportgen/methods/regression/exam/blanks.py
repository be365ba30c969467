"""What a paper gives to work on: a worksheet to fill in and a grid to draw on."""

from dataclasses import replace

from reportgen.blocks.names import Names
from reportgen.data.table import Request
from reportgen.document.chart import Axis, Chart
from reportgen.document.nodes import Cell, Figure, Node, Row, TableNode
from reportgen.methods.regression.charts.frame import frame_for
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.fitting import fit as fitted
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.methods.regression.spec import FitSpec
from reportgen.methods.regression.tables.worksheet import columns_for, default_keys, worksheet
from reportgen.sample.dataset import Dataset
from reportgen.sample.drawn import GROUP
from reportgen.spec.located import Scalar
from reportgen.stats.exact import Floats


def blank_working(plan: FitPlan, dataset: Dataset, has_groups: bool, names: Names) -> list[Node]:
    """A worksheet and a grid, for this fit's formula on all the rows."""
    by = Scalar(GROUP) if has_groups else None
    plain = replace(
        plan,
        spec=FitSpec.model_construct(by=by),
        needs=tuple(plan.formula.requests),
        by=Request(by, "category") if by else None,
        where=None,
        weights=None,
        clusters=(),
        order=None,
    )
    fit = fitted(dataset, plain)
    return [_blank_worksheet(fit, names), *_blank_grid(fit, names)]


def _blank_worksheet(fit: Fit, names: Names) -> TableNode:
    """The worksheet with only the data in it."""
    *_, filled = worksheet([fit], worksheet.of(fit), names)
    assert isinstance(filled, TableNode)
    keys = [one.key for one in columns_for(fit, default_keys([fit]), names)]
    given = [at for at, key in enumerate(keys, 1) if key in ("x", "y", "n")]

    def blanked(line: Row) -> Row:
        kept = [0, *given] if line.kind == "body" else [0]
        cells = (cell if at in kept else Cell() for at, cell in enumerate(line.cells))
        return replace(line, cells=tuple(cells))

    rows = tuple(map(blanked, filled.rows))
    return replace(filled, rows=rows, caption=names.say("exam.worksheet"), blank=True)


def _blank_grid(fit: Fit, names: Names) -> list[Figure]:
    """None where no single x runs across."""
    frame = frame_for([fit], names, None)
    if not (frame.numeric and fit.points):
        return []
    x = _spanning(frame.x, frame.across(fit, fit.points.rows))
    y = _spanning(frame.y, frame.up(fit, fit.points.rows))
    alt = names.word("exam.grid_alt", x=x.title, y=y.title)
    return [Figure(Chart(x, y, (), alt, aspect=0.75, grid=True), names.say("exam.grid"))]


def _spanning(axis: Axis, values: Floats) -> Axis:
    low, high = float(values.min()), float(values.max())
    air = (high - low) / 6 or 1
    start = 0 if 0 <= low <= high / 3 else low - air
    return replace(axis, limits=(start, high + air), whole=bool((values % 1 == 0).all()))
