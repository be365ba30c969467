import random
import re

import pytest

from reportgen.problems import ReportError

HEAD = "data: d.csv\nformula: y ~ x\n"

# What follows the two lines above; the line of the one problem; words of its message or hint.
MISTAKES = [
    ("titel: A", 3, 'did you mean "title"'),
    ("fits:\n  a: {}\n  a: {}", 5, "repeated.*line 4"),
    ("fits: {a: {formula: y ~ poly(x, 2)}}", 3, r"poly\(x, 2\).*quotes"),
    ("fits: {a: {level: 0,9}}", 3, r"0\.9"),
    ("fits:\n  a:\n    level: 0,9", 5, r"0\.9"),
    ("fits: {a: {predict: [1,5, 2,5]}}", 3, "decimal point"),
    ("fits: {a: {predict: [1,05]}}", 3, "decimal point"),
    ("fits: {a: {constrain: [slope = 0,5]}}", 3, r"slope = 0\.5"),
    ("fits: {a: {data: {values: {x: [1,200,000, 2]}}}}", 3, "thousands"),
    ("title: {en: One, two}", 3, "One, two"),
    ("title: {{ params.a }}", 3, "quotes"),
    ("title: {{ params.a }} and more", 3, "quotes"),
    ("fits:\n  a: `a b` ~ x", 4, "backtick"),
    ("title: Note: this", 3, "colon"),
    ("title: Lecture #3", 3, "comment"),
    ("title: The # of rows", 3, "comment"),
    ("accent: #ff0000", 3, "comment"),
    ('fits:\n  a:\n    where: g == "No # one"', 5, "comment"),
    ("report:\n  - text: # Heading", 4, "quotes"),
    ("fits:\n\ta: {}", 4, "tab"),
    ("fits:\n\xa0\xa0a: {}", 4, "no-break"),
    ("logo: “a.png”", 3, "curly"),
    ("title: 'It's'", 3, "closing quote"),
    ('title: "open\nlang: it', 3, "never closed"),
    ('title: "$\\beta$"', 3, "single quotes"),
    ('title: "$\\sigma$"', 3, "single quotes"),
    ("title: *Big* news", 3, "quotes"),
    ("title: !!python/object/apply:os.getcwd []", 3, "tag"),
    ("fits: {a: {<<: 1}}", 3, "merges only maps"),
    ("---\ntitle: B", 4, "second YAML document"),
    ("title:A\nlang: it", 3, "space after"),
    ("title:\xa0A\nlang: it", 3, "ordinary space"),
    ("```", 3, "fence"),
    ("fits: {a: {}\nlang: it", 3, "not closed"),
    ('fits: {a: {where: g in ["a"]}}', 3, "quotes"),
    ("fits:\n  a:\n    by: g\n   where: x", 6, "indentation"),
    ("title: A\x00B" + " and more words" * 9, 3, "U\\+0000"),
    ("lang: ../it", 3, "language code"),
    ("lang: [en, it]\ntitle: {en: A}", 4, 'no "it" version'),
    ("accent: red;}", 3, "colour"),
    ("fits: {a: {level: 95}}", 3, "0.95"),
    ("fits: {a: {level: nan}}", 3, "a number"),
    ("fits: {a: {se: cluster}}", 3, "COLUMN"),
    ("fits: {a: {se: {cluster: g, newey_west: 1}}}", 3, "both"),
    ("fits: {a: {exclude: {cook: 1, ellipse: 0.9}}}", 3, "one rule"),
    ("fits: {params: {}}", 3, "cannot be named"),
    ("fits: {a: {data: {file: d.csv, values: {x: 1}}}}", 3, "both"),
    ("fits: {a: {data: {label: g}}}", 3, "needs"),
    ("fits: {a: {data: '{{ params.x }}.csv'}}", 3, "params.x"),
    ("plots: {p: {fits: fti}}", 3, 'did you mean "fit"'),
    ("plots: {p: {kind: qq, show: band}}", 3, "scatter"),
    ("report: [worksheat]", 3, 'did you mean "worksheet"'),
    ("report: [plot: p]", 3, 'no plot "p"'),
    ("report: [steps: fit.groups.A]", 3, "no groups"),
    ("report: [bias: fit]", 3, "two fits"),
    ("report: [anova: {columns: x}]", 3, 'takes no "columns"'),
    ("report:\n- steps: fit\n  anova: fit", 5, "start each block"),
    ("expect: {fit.n: }", 3, "no figure"),
    ("expect: {fit.n: []}", 3, "empty"),
    ("chapters: spec.yaml", 3, "includes itself"),
    ("chapters: ../elsewhere.yaml", 3, "outside"),
    ("title: " + "[" * 50 + "]" * 50, 3, "limit of 20"),
    ("title: " + "[" * 50_000, 3, "limit of 20"),
]


@pytest.mark.parametrize(("typed", "line", "words"), MISTAKES, ids=lambda value: str(value)[:30])
def test_a_mistake_gives_one_problem_with_its_line_and_cure(problems, typed, line, words):
    [problem] = problems(HEAD + typed)
    assert (problem.place.file, problem.place.line) == ("spec.yaml", line)
    assert re.search(words, f"{problem.message} {problem.hint}")


@pytest.mark.parametrize(
    "typed",
    [
        "fits: {a: {predict: [1,2,3]}, b: {predict: [1,5]}, c: {predict: [10,20,30,\n  40,50,60]}}",
        "fits: {a, b}",
        "title: Phones  # a comment",
        "title: Phones # a comment",
        "each: area #comment",
        "title: “Quoted”",
        "title: C# at 12:30",
        'title: "one\\ntwo, $5"',
        "report:\n- text: |\n    a\n    \tb: c #1",
        "fits:  # none yet\n---\n",
    ],
)
def test_what_only_looks_like_a_trap_is_read(load, typed):
    assert load(HEAD + typed).formula == "y ~ x"


def test_one_run_reports_mistakes_of_syntax_shape_and_reference(problems):
    found = problems(
        HEAD + "title: A: B\nfits:\n  a: {levle: 0.9}\n  b: `x` ~ y\nreport:\n"
        "- text: {{ a.n }} rows\n- steps: c\n- sumary\n"
    )
    assert [problem.place.line for problem in found] == [3, 5, 6, 8, 9, 10]


def test_a_mistyped_key_is_not_also_reported_as_missing(problems):
    assert [problem.place.line for problem in problems("fromula: y ~ x\nfits: {a: {}}")] == [1]


def test_a_fit_needs_a_formula(problems):
    assert "no formula" in problems("data: d.csv\nfits: {a: {}}")[0].message


def test_a_cycle_of_chapters_is_refused_where_it_closes(problems):
    [problem] = problems("chapters: a.yaml", a="chapters: b.yaml", b="chapters: a.yaml")
    assert (problem.place.file, "itself" in problem.message) == ("b.yaml", True)


def test_chapters_need_distinct_names(problems):
    assert "two chapters" in problems("chapters: [a.yaml, ./a.yaml]", a=HEAD)[0].message


def test_chapters_that_multiply_are_refused(problems):
    def listing(prefix):
        return "chapters: [" + ", ".join(f"{prefix}{i}.yaml" for i in range(20)) + "]"

    files = {f"a{i}": listing("b") for i in range(20)} | {f"b{i}": HEAD for i in range(20)}
    assert "limit of 200" in str(problems(listing("a"), **files))


@pytest.mark.parametrize("first", ["[1, 1]", "x" * 100_000])
def test_aliases_that_multiply_are_refused(problems, first):
    rows = [f"a{i}: &a{i} [{f'*a{i - 1}, ' * 10}]" for i in range(1, 12)]
    assert "too large" in problems("\n".join([f"a0: &a0 {first}", *rows]))[0].message


@pytest.mark.parametrize("entry", ["k{}: 1", "  - k{}", "  - steps: k{}"])
def test_reading_stops_after_a_hundred_problems(problems, entry):
    assert len(problems(HEAD + "report:\n" + "\n".join(map(entry.format, range(500))))) == 100


def test_an_alias_cannot_hold_itself(problems):
    assert "refers to nothing" in problems(HEAD + "title: &a [*a]")[0].message


def test_a_huge_spec_is_refused_unread(problems):
    assert "2,000,000 bytes" in problems(HEAD + "#" * 2_000_000)[0].message


def test_a_damaged_spec_is_read_or_refused_with_a_place(load, full_spec):
    random_ = random.Random(4)
    scraps = [
        *"{}[],:#&*!|>'\"`\t\n -?%@\\“\xa0\x07",
        "{{",
        ": ",
        "\n---\n",
        "<<: ",
        "&a ",
        "*a",
        "1e999",
    ]
    values = [
        "",
        "[]",
        "{}",
        "[[a]]",
        "{a: {b: c}}",
        "~",
        "-1",
        "[{a: b}]",
        "{text: []}",
        "{kind: a}",
    ]
    refused = 0
    for _ in range(1000):
        text = full_spec
        for _ in range(random_.randint(1, 3)):
            if random_.random() < 0.5:
                at = random_.randrange(len(text))
                text = text[:at] + random_.choice(scraps) + text[at + random_.choice([0, 1, 9]) :]
            else:
                word = random_.choice([*re.finditer(r"(?<=[:-] )[^,}\n]+", text)])
                text = text[: word.start()] + random_.choice(values) + text[word.end() :]
        try:
            assert load(text).is_sound
        except ReportError as error:
            refused += 1
            assert error.problems
            assert all(problem.place.file == "spec.yaml" for problem in error.problems)
    assert 500 < refused < 1000
