"""Keeps an answer from being guessed, or copied from a neighbour or from another question.

Data that suit hand calculation favour some answers, such as a slope of 1. Trial draws, which are
the same for every student, show which. Each student's own draws are then passed over so often that
those answers become as rare as the others. No copy depends on another.
"""

from collections.abc import Collection, Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from reportgen.stats.exact import Floats

BATCHES, TRIALS_IN_A_BATCH = 8, 25
# Below the one in twelve that is promised, since the trials give only an estimate.
_AIM = 1 / 20
_ROUNDS = 4
_LEAST_KEPT, _LEAST_APART = 0.15, 0.07
"""The shares of draws that must be left, or dealing would take too long."""


class Fairness:
    def __init__(self, trials: Sequence[Sequence[float]], verdicts: Collection[int] = ()) -> None:
        """Each trial is the answers of one draw. `verdicts` are those that name an option."""
        self._answers = np.array(trials).T
        self.pairs: list[tuple[int, int]] = []
        """The questions whose answers can be told apart, and so must be."""
        self._thinnings: list[tuple[int, Floats]] = []
        """A question, and each trial's share of the chance that one guess may have."""
        kept = np.ones(len(trials))
        figures = [at for at in range(len(self._answers)) if at not in verdicts]
        for a, b in combinations(figures, 2):
            apart = np.where(_alike(self._answers[a], self._answers[b]), 0, kept)
            if apart.mean() >= _LEAST_APART:
                self.pairs.append((a, b))
                kept = apart
        least = _LEAST_KEPT * kept.mean()
        for _ in range(_ROUNDS):
            for question, answers in enumerate(self._answers):
                shares = kept / kept.sum() / _aim(answers[kept > 0])
                thinned = kept / np.maximum(1, _hits(answers[:, None], answers) @ shares)
                if thinned.mean() >= least:
                    self._thinnings.append((question, shares))
                    kept = thinned

    def chance_to_keep(self, answers: Sequence[float]) -> float:
        if any(_alike(answers[a], answers[b]) for a, b in self.pairs):
            return 0
        chance = 1.0
        for question, shares in self._thinnings:
            chance /= max(1.0, float(_hits(answers[question], self._answers[question]) @ shares))
        return chance


def _aim(answers: Floats) -> float:
    """The chance that one guess may have. It is more where answers are few, as one row of six."""
    values = np.unique(answers)
    room = (1 / _hits(values[:, None], values).sum(axis=1)).sum()
    return max(_AIM, 1.1 / float(room))


def _hits(guess: Floats | float, answer: Floats | float) -> NDArray[np.bool_]:
    """Whether a guess is within about the tolerance that such an answer has."""
    size = np.abs(answer)
    reach = np.clip(0.0121, size / 1000, size / 20)
    return np.asarray(np.abs(np.subtract(guess, answer)) <= reach)


def _alike(first: Floats | float, second: Floats | float) -> NDArray[np.bool_]:
    return _hits(first, second) | _hits(second, first)
