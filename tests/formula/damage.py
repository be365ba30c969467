"""Slips of the keyboard, and worse."""

_SCRAPS = [*"+-*/^:~=<>()[],|&.`'\" \n\t\0%#\\∉é²٣", "**", "==", " in ", " not ", " and ", " or "]
_SCRAPS += ["0", "1", "1e999", "1e-999", "9" * 400, ".5", "^0.5", "^99", "^-1", "/0", "x", "y", "g"]
_SCRAPS += ["log(", "poly(", "C(", "I(", "exp(", "params.", "__class__", "()", "[]", "[0]", "nan"]


def damaged(text, rng):
    for _ in range(rng.choice([1, 1, 2, 4])):
        start = rng.randrange(len(text) + 1)
        end = start + rng.choice([0, 0, 1, 1, 2, 5])
        text = text[:start] + rng.choice(["", text[start:end] * 2, *_SCRAPS]) + text[end:]
    return text
