"""The stand-alone server: Voila, with our pages in place of its file tree."""

import asyncio
import errno
import logging
import socket
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Any

import zmq
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager
from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from tornado.netutil import bind_sockets
from traitlets.config import Config
from voila.app import Voila

from garden_engines.errors import BadInput
from garden_widgets.app.notebooks import bundled
from garden_widgets.app.routes import routes, voila_config

_USUAL_PORTS = range(8866, 8916)
_LEFT_OUT = ("/voila/tree", "/voila/render", "/voila/api/contents", "/voila/files")


class _OwnKernel(KernelSpecManager):
    """Pages run on this Python, whatever other kernels are installed."""

    def _kernel_dirs_default(self) -> list[str]:
        return []


class _Dashboards(Voila):  # type: ignore[misc]
    sockets: list[socket.socket]
    edited: list[Path]
    ip: str

    def init_handlers(self) -> list[Any]:
        own = [h for h in super().init_handlers() if h[0] != "/" and not h[0].startswith(_LEFT_OUT)]
        return [*own, *routes("/", self.edited)]

    def listen(self) -> None:
        HTTPServer(self.app).add_sockets(self.sockets)
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.ip, self.ip)
        address = f"http://{f'[{host}]' if ':' in host else host}:{self.port}/"
        print(f"Garden Odds is at {address}  (press Ctrl+C to stop)", flush=True)
        if self.open_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        self.ioloop = IOLoop.current()
        try:
            with suppress(KeyboardInterrupt):
                self.ioloop.start()
        finally:
            self.stop()


def serve(host: str, port: int | None, edited: Path | None, *, open_browser: bool) -> None:
    sockets = _bind(host, port)
    asyncio.set_event_loop(asyncio.new_event_loop())
    config = voila_config()
    # A page whose browser vanished without a goodbye gives up its kernel after half an hour.
    config.merge(Config(MappingKernelManager={"cull_idle_timeout": 1800, "cull_interval": 120}))
    config.VoilaConfiguration.kernel_spec_manager_class = _OwnKernel
    if hasattr(KernelManager, "transport_encryption") and zmq.has("curve"):
        config.KernelManager.transport_encryption = "auto"
    # Tornado warns, at the first visit, about Jupyter's own ping settings.
    logging.getLogger("tornado.general").addFilter(lambda log: "ping_timeout" not in str(log.msg))
    app = _Dashboards(config=config, log_level=logging.WARNING)
    app.sockets, app.edited = sockets, [edited] if edited else []
    app.initialize([str(edited or bundled())])
    app.ip, app.port, app.open_browser = host, sockets[0].getsockname()[1], open_browser
    app.start()


def _bind(host: str, port: int | None) -> list[socket.socket]:
    for candidate in [port] if port else _USUAL_PORTS:
        try:
            return bind_sockets(candidate, host)
        except (OSError, UnicodeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise BadInput(
                    f"Cannot listen on {host}, port {candidate}: {error}. "
                    "Give --host an address of this computer, and --port a number above 1023."
                ) from None
    raise BadInput(f"Port {candidate} is in use. Stop what is using it, or choose another --port.")
