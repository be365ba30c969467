"""The practice page, as a student uses it in Chromium. Answers are worked from its own table."""

import gzip
import json
import os
import re
import shutil
from base64 import b64decode
from pathlib import Path
from statistics import covariance, fmean, linear_regression

import pytest
from marking.typed import NO_NUMBERS, THREE_QUARTERS_BELOW_0

from reportgen.cli import run

SPEC = """
title: Hours </script> & marks
lang: [en, it]
formula: y ~ x
exam:
  story: Six students <b>noted</b> their hours.
  generate: {n: 6, x: [1, 12], y: [10, 30], slope: positive}
  questions:
    - {ask: Find the covariance., answer: fit.cov}
    - {ask: Find the slope., answer: fit.slope, points: 2}
    - {ask: The line…, choices: {rises: fit.slope > 0, falls: fit.slope < 0}}
    - {ask: Comment., open: 'It explains {{ fit.r2 | percent }}.'}
    - {ask: A constant., answer: -fit.n / 8}
"""
PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True}


@pytest.fixture(autouse=True)
def few_variants(monkeypatch):
    monkeypatch.setattr("reportgen.practice.variants.VARIANTS", 3)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("practice")
    (folder / "e.yaml").write_text(SPEC, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("reportgen.practice.variants.VARIANTS", 3)
        patch.setenv("XDG_CACHE_HOME", str(folder / "cache"))
        assert run(["exam", f"{folder}/e.yaml", "--to", "practice", "-o", f"{folder}/out"]) == 0
    return folder / "out"


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, chromium_sandbox=os.geteuid() != 0, args=["--disable-gpu"]
        )


@pytest.fixture
def tab(browser, folder):
    faults, requests = [], []

    def opened(name="e.practice.html", **options):
        page = browser.new_page(offline=True, **options)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: requests.append(request.url))
        page.goto((folder / name).as_uri())
        page.wait_for_selector("form")
        return page

    yield opened
    for window in browser.contexts:
        window.close()
    assert not faults and len({url for url in requests if not url.startswith("data:")}) == 1


def data_on(page):
    *_, x, y = page.locator("table").first.inner_text().strip().splitlines()
    return [[int(cell) for cell in re.findall(r"\d+", line)] for line in (x, y)]


def said(page, at):
    return page.locator("form .verdict").nth(at).inner_text()


def variants_in(file):
    packed = re.search(r'octet-stream">([^<]*)', Path(file).read_text("utf-8"))[1]
    return json.loads(gzip.decompress(b64decode(packed)))["variants"]


def tables_in(file):
    """Each variant's x, then its y."""
    bodies = (re.search("<tbody.*?</tbody>", html, re.S)[0] for html in variants_in(file))
    return [[int(n) for n in re.findall(r"\d+", re.sub("<[^>]*>", " ", b))] for b in bodies]


def test_by_keyboard_alone(tab):
    page = tab()
    x, y = data_on(page)
    keys = page.keyboard

    def tab_to(selector):
        for _ in range(30):
            keys.press("Tab")
            if page.evaluate("s => document.activeElement.matches(s)", selector):
                return
        pytest.fail(f"the keyboard does not reach {selector}")

    tab_to("input")
    keys.type(f"{covariance(x, y):.2f}\n")  # which divides by n − 1
    assert "dividing by n − 1 instead of n" in said(page, 0)
    tab_to("input")
    keys.type("777\n")
    assert said(page, 1) == "Not yet. Try again, or open the working."
    keys.press("Control+A")
    keys.type(f"{linear_regression(x, y).slope:.2f}".replace(".", ",") + "\n")
    assert said(page, 1) == "Right."
    tab_to("[type=radio]")
    keys.press("Space")
    if "rises" not in page.locator("label:has(:checked)").inner_text():
        keys.press("ArrowDown")
    assert said(page, 2) == ""
    keys.press("Enter")
    assert said(page, 2) == "Right." and page.get_by_text("2 of 4 right").is_visible()
    assert not page.get_by_text("It explains").is_visible()
    tab_to("summary")
    keys.press("Enter")
    assert page.get_by_text("It explains").is_visible()
    assert not page.locator("svg").first.is_visible()
    tab_to(".working > summary")
    keys.press("Enter")
    assert page.locator(".working svg").first.is_visible()
    tab_to(".bar button")
    keys.press("Enter")
    assert data_on(page) != [x, y] and page.get_by_text("0 of 4 right").is_visible()
    tab_to("input")
    assert page.evaluate("[document.activeElement.id, document.activeElement.value]") == [
        "answer:1",
        "",
    ]


def test_on_a_phone_in_italian(tab):
    page = tab("e.it.practice.html", **PHONE)
    x, y = data_on(page)
    cov = fmean(a * b for a, b in zip(x, y, strict=True)) - fmean(x) * fmean(y)
    page.locator("input").first.fill(f"{cov:.2f}")
    page.get_by_role("button", name="Verifica").first.tap()
    assert said(page, 0) == "Esatto."
    page.get_by_text("Mostra lo svolgimento").tap()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    sizes = [one.bounding_box() for one in page.locator("button, [type=text], summary").all()]
    assert min(box["height"] for box in sizes) >= 40
    page.reload()
    page.wait_for_selector("form")
    assert data_on(page) == [x, y]
    assert page.title() == "Hours </script> & marks"
    assert page.get_by_text("<b>noted</b>").is_visible()


def test_it_reads_a_number_as_marking_does(tab):
    check = """cells => cells.map(cell => {
        const input = document.getElementById("answer:5");
        input.value = cell;
        input.form.requestSubmit();
        return input.form.dataset.verdict;
    })"""
    page = tab()
    assert set(page.evaluate(check, THREE_QUARTERS_BELOW_0)) == {"right"}
    assert set(page.evaluate(check, NO_NUMBERS)) == {"unreadable"}
    assert page.evaluate(check, ["0.75", "-0.75%", " "]) == ["wrong", "wrong", ""]


def test_it_is_alone_in_its_folder(folder):
    assert {file.name for file in folder.glob("e*")} == {"e.practice.html", "e.it.practice.html"}


@pytest.mark.parametrize("seed", ["june", "practice"])
def test_no_variant_comes_from_the_seed_of_the_exam(project, seed):
    project.save("e.yaml", SPEC)
    assert project.run("exam e.yaml --to practice --lang en -o alone").status == 0
    line = f"exam e.yaml --copies 5 --seed {seed} --to json,practice --lang en"
    assert project.run(line).status == 0
    tables = tables_in("exam-output/e.practice.html")
    assert tables == tables_in("alone/e.practice.html") and len(set(map(tuple, tables))) == 3
    for copy in json.loads(Path("exam-output/e-key.json").read_bytes())["copies"]:
        assert copy["data"]["x"] + copy["data"]["y"] not in tables


def test_data_that_a_student_got_by_chance_are_passed_over(project):
    project.save("e.yaml", SPEC)
    project.run("exam e.yaml --to practice --lang en")
    first, *others = tables_in("exam-output/e.practice.html")
    copies = [{"id": "1", "data": {"x": first[:6], "y": first[6:]}}]
    project.save("exam-output/e-key.json", json.dumps({"format": 1, "seed": "s", "copies": copies}))
    project.run("exam e.yaml --to practice --lang en")
    now = tables_in("exam-output/e.practice.html")
    assert first not in now and now[:2] == others and len(now) == 3


def test_an_answer_that_every_paper_shares_is_left_out(project):
    more = "    - {ask: Of the class., answer: own.slope}\n    - {ask: Define it., open: Secret.}\n"
    project.save("e.yaml", SPEC + more + "fits: {fit: {}, own: {data: d.csv}}\n")
    done = project.run("exam e.yaml --to practice --lang en")
    assert done.status == 0 and "leaves out questions 6, 7" in done.err
    pages = "".join(variants_in("exam-output/e.practice.html"))
    assert "A constant" in pages and "Of the class" not in pages and "Secret" not in pages
