"""Lookups. The data is invented."""

import pytest

import reportgen
from tests.data.reading import cells
from tests.data.test_several_files import refusal_of, table_of

DATA = "zone,x\nlow,1101\nMid,2302\ntop,3503\n,4704\nlow,5905\nTotal,17515\n"
RENT = {"x": "number", "rent": "number"}


def arguments(lookup, data=DATA, roles=RENT, **join):
    files = {"d.csv": data, "z.csv": lookup}
    join = {"file": "z.csv", "key": "zone"} | join
    return {"files": files, "roles": roles, "file": "d.csv", "join": [join]}


def test_a_lookup_has_its_own_dialect_and_a_total_needs_no_match(tmp_path):
    table = table_of(tmp_path, **arguments("Rent;ZONE\n3,5;mid\n1.200;low\n7;far\n8;\n9;\n"))
    assert cells(table, "rent") == [1200, 3.5, None, None, 1200, None]
    [lookup] = table.origin.lookups
    assert (lookup.unmatched, lookup.strays, list(table.left_out)) == (2, ("top", ""), [6])


def test_a_lookup_has_its_own_codes_for_missing(tmp_path):
    table = table_of(
        tmp_path, **arguments("zone,rent\nlow,1101.0\nmid,?!\ntop,5\n", missing=["1101", "?!"])
    )
    assert (cells(table, "rent")[:3], cells(table, "x")[0]) == ([None, None, 5], 1101)


def test_lookups_follow_one_another_and_a_key_may_have_several_columns(tmp_path):
    files = {
        "m/2023.csv": "code,x\n1,5\n2,6\n",
        "m/2024.csv": "code,x\n2.0,7\n",
        "towns.pq": {"id": [2, 1], "zone": ["b", "B"], "name": ["Ivrea", "Biella"]},
        "z.csv": "zone,year,rent\nB,2023,10\nb,2023,20\nb,2024,30\n",
    }
    join = [{"file": "towns.pq", "key": {"code": "id"}}, {"file": "z.csv", "key": ["zone", "year"]}]
    table = table_of(tmp_path, files, RENT, join=join, file_column="year", label="name")
    assert cells(table, "rent") == [10, 20, 30]
    assert table.labels([1, 3]) == ["Biella", "Ivrea"]
    fields = {"join": join, "file_column": "year", "label": "name", "exclude": ["Ivrea"]}
    assert list(table_of(tmp_path, files, RENT, **fields).left_out) == [2, 3]


@pytest.mark.parametrize(
    ("lookup", "said"),
    [
        ("zone,rent\nlow,3\nmid,5\nLOW ,4\n", 'z.csv:4: the key "LOW" is also on line 2'),
        ("zone,rent\nlow,3\nmid,5O\n", 'z.csv:3:5: "5O" in column "rent" is not a number'),
        ("zone,rent,X\nlow,3,1\n", '"X" is a column of both d.csv and z.csv'),
        ("area,rent\nlow,3\n", 'no column "zone" in z.csv'),
        ("zone,rent\n1,3\n", 'The data has "low", and the lookup "1"'),
        ("zone,rents\nlow,3\n", 'did you mean "rents"?'),
    ],
)
def test_what_is_wrong_with_a_lookup(tmp_path, lookup, said):
    assert said in refusal_of(tmp_path, **arguments(lookup))


def test_leading_zeros_are_never_guessed(tmp_path):
    given = {"lookup": "zone,rent\n7,3\n12,5\n", "data": "zone,x\n12,1\n007,2\n"}
    said = refusal_of(tmp_path, **arguments(**given))
    assert 'd.csv:3: the key "007" is not in z.csv, which has "7"' in said
    for wish, rents in (("ignore", [5, 3]), ("keep", [5, None])):
        assert cells(table_of(tmp_path, **arguments(**given, leading_zeros=wish)), "rent") == rents
    both = arguments("zone,rent\n7,3\n007,4\n12,5\n", given["data"])
    assert cells(table_of(tmp_path, **both), "rent") == [5, 4]


def test_each_report_warns_only_of_the_strays_that_where_keeps(project):
    rows = (f"{'ab'[i % 2]},{i % 5},{i},{i * i % 7}\n" for i in range(40))
    project.save("d.csv", "side,shop,x,y\n" + "".join(rows))
    project.save("z.csv", "shop,rent\n0,5\n1,8\n2,4\n3,9\n")
    data = {"file": "d.csv", "join": {"file": "z.csv", "key": "shop"}}
    spec = {"each": "side", "formula": "y ~ x", "data": data | {"where": "x < 9 or shop < 4"}}
    said = {
        side: [note["text"][:7] for note in one.results["notes"] if note["code"] == "unmatched"]
        for side, one in reportgen.analyse(spec).each.items()
    }
    assert said == {"a": ["One row"], "b": []}
