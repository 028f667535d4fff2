"""Lets the sites that `--embed-in` names show the students' pages in a frame."""

import re
from collections.abc import Sequence

from tornado.web import RequestHandler

from garden_engines.checks import quoted
from garden_engines.errors import BadInput

_ORIGIN = re.compile(r"https?://(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?")
_TWIN = "-framed"
"""A frame on another site gets no ordinary cookie, so each has a twin that it does get."""


def origins(given: Sequence[str]) -> list[str]:
    found = [each.strip().lower().removesuffix("/") for each in given]
    for origin in found:
        if not _ORIGIN.fullmatch(origin):
            raise BadInput(
                f"--embed-in: {quoted(origin)} will not do. Give a site with no path, "
                "such as https://moodle.example.org."
            )
    return found


def allow(asking: RequestHandler, sites: Sequence[str]) -> None:
    asking.set_header("Content-Security-Policy", f"frame-ancestors 'self' {' '.join(sites)}")
    cookies = asking.request.cookies
    for twin in [name for name in cookies if name.endswith(_TWIN)]:
        if twin.removesuffix(_TWIN) not in cookies:
            cookies[twin.removesuffix(_TWIN)] = cookies[twin]


def set_twin(asking: RequestHandler, name: str, value: str, seconds: int) -> None:
    """Browsers take it only over HTTPS, or from this computer."""
    # Tornado cannot write Partitioned before Python 3.14.
    terms = f"Path=/; Max-Age={seconds}; HttpOnly; Secure; SameSite=None; Partitioned"
    asking.add_header("Set-Cookie", f"{name}{_TWIN}={value}; {terms}")
