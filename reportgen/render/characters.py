"""Plain text, made ready for a page."""

import re
import unicodedata
from html import escape

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def clean(text: str) -> str:
    """Without the control characters that XML forbids, and with accents joined to their letters."""
    return unicodedata.normalize("NFC", _CONTROL.sub(" ", text))


def escaped(text: str) -> str:
    return escape(clean(text))


def with_stop(title: str) -> str:
    """For a title that runs into its text."""
    return title if title.endswith(tuple(".:!?")) else f"{title}."
