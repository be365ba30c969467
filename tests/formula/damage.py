"""Slips of the keyboard, and worse."""

import random

from reportgen.problems import ReportError

_SCRAPS = [*"+-*/^:~=<>()[],|&.`'\" \n\t\0%#\\∉é²٣", "**", "==", " in ", " not ", " and ", " or "]
_SCRAPS += ["0", "1", "1e999", "1e-999", "9" * 400, ".5", "^0.5", "^99", "^-1", "/0", "x", "y", "g"]
_SCRAPS += ["log(", "poly(", "C(", "I(", "exp(", "params.", "__class__", "()", "[]", "[0]", "nan"]


def damaged(text, rng):
    for _ in range(rng.choice([1, 1, 2, 4])):
        start = rng.randrange(len(text) + 1)
        end = start + rng.choice([0, 0, 1, 1, 2, 5])
        text = text[:start] + rng.choice(["", text[start:end] * 2, *_SCRAPS]) + text[end:]
    return text


def outcomes_of(read, sound):
    """What becomes of many damaged copies of a sound text. Any other error escapes."""
    rng, outcomes = random.Random(sound), set()
    for _ in range(1200):
        try:
            read(damaged(sound, rng))
            outcomes.add("read")
        except ReportError:
            outcomes.add("refused")
    return outcomes
