"""Lists, patterns and folders of files. The data is invented."""

from datetime import UTC, datetime

import polars as pl
import pytest
import xlsxwriter

from reportgen.inputs import Inputs, checksum
from reportgen.problems import ReportError
from tests.data.reading import XY, cells, read, remarks

JAN = "shop,x,y\nAda,1.5,1210\nBea,2.5,3420\nCid,3.25,5170\nTotal,7.25,9800\n"
FEB = "February\n\nY;X;Shop\n1.310;4,5;Ada\n2.525,0;6,5;Dan\n4.070;7,5;cid\n7.905;18,5;Totale\n"


def put(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, dict):
            pl.DataFrame(content).write_parquet(path)
        else:
            path.write_text(content)


def table_of(folder, files, roles=XY, file="m/*.csv", **fields):
    put(folder, files)
    return read(folder, roles, file=file, **fields)


def refusal_of(folder, files, roles=XY, **fields):
    with pytest.raises(ReportError) as caught:
        table = table_of(folder, files, roles, **fields)
        for name, role in roles.items():
            cells(table, name, role)
    return str(caught.value)


def test_each_file_has_its_own_dialect_and_its_own_total(tmp_path):
    roles = XY | {"shop": "category", "month": "category"}
    files = {"m/2.csv": JAN, "m/10.csv": FEB}
    table = table_of(tmp_path, files, roles, file_column="month", label="shop")
    assert cells(table, "x") == [1.5, 2.5, 3.25, None, 4.5, 6.5, 7.5, None]
    assert cells(table, "y") == [1210, 3420, 5170, None, 1310, 2525, 4070, None]
    assert cells(table, "shop", "category")[4:] == ["Ada", "Dan", "Cid", None]
    assert cells(table, "month", "category") == [*"222", None, "10", "10", "10", None]
    assert {row: gone.label for row, gone in table.left_out.items()} == {4: "Total", 8: "Totale"}
    assert str(table.place(6)) == "m/10.csv:5"
    assert [(f.name, [r.code for r in f.remarks]) for f in table.origin.files] == [
        ("2.csv", []),
        ("10.csv", ["skipped_above"]),
    ]


def test_formats_and_types_may_differ(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "b.xlsx") as book:
        sheet = book.add_worksheet()
        for at, row in enumerate([["G", "y", "x"], [2, "7,5", 3], [1.5, 8, 4]]):
            sheet.write_row(at, 0, row)
    files = {"a.csv": "x;y;g\n1;2,5;1,5\n2;;2\n", "c.pq": {"x": ["5"], "y": [9], "g": [2.0]}}
    table = table_of(tmp_path, files, XY | {"g": "category"}, ["a.csv", "b.xlsx", "c.pq"])
    assert cells(table, "x") == [1, 2, 3, 4, 5]
    assert cells(table, "y") == [2.5, None, 7.5, 8, 9]
    assert cells(table, "g", "category") == ["1,5", "2", "2", "1,5", "2"]


def test_each_file_has_its_own_order_of_day_and_month(tmp_path):
    files = {"m/1.csv": "d,x\n01/02/2024,1\n25/02/2024,2\n", "m/2.csv": "d,x\n03/01/2024,1\n"}
    assert "m/2.csv:2:1: " in refusal_of(tmp_path, files, {"d": "time"})
    files["m/2.csv"] += "03/25/2024,2\n"
    days = [(2, 1), (2, 25), (3, 1), (3, 25)]
    assert cells(table_of(tmp_path, files, {"d": "time"}), "d", "time") == [
        datetime(2024, *day, tzinfo=UTC).timestamp() for day in days
    ]


@pytest.mark.parametrize(
    ("second", "said"),
    [
        ("x,y\n3,4\n5,6O\n", 'm/2.csv:3:3: "6O" in column "y" is not a number\n  | 5,6O'),
        ("x,z\n3,4\n", 'm/2.csv: no column "y" here, as m/1.csv has'),
        ("x;y\n3;1.200\n", 'm/2.csv:2:3: "1.200" in column "y" is ambiguous'),
        ("x,y\n3,12%\n", '"12%" in column "y" is not in the same unit as "0.5" on line 2 of m/1'),
        ("x,y,y\n3,4,5\n", 'more than one column of m/2.csv is named "y"'),
        ("x,y\n1,0.5\n2,0.7\n", '"2.csv" has the same content as "1.csv"'),
        ("The export failed\n", "m/2.csv:1: there are no rows"),
        ("x,y,n\n1,2,Ada\n2,3,Bea\n9,9,Total\n", 'm/2.csv:4: the row "Total" is labelled as'),
    ],
)
def test_a_message_names_the_file_and_its_line(tmp_path, second, said):
    assert said in refusal_of(tmp_path, {"m/1.csv": "x,y\n1,0.5\n2,0.7\n", "m/2.csv": second})


def test_a_code_that_lost_its_zeros_in_one_file_is_in_doubt(tmp_path):
    files, roles = {"m/1.csv": "g,x\n007,1\n012,2\n", "m/2.csv": "g,x\n7,3\n"}, {"g": "category"}
    assert '"7" in column "g" is "007" in m/1.csv' in refusal_of(tmp_path, files, roles)
    table = table_of(tmp_path, files, roles, levels={"g": ["007", "012", "7"]})
    assert cells(table, "g", "category") == ["007", "012", "7"]


def test_exclude_speaks_of_all_the_files(tmp_path):
    files = {"m/1.csv": "a,b,x,y\nUK,US,1,2\nFJ,US,2,5\n", "m/2.csv": "a,b,x,y\nFJ,UK,3,7\n"}
    assert list(table_of(tmp_path, files, label="a", exclude=["UK"]).left_out) == [1]
    assert list(table_of(tmp_path, files, exclude=["UK"]).left_out) == [1, 3]
    assert list(table_of(tmp_path, files, exclude=["3"]).left_out) == [3]
    assert 'no row is labelled "Mars"' in refusal_of(tmp_path, files, exclude=["Mars"])


@pytest.mark.parametrize("name", ["total.csv", "Totale_2024.csv", "Italia.csv"])
def test_a_file_that_may_sum_the_others_is_in_doubt(tmp_path, name):
    regions = ["Lazio", "Umbria", "Veneto", "Puglia"]
    files = {f"m/{r}.csv": f"x,y\n{i},2\n" for i, r in enumerate(regions)}
    files[f"m/{name}"] = "x,y\n6,8\n"
    assert f'`exclude: ["{name}"]`' in refusal_of(tmp_path, files)
    table = table_of(tmp_path, files, exclude=[name])
    assert (cells(table, "y"), remarks(table)["excluded_files"]["files"]) == ([2] * 4, name)
    assert len(cells(table_of(tmp_path, files, keep=[name]), "y")) == 5


def test_a_word_that_every_file_has_is_no_sign(tmp_path):
    files = {"m/total_01.csv": "x,y\n1,2\n", "m/total_02.csv": "x,y\n3,4\n"}
    assert cells(table_of(tmp_path, files), "x") == [1, 3]


def test_a_place_may_contain_the_rows_of_other_files(tmp_path):
    files = {
        "m/1.csv": "r,x,y\nLazio,1,2\nUmbria,2,4\nVeneto,3,5\n",
        "m/2.csv": "r,x,y\nItalia,2,3\n",
    }
    assert '"Italia" is a place' in refusal_of(tmp_path, files)
    assert list(table_of(tmp_path, files, exclude=["Italia"]).left_out) == [4]


def test_hidden_files_and_locks_are_not_data_and_case_does_not_matter(tmp_path):
    files = {"m/a.csv": "x,y\n1,2\n", "m/B.CSV": "x,y\n3,4\n", "m/c.csv": "x,y\n"}
    files |= dict.fromkeys(["m/~$a.csv", "m/._a.csv", "m/.git/d.csv"], "\0")
    table = table_of(tmp_path, files, file="m/**/*.csv")
    assert (cells(table, "x"), remarks(table)["empty_files"]["files"]) == ([1, 3], "c.csv")


def test_brackets_are_letters_and_a_file_is_read_once(tmp_path):
    files = {"m [1]/a.csv": "x,y\n1,2\n"}
    assert cells(table_of(tmp_path, files, file="m [1]/*.csv"), "x") == [1]
    assert "read twice" in refusal_of(tmp_path, files, file=["m [1]/a.csv", "*/a.csv"])
    assert 'no file matches "m/*.csv"' in refusal_of(tmp_path, files)


def test_a_folder_of_parquet_has_its_partitions_as_columns(tmp_path):
    files = {
        "t/year=2023/city=San%20Marino/part-0.parquet": {"x": [1.0], "y": [2]},
        "t/year=2024/city=__HIVE_DEFAULT_PARTITION__/part-0.parquet": {"x": [1.0], "y": [2]},
        "t/year=2024/city=Ivrea/part-1.parquet": {"x": [], "y": []},
        "t/_SUCCESS": "",
        "t/_temporary/0/part-9.parquet": {"x": [9], "y": [9]},
    }
    table = table_of(tmp_path, files, {"x": "number", "year": "either", "city": "either"}, "t")
    assert cells(table, "year", "either") == [2023, 2024]
    assert cells(table, "city", "either") == ["San Marino", None]
    assert "t/a.csv: this file" in refusal_of(tmp_path, {"t/a.csv": "x,y\n1,2\n"}, file="t")
    assert "Delta" in refusal_of(tmp_path, {"t/_delta_log/0.json": ""}, file="t/**/*.parquet")


@pytest.mark.parametrize("pattern", ["../other/*.csv", "../*/secret.csv", "*/*.csv", "m/*.csv"])
def test_a_pattern_stays_within_the_allowed_folders(tmp_path, pattern):
    put(tmp_path, {"other/secret.csv": "x,y\n1,2\n", "own/m/a.csv": "x,y\n1,2\n"})
    (tmp_path / "own/link").symlink_to(tmp_path / "other")
    (tmp_path / "own/m/b.csv").symlink_to(tmp_path / "other/secret.csv")
    said = refusal_of(tmp_path / "own", {}, file=pattern)
    assert said.startswith(f'"{pattern}" leads outside') and "secret" not in said[len(pattern) :]


def test_a_pattern_is_recorded_so_that_a_new_or_lost_file_shows(tmp_path):
    def is_current():
        return all(checksum(path) == was for path, was in inputs.read_so_far().items())

    put(tmp_path, {"m/1.csv": "", "m/2.csv": ""})
    inputs = Inputs([tmp_path])
    inputs.matching("m/*.csv", tmp_path)
    put(tmp_path, {"m/~$1.csv": "", "m/notes.txt": ""})
    assert is_current()
    put(tmp_path, {"m/3.csv": ""})
    assert not is_current()
    (tmp_path / "m/3.csv").unlink()
    assert is_current()
    (tmp_path / "m/2.csv").unlink()
    assert not is_current()
