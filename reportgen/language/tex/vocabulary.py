"""The commands that mathematics may use, and its limits."""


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
