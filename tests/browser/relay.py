"""A link to a server of our own that can be cut, as by a closed lid, or stalled."""

import select
import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, port):
        self._target, self._links, self.is_cut = ("127.0.0.1", port), [], False
        self.flowing = threading.Event()
        self.flowing.set()
        self._door = socket.create_server(("127.0.0.1", 0))
        self.port = self._door.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        self.is_cut = True
        for end in self._links:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
        self.flowing.set()

    def close(self):
        self.cut()
        self._door.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(
                    target=self._carry, args=[self._door.accept()[0]], daemon=True
                ).start()

    def _carry(self, near):
        with near, suppress(OSError), socket.create_connection(self._target) as far:
            self._links += [near, far]
            while not self.is_cut:
                ready = select.select([near, far], [], [])[0][0]
                if not (data := ready.recv(1 << 16)):
                    return
                self.flowing.wait()
                (far if ready is near else near).sendall(data)
