"""A document that holds every node and every mark, and the tools to read its pages."""

import random
from html.parser import HTMLParser

from reportgen.document import nodes as n
from reportgen.document.chart import Axis, Band, Bars, Chart, Density, Guide, Line, Points, Segments
from reportgen.document.text import Footnote, Link, Math, Number, Styled
from reportgen.inputs import Inputs
from reportgen.language import load_language
from reportgen.render.context import Drawings, RenderContext
from reportgen.resources import Templates

NAMES = ["Austria", "Belgium", "Denmark", "Finland", "France", "Germany", "Ελλάδα", "Ireland"]
NAMES += ["Italy", "Luxembourg", "Netherlands", "Portugal", "Россия", "Spain", "United Kingdom"]


def context(home=None, code="en", drawings=None):
    homes = [home] if home else []
    templates = Templates(Inputs(homes), homes)
    return RenderContext(load_language(code, templates), templates, drawings or Drawings(None))


def row(*cells, kind="body"):
    texts = (
        c if isinstance(c, n.Cell) else n.Cell(c if isinstance(c, tuple) else (c,)) for c in cells
    )
    return n.Row(tuple(texts), kind)


def page_of(*body, **fields):
    return n.Document("A title", body, **fields)


def chart_of(*marks, **fields):
    return Chart(**{"x": Axis("x"), "y": Axis("y"), "alt": "A chart", "marks": marks, **fields})


def cloud(count, seed=1):
    rng = random.Random(seed)
    x = tuple(round(rng.gauss(25, 9)) for _ in range(count))
    return x, tuple(round(2 + 0.8 * value + rng.gauss(0, 5), 1) for value in x)


def worked_table():
    heads = ["x_i", "y_i", "x_i^2", "x_i y_i", r"\hat y_i", r"(y_i-\hat y_i)^2"]
    rows = [
        row(
            name,
            Number(x),
            Number(y, 1),
            Number(x * x),
            Number(x * y, 1),
            Number(2 + 0.8 * x, 2),
            Number((y - 2 - 0.8 * x) ** 2, 3),
        )
        for name, x, y in zip(NAMES, *cloud(15), strict=True)
    ]
    means = (Number(value, 2) for value in (24.6, 21.38, 671.4, 583.07, 21.68, 19.52))
    head = (row("Country", *map(Math, heads)),)
    rows.append(row("Mean", *means, kind="total"))
    return n.TableNode(
        head, tuple(rows), ("The worked table",), ("Simulated data.",), id="worked", label="Table 1"
    )


def wide_table(columns=24, rows=4, stub="Row"):
    head = (
        row("", n.Cell(("Every province",), columns)),
        row("Year", *(f"Province{i}" for i in range(columns))),
    )
    body = (
        row(f"{stub}{r}", *(Number(1000 * (c + 11) + r + 0.25, 2) for c in range(columns)))
        for r in range(rows)
    )
    return n.TableNode(head, tuple(body), ("A wide table",), id="wide", label="Table 2")


def charts():
    x, y = cloud(15)
    fit = "All: ŷ = 2.000 + 0.800 x"
    terms = ("intercept", "log(income of the household, in euros at constant prices)", "zone[top]")
    grid = tuple(
        tuple(float(max(0, 60 - (i - j) ** 2 - abs(i - 20) * 2)) for i in range(40))
        for j in range(40)
    )
    return [
        chart_of(
            Band((5, 25, 45), (2, 20, 34), (10, 24, 42), 0, "95% band"),
            Guide(24.6, vertical=True),
            Guide(21.4, name="Means"),
            Points(x, y, labels=tuple(NAMES)),
            Points((10, 10), (35, 35), name="Left out", hollow=True, labels=("Twin A", "Twin B")),
            Line((5, 45), (6, 38), 0, fit),
            Line((45, 52), (38, 43.6), 0, fit, extrapolated=True),
            x=Axis("Computers (per 100 inhabitants)"),
            y=Axis("Phones (per 100 inhabitants)"),
        ),
        chart_of(
            *(
                Points(
                    (1990, 2000, 2010),
                    (2e4 * s, 2e4 * s + 3e4, 3e4 * s),
                    s,
                    f"Group {s}: ŷ = 12.35 + 0.826 x",
                    counts=(1, 4, 2),
                )
                for s in range(6)
            ),
            *(
                Line(
                    (1990, 2010),
                    (2e4 * s + 9e3, 3e4 * s + 9e3),
                    s,
                    f"Group {s}: ŷ = 12.35 + 0.826 x",
                )
                for s in range(6)
            ),
            Line((1990, 2000, 2010), (5e4, 8e4, 7.5e4), name="Conditional means", marked=True),
            x=Axis("Year", whole=True),
        ),
        chart_of(
            Segments((-1, 0.5, 2), (0, 1, 2), (1, 1.5, 5), (0, 1, 2), 0),
            Points((0, 1, 3.5), (0, 1, 2), 0),
            Guide(0, vertical=True),
            y=Axis(categories=terms),
            aspect=0.3,
        ),
        chart_of(
            Bars((0,), (0,), (50,), None, "Total", ("50.0",)),
            Bars((1,), (0,), (48,), 0, "Explained", ("48.0 (96%)",)),
            Bars((1,), (48,), (50,), 1, "Residual", ("2.0 (4%)",)),
            y=Axis(categories=("Total", "Its parts")),
            aspect=0.3,
        ),
        chart_of(Density((0, 4e-7), (0, 4e9), grid), Line((0, 4e-7), (0, 4e9), 1, "Fit")),
        chart_of(Points(*cloud(3000), 0), Line((0, 50), (2, 42), 1)),
        chart_of(x=Axis("x", limits=(0, 12)), y=Axis("y", limits=(0, 40)), grid=True),
    ]


def document():
    symbols = [
        r"m_X",
        r"\mathrm{cov}(X,Y)",
        r"R^2 \le \eta^2",
        r"\bar x",
        r"\overline{xy}",
        r"\hat\beta = -1",
    ]
    symbols += [
        r"b = \frac{\mathrm{cov}(X,Y)}{V(X)}",
        r"\sqrt{V(Y)}",
        r"\sum_i e_i^2",
        r"\mathbf{X}'\mathbf{X}",
    ]
    prose = (
        "A line of ",
        Styled("emphasis", ("least squares",)),
        Footnote(1, ("After Legendre, with ", Math("n-2"), ".")),
        " uses ",
        *(piece for tex in symbols for piece in (Math(tex), ", ")),
        "as in ",
        Link("#worked", ("Table 1",)),
        ". Write ",
        Styled("code", ("y ~ x",)),
        " for a ",
        Styled("strong", ("straight",)),
        " one ✓.",
    )
    steps = [
        ("Mean of x", "m_X", r"= \frac{1}{n}\sum_{i=1}^n x_i", r"= \frac{369}{15}", "= 24.6"),
        ("Variance of x", "V(X)", r"= \overline{x^2} - m_X^2", "= 671.4 - 24.6^2", "= 66.24"),
        (
            "Slope",
            "b",
            r"= \frac{\mathrm{cov}(X,Y)}{V(X)}",
            r"= \frac{-57{,}12}{66{,}24}",
            "= -0{,}862",
        ),
        (
            "Coefficient of linear correlation",
            "r",
            r"= \frac{\mathrm{cov}(X,Y)}{\sqrt{V(X)\,V(Y)}}",
            r"= \frac{57.12}{\sqrt{66.24 \times 70.1}}",
            r"= \left(\frac{1}{2}\right)^2 \hat y_i - \bar x",
            "= 0.838",
        ),
    ]
    matrix = r"= \begin{bmatrix} 15 & 369 \\ -369 & 10{,}071 \end{bmatrix}^{-1}"
    blank = (row(Number(x), Number(x * 3), (), ()) for x in (1, 2, 12))
    mixed = (
        row(n.Cell(("North",), 4), kind="subhead"),
        row(
            "intercept",
            (Number(-12.5, 1), "***"),
            ("< ", Number(0.001, 3)),
            "Words that go on for long enough to need a second line of the cell, or a third.",
        ),
        row(n.Cell(("12 more rows",), 4), kind="gap"),
        row("Unbreakable" * 8, Number(6e-8, 2, scientific=True), Number(None), "Short"),
        row("Subtotal", Number(44944), Number(0.25, 2), "", kind="subtotal"),
    )
    body = (
        n.Heading(1, ("The line and ", Math("R^2")), "line", "1"),
        n.Paragraph(prose),
        worked_table(),
        n.Heading(2, ("Step by step",), number="1.1"),
        *(n.Equation(tuple(parts), (label,)) for label, *parts in steps),
        n.Equation((r"(X'X)^{-1}", matrix)),
        n.Notice("warning", "Warning", ("One row changes the conclusion.",)),
        n.Notice("info", "Note", ("Two rows lack a value.",)),
        n.Listing(
            (
                (n.Paragraph(("Third",)),),
                (n.Paragraph(("Fourth",)), n.Listing(((n.Paragraph(("Inner",)),),))),
            ),
            3,
        ),
        n.Quote((n.Paragraph(("A quotation.",)),)),
        n.Code("data: phones.csv\nformula: phones ~ computers"),
        n.Break("rule"),
        n.Heading(1, ("Tables and charts",), number="2"),
        wide_table(),
        n.TableNode(
            (row("Term", "Estimate", Math("p"), "Reading"),),
            mixed,
            ("Mixed cells",),
            label="Table 3",
        ),
        n.TableNode(
            (row(*map(Math, ("x_i", "y_i", "x_i^2", "x_i y_i"))),), tuple(blank), stub=0, blank=True
        ),
        *(
            n.Figure(chart, ("A chart",), f"chart-{i}", f"Figure {i}")
            for i, chart in enumerate(charts(), 1)
        ),
        n.Paragraph(("Fine print.",), small=True),
    )
    return n.Document(
        "A specimen", body, "Every node and every mark", "The author", "2026", contents=True
    )


class Page(HTMLParser):
    """The tags of a page, and the text that a reader sees."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html.decode())

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        if self.lasttag != "style":
            self.texts.append(data)

    @property
    def text(self):
        return "".join(self.texts)
