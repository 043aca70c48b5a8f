"""Letters between nodes. Those to oneself are function calls; the rest go in parcels on the bus."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import AbstractAsyncContextManager
from typing import Protocol

from msgspec import msgpack

from paizhuo.server.cluster.letters import Echo, Letter

_PARCEL = msgpack.Decoder(tuple[str, list[Letter]])


class Line(Protocol):
    """One node's connection to the bus. It keeps order, and raises rather than lose a parcel."""

    async def publish(self, parcels: Mapping[str, bytes]) -> None: ...

    async def receive(self) -> bytes: ...


Bus = Callable[[str], AbstractAsyncContextManager[Line]]  # by the node's address


class Post:
    """Nothing is sent twice. A node that may have missed a letter starts again under a new name,
    and the others treat the old name as dead."""

    def __init__(self, deliver: Callable[[str, Letter], None]) -> None:
        self._deliver = deliver
        self._outbox: dict[str, list[Letter]] = {}
        self._filled, self._echoed = asyncio.Event(), asyncio.Event()
        self.me = self.lobby = ""  # the addresses of this node and of the lobby's; empty alone
        self.correspondents: set[str] = set()

    def rename(self, me: str) -> None:
        self.me, self.lobby = me, ""
        self._outbox.clear()
        self.correspondents.clear()

    def send(self, to: str, letter: Letter) -> None:
        if to == self.me:
            self._deliver(to, letter)
        else:
            self.correspondents.add(to)
            self._enqueue(to, letter)

    async def echo(self) -> None:
        """Returns once a letter has gone round the bus."""
        self._echoed.clear()
        self._enqueue(self.me, Echo())
        await self._echoed.wait()

    async def dispatch(self, line: Line) -> None:
        # Whatever is sent during one round trip forms the next parcels, so they grow with the load.
        while True:
            await self._filled.wait()
            self._filled.clear()
            outbox, self._outbox = self._outbox, {}
            await line.publish({to: msgpack.encode((self.me, each)) for to, each in outbox.items()})

    async def collect(self, line: Line) -> None:
        while True:
            sender, letters = _PARCEL.decode(await line.receive())
            self.correspondents.add(sender)
            for letter in letters:
                if isinstance(letter, Echo):
                    self._echoed.set()
                else:
                    self._deliver(sender, letter)

    def _enqueue(self, to: str, letter: Letter) -> None:
        self._outbox.setdefault(to, []).append(letter)
        self._filled.set()
