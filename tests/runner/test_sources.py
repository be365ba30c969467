"""What a build says and remembers of several files and of lookups. The data is invented."""

import hashlib
import json
import shutil
from pathlib import Path

import pytest

SPEC = """\
data: {file: 'm/*.csv', file_column: client, join: {file: z.csv, key: zone}}
formula: y ~ x
report: [text: 'The slope is {{ fit.slope }}.']
"""
FILES = {
    "m/acme.csv": "x,y,zone\n1,2,low\n2,4,low\n3,5,top\n4,4,low\n",
    "m/zenith.csv": "Private\n\nx;y;zone\n1;1,5;hush\n2;4;mid\n3;5;low\n4;9;\n",
    "z.csv": "zone,rent\nlow,3\nmid,5\ntop,6\n",
}


@pytest.fixture
def months(project):
    for name, text in {"s.yaml": SPEC, **FILES}.items():
        project.save(name, text)
    return project


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()


def test_the_sources_line_and_the_results_name_every_file(months):
    run = months.run("build s.yaml --to md,json")
    assert run.status == 0
    assert "2 rows of the data have no match in z.csv" in run.err
    assert "It lacks the key “hush”. A row whose key is blank matches nothing." in run.err
    sources = json.loads(months.outputs()["s.json"])["sources"]
    assert [(s["file"], s["sha256"]) for s in sources] == [
        (Path(name).name, digest(text)) for name, text in FILES.items()
    ]
    listing = "".join(f"{s['sha256']}  {s['file']}\n" for s in sources[:2])
    page = months.outputs()["s.md"].decode()
    assert "2 files (**acme.csv** and **zenith.csv**), 8 rows in all" in page
    assert digest(listing)[:12] in page
    assert "zenith.csv — Lines above the header" in page


def test_a_file_that_comes_or_goes_makes_the_report_stale_and_diff_says_so(months):
    months.run("build s.yaml --to json")
    shutil.copy("output/s.json", "old.json")
    months.save("m/new.csv", "x,y,zone\n9,9,low\n")
    months.run("build s.yaml --to json")
    assert months.fit("s")["n"] == 9
    assert "The file `new.csv` is new." in months.run("diff old.json output/s.json").out
    Path("m/acme.csv").unlink()
    months.run("build s.yaml --to json")
    assert months.fit("s")["n"] == 5
    assert "`acme.csv` is no longer read." in months.run("diff old.json output/s.json").out


def test_each_tells_nothing_of_the_files_or_keys_of_another_value(months):
    months.save("m/zenith copy.csv", FILES["m/zenith.csv"])
    spec = SPEC.replace("file_column", "exclude: [zenith copy.csv], file_column")
    months.save("s.yaml", spec + "each: client\n")
    assert months.run("build s.yaml --to md,json").status == 0
    own = {name: text.decode() for name, text in months.outputs().items() if "acme" in name}
    assert len(own) == 2
    for secret in ("zenith", "hush", "no match", "Lines above", digest(FILES["m/zenith.csv"])[:12]):
        assert not any(secret in text for text in own.values())
    others = [text.decode() for name, text in months.outputs().items() if "zenith" in name]
    assert all("2 rows of the data have no match" in t and "acme" not in t for t in others)
