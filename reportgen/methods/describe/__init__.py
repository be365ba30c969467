"""`describe`: the distribution of a column, or a summary table of several."""

from reportgen.methods.describe import naming, plots, tables, words
from reportgen.methods.describe.computing.describing import describe
from reportgen.methods.describe.computing.kinds import plan_description
from reportgen.methods.describe.exam import DescribeExamining
from reportgen.methods.describe.outline import outline
from reportgen.methods.describe.sheets import sheets
from reportgen.methods.describe.spec import DescribeSpec
from reportgen.methods.describe.summary import descriptives, summary
from reportgen.methods.describe.working import steps
from reportgen.methods.method import Method

METHOD = Method(
    spec=DescribeSpec,
    plan=plan_description,
    compute=describe,
    blocks=(
        summary,
        descriptives,
        tables.frequencies,
        tables.worksheet,
        steps,
        tables.concentration,
        tables.between,
    ),
    plots=(plots.histogram, plots.bars, plots.box, plots.cumulative, plots.lorenz),
    notes=words.NOTES,
    outline=outline,
    findings=words.findings,
    subject=naming.subject,
    sheets=sheets,
    figure_name=naming.figure_name,
    examining=DescribeExamining(),
)
