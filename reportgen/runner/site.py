"""The index of a folder of reports."""

from collections import Counter
from pathlib import Path

from reportgen.inputs import shown
from reportgen.render.drawings import Drawings
from reportgen.render.links import BuiltEdition
from reportgen.runner.build_log import BuildLog
from reportgen.runner.manifest import INDEX_ORIGIN
from reportgen.runner.records import BuildRecord, BuildRecords, digest, entries_of, recipe_of
from reportgen.runner.targets import Target

INDEX = "index.html"


def write_index(
    folder: Path, pages: list[BuiltEdition], log: BuildLog, records: BuildRecords
) -> None:
    """Link the pages, in the language that most of them are in."""
    if not pages or any(INDEX in page.files for page in pages):  # index.yaml is its own front page
        return
    target, options = Target(folder.resolve() / INDEX, "index"), log.options
    recipe = recipe_of([(p.title, p.subtitle, p.author, p.language, *p.files) for p in pages])
    last = records.last(target.path)
    if not options.force and last.is_current(recipe):
        log.keep(last, "the index", INDEX_ORIGIN)
        return
    from reportgen.language import load_language
    from reportgen.language.words import built_in_languages
    from reportgen.render.context import RenderContext
    from reportgen.render.index import render_index

    templates = target.templates(options.allow)
    [(code, _)] = Counter(page.language for page in pages).most_common(1)
    # A language that only a subfolder's templates define is not known up here.
    if code not in built_in_languages() and not templates.layers(f"locales/{code}.yaml"):
        code = "en"
    # The figures beside a Markdown or TeX file are no downloads of their own.
    lists_figures = "svg" in options.formats or "png" in options.formats
    try:
        context = RenderContext(load_language(code, templates), templates, Drawings())
        content = render_index(pages, context, lists_figures)
    finally:
        read = templates.inputs.read_so_far()
        log.depend_on(read)
    index = {INDEX: BuiltEdition(INDEX, "", code, {INDEX: digest(content)})}
    log.outputs.write({INDEX: content}, "the index", entries_of(index, INDEX_ORIGIN))
    log.outcome.files.append(options.out / INDEX)
    log.console.say(f"wrote {shown(options.out / INDEX)}")
    records.save(target.path, BuildRecord(recipe, {str(p): was for p, was in read.items()}, index))
