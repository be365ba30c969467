"""WordprocessingML as strings. Word insists on the schema's order of children, so mind it."""

import re
from functools import partial
from html import escape

NAMESPACES = {
    "xmlns:w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "xmlns:m": "http://schemas.openxmlformats.org/officeDocument/2006/math",
    "xmlns:r": "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
}
# What XML forbids, and the marks that would reverse the rest of a paragraph.
_UNSAFE = re.compile("[\x00-\x1f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def clean(text: str) -> str:
    return _UNSAFE.sub(" ", text)


def element(prefix: str, tag: str, /, *children: str, **attributes: object) -> str:
    """`children` are XML already. An attribute takes the element's prefix unless it has one."""
    pairs = ""
    for name, value in attributes.items():
        qualified = name if ":" in name else f"{prefix}:{name}"
        pairs += f' {qualified}="{escape(clean(str(value)))}"'
    return f"<{prefix}:{tag}{pairs}>{''.join(children)}</{prefix}:{tag}>"


w, m = partial(element, "w"), partial(element, "m")
"""An element of the text, and one of an equation."""


def literal(text: str, prefix: str = "w") -> str:
    return element(prefix, "t", escape(clean(text)), **{"xml:space": "preserve"})


def paragraph(style: str, content: str, *properties: str) -> str:
    return w("p", w("pPr", w("pStyle", val=style), *properties), content)


def field_start(code: str) -> str:
    begin, separate = (w("r", w("fldChar", fldCharType=kind)) for kind in ("begin", "separate"))
    return begin + w("r", w("instrText", escape(code))) + separate


FIELD_END = w("r", w("fldChar", fldCharType="end"))
KEEP = w("keepNext")


def twips(points: float) -> int:
    return round(points * 20)
