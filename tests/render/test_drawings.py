import os
import subprocess
import sys

import pytest
from render.specimen import chart_of, context, page_of

from reportgen.cache import FolderCache
from reportgen.document.chart import Points
from reportgen.document.nodes import Figure
from reportgen.render import render
from reportgen.render.drawings import Drawings

REPORT = page_of(Figure(chart_of(Points((0.5, 1), (1, 2)))))


def html(cache, code="en"):
    return render(REPORT, "html", "report", context(code=code, drawings=Drawings(cache)))


def test_a_cached_drawing_is_not_drawn_again_and_changes_no_byte(tmp_path, monkeypatch):
    fresh = html(None)
    assert html(tmp_path / "cache") == fresh
    monkeypatch.delattr("reportgen.render.charts.figure.draw")
    assert html(tmp_path / "cache") == fresh


def test_each_number_format_has_its_own_drawing(tmp_path):
    html(tmp_path / "cache")
    assert html(tmp_path / "cache", "it") == html(None, "it")


@pytest.mark.parametrize("damage", [lambda data: data[:40], lambda data: data + b"<script>"])
def test_a_damaged_entry_is_ignored(tmp_path, damage):
    fresh = html(tmp_path / "cache")
    entries = list((tmp_path / "cache").iterdir())
    for entry in entries:
        entry.write_bytes(damage(entry.read_bytes()))
    assert len(entries) == 1
    assert html(tmp_path / "cache") == fresh


def test_another_version_of_ourselves_draws_again(tmp_path, monkeypatch):
    with monkeypatch.context() as older:
        older.setattr("reportgen.cache._fingerprint", lambda: "older")
        older.setattr("reportgen.render.charts.figure.draw", lambda *job: b"<svg>outdated</svg>")
        assert b"outdated" in html(tmp_path / "cache")["report.html"]
    assert html(tmp_path / "cache") == html(None)


def test_a_full_cache_keeps_its_newest_entries(tmp_path, monkeypatch):
    monkeypatch.setattr("reportgen.cache.MOST_ENTRIES", 4)
    store = FolderCache(tmp_path / "store")
    for age, key in enumerate("abcde"):
        store.put(key, b"item")
        os.utime(tmp_path / "store" / key, (age, age))
    store.prune()
    assert [key for key in "abcde" if store.get(key)] == ["d", "e"]


def test_a_link_in_the_cache_is_not_written_through(tmp_path):
    html(tmp_path / "cache")
    (tmp_path / "thesis").write_text("mine")
    for entry in list((tmp_path / "cache").iterdir()):
        entry.unlink()
        entry.symlink_to(tmp_path / "thesis")
    html(tmp_path / "cache")
    assert (tmp_path / "thesis").read_text() == "mine"


def test_the_entry_points_import_no_heavy_library():
    script = "import sys, reportgen.render.context, reportgen.render.index; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"numpy", "matplotlib", "jinja2", "weasyprint", "typst"} & set(loaded)
