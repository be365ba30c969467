from datetime import UTC, datetime

import pytest
from data.reading import cells, read_text, refused, remarks, whole

from reportgen.data.table import Request
from reportgen.problems import ReportError
from reportgen.spec.located import Scalar


def file_of(column):
    return "x;y\n" + "".join(f"{i};{cell}\n" for i, cell in enumerate(column.split("|")))


def read_column(folder, column, role="number", **fields):
    return cells(read_text(folder, file_of(column), {"y": role}, **fields), "y", role)


def refusal_of(folder, column, role="number", **fields):
    return refused(folder, file_of(column), {"y": role}, **fields)


@pytest.mark.parametrize(
    ("column", "numbers"),
    [
        ("1.200|0.5", [1.2, 0.5]),
        ("1.200|1.25", [1.2, 1.25]),
        ("1.200|0,5", [1200, 0.5]),
        ("1.200|1.200.000", [1200, 1200000]),
        ("1,200|1234,567", [1.2, 1234.567]),
        ("1,200|3,995.383", [1200, 3995.383]),
        ("1'200.50|1’000", [1200.5, 1000]),
        ("1 200,5|1\u00a0000|2\u202f000", [1200.5, 1000, 2000]),
        ("12,34,567.5|1", [1234567.5, 1]),
        ("−3|–4|+5|-1,200.5", [-3, -4, 5, -1200.5]),
        ("$5.50|(1,200.5)", [5.5, -1200.5]),
        ("45,5|80,1|12|1.200", [45.5, 80.1, 12, 1200]),
        (",5|-,25|#NULLO!|n.c.|n.r.", [0.5, -0.25, None, None, None]),
        ("€ 3,5|4,5 €|-€2|€-1|7", [3.5, 4.5, -2, -1, 7]),
        ("$1,200|($300)", [1200, -300]),
        ("12%|7,5 %|0", [12, 7.5, 0]),
        ("5.6e-002|1E3|.5|5.", [0.056, 1000, 0.5, 5]),
        ("1,5E+03|１２", [1500, 12]),
        ("1|NA|n.d.|..|#N/A|-|:||NaN|NULL", [1] + [None] * 9),
        ("0.1|0.30000000000000004|9007199254740993", [0.1, 0.30000000000000004, 2.0**53]),
    ],
)
def test_numbers_are_read_as_people_write_them(tmp_path, column, numbers):
    assert read_column(tmp_path, column) == numbers


@pytest.mark.parametrize(
    ("column", "said"),
    [
        ("1.200|3|1.400", '`decimal: ","`'),
        ("1,200|3", "ambiguous"),
        ("1.5|2,5", '3:3: "2,5" in column "y" has another decimal mark than "1.5" on line 2'),
        ("1,25|1.375|1,2|3,41", '"1.375" in column "y" is ambiguous'),
        ("1,5|(0,2)", "brackets may mark"),
        ("12%|0.15", "not in the same unit"),
        ("$5|€6", "not in the same unit"),
        ("1|inf", "not a number"),
        ("1|1e999", "not a number"),
        ("1|10²", "not a number"),
        ("1|1 2", "not a number"),
        ("1|1,23,4", "not a number"),
        ("1|<0.5", "not a number"),
        ("1|#DIV/0!", "not a number"),
        ("1" + "|5O" * 8, "3 more like these"),
    ],
)
def test_a_doubtful_number_is_refused(tmp_path, column, said):
    assert said in refusal_of(tmp_path, column)


@pytest.mark.parametrize(
    ("content", "number"),
    [("x,y\n1,1.200\n", 1.2), ("x;y\n0,5;1.200\n", 1200), ('x,y\n"0,5",1.200\n', 1200)],
)
def test_the_rest_of_the_file_settles_a_doubtful_column(tmp_path, content, number):
    assert cells(read_text(tmp_path, content), "y") == [number]


@pytest.mark.parametrize(
    "content",
    ["x,y\n1,1.200\n2,950\n", "x;y\n8.30;1.200\n9.15;950\n", 'x,y\n"1,2","1,200"\n3,950\n'],
)
def test_hundreds_beside_a_doubtful_cell_keep_it_from_being_taken_for_a_decimal(tmp_path, content):
    assert "is ambiguous" in refused(tmp_path, content)


@pytest.mark.parametrize(
    "column", ["170 cm|180 cm", "'1,5|'2", '="1"|="2"', "12 a|13 h|14", "5‰|3‰"]
)
def test_numbers_with_a_unit_do_not_become_a_category(tmp_path, column):
    assert "leave the bare number" in refusal_of(tmp_path, column, "either")


@pytest.mark.parametrize(
    "column", ["1A|1B|2A", "1st|2nd", "4 door|2 door", "18-24|25-34", "3G|4G|5G", "3 A|3 B"]
)
def test_labels_that_start_with_a_digit_are_a_category(tmp_path, column):
    assert read_column(tmp_path, column, "either") == column.split("|")


def test_the_spec_settles_the_decimal_mark(tmp_path):
    assert read_column(tmp_path, "1.200|3", decimal=",") == [1200, 3]
    assert read_column(tmp_path, "1.200|3", decimal=".") == [1.2, 3]
    assert "the spec says" in refusal_of(tmp_path, "1.5|3", decimal=",")


def test_a_missing_code_covers_its_other_spellings(tmp_path):
    assert read_column(tmp_path, "-200,0|1,5|-200|x", missing=[-200, "x"]) == [
        None,
        1.5,
        None,
        None,
    ]


def test_either_is_numbers_unless_most_cells_are_words(tmp_path):
    assert read_column(tmp_path, "a|010|b", "either") == ["a", "010", "b"]
    assert read_column(tmp_path, "1|2", "either", levels={"y": [2, 1]}) == ["1", "2"]
    assert "5O" in refusal_of(tmp_path, "1|5O|3", "either")


@pytest.mark.parametrize(
    ("column", "levels", "remark"),
    [
        ("IT|NA|NO|010|", ["IT", "NA", "NO", "010", None], "na_label"),
        ("EMEA|NA|APAC", ["EMEA", "NA", "APAC"], "na_label"),
        ("male|NA|female", ["male", None, "female"], "missing_marks"),
        ("M|NA|F", ["M", None, "F"], "missing_marks"),
        ("YES|NA|NO", ["YES", None, "NO"], "missing_marks"),
        ("nord est|Nord Est|Nord  Est|Nord Est|NordEst", ["Nord Est"] * 5, "merged"),
        ("Nord-Est|Nord Est|A-|A", ["Nord-Est", "Nord-Est", "A-", "A"], "merged"),
        ("a|?|b|-", ["a", None, "b", None], "missing_marks"),
        ("3|3.0|1.1|1.10", ["3", "3", "1.1", "1.10"], "merged"),
    ],
)
def test_a_judgement_about_levels_is_remarked(tmp_path, column, levels, remark):
    table = read_text(tmp_path, file_of(column), {"y": "category"})
    assert (cells(table, "y", "category"), list(remarks(table))) == (levels, [remark])


def test_the_spec_decides_what_na_is(tmp_path):
    assert read_column(tmp_path, "IT|NA", "category", missing=["NA"]) == ["IT", None]
    assert read_column(tmp_path, "Asia|NA", "category", levels={"y": ["NA", "Asia"]})[1] == "NA"


def test_a_minus_beside_a_plus_is_a_level(tmp_path):
    assert read_column(tmp_path, "+|-", "category") == ["+", "-"]


@pytest.mark.parametrize("column", ["Nord|||Sud||", "Nord|»|Sud|idem"])
def test_groups_named_only_on_their_first_row_are_refused(tmp_path, column):
    assert '3:3: column "y" names each group only' in refusal_of(tmp_path, column, "category")


def test_unicode_forms_are_one_level(tmp_path):
    assert read_column(tmp_path, "Forli\u0300|Forlì", "category") == ["Forlì"] * 2


def test_case_that_may_carry_meaning_is_left_to_the_spec(tmp_path):
    assert "`levels`" in refusal_of(tmp_path, "AA|Aa|aa", "category")
    assert read_column(tmp_path, "Aa|aa", "category", levels={"y": ["aa", "Aa"]}) == ["Aa", "aa"]


def test_declared_levels_give_the_order_and_admit_no_other(tmp_path):
    levels = {"y": ["low", "mid", "top"]}
    table = read_text(tmp_path, file_of("Top|low"), {"y": "category"}, levels=levels)
    assert table.column(Request(Scalar("y"), "category")).levels == ("low", "mid", "top")
    assert 'did you mean "top"' in refusal_of(tmp_path, "low|topp", "category", levels=levels)


@pytest.mark.parametrize(
    ("column", "moment"),
    [
        ("2020-03-04", (2020, 3, 4)),
        ("2020-03-04 10:30", (2020, 3, 4, 10, 30)),
        ("2020-03-04T10:30:00+01:00", (2020, 3, 4, 9, 30)),
        ("2020-03|2020M04", (2020, 3, 1)),
        ("03.2020|01.2021", (2020, 3, 1)),
        ("2020Q2|Q3 2020|2020-T4", (2020, 4, 1)),
        ("maggio 2020|giu-20|July 2020", (2020, 5, 1)),
        ("4 March 2020|Mar 5, 2020|06-mar-20", (2020, 3, 4)),
        ("04/03/2020|13/03/2020", (2020, 3, 4)),
        ("04/03/2020 1:15 PM|04/13/2020", (2020, 4, 3, 13, 15)),
        ("04.03.2020", (2020, 3, 4)),
        ("10.2020|1.2021", (2020, 10, 1)),
        ("31032020|01042020", (2020, 3, 31)),
        ("II trim. 2020|3° trimestre 2020|2020 IV|1 Q 2021", (2020, 4, 1)),
        ("2019/20|2020-2021", (2019, 1, 1)),
        ("mar 3 marzo 2020|Wednesday, March 4, 2020", (2020, 3, 3)),
        ("feb|gen", (1970, 2, 1)),
    ],
)
def test_dates_are_read_as_seconds(tmp_path, column, moment):
    assert read_column(tmp_path, column, "time")[0] == datetime(*moment, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("column", "said"),
    [
        ("01/02/2020|03/02/2020", "dates: day-first"),
        ("13/02/2020|02/13/2020", "not a date"),
        ("2020-02-30|2020-03-01", "not a date"),
        ("March|March 2020", "not a date"),
        ("2019/25|2020/21", "not a date"),
        ("nov|dic|gen|feb", "starts a new year"),
        ("Dec-68|Jan-69", "no century"),
    ],
)
def test_a_doubtful_date_is_refused(tmp_path, column, said):
    assert said in refusal_of(tmp_path, column, "time")


def test_the_spec_settles_the_order_of_day_and_month(tmp_path):
    first, second = read_column(tmp_path, "01/02/2020|02/01/2020", "time", dates="month-first")
    assert second - first == 30 * 86400


def test_counts_are_whole_and_not_negative(tmp_path):
    table = read_text(tmp_path, file_of("3|0"), frequency="y")
    assert whole(table, table.frequency).tolist() == [3, 0]
    message = refusal_of(tmp_path, "2.5|1|-1", frequency="y")
    assert '2:3: "2.5"' in message
    assert '4:3: "-1"' in message


def test_counts_have_thousands_and_are_no_percentages(tmp_path):
    table = read_text(tmp_path, "x,y\n1,2.000\n2,310\n", {"x": "number"}, frequency="y")
    assert whole(table, table.frequency).tolist() == [2000, 310]
    assert "not their shares" in refusal_of(tmp_path, "30%|70%", frequency="y")


def test_rows_are_found_by_label_or_else_by_number(tmp_path):
    table = read_text(tmp_path, file_of("NA|Valle d’Aosta||010|NA"), {"x": "number"}, label="y")
    assert table.labels([4, 3, 1]) == ["010", 3, "NA"]
    named = [table.rows_named(Scalar(label)) for label in ("NA", "valle d'aosta", "3")]
    assert named == [[1, 5], [2], [3]]
    with pytest.raises(ReportError, match="did you mean"):
        table.rows_named(Scalar("Valle Aosta"))
    with pytest.raises(ReportError, match="from 1 to 2"):
        read_text(tmp_path, file_of("1|2")).rows_named(Scalar("3"))


@pytest.mark.parametrize(
    ("column", "levels"),
    [
        ("10|-2||9|10", ("-2", "9", "10")),
        ("10|007|7|+8", ("007", "7", "+8", "10")),
        ("9007199254740993|9007199254740992", ("9007199254740992", "9007199254740993")),
    ],
)
def test_numbered_levels_ascend_and_stay_as_typed(tmp_path, column, levels):
    table = read_text(tmp_path, file_of(column), {"x": "number", "y": "category"})
    assert table.column(Request(Scalar("y"), "category")).levels == levels
    assert cells(table, "y", "category") == [cell or None for cell in column.split("|")]
