"""The results file: every figure, note and verdict of a study."""

from typing import Any

from reportgen.analysis.claims import Claim, verify
from reportgen.analysis.figures import figures
from reportgen.analysis.notes import Note, notes_on_comparison
from reportgen.analysis.study import Study
from reportgen.blocks.outline import outline
from reportgen.blocks.prose.live import LiveValues
from reportgen.blocks.voice import Voice
from reportgen.blocks.words.notices import note_text
from reportgen.language import Language, load_language
from reportgen.problems import Problem, Problems
from reportgen.resources import Templates
from reportgen.spec.models import Block

FORMAT = 1


def results(study: Study, language: Language) -> dict[str, Any]:
    """Raises if a claim of `expect` is wrong."""
    voice, problems = voice_for(study, language), Problems()
    found: dict[str, Any] = {
        "format": FORMAT,
        "fits": {name: figures(fit) for name, fit in study.fits.items()},
        "notes": [
            {
                "code": note.code,
                "level": note.level,
                "fit": note.fit.name,
                "text": _plain(note, voice),
            }
            for note in notes_of(study)
        ],
    }
    with problems.gathered():
        found["expect"] = [_claim(claim, voice) for claim in claims_of(study)]
    found["chapters"] = {}
    for stem, chapter in study.chapters.items():
        with problems.gathered():
            found["chapters"][stem] = results(chapter, language)
    problems.stop_if_any()
    return found


def warnings(study: Study, language: Language) -> list[Problem]:
    """The notes of level `warning`, each at its fit's place in the spec."""
    found = []
    for one in study.family():
        voice = voice_for(one, language)
        for note in (note for note in notes_of(one) if note.level == "warning"):
            found.append(
                Problem(
                    f"{note.code} in {note.fit.name}: {_plain(note, voice)}", note.fit.plan.place
                )
            )
    return found


def voice_for(study: Study, language: Language) -> Voice:
    return Voice(language, LiveValues(study.scope, language).filled, len(study.fits) == 1)


def notes_of(study: Study) -> list[Note]:
    compared = [
        [study.find(name) for name in item.fits]
        for item in (*outline(study), *study.spec.appendix)
        if isinstance(item, Block) and item.kind == "compare"
    ]
    return [*study.notes, *(note for fits in compared for note in notes_on_comparison(fits))]


def claims_of(study: Study) -> list[Claim]:
    # Messages are in English, whatever the report's language.
    return verify(study.spec, study.scope, load_language("en", Templates(study.inputs)))


def _plain(note: Note, voice: Voice) -> str:
    return voice.language.plain(note_text(note, voice))


def _claim(claim: Claim, voice: Voice) -> dict[str, Any]:
    why = str(claim.spec.rounding or "") or voice.worded(claim.spec.misprint)
    stated = {"name": str(claim.name), "printed": claim.printed}
    return stated | {"exact": claim.exact, "verdict": claim.verdict, "why": why or None}
