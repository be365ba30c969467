"""Keeps an answer from being guessed, or copied from a neighbour or from another question.

Data that suit hand calculation favour some answers, such as a slope of 1. Trial draws, which are
the same for every student, show which. Each student's own draws are then passed over so often that
those answers become as rare as the others. No copy depends on another.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice

import numpy as np
from numpy.typing import NDArray

from reportgen.stats.exact import Floats

# Below the one in twelve that is promised, since the trials give only an estimate.
_AIM = 1 / 18
TRIAL_ROUNDS, _ENOUGH_KEPT = (60, 120, 240, 400, 600, 900), 150
_THINNING, _MOST_THINNINGS = 0.8, 18
_LEAST_KEPT = 0.07
"""The share of draws that must be left, or dealing would take too long."""
_LEAST_KEPT_FOR_NEAR = 0.2
"""The same, when thinning answers that are only near one another."""


@dataclass(frozen=True)
class _Common:
    """Answers to one question that a single guess would hit too often."""

    question: int
    guess: float


class Fairness:
    def __init__(self, trials: Iterator[Sequence[float]]) -> None:
        """Each trial is the answers of one draw."""
        self.pairs: list[tuple[int, int]] = []
        """The questions whose answers can be told apart, and so must be."""
        self._common: list[_Common] = []
        seen: list[Sequence[float]] = []
        for size in TRIAL_ROUNDS:
            seen += islice(trials, size - len(seen))
            answers = np.array(seen)
            kept = self._learn(answers)
            if kept.sum() >= _ENOUGH_KEPT or _is_settled(answers, kept):
                break

    def chance_to_keep(self, answers: Sequence[float]) -> float:
        if any(_alike(answers[a], answers[b]) for a, b in self.pairs):
            return 0
        hits = sum(bool(_hits(one.guess, answers[one.question])) for one in self._common)
        return _THINNING**hits

    def _learn(self, answers: Floats) -> Floats:
        """Returns the chance that each trial has of being kept."""
        self.pairs, self._common = [], []
        kept = np.ones(len(answers))
        for a, b in combinations(range(answers.shape[1]), 2):
            apart = kept * ~_alike(answers[:, a], answers[:, b])
            if apart.mean() >= _LEAST_KEPT:
                self.pairs.append((a, b))
                kept = apart
        return self._thin(answers, kept)

    def _thin(self, answers: Floats, kept: Floats) -> Floats:
        """Makes the best guess a little rarer, again and again, until none is good."""
        guesses, hit_by, aims, repeated = [], [], [], []
        for question, column in enumerate(answers.T):
            values, counts = np.unique(column[kept > 0], return_counts=True)
            repeated += list(counts > max(2, len(column) / 100))
            hits = _hits(values[:, None], column)
            # A row's number among six cannot be rarer than one in six.
            room = (1 / _hits(values[:, None], values).sum(axis=1)).sum()
            guesses += [_Common(question, value) for value in values.tolist()]
            hit_by += list(hits)
            aims += [max(_AIM, 1.2 / room)] * len(values)
        table, times = np.array(hit_by), np.zeros(len(guesses))
        caught = np.array([kept[hits].sum() for hits in hit_by])
        while kept.mean() > _LEAST_KEPT:
            # Rounded, so that the order of a machine's additions never picks the worst.
            excess = np.round(caught / kept.sum() / aims, 6)
            excess[times >= _MOST_THINNINGS] = 0
            # The very same answer on many copies is the worse fault, so it goes first.
            of_repeats = np.where(repeated, excess, 0)
            if of_repeats.max() > 1 or kept.mean() <= _LEAST_KEPT_FOR_NEAR:
                excess = of_repeats
            worst = int(excess.argmax())
            if excess[worst] <= 1:
                break
            self._common.append(guesses[worst])
            times[worst] += 1
            thinned = table[worst]
            caught -= table[:, thinned] @ kept[thinned] * (1 - _THINNING)
            kept[thinned] *= _THINNING
        return kept


def _is_settled(answers: Floats, kept: Floats) -> bool:
    """Whether more trials would teach nothing: each answer is fixed, or hardly ever repeats."""
    for column in answers[kept > 0].T:
        best = _hits(column[:, None], column).mean(axis=1).max()
        if _AIM * 0.7 < best < 1:
            return False
    return True


def _hits(guess: Floats | float, answer: Floats | float) -> NDArray[np.bool_]:
    """Whether a guess is within about the tolerance that such an answer has."""
    size = np.abs(answer)
    reach = np.clip(0.0151, size / 1000, size / 20)
    return np.asarray(np.abs(np.subtract(guess, answer)) <= reach)


def _alike(first: Floats | float, second: Floats | float) -> NDArray[np.bool_]:
    return _hits(first, second) | _hits(second, first)
