"""The index of a folder of reports."""

from collections import Counter
from pathlib import Path

from reportgen.inputs import shown
from reportgen.render.easel import Easel
from reportgen.runner.ledger import Ledger
from reportgen.runner.records import Page, Record, Records, digest, is_current, recipe_of
from reportgen.runner.targets import Target

INDEX = "index.html"


def write_index(folder: Path, pages: list[Page], ledger: Ledger, records: Records) -> None:
    """Link the pages, in the language that most of them are in."""
    if not pages or any(INDEX in page.files for page in pages):  # index.yaml is its own front page
        return
    target, options = Target(folder.resolve() / INDEX, "index"), ledger.options
    recipe = recipe_of([(page.title, page.language, *page.files) for page in pages])
    last = records.last(target.path)
    if not options.force and is_current(last, recipe):
        ledger.keep(last, "the index")
        return
    from reportgen.language import load_language
    from reportgen.render.index import Entry, render_index
    from reportgen.render.studio import Studio

    templates = target.templates(options.allow)
    [(code, _)] = Counter(page.language for page in pages).most_common(1)
    # A language that only a subfolder's templates define is not known up here.
    code = code if templates.layers(f"locales/{code}.yaml") else "en"
    # The figures beside a Markdown or TeX file are no downloads of their own.
    figures = {"svg", "png"} & {*options.formats}
    entries = [
        Entry(
            page.title,
            page.language,
            tuple(f for f in page.files if figures or "-figures/" not in f),
        )
        for page in pages
    ]
    try:
        content = render_index(entries, Studio(load_language(code, templates), templates, Easel()))
    finally:
        ledger.depend_on(read := templates.inputs.read_so_far())
    ledger.outputs.write({INDEX: content}, "the index")
    ledger.outcome.files.append(options.out / INDEX)
    ledger.console.say(f"wrote {shown(options.out / INDEX)}")
    index = {INDEX: Page("", code, {INDEX: digest(content)})}
    records.save(target.path, Record(recipe, {str(p): was for p, was in read.items()}, index))
