"""Whose limits a connection counts against."""

import logging
from collections.abc import Iterable
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

log = logging.getLogger(__name__)

UNKNOWN = "unknown"


class Addresses:
    def __init__(self, proxies: Iterable[str]) -> None:
        self._proxies = [ip_network(proxy, strict=False) for proxy in proxies]
        self._warned = False

    def is_proxy(self, host: str) -> bool:
        ip = _read(host)
        return ip is not None and any(ip in proxy for proxy in self._proxies)

    def of(self, peer: str, forwarded: Iterable[str] = ()) -> str:
        """The client's address, from the connection's own and any X-Forwarded-For headers."""
        hops = [hop.strip() for header in forwarded for hop in header.split(",")]
        if hops and not self._warned and not self.is_proxy(peer) and is_nearby(peer):
            self._warned = True
            log.warning(
                "X-Forwarded-For from %s is ignored, so all players behind it share one address's "
                "limits. If it is your proxy, start the server with --proxies %s",
                *[_read(peer)] * 2,
            )
        # Each proxy appends the address that it saw. Whatever comes before, a client may have sent.
        while hops and self.is_proxy(peer):
            peer = hops.pop()
        return _subscriber(peer)


def is_nearby(host: str) -> bool:
    """A stranger on the internet must not get the log to suggest trusting them."""
    ip = _read(host.removesuffix("/64"))
    return ip is not None and not ip.is_global


@lru_cache(1024)
def _subscriber(host: str) -> str:
    ip = _read(host)
    if isinstance(ip, IPv6Address) and not ip.is_loopback:  # a home or a phone holds a whole /64
        return f"{IPv6Address(int(ip) >> 64 << 64)}/64"
    return str(ip or UNKNOWN)


@lru_cache(1024)
def _read(host: str) -> IPv4Address | IPv6Address | None:
    # Some proxies add the port: 192.0.2.1:4711, [2001:db8::1]:4711.
    if host.startswith("["):
        host = host[1:].partition("]")[0]
    elif host.count(":") == 1:
        host = host.partition(":")[0]
    try:
        ip = ip_address(host)
    except ValueError:
        return None
    return (ip.ipv4_mapped or ip) if isinstance(ip, IPv6Address) else ip
