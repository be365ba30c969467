import pytest
from data.reading import XY, cells, data_spec, read_text, refused, remarks, whole

from reportgen.data.read import peek
from reportgen.inputs import Inputs

ROWS = "who,x,y\na,1,2\nb,2,4\nc,4,5\n"
REGIONS = "a,10,21.5\nb,20,39.1\nc,35,60.2\nd,41,85.4\n"
HEAD, ITALIA = "who,x,y\n", "Italia,30032,11718\n"
NORTH, NORD = "a,4256,1785\nb,9943,4424\nc,1509,616\n", "Nord,15708,6825\n"
SOUTH, SUD = "d,5624,1641\ne,3867,1267\nf,4833,1985\n", "Sud,14324,4893\n"
BY_SEX = "sex,x,y\nM,2019,2\nM,2020,4\nF,2019,3\nF,2020,3\nTotal,2019,5\nTotal,2020,7\n"


@pytest.mark.parametrize(
    ("content", "left_out"),
    [
        (ROWS + "Totale,7,11\n", {4: "Totale"}),
        (ROWS + "TOTAL:,7,3.1\n", {4: "TOTAL:"}),
        (ROWS + "Media,2.33,3.67\n", {4: "Media"}),
        (ROWS + "Mean,2,4\n", {4: "Mean"}),
        (ROWS + ",7,11\n", {4: ""}),
        (ROWS + "All,7,11\n", {4: "All"}),
        (ROWS + "Sum,7,11\nMean,2.3,3.7\nSD,1.5,1.5\n", {4: "Sum", 5: "Mean", 6: "SD"}),
        (ROWS + "Nord Total,7,11\nd,3,3\nSud Total,3,3\nGrand Total,10,14\n",
         {4: "Nord Total", 6: "Sud Total", 7: "Grand Total"}),
        (ROWS + "Total Recall,1,9\nd,0,0\nMax,1,1\nTotal,9,21\n", {7: "Total"}),
        ("who,x,y\nTotal,3,6\na,1,2\nb,2,4\n", {1: "Total"}),
        ("x,y\n1,2\n2,4\nTotal,6\n", {3: "Total"}),
        ("who,x,y\na,33.3,1.4\nb,33.3,1.4\nc,33.3,1.4\nTotal,100,4.3\n", {4: "Total"}),
        (ROWS + "T O T A L E,7,11\n", {4: "T O T A L E"}),
        (ROWS + "Tutte le regioni,7,11\n", {4: "Tutte le regioni"}),
        (ROWS + "Somma,7,11\nSomma/n,2.33,3.67\n", {4: "Somma", 5: "Somma/n"}),
        (ROWS + "Valore medio,2.3,3.7\nS.q.m.,1.2,1.2\n", {4: "Valore medio", 5: "S.q.m."}),
        (ROWS + "N,3,3\nMean,2.3,3.7\nStd. Deviation,1.5,1.5\n",
         {4: "N", 5: "Mean", 6: "Std. Deviation"}),
        (ROWS + "Min,1,2\nMax,4,5\n", {4: "Min", 5: "Max"}),
        (ROWS + "Varianza,1.6,1.6\n", {4: "Varianza"}),
        ("who,x,y\n" + REGIONS + ",27,52\n", {5: ""}),
        ("who,x,y\n" + REGIONS + "Italia,106,206.2\n", {5: "Italia"}),
        ("who,x,y\nItalia,106,206.2\n" + REGIONS, {1: "Italia"}),
        ("x,y\n10,21.5\n20,39.1\n35,60.2\n41,85.4\n106,206.2\n", {5: ""}),
        ("x,y\n1,2.5\n2,4\n4,5\n\n7,11.5\n", {4: ""}),
        (HEAD + NORTH + SOUTH + NORD + SUD + ITALIA, {7: "Nord", 8: "Sud", 9: "Italia"}),
        (HEAD + NORTH + NORD + SOUTH + SUD + ITALIA, {4: "Nord", 8: "Sud", 9: "Italia"}),
        (HEAD + ITALIA + NORD + NORTH + SUD + SOUTH, {1: "Italia", 2: "Nord", 6: "Sud"}),
        (HEAD + NORTH + SOUTH + NORD + SUD + ITALIA.replace("Italia", "Totale"),
         {7: "Nord", 8: "Sud", 9: "Totale"}),
        (HEAD + NORTH.replace("4256", "") + SOUTH + NORD + SUD + ITALIA,
         {7: "Nord", 8: "Sud", 9: "Italia"}),
        (HEAD + NORTH + SOUTH + NORD + SUD + ITALIA + "Mediana,4544,1713\n",
         {7: "Nord", 8: "Sud", 9: "Italia", 10: "Mediana"}),
        (HEAD + NORTH + SOUTH + NORD + SUD + "Germania,83237,41107\n", {}),
        (HEAD + "".join(f"u{k},{k},{k * 123457}\n" for k in range(1, 16)), {}),
        (BY_SEX, {5: "Total", 6: "Total"}),
        ("who,x,y\n" + REGIONS + "Lazio,106,190.2\n", {}),
        (ROWS + "d,7,11\n", {}),
        ("x,y\n100,200\n200,400\n300,700\n600,1300\n", {}),
        ("x,y\n" + "".join(f"{2**k},{2**k}\n" for k in range(12)), {}),
        (ROWS + "Median,1,1\nMedian,2,2\n", {}),
        ("who,x,y\nBP,5,6\nEni,3,4\nTotal,4,3\nShell,5,5\n", {}),
        ("who,x,y\nbassa,1,2\nmedia,2,3\nalta,3,4\n", {}),
        ("who,x,y\nelementare,1,2\nlaurea,5,5\nlicenza media,2,3\n", {}),
        ("who,x,y,,\na,1,2,,\nb,2,4,,\nc,4,5,media,2.33\n", {}),
        (ROWS + ",3,9\n", {}),
        ("who,x,y\na,1,2\nb,2,4\n,3,6\nd,4,8\n", {}),
        (ROWS + "Max,4,5\n", {}),
        ("who,x,y\nbassa,1,2\nalta,3,4\nmedia,2,3\nalta,9,9\nmedia,1,7\nmedia,8,1\n", {}),
        ("sex,x,y\nTotal,1,2\nTotal,2,4\nTotal,3,6\n", {}),
    ],
)  # fmt: skip
def test_summaries_are_left_out_and_other_rows_are_not(tmp_path, content, left_out):
    table = read_text(tmp_path, content)
    assert table.left_out == left_out
    assert [row for row, y in enumerate(cells(table, "y"), 1) if y is None] == list(left_out)


@pytest.mark.parametrize(
    "rows",
    ["Total,70,90\n", "Mean,9,9\n", "Total,70,90\nd,1,1\n", "Subtotal A,70,90\nd,1,1\n",
     "Totale A,7,11\nd,1,1\ne,2,2\nTotale B,8,8\nf,1,1\n"],
)  # fmt: skip
def test_a_total_that_does_not_add_up_is_refused(tmp_path, rows):
    assert "is labelled as a total or mean" in refused(tmp_path, ROWS + rows)


def test_numbers_under_a_grand_total_are_refused(tmp_path):
    message = refused(tmp_path, ROWS + "Totale,7,11\ndi cui stranieri,2,3\n")
    assert 'd.csv:5: the row "Totale" sums up those above it' in message


def test_a_total_sorted_among_its_terms_is_left_out(tmp_path):
    assert read_text(tmp_path, ROWS + "Total,9,14\nUtah,2,3\n").left_out == {4: "Total"}


def test_a_block_of_totals_stays_where_the_spec_selects_by_that_column(tmp_path):
    content = BY_SEX.replace("F,2019", "M,2021,1\nF,2021,1\nF,2019") + "Total,2021,2\n"
    assert list(read_text(tmp_path, content).left_out) == [7, 8, 9]
    assert read_text(tmp_path, content, {**XY, "sex": "category"}).left_out == {}


def test_the_spec_says_what_such_a_row_is(tmp_path):
    content = ROWS + "Total,70,90\n"
    assert read_text(tmp_path, content, missing=["Total"]).left_out == {4: "Total"}
    assert read_text(tmp_path, content, levels={"who": [*"abc", "Total"]}).left_out == {}


def test_a_row_that_only_sounds_like_a_total_is_remarked(tmp_path):
    table = read_text(tmp_path, ROWS + "Total Recall,1,9\nd,1,1\n")
    assert remarks(table) == {"total_kept": {"label": "Total Recall", "row": "4"}}


def test_a_total_is_no_level(tmp_path):
    table = read_text(tmp_path, ROWS + "Total,7,11\n", {**XY, "who": "category"})
    assert cells(table, "who", "category") == ["a", "b", "c", None]


@pytest.mark.parametrize(
    "content",
    [
        "x,0-10,10-25\n1,3,1\n2,,4\n",
        "x,0-10,10-25,Total\n1,3,1,4\n2,-,4,4\nTotal,3,5,8\n",
        "x;y;;Totale\n;0-10;10-25;\n1;3;1;4\n2;;4;4\nTotale;3;5;8\n",
        "x;0 cm - 10 cm;€10-€25;ni.\n1;3;1;4\n2;;4;4\nn.j;3;5;8\n",
        "x,0--10,10--25,Row total\n1,3,1,4\n2,,4,4\nMarginale,3,5,8\n",
        "Pupils\n\n;[0, 10);[10, 25);\n1;3;1;4\n2;0;4;4\n;3;5;8\n",
        "x\\y;0 |- 10;10 |- 25;Media\n0,5–1,5;3;1;8,1\nda 1,5 a 2,5;;4;17,5\n",
    ],
)
def test_a_two_way_table_unfolds_into_all_its_cells(tmp_path, content):
    table = read_text(tmp_path, content, two_way="y")
    assert (cells(table, "x"), cells(table, "y")) == ([1, 1, 2, 2], [5, 17.5, 5, 17.5])
    assert whole(table, table.frequency).tolist() == [3, 1, 0, 4]
    assert (table.two_way.row_variable, len(table.two_way.column_heads)) == ("x", 2)
    assert "midpoints" in remarks(table)
    seen = peek(data_spec(file="d.csv", two_way="y"), tmp_path, Inputs([tmp_path]))
    assert cells(seen, seen.headers[0], "either") == [1, 1, 2, 2]


def test_a_class_may_lie_below_zero(tmp_path):
    table = read_text(tmp_path, "x,-10--5,-5-0\n1,3,1\n", two_way="y")
    assert cells(table, "y") == [-7.5, -2.5]


def test_a_margin_with_a_name_of_its_own_is_known_by_its_sums(tmp_path):
    content = "x;1;2\nNord;1.200;310\nSud;150;2.000\nItalia;1.350;2.310\n"
    table = read_text(tmp_path, content, {"x": "either", "y": "number"}, two_way="y")
    assert whole(table, table.frequency).tolist() == [1200, 310, 150, 2000]


def test_heads_that_are_words_are_levels(tmp_path):
    content = "x,1,2\nbassa,3,1\nmedia,1,4\n"
    table = read_text(tmp_path, content, {"x": "either", "y": "number"}, two_way="y")
    assert cells(table, "x", "either") == ["bassa", "bassa", "media", "media"]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("x,<10,10-20,20+\n1,3,1,1\n2,1,4,1\n", 'd.csv:1:13: the open class "20+"'),
        ("x,1,2\n0-10,3,1\n10-20,1,4\n0-20,4,5\n", '"0-20" overlaps "0-10"'),
        ("x,1,2,Total\n1,3,1,5\n2,1,4,5\n", "has 5 where the counts add up to 4"),
        ("x,1,2\n1,3,1.5\n2,1,4\n", 'd.csv:2:5: "1.5" in column "2" is not a count'),
        ("x,1,2\n1,3,NA\n2,1,4\n", "every count must be known"),
        ("x;1.000-2.000;2.000-3.000\n1;3;1\n2;1;4\n", "ambiguous"),
    ],
)
def test_a_faulty_two_way_table_is_refused(tmp_path, content, said):
    assert said in refused(tmp_path, content, {"x": "either", "y": "either"}, two_way="y")
