"""The linear-model handout, the two reports on real data, and their data."""

import csv
import json
import runpy
from pathlib import Path

import pandas as pd
import pytest
import yaml
from statsmodels import datasets

import reportgen

SPECS = Path(__file__).parents[2] / "specs"
DATA = SPECS / "data"
CHAPTERS = SPECS / "linear-model"


@pytest.fixture(scope="module")
def simulation():
    return runpy.run_path(str(DATA / "simulate.py"))


def read_yaml(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def test_the_script_reproduces_the_simulated_files(simulation, tmp_path):
    simulation["write"](tmp_path)
    written = sorted(tmp_path.iterdir())
    assert [file.stem for file in written] == [
        "deliveries",
        "flats",
        "heating",
        "textbooks",
        "wheat",
    ]
    for file in written:
        assert file.read_text() == (DATA / file.name).read_text()


@pytest.mark.parametrize(
    "chapter",
    ["assumptions", "cause", "likelihood", "transformations", "polynomials", "autocorrelation"],
)
def test_a_chapter_quotes_the_true_parameters_of_its_simulation(simulation, chapter):
    spec = read_yaml(CHAPTERS / f"{chapter}.yaml")
    true = simulation[Path(spec["data"]["file"]).stem.upper()]
    assert spec["params"].items() <= true.items()


@pytest.mark.parametrize(
    ("name", "columns"),
    [
        ("engel", {"income": "income", "food": "foodexp"}),
        (
            "stackloss",
            {"loss": "STACKLOSS", "air": "AIRFLOW", "water": "WATERTEMP", "acid": "ACIDCONC"},
        ),
    ],
)
def test_the_real_data_is_that_of_statsmodels(name, columns):
    original = getattr(datasets, name).load_pandas().data
    rows = list(csv.DictReader((DATA / f"{name}.csv").read_text().splitlines()))
    for ours, theirs in columns.items():
        assert [float(row[ours]) for row in rows] == pytest.approx(original[theirs], rel=1e-14)


def test_the_rand_data_is_the_first_year_of_statsmodels_full_file():
    full = pd.read_csv(Path(datasets.randhie.__file__).parent / "src/randhie.csv")
    first, ours = full[full.year == 1].reset_index(), pd.read_csv(DATA / "rand.csv")
    expected = {
        "family": first.groupby(["site", "plan", "income", "num"], sort=False).ngroup() + 1,
        "site": first.site,
        "coinsurance": first.coins,
        "deductible": first.idp,
        "age": first.xage // 1,
        "female": first.female,
        "health": 1 + first.hlthg + 2 * first.hlthf + 3 * first.hlthp,
        "visits": first.mdvis,
    }
    pd.testing.assert_frame_equal(ours, pd.DataFrame(expected), check_dtype=False)


def test_the_readme_lists_every_data_file():
    readme = (DATA / "README.md").read_text(encoding="utf-8")
    assert [file.name for file in DATA.glob("*.csv") if f"| `{file.name}` |" not in readme] == []


@pytest.mark.parametrize(
    ("name", "lang", "words"),
    [
        ("linear-model", "en", "falls from 2.82 to 1.30"),
        ("linear-model", "it", "scende da 2,82 a 1,30"),
        ("engel", "en", "an elasticity of 0.86"),
        ("engel", "it", "elasticità di 0,86"),
        ("rand", "en", "made 0.65 fewer visits"),
    ],
)
def test_a_document_builds_with_every_expected_figure_verified(name, lang, words, tmp_path):
    path = SPECS / f"{name}.yaml"
    reportgen.build(path, out=tmp_path, to="html,json", lang=lang, strict=True)

    page = (tmp_path / f"{name}.html").read_text(encoding="utf-8")
    assert words in " ".join(page.split())

    results = json.loads((tmp_path / f"{name}.json").read_text(encoding="utf-8"))
    chapters = [SPECS / chapter for chapter in read_yaml(path).get("chapters", [])]
    parts = {chapter: results["chapters"][chapter.stem] for chapter in chapters} or {path: results}
    for spec, part in parts.items():
        verdicts = [claim["verdict"] for claim in part["expect"]]
        assert verdicts == ["agrees"] * len(read_yaml(spec)["expect"])
