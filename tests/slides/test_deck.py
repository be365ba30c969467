"""What goes on which slide."""

from dataclasses import replace

import pytest
from render.specimen import chart_of, cloud, context, page_of, row, wide_table
from slides.decks import awkward, bars, long_table, matrix, said, steps

from reportgen.document import nodes as n
from reportgen.document.chart import Points
from reportgen.document.text import Footnote, Link, Math, Number
from reportgen.render.slides.deck import deck_of
from reportgen.render.slides.prose import sentences

plain = context().language.plain


def cut(*body):
    """Without the title slide."""
    return deck_of(page_of(n.Heading(1, ("Section",)), *body), context()).slides[1:]


def titles(slides):
    return [plain(slide.title) for slide in slides]


def shown(slides, kind):
    return [node for slide in slides for node in n.walk(slide.body) if isinstance(node, kind)]


def small_table(caption="Small", **fields):
    return n.TableNode((row("a"),), (row(Number(1)),), (caption,), **fields)


def test_each_table_figure_and_calculation_has_a_slide_and_a_title():
    figure = n.Figure(chart_of(Points(*cloud(5))), ("A cloud. Dots are units.",), label="Figure 1")
    slides = cut(small_table(), *steps(2), figure, replace(small_table(), caption=()))
    assert titles(slides) == ["Small", "Section: the working", "A cloud", "Section"]
    assert slides[2].label == "Figure 1"
    assert slides[2].body[0].text == ("Dots are units.",)


def test_every_slide_has_a_title_and_nothing_is_too_large():
    surroundings = context()
    assert all(titles(deck_of(awkward(), surroundings).slides))
    assert surroundings.warnings == []


def test_a_long_table_continues_with_its_head_and_loses_no_row():
    table = long_table()
    slides = cut(table)
    assert titles(slides) == ["Long"] + ["Long (continued)"] * (len(slides) - 1)
    parts = shown(slides, n.TableNode)
    assert {part.head for part in parts} == {table.head}
    assert tuple(one for part in parts for one in part.rows) == table.rows


def test_a_total_never_starts_a_slide():
    for count in range(14, 34):
        assert all(t.rows[0].kind == "body" for t in shown(cut(long_table(count)), n.TableNode))


def test_a_group_that_is_parted_repeats_its_name():
    rows = (row("North", kind="subhead"), *long_table(20).rows)
    parts = shown(cut(replace(long_table(), rows=rows)), n.TableNode)
    assert [plain(part.rows[0].cells[0].text) for part in parts] == ["North", "North"]


def test_a_wide_table_continues_with_its_row_names_and_loses_no_column():
    table = wide_table()
    firsts = [part.rows[0].cells for part in shown(cut(table), n.TableNode)]
    assert len(firsts) > 1
    assert {cells[0] for cells in firsts} == {table.rows[0].cells[0]}
    assert tuple(cell for cells in firsts for cell in cells[1:]) == table.rows[0].cells[1:]


def test_steps_continue_in_order():
    slides = cut(*steps(20))
    assert len(slides) > 2
    assert shown(slides, n.Equation) == steps(20)


def test_a_tall_matrix_comes_a_stretch_to_a_slide():
    slides = cut(matrix(30, 1))
    texts = ["".join(part for node in slide.body for part in node.parts) for slide in slides]
    assert [text.count(r"\begin") for text in texts] == [1] * len(slides)
    assert all("".join(texts).count(str(1000 + 50 * at)) == 1 for at in range(30))


def test_a_chart_of_many_categories_continues_on_one_scale():
    charts = [figure.content for figure in shown(cut(n.Figure(bars(30))), n.Figure)]
    assert len(charts) > 1
    assert len({chart.x.limits for chart in charts}) == 1
    drawn = [
        (chart.y.categories[int(y)], end)
        for chart in charts
        for y, end in zip(chart.marks[0].y, chart.marks[0].end, strict=True)
    ]
    assert drawn == [(f"Level{at}", at + 1) for at in range(30)]


def test_a_small_table_is_enlarged_and_a_full_one_is_not_shrunk():
    assert [slide.zoom for slide in cut(small_table(), long_table(14))] == [1.3, 1]


def test_long_prose_is_said_over_the_exhibit_that_it_names_or_follows():
    names_it = n.Paragraph((*said(61, "b").text, Link("#two", ("Table 2",)), "."))
    first, second = cut(small_table(), said(61, "a"), names_it, small_table(id="two"))
    assert shown([first, second], n.Paragraph) == []
    assert [plain(slide.notes[0].text)[0] for slide in (first, second)] == ["a", "b"]


def test_a_formula_keeps_the_sentence_that_leads_to_it():
    long = n.Paragraph((*said(70).text, " So the slope is"))
    [slide] = cut(long, n.Equation(("b = 2",)))
    assert slide.body == (n.Paragraph(("So the slope is",)), n.Equation(("b = 2",)))
    assert slide.notes == (long,)


def test_a_section_of_long_prose_alone_shows_how_it_opens():
    long = n.Paragraph(("It opens thus. And ", *said(70).text))
    [slide] = cut(long)
    assert [plain(node.text) for node in slide.body] == ["It opens thus. …"]
    assert slide.notes == (long,)


def test_a_warning_is_shown_however_long_and_a_footnote_is_for_the_speaker():
    warning = n.Notice("warning", "Careful", (*said(70).text, Footnote(1, ("Aside",))))
    [slide] = cut(warning)
    assert (plain(slide.title), slide.body[0].text) == ("Careful", said(70).text)
    assert slide.notes[0].text == ("Aside",)


def test_what_cannot_be_parted_is_warned_of():
    surroundings, fraction = context(), r"\frac{" + " + ".join(["1234"] * 30) + "}{2}"
    deck_of(page_of(n.Heading(1, ("Wide",)), n.Equation((fraction,))), surroundings)
    [warning] = surroundings.warnings
    assert warning.startswith('the slide "Wide" holds something too large')


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (("First. Two? Three!",), 3),
        (("After G. A. Micheli and Prof. Rossi, e.g. Dr. Bianchi.",), 1),
        (("It is 3.5 cm. vs. the rest.",), 1),
        (("It is ", Number(2), ". ", Math("x"), " is more."), 2),
        (("Ci sono due casi. È così.",), 2),
    ],
)
def test_sentences(text, count):
    found = sentences(text)
    assert len(found) == count
    assert "".join(map(plain, found)) == plain(text)


@pytest.mark.parametrize("count", range(8, 13))
def test_a_standard_error_stays_with_its_estimate(count):
    pair = (row("x", Number(1)), replace(row("s.e.", Number(2)), continues=True))
    tables = shown(cut(n.TableNode((row("", "Fit"),), pair * count)), n.TableNode)
    assert len(tables) > 1
    assert all(table.rows[0] == pair[0] and table.rows[-1] == pair[1] for table in tables)


def test_steps_under_the_usual_heading_say_what_they_work_out():
    slides = cut(n.Heading(2, ("The working",)), *steps(2))
    assert titles(slides) == ["Section: the working"]
