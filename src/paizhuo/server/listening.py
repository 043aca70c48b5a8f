"""The port that a server listens on, and the addresses at which it can be reached."""

import errno
import ipaddress
import socket
import sys
from contextlib import suppress
from typing import NamedTuple

import ifaddr

from paizhuo.server.settings import CannotServe


class Addresses(NamedTuple):
    local: str
    lan: str | None  # set when other machines can connect


def allow_many_sockets() -> None:
    """The usual soft limit of 256 or 1,024 open files would cap the players online."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError):  # macOS may have a lower limit than it reports
            wanted = 65536 if hard == resource.RLIM_INFINITY else hard
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=4096)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotServe(f"Port {port} is busy. Choose another with --port.") from error
        raise CannotServe(f"Cannot listen on {host} port {port}: {error.strerror}.") from error


def addresses_of(listener: socket.socket) -> Addresses:
    host, port = listener.getsockname()[:2]

    def url(host: str) -> str:
        return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"

    address = ipaddress.ip_address(host)
    if not address.is_unspecified:
        return Addresses(url(host), None if address.is_loopback else url(host))
    lan = _lan_address()
    return Addresses(url("::1" if address.version == 6 else "127.0.0.1"), lan and url(lan))


def _lan_address() -> str | None:
    found = [
        ipaddress.IPv4Address(ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    usable = [str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local)]
    # Home routers hand out 192.168 and 10; 172 is more often a container's bridge.
    return min(
        usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")), default=None
    )
