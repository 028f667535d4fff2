"""The plainest of static hosts, on loopback. It knows the types of HTML and scripts only."""

import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

PATH = "/some/where"


@dataclass
class Host:
    folder: object
    url: str = ""
    refused: str = ""
    """Anything whose address has this in it fails."""
    asked: list = field(default_factory=list)
    log: str = ""


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, host, *given):
        self.host = host
        super().__init__(*given, directory=host.folder)

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(PATH) if path.startswith(PATH) else "/none")

    def guess_type(self, path):
        return super().guess_type(path if path.endswith((".html", ".js")) else "unknown")

    def do_GET(self):
        self.host.asked.append(self.path)
        if self.host.refused and self.host.refused in self.path:
            self.close_connection = True
        else:
            super().do_GET()

    def log_message(self, *given):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *given):
        """A browser may leave in the middle of a download."""


@contextmanager
def hosting(folder):
    host = Host(folder)
    with _Server(("127.0.0.1", 0), partial(_Files, host)) as server:
        host.url = f"http://127.0.0.1:{server.server_port}{PATH}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            server.shutdown()
