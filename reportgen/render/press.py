"""HTML to PDF. Importing this module is slow, and raises OSError where Pango is missing."""

from contextlib import redirect_stdout
from io import StringIO

from reportgen.problems import refusal
from reportgen.render.fonts import FACES, FOLDER, FONT_SCHEME

with redirect_stdout(StringIO()):  # without Pango it prints advice of its own
    from weasyprint import HTML
    from weasyprint.urls import FatalURLFetchingError, URLFetcher, URLFetcherResponse


class _Fetcher(URLFetcher):  # type: ignore[misc]
    """Our fonts and data: URLs. No file, no network."""

    def fetch(self, url: str, headers: object = None) -> URLFetcherResponse:
        if url.startswith(FONT_SCHEME) and (face := url.removeprefix(FONT_SCHEME)) in FACES:
            return URLFetcherResponse(url, (FOLDER / f"{face}.ttf").read_bytes())
        return super().fetch(url, headers)


def print_pdf(page: str) -> bytes:
    fetcher = _Fetcher(allowed_protocols={"data"}, fail_on_errors=True)
    try:
        return bytes(HTML(string=page, url_fetcher=fetcher).write_pdf(pdf_variant="pdf/ua-1"))
    except FatalURLFetchingError as error:
        hint = "a template or an SVG image must hold all that it shows, as data: URLs"
        raise refusal(f"the PDF may fetch nothing. {str(error)[:200]}", hint=hint) from None
