"""WebSockets by picows, on uvicorn's port. Only this file knows either library's insides."""

import asyncio
import logging
from typing import Any

from picows import (
    WSAutoPingStrategy,
    WSCloseCode,
    WSFrame,
    WSListener,
    WSMsgType,
    WSTransport,
    WSUpgradeRequest,
)
from picows.picows import WSProtocol  # type: ignore[attr-defined]  # private, hence the pin

from paizhuo.engine import Refusal
from paizhuo.protocol import MAX_FRAME_BYTES
from paizhuo.protocol.codes import Code
from paizhuo.server.node import Node
from paizhuo.server.session import Session

MAX_UNSENT_BYTES = 1024 * 1024
SILENT_BEATS = 3
SLICES, PER_SLICE = 20, 40  # at least, and at most
_TEXT, _PONG, _CLOSE = WSMsgType.TEXT, WSMsgType.PONG, WSMsgType.CLOSE  # an enum is slow to look in

# picows logs every connection, and every bad frame of a stranger's as an error.
# Given a plain logger, it would also make a copy for each connection.
_picows_log = logging.LoggerAdapter(logging.getLogger("picows.server"))
_picows_log.setLevel(logging.CRITICAL)
log = logging.getLogger(__name__)


class Sockets:
    """All of a server's sockets."""

    def __init__(self, node: Node) -> None:
        self.node = node
        self.open: dict[Socket, None] = {}  # in order, so that each keeps about its slice
        # Frames go out in runs, which costs the kernel a fifth less than sending each when made.
        self.outbox: list[tuple[Socket, bytes]] = []

    def upgrade(self, **_: object) -> asyncio.Protocol:
        """What uvicorn calls, as its `ws=` class, for each upgrade request."""
        return _Handover(self)

    async def beat_for_ever(self) -> None:
        # One sweep for all idles more cheaply than a timer for each. It goes in slices, so that
        # no move waits behind thousands of beats.
        while True:
            sockets = list(self.open)
            slices = max(SLICES, len(sockets) // PER_SLICE)
            for first in range(slices):
                await asyncio.sleep(self.node.timing.heartbeat / slices)
                for socket in self.open.keys() & sockets[first::slices]:
                    socket.beat()

    def flush(self) -> None:
        outbox, self.outbox = self.outbox, []
        for socket, frame in outbox:
            if not socket.closing():
                socket.transport.send(_TEXT, frame)

    def close(self) -> None:
        for socket in list(self.open):
            socket.session.end()


class Socket(WSListener):
    def __init__(self, sockets: Sockets, address: str) -> None:
        self._sockets = sockets
        self._fragments = bytearray()
        self._silence = 0
        self.session = Session(sockets.node, self, address)

    def on_ws_connected(self, transport: WSTransport) -> None:
        self.transport, self.closing = transport, transport.underlying_transport.is_closing
        transport.underlying_transport.set_write_buffer_limits(MAX_UNSENT_BYTES)
        self._sockets.open[self] = None
        try:
            self._sockets.node.limits.socket_opened(self.session.address)
        except Refusal as refusal:
            self.session.end(Code[refusal.code])

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if self.session.open:
            self._silence = 0
        kind = frame.msg_type
        if kind == _CLOSE:
            self.session.end()
        elif kind == _PONG or transport.is_close_frame_sent:
            pass
        elif frame.fin and not self._fragments:
            self._receive(frame.get_payload_as_bytes())
        else:
            self._fragments += frame.get_payload_as_memoryview()
            if len(self._fragments) > MAX_FRAME_BYTES:
                self.session.end(Code.too_large)
            elif frame.fin:
                whole, self._fragments = bytes(self._fragments), bytearray()
                self._receive(whole)

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        if self in self._sockets.open:
            del self._sockets.open[self]
            self._sockets.node.limits.socket_closed(self.session.address)
        self.session.end()

    def pause_writing(self) -> None:
        # A reader this far behind is better served by a fresh snapshot than by waiting for it.
        self.transport.disconnect(graceful=False)

    def send(self, frame: bytes) -> None:
        sockets = self._sockets
        if not sockets.outbox:
            asyncio.get_running_loop().call_soon(sockets.flush)
        sockets.outbox.append((self, frame))

    def close(self) -> None:
        self._sockets.flush()
        if not self.closing():
            self.transport.send_close(WSCloseCode.OK)
            self.transport.disconnect()

    def beat(self) -> None:
        self._silence += 1
        if self._silence > SILENT_BEATS:
            self.transport.disconnect(graceful=False)
        elif self.session.open and not self.closing():
            self.session.beat()
            if self._silence > 1:
                self.transport.send_ping()  # a browser answers even while the page's timers sleep

    def _receive(self, message: bytes) -> None:
        try:
            self.session.receive(message)
        except Exception:
            log.exception("A command failed")
            self.session.end(Code.server_error)


class _Handover(asyncio.Protocol):
    """Gets the handshake from uvicorn, and gives it and the connection to picows."""

    def __init__(self, sockets: Sockets) -> None:
        self._sockets = sockets

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = transport

    def data_received(self, data: bytes) -> None:
        protocol: Any = WSProtocol(
            host_port=None,
            ws_path=None,
            is_client_side=False,
            ws_listener_factory=self._listener,
            logger=_picows_log,
            disconnect_on_exception=True,
            websocket_handshake_timeout=None,
            enable_auto_ping=False,
            auto_ping_idle_timeout=0,
            auto_ping_reply_timeout=0,
            auto_ping_strategy=WSAutoPingStrategy.PING_WHEN_IDLE,
            enable_auto_pong=True,
            max_frame_size=MAX_FRAME_BYTES,
            extra_headers=None,
            read_buffer_init_size=2048,
        )
        self._transport.set_protocol(protocol)
        protocol.connection_made(self._transport)
        while data and not self._transport.is_closing():
            buffer = protocol.get_buffer(len(data))
            size = min(len(buffer), len(data))
            buffer[:size], data = data[:size], data[size:]
            protocol.buffer_updated(size)

    def _listener(self, request: WSUpgradeRequest) -> Socket | None:
        if request.path.partition(b"?")[0] != b"/ws":
            return None
        peer, *_ = self._transport.get_extra_info("peername") or ("",)
        forwarded = request.headers.getall("X-Forwarded-For", ())
        return Socket(self._sockets, self._sockets.node.limits.addresses.of(peer, forwarded))
