"""What is added to a page as it is served: the reload script and the build's mistakes."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from urllib.parse import quote

from reportgen.problems import Problem

VERSION_PATH = "/.reportgen/version"

# A hidden tab lets go of its connection, since a browser has only six for each server.
_SCRIPT = """
(async () => {
  const key = "reportgen:" + location.pathname, at = sessionStorage.getItem(key);
  sessionStorage.removeItem(key);
  if (at) {
    const restore = () => scrollTo({...JSON.parse(at), behavior: "instant"});
    restore();
    await document.fonts.ready;  // which may move the text
    restore();
    history.scrollRestoration = "auto";
  }
  let asking = new AbortController();
  addEventListener("visibilitychange", () => asking.abort());
  for (;;) {
    try {
      if (document.hidden) throw null;
      asking = new AbortController();
      const answer = await fetch("PATH?after=VERSION", {signal: asking.signal});
      if (answer.ok && await answer.text() !== "VERSION") break;
      if (!answer.ok) throw null;
    } catch { await new Promise(resume => setTimeout(resume, 200)); }
  }
  sessionStorage.setItem(key, JSON.stringify({left: scrollX, top: scrollY}));
  history.scrollRestoration = "manual";
  location.reload();
})();
"""
_PANEL = (
    "all:initial;position:fixed;inset:auto 0 0;z-index:9999;max-height:50vh;overflow:auto;"
    "box-sizing:border-box;padding:1em 1.5em;border-top:4px solid #b3261e;background:#fff6f5;"
    "color:#3b0d0a;font:14px/1.5 ui-monospace,monospace;white-space:pre-wrap;"
    "box-shadow:0 -4px 16px #0003"
)
_OWN_POLICY = re.compile(rb"<meta[^>]*Content-Security-Policy[^>]*>", re.IGNORECASE)


def served(page: bytes, version: str, problems: Sequence[Problem], nonce: str) -> bytes:
    script = _SCRIPT.replace("PATH", VERSION_PATH).replace("VERSION", version)
    added = f'<script nonce="{nonce}">{script}</script>'
    if problems:
        text = escape("\n\n".join(map(str, problems)))
        added += f'<div id="reportgen-problems" role="alert" style="{_PANEL}">{text}</div>'
    # The page's own policy forbids all scripts; the server's header allows just this one.
    head, end, tail = _OWN_POLICY.sub(b"", page, count=1).rpartition(b"</body>")
    return head + added.encode() + end + tail if end else tail + added.encode()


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
