"""The stand-alone server: Voila, with our pages in place of its file tree."""

import asyncio
import gc
import logging
import mimetypes
import os
import socket
import subprocess
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import zmq
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager
from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from tornado.routing import Rule
from traitlets.config import Config
from voila.app import Voila

from garden_widgets.app.notebooks import bundled
from garden_widgets.app.server import (
    asking,
    embedding,
    joining,
    network,
    preview,
    roster,
    student_pages,
    teacher,
)
from garden_widgets.app.server.capacity import Capacity, make_room
from garden_widgets.app.server.forking import PageKernel, WarmProcess, can_fork
from garden_widgets.app.server.notebook_page import voila_config
from garden_widgets.app.server.open_pages import OpenPages
from garden_widgets.app.server.routes import routes
from garden_widgets.app.server.site import Classroom, Site
from garden_widgets.app.server.sockets import KernelSocket
from garden_widgets.app.server.uploads import LARGEST_UPLOAD, Oversized, TooLarge
from garden_widgets.classroom import register
from garden_widgets.classroom.database import checkpoint, database_path
from garden_widgets.classroom.names import CLASS_CODE, SECRET, new_code, spaced
from garden_widgets.classroom.visit import forget_old_visits
from garden_widgets.hosts.jupyter.scheduler import CROWD_MARKER
from garden_widgets.kit.ports import StoreTrouble

_AFTER_A_RESTART = ("Clearing invalid/expired login cookie", "wrote error")
"""Jupyter's warnings about the pages of an earlier run, which mend themselves."""
_FILE_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
"""Windows' registry may call them plain text, which a browser will not run."""
_LONGEST_SOCKET_FOLDER = 80
_LEFT_OUT = ("/voila/tree", "/voila/render", "/voila/api/contents", "/voila/files", "/log")
_NARROWED = {
    "/voila/templates/(.*)": r"/voila/templates/(garden-odds/static/[\w-]+(?:[./][\w-]+)*)"
}
_CLASS_ROUTES = (
    (r"/join(?:/|/([\w-]{1,20}))?", joining.Join),
    (r"/pooled", joining.Pooled),
    (r"/teacher/?", teacher.SignIn),
    (r"/teacher/(\d{1,9})", teacher.Overview),
    (r"/teacher/(\d{1,9})/students", roster.Students),
    (r"/teacher/(\d{1,9})/projector", teacher.Projector),
    (r"/teacher/(\d{1,9})/export\.csv", teacher.Export),
    (r"/teacher/(\d{1,9})/student", student_pages.OneStudent),
    (r"/teacher/(\d{1,9})/markbook(\.csv)?", student_pages.Marks),
    (r"/asked", asking.Asked),
    (r"/teacher/test", teacher.SetTest),
    (r"/teacher/papers", teacher.Papers),
    (r"/teacher/papers/((?:worksheets|teacher)/lesson-\d\d(?:-guide|-key)?\.html)", teacher.Papers),
)


@dataclass(frozen=True, kw_only=True)
class Options:
    host: str
    port: int | None
    edited: Path | None
    open_browser: bool
    for_class: bool
    most_pages: int
    address: str | None
    """Where a reverse proxy shows the server."""
    embed_in: Sequence[str] = ()


class _OwnKernel(KernelSpecManager):
    """Pages run on this Python, whatever other kernels are installed."""

    def _kernel_dirs_default(self) -> list[str]:
        return []


class _Dashboards(Voila):  # type: ignore[misc]
    sockets: list[socket.socket]
    site: Site
    options: Options
    capacity: Capacity

    def init_handlers(self) -> list[Any]:
        own = {"site": self.site}
        voilas = [
            (path, KernelSocket, own)
            if path.endswith("/channels")
            else (_NARROWED.get(path, path), *rest)
            for path, *rest in super().init_handlers()
            if path != "/" and not path.startswith(_LEFT_OUT)
        ]
        if not self.site.classroom:
            return [*voilas, *routes(self.site)]
        as_student = preview.PreviewSite(self.site)
        return [
            *voilas,
            Rule(Oversized(r"/teacher/\d{1,9}", LARGEST_UPLOAD), TooLarge, {"root": "/"}),
            *((*route, own) for route in _CLASS_ROUTES),
            (f"{preview.ROOT}join", preview.Enter, {"site": as_student}),
            (f"{preview.ROOT}pooled", joining.Pooled, {"site": as_student}),
            (f"{preview.ROOT}asked", asking.Asked, {"site": as_student}),
            *routes(as_student),
            *routes(self.site, (rf"/([A-Za-z0-9]{{{CLASS_CODE}}})/?", joining.Join, own)),
        ]

    def listen(self) -> None:
        proxied = bool(self.options.address)
        HTTPServer(
            self.app,
            xheaders=proxied,
            max_body_size=LARGEST_UPLOAD,
            idle_connection_timeout=self.capacity.idle_seconds,
        ).add_sockets(self.sockets)
        gc.freeze()  # A full collection would hold up every page for a tenth of a second.
        try:
            with suppress(KeyboardInterrupt):
                first_page = announce(self.options, self.port, self.site)
                if self.options.open_browser:
                    threading.Thread(target=webbrowser.open, args=[first_page], daemon=True).start()
                self.ioloop.start()
        finally:
            self.stop()


def serve(options: Options) -> None:
    proxy = options.address and network.public_address(options.address)
    embedders = embedding.origins(options.embed_in)
    sockets = network.bind(options.host, options.port)
    port = sockets[0].getsockname()[1]
    scratch = tempfile.TemporaryDirectory(prefix="garden-odds-")
    marker = os.environ[CROWD_MARKER] = str(Path(scratch.name, "crowded"))
    capacity = make_room(options.most_pages)
    if capacity.pages < options.most_pages:
        print(
            f"This computer’s limit on open files leaves room for only {capacity.pages} pages.",
            file=sys.stderr,
        )
    pages = OpenPages(capacity.pages, Path(marker))
    site = Site("/", [options.edited] if options.edited else [], pages, embedders=embedders)
    os.environ["GARDEN_ODDS_HOME"] = site.root
    _open_database(options.for_class)
    if options.for_class:
        found = network.shared_addresses(options.host, port)
        address = proxy or next(iter(found), network.own_address(options.host, port))
        site.classroom = Classroom(new_code(SECRET), address)
    # ZeroMQ cannot use Windows' usual kind, and Voila's own choice comes too late for this loop.
    asyncio.set_event_loop(asyncio.SelectorEventLoop())
    for suffix, kind in _FILE_TYPES.items():
        mimetypes.add_type(kind, suffix)
    # Their warnings are of ping settings, closed tabs and mistyped codes. Errors still show.
    for name in "tornado.general", "tornado.access":
        logging.getLogger(name).setLevel(logging.ERROR)
    app = _Dashboards(config=_config(Path(scratch.name)), log_level=logging.WARNING)
    app.log.addFilter(lambda record: not str(record.msg).startswith(_AFTER_A_RESTART))
    app.sockets, app.site, app.options, app.capacity = sockets, site, options, capacity
    app.ioloop = IOLoop.current()  # Voila's handler of SIGTERM needs it from the next line on.
    app.initialize([str(options.edited or bundled())])
    app.ip, app.port = options.host, port
    if can_fork():
        PageKernel.warm = WarmProcess(options.for_class)
    elif options.for_class:
        subprocess.Popen([sys.executable, "-m", "garden_widgets.app.server.preparing"])
    try:
        app.start()
    finally:
        with suppress(StoreTrouble):
            checkpoint()
        scratch.cleanup()
        if PageKernel.warm:
            PageKernel.warm.close()


def _config(private: Path) -> Config:
    config = voila_config()
    config.VoilaConfiguration.kernel_spec_manager_class = _OwnKernel
    config.MappingKernelManager.kernel_manager_class = f"{PageKernel.__module__}.PageKernel"
    # A page that loses its socket is reloaded, so nothing need be saved up for it.
    config.MappingKernelManager.buffer_offline_messages = False
    if can_fork() and len(bytes(private)) < _LONGEST_SOCKET_FOLDER:
        # A port that is picked for a kernel can be taken before the kernel binds it.
        config.KernelManager.transport = "ipc"
        PageKernel.socket_folder = private
    elif hasattr(KernelManager, "transport_encryption") and zmq.has("curve"):
        config.KernelManager.transport_encryption = "auto"
    return config


def _open_database(for_class: bool) -> None:
    # A kernel has another working folder.
    os.environ["GARDEN_ODDS_DATA"] = str(database_path().parent)
    try:
        forget_old_visits()
    except StoreTrouble as error:
        print(f"New work will not be kept in {database_path()}. {error}", file=sys.stderr)
    # An earlier class that can still be read is served, so that its answers can be downloaded.
    if for_class and not register.classes():
        register.open_class()


def announce(options: Options, port: int, site: Site) -> str:
    """Gives the page to open."""
    own, shared = (
        network.own_address(options.host, port),
        network.shared_addresses(options.host, port),
    )
    lines = [f"Garden Odds is at {own}  (press Ctrl+C to stop)"]
    if shared:
        lines.append(f"It is listening on the local network, over plain HTTP: {', '.join(shared)}")
    elif site.classroom and not options.address:
        lines.append("Only this computer can reach it. Connect to a network, and leave out --host.")
    if site.classroom and (group := register.current_class()):
        secret = spaced(site.classroom.secret)
        lines += [
            f"Students: go to {site.classroom.address} and type the code {group.code}",
            f"Teacher:  {own}teacher?secret={secret}",
            "Keep that secret off the projector.",
            f"Their work is kept in {database_path()}",
            "Getting the games ready. The first time takes a minute or two; students can join now.",
        ]
        own += f"teacher?secret={secret}"
    print(*lines, sep="\n", flush=True)
    return own
