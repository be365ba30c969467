import signal
import subprocess
import sys
from pathlib import Path

import pytest

from reportgen.cli import run

SCRIPT = """
import os, signal, sys, time
from reportgen.runner.workers import Workers

def dies_on_two(job):
    yield job * 10
    if job == 2:
        os._exit(9)

def never_ends(job):
    yield os.getpid()
    time.sleep(600)

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    import polars  # which has a handler of its own
    with Workers(2) as workers:
        for job, result in workers.stream(globals()[sys.argv[1]], range(1, 5), lambda job: "lost"):
            print(job, result, flush=True)
"""


def start(tmp_path, work):
    (tmp_path / "script.py").write_text(SCRIPT)
    command = [sys.executable, tmp_path / "script.py", work]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)


def test_a_worker_that_dies_loses_only_its_own_job(tmp_path):
    lines = start(tmp_path, "dies_on_two").communicate()[0].splitlines()
    results = [[line[2:] for line in lines if line[0] == job] for job in "1234"]
    assert results == [["10", "None"], ["20", "lost", "None"], ["30", "None"], ["40", "None"]]


@pytest.mark.skipif(sys.platform == "win32", reason="sends signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_an_interrupted_or_killed_run_ends_with_its_workers(tmp_path, name):
    process = start(tmp_path, "never_ends")
    workers = {int(process.stdout.readline().split()[1]) for _ in range(2)}
    assert len(workers - {process.pid}) == 2
    process.send_signal(signal.Signals[name])
    process.communicate(timeout=120)  # the pipe stays open while a worker lives


def test_workers_set_the_same_exam_as_one_process(project):
    rows = "".join(f"{x},{x * x % 17}\n" for x in range(40))
    project.save("d.csv", "x,y\n" + rows)
    project.save(
        "e.yaml", project.spec + "exam: {sample: 6, questions: [{ask: Slope, answer: fit.slope}]}"
    )
    line = "exam e.yaml --copies 8 --to html -o"
    assert (project.run(f"{line} one").status, run(f"{line} two".split(), processes=2)) == (0, 0)
    assert Path("two/e-8-solution.html").exists()
    assert project.outputs("two") == project.outputs("one")


def test_charts_drawn_apart_and_pdfs_set_in_threads_are_those_of_one_process(project):
    project.save("a.yaml", "lang: [en, it]\n" + project.spec)
    line = "build a.yaml --force --to html,pdf -o"
    assert (project.run(f"{line} one").status, run(f"{line} two".split(), processes=2)) == (0, 0)
    assert Path("two/a.it.pdf").read_bytes().startswith(b"%PDF")
    assert project.outputs("two") == project.outputs("one")
