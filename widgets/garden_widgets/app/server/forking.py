"""Kernels forked from a warm process. Anywhere that is not safe, they start as usual."""

import asyncio
import json
import logging
import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from queue import Empty
from secrets import token_hex
from typing import Any, ClassVar

import psutil
import zmq
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

_OPTIONS = ["--HistoryManager.enabled=False", "--IPKernelApp.capture_fd_output=False"]
"""Every kernel would queue for the one file of history, and show the server's log on its page."""
_PATIENCE = 120
_NICENESS = 5
"""A third of an ordinary share of a busy core, so a busy computer still answers."""


def can_fork() -> bool:
    """Windows cannot, and on macOS the system's libraries may crash in a forked child."""
    return sys.platform == "linux" and os.environ.get("GARDEN_ODDS_FORK") != "0"


class WarmProcess:
    """It ends when this process does, however that happens, and its kernels follow."""

    def __init__(self, for_class: bool) -> None:
        self._channel, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        command = [sys.executable, "-m", "garden_widgets.app.server.warm", str(theirs.fileno())]
        with theirs:
            self._process = subprocess.Popen(
                [*command, *["class"] * for_class],
                env={**os.environ, "OPENBLAS_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "1"},
                stdin=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                start_new_session=True,
            )
        _stand_back(self._process.pid)
        self._channel.setblocking(False)
        self._turn = asyncio.Lock()

    async def fork(self, arguments: list[str], env: dict[str, str], cwd: str) -> int:
        """Raises OSError or ValueError if the process is gone."""
        loop, request = asyncio.get_running_loop(), {"arguments": arguments, "env": env, "cwd": cwd}
        async with self._turn, asyncio.timeout(_PATIENCE):
            await loop.sock_sendall(self._channel, json.dumps(request).encode())
            return int(await loop.sock_recv(self._channel, 32))

    def close(self) -> None:
        self._channel.close()
        self._process.terminate()


def _stand_back(session_leader: int) -> None:
    """Puts the server, and a browser on the same computer, ahead of the pages' simulations."""
    with suppress(OSError):
        os.setpriority(os.PRIO_PROCESS, session_leader, _NICENESS)
    # Linux may share cores out by session first, and then only the session's niceness counts.
    with suppress(OSError):
        Path(f"/proc/{session_leader}/autogroup").write_text(str(_NICENESS), encoding="ascii")


class _Forked:
    """As much of a Popen as a provisioner uses, for a process that is not our own child."""

    stdin = stdout = stderr = None

    def __init__(self, pid: int) -> None:
        self.pid, self._process = pid, psutil.Process(pid)

    def poll(self) -> int | None:
        try:
            alive = self._process.is_running() and self._process.status() != psutil.STATUS_ZOMBIE
        except psutil.Error:
            alive = False
        return None if alive else 0

    def wait(self) -> int:
        return 0

    def send_signal(self, number: int) -> None:
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self) -> None:
        self.send_signal(signal.SIGTERM)

    def kill(self) -> None:
        self.send_signal(signal.SIGKILL)


class _Forking(LocalProvisioner):
    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> Any:
        if warm := PageKernel.warm:
            cwd = str(kwargs.get("cwd") or Path.cwd())
            try:
                pid = await warm.fork([*cmd[cmd.index("-f") :], *_OPTIONS], kwargs["env"], cwd)
                vars(self).update(process=_Forked(pid), pid=pid, cwd=cwd)
                return self.connection_info
            except (OSError, ValueError, psutil.Error) as error:
                PageKernel.warm = None
                logging.warning("Pages will open more slowly: forking failed (%r).", error)
        return await super().launch_kernel([*cmd, *_OPTIONS], **kwargs)


class _Client(AsyncKernelClient):
    async def wait_for_ready(self, timeout: float | None = None) -> None:
        """As Jupyter's, without its closing wait for a fifth of a second of silence."""
        async with asyncio.timeout(timeout):
            while await self.is_alive():
                self.kernel_info()
                with suppress(Empty):
                    await self.get_shell_msg(timeout=1)
                    await self.get_iopub_msg(timeout=0.05)
                    return
        raise RuntimeError("The page's kernel died as it was starting.")


class PageKernel(ServerKernelManager):
    warm: ClassVar[WarmProcess | None] = None
    socket_folder: ClassVar[Path | None] = None

    def client(self, **options: Any) -> Any:
        self.client_factory = _Client
        client = super().client(**options)
        # It knocks before the kernel is listening, and would knock again only after 100 ms.
        client.context.setsockopt(zmq.RECONNECT_IVL, 5)
        return client

    async def shutdown_kernel(self, now: bool = False, restart: bool = False) -> None:  # type: ignore[override]
        """Always now. Work is kept as it is done, and ipykernel's own ending races its threads."""
        await self._async_shutdown_kernel(now=True, restart=restart)

    async def _async_pre_start_kernel(self, **options: Any) -> tuple[list[str], dict[str, Any]]:
        if self.socket_folder:
            self.ip = str(self.socket_folder / token_hex(6))
        self.provisioner = self.provisioner or _Forking(
            kernel_id=options.get("kernel_id"), kernel_spec=self.kernel_spec, parent=self
        )
        return await super()._async_pre_start_kernel(**options)
