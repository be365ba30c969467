"""Which of the two engines makes a PDF."""

from reportgen.resources import Templates

TYPST_TEMPLATE = "report.typ"
_CSS_TEMPLATES = ("custom.css", "base.css", "report.css", "print.css", "page.html")


def is_styled_with_css(choice: str | None, templates: Templates) -> bool:
    """`choice` is the spec's `pdf`."""
    if choice:
        return choice == "css"
    return templates.has_own(*_CSS_TEMPLATES) and not templates.has_own(TYPST_TEMPLATE)
