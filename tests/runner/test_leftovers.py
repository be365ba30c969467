import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from reportgen.problems import ReportError
from reportgen.runner.outputs import Outputs

ROWS = "x,y,g\n" + "".join(f"{x},{x * x},{g}\n" for g in ("Acme", "Zenith") for x in range(4))
WITHOUT_ZENITH = ROWS.partition("0,0,Zenith")[0]
EXAM = "exam: {sample: 6, questions: [{ask: Slope, answer: fit.slope}]}\n"


@pytest.fixture
def clients(project):
    project.save("d.csv", ROWS)
    project.save("r.yaml", project.spec + "each: g")
    assert project.run("build . --to html,json").status == 0
    return project


@pytest.fixture
def exam(project):
    project.save("d.csv", "x,y\n" + "".join(f"{x},{x * x % 17}\n" for x in range(40)))
    project.save("e.yaml", project.spec + EXAM)
    return lambda more: project.run(f"exam e.yaml {more}")


def test_a_gone_value_loses_its_files_in_every_format_on_another_machine(clients, monkeypatch):
    shutil.copytree(".", "../elsewhere")
    shutil.rmtree("../cache")
    monkeypatch.chdir("../elsewhere")
    clients.save("d.csv", WITHOUT_ZENITH)
    assert "removed output/r-Zenith.html" in clients.run("build r.yaml --to json").out
    assert [*clients.outputs()] == ["r-Acme.html", "r-Acme.json"]


def test_an_index_stays_until_it_would_name_a_gone_value(clients):
    clients.run("build r.yaml --to html --force")
    assert b"Zenith" in clients.outputs()["index.html"]
    clients.save("d.csv", WITHOUT_ZENITH)
    assert "removed output/index.html" in clients.run("build r.yaml --to html").out
    clients.run("build . --to html")
    assert b"Acme" in clients.outputs()["index.html"]


def test_the_list_of_our_files_names_nobody(clients):
    listed = b"".join(file.read_bytes() for file in Path("output/.reportgen").iterdir())
    assert listed and b"Acme" not in listed and b"r.yaml" not in listed


def test_a_file_that_the_user_changed_or_put_there_stays(clients):
    clients.save("output/r-Zenith.html", "With my remarks")
    shutil.copy("output/r-Zenith.json", "output/r-Copy.json")
    clients.save("d.csv", WITHOUT_ZENITH)
    assert "r-Zenith.html: warning" in clients.run("build . --to html,json").err
    others = [name for name in clients.outputs() if "Acme" not in name]
    assert others == ["index.html", "r-Copy.json", "r-Zenith.html"]


def test_a_file_that_has_become_an_input_stays(project):
    project.save("a.yaml", project.spec)
    project.run("build . --to md")
    Path("a.yaml").unlink()
    project.save("b.yaml", "report: [include: output/a.md]")
    project.run("build . --to md")
    assert [*project.outputs()] == ["a.md", "b.md"]


def test_a_gone_spec_loses_its_files_and_folders_when_its_folder_is_built(project):
    project.save("a.yaml", project.spec)
    project.save("week/b.yaml", "data: ../d.csv\nformula: y ~ x")
    project.run("build . --to json,svg")
    shutil.rmtree("week")
    project.run("build a.yaml --to json")
    assert "week/b.json" in project.outputs()
    project.run("build . --to json")
    assert ([*project.outputs()], Path("output/week").exists()) == (["a.json"], False)


def test_other_folders_and_specs_that_no_search_finds_keep_their_files(project):
    for name in ("one/a.yaml", "two/b.yaml", "one/deep/c.yaml"):
        project.save(name, "report: [text: Hello]")
    project.save("one/d.json", '{"report": [{"text": "Hello"}]}')
    for source in ("two", "one/deep/c.yaml", "one/d.json", "one"):
        project.run(f"build {source} --to json")
    assert [*project.outputs()] == ["a.json", "b.json", "c.json", "d.json", "deep/c.json"]


def test_a_language_is_gone_when_the_spec_drops_it_and_not_under_lang(project):
    project.save("a.yaml", project.spec + "lang: [en, it]")
    project.run("build a.yaml --to html")
    project.run("build a.yaml --to html --lang en")
    assert [*project.outputs()] == ["a.html", "a.it.html"]
    project.save("a.yaml", project.spec)
    project.run("build a.yaml --to html")
    assert [*project.outputs()] == ["a.html"]


@pytest.mark.parametrize("mistake", ["eech: g", "each: nope", "each: [", "expect: {fit.n: 1}"])
def test_a_spec_with_a_mistake_loses_nothing(clients, mistake):
    before = clients.outputs()
    clients.save("r.yaml", clients.spec + mistake)
    assert clients.run("build . --to html,json").status == 1
    assert clients.outputs() == before


def test_a_value_that_fails_keeps_its_files_while_a_gone_one_loses_them(clients):
    clients.save("d.csv", WITHOUT_ZENITH.replace("Acme", "New") + "1,1,Acme\n")
    assert clients.run("build . --to html").status == 1
    assert [*clients.outputs()] == ["index.html", "r-Acme.html", "r-Acme.json", "r-New.html"]
    assert b"Zenith" not in clients.outputs()["index.html"]


def test_a_gone_student_loses_their_files_and_the_others_keep_every_format(project, exam):
    exam("--copies 2 --to html,moodle")
    exam("--copies 1 --to json")
    left = [name for name in project.outputs("exam-output") if "-key" not in name]
    assert left == ["e-1-solution.html", "e-1.html"]


def test_papers_with_other_data_do_not_stay_beside_a_new_key(project, exam):
    exam("--copies 1 --to html")
    exam("--copies 1 --to json --seed other")
    assert all("-key" in name for name in project.outputs("exam-output"))


@pytest.mark.parametrize(
    ("built", "folder"), [(".", "output"), ("e.yaml", "output"), (".", "output/quiz")]
)
def test_an_exam_is_never_written_into_a_site(project, exam, built, folder):
    project.run(f"build {built} --to html")
    before = project.outputs()
    run = exam(f"--copies 1 --to html -o {folder}")
    assert (run.status, "publish" in run.err, project.outputs()) == (1, True, before)


@pytest.mark.parametrize("lost", ["e-key.json", ".reportgen/files"])
def test_a_site_is_never_written_into_an_exam(project, exam, lost):
    exam("--copies 1 --to html")
    Path("exam-output", lost).unlink()
    run = project.run("build . --to html -o exam-output")
    assert (run.status, "holds an exam" in run.err) == (1, True)
    assert not Path("exam-output/index.html").exists()


KILLED = """
import os, sys
from pathlib import Path
from reportgen.runner.outputs import Outputs

steps = iter(range(99))

def kill(event, arguments):
    if event in ("os.rename", "os.remove", "os.rmdir") and next(steps) == int(sys.argv[1]):
        os._exit(9)

import filelock
sys.addaudithook(kill)
Outputs(Path("output")).write(dict.fromkeys(["paper", "fresh", "key"], b"new"), "spec")
"""


@pytest.mark.parametrize("step", range(9))
def test_a_killed_run_never_mixes_old_and_new_and_the_next_clears_up(project, step):
    old = dict.fromkeys(["paper", "key"], b"old")
    Outputs(Path("output")).write(old, "spec")
    assert subprocess.run([sys.executable, "-c", KILLED, str(step)]).returncode == 9
    assert len(set(project.outputs().values())) <= 1
    Outputs(Path("output")).open_for("exam")
    assert project.outputs() in (old, dict.fromkeys(["paper", "fresh", "key"], b"new"))
    assert {file.name for file in Path("output/.reportgen").iterdir()} <= {"files", "lock"}


def test_a_file_that_is_open_in_word_is_named_with_the_cure(project, monkeypatch):
    outputs, real = Outputs(Path("output")), Path.replace
    outputs.write(earlier := {"a.html": b"old", "a.docx": b"old"}, "spec")

    def locked(source, destination):
        if source == Path("output/a.docx"):
            raise PermissionError(errno.EACCES, "Access is denied", str(source))
        return real(source, destination)

    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises(ReportError, match=r"(?s)^output/a\.docx: .*close it"):
        outputs.write(dict.fromkeys(earlier, b"new"), "spec")
    assert project.outputs() == earlier


def test_where_files_have_no_numbers_only_an_input_is_taken_for_one(project, monkeypatch):
    real = Path.stat

    def unnumbered(path, **options):
        mode, _, *rest = real(path, **options)
        return os.stat_result([mode, 0, *rest])

    monkeypatch.setattr(Path, "stat", unnumbered)
    project.save("a.html", "old")
    outputs = Outputs(Path())
    outputs.protect([Path("d.csv").absolute()])
    outputs.write({"a.html": b"new"}, "spec")
    assert Path("a.html").read_text() == "new"
    with pytest.raises(ReportError, match="overwrite an input"):
        outputs.write({"d.csv": b"new"}, "spec")
