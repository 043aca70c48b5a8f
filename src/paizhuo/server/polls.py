"""Quick match over HTTP: a session that lasts as long as one request."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from msgspec.json import decode, encode

from paizhuo.engine import Refusal
from paizhuo.protocol.commands import Seek
from paizhuo.protocol.messages import Message, Search
from paizhuo.server.node import Node
from paizhuo.server.session import Session


@asynccontextmanager
async def poll(
    node: Node, token: str, address: str, game: str, preset: str | None
) -> AsyncIterator[asyncio.Future[str | Refusal | None]]:
    """Keep the player in a queue for the block. The future gets their table, or why not."""
    listener = _Listener()
    session = Session(node, listener, address)
    session.polling = True
    try:
        session.sign_in(token)
        session.receive(encode(Seek(t="seek", id="seek", game=game, preset=preset, confirm=True)))
        await listener.answered.wait()
        yield listener.outcome
    finally:
        session.end()


class _Listener:
    def __init__(self) -> None:
        self.outcome: asyncio.Future[str | Refusal | None] = asyncio.Future()
        self._search: Search | None = None
        self.answered = asyncio.Event()  # until then, what is heard may be of an earlier search
        self._welcomed = False

    def send(self, frame: bytes) -> None:
        message: Message = decode(frame)
        if message["t"] == "refused":
            self._end(Refusal(message["message"], message["code"]))
        elif message["t"] == "welcome":
            if self._welcomed:  # the lobby has moved, and knows nothing of this search
                self._end(None)
            self._welcomed = True
        elif message["t"] == "search":
            self._search = message
        elif message["t"] == "ok":
            self.answered.set()
        search = self._search
        if self.answered.is_set() and search and search["state"] not in ("waiting", "offer"):
            self._end(search["table"])

    def close(self) -> None:
        self._end(None)

    def _end(self, outcome: str | Refusal | None) -> None:
        self.answered.set()
        if not self.outcome.done():
            self.outcome.set_result(outcome)
