"""The sockets that the server listens on, and the addresses at which it can be found."""

import errno
import ipaddress
import socket
from urllib.parse import urlsplit

import psutil
from tornado.netutil import bind_sockets

from garden_engines.errors import BadInput

LOOPBACK, EVERY_NETWORK = "127.0.0.1", "0.0.0.0"

_USUAL_PORTS = range(8866, 8916)
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "tun",
    "utun",
    "tap",
    "wg",
    "tailscale",
)


def bind(host: str, port: int | None) -> list[socket.socket]:
    """With no port, the first usual one that is free, and failing those any."""
    for candidate in [port] if port else [*_USUAL_PORTS, 0]:
        try:
            if host == EVERY_NETWORK and candidate:
                # Windows and macOS would share the port, and send 127.0.0.1 to the other server.
                for probe in bind_sockets(candidate, LOOPBACK):
                    probe.close()
            return bind_sockets(candidate, host)
        except (OSError, UnicodeError) as error:
            # Windows reserves whole ranges of ports, and denies access to them.
            reserved = isinstance(error, PermissionError) and not port and candidate
            if not reserved and getattr(error, "errno", None) != errno.EADDRINUSE:
                raise BadInput(
                    f"Cannot listen on {host}, port {candidate}: {error}. Give --host an "
                    "address of this computer, and --port another number above 1023."
                ) from None
    raise BadInput(f"Port {candidate} is in use. Stop what is using it, or choose another --port.")


def own_address(host: str, port: int) -> str:
    host = {EVERY_NETWORK: LOOPBACK, "::": "::1"}.get(host, host)
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def shared_addresses(host: str, port: int) -> list[str]:
    """For other computers, the likeliest first. There is none if only this one can connect."""
    if host not in (EVERY_NETWORK, "::"):
        return (
            []
            if host in ("localhost", "::1") or host.startswith("127.")
            else [own_address(host, port)]
        )
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), not ip.is_private, str(ip))
        for name, entries in psutil.net_if_addrs().items()
        for ip in (ipaddress.ip_address(e.address) for e in entries if e.family == socket.AF_INET)
        if name in up and not (ip.is_loopback or ip.is_link_local)
    ]
    return [own_address(ip, port) for *_, ip in sorted(found)]


def public_address(typed: str) -> str:
    try:
        parts = urlsplit(typed)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.path.strip("/"):
        raise BadInput(
            f"--address: {typed} will not do. Give a scheme and a name with no path, "
            "as in https://odds.example.org."
        )
    return f"{parts.scheme}://{parts.netloc}/"
