import re
from pathlib import Path

import pytest

from reportgen.problems import Problem
from reportgen.render import PdfUnavailable, render


def test_build_defaults_to_specs_mirrors_them_and_links_them(project):
    project.save("specs/one.yaml", project.spec.replace("d.csv", "../d.csv"))
    project.save("specs/week 2/two.yml", project.spec.replace("d.csv", "../../d.csv"))
    for ignored in ("templates/locales/xx.yaml", ".github/ci.yaml", ".hidden.yaml"):
        project.save(f"specs/{ignored}", "not: a spec")
    assert project.run("build --to html,json").status == 0
    outputs = project.outputs()
    assert [*outputs] == [
        "index.html",
        "one.html",
        "one.json",
        "week 2/two.html",
        "week 2/two.json",
    ]
    assert all(link in outputs["index.html"] for link in (b"one.json", b"week%202/two.html"))


def test_check_writes_nothing(project):
    project.save("a.yaml", project.spec)
    before = project.outputs("..")
    assert project.run("check a.yaml").status == 0
    assert project.outputs("..") == before


@pytest.mark.parametrize("command", ["check", "build --to json", "build --to html"])
def test_problems_do_not_depend_on_the_formats(project, command):
    project.save("a.yaml", project.spec.replace("fit.slope", "fit.slop") + "expect: {fit.n: 9}")
    run = project.run(f"{command} a.yaml")
    assert (run.status, sorted(re.findall(r"(?m)^a\.yaml:(\d)", run.err))) == (1, ["3", "4"])
    assert not project.outputs()


def test_mistakes_in_the_shape_and_in_the_data_come_in_one_run(project):
    project.save("a.yaml", "data: d.csv\nformula: y ~ x\nfits:\n a: {exlude: 1}\n b: {by: nope}")
    err = project.run("check a.yaml").err
    assert re.findall(r"(?m)^a\.yaml:(\d)", err) == ["4", "5"]


def test_a_report_with_a_problem_keeps_its_old_files_and_stops_no_other(project):
    for name in "ab":
        project.save(f"{name}.yaml", project.spec)
    project.run("build . --to html")
    before = project.outputs()
    project.save("a.yaml", project.spec.replace("y ~ x", "y ~ z"))
    project.save("b.yaml", project.spec + "title: New")
    assert project.run("build . --to html").status == 1
    after = project.outputs()
    assert (after["a.html"], b"New" in after["b.html"]) == (before["a.html"], True)
    assert b"a.html" in after["index.html"]


def test_a_fault_of_our_own_stops_no_other_report(project, monkeypatch):
    def faulty(document, format, stem, render_context):
        return {}[stem] if stem == "a" else render(document, format, stem, render_context)

    monkeypatch.delenv("REPORTGEN_DEBUG")
    monkeypatch.setattr("reportgen.runner.rendering.render", faulty)
    for name in "ab":
        project.save(f"{name}.yaml", project.spec)
    run = project.run("build a.yaml b.yaml --to html")
    assert (run.status, "internal error" in run.err, [*project.outputs()]) == (1, True, ["b.html"])


def test_the_first_language_has_the_plain_name_unless_one_is_asked_for(project):
    project.save("a.yaml", project.spec + "lang: [en, it]")
    project.run("build a.yaml --to html")
    project.run("build a.yaml --to html --lang it -o alone")
    both = project.outputs()
    assert [*both] == ["a.html", "a.it.html"]
    assert (b'lang="en"' in both["a.html"], b'lang="it"' in both["a.it.html"]) == (True, True)
    unlinked = re.sub(rb'(?s)<nav class="links".*?</nav>\n', b"", both["a.it.html"])
    assert project.outputs("alone") == {"a.html": unlinked}


def test_a_problem_in_one_language_stops_both(project):
    project.save("a.yaml", "lang: [en, it]\nreport: [text: {en: Fine, it: '{{ nope }}'}]")
    assert (project.run("build a.yaml --to html").status, project.outputs()) == (1, {})


def test_each_makes_a_report_for_each_value_and_one_may_fail_alone(project):
    project.save("d.csv", project.rows.replace(",b", ",../b") + "1,1,lonely\n")
    project.save("r.yaml", project.spec + "each: g")
    run = project.run("build r.yaml --to json")
    assert (run.status, "failed r-lonely" in run.out) == (1, True)
    assert [*project.outputs()] == ["r-a.json", "r-b.json"]
    assert [project.fit(f"r-{g}")["slope"] for g in "ab"] == pytest.approx([0.6, 2])


def test_each_keeps_clear_of_another_specs_name(project):
    project.save("r.yaml", project.spec + "each: g")
    project.save("r-a.yaml", project.spec)
    assert project.run("build . --to json").status == 0
    assert (len(project.outputs()), project.fit("r-a")["n"]) == (3, 8)


def test_two_specs_never_share_an_output(project):
    project.save("a.yaml", project.spec)
    project.save("A.yml", project.spec)
    for _ in range(2):
        run = project.run("build . --to json")
        assert (run.status, "for both A.yml and a.yaml" in run.err) == (1, True)


def test_a_chapter_in_a_folder_is_not_also_built_alone(project):
    project.save("book.yaml", "chapters: part.yaml")
    project.save("part.yaml", project.spec)
    for _ in range(2):
        assert (project.run("build . --to json").status, [*project.outputs()]) == (0, ["book.json"])
    project.run("build . part.yaml --to json")
    assert "part.json" in project.outputs()


def test_a_chapter_with_each_is_reported_once(project):
    project.save("one.yaml", project.spec + "each: g")
    project.save("book.yaml", "chapters: one.yaml")
    run = project.run("check book.yaml")
    found = re.findall(r"(?m)^\S.*", run.err)
    assert (run.status, found) == (1, ['one.yaml:4:7: a chapter cannot have "each"'])


def test_specs_that_are_each_others_chapters_are_not_skipped_in_silence(project):
    project.save("a.yaml", "chapters: b.yaml")
    project.save("b.yaml", "chapters: a.yaml")
    assert "includes itself" in project.run("check .").err


def test_set_changes_the_rows_and_a_mistyped_name_builds_nothing(project):
    project.save(
        "a.yaml", project.spec + "params: {group: a}\nfits: {fit: {where: g == params.group}}"
    )
    run = project.run("build a.yaml --to json --set gruop=b")
    assert (run.status, 'did you mean "group"' in run.err, project.outputs()) == (1, True, {})
    project.run("build a.yaml --to json --set group=b")
    assert project.fit("a")["n"] == 3


def test_a_warning_is_repeated_when_skipped_and_is_a_problem_when_strict(project):
    project.save("a.yaml", "data: {values: {x: [35, 35, 35, 36], y: [1, 2, 4, 3]}}\nformula: y ~ x")
    first, second = (project.run("build a.yaml --to json") for _ in range(2))
    assert (first.status, "warning:" in first.err) == (0, True)
    assert (second.err, "unchanged" in second.out) == (first.err, True)
    assert project.run("build a.yaml --to json --strict").status == 1


def test_without_pango_the_other_formats_are_written_and_the_run_fails(project, monkeypatch):
    def without_pdf(document, format, stem, render_context):
        if format == "pdf":
            raise PdfUnavailable(Problem("install Pango"))
        return render(document, format, stem, render_context)

    monkeypatch.setattr("reportgen.runner.rendering.render", without_pdf)
    project.save("a.yaml", "pdf: css\n" + project.spec)
    for _ in range(2):
        run = project.run("build a.yaml")
        assert (run.status, run.err, [*project.outputs()]) == (
            1,
            "install Pango\n",
            ["a.html", "a.json"],
        )


def test_a_file_outside_is_read_only_when_allowed_even_through_a_link(project):
    project.save("../far/d.csv", project.rows)
    Path("link.csv").symlink_to("../far/d.csv")
    for name in ("../far/d.csv", "link.csv"):
        project.save("a.yaml", project.spec.replace("d.csv", name))
        assert project.run("build a.yaml --to json --allow ../far").status == 0
        assert "--allow" in project.run("build a.yaml --to json").err


@pytest.mark.parametrize(
    ("argument", "words"),
    [
        ("phone.yaml", "phones.yaml"),
        ("d.csv", "reportgen init"),
        ("empty", "no spec"),
        ("", "init"),
    ],
)
def test_a_wrong_spec_argument_is_a_problem_with_a_hint(project, argument, words):
    Path("empty").mkdir()
    if argument:
        project.save("phones.yaml", project.spec)
    run = project.run(f"build {argument}")
    assert (run.status, words in run.err) == (1, True)


@pytest.mark.parametrize(
    "line", ["", "bild", "build --to exe", "build --set a", "build --lang ../x"]
)
def test_a_wrong_command_line_exits_with_2(project, line):
    with pytest.raises(SystemExit, match="2"):
        project.run(line)


def test_workers_write_the_same_bytes_as_one(project):
    project.save("r.yaml", project.spec + "each: g\nlang: [en, it]")
    project.save("s.yaml", project.spec)
    project.run("build . --to html,json -o one")
    process = project.start("build . --to html,json -o many")
    assert (process.communicate()[1].count("Traceback"), process.returncode) == (0, 0)
    assert (len(project.outputs("many")), project.outputs("many")) == (11, project.outputs("one"))


def test_the_program_letters_its_charts_in_our_fonts(project):
    project.save("a.yaml", "data: d.csv\nformula: y ~ x\nplots: {p: scatter}\nreport: [plot: p]")
    _, errors = project.start("build a.yaml --to png -o own").communicate()
    project.run("build a.yaml --to png --force")
    assert "findfont" not in errors
    assert project.outputs("own") == project.outputs() != {}
