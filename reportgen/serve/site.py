"""An HTTP server, on loopback, for the files of the last build and nothing else.

The reload script and the build's messages are added to each page as it is served.
"""

import mimetypes
import re
import secrets
import socketserver
import sys
import threading
from collections.abc import Iterable
from contextlib import suppress
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from urllib.parse import quote, unquote

from reportgen.problems import Problem, refusal
from reportgen.runner.build_log import BuildOutcome

_OUR_NAMES = ("127.0.0.1", "localhost", "[::1]")
_NO_REPORT = "There is no report here yet."
_LONGEST_WAIT = 25  # seconds
_VERSION_PATH = "/.reportgen/version"
_SCRIPT = Path(__file__).with_name("live.js").read_text("utf-8")
_STYLE = Path(__file__).with_name("live.css").read_text("utf-8")
_OWN_POLICY = re.compile(rb"<meta[^>]*Content-Security-Policy[^>]*>", re.IGNORECASE)


class Site(socketserver.ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"  # there it lets two servers share a port

    def __init__(self, port: int) -> None:
        try:
            super().__init__(("127.0.0.1", port), _Request)
        except OSError as error:
            message = f"cannot listen on port {port}: {error.strerror}"
            raise refusal(message, None, "choose another with --port") from None
        self.address = f"http://127.0.0.1:{self.server_address[1]}/"
        self.changed = threading.Condition()
        self.version = ""
        """Empty until the first build ends."""
        self.files: dict[str, Path] = {}
        self.outcome = BuildOutcome()

    def publish(self, outcome: BuildOutcome, out: Path) -> None:
        with self.changed:
            self.files = {file.relative_to(out).as_posix(): file for file in outcome.files}
            self.outcome, self.version = outcome, secrets.token_hex(8)
            self.changed.notify_all()

    def version_after(self, seen: str) -> str:
        with self.changed:
            self.changed.wait_for(lambda: self.version != seen, _LONGEST_WAIT)
            return self.version


class _Request(BaseHTTPRequestHandler):
    server: Site
    timeout = 60

    def handle(self) -> None:
        with suppress(OSError):  # the reader left
            super().handle()

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        host = self.headers.get("Host", "").lower()
        # Another site can point its own name at this address, but cannot fake the header.
        if host not in _OUR_NAMES and host.rpartition(":")[0] not in _OUR_NAMES:
            self.answer(HTTPStatus.FORBIDDEN, b"This server answers only as localhost.\n")
        elif path == _VERSION_PATH:
            version = self.server.version_after(query.removeprefix("after="))
            self.answer(HTTPStatus.OK, version.encode())
        else:
            self.server.version_after("")
            self.show(unquote(path, errors="surrogateescape").removeprefix("/"))

    do_HEAD = do_GET

    def show(self, name: str) -> None:
        with self.server.changed:
            files, version, outcome = self.server.files, self.server.version, self.server.outcome

        def show_page(status: int, content: bytes) -> None:
            nonce = secrets.token_hex(16)
            page = _live(content, version, outcome, nonce)
            policy = (
                f"default-src 'none'; script-src 'nonce-{nonce}'; connect-src 'self'; "
                "style-src 'unsafe-inline'; img-src 'self' data:; font-src data:"
            )
            headers = {"Content-Security-Policy": policy}
            self.answer(status, page, "text/html; charset=utf-8", **headers)

        reports = [file for file in files if file.endswith(".html")]
        wanted = name or "index.html"
        content = None
        with suppress(KeyError, OSError):
            content = files[wanted].read_bytes()
        if content is not None and wanted.endswith(".html"):
            show_page(HTTPStatus.OK, content)
        elif content is not None:
            kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
            self.answer(HTTPStatus.OK, content, kind)
        elif name:
            show_page(HTTPStatus.NOT_FOUND, _stand_in(_NO_REPORT, reports or files))
        elif len(reports) == 1:
            location = f"/{quote(reports[0], errors='surrogateescape')}"
            self.answer(HTTPStatus.FOUND, b"", Location=location)
        elif reports:
            show_page(HTTPStatus.OK, _stand_in("Reports", reports))
        else:
            show_page(HTTPStatus.OK, _stand_in(_NO_REPORT, files))

    def answer(self, status: int, body: bytes, kind: str = "text/plain", **more: str) -> None:
        self.send_response(status)
        headers = {"Content-Type": kind, "Content-Length": str(len(body)), **more}
        headers |= {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
        for key, value in headers.items():
            self.send_header(key, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not logged."""


def _live(page: bytes, version: str, outcome: BuildOutcome, nonce: str) -> bytes:
    added = (
        f'<style>{_STYLE}</style><div id="reportgen-live" lang="en">'
        f"{_panel('problems', 'alert', outcome.problems)}"
        f"{_panel('warnings', 'status', [w.as_warning() for w in outcome.warnings])}"
        '<div id="reportgen-gone" role="status" hidden>'
        "The server has stopped, so this page no longer follows your changes.</div></div>"
        f'<script nonce="{nonce}" data-version="{version}" data-path="{_VERSION_PATH}">'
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


def _stand_in(message: str, links: Iterable[str]) -> bytes:
    """The page for an address that has no report."""
    items = "".join(f'<li><a href="/{quote(link)}">{escape(link)}</a></li>' for link in links)
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>reportgen</title>'
        '<body style="font:16px/1.6 system-ui,sans-serif;margin:3em">'
        f"<p>{message}</p><ul>{items}</ul></body></html>"
    ).encode(errors="replace")
