"""Reads the bank by the rules of Moodle's Cloze parser and XML import."""

import base64
import html
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

HOSTILE = r"{1:SA:=x} {#1} ~%5%a#b} \(x\) @@PLUGINFILE@@ <i> &amp; ]]>"
ANY_GAP = r"\{(\d*):([A-Z_]+):(.*?)(?<!\\)\}"
ALTERNATIVE = r"(=|%\d+%)(-?[\d.]+):([\d.]+)(?:#(.*))?"


def bank():
    category, *questions = ElementTree.parse("exam-output/e.moodle.xml").getroot()
    assert category.get("type") == "category"
    assert {question.get("type") for question in questions} == {"cloze"}
    return category.findtext("category/text"), questions


def gaps(question):
    found = re.findall(ANY_GAP, question.findtext("questiontext/text"), re.S)
    assert {kind for _, kind, _ in found} == {"NUMERICAL"}
    return [
        (int(weight), [re.fullmatch(ALTERNATIVE, one).groups() for one in body.split("~")])
        for weight, _, body in found
    ]


def as_shown(markup):
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


def test_each_copy_is_a_cloze_question_that_agrees_with_the_key(exam):
    asked = [{"ask": "?", "answer": a, "points": p} for a, p in (("fit.slope", 1), ("fit.r2", 1.5))]
    run = exam(asked, "--copies 3 --to moodle", {"lang": "it"})
    for copy, question in zip(run.copies, bank()[1], strict=True):
        assert [weight for weight, _ in gaps(question)] == [2, 3]
        for key, (_, (right, *wrong)) in zip(copy["questions"], gaps(question), strict=True):
            assert right[0] == "=" and float(right[1]) == pytest.approx(key["answer"], rel=1e-10)
            assert float(right[2]) == key["tolerance"]
            assert wrong and [mark for mark, *_ in wrong] == ["%0%"] * len(key["mistakes"])
            for (_, value, _, feedback), mistake in zip(wrong, key["mistakes"], strict=True):
                assert float(value) == pytest.approx(mistake["value"], rel=1e-10)
                assert mistake["cause"] in as_shown(html.unescape(feedback))
        cells = as_shown(question.findtext("questiontext/text").replace("</t", " </t")).split()
        assert " ".join(map(str, copy["data"]["y"])) in " ".join(cells)
        [file] = question.findall("generalfeedback/file")
        assert f"@@PLUGINFILE@@/{file.get('name')}" in question.findtext("generalfeedback/text")
        assert ElementTree.fromstring(base64.b64decode(file.text)).tag.endswith("svg")


def test_text_opens_no_gap_no_mathematics_and_no_subcategory(exam, project):
    Path("templates/locales").mkdir(parents=True)
    project.save("templates/locales/en.yaml", "exam:\n  feedback: 'a~b} #c\\ <i> &amp;'\n")
    top = {"title": "A/B <c>", "data": {"columns": {"x": {"name": HOSTILE}}}}
    exam(["fit.slope"], "--copies 1 --to moodle", top, story=f"`{HOSTILE}`")
    category, [question] = bank()
    text = question.findtext("questiontext/text")
    assert re.fullmatch(r"\$course\$/top/A//B ‹c› · \w{6}", category)
    [(_, (_, wrong, *_))] = gaps(question)
    assert as_shown(html.unescape(wrong[3])) == r"a~b} #c\ <i> &amp;"
    assert as_shown(text).count(HOSTILE) == 2
    assert not re.search(r"\{#|@@|\\\(x|<i>", text)


def test_no_text_becomes_an_emoticon(exam):
    faces = ["(y)", "(h)", "(n)", "( )", ":)", ":-(", ":-D", "8-o", "B-)", ":-P"]
    top = {"data": {"columns": {"x": {"name": "Time", "unit": "h"}}}}
    exam(
        [{"ask": "$V(y)$?", "answer": "fit.r"}],
        "--copies 1 --to moodle",
        top,
        story=" ".join(faces),
    )
    _, [question] = bank()
    text = question.findtext("questiontext/text")
    everything = text + question.findtext("generalfeedback/text")
    assert [face for face in faces if face in everything] == []
    assert " ".join(faces) in as_shown(text) and r"\(V(y)\)" in as_shown(text)


def test_each_sitting_has_a_category_of_its_own(exam):
    categories = []
    for seed in ("june", "july", "june"):
        exam(["fit.n"], f"--copies 1 --to moodle --seed {seed}")
        categories.append(bank()[0])
    assert categories[0] == categories[2] != categories[1]


def test_a_choice_is_a_gap_and_an_open_question_an_essay_with_its_own_category(exam):
    asked = [
        {"ask": "Comment.", "open": "The slope is {{ fit.slope }}.", "points": 2.5, "lines": 7},
        {"ask": "It…", "choices": {"rises } ~": "fit.slope > 0", "falls": "fit.slope < 0"}},
        {"ask": "Which?", "answer": "fit.r2", "choices": 3},
    ]
    copies = exam(asked, "--copies 2 --to moodle").copies
    found = list(ElementTree.parse("exam-output/e.moodle.xml").getroot())
    kinds = ["category", "cloze", "cloze", "category", "essay", "essay"]
    assert [one.get("type") for one in found] == kinds
    first, second = (found[at].findtext("category/text") for at in (0, 3))
    assert second == f"{first} · Question 1"
    for copy, cloze, essay in zip(copies, found[1:3], found[4:], strict=True):
        text = cloze.findtext("questiontext/text")
        assert re.findall(r'<li value="(\d)"', text) == ["2", "3"]
        for key, (_, kind, body) in zip(
            copy["questions"][1:], re.findall(ANY_GAP, text), strict=True
        ):
            options = [re.fullmatch(r"(=|%0%)([A-H])(#.+)?", one) for one in body.split("~")]
            assert kind == "MULTICHOICE"
            assert [one[2] for one in options if one[1] == "="] == [key["answer"]]
            assert {one[2] for one in options if one[3]} == {m["value"] for m in key["mistakes"]}
            for one, choice in zip(options, key["choices"], strict=True):
                assert f"{one[2]}. {choice}" in as_shown(text)
        assert "Comment." in essay.findtext("questiontext/text")
        assert "<table" in essay.findtext("questiontext/text")
        assert "The slope is" in essay.findtext("graderinfo/text")
        assert [essay.findtext(tag) for tag in ("defaultgrade", "responsefieldlines")] == [
            "2.5",
            "10",
        ]
