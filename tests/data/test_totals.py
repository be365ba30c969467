import re

import pytest
import yaml
from data.reading import XY, cells, data_spec, read, read_text, refused, remarks, whole

from reportgen.data import evidence, places, spool
from reportgen.data.read import peek
from reportgen.inputs import Inputs

ROWS = "who,x,y\na,1,2\nb,2,4\nc,4,5\n"
SHOPS = "a,10,21.5\nb,20,39.1\nc,35,60.2\nd,41,85.4\n"
HEAD, CHAIN = "who,x,y\n", "Chain,30032,11718\n"
EAST, ALPHA = "a,4256,1785\nb,9943,4424\nc,1509,616\n", "Alpha,15708,6825\n"
WEST, BETA = "d,5624,1641\ne,3867,1267\nf,4833,1985\n", "Beta,14324,4893\n"
BY_SEX = "sex,x,y\nM,2019,2\nM,2020,4\nF,2019,3\nF,2020,3\nTotal,2019,5\nTotal,2020,7\n"
REGIONS = "Piemonte;Lombardia;Veneto;Toscana;Lazio;Campania;Puglia;Sicilia"
COUNTRIES = "Austria;Belgium;Luxembourg;France;Italy;Japan"


def rates(names):
    """A table whose numbers prove nothing."""
    rows = enumerate(names.split(";"))
    return HEAD + "".join(f'"{name}",{50 + i * 7 % 11},{60 + i * 5 % 13}\n' for i, name in rows)


def left_out(table):
    return [gone.label or gone.row for gone in table.left_out.values()]


def hinted(message, key):
    """The line for this key in a hint, as a spec would read it."""
    return yaml.safe_load(re.search(f"`({key}: .*?)`", message)[1])


@pytest.mark.parametrize(
    ("content", "labels"),
    [
        (ROWS + "Totale,7,11\n", ["Totale"]),
        (ROWS + "TOTAL:,7,3.1\n", ["TOTAL:"]),
        (ROWS + "Media,2.33,3.67\n", ["Media"]),
        (ROWS + "Mean,2,4\n", ["Mean"]),
        (ROWS + "All,7,11\n", ["All"]),
        (ROWS + "Sum,7,11\nMean,2.3,3.7\nSD,1.5,1.5\n", ["Sum", "Mean", "SD"]),
        (ROWS + "Nord Total,7,11\nd,3,3\nSud Total,3,3\nGrand Total,10,14\n",
         ["Nord Total", "Sud Total", "Grand Total"]),
        (ROWS + "Total Recall,1,9\nd,0,0\nMax,1,1\nTotal,9,21\n", ["Total"]),
        ("who,x,y\nTotal,3,6\na,1,2\nb,2,4\n", ["Total"]),
        ("x,y\n1,2\n2,4\nTotal,6\n", ["Total"]),
        ("year,x,y\n2001,1,2\n2002,2,4\nTotal,3,6\n", ["Total"]),
        ("who,x,y\na,33.3,1.4\nb,33.3,1.4\nc,33.3,1.4\nTotal,100,4.3\n", ["Total"]),
        ("who,x,y,sold\na,1,2,10\nb,2,4,25\nc,4,5,7\nTotal,2.5,3.9,42\n", ["Total"]),
        (ROWS + "Total,9,14\nUtah,2,3\n", ["Total"]),
        (ROWS + "T O T A L E,7,11\n", ["T O T A L E"]),
        (ROWS + "Tutte le regioni,7,11\n", ["Tutte le regioni"]),
        (ROWS + "Somma,7,11\nSomma/n,2.33,3.67\n", ["Somma", "Somma/n"]),
        (ROWS + "Valore medio,2.3,3.7\nS.q.m.,1.2,1.2\n", ["Valore medio", "S.q.m."]),
        (ROWS + "N,3,3\nMean,2.3,3.7\nStd. Deviation,1.5,1.5\n", ["N", "Mean", "Std. Deviation"]),
        (ROWS + "Min,1,2\nMax,4,5\n", ["Min", "Max"]),
        (ROWS + "Varianza,1.6,1.6\n", ["Varianza"]),
        (BY_SEX, ["Total", "Total"]),
        (rates(REGIONS + ";Italia"), ["Italia"]),
        (rates("ITALY;Piedmont;Lombardy;Tuscany;Sicily"), ["ITALY"]),
        (rates(REGIONS + ";Nord;Mezzogiorno"), ["Nord", "Mezzogiorno"]),
        (rates("Nord-ovest;Nord est;Centro;Sud;Isole;Italia"), ["Italia"]),
        (rates("Milano;Bergamo;Brescia;Como;Lombardia"), ["Lombardia"]),
        (rates("Ohio;Georgia;Texas;Utah;United States"), ["United States"]),
        (rates(COUNTRIES + ";World;Euro area (19 countries)"),
         ["World", "Euro area (19 countries)"]),
        (rates("JAN,AT;JAN,BE;JAN,EL;JAN,EU27_2020;JAN,UK"), ["JAN,EU27_2020"]),
        (rates(f"{REGIONS};Italia;{REGIONS};Italia"), ["Italia", "Italia"]),
        (rates(COUNTRIES), []),
        (rates("United States;China;Japan;European Union"), []),
        (rates("China;Hong Kong SAR;Macao SAR;France;Guadeloupe;Spain"), []),
        (rates("Africa;Asia;Europe;Oceania"), []),
        (rates("Nord;Centro;Sud;Isole"), []),
        (rates("Nord;Nord-est;Est;Sud-est;Sud;Sud-ovest;Ovest;Nord-ovest"), []),
        (rates("Adams;Barnes;Cass;Slope"), []),
        (rates("Anna;Bea;Carl;Max;Min"), []),
        (rates("Heat;Mean Girls;All Saints;Total Recall"), []),
        (rates("Poor;Average;Good;Great"), []),
        ("who,x,y\nCrest,2,14\nAim,3,17\nBrand Total,5,22\nElmex,4,25\n", []),
        (HEAD + "".join(f"u{k},{k},{k * 123457}\n" for k in range(1, 16)), []),
        (HEAD + SHOPS + "e,106,190.2\n", []),
        (ROWS + "d,7,11\n", []),
        ("x,y\n100,200\n200,400\n300,700\n600,1300\n", []),
        ("x,y\n" + "".join(f"{2**k},{2**k}\n" for k in range(22)), []),
        (ROWS + "Median,1,1\nMedian,2,2\n", []),
        ("who,x,y\nbassa,1,2\nalta,3,4\nmedia,2,3\n", []),
        ("who,x,y\nelementare,1,2\nlaurea,5,5\nlicenza media,2,3\n", []),
        ("who,x,y,,\na,1,2,,\nb,2,4,,\nc,4,5,media,2.33\n", []),
        (ROWS + ",3,9\n", []),
        ("who,x,y\na,1,2\nb,2,4\n,3,6\nd,4,8\n", []),
        ("sex,x,y\nTotal,1,2\nTotal,2,4\nTotal,3,6\n", []),
    ],
)  # fmt: skip
def test_what_is_certainly_no_unit_is_left_out_and_nothing_else(tmp_path, content, labels):
    table = read_text(tmp_path, content)
    assert left_out(table) == labels
    blank = [row for row, y in enumerate(cells(table, "y"), 1) if y is None]
    assert blank == list(table.left_out)


@pytest.mark.parametrize(
    ("content", "labels"),
    [
        (ROWS + "Total,70,90\n", ["Total"]),
        (ROWS + "Mean,9,9\n", ["Mean"]),
        (ROWS + "National average,9,9\n", ["National average"]),
        (ROWS + "Subtotal A,70,90\nd,1,1\n", ["Subtotal A"]),
        (ROWS + "Correlazione,0.9,\n", ["Correlazione"]),
        (ROWS + "Max,4,5\n", ["Max"]),
        (ROWS + 'Totale,7,11\n"di cui: ""altri"", #2",2,3\n', ['di cui: "altri", #2']),
        (ROWS + ",7,11\n", ["4"]),
        (HEAD + SHOPS + "Chain,106,206.2\n", ["Chain"]),
        (HEAD + EAST + CHAIN + WEST, ["Chain"]),
        (HEAD + EAST + ALPHA + WEST + BETA + CHAIN, ["Alpha", "Beta", "Chain"]),
        (HEAD + CHAIN + ALPHA + EAST + BETA + WEST, ["Chain", "Alpha", "Beta"]),
        (HEAD + EAST + WEST + ALPHA + BETA + CHAIN, ["Alpha", "Beta", "Chain"]),
        ("x,y\n10,21.5\n20,39.1\n35,60.2\n41,85.4\n106,206.2\n", ["5"]),
        ("who,x,y,sold\na,1,2,4256\nb,2,4,9943\nc,4,5,1509\nChain,2,3,15708\n", ["Chain"]),
        (rates(REGIONS + ";TrentinoAltoA.;Bolzano/Bozen;Trento"), ["TrentinoAltoA."]),
        (rates(REGIONS + ";Milano;Como;Lodi"), ["Lombardia"]),
        (rates(COUNTRIES + ";High income"), ["High income"]),
        (rates("Jalisco;Sonora;México;Oaxaca;Puebla"), ["México"]),
        (rates(f"{REGIONS};{REGIONS};Italia"), ["Italia"]),
    ],
)
def test_a_doubt_stops_with_two_lines_that_each_settle_it(tmp_path, content, labels):
    message = refused(tmp_path, content)
    assert hinted(message, "exclude") == {"exclude": labels}
    table = read_text(tmp_path, content, **hinted(message, "exclude"))
    gone = [gone for gone in table.left_out.values() if gone.reason == "excluded"]
    assert [one.label or str(one.row) for one in gone] == labels
    table = read_text(tmp_path, content, **hinted(message, "keep"))
    assert not set(map(str, left_out(table))) & set(labels)


def test_a_hint_keeps_what_the_spec_already_lists(tmp_path):
    message = refused(tmp_path, HEAD + EAST + WEST + CHAIN, exclude=["a"])
    assert hinted(message, "exclude") == {"exclude": ["a", "Chain"]}


def test_the_spec_says_what_a_row_is(tmp_path):
    content = ROWS + "Total,7,11\n"
    assert left_out(read_text(tmp_path, content, keep=["total"])) == []
    assert left_out(read_text(tmp_path, content, levels={"who": [*"abc", "Total"]})) == []
    assert left_out(read_text(tmp_path, ROWS, label="x", exclude=["2", "c"])) == ["2", "c"]


@pytest.mark.parametrize("key", ["exclude", "keep"])
def test_a_label_that_no_row_has_is_a_mistake(tmp_path, key):
    message = refused(tmp_path, rates(REGIONS), **{key: ["Lazzio"]})
    assert 'no row is labelled "Lazzio"' in message and 'did you mean "Lazio"' in message


def test_a_label_under_missing_points_to_exclude(tmp_path):
    message = refused(tmp_path, rates("a;b;c;Chain"), missing=["Chain"])
    assert hinted(message, "exclude") == {"exclude": ["Chain"]}
    content = "who,x,y\na,1,2\nrefused,2,refused\nc,4,5\n"
    assert cells(read_text(tmp_path, content, missing=["refused"]), "y") == [2, None, 5]


def test_a_row_with_its_numbers_is_data_beside_a_note(tmp_path):
    content = "remark,x,y\nok,1,2\n,2,4\nNote: estimated,4,5\nSource: us,2020\n"
    assert cells(read_text(tmp_path, content), "y") == [2, 4, 5]


def test_the_rule_holds_in_a_table_of_many_chunks(tmp_path, monkeypatch):
    monkeypatch.setattr(spool, "CHUNK_ROWS", 64)
    monkeypatch.setattr(evidence, "SMALL", 64)
    rows = [(f"u{i}", 100 + i * 7 % 11, 200 + i * 5 % 13) for i in range(500)]
    body = HEAD + "".join(f"{who},{x},{y}\n" for who, x, y in rows)
    sums = f"{sum(row[1] for row in rows)},{sum(row[2] for row in rows)}\n"
    assert left_out(read_text(tmp_path, f"{body}Total,{sums}")) == ["Total"]
    assert hinted(refused(tmp_path, f"{body}Chain,{sums}"), "keep") == {"keep": ["Chain"]}
    panel = rates(";".join([f"{REGIONS};Italia"] * 20))
    assert left_out(read_text(tmp_path, panel)) == ["Italia"] * 20


def test_a_long_table_of_numbers_is_read_once_and_needs_no_places(tmp_path, monkeypatch):
    fills, fill = [], spool.Spool.fill
    monkeypatch.setattr(spool.Spool, "fill", lambda *a: fills.append(1) or fill(*a))
    monkeypatch.setattr(places, "_table", None)
    content = "id,x,y\n" + "".join(f"{i},{i % 7},{i % 11}\n" for i in range(evidence.SMALL + 1))
    assert left_out(read_text(tmp_path, content)) == []
    assert len(fills) == 1


def test_a_frame_is_judged_on_columns_that_the_spec_does_not_use(tmp_path):
    frame = {"who": ["a", "b", "Total"], "x": [1.0, 2.0, 1.5], "y": [5, 3, 9], "sold": [10, 25, 35]}
    assert left_out(read(tmp_path, frame=frame)) == ["Total"]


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


def test_a_margin_with_a_name_of_its_own_is_in_doubt(tmp_path):
    content = "x;1;2\nNord;1.200;310\nSud;150;2.000\nItalia;1.350;2.310\n"
    roles = {"x": "either", "y": "number"}
    message = refused(tmp_path, content, roles, two_way="y")
    table = read_text(tmp_path, content, roles, two_way="y", **hinted(message, "exclude"))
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
