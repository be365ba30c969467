import errno
import random
import re
from pathlib import Path

import pytest

from reportgen.problems import ReportError
from reportgen.runner.names import folded, safe_names
from reportgen.runner.outputs import Outputs


@pytest.mark.parametrize("step", ["write_bytes", "replace"])
@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space"), KeyboardInterrupt()])
def test_a_failure_halfway_leaves_the_earlier_files_whole(project, monkeypatch, step, failure):
    outputs, earlier = Outputs(Path("output")), {"a": b"old", "c": b"old"}
    outputs.write(earlier, "spec")
    real, calls = getattr(Path, step), iter(range(99))

    def third_fails(*arguments):
        if next(calls) == 2:
            raise failure
        return real(*arguments)

    monkeypatch.setattr(Path, step, third_fails)
    with pytest.raises(ReportError if isinstance(failure, OSError) else KeyboardInterrupt):
        outputs.write(dict.fromkeys("abc", b"new"), "spec")
    assert project.outputs() == earlier


@pytest.mark.parametrize("name", ["../a", "link/a", "file"])
def test_no_name_or_link_leads_out_of_the_output_folder(project, name):
    project.save("far/a", "mine")
    Path("output").mkdir()
    Path("output/link").symlink_to("../far")
    Path("output/file").symlink_to("../far/a")
    with pytest.raises(ReportError, match="outside the output folder"):
        Outputs(Path("output")).write({name: b"new"}, "spec")
    assert (project.outputs("far"), Path("a").exists()) == ({"a": b"mine"}, False)


@pytest.mark.parametrize("reader", ["a", "z"])
def test_no_output_overwrites_an_input_of_any_spec_of_the_run(project, reader):
    project.save("a.md", "My prose.")
    project.save("a.yaml", project.spec)
    project.save(f"{reader}.yaml", "report: [include: a.md]")
    run = project.run("build . -o . --to md")
    assert (run.status, "overwrite an input" in run.err) == (1, True)
    assert Path("a.md").read_text() == "My prose."


def test_an_output_folder_that_is_a_file_is_a_problem(project):
    project.save("a.yaml", project.spec)
    assert "cannot write" in project.run("build a.yaml --to json -o d.csv").err


def test_plain_values_keep_their_spelling():
    names = safe_names("r", ["Nord", "Valle d'Aosta", "Città", "北京", "a-b", "a/b"])
    assert [*names.values()][:5] == ["r-Nord", "r-Valle-d-Aosta", "r-Città", "r-北京", "r-a-b"]


def test_names_are_safe_distinct_and_independent_of_order():
    random_ = random.Random(1)
    pieces = [*"aAé/\\.:- \n\0*", "e\u0301", "x" * 300]
    values = sorted({"".join(random_.choices(pieces, k=random_.randint(0, 3))) for _ in range(999)})
    names = safe_names("r", values, taken=["r-a"])
    assert len({"r-a", *map(folded, names.values())}) == len(values) + 1
    assert all(re.fullmatch(r"r-[\w-]{1,90}", name) for name in names.values())
    assert safe_names("r", reversed(values), taken=["r-a"]) == names
