"""A fit owes nothing to the other fits, and a report of `each` nothing to the other values."""

import json
import random
import re

import pytest

import reportgen
from reportgen.cli import run

REGIONS = ["Piemonte", "Lombardia", "Veneto", "Toscana", "Lazio", "Campania", "Puglia", "Sicilia"]


def write(path, rows):
    path.write_text("".join(",".join(map(str, row)) + "\n" for row in rows), encoding="utf-8")


def outcome(spec):
    """The first fit and what is left out; or the message."""
    try:
        analysis = reportgen.analyse(spec)
    except reportgen.ReportError as error:
        return str(error)
    fit = analysis.fits["fit"]
    return fit.n, fit.slope, fit.intercept, analysis.left_out


@pytest.mark.parametrize("seed", range(24))
def test_a_further_fit_or_column_changes_no_other_fit(tmp_path, monkeypatch, seed):
    monkeypatch.chdir(tmp_path)
    rng = random.Random(seed)
    names = rng.choice([REGIONS, list("abcdefgh")])
    rows = [
        [name, rng.choice(["in", "out"]), *(rng.randint(1000, 9999) for _ in range(4))]
        for name in names
    ]
    columns = list(zip(*rows, strict=True))[2:]
    label = ["Total", "Mean", "Italia", "Chain", "Max", "Total Recall"][seed % 6]
    numbers = [rng.choice([sum(c), sum(c) / len(c), rng.randint(1000, 9999)]) for c in columns]
    rows.insert(rng.choice([0, 4, 8, 8]), [label, rng.choice(["in", "Total"]), *numbers])
    write(tmp_path / "d.csv", [["name", "kind", "x", "y", "u", "v"], *rows])
    alone = {"data": "d.csv", "fits": {"fit": "y ~ x"}}
    others = ["u ~ v", "y ~ x + u", {"formula": "v ~ x", "where": f'name != "{names[1]}"'}]
    for other in others:
        assert outcome({**alone, "fits": {"fit": "y ~ x", "other": other}}) == outcome(alone)
    shown = {**alone, "report": [{"data": {"fit": "fit", "columns": ["kind", "v"]}}]}
    assert outcome(shown) == outcome(alone)


SPEC = """\
each: client
data: {file: d.csv, label: shop}
fits:
  fit: y ~ x + zone
  top: {formula: y ~ x, where: 'zone != "Nord-Est"'}
report: [{data: fit}, {coefficients: fit}, {summary: top}]
chapters: [chapter.yaml]
"""
CHAPTER = """\
data: d.csv
fits:
  zones: {formula: y ~ x, by: zone}
report: [{data: zones}, {groups: zones}]
"""


def client_rows(client, rng, zones, count):
    rows = [
        [client, f"{client}-shop{i}", zones[i % len(zones)], i + 1, rng.randint(10, 99)]
        for i in range(count)
    ]
    sums = [sum(row[i] for row in rows) for i in (3, 4)]
    return [*rows, [client, "Total", "", *sums]]


def built(folder, rows, spec=SPEC, to="md,json"):
    folder.mkdir(exist_ok=True)
    write(folder / "d.csv", [["client", "shop", "zone", "x", "y"], *rows])
    (folder / "r.yaml").write_text(spec)
    (folder / "chapter.yaml").write_text(CHAPTER)
    return run(["build", str(folder / "r.yaml"), "-o", str(folder / "out"), "--to", to])


@pytest.mark.parametrize("seed", range(4))
def test_a_report_keeps_its_text_when_only_another_values_rows_change(tmp_path, seed):
    rng = random.Random(seed)
    ours = client_rows("Acme", rng, ["Sud", "Nord-Est", "Sud", "nordest"], 12)
    texts = set()
    for turn, zones in enumerate([["Isole", "Sud"], ["NORD-EST", "SUD", "Ovest", "sud"]]):
        theirs = client_rows("Secret", rng, [*zones, "Centro"], rng.randint(20, 30))
        rows = [*ours, *theirs] if turn == 0 else [*theirs, *ours]
        folder = tmp_path / str(turn)
        assert built(folder, rows, SPEC.replace("Nord-Est", "Centro")) == 0
        page = (folder / "out/r-Acme.md").read_text(encoding="utf-8")
        results = json.loads((folder / "out/r-Acme.json").read_text(encoding="utf-8"))
        assert [row["label"] for row in results["left_out"]] == ["Total"]
        assert "Secret" not in page + json.dumps(results)
        # The chapter has no `label`, so its rows go by their numbers in the file.
        page = re.sub(r"`[0-9a-f]{8,}…?`|(?<=row )\d+|(?m:^\| *\d+ *\|)", "", page)
        texts.add((re.sub(r"[ -]+", " ", page), json.dumps(results["fits"])))
    assert len(texts) == 1


def test_a_condition_finds_a_level_in_any_values_spelling(tmp_path):
    rng = random.Random(0)
    rows = client_rows("Acme", rng, ["Sud", "nordest"], 12)
    rows += client_rows("Other", rng, ["Sud", "Nord-Est"], 20)
    assert built(tmp_path, rows, to="json") == 0
    results = json.loads((tmp_path / "out/r-Acme.json").read_text(encoding="utf-8"))
    assert results["fits"]["top"]["n"] == 6


def test_data_without_the_column_must_be_declared_common(tmp_path, capsys):
    rows = client_rows("Acme", random.Random(0), ["Sud"], 5)
    write(tmp_path / "all.csv", [["x", "y"], [1, 2], [2, 5], [3, 7]])
    spec = "each: client\ndata: d.csv\nfits:\n  own: y ~ x\n  market:\n    formula: y ~ x\n"
    assert built(tmp_path, rows, spec + "    data: {file: all.csv}\n") == 1
    line = re.search("`(common: .*?)`", capsys.readouterr().err)[1]
    assert built(tmp_path, rows, spec + f"    data: {{file: all.csv, {line}}}\n", "json") == 0
    results = json.loads((tmp_path / "out/r-Acme.json").read_text(encoding="utf-8"))
    assert (results["fits"]["own"]["n"], results["fits"]["market"]["n"]) == (5, 3)


def test_rows_without_a_value_are_reported_to_the_builder_alone(tmp_path, capsys):
    rows = [*client_rows("Acme", random.Random(0), ["Sud"], 5), ["", "Stray", "Sud", 1, 2]]
    rows = [rows[-1], ["", "Lost", "Sud", 3, 1], *rows[:-2]]
    assert built(tmp_path, rows, "each: client\ndata: d.csv\nformula: y ~ x\nreport: [data]") == 0
    assert "d.csv:2:1: warning: this row and 1 more are in no report" in capsys.readouterr().err
    page = (tmp_path / "out/r-Acme.md").read_text(encoding="utf-8")
    assert "5 rows" in page and "Stray" not in page and "7 rows" not in page


def test_what_is_left_out_is_in_the_report_and_the_results_with_its_reason(tmp_path):
    names = [*REGIONS, "Italia", "Abroad"]
    rows = [["", name, "", 3 + i * 7 % 11, 20 + i * 5 % 13] for i, name in enumerate(names)]
    spec = "data: {file: d.csv, exclude: Abroad}\nformula: y ~ x\nreport: [steps]"
    assert built(tmp_path, rows, spec) == 0
    page = (tmp_path / "out/r.md").read_text(encoding="utf-8")
    assert "place that contains other rows: Italia (row 9)" in page
    assert "request: Abroad (row 10)" in page
    assert json.loads((tmp_path / "out/r.json").read_text(encoding="utf-8"))["left_out"] == [
        {"file": "d.csv", "row": 9, "label": "Italia", "reason": "place"},
        {"file": "d.csv", "row": 10, "label": "Abroad", "reason": "excluded"},
    ]


def test_a_remark_on_a_column_quotes_no_other_values_cell(tmp_path):
    rng = random.Random(0)
    rows = [*client_rows("Acme", rng, ["Sud"], 5)[:-1], *client_rows("Other", rng, ["Sud"], 5)[:-1]]
    rows[-1][-1] = "77 b"
    assert built(tmp_path, rows, "each: client\ndata: d.csv\nformula: y ~ x\nreport: [steps]") == 0
    assert "77 b" in (tmp_path / "out/r-Other.md").read_text(encoding="utf-8")
    assert "77 b" not in (tmp_path / "out/r-Acme.md").read_text(encoding="utf-8")
