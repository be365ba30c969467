"""What is refused, what a wrong figure is blamed on, and what a bare spec gives."""

import re
from pathlib import Path

import pytest

COUNTED = "{file: d.csv, frequency: n}"
VALUES = "x\n9\n1\n2\n20\n4\n6\n"
COUNTS = "x,n\n1,5\n2,2\n6,1\n"
CLASSES = "x,n\n0-10,2\n10-30,6\n"
PEOPLE = "id,name,born,age,sex\n" + "".join(
    f"{i},person {i},2001-03-{i + 10},{20 + i * i},{'FM'[i % 2]}\n" for i in range(1, 7)
)


@pytest.mark.parametrize(
    ("rows", "claim", "cause"),
    [
        (VALUES, "a.variance: 48.8", "n − 1 instead of n"),
        (VALUES, "a.sample_sd: 6.377", "n instead of n − 1"),
        (VALUES, "a.sd: 40.67", "variance instead of the standard deviation"),
        (VALUES, "a.q1: 2.5", "R and Excel"),
        (VALUES, "a.iqr: 10.0", "SPSS"),
        (VALUES, "a.quantile(0.25): 1.75", "SPSS"),
        (VALUES, "a.fences[1]: 16.875", "R and Excel"),
        (VALUES, "a.median: 11", "unsorted"),
        (COUNTS, "a.mean: 3.0", "ignoring the counts"),
        (CLASSES, "a.frequencies[1].density: 6", "count instead of the density"),
        (CLASSES, "a.median: 20.0", "midpoint"),
        ("x\np\nq\n", "a.entropy: 1.000", "base 2|normalised"),
    ],
)
def test_a_wrong_figure_names_its_cause(describing, rows, claim, cause):
    data = COUNTED if ",n" in rows else "d.csv"
    assert re.search(cause, describing.refusal(rows, more=f"expect:\n  {claim}", data=data))


@pytest.mark.parametrize(
    ("analysis", "more", "message"),
    [
        ("{describe: id}", "", r"may be codes.*C\(id\)"),
        ("{describe: born}", "", r"holds dates.*C\(born\)"),
        ("{describe: sex, percentiles: [10]}", "", "a category, so it has no percentiles"),
        ("{describe: sex}", "plots: {p: histogram}", "needs numbers.*kind: bars"),
        ("{describe: sex}", "report: [concentration]", "no concentration"),
        ("{describe: age, classes: [0, 30]}", "", r"value 36 .*classes: \[0, 56\]"),
        ("{describe: age, classes: [30, 0]}", "", "ascending"),
        ("{describe: [age]}", "report: [steps: a.columns.agee]", 'no column "agee".*age'),
    ],
)
def test_a_request_without_meaning_says_what_would_work(describing, analysis, more, message):
    assert re.search(message, describing.refusal(PEOPLE, analysis, more, to="html"), re.S)


def test_codes_can_be_counted_or_measured_on_request(describing):
    assert describing.figures(PEOPLE, "{describe: C(id)}")["entropy_normalised"] == pytest.approx(1)
    assert describing.figures(PEOPLE, "{describe: I(id)}")["mean"] == 3.5


def test_classes_that_do_not_meet_ask_for_their_limits(describing):
    typed = "x,n\n20-29,1\n30-39,3\n"
    lines = re.findall(r"`(classes: .*?)`", describing.refusal(typed, data=COUNTED))
    found = [describing.figures(typed, f"{{describe: x, {line}}}", data=COUNTED) for line in lines]
    assert [one["mean"] for one in found] == [32.5, 32]


def test_data_alone_describes_all_but_names_codes_and_dates(describing):
    assert list(describing.figures(PEOPLE, "", name="data")["columns"]) == ["age", "sex"]
    assert "id, name and born" in describing.page(PEOPLE, "")


def test_data_alone_goes_with_each(describing):
    assert describing.run(PEOPLE, "", "each: sex", to="md").status == 0
    [women] = [p.read_text("utf-8") for p in Path("output").rglob("*.md") if "F" in p.stem.upper()]
    assert "is 36." in women  # the median of 24, 36 and 56


@pytest.mark.parametrize(
    ("rows", "figure"),
    [
        (VALUES, '"mean": 7'),
        (CLASSES, '"mean": 16.25'),
        ("c\np\nq\np\nq\n", '"heterogeneity": 0.5'),
    ],
)
def test_init_describes_a_file_with_nothing_to_fit(project, rows, figure):
    project.save("t.csv", rows)
    assert project.run("init t.csv").status == 0
    assert project.run("build t.yaml --to json").status == 0
    assert figure in Path("output/t.json").read_text("utf-8")


def test_data_alone_asks_whether_a_column_counts_the_rows(describing):
    assert "`frequency: n`" in describing.refusal(COUNTS, "")
    assert "Its mean is 1.875" in describing.page(COUNTS, "", data=COUNTED)


def test_classes_made_by_cut_are_described_alike_from_counts_and_from_units(describing):
    derive = "file: d.csv, derive: {band: 'cut(x, [0, 10, 20])'}"
    units = describing.figures([1, 1, 1, 19], "{describe: band}", data=f"{{{derive}}}")
    counted = describing.figures(
        "x,k\n1,3\n19,1\n", "{describe: band}", data=f"{{{derive}, frequency: k}}"
    )
    assert "mean" not in counted
    assert counted["frequencies"] == units["frequencies"]
