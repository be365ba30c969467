"""What a study finds, apart from its pages: the results file, and the verdicts of a run."""

from typing import Any

from reportgen.analysis.claims import Claim
from reportgen.analysis.figures import figures
from reportgen.analysis.notes import Note
from reportgen.blocks.context import Context
from reportgen.blocks.words.notices import note_text
from reportgen.problems import Problem, Problems

FORMAT = 1


def results(context: Context) -> dict[str, Any]:
    """Every figure, note and verdict. Raises if a claim of `expect` is wrong."""
    return {
        "format": FORMAT,
        "fits": {name: figures(fit) for name, fit in context.study.fits.items()},
        "notes": [
            {"code": n.code, "level": n.level, "fit": n.fit.name, "text": _plain(n, context)}
            for n in context.notes
        ],
        "expect": [_claim(claim, context) for claim in context.claims],
        "chapters": {stem: results(chapter) for stem, chapter in context.chapters.items()},
    }


def verified(context: Context) -> list[Claim]:
    """The claims of every chapter. Raises with all the wrong ones."""
    problems, claims = Problems(), []
    for one in context.family():
        with problems.gathered():
            claims += one.claims
    problems.stop_if_any()
    return claims


def warnings(context: Context) -> list[Problem]:
    """The notes of level `warning` that the spec does not expect, each at its fit's place."""
    return [
        Problem(f"{n.code} in {n.fit.name}: {_plain(n, one.in_english)}", n.fit.plan.place)
        for one in context.family()
        for n in one.notes
        if n.level == "warning" and n.code not in one.study.spec.notes
    ]


def _plain(note: Note, context: Context) -> str:
    return context.language.plain(note_text(note, context.voice))


def _claim(claim: Claim, context: Context) -> dict[str, Any]:
    why = str(claim.spec.rounding or "") or context.voice.worded(claim.spec.misprint)
    stated = {"name": str(claim.name), "printed": claim.printed}
    return stated | {"exact": claim.exact, "verdict": claim.verdict, "why": why or None}
