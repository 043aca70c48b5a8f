"""Starting and stopping a server."""

import os
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

import uvicorn
from litestar.types import ASGIApp

from paizhuo.server.bots import Bots
from paizhuo.server.cluster.post import Bus
from paizhuo.server.database import Database
from paizhuo.server.garbage import collect_for_ever
from paizhuo.server.http.app import build_app
from paizhuo.server.http.art import find_art
from paizhuo.server.http.connections import http_protocol
from paizhuo.server.limits import Limits
from paizhuo.server.listening import Addresses, addresses_of, allow_many_sockets, listen
from paizhuo.server.node import Node
from paizhuo.server.settings import CannotServe, Settings
from paizhuo.server.websocket import Sockets
from paizhuo.store.store import CannotOpen, Store

STOP_WITHIN = 20


def serve(settings: Settings, on_ready: Callable[[Addresses], None]) -> None:
    """Serve until interrupted or terminated."""
    if not (settings.page / "index.html").is_file():
        raise CannotServe(f"The page is not built in {settings.page}. In a checkout: make run")
    try:
        art = find_art(settings.art) if settings.art else {}
    except OSError as error:
        raise CannotServe(f"Cannot read the art in {settings.art}: {error.strerror}.") from error
    allow_many_sockets()
    with listen(settings.host, settings.port) as listener:
        bus = _bus(settings.redis) if settings.redis else None
        try:
            store = Store(settings.data, settings.database, shared=bool(bus))
        except CannotOpen as error:
            raise CannotServe(str(error)) from error
        timing, limits = settings.timing, Limits(settings.proxies, settings.address_limits)
        node = Node(Database(store), Bots(timing.bot), timing, bus, limits=limits)
        addresses = addresses_of(listener)
        app = build_app(node, settings, art, None if settings.proxies else addresses.lan)
        server = _Server(node, app, lambda: on_ready(addresses))
        with suppress(KeyboardInterrupt):
            server.run([listener])


class _Server(uvicorn.Server):
    def __init__(self, node: Node, app: ASGIApp, on_ready: Callable[[], None]) -> None:
        self._node, self._sockets, self._on_ready = node, Sockets(node), on_ready
        config = uvicorn.Config(
            cast(Any, app),
            interface="asgi3",
            http=http_protocol(node.limits, 3 * node.timing.heartbeat),
            proxy_headers=False,
            ws=cast(Any, self._sockets.upgrade),
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await self._node.start()
        if self._node.failure:
            await self._node.hand_over()
            await self._node.stop()
            raise CannotServe(f"Cannot reach the database or Redis: {self._node.failure}")
        self._node.tasks.start(self._sockets.beat_for_ever())
        await super().startup(sockets)
        self._node.tasks.start(collect_for_ever(self._node.sessions))
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Threads that wait on a frozen database cannot be ended, and nothing told is unstored.
        last_resort = threading.Timer(STOP_WITHIN, os._exit, [1])
        last_resort.daemon = True
        last_resort.start()
        for listener in self.servers:
            listener.close()  # so that whoever is sent away comes back through another node
        await self._node.hand_over()
        self._sockets.close()
        await super().shutdown(sockets)
        await self._node.stop()


def _bus(url: str) -> Bus:
    try:
        from paizhuo.server.cluster.redis import RedisBus

        return RedisBus(url)
    except ImportError as error:
        raise CannotServe("--redis needs the `cluster` extra: pip install '.[cluster]'") from error
    except ValueError as error:
        raise CannotServe(
            "--redis takes an address like redis://:PASSWORD@HOST:6379, percent-encoded."
        ) from error
