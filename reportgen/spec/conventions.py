"""Where textbooks differ, the `conventions` of a spec say which it follows."""

from typing import Literal

from reportgen.spec.parts import Part


class Conventions(Part):
    """They hold for every page, fits and exams included, and chapters inherit them."""

    variance: Literal["n", "n-1"] = "n"
    """The divisor that the pages show and work. No figure's name changes its meaning."""
    quantiles: Literal["average", "halves", "linear", "weibull"] = "average"
    """R's type 2; the medians of the halves; type 7 (R, Excel); type 6 (SPSS, Minitab)."""
    proportion: Literal["wilson", "wald"] = "wilson"
    """The interval for one proportion."""

    def over(self, inherited: "Conventions") -> "Conventions":
        """These, with the inherited ones for whatever is not typed."""
        typed = self.model_fields_set & self.typed_keys().keys()
        return inherited.model_copy(update={name: getattr(self, name) for name in typed})
