"""Documents that are hard to fit on slides."""

from io import BytesIO

from PIL import Image
from render.specimen import chart_of, cloud, page_of, row, wide_table, worked_table

from reportgen.document import nodes as n
from reportgen.document.chart import Axis, Bars, Points
from reportgen.document.text import Math, Number

MARKUP = '</script><img src=x onerror="window.ran=1"> <!--chart--> #panic() $x$ {{ 1 }}'


def said(count, word="word"):
    return n.Paragraph((" ".join(f"{word}{at}" for at in range(count)) + ".",))


def steps(count):
    return [
        n.Equation((f"s_{{{at}}}", rf"= \frac{{{at} + 1}}{{\sqrt{{2}}}}"), (f"Step {at}",))
        for at in range(count)
    ]


def long_table(count=70):
    rows = tuple(row(f"Unit{at}", Number(at), Number(at / 7, 2)) for at in range(count))
    return n.TableNode(
        (row("Unit", "a", "b"),), (*rows, row("Sum", "", "", kind="total")), ("Long",)
    )


def matrix(rows, columns):
    lines = (" & ".join(str(1000 + 50 * r + c) for c in range(columns)) for r in range(rows))
    return n.Equation(("X =", r"\begin{bmatrix}" + r" \\ ".join(lines) + r"\end{bmatrix}"))


def bars(count):
    at = tuple(map(float, range(count)))
    names = tuple(f"Level{y}" for y in range(count))
    return chart_of(Bars(at, (0.0,) * count, tuple(y + 1 for y in at)), y=Axis("", names))


def picture(width, height):
    file = BytesIO()
    Image.new("RGB", (width, height), "teal").save(file, "png")
    return n.Image(file.getvalue(), "image/png", "Teal")


def awkward():
    wordy = tuple(row(f"Row {at}", said(25).text, said(9).text) for at in range(8))
    terms = " + ".join(f"{at}.25^2" for at in range(150))
    return page_of(
        n.Heading(1, said(50, "title").text),
        long_table(),
        wide_table(),
        worked_table(),
        n.TableNode(
            (row("", "One", "Two"),), wordy, said(45, "caption").text, said(40, "note").text
        ),
        *steps(23),
        n.Heading(1, (MARKUP,)),
        n.Paragraph((MARKUP,)),
        n.TableNode((row(MARKUP),), (row(MARKUP),), (MARKUP,)),
        said(70, MARKUP),
        n.Heading(2, ("Mathematics ", Math(r"\frac{1}{n}"))),
        matrix(30, 3),
        matrix(4, 20),
        n.Equation(("S =", terms), ("A long sum",)),
        n.Heading(2, ("Prose",)),
        n.Listing(tuple((said(12),) for _ in range(20)), 1),
        n.Listing(((said(300),), (n.Listing(((said(30),),) * 8),))),
        n.Quote((said(200),)),
        n.Notice("warning", "Careful", said(200).text),
        n.Code("".join(f"line {at}: " + "x = 1; " * (at % 20) + "\n" for at in range(40))),
        n.Paragraph(("w" * 300,)),
        n.Figure(chart_of(Points(*cloud(30))), ("A cloud",)),
        n.Figure(bars(30), ("Many bars",)),
        n.Listing(((said(3), n.Figure(picture(40, 900), ("Tall",))),)),
        n.Figure(picture(3000, 100)),
        subtitle=said(25).text[0],
        author=MARKUP,
        style=n.Style(logo=picture(200, 80)),
    )
