import html
import re
from pathlib import Path

import pypdfium2
import pytest

ANSWERS = ["fit.slope", "fit.intercept", "fit.r2", "fit.predict(40)", "fit.mean_y"]


def words(name, without="\0"):
    page = re.sub(r"(?s)<style>.*?</style>", "", Path("exam-output", name).read_text("utf-8"))
    page = page.replace(without, "")
    return html.unescape(re.sub(r"<[^>]+>", " ", page)).replace("−", "-")


def pages(name):
    with pypdfium2.PdfDocument(Path("exam-output", name)) as pdf:
        return [page.get_textpage().get_text_range() for page in pdf]


@pytest.mark.parametrize(
    "wishes", [{}, {"groups": ["a", "b"]}, {"n": 20, "x": [1, 4], "y": [1, 5], "two_way": True}]
)
def test_a_paper_holds_no_result_and_its_solution_holds_them_all(exam, wishes):
    [copy] = exam(ANSWERS, "--copies 1 --to html,md --seed hush", generate=wishes).copies
    paper = Path("exam-output/e-1.html").read_text("utf-8")
    described = " ".join(re.findall(r'(?:alt|aria-label|title)="([^"]*)"', paper))
    grid = re.findall(r"(?s)<figure class=.figure.*?</figure>", paper)
    assert len(grid) == 1 and "<use" not in grid[0]  # no point is drawn on it
    text = words("e-1.html", without=grid[0]) + described + words("e-1.md")
    given = {*range(len(copy["data"]["x"]) + 1), *range(6)}  # rows, tables, questions and points
    given |= {value for column in copy["data"].values() for value in column}
    assert {float(n) for n in re.findall(r"\d+(?:\.\d+)?", text)} <= given
    assert "hush" not in paper
    numbers = [float(n) for n in re.findall(r"-?\d+\.?\d*", words("e-1-solution.html"))]
    for question in copy["questions"]:
        assert min(abs(n - question["answer"]) for n in numbers) <= 0.005


def test_the_stack_starts_each_paper_on_a_new_sheet(exam):
    exam(options="--copies 2 --to pdf", story="Long.\n\n" * 45)
    single, stack = pages("e-1.pdf"), pages("e-papers.pdf")
    assert len(single) == 3 and len(stack) == 8
    assert "Copy 1" in stack[0] and not stack[3].strip() and "Copy 2" in stack[4]
    assert "±" in pages("e-key.pdf")[0]


def test_each_language_has_its_own_words_and_the_same_data(exam, project):
    exam(["fit.r2"], "--copies 1 --to html", {"lang": ["en", "it"]})
    assert re.search(r"Soluzione.*0,\d\d", words("e-1-solution.it.html"), re.S)
    tables = [re.findall(r"\d+", words(name))[:25] for name in ("e-1.html", "e-1.it.html")]
    assert tables[0] == tables[1] and "e-key.it.json" in project.outputs("exam-output")


def test_ids_and_names_stay_text_and_make_safe_distinct_files(exam, project):
    ids = ["007", "../up", "NA", "a", "a-solution", "key", "1.50"]
    rows = "".join(f"{id};<b>Ünal</b>;=1+1;x@example.org\n" for id in ids)
    project.save("class.csv", "Matricola;Cognome;Nome;Email\n" + rows)
    run = exam(options="--roster class.csv --to html")
    assert [copy["id"] for copy in run.copies] == ids
    assert len(project.outputs("exam-output")) == 2 * len(ids) + 2  # the key and the sheet
    assert not any("/" in name for name in project.outputs("exam-output"))
    assert "007 · <b>Ünal</b> =1+1" in words("e-007.html") and "@" not in words("e-007.html")


@pytest.mark.parametrize(
    ("roster", "said"),
    [
        ("id,name\n1,A\n1,B\n", 'class.csv:3: the id "1" is there twice'),
        ("id,name\n1,A\n,B\n2,C\n", "has no id"),
        ("Rossi Mario\nVerdi Anna\nNeri Ugo\n", "seems to be a student"),
        ("s100,A\ns101,B\n", "seems to be a student"),
    ],
)
def test_a_doubtful_roster_is_refused(exam, project, roster, said):
    project.save("class.csv", roster)
    run = exam(options="--roster class.csv --to json")
    assert run.status == 1 and said in run.err and not project.outputs("exam-output")


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"answers": ["fit.slop"]}, 'did you mean "slope"'),
        ({"answers": [{"ask": "{{ nope }}", "answer": "fit.r"}]}, 'no "nope"'),
        ({"generate": {"x": [9, 1]}}, "from the least to the most"),
        ({"generate": {"groups": ["a", "b"], "outlier": True}}, "does not go with"),
        ({"generate": {"n": 61}}, "limit of 60"),
        ({"generate": {}, "sample": 5}, 'either "generate" or "sample"'),
        ({"top": {"formula": "y ~ a + b"}}, "one x and one y"),
        ({"top": {"fits": {"fit": {"by": "class"}}}}, 'no column "class"'),
        ({"top": {"data": "d.csv"}}, '"file" has no use'),
        ({"top": {"data": "d.csv"}, "sample": 8}, "8 usable ones"),
    ],
)
def test_exam_and_check_report_the_same_mistake_at_its_line(exam, project, changes, said):
    for run in (exam(**changes), project.run("check e.yaml")):
        assert run.status == 1 and said in run.err and re.match(r"e\.yaml:\d+", run.err)


def test_build_gives_the_ordinary_report_of_a_specimen_without_the_questions(exam, project):
    exam([{"ask": "Top secret?", "answer": "fit.r2"}])
    assert project.run("build e.yaml --to html").status == 0
    assert "specimen" in words("../output/e.html") and "secret" not in words("../output/e.html")


def test_a_question_can_refer_to_the_data_table(exam):
    asked = [{"ask": "See [](#data).", "answer": "fit.r"}]
    [copy] = exam(asked, "--copies 1 --to html,moodle", story="# A\n\n[](#a)").copies
    assert copy["questions"][0]["ask"] == "See Table\xa01."
    assert re.search(r"See\s+Table\s1", words("e-1.html"))


@pytest.mark.parametrize(
    ("roster", "ids"),
    [
        (
            "Nome\nRossi Mario\nDe Luca, Anna\nRossi Ugo\n",
            ["Rossi Mario", "De Luca, Anna", "Rossi Ugo"],
        ),
        ("id;cognome\n1;Media\n2;Rossi\n3;Totale\n", ["1", "2", "3"]),
        ("Class of 2026\n\nstudent_id,name\nab1,A\nab2,B\n", ["ab1", "ab2"]),
    ],
)
def test_a_roster_loses_no_student(exam, project, roster, ids):
    project.save("class.csv", roster)
    assert [copy["id"] for copy in exam(options="--roster class.csv --to json").copies] == ids


def test_a_sample_is_marked_on_the_numbers_that_its_paper_prints(exam, project):
    rows = (f"{1000 + i**3 / 7},{i * i % 13 + i / 3}" for i in range(30))
    project.save("d.csv", "\n".join(["x,y", *rows]))
    [copy] = exam(["fit.mean_x"], "--copies 1 --to html", {"data": "d.csv"}, sample=5).copies
    printed = [float(n.replace(",", "")) for n in re.findall(r"[\d,]{4,}\.\d+", words("e-1.html"))]
    assert copy["questions"][0]["answer"] == pytest.approx(sum(printed[:5]) / 5, rel=1e-14)


@pytest.mark.parametrize(
    ("fields", "point"), [({"absorb": "g"}, 'x=2, g="a"'), ({"family": "logit"}, "2")]
)
def test_a_solution_predicts_as_its_kind_of_fit_does(exam, project, fields, point):
    rows = (f"{i % 7},{i * i % 5 % 2},{'abc'[i % 3]}" for i in range(60))
    project.save("d.csv", "\n".join(["x,y,g", *rows]))
    top = {"data": "d.csv", "fits": {"fit": fields}}
    [copy] = exam([f"fit.predict({point})"], "--copies 1 --to html", top, sample=50).copies
    table = words("e-1-solution.html").rpartition("Predict")[2]
    printed = [float(number) for number in re.findall(r"\d\.\d+", table)]
    assert printed[0] == pytest.approx(copy["questions"][0]["answer"], abs=0.006)


def test_a_solution_draws_the_line_of_a_group_that_is_asked_about(exam):
    top, wishes = {"fits": {"fit": {"by": "group"}}}, {"groups": ["day", "night"]}
    run = exam(["fit.groups.night.slope"], "--copies 1 --to md", top, generate=wishes)
    assert run.status == 0, run.err
    assert "![Scatter plot" in Path("exam-output/e-1-solution.md").read_text("utf-8")
