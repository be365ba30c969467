"""What is added to a page as it is served: the reload script and the build's messages."""

import re
from collections.abc import Iterable
from html import escape
from pathlib import Path
from urllib.parse import quote

from reportgen.problems import Problem
from reportgen.runner.build_log import BuildOutcome

VERSION_PATH = "/.reportgen/version"
_SCRIPT = Path(__file__).with_name("live.js").read_text("utf-8")
_STYLE = Path(__file__).with_name("live.css").read_text("utf-8")
_OWN_POLICY = re.compile(rb"<meta[^>]*Content-Security-Policy[^>]*>", re.IGNORECASE)


def served(page: bytes, version: str, outcome: BuildOutcome, nonce: str) -> bytes:
    added = (
        f'<style>{_STYLE}</style><div id="reportgen-live" lang="en">'
        f"{_panel('problems', 'alert', outcome.problems)}"
        f"{_panel('warnings', 'status', [w.as_warning() for w in outcome.warnings])}"
        '<div id="reportgen-gone" role="status" hidden>'
        "The server has stopped, so this page no longer follows your changes.</div></div>"
        f'<script nonce="{nonce}" data-version="{version}" data-path="{VERSION_PATH}">'
        f"{_SCRIPT}</script>"
    )
    # The page's own policy forbids all scripts; the server's header allows just this one.
    head, end, tail = _OWN_POLICY.sub(b"", page, count=1).rpartition(b"</body>")
    if not end:
        return tail + added.encode()
    return head + added.encode() + end + tail


def _panel(kind: str, role: str, messages: list[Problem]) -> str:
    if not messages:
        return ""
    text = escape("\n\n".join(map(str, messages)))
    close = f'<button type="button" aria-label="Close the {kind}">×</button>'
    return f'<div id="reportgen-{kind}" role="{role}">{close}<span>{text}</span></div>'


def policy(nonce: str) -> str:
    return (
        f"default-src 'none'; script-src 'nonce-{nonce}'; connect-src 'self'; "
        "style-src 'unsafe-inline'; img-src 'self' data:; font-src data:"
    )


def stand_in(message: str, links: Iterable[str]) -> bytes:
    """The page for an address that has no report."""
    items = "".join(f'<li><a href="/{quote(link)}">{escape(link)}</a></li>' for link in links)
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>reportgen</title>'
        '<body style="font:16px/1.6 system-ui,sans-serif;margin:3em">'
        f"<p>{message}</p><ul>{items}</ul></body></html>"
    ).encode(errors="replace")
