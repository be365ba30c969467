import pytest
from data.reading import XY, cells, data_spec, read, read_text, refused, remarks

from reportgen.data.read import peek
from reportgen.inputs import Inputs
from reportgen.problems import ReportError

SAME_TABLE = {
    "plain": "x,y\n1,2.5\n2,4\n3,5\n",
    "no last line end": "x,y\n1,2.5\n2,4\n3,5",
    "old Mac": "x,y\r1,2.5\r2,4\r3,5\r",
    "mixed line ends and Ctrl-Z": "x,y\r\n1,2.5\n2,4\r3,5\r\n\x1a",
    "byte order mark": '\ufeff"x";"y"\n1;2,5\n2;4\n3;5\n',
    "UTF-16": "x\ty\r\n1\t2.5\r\n2\t4\r\n3\t5\r\n".encode("utf-16"),
    "UTF-16, big end first": "\ufeffx\ty\n1\t2.5\n2\t4\n3\t5\n".encode("utf-16-be"),
    "sep line": "sep=!\nx!y\n1!2,5\n2!4\n3!5\n",
    "quoted decimal commas": 'x,y\n1,"2,5"\n2,4\n3,5\n',
    "spaces round cells": ' X , Y \n1 , "2.5" \n , \n2, 4\n3,5\u00a0\n',
    "aligned": "   x     y\n   1   2.5\n   2     4\n\n   3     5\n",
    "spaces in names": "who        x  y\nSan Remo   1  2.5\nRoma       2  4\nLa Spezia  3  5\n",
    "numpy": "# x y\n1.0e+00 2.5e+00\n2.0e+00 4.0e+00\n3.0e+00 5.0e+00\n",
    "write.table": '"x" "y"\n"a b" 1 2.5\n"c" 2 4\n"d" 3 5\n',
    "Markdown": "```\n| x | y |\n|---|--:|\n| 1 | 2.5 |\n| 2 | 4 |\n| 3 | 5 |\n```\n",
    "padded": ",,,\n,x,y,\n,1,2.5,\n,,,\n,2,4,\n,3,5,\n,,,\n",
    "ragged": "x,y,note\n1,2.5\n2,4,ok,,,\n3,5,\n",
    "titles": "Survey; of 2026, wave 2\nExported,2026\n\nx,y\n1,2.5\n2,4\n3,5\n",
    "two header rows": ",Measures,\nwho,x,y\na,1,2.5\nb,2,4\nc,3,5\n",
    "units": "who,x,y\n,cm,kg\na,1,2.5\nb,2,4\nc,3,5\n",
    "units, and an empty corner": ",x,y\nUnit,cm,kg\na,1,2.5\nb,2,4\nc,3,5\n",
    "units for one column": "who,x,y\n-,-,(kg)\na,1,2.5\nb,2,4\nc,3,5\n",
    "units, named": "who;x;y\nunità di misura;1000;%\na;1;2,5\nb;2;4\nc;3;5\n",
    "columns numbered": "who,x,y\n1,2,3\na,1,2.5\nb,2,4\nc,3,5\n",
    "columns numbered in brackets": "who,x,y\n,(1),(2)\na,1,2.5\nb,2,4\nc,3,5\n",
    "years under the names": "who,x,y\n,2019,2020\na,1,2.5\nb,2,4\nc,3,5\n",
    "aligned by tabs": "who\t\tx\ty\nLombardia\t1\t2.5\nb\t\t2\t4\nc\t\t3\t5\n",
    "side sums": "x,y,,,\n1,2.5,,,\n2,4,,,\n3,5,,n,3\n,,,slope,1.25\n",
    "numbered notes": "x;y\n1;2,5\n2;4\n3;5\n\n1) Dati provvisori\n",
    "credit in two cells": "who;x;y\na;1;2,5\nb;2;4\nc;3;5\nFonte;Istat;\n",
    "repeated header": "x,y\n1,2.5\n\nx,y\n2,4\n3,5\n",
    "notes": "who,x,y\na,1,2.5\nb,2,4\nc,3,5\nSource: a survey, 2019, 2020, 2021\n* provisional\n",
    "legend": "who,x,y\na,1,2.5\nb,2,4\nc,3,5\n,,\nLegend,,\ne,estimate,\n",
    "inch marks": 'size,x,y\n5" disk,1,2.5\n3" disk,2,4\n"Big" disk,3,5\n',
    "line break in a cell": 'note,x,y\n"a,\n\nb",1,2.5\nc,2,4\nd,3,5\n',
}


@pytest.mark.parametrize("content", SAME_TABLE.values(), ids=SAME_TABLE)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, content):
    table = read_text(tmp_path, content)
    assert (cells(table, "x"), cells(table, "y")) == ([1, 2, 3], [2.5, 4, 5])


@pytest.mark.parametrize("content", SAME_TABLE.values(), ids=SAME_TABLE)
def test_peek_finds_the_same_table_without_names(tmp_path, content):
    read_text(tmp_path, content)
    table = peek(data_spec(file="d.csv"), tmp_path, Inputs([tmp_path]))
    assert cells(table, "y" if "y" in table.headers else "Y", "either") == [2.5, 4, 5]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("", "d.csv: the file is empty"),
        ("x,y\n", "d.csv:1: there are no rows"),
        ("1,2\n3,4\n", "d.csv:1: there is no header"),
        ("x,y\n1,2\n3,5,5\n4,4\n", "d.csv:3: this row has more cells"),
        ("x,y\n1,2,5\n2,3,5\n3,4,5\n", "d.csv:2: this row has more cells"),
        ("x y z\n1 2 3\n4   6\n7 8 9\n", "d.csv:3: this row has fewer cells"),
        ('w,x,y\na,1,2\n"b,2,4\nc,3,5\n', "d.csv:3: a quote opens"),
        ('w,x,y\n"a,1,2\nb,2,4\n"c,3,5\nd,1,1\n', "a quote opens"),
        ('w,x,y\na,1,2\n",2,4\n",3,5\n', "d.csv:3: a quote opens"),
        ("x,y,y\n1,2,3\n", 'd.csv:1:5: more than one column of d.csv is named "y"'),
        ("x,why\n1,2\n", 'no column "y" in d.csv'),
        ('n,x,y\n"a\nb",1,2\n\nc,3,5O\n', 'd.csv:5:5: "5O" in column "y" is not a number'),
        ("x,y\n1,abc\n2,4\n3,5\n", 'd.csv:2:3: "abc"'),
        ("x,y\n1,2\n\ny,x\n1,2\n3,4\n5,6\n7,8\n9,9\n", 'd.csv:4:1: "y" in column "x"'),
        ("w,x,y\na,1,2\nb,2,4\n\nw,2021,2022\na,5,6\n", "d.csv:5:1: another table starts here"),
        ("<html><table><tr><td>x", "web page"),
        ("x,y\n1,2\n".encode("utf-16-le"), "name its encoding"),
        (b"\x1f\x8b\x08\x00", "compressed"),
    ],
)
def test_a_fault_is_refused_at_its_place(tmp_path, content, said):
    assert said in refused(tmp_path, content)


def test_what_was_skipped_is_remarked_and_rows_know_their_lines(tmp_path):
    table = read_text(tmp_path, "Title\n\nx,y\nm,s\n1,2\n\n3,4\n5,6\n\nFonte: ISTAT\n")
    assert remarks(table) == {
        "skipped_above": {"count": "1"},
        "units_row": {"line": "4"},
        "skipped_below": {"count": "1"},
    }
    assert (table.place(2).line, table.place(2).text) == (7, "3,4")


def test_a_last_row_without_values_is_a_row_and_not_a_note(tmp_path):
    table = read_text(tmp_path, "who,x,y\na,1,2\nb,2,4\nNew Zealand,,\n")
    assert cells(table, "y") == [2, 4, None]


def test_one_column_with_decimal_commas_is_not_split(tmp_path):
    assert cells(read_text(tmp_path, "y\n1,5\n2,25\n", {"y": "number"}), "y") == [1.5, 2.25]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("label", ["Forlì", "Valle d’Aosta", "€", "Ærø", "SÃO", "m²", "€ 5", "°C"])
def test_labels_survive_the_usual_encodings(tmp_path, encoding, label):
    table = read_text(tmp_path, f"w,x,y\n{label},1,2\nb,2,3\n".encode(encoding), label="w")
    assert table.labels([1]) == [label]


def test_the_spec_settles_encoding_separator_and_header(tmp_path):
    content = "w:x:y\nold:9:9\nw:x:y\nŁódź:1:2\n".encode("cp1250")
    table = read_text(tmp_path, content, encoding="cp1250", separator=":", header_row=3, label="w")
    assert (table.labels([1]), cells(table, "y")) == (["Łódź"], [2])
    assert 'no encoding "zlib"' in refused(tmp_path, content, encoding="zlib")


def test_one_columns_problem_leaves_the_others_readable(tmp_path):
    table = read_text(tmp_path, "x,y\n1,a\n2,3\n", {**XY, "z": "number"})
    assert cells(table, "x") == [1, 2]
    for name in "yz":
        with pytest.raises(ReportError):
            cells(table, name)


def test_the_specs_own_names_are_checked_along_with_the_columns(tmp_path):
    message = refused(tmp_path, "who,x,y\na,1,2\nb,2,4\nc,3,5O\n", label="woh", levels={"q": ["a"]})
    assert all(part in message for part in ('did you mean "who"', 'no column "q"', "5O"))


def test_typed_values_read_like_a_file(tmp_path):
    table = read(tmp_path, values={"x": ["1.200", ""], "y": [3, 4]})
    assert (cells(table, "x"), table.name) == ([1.2, None], "")
    with pytest.raises(ReportError, match='"y" has 1 values, but "x" has 2'):
        read(tmp_path, values={"x": [1, 2], "y": [3]})


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_quoted_cell_keeps_its_commas_quotes_and_line_breaks(tmp_path, end):
    content = 'w,y\n"Rome, Italy",1\n"a ""b""\nc",2\n"",3\n"{""k"": [1, 2]}",4\n'
    table = read_text(tmp_path, content.replace("\n", end), {"w": "category"})
    assert cells(table, "w", "category") == ["Rome, Italy", 'a "b"\nc', None, '{"k": [1, 2]}']


def test_a_name_that_spans_columns_is_joined_to_those_under_it(tmp_path):
    content = "who;2019;;2020;\n;M;F;M;F\na;1;2;3;4\nb;5;6;7;8\n"
    table = read_text(tmp_path, content, {"2019 F": "number", "2020 M": "number"})
    assert (cells(table, "2019 F"), cells(table, "2020 M")) == ([2, 6], [3, 7])
    assert 'no column "2019"' in refused(tmp_path, content, {"2019": "number"})


def test_a_header_may_have_its_names_in_either_of_two_rows(tmp_path):
    table = read_text(tmp_path, "who;Values;\n;x;y\na;1;2\nb;2;3\n", label="who")
    assert (table.labels([1, 2]), cells(table, "y")) == (["a", "b"], [2, 3])


def test_a_last_row_called_source_is_data_if_it_has_numbers(tmp_path):
    assert cells(read_text(tmp_path, "who,x,y\nsink,1,2\nsource,2,3\n"), "y") == [2, 3]
