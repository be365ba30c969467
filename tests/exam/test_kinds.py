"""Parts, choices, open questions, and data for every method."""

import json
import statistics
from collections import Counter
from decimal import Decimal
from fractions import Fraction
from functools import partial
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from scipy import stats

from reportgen.exam.answers import Answer
from reportgen.exam.choices import printed_options, with_options
from reportgen.language.digits import printed
from reportgen.language.words import retired_phrases
from reportgen.spec.exam import QuestionSpec
from reportgen.stats.seeded_random import SeededRandom
from reportgen.working.mistakes import Mistake

SPECS = Path(__file__).parents[2] / "specs" / "exams"
TREND = {"ask": "The line…", "choices": {"rises": "fit.slope > 0", "falls": "fit.slope < 0"}}
R2 = {"ask": "Which is it?", "answer": "fit.r2", "choices": 4}
COMMENT = {"ask": "Comment.", "open": "It explains {{ fit.r2 | percent }}.", "lines": 3}
INCOME = {"n": 9, "columns": {"income": [10, 60]}}


def of(**analysis):
    return {"formula": None, "analyses": {"a": analysis}}


def page(name):
    return Path(f"exam-output/{name}.md").read_text("utf-8")


def answers(copy):
    return [question["answer"] for question in copy["questions"]]


def chosen(question):
    return question["choices"]["ABCDEFGH".index(question["answer"])]


def line(data):
    return stats.linregress(data["x"], data["y"])


def test_the_right_option_is_the_one_that_holds_on_that_copy(exam):
    copies = exam([TREND, R2, COMMENT], "--copies 8 --to json").copies
    assert {chosen(copy["questions"][0]) for copy in copies} == {"rises", "falls"}
    for copy in copies:
        trend, r2, comment = copy["questions"]
        fit = line(copy["data"])
        assert chosen(trend) == ("rises" if fit.slope > 0 else "falls")
        assert float(chosen(r2)) == pytest.approx(fit.rvalue**2, abs=0.005)
        assert len(set(r2["choices"])) == 4
        assert len({len(text.partition(".")[2]) for text in r2["choices"]}) == 1
        assert comment["answer"] is None


def test_wrong_options_are_the_usual_mistakes_on_the_students_own_data(exam):
    question = {"ask": "Which?", "answer": "a.variance", "choices": 5}
    [copy] = exam([question], top=of(describe="income"), generate=INCOME).copies
    [asked], values = copy["questions"], copy["data"]["income"]
    by_cause = {m["cause"]: chosen(asked | {"answer": m["value"]}) for m in asked["mistakes"]}
    assert len(by_cause) == 4
    wrong = by_cause["dividing by n − 1 instead of n"]
    assert float(wrong) == pytest.approx(statistics.variance(values), abs=0.005)


@pytest.mark.parametrize("right", [0.93, 12, -250.5, 0])
def test_neither_its_letter_nor_its_rank_gives_the_right_figure_away(right):
    spec = QuestionSpec.model_construct(choices=4)
    made = [with_options(Answer(right, 0.01), spec, SeededRandom(str(copy))) for copy in range(400)]
    letters = Counter(answer.letter for answer in made)
    assert stats.chisquare([letters[letter] for letter in "ABCD"]).pvalue > 0.001
    for answer in made:
        assert len(set(map(printed, printed_options(answer)))) == 4
    if right != 0.93:  # there is little room above it
        ranks = Counter(sorted(answer.options).index(right) for answer in made)
        assert max(ranks.values()) < 0.4 * len(made)


def test_an_open_question_has_room_and_only_its_solution_has_the_model(exam):
    [copy] = exam([COMMENT], "--copies 1 --to md").copies
    assert "explains" not in page("e-1")
    assert page("e-1").count("\u00a0") >= 3
    assert f"It explains {line(copy['data']).rvalue ** 2:.1%}." in page("e-1-solution")


def test_an_expression_is_worked_from_the_figures_that_it_names(exam):
    [copy] = exam(["sqrt(fit.var_y)"], "--copies 1 --to md", generate={"n": 5}).copies
    variance = statistics.pvariance(copy["data"]["y"])
    assert rf"\sqrt{{V(Y)}} = \sqrt{{{variance:g}}} = {variance**0.5:.2f}"[:-1] in page(
        "e-1-solution"
    )


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ({"choices": {"a": "fit.r2 > 0", "b": "fit.r2 < 2"}}, "exactly one of the choices"),
        ({"choices": {"a": "fit.r2", "b": "fit.r2 < 0"}}, "fit.r2 is not a condition"),
        ({"choices": 4}, 'takes one of "answer"'),
        ({"answer": "fit.r2", "choices": 9}, "from 2 to 8 options"),
        ({"answer": "fit.r2", "open": "Well."}, 'takes one of "answer"'),
        ({"answer": "fit.r2", "lines": 3}, '"lines" is for an "open" question'),
        ({"open": "{{ fit.slop }}"}, 'no "slop"'),
    ],
)
def test_a_wrong_question_is_refused(exam, monkeypatch, question, said):
    monkeypatch.setattr("reportgen.exam.part.MOST_FAILURES_IN_A_ROW", 3)
    run = exam([{"ask": "Well?"} | question])
    assert run.status and said in run.err


@pytest.mark.parametrize(
    ("generate", "said"),
    [
        ({}, '"generate" has no columns'),
        ({"columns": {"incme": [1, 9]}}, 'no column "income"'),
        ({"columns": {"income": [9, 1]}}, "two numbers are a range"),
        ({"columns": {"income": ["a", "a"]}}, "some different values"),
        ({"columns": {"income": [1, 900]}, "n": 100}, "limit of 60"),
        ({"columns": {"income": [1, 9]}, "r2": [0, 1]}, '"r2" does not go with "columns"'),
    ],
)
def test_wrong_columns_are_refused(exam, generate, said):
    run = exam(["a.mean"], top=of(describe="income"), generate=generate)
    assert run.status and said in run.err


def test_the_means_of_all_the_rows_and_of_each_group_end_within_one_decimal(exam):
    generate = {"n": 9, "columns": {"income": [10, 60], "area": ["n", "c", "s"]}}
    asked = ["a.groups.s.mean", "a.sample_sd", "a.median"]
    top = of(describe="income", by="area")
    for copy in exam(asked, "--copies 5 --to json", top, generate=generate).copies:
        income, area = copy["data"].values()
        groups = {g: [v for v, own in zip(income, area, strict=True) if own == g] for g in "ncs"}
        assert all(10 <= value <= 60 for value in income)
        for values in (income, *groups.values()):
            assert Fraction(10 * sum(values), len(values)).denominator == 1
        expected = statistics.mean(groups["s"]), statistics.stdev(income), np.median(income)
        assert answers(copy) == pytest.approx(expected)


def test_a_table_of_counts_has_neat_expected_counts_and_comes_back_from_its_key(exam):
    generate = {"n": 60, "columns": {"sex": ["F", "M"], "vote": ["for", "against"]}}
    top = of(cross=["sex", "vote"])
    copies = exam(["a.chi2"], "--copies 3 --to md", top, generate=generate).copies
    for copy in copies:
        counts = np.reshape(copy["data"]["count"], (2, 2))
        test = stats.chi2_contingency(counts, correction=False)
        assert counts.sum() == 60
        assert test.expected_freq == pytest.approx(test.expected_freq.round(2))
        assert answers(copy) == pytest.approx([test.statistic])
    paper = page("e-2")
    assert "Do not use Yates’s correction." in paper
    Path("exam-output/e-key.json").rename("k.json")
    assert exam(["a.chi2"], "--key k.json --to md", top, generate=generate).copies == copies
    assert page("e-2") == paper


@pytest.mark.parametrize(
    ("analysis", "generate", "answer", "expected"),
    [
        (
            {"correlate": ["u", "v"]},
            {"n": 6, "slope": "negative", "columns": {"u": [1, 15], "v": [10, 30]}},
            "abs(a.pairs.u.v.pearson)",
            lambda d: -stats.pearsonr(d["u"], d["v"]).statistic,
        ),
        (
            {"goodness_of_fit": "pea", "against": {"r": 3, "w": 1}},
            {"n": 80, "columns": {"pea": ["r", "w"]}},
            "a.chi2",
            lambda d: stats.chisquare(d["count"], [60, 20]).statistic,
        ),
        (
            {"index": "price", "order": "year"},
            {"columns": {"year": [2021, 2024], "price": [20, 50]}},
            "a.periods.2023.fixed",
            lambda d: 100 * d["price"][2] / d["price"][0],
        ),
        (
            {"proportion": 'vote == "for"'},
            {"n": 200, "columns": {"vote": ["for", "against"]}},
            "a.estimate",
            lambda d: d["count"][0] / 200,
        ),
        (
            {"describe": "kids"},
            {"n": 15, "columns": {"kids": [0, 4]}},
            "a.modes[0]",
            lambda d: float(*statistics.multimode(d["kids"])),
        ),
    ],
)
def test_each_method_gets_its_data(exam, analysis, generate, answer, expected):
    for copy in exam([answer], "--copies 2 --to md", of(**analysis), generate=generate).copies:
        assert answers(copy) == pytest.approx([expected(copy["data"])])


def test_the_tolerance_allows_for_a_printed_table_and_for_rounded_steps(exam):
    generate = {"n": 8, "columns": {"life": [100, 400]}}
    for copy in exam(["a.high"], "--copies 4 --to json", of(mean="life"), generate=generate).copies:
        life, [question] = copy["data"]["life"], copy["questions"]
        se = round(round(statistics.stdev(life), 2) / 8**0.5, 2)
        for t in (2.36, 2.365):
            by_hand = round(statistics.mean(life) + round(t * se, 2), 2)
            assert abs(by_hand - question["answer"]) <= question["tolerance"] < 0.5


def test_vary_deals_the_numbers_of_a_distribution_and_the_key_keeps_them(exam):
    top = of(probability={"normal": {"mean": 0, "sd": 8}}, below=170)
    section = {"generate": None, "vary": {"a.probability.normal.mean": [150, 190]}}
    section["story"] = "The mean is {{ a.mean }}."
    copies = exam(["a.value"], "--copies 2 --to md", top, **section).copies
    for copy in copies:
        [mean] = copy["varied"].values()
        assert f"The mean is {mean}." in page(f"e-{copy['id']}")
        assert answers(copy) == pytest.approx([stats.norm.cdf(170, float(mean), 8)])
    Path("exam-output/e-key.json").rename("k.json")
    section["vary"] = {"a.probability.normal.mean": [1, 5]}
    assert exam(["a.value"], "--key k.json --to json", top, **section).copies == copies


@pytest.mark.parametrize(
    ("vary", "said"),
    [
        ({"a.probability.binomial.p": [2, 5]}, '"p" must be at most 1'),
        ({"a.probability.binomial": [2, 5]}, "is not a number of the spec"),
        ({"a.below": [2, 5]}, 'no "below"'),
    ],
)
def test_vary_refuses_what_could_not_have_been_typed(exam, vary, said):
    top = of(probability={"binomial": {"n": 5, "p": 0.5}}, equal=2)
    run = exam(["a.value"], top=top, generate=None, vary=vary)
    assert run.status and said in run.err


def test_the_final_exam_is_numbered_through_and_its_key_gives_it_again(project, trials):
    for path in [SPECS / "final.yaml", *(SPECS / "final").iterdir()]:
        project.save(path.relative_to(SPECS).as_posix(), path.read_text("utf-8"))
    assert project.run("exam final.yaml --copies 2 --seed june --to md,moodle").status == 0
    files = filter(Path.is_file, Path("exam-output").iterdir())
    first = {path: path.read_bytes() for path in files}
    key = json.loads(first[Path("exam-output/final-key.json")])
    questions = key["copies"][0]["questions"]
    assert {type(question["answer"]) for question in questions} == {float, str, type(None)}
    assert sum(Decimal(question["points"]) for question in questions) == 30
    assert all(f"| {number}. |" in page("final-1.it") for number in range(1, len(questions) + 1))
    # The options too come from the key, and not from its seed.
    project.save("k.json", json.dumps(key | {"seed": "another"}))
    assert project.run("exam final.yaml --key k.json --to md,moodle").status == 0
    changed = {path.name for path, content in first.items() if path.read_bytes() != content}
    assert changed == {"final-key.json", "final-key.it.json"}


def test_a_part_keeps_its_data_when_another_joins_the_paper(project, trials):
    part = "formula: y ~ x\nexam: {generate: {n: 5}, questions: {ask: Find it., answer: fit.r}}"
    project.save("a.yaml", part)
    project.save("b.yaml", part)

    def data_of(parts):
        project.save("p.yaml", f"exam: {{parts: {parts}}}")
        assert project.run("exam p.yaml --copies 1 --to json").status == 0
        [copy] = json.loads(Path("exam-output/p-key.json").read_bytes())["copies"]
        return {part["name"]: part["data"] for part in copy["parts"]}

    alone, both = data_of("[a.yaml]"), data_of("[b.yaml, a.yaml]")
    assert alone["a"] == both["a"] != both["b"]
    Path("exam-output/p-key.json").rename("k.json")
    project.save("p.yaml", "exam: {parts: [a.yaml, b.yaml]}")
    assert "its parts are b, a" in project.run("exam p.yaml --key k.json").err


def test_the_answer_sheet_is_all_text_and_is_never_written_over(exam, project):
    project.save("class.csv", "id\n007\n=1+1\n")
    sheet = Path("exam-output/e-answers.xlsx")
    exam(["fit.slope", TREND], "--roster class.csv --to md")
    book = openpyxl.load_workbook(sheet)
    assert list(book.active.values) == [
        ("id", "Q1", "Q2"),
        ("007", None, None),
        ("=1+1", None, None),
    ]
    assert book.active["A3"].data_type == "s"
    columns = book.active.column_dimensions.values()
    assert [(one.min, one.max, one.number_format) for one in columns] == [(1, 3, "@")]
    exam(["fit.slope"], "--copies 1 --to md")
    book = openpyxl.load_workbook(sheet)
    assert list(book.active.values) == [("id", "Q1"), ("1", None)]
    book.active["B2"] = "2.5"
    book.save(sheet)
    typed = sheet.read_bytes()
    for options in ("--copies 1 --to md", "--copies 2 --to md", "--copies 3 --to json"):
        assert exam(["fit.slope"], options).status == 0
        assert sheet.read_bytes() == typed


def test_retired_phrases_get_a_warning(exam, project):
    section, key = min(retired_phrases()).split(".")
    project.save("templates/locales/en.yaml", f"{section}: {{{key}: Old}}")
    assert exam().err.count("no longer used") == 1


def test_sifting_by_a_sketch_deals_the_same_copies_as_whole_fits(exam, monkeypatch):
    fits = {"line": {}, "origin": {"constrain": "intercept = 0"}, "classes": {"by": "group"}}
    asked = ["line.eta2", "line.predict(10)", "origin.slope", "classes.groups.b.r2", "line.cov"]
    run = partial(
        exam, asked, "--copies 3 --to json", {"fits": fits}, generate={"groups": ["a", "b"]}
    )
    sifted = run().copies
    monkeypatch.setattr("reportgen.methods.regression.exam.LineExamining.sketch", lambda *_: {})
    assert run().copies == sifted


def test_an_analysis_takes_a_sample_of_real_rows(exam, project):
    project.save("d.csv", "pay,sex\n" + "".join(f"{i * i % 37},{'FM'[i % 2]}\n" for i in range(30)))
    top = of(describe="pay", by="sex") | {"data": "d.csv"}
    [copy] = exam(["a.sample_sd"], "--copies 1 --to md", top, sample=8).copies
    assert answers(copy) == pytest.approx([statistics.stdev(copy["data"]["pay"])])
    assert "Divide the variance by $n - 1$." in page("e-1")


def test_the_mistakes_among_the_options_vary_so_that_the_rank_does():
    values = (0.1, 0.2, 0.3, 0.85, 0.9, 0.95)
    answer = Answer(0.8, 0.01, tuple(Mistake(str(value), value) for value in values))
    spec = QuestionSpec.model_construct(choices=4)
    made = [with_options(answer, spec, SeededRandom(str(copy))) for copy in range(400)]
    assert all(len(one.mistakes) == 3 for one in made)
    ranks = Counter(sorted(one.options).index(0.8) for one in made)
    assert stats.chisquare([ranks[rank] for rank in range(4)]).pvalue > 0.001


@pytest.mark.parametrize(("answer", "whole"), [("fit.r2", 1), ("100 * fit.r2", 100)])
def test_no_option_is_an_impossible_share(exam, answer, whole):
    question = {"ask": "Which?", "answer": answer, "choices": 6}
    for copy in exam([question], "--copies 4 --to json").copies:
        options = copy["questions"][0]["options"]
        assert len(options) == 6 and all(0 < option < whole for option in options)


def test_each_divisor_is_blamed_only_for_what_it_gives(exam):
    asked = ["a.sample_sd", "a.sd", "a.se"]
    [copy] = exam(asked, top=of(mean="income"), generate=INCOME).copies
    values = copy["data"]["income"]
    s, sd = statistics.stdev(values), statistics.pstdev(values)
    found = [
        {m["cause"]: m["value"] for m in question["mistakes"] if "n − 1" in m["cause"]}
        for question in copy["questions"]
    ]
    by_n, by_less = "dividing by n instead of n − 1", "dividing by n − 1 instead of n"
    expected = [{by_n: sd}, {by_less: s}, {by_n: sd / 9**0.5, by_less: s / 8**0.5}]
    assert found == [pytest.approx(one) for one in expected]


def test_the_larger_part_of_a_distribution_is_no_tail_to_double(exam):
    top = of(probability={"normal": {"mean": 0, "sd": 8}}, below=4)
    [copy] = exam(["a.value"], top=top, generate=None).copies
    mistakes = copy["questions"][0]["mistakes"]
    assert mistakes and all(0 < one["value"] < 1 for one in mistakes)


@pytest.mark.parametrize(
    ("story", "said"),
    [
        ("The mean is 0, and the limit {{ a.x }}.", 'in "en"'),
        ({"en": "{{ a.mean }} and {{ a.x }}", "it": "0 e {{ a.x }}"}, 'in "it"'),
    ],
)
def test_a_varied_number_that_the_paper_does_not_show_is_refused(exam, project, story, said):
    top = of(probability={"normal": {"mean": 0, "sd": 8}}, below=4) | {"lang": ["en", "it"]}
    vary = {"a.probability.normal.mean": [0, 9], "a.below": [0, 9]}
    model = {"ask": "Comment.", "open": "The mean is {{ a.mean }}."}
    run = exam(["a.value", model], top=top, generate=None, vary=vary, story=story)
    assert run.status == 1 and f"normal.mean differs by copy, but the paper {said}" in run.err
    assert "a.below differs" not in run.err
    assert project.run("check e.yaml").status == 1


def test_a_solutions_folder_of_figures_is_no_earlier_solution(exam):
    run = exam(options="--copies 1 --to md", top={"lang": ["en", "it"]})
    assert Path("exam-output/e-1-solution.it-figures").is_dir() and "earlier run" not in run.err


def test_the_other_of_two_options_is_given_no_cause():
    answer = Answer(0.8, 0.01, (Mistake("r_for_r2", 0.89),))
    made = with_options(answer, QuestionSpec.model_construct(choices=2), SeededRandom("1"))
    assert sorted(made.options) == [0.8, 0.89] and not made.mistakes


def test_decoys_do_not_end_in_zeros_beside_a_small_option():
    answer = Answer(0.71342, 0.01, (Mistake("mean_square", 0.0437),))
    spec = QuestionSpec.model_construct(choices=4)
    made = [with_options(answer, spec, SeededRandom(str(copy))) for copy in range(100)]
    texts = [printed(option) for one in made for option in printed_options(one)]
    assert {len(text) for text in texts} == {5}
    assert sum(text.endswith("0") for text in texts) < 40  # of 200 decoys
