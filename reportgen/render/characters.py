"""Plain text, made ready for a page."""

import re
import unicodedata
from html import escape
from urllib.parse import quote

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_BOUND = re.compile(r"^ [=<>≤≥≈] | [=<>≤≥≈] $|(?:^|(?<= ))(?:[†‡]|\*+) ")
_SAFE_LINK = re.compile(r"(https?|mailto):|[^:]*([/?#]|$)", re.IGNORECASE)


def clean(text: str) -> str:
    """Without the control characters that XML forbids, and with accents joined to their letters."""
    return unicodedata.normalize("NFC", _CONTROL.sub(" ", text))


def escaped(text: str) -> str:
    return escape(clean(text))


def bound(text: str) -> str:
    """With no line break at a relation beside a symbol or a number, or after a note's mark."""
    return _BOUND.sub(lambda found: found[0].replace(" ", "\xa0"), text)


def is_safe_link(target: str) -> bool:
    return bool(_SAFE_LINK.match(target))


def link_address(target: str) -> str:
    return quote(target, safe="%/:?#@&=+,;")


def with_stop(title: str) -> str:
    """For a title that runs into its text."""
    return title if title.endswith(tuple(".:!?")) else f"{title}."
