"""A socket that reconnects by itself, and sends each command until it is answered."""

import asyncio
import logging
import random
import secrets
from collections.abc import Callable, Coroutine
from contextlib import suppress
from itertools import count
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from paizhuo.engine import Refusal
from paizhuo.protocol import MAX_COMMAND_BYTES, VERSION
from paizhuo.protocol.codes import Code
from paizhuo.protocol.compact import expand
from paizhuo.protocol.messages import Message, Ok, Refused

MIN_BACKOFF, MAX_BACKOFF = 0.05, 2.0
PATIENCE = 3  # seconds; a socket on a frozen node stays open, and only silence gives it away
_FINAL = (Code.unauthorized.name, Code.banned.name, Code.wrong_version.name)
_CROWDED = (Code.too_fast.name, Code.too_many_sockets.name)
_WORTH_A_WAIT = ("watch", "act", "ready", "create")  # without these, play cannot go on

# The library logs a traceback when a ping finds the server gone, which here is just a reconnect.
_websockets_log = logging.getLogger("paizhuo.websockets")
_websockets_log.setLevel(logging.CRITICAL)


class Link:
    """`on_message` gets all but the answers. `on_end` gets the reason that the link is over."""

    def __init__(
        self,
        url: str,
        token: str,
        on_message: Callable[[Message], None],
        on_end: Callable[[Exception], None],
    ) -> None:
        self._url, self._token = url, token
        self._on_message, self._on_end = on_message, on_end
        self._socket: ClientConnection | None = None
        self._pending: dict[str, tuple[bytes, asyncio.Future[Ok | Refused]]] = {}
        self._prefix, self._numbers = secrets.token_urlsafe(6), count()
        self._ended: Exception | None = None
        self._chores: set[asyncio.Task[None]] = set()
        self._welcomed = False
        self._backoff = MIN_BACKOFF
        self._task = asyncio.create_task(self._run())

    async def command(self, t: str, **fields: Any) -> Ok:
        """Returns once the server has stored the command; raises its Refusal."""
        id = f"{self._prefix}{next(self._numbers)}"
        frame = msgspec.json.encode({"t": t, "id": id, **fields})
        if len(frame) > MAX_COMMAND_BYTES:
            raise Code.too_large.refusal()
        while True:
            answer = await self._exchange(id, frame)
            if answer["t"] == "ok":
                return answer
            refusal = Refusal(answer["message"], answer["code"])
            refusal.about = answer.get("about")
            if refusal.code == Code.unavailable.name:
                await asyncio.sleep(1)
            elif refusal.code == Code.too_fast.name and t in _WORTH_A_WAIT:
                await asyncio.sleep(refusal.about["retry_after"])
            else:
                raise refusal

    def start(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[None]:
        """Run commands in the background. Should the link end, `on_end` tells whoever waits."""

        async def quietly() -> None:
            with suppress(Refusal, ConnectionError):
                await work

        task = asyncio.create_task(quietly())
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)
        return task

    async def close(self) -> None:
        if self._chores and self._socket:
            await asyncio.wait(self._chores, timeout=1)  # such as leaving a queue
        self._task.cancel()
        await asyncio.wait([self._task, *self._chores])

    async def _exchange(self, id: str, frame: bytes) -> Ok | Refused:
        if self._ended:
            raise self._ended
        answer: asyncio.Future[Ok | Refused] = asyncio.get_running_loop().create_future()
        self._pending[id] = frame, answer
        try:
            if self._socket:
                with suppress(ConnectionClosed):  # the next socket will carry it
                    await self._socket.send(frame, text=True)
            return await answer
        finally:
            del self._pending[id]

    async def _run(self) -> None:
        reason: Exception = ConnectionError("The client is closed.")
        try:
            await self._reconnect_for_ever()
        except Exception as error:
            reason = error
        finally:
            self._ended = reason
            for _, answer in self._pending.values():
                if not answer.done():
                    answer.set_exception(reason)
            self._on_end(reason)

    async def _reconnect_for_ever(self) -> None:
        while True:
            try:
                async with connect(
                    self._url,
                    compression=None,
                    logger=_websockets_log,
                    max_size=None,
                    close_timeout=1,
                    open_timeout=PATIENCE * (1 + self._backoff),
                    ping_interval=PATIENCE,
                    ping_timeout=PATIENCE,
                ) as socket:
                    await self._converse(socket)
            except (OSError, WebSocketException) as error:
                if not self._welcomed and self._backoff == MAX_BACKOFF:
                    raise ConnectionError(
                        f"No socket opens at {self._url}: {error}. A proxy must pass WebSockets on."
                    ) from error
            self._socket = None
            # With jitter, so that a restarted server is not met by everyone at once.
            await asyncio.sleep(self._backoff * random.uniform(0.5, 1))
            self._backoff = min(2 * self._backoff, MAX_BACKOFF)

    async def _converse(self, socket: ClientConnection) -> None:
        hello = {"t": "hello", "version": VERSION, "token": self._token}
        await socket.send(msgspec.json.encode(hello), text=True)
        while True:
            for message in expand(msgspec.json.decode(await socket.recv(decode=False))):
                if message["t"] == "ok" or message["t"] == "refused":
                    self._answer(message)
                    continue
                if message["t"] == "welcome":
                    self._socket, self._backoff, self._welcomed = socket, MIN_BACKOFF, True
                    for frame, _ in list(self._pending.values()):
                        await socket.send(frame, text=True)
                self._on_message(message)

    def _answer(self, message: Ok | Refused) -> None:
        if message["t"] == "refused" and message["code"] in _FINAL:
            raise Refusal(message["message"], message["code"])
        if message["t"] == "refused" and message["id"] is None and message["code"] in _CROWDED:
            self._backoff = MAX_BACKOFF
        if pending := self._pending.get(message["id"] or ""):
            _, answer = pending
            if not answer.done():
                answer.set_result(message)
