"""A client's side of quick match."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from paizhuo.client.changes import Changes
from paizhuo.client.link import Link
from paizhuo.client.table import Table
from paizhuo.engine import Refusal
from paizhuo.protocol.messages import Search


class Seeker:
    def __init__(self, link: Link, changes: Changes) -> None:
        self._link, self._changes = link, changes
        self._one_at_a_time = asyncio.Lock()  # a player has one place in one queue
        self._cancelling: asyncio.Task[None] | None = None
        self._wish: dict[str, Any] | None = None
        self._end: Search | None = None

    async def find(
        self, game: str, preset: str | None, join: Callable[[str], Awaitable[Table]]
    ) -> Table:
        async with self._one_at_a_time:
            if self._cancelling:
                await asyncio.wait([self._cancelling])
            self._wish, self._end = {"game": game, "preset": preset, "confirm": True}, None
            try:
                await self._link.command("seek", **self._wish)
                await self._changes.until(lambda: self._end)
            except asyncio.CancelledError:
                self._cancelling = self._link.start(self._link.command("cancel"))
                raise
            finally:
                self._wish = None
            if not (self._end and self._end["table"]):
                raise Refusal("The search was cancelled from another connection.", "cancelled")
            return await join(self._end["table"])

    def receive(self, search: Search) -> None:
        if self._wish and search["game"] == self._wish["game"]:
            # Seeking may first cancel another search of the player's, so later news overrules.
            self._end = search if search["state"] in ("found", "cancelled") else None
            self._changes.announce()

    def reconnected(self) -> None:
        if self._wish:
            self._link.start(self._link.command("seek", **self._wish))
