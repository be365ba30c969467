"""The decks as Chromium shows them, and as PDFs."""

import re
import shutil
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from pypdfium2 import PdfDocument
from render.pdf_pages import declares_ua, texts
from render.specimen import context, document
from slides.decks import MARKUP, awkward

from reportgen.cli import run
from reportgen.render import render

SPECS = Path(__file__).parents[2] / "specs"
HANDOUTS = ["lecture-b8", "linear-model", "first-course"]
DECKS = [*HANDOUTS, *(f"{name}.it" for name in HANDOUTS), "awkward", "specimen"]
LESSON = f"""
title: A lesson
data: {{values: {{x: [1, 2, 3], y: [2, 4, 9]}}}}
formula: y ~ x
report:
  - text: {"Said aloud. " * 40}
  - worksheet: {{columns: [x, y, xx, xy]}}
  - steps: {{figures: [mean_x, mean_y]}}
  - {{text: So there., only: slides}}
"""
FAULTS = """() => Reveal.getSlides().flatMap((slide, at) => {
  Reveal.slide(at, 0, 99);
  const outside = [...slide.querySelectorAll(".slide *:not(svg *, .copied)")].some(node => {
    const box = node.getBoundingClientRect();
    return box.width && (box.left < 40 || box.top < 10 || box.right > 920 || box.bottom > 525);
  });
  const small = (selector, least) => [...slide.querySelectorAll(selector)].some(
    node => parseFloat(getComputedStyle(node).fontSize) < least);
  const charts = [...slide.querySelectorAll(".figure > svg")];
  const faults = {
    outside,
    untitled: !slide.querySelector("h1, h2").textContent.trim(),
    shrunk: small(".content td", 19.9) || small(".content .parts", 21.9),
    "small chart": charts.some(svg => svg.getScreenCTM().a * 10.8 < 17),
  };
  return Object.keys(faults).filter(name => faults[name]).map(name => `${at + 1}: ${name}`);
})"""


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    """A deck's file, built when it is first asked for."""
    folder = tmp_path_factory.mktemp("slides")
    (folder / "lesson.yaml").write_text(LESSON)

    def built(name, suffix):
        file, stem = folder / f"{name}.slides.{suffix}", name.removesuffix(".it")
        if file.exists():
            return file
        if made := {"awkward": awkward, "specimen": document}.get(name):
            for path, content in render(made(), "slides", name, context()).items():
                (folder / path).write_bytes(content)
        else:
            spec = (SPECS if stem in HANDOUTS else folder) / f"{stem}.yaml"
            assert run(["build", str(spec), "--to", "slides", "--strict", "-o", str(folder)]) == 0
        return file

    return built


@pytest.fixture
def show(browser, deck):
    """Opens a deck, which must neither fail nor ask for anything but itself."""
    mishaps = []

    def shown(name, width=960, height=540, **options):
        address = deck(name, "html").as_uri()
        page = browser.new_page(viewport={"width": width, "height": height}, **options)
        page.on("pageerror", mishaps.append)
        page.context.on("request", lambda r: r.url.startswith(address) or mishaps.append(r.url))
        page.goto(address)
        page.wait_for_function("Reveal.isReady()")
        page.evaluate("Promise.all([...document.fonts].map(font => font.load()))")
        page.add_style_tag(content="* { transition: none !important }")
        return page

    yield shown
    for window in browser.contexts:
        window.close()
    assert mishaps == []


def seen(page, selector):
    return page.locator(f"section.present {selector}").evaluate_all(
        "nodes => nodes.map(node => node.innerText.trim()).filter(text => text)"
    )


@pytest.mark.parametrize("name", DECKS)
def test_no_slide_overflows_shrinks_or_lacks_a_title(show, name):
    assert show(name).evaluate(FAULTS) == []


@pytest.mark.parametrize("name", DECKS)
def test_each_slide_is_one_page_of_the_pdf_and_keeps_within_its_margins(deck, name):
    slides = re.findall('<section class="(?:title|chapter|plain)">', deck(name, "html").read_text())
    with closing(PdfDocument(deck(name, "pdf"))) as pdf:
        assert [page.get_size() for page in pdf] == [(960, 540)] * len(slides)
        for number, page in enumerate(pdf, 1):
            text = page.get_textpage()
            boxes = [text.get_rect(at) for at in range(text.count_rects())]
            left, bottom, right, top = zip(*boxes, strict=True)
            assert min(min(left) - 40, min(bottom) - 10, 920 - max(right), 530 - max(top)) > 0, (
                number
            )


@pytest.mark.skipif(not shutil.which("verapdf"), reason="needs veraPDF")
def test_the_pdfs_pass_verapdf(deck):
    files = [deck(name, "pdf") for name in DECKS]
    assert [file.name for file in files if not declares_ua(file.read_bytes())] == []
    command = ["verapdf", "--flavour", "ua1", "--format", "text", "--verbose", *files]
    verdicts = subprocess.run(command, capture_output=True, text=True).stdout
    assert verdicts.count("PASS ") == len(files), verdicts


def test_keys_bring_columns_and_steps_one_at_a_time(show):
    page = show("lesson")

    def after(key, selector):
        page.keyboard.press(key)
        return seen(page, selector)

    third = "tbody tr:nth-child(3) td"
    assert after("ArrowRight", third) == ["3", "9"]
    assert after("Space", third) == ["3", "9", "9"]
    assert after("PageDown", third) == ["3", "9", "9", "27"]
    assert after("ArrowLeft", third) == ["3", "9", "9"]
    page.keyboard.press("ArrowRight")
    counts = [len(after("ArrowRight", ".steps td")) for _ in range(3)]
    assert counts == [0, 1, 2]
    assert "So there." not in seen(page, "p")
    assert "So there." in after("ArrowRight", "p")
    assert after("End", "h2") == ["Sources"]
    assert after("Home", "h1") == ["A lesson"]


def test_a_swipe_turns_the_slide_on_a_phone(show):
    page = show("lesson", 390, 800, has_touch=True, is_mobile=True)
    screen = page.context.new_cdp_session(page)

    def swipe(start, end):
        for kind, x in (
            ("touchStart", start),
            ("touchMove", (start + end) / 2),
            ("touchMove", end),
        ):
            screen.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": 400}]}
            )
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    swipe(330, 60)
    page.wait_for_function("Reveal.getIndices().h == 1")
    box = page.locator("section.present table").bounding_box()
    assert 0 < box["x"] < box["x"] + box["width"] < 390
    swipe(60, 330)
    page.wait_for_function("Reveal.getIndices().h == 0")


def test_long_prose_is_in_the_speakers_window_alone(show, deck):
    page = show("lesson")
    page.keyboard.press("ArrowRight")
    assert "Said aloud" not in page.locator("body").inner_text()
    assert "Said aloud" not in " ".join(texts(deck("lesson", "pdf").read_bytes()))
    with page.expect_popup() as opened:
        page.keyboard.press("s")
    speaker = opened.value
    current = speaker.frame_locator("#current-slide iframe").locator("section.present")
    assert current.inner_text() == page.locator("section.present").inner_text()
    speaker.get_by_text("Said aloud. Said aloud.").wait_for()


def test_markup_in_a_text_stays_text(show, deck):
    page = show("awkward")
    assert MARKUP in page.locator("h2").all_text_contents()
    assert MARKUP in page.locator(".notes").first.text_content()
    assert page.evaluate("window.ran") is None
    assert "#panic() $x$" in texts(deck("awkward", "pdf").read_bytes())[0]


def test_the_page_carries_the_licences_of_its_library(deck):
    page = deck("lesson", "html").read_text()
    assert page.count("Permission is hereby granted") == 2
