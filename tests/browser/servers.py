"""Real servers on loopback, each stopped when its test is done."""

import os
import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

PROGRAMS = Path(sys.executable).parent
LIVE_GAMES = 4_000
"""On the shared server. Sharpening every position in full would take a core from the tests."""


@dataclass
class Server:
    url: str
    log_file: Path
    process: subprocess.Popen

    @property
    def log(self):
        return self.log_file.read_text(encoding="utf-8")

    @property
    def code(self):
        return until(lambda: re.search(r"type the code (\w+)", self.log))[1]

    @property
    def teacher(self):
        """The address with the secret in it."""
        return until(lambda: re.search(r"/teacher\?secret=\S+", self.log))[0]

    @property
    def processes(self):
        own = psutil.Process(self.process.pid)
        return [own, *own.children(recursive=True)]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def running(program, *arguments, cwd, programs=PROGRAMS, env=None, port=None):
    port = port or free_port()
    log_file = Path(cwd, f"server-{port}.log")
    path = f"{programs}{os.pathsep}{os.environ['PATH']}"
    with log_file.open("w") as log:
        process = subprocess.Popen(
            [programs / program, *map(str, arguments), "--port", str(port)],
            cwd=cwd,
            env={**os.environ, "PATH": path, "JUPYTER_TOKEN": "test", **(env or {})},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
    server = Server(f"http://127.0.0.1:{port}", log_file, process)
    try:
        until(lambda: _listening(server, port), seconds=90)
        yield server
    finally:
        process.terminate()
        try:
            process.wait(30)
        finally:
            process.kill()


def class_server(folder, *options, env=None, port=None):
    """Its database is in the folder."""
    arguments = "serve", "--class", "--host", "127.0.0.1", "--no-browser", *options
    env = {"GARDEN_ODDS_DATA": str(folder), **(env or {})}
    return running("garden-odds", *arguments, cwd=folder, env=env, port=port)


def until(check, seconds=30, pause=time.sleep):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "It never happened."
        pause(0.1)
    return result


def _listening(server, port):
    assert server.process.poll() is None, server.log
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0
