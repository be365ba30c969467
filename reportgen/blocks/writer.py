"""Turns the items of one spec's report into nodes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from reportgen.analysis.fit import Fit
from reportgen.analysis.study import Study
from reportgen.blocks.capitals import Capitals
from reportgen.blocks.catalogue import BLOCKS, PLOTS
from reportgen.blocks.labels import Labels
from reportgen.blocks.outline import Item, Section
from reportgen.blocks.prose.live import LiveValues
from reportgen.blocks.prose.markdown import Prose
from reportgen.blocks.results import claims_of, each_name, live_values, notes_of, voice_for
from reportgen.blocks.tables.cells import evened
from reportgen.blocks.tables.errata import Audit, errata
from reportgen.blocks.voice import Voice
from reportgen.blocks.words.notices import Noticeboard
from reportgen.document.chart import Chart
from reportgen.document.nodes import Figure, Heading, Node, Table
from reportgen.inputs import read_text
from reportgen.problems import Place, Problems, refusal
from reportgen.spec.located import Scalar
from reportgen.spec.models import PlotSpec, Wording

LONGEST_INCLUDE = 2**20


class Writer:
    def __init__(self, study: Study, labels: Labels) -> None:
        self.study, self.labels, self.language = study, labels, labels.language
        self.voice = voice_for(study, self.language)
        self.prose = Prose(live_values(study, self.language), labels, study.inputs)
        hidden = {code for code, wish in study.spec.notes.items() if wish == "hidden"}
        self.notices = Noticeboard([n for n in notes_of(study) if n.code not in hidden], self.voice)
        self.capitals = Capitals(study.fits.values(), self.voice)

    def write(self, items: Sequence[Item], top_level: int = 1) -> list[Node]:
        """The highest heading, however many # it was typed with, gets `top_level`."""
        problems, nodes = Problems(), list[Node]()
        for item in items:
            with problems.gathered():
                nodes += self._item(item)
        problems.stop_if_any()
        shift = top_level - min((n.level for n in nodes if isinstance(n, Heading)), default=1)
        nodes = [
            replace(n, level=min(n.level + shift, 6)) if isinstance(n, Heading) else n
            for n in nodes
        ]
        return [self.labels.numbered(node) for node in nodes]

    def _item(self, item: Item) -> Iterator[Node]:
        if isinstance(item, Section):
            text = (
                (self.voice.title(item.fit),) if item.fit else self.voice.say(f"heading.{item.key}")
            )
            yield Heading(item.level, text)
        elif isinstance(item, PlotSpec):
            yield from self._plot(item)
        elif item.text:
            yield from self._prose(item.text.of(self.language.code), item.kind == "include")
        elif item.plot:
            figures = self._plot(self.study.spec.plots[item.plot])
            yield from self._captioned(figures, item.id or item.plot, item.caption)
        elif item.kind == "errata":
            yield from self._captioned(
                list(errata(self._audits(), self.voice)), item.id or "errata", item.caption
            )
        else:
            fits = self._fits(item.fits, item.place)
            # The author's caption says whose figures these are, for the whole block.
            voice = replace(self.voice, one_fit=True) if item.caption else self.voice
            made = BLOCKS[item.kind](fits, item, voice)
            nodes = [self.capitals.node(evened(node, item.decimals)) for node in made]
            yield from self._captioned(
                nodes, item.id or f"{item.kind}-{fits[0].name}", item.caption
            )
            yield from self.notices.after(item, fits)

    def _prose(self, source: Scalar, is_file: bool) -> list[Node]:
        folder = self.study.spec.path.parent
        if not is_file:
            return self.prose.blocks(source, folder)
        path = self.study.inputs.find(
            LiveValues(self.study.scope, self.language).filled(source), folder, source.place
        )
        if path.stat().st_size > LONGEST_INCLUDE:
            raise refusal(f'"{source}" is larger than the limit of 1 MB for prose', source.place)
        return self.prose.blocks(FileText(read_text(path), Place(str(source))), path.parent)

    def _plot(self, plot: PlotSpec) -> list[Node]:
        figures = PLOTS[plot.kind](self._fits(plot.fits, plot.place), plot, self.voice)
        alt = self.voice.worded(plot.alt)
        described: list[Node] = [
            replace(f, content=replace(f.content, alt=alt))
            if alt and isinstance(f.content, Chart)
            else f
            for f in figures
        ]
        return self._captioned(list(map(self.capitals.node, described)), plot.kind, plot.caption)

    def _captioned(self, nodes: list[Node], name: str, caption: Wording | None) -> list[Node]:
        """The author's name and caption go to the first table or figure; later ones are NAME-2…"""
        found, count = [], 0
        for node in nodes:
            if isinstance(node, Table | Figure):
                count += 1
                node = replace(node, id=str(name) if count == 1 else f"{name}-{count}")
                if caption and count == 1:
                    node = replace(node, caption=self.prose.line(caption.of(self.language.code)))
            found.append(node)
        return found

    def _fits(self, names: Sequence[Scalar], place: Place | None) -> list[Fit]:
        if not self.study.fits:
            raise refusal("there is no fit to show", place, "add `data:` and `formula:`")
        return [self.study.find(name) for name in names] or list(self.study.fits.values())[:1]

    def _audits(self) -> list[Audit]:
        writers = (Writer(study, self.labels) for study in self.study.family() if study.spec.expect)
        return [
            Audit(title_of(w.study, w.voice), w.study, claims_of(w.study), w.voice, w.prose)
            for w in writers
        ]


class FileText(Scalar):
    """A whole file as one scalar."""

    def place_at(self, offset: int) -> Place | None:
        assert self.place is not None
        start = self.rfind("\n", 0, offset) + 1
        line = self[start:].partition("\n")[0]
        return Place(self.place.file, self.count("\n", 0, offset) + 1, offset - start + 1, line)


def title_of(study: Study, voice: Voice) -> str:
    """The spec's own, or else what its first fit relates."""
    if title := voice.worded(study.spec.title):
        return title
    fit = next(iter(study.fits.values()), None)
    if fit is None:
        return study.spec.path.stem
    names = list(dict.fromkeys(voice.variable(fit, r.name) for r in fit.plan.formula.regressors))
    x = (
        voice.language.listing(names)
        if len(names) <= 4
        else voice.say("name.variables", count=len(names))
    )
    title = (
        voice.word("heading.title", y=voice.response(fit), x=x) if names else voice.response(fit)
    )
    title = Capitals([fit], voice).words(title)
    return title if study.each is None else f"{title}: {each_name(study, voice)}"
