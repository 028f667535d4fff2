"""A page for an upload that is too large. forms.js usually stops one before it is sent."""

import htpy as h
from tornado.httputil import HTTPServerRequest
from tornado.routing import PathMatches
from tornado.web import RequestHandler, stream_request_body

from garden_widgets.app.server.plain_pages import notice_page

LARGEST_UPLOAD = 20_000_000

_LARGEST_ANSWERED = 2_000_000_000


class Oversized(PathMatches):
    def __init__(self, path: str, limit: int) -> None:
        super().__init__(path)
        self._limit = limit

    def match(self, request: HTTPServerRequest) -> dict[str, object] | None:
        size = request.headers.get("Content-Length", "")
        too_large = size.isascii() and size.isdecimal() and int(size[:20]) > self._limit
        return super().match(request) if too_large else None


@stream_request_body
class TooLarge(RequestHandler):
    """A browser shows no answer until it has sent everything, so that is read and dropped."""

    def initialize(self, root: str) -> None:
        self._root = root

    def check_xsrf_cookie(self) -> None:
        """The token is in the body, and nothing is done with this request."""

    def prepare(self) -> None:
        self.request.connection.set_max_body_size(_LARGEST_ANSWERED)  # type: ignore[union-attr]

    def data_received(self, chunk: bytes) -> None:
        pass

    def post(self) -> None:
        words = (
            f"The limit is {LARGEST_UPLOAD // 10**6} MB in all, so nothing was read. "
            "Choose only the files that Garden Odds made, or fewer at a time."
        )
        back = h.a(".go-main", href=self.request.path)["Choose again"]
        self.set_status(413)
        self.finish(notice_page(self._root, "That is too much to upload", h.p[words], back))
