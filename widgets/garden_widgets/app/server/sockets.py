"""The websocket between a page and its kernel, closed to anything that a page would not send."""

import json
import struct
from asyncio import CancelledError, Future
from contextlib import suppress
from itertools import pairwise
from typing import Any

from tornado import web
from tornado.websocket import WebSocketClosedError
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from garden_widgets.app.server.site import Site
from garden_widgets.app.server.throttle import Allowance

PROTOCOL = "v1.kernel.websocket.jupyter.org"
LARGEST_MESSAGE = 5_000_000

_FEWEST_PARTS, _MOST_PARTS, _LONGEST_HEADER = 6, 16, 2_000
_BURST, _A_SECOND = 600, 200
_MOST_SOCKETS = 3
_POLICY = 1008


class KernelSocket(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    def initialize(self, site: Site) -> None:
        self._site, self._allowance = site, Allowance(_BURST, _A_SECOND)
        site.allow_embedding(self)

    async def pre_get(self) -> None:
        # Under any other protocol, Voila reads a count out of the wrong bytes, and never returns.
        offered = self.request.headers.get("Sec-WebSocket-Protocol", "").replace(" ", "")
        if PROTOCOL not in offered.split(",") or "Sec-WebSocket-Key" not in self.request.headers:
            raise web.HTTPError(400, f"Only {PROTOCOL} is spoken here.")
        page = self._site.pages.get(self.kernel_id)
        if not (page and page.admits(self._site.owner(self))):
            raise web.HTTPError(404, "This browser has no such page.")
        if self._site.pages.sockets(page) >= _MOST_SOCKETS:
            raise web.HTTPError(429, "This page is already connected.")
        await super().pre_get()

    async def open(self, kernel_id: str) -> None:
        # Otherwise a step's messages wait for the browser to acknowledge the first of them.
        self.set_nodelay(True)
        # A forked kernel is ready before Jupyter listens, which would then wait half a second.
        kernel = self.kernel_manager.get_kernel(kernel_id)
        if kernel.execution_state == "starting":
            kernel.execution_state = "idle"
        await super().open(kernel_id)

    def on_message(self, message: str | bytes) -> None:
        if self._is_closing:
            return
        if self._allowance.take() and is_a_pages_message(message):
            super().on_message(message)
        else:
            self.close(_POLICY, "That is not what a page sends.")

    def write_message(self, message: Any, binary: bool = False) -> None:
        # A browser may leave at any moment, and Jupyter would log each lost write as a crash.
        with suppress(WebSocketClosedError):
            if not self._is_closing and (write := super().write_message(message, binary)):
                write.add_done_callback(_ignore_a_closed_socket)

    @property
    def _is_closing(self) -> bool:
        """It has then forgotten its protocol, and what is still on its way would be misread."""
        return self.ws_connection is None

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.finish()  # Jupyter's own page for it cannot be made under Voila.

    @property
    def max_message_size(self) -> int:
        return LARGEST_MESSAGE


def _ignore_a_closed_socket(write: Future[None]) -> None:
    with suppress(WebSocketClosedError, CancelledError):
        write.result()


def is_a_pages_message(message: str | bytes) -> bool:
    """Jupyter trusts the count at the start of a frame, and would loop for as long as it says."""
    if not isinstance(message, bytes):
        return False
    count = int.from_bytes(message[:8], "little")
    if not _FEWEST_PARTS <= count <= _MOST_PARTS or len(message) < 8 * (count + 1):
        return False
    _, header, _, _, content, *_ = (
        message[start:end] for start, end in pairwise(struct.unpack_from(f"<{count}Q", message, 8))
    )
    with suppress(ValueError, KeyError, TypeError, RecursionError):
        kind = _small(header)["msg_type"]
        # Any other target would let a visitor make widgets of their own in the kernel.
        return isinstance(kind, str) and (
            kind != "comm_open" or _small(content)["target_name"] == "jupyter.widget.control"
        )
    return False


def _small(part: bytes) -> Any:
    return json.loads(part if len(part) <= _LONGEST_HEADER else b"")
