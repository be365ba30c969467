"""The part of TeX's mathematics that every output format can show, and that runs nothing."""

import re

from reportgen.problems import Place, did_you_mean, refusal


def _pairs(table: str) -> dict[str, str]:
    words = table.split()
    return dict(zip(words[::2], words[1::2], strict=True))


SYMBOLS = _pairs("""
    alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ iota ι kappa κ
    lambda λ mu μ nu ν xi ξ pi π rho ρ sigma σ tau τ upsilon υ phi ϕ varphi φ chi χ psi ψ omega ω
    Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Phi Φ Psi Ψ Omega Ω ell ℓ
    cdot · times × div ÷ pm ± mp ∓ le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ approx ≈ sim ∼ simeq ≃ equiv ≡
    propto ∝ ll ≪ gg ≫ to → rightarrow → leftarrow ← Rightarrow ⇒ Leftrightarrow ⇔ iff ⇔ implies ⇒
    in ∈ notin ∉ subset ⊂ cup ∪ cap ∩ forall ∀ exists ∃ infty ∞ partial ∂ nabla ∇ perp ⊥ top ⊤
    mid | vert | Vert ‖ prime ′ circ ∘ ast ∗ star ⋆ otimes ⊗ langle ⟨ rangle ⟩
    ldots … dots … cdots ⋯ vdots ⋮ ddots ⋱ sum Σ prod Π int ∫ sqrt √
""")
ACCENTS = _pairs("hat \u0302 widehat \u0302 bar \u0304 overline \u0304 tilde \u0303 dot \u0307")
FUNCTIONS = {"log", "ln", "exp", "min", "max", "lim", "det", "sin", "cos", "tan", "arg", "Pr"}
FONTS = {"mathrm", "mathbf", "mathit", "mathbb", "mathcal", "boldsymbol", "operatorname", "text"}
LAYOUT = {"frac", "dfrac", "tfrac", "binom", "left", "right", "quad", "qquad", "begin", "end"}
ENVIRONMENTS = {"matrix", "pmatrix", "bmatrix", "vmatrix", "cases"}
COMMANDS = {*SYMBOLS, *ACCENTS, *FUNCTIONS, *FONTS, *LAYOUT, *",;:! {}%|\\"}
LONGEST, DEEPEST = 4000, 20

_COMMAND = re.compile(r"\\([A-Za-z]+|.?)", re.DOTALL)
_RAISED = str.maketrans("0123456789-+nT", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ⁿᵀ")
_LOWERED = str.maketrans("0123456789-+ijn", "₀₁₂₃₄₅₆₇₈₉₋₊ᵢⱼₙ", "{}")


def check_tex(tex: str, place: Place | None) -> None:
    """Refuse what a typesetter would obey, misread or choke on."""
    for command in _COMMAND.findall(tex):
        if command not in COMMANDS:
            hint = did_you_mean(f"\\{command}", sorted(f"\\{name}" for name in COMMANDS))
            raise refusal(f'unknown command "\\{command}" in mathematics', place, hint)
    for name in re.findall(r"\\(?:begin|end)(?![A-Za-z])\s*(?:\{([^}]*)\})?", tex):
        if name not in ENVIRONMENTS:
            hint = did_you_mean(name, sorted(ENVIRONMENTS))
            raise refusal(f'unknown environment "{name}" in mathematics', place, hint)
    if fault := _malformed(tex):
        raise refusal(f"cannot typeset this mathematics: {fault}", place)


def _malformed(tex: str) -> str:
    bare = _COMMAND.sub("x", re.sub(r"\\begin.*\\end", "", tex, flags=re.DOTALL))
    if len(tex) > LONGEST:
        return f"it is longer than the limit of {LONGEST} characters"
    # TeX reads ^^5c as a backslash, which would smuggle in any command.
    if odd := re.search(r"\^\^|[%#$\x00-\x08\x0b-\x1f]", _COMMAND.sub("x", tex)):
        return f'"{odd[0]}" has no place in it (write a percent sign as \\%)'
    if "&" in bare or re.search(r"\\(text|operatorname)\s*\{[^}]*[&<>_^\\]", tex):
        return "\\text takes plain words, and & belongs in a matrix"
    if re.search(r"[_^]\s*(\}|$)", bare):
        return "a ^ or _ has nothing after it"
    return _unbalanced(tex)


def _unbalanced(tex: str) -> str:
    closers = {"{": "}", "\\left": "\\right", "\\begin": "\\end"}
    waiting: list[str] = []
    for token in re.findall(r"\\[A-Za-z]+|\\.|[{}]", tex):
        if token in closers:
            waiting.append(closers[token])
        elif token in closers.values() and (not waiting or waiting.pop() != token):
            return f'a "{token}" closes nothing'
        if len(waiting) > DEEPEST:
            return f"it is nested deeper than the limit of {DEEPEST}"
    if waiting:
        return f'a "{waiting[-1]}" is missing'
    from latex2mathml.converter import convert_to_element

    try:
        convert_to_element(tex)
    except Exception:  # the parser has a dozen error types and no common base
        return "a command lacks its argument, or a script is doubled"
    return ""


def tex_to_text(tex: str) -> str:
    """A plain reading of simple mathematics, such as `R²`."""
    tex = re.sub(r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}", r"(\1)/(\2)", tex)
    accent = rf"\\({'|'.join(ACCENTS)})(?![A-Za-z])\s*\{{?(\\[A-Za-z]+|\w)\}}?"
    tex = re.sub(accent, lambda found: found[2] + ACCENTS[found[1]], tex)
    tex = re.sub(r"\^\{?([-+\d]+|[nT])\}?", lambda found: found[1].translate(_RAISED), tex)
    tex = re.sub(r"_(\{[-+\dijn]+\}|[\dijn])", lambda found: found[1].translate(_LOWERED), tex)
    tex = re.sub(rf"\\({'|'.join(sorted(FUNCTIONS))})(?=\\(?!left)[A-Za-z])", r"\g<0> ", tex)
    return re.sub("[{}]", "", _COMMAND.sub(_command_text, tex)).replace("-", "−")


def _command_text(found: re.Match[str]) -> str:
    name = found[1]
    if name in FUNCTIONS or name in ("%", "|"):
        return name
    return SYMBOLS.get(name, " " if name in (",", ";", ":", " ", "quad", "qquad") else "")
