"""The load generator's parts that are the same for every server."""

import asyncio
import json
from collections.abc import Callable, Coroutine, Iterable
from dataclasses import dataclass, field
from http.client import HTTPConnection
from random import Random
from time import perf_counter
from typing import Any, TypeVar

from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

HOST = "127.0.0.1"
AT_ONCE = 64  # tables that are being opened or rejoined
EARLY = 0.01  # seconds; a timer that fires a little early must not bring two moves at once

T = TypeVar("T")


@dataclass
class Load:
    """What all the tables at one server share."""

    port: int
    rng: Random
    pace: float = 0  # seconds from one move at a table to the next; 0 is a closed loop
    moves: int = 0
    light_moves: int = 0  # bids and passes
    bytes: int = 0  # all that the server sent, with WebSocket headers
    latencies: list[float] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    held: list[tuple["Room", Callable[[], None]]] | None = None  # moves that wait out a halt

    async def post(self, path: str, body: object) -> Any:
        return await asyncio.to_thread(self._post, path, json.dumps(body))

    def _post(self, path: str, body: str) -> Any:
        connection = HTTPConnection(HOST, self.port, timeout=60)
        try:
            connection.request("POST", path, body, {"Content-Type": "application/json"})
            response = connection.getresponse()
            if response.status >= 300:
                raise RuntimeError(f"POST {path}: {response.status} {response.read()!r}")
            return json.load(response)
        finally:
            connection.close()


class Room:
    """One table: when its seats move, and how long a move takes to reach all of its sockets."""

    def __init__(self, load: Load) -> None:
        self.load = load
        self.sockets: list[Socket] = []
        self._phase = load.rng.random()  # as a share of the pace
        self._flights: dict[int, list[Any]] = {}  # by step: when it was sent, sockets to go
        self._hurry = 0
        self._hurried: asyncio.Future[None] | None = None

    def hurry(self, moves: int) -> asyncio.Future[None]:
        """Make the next moves without thinking. Done when all have heard of the last."""
        self._flights.clear()
        self._hurry, self._hurried = moves, asyncio.get_running_loop().create_future()
        return self._hurried

    def think(self, move: Callable[[], None]) -> None:
        if self.load.held is not None:
            self.load.held.append((self, move))
        elif self._hurry or not self.load.pace:
            self._hurry = max(0, self._hurry - 1)
            move()
        else:
            # By the clock, so that a slow server is not given less to do.
            pace = self.load.pace
            delay = (self._phase * pace - perf_counter() - EARLY) % pace + EARLY
            asyncio.get_running_loop().call_later(delay, move)

    def moved(self, step: int) -> None:
        """A seat has sent the move that will be the table's step of this number."""
        self.load.moves += 1
        self._flights.setdefault(step, [perf_counter(), len(self.sockets)])

    def heard(self, step: int) -> None:
        if flight := self._flights.get(step):
            flight[1] -= 1
            if not flight[1]:
                del self._flights[step]
                self.load.latencies.append(perf_counter() - flight[0])
                if self._hurried and not self._hurry:
                    self._hurried.set_result(None)
                    self._hurried = None


class Socket(WSListener):
    """One player's connection. A subclass speaks one server's protocol."""

    kind = WSMsgType.TEXT

    def __init__(self, room: Room) -> None:
        self.room, self.load = room, room.load
        self._transport: WSTransport | None = None
        room.sockets.append(self)

    async def connect(self, path: str) -> None:
        await ws_connect(
            lambda: self,
            f"ws://{HOST}:{self.load.port}{path}",
            websocket_handshake_timeout=60,
            enable_auto_pong=False,  # so that pings are counted
            read_buffer_init_size=4096,
        )

    def receive(self, frame: bytes) -> None:
        raise NotImplementedError

    def send(self, frame: bytes) -> None:
        if self._transport:
            self._transport.send(self.kind, frame)

    def close(self) -> None:
        transport, self._transport = self._transport, None
        if transport:
            transport.disconnect(graceful=False)

    def on_ws_connected(self, transport: WSTransport) -> None:
        self._transport = transport

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        size = frame.payload_size
        self.load.bytes += size + (2 if size < 126 else 4 if size < 65536 else 10)
        if frame.msg_type is self.kind:
            self.receive(frame.get_payload_as_bytes())
        elif frame.msg_type is WSMsgType.PING:
            transport.send_pong(frame.get_payload_as_bytes())

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        if transport is self._transport:
            self._transport = None
            self.load.faults.append("A socket was closed.")


async def in_turn(jobs: Iterable[Coroutine[Any, Any, T]], at_once: int = AT_ONCE) -> list[T]:
    """Run a few jobs at a time. The results are in the order that they end."""
    waiting, results = iter(jobs), []

    async def work() -> None:
        for job in waiting:
            results.append(await asyncio.wait_for(job, 120))

    await asyncio.gather(*(work() for _ in range(at_once)))
    return results
