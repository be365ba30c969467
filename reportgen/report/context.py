"""A study in one language: what its report and its results file both draw on, worked out once."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from reportgen.blocks.capitals import capitalised
from reportgen.blocks.names import Names
from reportgen.blocks.prose.live import LiveValues
from reportgen.language import Language, load_language
from reportgen.methods.catalogue import method_of
from reportgen.report.outline import outline
from reportgen.resources import Templates
from reportgen.result import Note
from reportgen.spec.located import Scalar
from reportgen.study.study import Study
from reportgen.working.claims import Claim, verify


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
    def names(self) -> Names:
        uses = Counter(self._subjects.values())
        untitled = [name for name in self._subjects if not self.study.spec.analyses[name].title]
        return replace(
            self._plain_names,
            subjects={name: capitalised(self._subjects[name]) for name in untitled},
            unmistakable=frozenset(name for name in untitled if uses[self._subjects[name]] == 1),
        )

    @property
    def _plain_names(self) -> Names:
        return Names(self.language, self.live.filled, len(self.study.results) == 1)

    @cached_property
    def _subjects(self) -> dict[Scalar, str]:
        """What each analysis is about."""
        names, results = self._plain_names, self.study.results
        return {
            name: method_of(spec).subject(results[name], names)
            for name, spec in self.study.spec.analyses.items()
            if name in results
        }

    @cached_property
    def each(self) -> str:
        """This report's value of `each`, as `names` has it printed."""
        for _, dataset in self.study.work:
            if dataset.each and self.study.each:
                return Names(self.language).label(dataset, dataset.each, self.study.each)
        return self.study.each or ""

    @cached_property
    def title(self) -> str:
        """The spec's own, or else what its first fit is about, or all its analyses."""
        names, first = self.names, next(iter(self.study.results.values()), None)
        if title := names.worded(self.study.spec.title):
            return title
        if first is None:
            return self.study.spec.path.stem
        if first.plan.name in self._subjects and len(set(self._subjects.values())) > 1:
            title = names.word("name.report")
        else:
            title = capitalised(method_of(first.plan.spec).subject(first, names))
        return f"{title}: {self.each}" if self.each else title

    @cached_property
    def notes(self) -> list[Note]:
        """Those on each result, and those on the results that a block shows together."""
        study, notes = self.study, list(self.study.notes)
        for view, results in study.views([*outline(study), *study.spec.appendix]):
            if view.notes:
                notes += view.notes(results)
        return notes

    @cached_property
    def claims(self) -> list[Claim]:
        """Raises if one is wrong."""
        if not self.study.spec.expect:
            return []
        return verify(self.study.spec.expect, self.study.scope, self.in_english.language)
