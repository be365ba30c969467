import re
from pathlib import Path
from urllib.parse import unquote

from reportgen.problems import Problem
from reportgen.render import PdfUnavailable, pdf


def links(page):
    found = re.findall(r'<a [^>]*href="([^"#]+)"', Path("output", page).read_text("utf-8"))
    assert all((Path("output", page).parent / unquote(link)).is_file() for link in found)
    return found


def test_a_report_links_its_files_its_translation_and_the_index_if_there_is_one(project):
    project.save("s/week/d.csv", project.rows)
    project.save("s/week/a.yaml", "lang: [en, it]\n" + project.spec)
    project.run("build s --to html,json,md,svg")
    assert links("week/a.html") == ["../index.html", "a.it.html", "a.json", "a.md"]
    assert links("week/a.it.html") == ["../index.html", "a.html", "a.it.json", "a.it.md"]
    project.run("build s/week/a.yaml --to html --lang it")
    assert links("a.html") == []


def test_a_report_loses_its_link_to_the_index_when_built_alone(project):
    project.save("a.yaml", project.spec)
    project.run("build . --to html")
    assert links("a.html") == ["index.html"]
    Path("output/index.html").unlink()
    project.run("build a.yaml --to html")
    assert links("a.html") == []


def test_a_report_of_each_leads_to_no_other_value(project):
    project.save("r.yaml", "each: g\nlang: [en, it]\n" + project.spec)
    project.run("build . --to html,json")
    assert links("r-a.html") == ["r-a.it.html", "r-a.json"]


def test_a_pdf_that_could_not_be_written_is_not_linked(project, monkeypatch):
    def unavailable(*_):
        raise PdfUnavailable(Problem("no PDF here"))

    monkeypatch.setattr(pdf, "render", unavailable)
    project.save("a.yaml", "pdf: css\n" + project.spec)
    assert "no PDF here" in project.run("build a.yaml").err
    assert links("a.html") == ["a.json"]


def test_an_exam_paper_links_to_nothing(project):
    spec = Path(__file__).parents[2] / "specs/exams/regression.yaml"
    assert project.run("exam --copies 1 --seed 1 --to html,md -o output", str(spec)).status == 0
    assert Path("output/regression-1-solution.html").exists()
    assert links("regression-1.html") == []


def test_the_index_lists_a_report_whose_folder_is_named_like_one_of_figures(project):
    project.save("s/key-figures/d.csv", project.rows)
    project.save("s/key-figures/a.yaml", "data: d.csv\nformula: y ~ x")
    project.run("build s --to html,md")
    assert any(Path("output/key-figures/a-figures").iterdir())
    assert links("index.html") == ["key-figures/a.html", "key-figures/a.md"]
