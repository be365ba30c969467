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


def warnings(study: Study) -> list[Problem]:
    """The notes of level `warning` that the spec does not expect, each at its fit's place."""
    found = []
    for one in study.family():
        for note in notes_of(one):
            if note.level == "warning" and note.code not in one.spec.notes:
                text = _plain(note, voice_for(one, _english(one)))
                found.append(
                    Problem(f"{note.code} in {note.fit.name}: {text}", note.fit.plan.place)
                )
    return found


def voice_for(study: Study, language: Language) -> Voice:
    return Voice(language, live_values(study, language).filled, len(study.fits) == 1)


def live_values(study: Study, language: Language) -> LiveValues:
    return LiveValues(study.scope, language, each_name(study, Voice(language)))


def each_name(study: Study, voice: Voice) -> str:
    """This report's value of `each`, as `names` has it printed."""
    if study.each is None or study.spec.each is None:
        return ""
    return voice.label(next(iter(study.fits.values())), study.spec.each, study.each)


def notes_of(study: Study) -> list[Note]:
    compared = [
        [study.find(name) for name in item.fits]
        for item in (*outline(study), *study.spec.appendix)
        if isinstance(item, Block) and item.kind == "compare"
    ]
    return [*study.notes, *(note for fits in compared for note in notes_on_comparison(fits))]


def claims_of(study: Study) -> list[Claim]:
    return verify(study.spec, study.scope, _english(study))


def _english(study: Study) -> Language:
    """Messages are in English, whatever the report's language."""
    return load_language("en", Templates(study.inputs))


def _plain(note: Note, voice: Voice) -> str:
    return voice.language.plain(note_text(note, voice))


def _claim(claim: Claim, voice: Voice) -> dict[str, Any]:
    why = str(claim.spec.rounding or "") or voice.worded(claim.spec.misprint)
    stated = {"name": str(claim.name), "printed": claim.printed}
    return stated | {"exact": claim.exact, "verdict": claim.verdict, "why": why or None}
