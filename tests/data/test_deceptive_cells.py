"""Cells that are not what they seem: each is read rightly, or stops with a line that works."""

import re
import struct
from pathlib import Path

import pandas as pd
import polars as pl
import pyreadstat
import pytest
import xlsxwriter
from data.reading import cells, read, read_text, refused, remarks
from data.writers import write_xls, write_xlsx

from reportgen.data.formats import decoding
from reportgen.data.table import Request
from reportgen.problems import ReportError
from reportgen.spec.located import Scalar

Y = [21, 24, 27, 19, 22, 30, 25, 29]


def file_of(column, name="x", separator=";"):
    rows = zip([name, *column.split("|")], ["y", *Y], strict=False)
    return "".join(f'"{x}"{separator}{y}\n' for x, y in rows)


def column_of(table, name="x", role="either"):
    return table.column(Request(Scalar(name), role))


def build(project, data="", formula="y ~ x"):
    project.save("s.yaml", f"data:\n  {data}\nformula: {formula}\n")
    return project.run("build s.yaml --to json")


def pasted(run, key):
    """The line of a hint that holds this key."""
    return re.search(rf"`([^`]*{key}: [^`]*)`", run.err)[1]


@pytest.mark.parametrize(
    ("content", "line"),
    [
        ("x,y,z\n3,21,100\n27,130\n2,19,90\n6,22,140\n", 3),
        ("x,y,z,note\n3,21,100,\n27,130,\n2,19,90,\n6,22,140,ok\n", 3),
        ('w,x,y\n"a, b",3,21\n"c, d",5\ne,6,22\n', 3),
        ("x,y,z\n3,21,100\n5,24,120\n2,1", 4),
        ("w,x,y\na,3,21\nb,5,24\nSici", 4),
        ("x,y,z\n" + ("1,2,3\n" * 60 + "2,3\n") * 2 + "1,2,3\n", 62),
    ],
)
def test_a_few_short_rows_among_whole_ones_stop(tmp_path, content, line):
    assert f"d.csv:{line}: this row has fewer cells" in refused(tmp_path, content)


@pytest.mark.parametrize(
    "rows",
    [
        "1,2,3\n" * 15 + "1,2\n" * 16 + "1,2,3\n" * 400,
        "1,2,3\n" * 319 + "1,2\n" * 3,
        "1,2,3\n1,2\n1,2,3\n1,2\n1,2,3\n",
    ],
    ids=["a run of Excel's", "its last run", "every empty cell"],
)
def test_a_writer_may_omit_empty_last_cells(tmp_path, rows):
    assert cells(read_text(tmp_path, "x,y,z\n" + rows), "y") == [2] * rows.count("\n")


@pytest.mark.parametrize(
    "header",
    [
        ",x,y\nCountry,(years),(years)\n,2021,2021\n",
        "w,x,y\nYear,2020,2021\nUnit,cm,kg\n",
        'w,x,y\nId,Hours,Mark\n"{""ImportId"":""id""}","{""ImportId"":""Q1""}",{}\n',
        "w,x,y\nAnswer id,Hours of study,Your mark\n,(h),(points)\n",
    ],
)
def test_a_header_may_take_several_rows(tmp_path, header):
    table = read_text(tmp_path, header + "a,1,2\nb,2,4\nc,3,5\n")
    assert (cells(table, "x"), cells(table, "y")) == ([1, 2, 3], [2, 4, 5])
    assert remarks(table) == {"header_rows": {"first": "2", "last": "3"}}


def test_a_first_row_of_data_may_look_like_years(tmp_path):
    assert cells(read_text(tmp_path, "w,x,y\nBig,2000,1950\nb,2,4\nc,3,5\n"), "x") == [2000, 2, 3]


def test_flags_are_dropped_with_a_note(tmp_path):
    table = read_text(tmp_path, file_of("125 b|3,5 ep|: c|7|8 (p)"))
    assert cells(table, "x") == [125, 3.5, None, 7, 8]
    assert remarks(table)["flags"] == {"column": "x", "example": "125 b"}


@pytest.mark.parametrize("cell", ["5 bn", "5 k", "5 m", "5 sec"])
def test_a_unit_or_a_multiplier_is_no_flag(tmp_path, cell):
    assert "is not a number" in refused(tmp_path, file_of(f"1|2|{cell}"))


@pytest.mark.parametrize(
    "column",
    [
        "42|44|-999|57|19",
        "420|9999|440|57|190",
        "1|2|5|99|4|98",
        "3|-9|1|2|5",
        "-200|1|-200|2|3|4|-200",
    ],
)
def test_a_code_far_outside_its_column_stops(tmp_path, column):
    assert "may stand for no answer" in refused(tmp_path, file_of(column))


@pytest.mark.parametrize("column", ["19|29|49|59|99", "120|999|870|450|600", "-99|-40|3|55|20"])
def test_a_code_within_reach_of_its_column_is_a_value(tmp_path, column):
    assert cells(read_text(tmp_path, file_of(column)), "x") == list(map(int, column.split("|")))


@pytest.mark.parametrize(("key", "n"), [("missing", 5), ("valid", 6)])
def test_the_lines_for_a_code_work_and_touch_no_other_column(project, key, n):
    project.save("t.csv", "x,y\n1,999\n2,870\n999,400\n3,600\n4,750\n5,820\n")
    line = pasted(build(project, "file: t.csv"), key)
    assert build(project, f"file: t.csv\n  {line}").status == 0
    assert project.fit("s")["n"] == n


@pytest.mark.parametrize("cell", ['no "answer"', "a\\b", "`q`: #1", "long " * 30 + "text", "a\tb"])
def test_the_line_for_a_bad_cell_works(project, cell):
    project.save("t.csv", file_of("1|2|gone|4|5|" + cell.replace('"', '""')))
    line = pasted(build(project, "file: t.csv\n  missing: gone"), "missing")
    assert build(project, f"file: t.csv\n  {line}").status == 0
    assert project.fit("s")["n"] == 4


@pytest.mark.parametrize(
    ("column", "separator"),
    [("1|1,3|2|4", ","), ("1,2|3|1,3|2,4|4", ";"), ("1,10|2|2,4|1,3", "\t")],
)
def test_ticked_boxes_are_no_decimals_unless_the_spec_says_so(tmp_path, column, separator):
    content = file_of(column, separator=separator)
    assert "ticked boxes" in refused(tmp_path, content)
    expected = [float(cell.replace(",", ".")) for cell in column.split("|")]
    assert cells(read_text(tmp_path, content, decimal=","), "x") == expected


@pytest.mark.parametrize("column", ["1,5|2,5|3|4,5", "1,3|2,4|3,1|1,2", "1,3|2,4|1,2|2,0"])
def test_decimal_commas_are_not_ticks(tmp_path, column):
    assert cells(read_text(tmp_path, file_of(column)), "x")[1] in (2.4, 2.5)


@pytest.mark.parametrize(
    "column",
    ["09.2023|10.2023|01.2024", "202311|202312|202401", "2023.11|2023.12|2024.01",
     "20231230|20231231|20240101", "Nov 2023|Dec 2023|Jan 2024", "nov-23|dic-23|gen-24",
     "2023M11|2023M12|2024M01", "2023Q3|2023Q4|2024Q1", "11/2023|12/2023|01/2024",
     "11/23|12/23|01/24", "nov. 2023|déc. 2023|janv. 2024", "2023-W51|2023-W52|2024-W01",
     "2023-12-30|2023-12-31|2024-01-01", "9:30|10:30|25:00"],
)  # fmt: skip
def test_dates_in_any_spelling_sort_but_are_no_regressor(tmp_path, column):
    table = read_text(tmp_path, file_of(column), {"x": "either", "X": "time"})
    assert "holds dates" in column_of(table).doubt.message
    first, second, third = cells(table, "X", "time")
    assert third > second > first


@pytest.mark.parametrize(
    "column", ["1.2|2.2|3.2", "1.1987|1.2012|1.2033", "2019|2020|2021", "Jan|Feb|Mar", "0|0.5|10"]
)
def test_other_columns_raise_no_doubt(tmp_path, column):
    assert column_of(read_text(tmp_path, file_of(column), {"x": "either"})).doubt is None


@pytest.mark.parametrize(
    ("name", "column"),
    [("x", "20121|00184|10121"), ("zip", "90210|10001|60601"), ("storeID", "3|7|12")],
)
def test_codes_are_a_quantity_only_when_the_formula_says_so(project, name, column):
    project.save("t.csv", file_of(f"{column}|{column}", name))
    run = build(project, "file: t.csv", f"y ~ {name}")
    assert (run.status, "may be codes" in run.err) == (1, True)
    freedom = []
    for term in re.findall(r"[CI]\(\w+\)", run.err):
        assert build(project, "file: t.csv", f"y ~ {term}").status == 0
        freedom.append(project.fit("s")["df_residual"])
    assert freedom == [3, 4]


def test_a_square_of_a_sum_stops_with_both_meanings(project):
    project.save("t.csv", "x,z,y\n3,1,21\n5,4,24\n8,2,27\n2,8,19\n6,5,22\n9,7,30\n")
    said = build(project, "file: t.csv", "y ~ (x + z)^2").err
    for formula, freedom in ("I((x + z)^2)", 4), ("x * z", 2):
        assert formula in said
        assert build(project, "file: t.csv", f"y ~ {formula}").status == 0
        assert project.fit("s")["df_residual"] == freedom


@pytest.mark.parametrize(
    "column",
    ["22:00|23:00|00:00|01:00", "01:00|23:00|00:00|22:00", "06:00|12:00|18:00|00:00", "22|23|0|1"],
)
def test_hours_that_pass_midnight_stop(tmp_path, column):
    assert "midnight" in refused(tmp_path, file_of(column), {"x": "time"})


@pytest.mark.parametrize("column", ["01:00|02:00|23:00", "10:00|08:00|09:00"])
def test_hours_of_one_day_are_read(tmp_path, column):
    seconds = cells(read_text(tmp_path, file_of(column), {"x": "time"}), "x", "time")
    assert seconds == [3600 * int(cell[:2]) for cell in column.split("|")]


@pytest.mark.parametrize("role", ["number", "category"])
def test_the_zero_that_a_library_stores_for_a_formula_is_no_result(tmp_path, role):
    with xlsxwriter.Workbook(tmp_path / "d.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["x", 1, "=1+1", 3])
        sheet.write(0, 1, "y")
        for row in range(3):
            sheet.write_formula(row + 1, 1, f"={row}", None, row)
    table = read(tmp_path, {"x": role, "y": "number"}, file="d.xlsx")
    assert cells(table, "y") == [0, 1, 2]
    with pytest.raises(ReportError, match="never calculated"):
        cells(table, "x", role)


def hide_a_row(sheet):
    sheet.row_dimensions[3].hidden = True


def filter_a_row(sheet):
    hide_a_row(sheet)
    sheet.auto_filter.ref = "A1:B6"
    sheet.auto_filter.add_filter_column(0, ["1", "3", "4", "5"])


ROWS = [["x", "y"], *zip(range(1, 6), Y, strict=False)]


def test_rows_behind_a_filter_stop_and_both_lines_work(project):
    write_xlsx("t.xlsx", {"s": ROWS}, filter_a_row)
    sizes = []
    for line in re.findall(r"`(hidden_rows: \w+)`", build(project, "file: t.xlsx").err):
        assert build(project, f"file: t.xlsx\n  {line}").status == 0
        sizes.append(project.fit("s")["n"])
    assert sizes == [4, 5]


def test_rows_hidden_by_hand_are_read_and_the_report_says_so(tmp_path):
    write_xlsx(tmp_path / "d.xlsx", {"s": ROWS}, hide_a_row)
    table = read(tmp_path, file="d.xlsx")
    assert (cells(table, "y"), remarks(table)) == (Y[:5], {"hidden_read": {"count": "1"}})


def test_an_id_is_padded_as_its_format_shows_it(tmp_path):
    def pad(sheet):
        for cell in sheet["A"]:
            cell.number_format = "000"

    write_xlsx(tmp_path / "d.xlsx", {"s": ROWS}, pad)
    write_xls(tmp_path / "d.xls", ROWS, "000")
    for file in "d.xlsx", "d.xls":
        table = read(tmp_path, file=file, label="x")
        assert (table.labels([2]), cells(table, "y")) == (["002"], Y[:5])


def test_a_sheets_name_is_quoted_in_a_hint_and_in_a_starter(project):
    write_xlsx("t.xlsx", {"TRUE": ROWS, "b": ROWS[:4]})
    assert pasted(build(project, "file: t.xlsx"), "sheet") == 'sheet: "TRUE"'
    project.run("init t.xlsx")
    assert project.run("build t.yaml --to json").status == 0
    assert project.fit("t")["n"] == 5


def sav(folder, x, labels, measure="unknown", role="either"):
    pyreadstat.write_sav(
        pd.DataFrame({"x": x}, dtype=float),
        folder / "d.sav",
        variable_value_labels={"x": labels},
        variable_measure={"x": measure},
    )
    return read(folder, {"x": role}, file="d.sav")


def test_labelled_codes_follow_their_measure(tmp_path):
    jobs = {1: "clerk", 2: "pilot", 3: "cook"}
    assert column_of(sav(tmp_path, [3, 2, 1], jobs, "nominal")).levels == ("clerk", "pilot", "cook")
    ordinal = column_of(sav(tmp_path, [3, 2, 1], jobs, "ordinal"))
    assert (ordinal.levels, ordinal.doubt) == (None, None)
    assert "may be codes" in column_of(sav(tmp_path, [3, 2, 1], jobs)).doubt.message


def test_codes_that_share_a_label_stay_apart(tmp_path):
    table = sav(tmp_path, [4, 3, 2, 1], {1: "Other", 2: ".", 3: ".", 4: "other"}, role="category")
    assert column_of(table, role="category").levels == ("Other (1)", "2", "3", "other (4)")


@pytest.mark.parametrize("label", ["No answer", "Don’t know", "REFUSED", "Non sa/non risponde"])
def test_a_code_labelled_as_no_answer_is_missing(tmp_path, label):
    table = sav(tmp_path, [1, 2, 3], {1: "Not at all", 3: label})
    assert cells(table, "x", "either") == [1, 2, None]
    assert remarks(table)["no_answer"]["codes"] == f"3 ({label})"


def test_weight_by_stops_and_both_lines_work(project):
    frame = pd.DataFrame({"who": ["a long name"] * 3, "x": [1, 2, 3], "w": [2, 3, 4], "y": Y[:3]})
    pyreadstat.write_sav(frame, "t.sav", column_labels=["Who", "An x", None, None])
    with Path("t.sav").open("r+b") as file:
        file.seek(76)
        file.write(struct.pack("=i", 4))  # the name takes two records
    run = build(project, "file: t.sav")
    assert 'weights this file by "w"' in run.err
    for key, n in ("frequency", 9), ("columns", 3):
        assert build(project, f"file: t.sav\n  {pasted(run, key)}").status == 0
        assert project.fit("s")["n"] == n


def test_a_duration_does_not_wrap_at_a_day(tmp_path):
    frame = pd.DataFrame({"x": [3600.0, 91800.0, None], "y": Y[:3]})
    pyreadstat.write_sav(frame, tmp_path / "d.sav", variable_format={"x": "TIME8"})
    pyreadstat.write_dta(frame * 1000, tmp_path / "d.dta", variable_format={"x": "%tcHH:MM:SS"})
    for file in "d.sav", "d.dta":
        assert cells(read(tmp_path, file=file), "x") == [3600, 91800, None]


def test_declared_orders_hold(tmp_path):
    order, given = ["low", "mid", "high"], ["high", "low", "mid"]
    enum = pl.DataFrame({"x": pl.Series(given, dtype=pl.Enum(order))})
    enum.write_parquet(tmp_path / "d.parquet")
    ordered = pd.DataFrame({"x": pd.Categorical(given, order, ordered=True)})
    for source in {"frame": enum}, {"frame": ordered}, {"file": "d.parquet"}:
        assert list(column_of(read(tmp_path, {"x": "either"}, **source)).levels) == order


def test_numbers_as_levels_ascend(tmp_path):
    table = read_text(tmp_path, file_of("10|2|-1|2,5"), {"x": "category"})
    assert column_of(table, role="category").levels == ("-1", "2", "2,5", "10")


@pytest.mark.parametrize("names", ["{a: Big, b: Big}", "{a: b}", "{a: {en: A, it: C}, c: C}"])
def test_two_levels_cannot_share_a_printed_name(project, names):
    project.save("t.csv", file_of("a|b|c|a|b|c"))
    run = build(project, f"file: t.csv\n  columns: {{x: {{names: {names}}}}}")
    assert "would both be printed as" in run.err


def test_a_late_letter_in_another_encoding_stops_and_the_hint_works(tmp_path, monkeypatch):
    monkeypatch.setattr(decoding, "SAMPLE_BYTES", 20)
    content = ("w,x,y\n" + "a,1,2\n" * 9 + "Forlì,2,3\n").encode("cp1252")
    assert "`encoding: cp1252`" in refused(tmp_path, content)
    assert read_text(tmp_path, content, encoding="cp1252", label="w").labels([10]) == ["Forlì"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("size", [20, 22, 24])
def test_the_sample_may_end_inside_a_character(tmp_path, monkeypatch, encoding, size):
    monkeypatch.setattr(decoding, "SAMPLE_BYTES", size)
    content = "w,x,y\n€€€€€€€€,1,2\nb,2,3\n".encode(encoding)
    assert read_text(tmp_path, content, label="w").labels([1]) == ["€" * 8]


@pytest.mark.parametrize("name", ["observation_number", "customerID", "zip", "Obs", "seq"])
def test_a_starter_picks_no_id(project, name):
    project.save("t.csv", f"{name},a,b\n" + "".join(f"{i},{y},{y % 7}\n" for i, y in enumerate(Y)))
    project.run("init t.csv")
    assert "formula: b ~ a" in Path("t.yaml").read_text("utf-8")


def test_parquet_from_pandas_with_an_offset_and_an_ordered_category():
    roles = {"y": "number", "t": "time", "g": "category"}
    source = {"folder": Path(__file__).parent, "roles": roles, "file": "from_pandas.parquet"}
    table = read(**source)
    assert cells(table, "y") == [2, 4, 5, 9]
    assert cells(table, "t", "time")[0] == pd.Timestamp("2020-01-01T00:00+05:30").timestamp()
    with pytest.raises(ReportError, match="list them in their order"):
        cells(table, "g", "category")
    table = read(**source, levels={"g": ["lo", "mid", "hi"]})
    assert cells(table, "g", "category") == ["hi", "lo", "mid", "lo"]


def test_numbers_among_many_cells_of_one_word_are_not_levels(project):
    project.save("t.csv", file_of("low|1.5|low|2.5|low|4.5|low|low"))
    line = pasted(build(project, "file: t.csv"), "missing")
    assert build(project, f"file: t.csv\n  {line}").status == 0
    assert project.fit("s")["n"] == 3
