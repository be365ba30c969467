"""`reportgen exam --to practice`: one page for each language, which may be published."""

import glob
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from reportgen.document.nodes import Document
from reportgen.exam.examiner import Copy, Examiner
from reportgen.exam.papers import Papers
from reportgen.exam.stored_key import read_key
from reportgen.inputs import shown
from reportgen.language import load_language
from reportgen.practice.page import PracticeVariant, page
from reportgen.practice.variants import SEED, fixed_questions, variants, without
from reportgen.problems import Problem, ReportError, refusal
from reportgen.render.context import Drawings, RenderContext
from reportgen.report.compose import style_of
from reportgen.runner.console import Console
from reportgen.runner.options import Options
from reportgen.runner.outputs import Outputs
from reportgen.runner.plans import read_alone
from reportgen.sample.drawn import DrawnTable


def write_practice(path: Path, key: Path | None, options: Options, console: Console) -> None:
    spec, templates = read_alone(path, options)
    examiner = Examiner(spec, templates.inputs, SEED)
    dealt = list(_dealt(examiner, key, options.out.glob(f"{glob.escape(path.stem)}-key*.json")))
    if fixed := fixed_questions(examiner):
        examiner = Examiner(without(fixed, examiner), templates.inputs, SEED)
        noun = "questions" if len(fixed) > 1 else "question"
        which = f"{noun} {', '.join(map(str, fixed))}"
        message = f"the practice page leaves out {which}: every paper has the same answer"
        console.warning(Problem(message, examiner.exam.place))
    copies = list(variants(examiner, dealt))
    if not copies:
        hint = "widen the ranges, or draw from more rows"
        raise refusal("no data are left that are not a student's", examiner.exam.place, hint)
    files = {}
    for code in spec.lang:
        context = RenderContext(load_language(code, templates, code.place), templates, Drawings())
        ending = "" if code == spec.lang[0] else f".{code}"
        files[f"{path.stem}{ending}.practice.html"] = _page(examiner, copies, context, console)
    outputs = Outputs(options.out)
    outputs.protect(examiner.inputs.read_so_far())
    outputs.write(files, shown(path))
    console.say(f"wrote {shown(options.out / next(iter(files)))}, with {len(copies)} sets of data")


def _page(
    examiner: Examiner, copies: list[Copy], context: RenderContext, console: Console
) -> bytes:
    language = context.language
    first = Papers(examiner, copies[0], language)
    style = style_of(first.context.study)
    frame = Document(first.title, (), subtitle=language.word("practice.title"), style=style)
    made = []
    try:
        for copy in copies:
            made.append(
                PracticeVariant(Papers(examiner, copy, language).exercise(), frame, context).html()
            )
            console.progress("writing the practice page", len(made) / len(copies))
    finally:
        console.clear()
    return page(made, frame, context)


def _dealt(examiner: Examiner, given: Path | None, beside: Iterable[Path]) -> Iterator[DrawnTable]:
    """The data in the key that is given, and in those of this exam in the output folder."""

    def data_in(file: Path) -> list[DrawnTable]:
        key = read_key(file)
        return [data for copy in key.copies for data in copy.drawn(examiner, key.place) if data]

    if given:
        yield from data_in(given)
    for file in beside:
        with suppress(ReportError):  # a key of an earlier version of the spec
            yield from data_in(file)
