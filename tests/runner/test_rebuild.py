import os
from pathlib import Path

import pytest

from reportgen.cache import FolderCache

BUILD = "build a.yaml --to html"


@pytest.fixture
def built(project):
    project.save(
        "a.yaml", project.spec + "params: {p: 1}\nappendix: [include: b.md]\nchapters: c.yaml"
    )
    project.save("b.md", "More.")
    project.save("c.yaml", "report: [text: One]")
    assert "wrote" in project.run(BUILD).out
    return project


def test_a_file_that_is_only_touched_rebuilds_nothing(built):
    os.utime("d.csv", (1, 1))
    assert built.run(BUILD).out == "unchanged a.yaml\n"


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("a.yaml", "The", "Our"),
        ("d.csv", "5,5", "5,6"),
        ("b.md", "More", "Less"),
        ("c.yaml", "One", "Two"),
        ("output/a.html", "slope", "slide"),
    ],
)
def test_changed_contents_rebuild_whatever_the_size_and_time(built, file, old, new):
    was = Path(file).stat()
    built.save(file, Path(file).read_text("utf-8").replace(old, new))
    os.utime(file, ns=(was.st_atime_ns, was.st_mtime_ns))
    assert "wrote" in built.run(BUILD).out


@pytest.mark.parametrize(
    "more", ["--force", "--set p=2", "--lang it", "--to html,json", "-o other"]
)
def test_other_options_rebuild(built, more):
    assert "wrote" in built.run(f"{BUILD} {more}").out


def test_a_new_override_rebuilds(built):
    built.save("templates/custom.css", "p { color: teal }")
    built.run(BUILD)
    assert b"teal" in built.outputs()["a.html"]


def test_a_missing_output_rebuilds(built):
    Path("output/a.html").unlink()
    built.run(BUILD)
    assert [*built.outputs()] == ["a.html"]


def test_another_version_of_ourselves_rebuilds(built, monkeypatch):
    monkeypatch.setattr("reportgen.cache._fingerprint", lambda: "newer")
    assert "wrote" in built.run(BUILD).out


@pytest.mark.parametrize("damage", ["", "[]", '{"pages": 1}'])
def test_a_damaged_record_only_costs_a_rebuild(built, damage):
    [record] = Path("../cache/reportgen/builds").iterdir()
    record.write_text(damage)
    assert "wrote" in built.run(BUILD).out


@pytest.mark.parametrize("shape", [b"[]", b"{}", b'{"pages": 1}'])
def test_a_record_of_another_shape_only_costs_a_rebuild(built, shape):
    [record] = Path("../cache/reportgen/builds").iterdir()
    FolderCache(record.parent).put(record.name, shape)
    assert "wrote" in built.run(BUILD).out


def test_the_index_links_skipped_reports_and_forgets_removed_ones(built):
    built.save("new.yaml", built.spec)
    built.run("build . --to html")
    assert all(name in built.outputs()["index.html"] for name in (b'"a.html', b"new.html"))
    Path("new.yaml").unlink()
    built.run("build . --to html")
    assert b"new.html" not in built.outputs()["index.html"]


def test_a_run_with_nothing_to_do_imports_nothing_heavy(built, monkeypatch):
    built.start("build . --to html").communicate()
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    out, err = built.start("build . --to html").communicate()
    imported = {line.split()[-1] for line in err.splitlines()}
    assert (out, "argparse" in imported) == ("unchanged a.yaml\n", True)
    assert not imported & {"numpy", "pydantic", "yaml", "polars", "jinja2"}
