"""An HTTP server, on loopback, for the files of the last build and nothing else."""

import mimetypes
import secrets
import socketserver
import sys
import threading
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from urllib.parse import quote, unquote

from reportgen.runner.build_log import BuildOutcome
from reportgen.serve import pages

_OUR_NAMES = ("127.0.0.1", "localhost", "[::1]")
_NO_REPORT = "There is no report here yet."
_LONGEST_WAIT = 25  # seconds


class Site(socketserver.ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"  # there it lets two servers share a port

    def __init__(self, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Request)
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
        elif path == pages.VERSION_PATH:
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
            page = pages.served(content, version, outcome, nonce)
            policy = {"Content-Security-Policy": pages.policy(nonce)}
            self.answer(status, page, "text/html; charset=utf-8", **policy)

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
            show_page(HTTPStatus.NOT_FOUND, pages.stand_in(_NO_REPORT, reports or files))
        elif len(reports) == 1:
            location = f"/{quote(reports[0], errors='surrogateescape')}"
            self.answer(HTTPStatus.FOUND, b"", Location=location)
        elif reports:
            show_page(HTTPStatus.OK, pages.stand_in("Reports", reports))
        else:
            show_page(HTTPStatus.OK, pages.stand_in(_NO_REPORT, files))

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
