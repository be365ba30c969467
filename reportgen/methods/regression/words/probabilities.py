"""A yes-or-no outcome in a sentence: its probability, and differences in percentage points."""

from dataclasses import dataclass

from reportgen.blocks.estimates import Estimates, difference, visible
from reportgen.blocks.grammar import Noun
from reportgen.blocks.names import Names
from reportgen.document.text import Text
from reportgen.formula.computed import Computed
from reportgen.formula.tree import Name
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.names import response_name, response_of
from reportgen.stats.intervals import Interval


def event_text(fit: Fit, names: Names) -> Text:
    """Such as "works = 1", or a condition in words."""
    tree, name = response_of(fit).tree, response_name(names, fit)
    if isinstance(tree, Name) and isinstance(tree.text, Computed) and not tree.text.shift:
        return (names.stressed(name),)
    level = fit.event or ""
    if isinstance(tree, Name):
        level = names.label(fit.dataset, tree.text, level)
    return (names.stressed(name), "\u00a0=\u00a0", level)


@dataclass(frozen=True)
class ProbabilityWords(Noun):
    event: Text = ()
    words: Text = ()

    @property
    def bare(self) -> Text:
        return self.words


def probability_of(fit: Fit, names: Names) -> ProbabilityWords:
    event = event_text(fit, names)
    words, article = names.say("probability.of", event=event), names.word("probability.article")
    return ProbabilityWords(names.language.plain(words), article, "%", event=event, words=words)


@dataclass(frozen=True)
class InPoints(Estimates):
    """It is given probabilities, and words them in percent."""

    of: ProbabilityWords

    def change(self, found: Interval) -> Text:
        points = found.times(100)
        if not points.estimate:
            return super().change(points)
        amount = difference(visible(abs(points.estimate), points.se), self.of, self.names)
        key = "probability.higher" if points.estimate > 0 else "probability.lower"
        return self.names.say(key, event=self.of.event, amount=amount)

    def is_singular(self, found: Interval) -> bool:
        return True

    def change_interval(self, found: Interval) -> Text:
        return super().change_interval(found.times(100))

    def signed(self, found: Interval) -> Text:
        return super().signed(found.times(100))

    def value(self, found: Interval) -> Text:
        return super().value(found.times(100))
