"""HTML to PDF. Importing this module is slow, and raises OSError where Pango is missing."""

import logging
from collections.abc import Sequence
from contextlib import redirect_stdout
from io import StringIO
from threading import get_ident

from reportgen.problems import refusal
from reportgen.render.fonts import FACES, FONT_SCHEME, for_weasyprint

with redirect_stdout(StringIO()):  # without Pango it prints advice of its own
    from weasyprint import HTML, LOGGER
    from weasyprint.urls import FatalURLFetchingError, URLFetcher, URLFetcherResponse

_HINT = "a template or an SVG image must hold all that it shows, as data: URLs"


class _Fetcher(URLFetcher):  # type: ignore[misc]
    """Our fonts and data: URLs. No file, no network."""

    def fetch(self, url: str, headers: object = None) -> URLFetcherResponse:
        if url.startswith(FONT_SCHEME) and (face := url.removeprefix(FONT_SCHEME)) in FACES:
            return URLFetcherResponse(url, for_weasyprint(face))
        return super().fetch(url, headers)


class _LostPictures(logging.Handler):
    """WeasyPrint only logs a picture that it fails to draw, and leaves a hole."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.found, self._thread = False, get_ident()

    def emit(self, record: logging.LogRecord) -> None:
        if get_ident() == self._thread and str(record.msg).startswith("Failed to"):
            self.found = True


def print_pdf(page: str, keywords: Sequence[str]) -> bytes:
    """Tagged, but it does not declare PDF/UA: WeasyPrint's lists, tables and links fall short."""
    fetcher, lost = _Fetcher(allowed_protocols={"data"}, fail_on_errors=True), _LostPictures()
    LOGGER.addHandler(lost)
    try:
        pages = HTML(string=page, url_fetcher=fetcher).render(pdf_tags=True)
        pages.metadata.keywords += keywords
        pdf: bytes = pages.write_pdf(pdf_tags=True)
    except FatalURLFetchingError as error:
        raise refusal(f"the PDF may fetch nothing. {str(error)[:200]}", hint=_HINT) from None
    finally:
        LOGGER.removeHandler(lost)
    if lost.found:
        raise refusal("cannot draw a picture in the PDF: it is damaged, or incomplete", hint=_HINT)
    return pdf
