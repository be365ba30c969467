"""A document with every node, every command and the labels that each format would obey."""

from io import BytesIO

from PIL import Image as Pillow

from reportgen.document.chart import Axis, Chart, Line, Points
from reportgen.document.nodes import (
    Break,
    Cell,
    Code,
    Document,
    Equation,
    Figure,
    Heading,
    Image,
    Listing,
    Notice,
    Paragraph,
    Quote,
    Row,
    Style,
    TableNode,
)
from reportgen.document.sheet import Sheet, SheetColumn, SheetResult
from reportgen.document.text import Footnote, LineBreak, Link, Math, Number, Styled
from reportgen.inputs import Inputs
from reportgen.language import load_language
from reportgen.language.tex import vocabulary
from reportgen.render import render
from reportgen.render.context import Drawings, RenderContext
from reportgen.resources import Templates

STEM = "città v1.2"
LABELS = [
    r"\input{x}",
    "^^5cinput x",
    "[3cm]",
    "*a* _b_",
    "=1+1",
    "$x$ & $y$",
    r"\(x\) \[y\]",
    "<b>a</b>",
    "<r>&</r>",
    "[a](b) ![c](d)",
    "{{ x }} {% y %}",
    "a|b `c` ~~d~~",
    "50% #1 a--b",
    "&amp; <<a>>",
    "www.example.org",
    "http://example.org",
    "a@example.org",
    ":smile:",
    "1. one",
    "- dash",
    "# hash",
    "> quote",
    "!!! note",
    "Ελλάδα",
    "Україна",
    "Łódź",
]
FORMULAS = [
    *(
        rf"a \{name}{{b}}"
        for name in [*vocabulary.SYMBOLS, *vocabulary.ACCENTS, *sorted(vocabulary.FUNCTIONS)]
    ),
    *(rf"\{name}{{N}}" for name in sorted(vocabulary.FONTS)),
    *(rf"\begin{{{e}}}1&2\\ [3]&4\end{{{e}}}^{{2}}" for e in sorted(vocabulary.ENVIRONMENTS)),
    *(rf"\{name}{{a}}{{b}}^2" for name in ("frac", "dfrac", "tfrac", "binom")),
    r"a\,b\;c\:d\!e\ f\quad g\qquad h \\ i",
    r"\{a\} + \|b\| + |c| + \frac{5\%}{2}",
    r"\left\{ \frac{a}{b} \right. + \left| c \right|",
    r"\hat{\boldsymbol{\beta}} = (\mathbf{X}'\mathbf{X})^{-1} \mathbf{X}^\top \mathbf{\beta}",
    r"\bar{x}_{i} < a*b*c > y_{j}",
    r"\operatorname{arg\,min}_b S(b)",
    r"\sqrt[3]{x} \in [0, 1)",
    r"\text{città *a* Україна} + \lim_{n \to \infty} x_n",
]
SVG = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 30">
<rect width="120" height="30" fill="#cde"/><text x="8" y="20">A drawing</text></svg>"""
X, Y = (1.0, 2.0, 3.0, 4.0), (2.0, 3.5, 7.0, 8.0)


def png(colour="teal"):
    file = BytesIO()
    Pillow.new("RGB", (90, 30), colour).save(file, "png")
    return file.getvalue()


def row(*cells, kind="body"):
    return Row(tuple(c if isinstance(c, Cell) else Cell((c,) if c else ()) for c in cells), kind)


SHEET = Sheet(
    "Worksheet: y/x",
    (
        SheetColumn("label", "Name", ("=1+1", "<r>&</r>", "010", "http://example.org")),
        SheetColumn("x", "x", X),
        SheetColumn("y", "y", Y),
        SheetColumn("xy", "xy", (2.0, 7.0, 21.0, 32.0), "{x} * {y}"),
        SheetColumn("fit", "Fitted", (1.9, 4.05, 6.2, 8.35), "{a} + {b} * {x}"),
    ),
    (
        SheetResult("n", "Units", 4, "COUNT({x:all})"),
        SheetResult("mx", "Mean of x", 2.5, "SUM({x:all}) / {n}"),
        SheetResult("my", "Mean of y", 5.125, "SUM({y:all}) / {n}"),
        SheetResult("vx", "Variance of x", 1.25, "SUMPRODUCT({x:all}, {x:all}) / {n} - {mx}^2"),
        SheetResult("b", "Slope", 2.15, "(SUM({xy:all}) / {n} - {mx} * {my}) / {vx}"),
        SheetResult("a", "Intercept", -0.25, "{my} - {b} * {mx}"),
        SheetResult("none", "Undefined", None, 'IFERROR(1 / 0, "")'),
    ),
    "Change a shaded cell, and the rest follows.",
)
WORKED = TableNode(
    (
        row("", Cell(("Observed",), 2), Cell(("Fitted",), 2)),
        row("Country", Math("x_i"), Math("y_i"), Math(r"\hat{y}_i"), Math(r"(y_i-\hat{y}_i)^2")),
    ),
    (
        row("North", kind="subhead"),
        row("Norway", Number(1.0), Number(-2.5, 1), Number(12345.678, 3), Number(6e-8, 1, True)),
        row("Sweden", Number(20.0), Number(3.125, 3), Number(None), Number(0.25, 2)),
        row("Mean", Number(10.5, 1), Number(0.31, 2), "", "", kind="subtotal"),
        row("3 rows left out", kind="gap"),
        row("Spain", Number(7.0), Cell((Number(0.45, 2), "**")), Number(-0.001, 2), Number(1.5, 1)),
        row("Total", Number(28.0), Cell(("(", Number(-0.12, 2), ")")), "", "", kind="total"),
    ),
    ("The worked table of ", Math("y"), Footnote(2, ("A note in a caption.",))),
    ("Source: made up.",),
    id="worked",
    label="Table 1",
)
WIDE = TableNode(
    (row("Unit", *(f"Column {k}" for k in range(16))),),
    tuple(row(f"Unit {i}", *(Number(7000.25 + 100 * i + k, 2) for k in range(16))) for i in (1, 2)),
    ("A wide table",),
    id="wide",
    label="Table 2",
)
LONG = TableNode(
    (row("Label", "Position"),),
    tuple(row(label, Number(float(at))) for at, label in enumerate(LABELS * 3)),
    ("Odd labels",),
    ("Three times over.",),
    id="labels",
    label="Table 3",
)
PROSE = TableNode(
    (row("Assumption", "What the data say", "Value"),),
    (
        row(
            "Equal variances",
            Cell(("With p = ", Number(0.03, 2), " it spreads out." * 9)),
            Number(1.0),
        ),
    ),
)
BLANK = TableNode(
    (row("Unit", Math("x"), Math("x^2"), Math("xy")),),
    (row("A", Number(1.0), "", ""), row("Sum", "", "", "", kind="total")),
    blank=True,
)
CHART = Chart(Axis("x"), Axis("y"), (Points(X, Y), Line((1, 4), (1.9, 8.35))), "Four [points]")
HAT = r"\begin{bmatrix}" + r"\\".join(["&".join(["-0.123"] * 14)] * 3) + r"\end{bmatrix}"


def words(text):
    return Paragraph((text,))


BODY = (
    Heading(1, ("The line and its ", Math("R^2")), "line", "1"),
    Paragraph(
        (
            *("Some ", Styled("emphasis", ("stressed",)), ", ", Styled("strong", ("(strong)",))),
            *("ly put and ", Styled("code", ("y ~ x",)), " words on the ", Math("n"), "th unit"),
            Footnote(1, ("See ", Link("https://example.org/a_b?c=1&d=%20#e", ("the site",)), ".")),
            *("(sic), as in ", Link("#worked", ("Table 1",)), ".", LineBreak(), "[A] new line."),
        )
    ),
    WORKED,
    Heading(2, ("Steps",), "steps", "1.1"),
    Equation(
        ("b", r"= \frac{\mathrm{cov}(X,Y)}{V(X)}", r"= \frac{2{,}6875}{1{,}25}", "= 2{,}15"),
        ("The slope",),
    ),
    Equation((r"\sigma", r"= \sqrt{\frac{1}{n} \sum_{i=1}^{n} (y_i - \bar{y})^2}")),
    Equation(("S", "= 1", *(rf"+ {k}\,000.25 \times (-1.5)^2" for k in range(11, 19)))),
    Equation(("H", f"= {HAT}")),
    Figure(CHART, ("The cloud",), "cloud", "Figure 1"),
    Notice("warning", "Careful", ("One row changes the conclusion. " * 5,)),
    Notice("info", "Note", ("Two rows were left out.",)),
    Listing(
        ((words("Third"), Listing(((words("Inner"),),))), (words("Fourth"), Code("a\n  b"))), 3
    ),
    Listing(((words("Bullet"),), (words("[Another]"),))),
    Quote((words("Quoted words."),)),
    Code("\\end{verbatim}\n```\n  x <- 1 % 2"),
    Break("rule"),
    Figure(Image(SVG, "image/svg+xml", "A drawing"), ("A user's drawing",), "drawn", "Figure 2"),
    Figure(Image(b"<svg", "image/svg+xml", "A broken drawing")),
    Heading(1, ("Tables",), "tables", "2"),
    *(WIDE, PROSE, BLANK),
    Heading(2, (LABELS[0], LABELS[2], LABELS[-2]), "odd", "2.1"),
    LONG,
    Break("page"),
    *map(words, LABELS),
    Break("page"),
    Heading(1, ("Mathematics",), "mathematics", "3"),
    Paragraph(tuple(piece for formula in FORMULAS for piece in (Math(formula), "; "))),
    Paragraph(("Fine print.",), small=True),
)
DOCUMENT = Document(
    "Computers & phones",
    BODY,
    "Ελλάδα, 100%",
    "The statistics office",
    "May 2024",
    contents=True,
    style=Style(logo=Image(png(), "image/png", "Logo")),
    sheets=(SHEET, SHEET),
)


def files(format, document=DOCUMENT, lang="en", stem=STEM):
    templates = Templates(Inputs([]))
    context = RenderContext(load_language(lang, templates), templates, Drawings())
    return render(document, format, stem, context)


def write(folder, written):
    for name, content in written.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
