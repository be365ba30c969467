"""A study in one language: what its report and its results file both draw on, worked out once."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from reportgen.analysis.claims import Claim, verify
from reportgen.analysis.notes import Note, notes_on_comparison
from reportgen.analysis.study import Study
from reportgen.blocks.capitals import Capitals
from reportgen.blocks.names import Voice
from reportgen.blocks.outline import outline
from reportgen.blocks.prose.live import LiveValues
from reportgen.language import Language, load_language
from reportgen.problems import ReportError
from reportgen.resources import Templates
from reportgen.spec.models import Block

MOST_IN_A_TITLE = 4


@dataclass(frozen=True, eq=False)
class Context:
    study: Study
    language: Language

    @cached_property
    def chapters(self) -> dict[str, "Context"]:
        return {stem: Context(one, self.language) for stem, one in self.study.chapters.items()}

    def family(self) -> Iterator["Context"]:
        """This and its chapters, in reading order."""
        yield self
        for chapter in self.chapters.values():
            yield from chapter.family()

    @cached_property
    def in_english(self) -> "Context":
        """For messages, whatever the report's language."""
        return Context(self.study, load_language("en", Templates(self.study.inputs)))

    @cached_property
    def live(self) -> LiveValues:
        return LiveValues(self.study.scope, self.language, self.each)

    @cached_property
    def voice(self) -> Voice:
        return Voice(self.language, self.live.filled, len(self.study.fits) == 1)

    @cached_property
    def each(self) -> str:
        """This report's value of `each`, as `names` has it printed."""
        study = self.study
        if study.each is None or study.spec.each is None or not study.fits:
            return study.each or ""
        first = next(iter(study.fits.values()))
        return Voice(self.language).label(first, study.spec.each, study.each)

    @cached_property
    def title(self) -> str:
        """The spec's own, or else what its first fit relates."""
        voice, fit = self.voice, next(iter(self.study.fits.values()), None)
        if title := voice.worded(self.study.spec.title):
            return title
        if fit is None:
            return self.study.spec.path.stem
        names = dict.fromkeys(voice.variable(fit, r.name) for r in fit.plan.formula.regressors)
        x = voice.language.listing(names)
        if len(names) > MOST_IN_A_TITLE:
            x = voice.say("name.variables", count=len(names))
        title = (
            voice.word("heading.title", y=voice.response(fit), x=x) if x else voice.response(fit)
        )
        return ": ".join(filter(None, [Capitals([fit], voice).words(title), self.each]))

    @cached_property
    def notes(self) -> list[Note]:
        """Those on each fit, and those on the fits that the report compares."""
        study = self.study
        notes = list(study.notes)
        for block in (*outline(study), *study.spec.appendix):
            if isinstance(block, Block) and block.kind == "compare":
                with suppress(ReportError):  # the block itself reports it
                    notes += notes_on_comparison(study.shown_by(block))
        return notes

    @cached_property
    def claims(self) -> list[Claim]:
        """Raises if one is wrong."""
        if not self.study.spec.expect:
            return []
        return verify(self.study.spec, self.study.scope, self.in_english.language)
