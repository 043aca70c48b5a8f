"""uvicorn's HTTP connections, which by themselves wait for a client for ever."""

import asyncio
from typing import Any, cast

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

from paizhuo.server.limits import Limits

_SOCKET = b"GET /ws HTTP/1.1\r\n"
_FULL = b"HTTP/1.1 429 Too Many Requests\r\nRetry-After: 5\r\nConnection: close\r\n\r\n"


def http_protocol(limits: Limits, patience: float) -> type[asyncio.Protocol]:
    """uvicorn's `http=` class. A client that keeps it waiting is dropped within two `patience`."""

    # Not httptools, which loses the body of a request that offers h2c, as Java's do.
    class Connection(H11Protocol):
        def connection_made(self, transport: Any) -> None:
            super().connection_made(transport)
            self._watch(self._awaited())
            peer = self.client[0] if self.client else ""
            # A proxy's connections are everyone's.
            self._address = None if limits.addresses.is_proxy(peer) else limits.addresses.of(peer)
            if self._address and not limits.connections.enter(self._address):
                limits.report("connections", self._address)
                transport.write(_FULL)
                transport.close()

        def connection_lost(self, exc: Exception | None) -> None:
            self._release()
            super().connection_lost(exc)

        def data_received(self, data: bytes) -> None:
            # picows reads the handshake anyway, and after a restart thousands come at once.
            untouched = self.cycle is None and not self.conn.trailing_data[0]
            if untouched and data.startswith(_SOCKET) and data.endswith(b"\r\n\r\n"):
                self._release()
                self.connections.discard(self)
                protocol = cast(Any, self.ws_protocol_class)()
                protocol.connection_made(self.transport)
                protocol.data_received(data)
            else:
                super().data_received(data)

        def handle_websocket_upgrade(self, event: h11.Request) -> None:
            self._release()
            super().handle_websocket_upgrade(event)

        def _release(self) -> None:
            self._timer.cancel()
            if self._address:
                limits.connections.leave(self._address)
                self._address = None

        def _watch(self, awaited: object) -> None:
            self._timer = self.loop.call_later(patience, self._look, awaited)

        def _look(self, before: object) -> None:
            awaited = self._awaited()
            if awaited is not None and awaited == before:
                self.transport.abort()
            else:
                self._watch(awaited)

        def _awaited(self) -> object:
            """What the client has yet to read or to send; None if it is the server's turn."""
            if unread := self.transport.get_write_buffer_size():
                return self.cycle, unread
            if self.conn.their_state in (h11.IDLE, h11.SEND_BODY):
                return self.cycle, self.conn.their_state
            return None

    return Connection
