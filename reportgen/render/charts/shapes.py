"""The outlines of markers."""

import cmath
import math

# Corners as complex numbers, for the size 2 and with y downwards. Times 1j is a quarter turn.
_ARM = [1 - 1j / 3, 1 + 1j / 3, (1 + 1j) / 3]
_PLUS = [corner * 1j**turns for turns in range(4) for corner in _ARM]
_SQUARE = [1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j]
_EIGHTH_TURN = cmath.rect(1, math.pi / 4)
_CORNERS = {
    "^": [-1j, -1 + 1j, 1 + 1j],
    "v": [1j, -1 - 1j, 1 - 1j],
    "s": _SQUARE,
    "D": [corner * _EIGHTH_TURN for corner in _SQUARE],
    "P": _PLUS,
    "X": [corner * _EIGHTH_TURN * 1.1 for corner in _PLUS],
    "*": [cmath.rect(0.38 if n % 2 else 1, math.pi * (n / 5 - 0.5)) for n in range(10)],
}


def outline(shape: str, size: float) -> str:
    """As an SVG path about the origin."""
    r = round(size / 2, 2)
    if shape == "o":
        return f"M{r} 0A{r} {r} 0 0 0 {-r} 0A{r} {r} 0 0 0 {r} 0z"
    if shape == "x":
        return f"M{-r} {-r}L{r} {r}M{-r} {r}L{r} {-r}"
    corners = (corner * r for corner in _CORNERS[shape])
    return "M" + "L".join(f"{corner.real:.2f} {corner.imag:.2f}" for corner in corners) + "z"
