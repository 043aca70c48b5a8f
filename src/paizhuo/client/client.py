"""One player's connection to a server."""

import asyncio
from collections.abc import AsyncIterator, Coroutine, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any, Literal
from urllib.parse import quote, urlsplit

from paizhuo.client.account import Account
from paizhuo.client.changes import Changes
from paizhuo.client.invitations import Invitations
from paizhuo.client.link import Link
from paizhuo.client.table import Table
from paizhuo.client.web import Web
from paizhuo.engine import Record, Refusal
from paizhuo.protocol import api
from paizhuo.protocol.codes import Code
from paizhuo.protocol.messages import Invitation, Message, Search, TableMessage


@asynccontextmanager
async def connect(
    url: str,
    *,
    name: str | None = None,
    token: str | None = None,
    username: str | None = None,
    password: str | None = None,
    transfer: str | None = None,
) -> AsyncIterator["Client"]:
    """Connect as a new guest with a `name`, or as the player that the other arguments prove.

    Raises ConnectionError if no server answers, and Refusal if it says no. After that, the
    client reconnects by itself for as long as the block lasts.
    """
    address = urlsplit(url)
    if address.scheme not in ("http", "https") or not address.netloc:
        raise ValueError(f"A server's address starts with http:// or https://, unlike {url!r}.")
    base = f"{address.scheme}://{address.netloc}{address.path.rstrip('/')}"
    web = Web(base)
    try:
        if token is None:
            token = (await _credentials(web, name, username, password, transfer))["token"]
        web.authorize(token)
        client = Client(base, token, await web.call("GET", "/me"), web)
        try:
            await client.ping()
            yield client
        finally:
            await client.close()
    finally:
        await web.close()


async def _credentials(
    web: Web, name: str | None, username: str | None, password: str | None, transfer: str | None
) -> api.Credentials:
    if username is not None:
        path, body = "/signin", {"username": username, "password": password}
    elif transfer is not None:
        path, body = "/transfer", {"code": transfer}
    elif name is not None:
        path, body = "/guest", {"name": name}
    else:
        raise TypeError("connect() needs a name, a token, a username or a transfer code.")
    credentials: api.Credentials = await web.call("POST", path, body)
    return credentials


class Client:
    def __init__(self, url: str, token: str, me: api.Me, web: Web) -> None:
        self.token, self.id, self.name = token, me["id"], me["name"]
        self.account = Account(web)
        self._web = web
        self._link = Link(f"ws{url.removeprefix('http')}/ws", token, self._receive, self._end)
        self._changes = Changes()
        self._invitations = Invitations(self._link, self._changes)
        self._tables: dict[str, Table] = {}
        self._seek: dict[str, Any] | None = None
        self._search: Search | None = None
        self._chores: set[asyncio.Task[None]] = set()

    async def create_table(
        self,
        game: str,
        *,
        options: Mapping[str, object] | None = None,
        bots: Sequence[str | None] = (),
        seat: int = 0,
        sync: Literal["state"] = "state",
        clock: int | None = None,
        public: bool = False,
        deal: str | None = None,
    ) -> Table:
        """Open a table and sit down.

        `bots` are levels for the other seats, in order. `clock` is in seconds a turn: 0 for none,
        None for 30 between people. `deal` is a finished match's ID, to play it again.
        """
        fields = {"options": dict(options or {}), "bots": bots, "seat": seat, "sync": sync}
        again = {} if deal is None else {"deal": deal}
        return await self._enter("create", game=game, clock=clock, public=public, **fields, **again)

    async def join(self, table: str) -> Table:
        """Take a seat, or resume one's own, by the table's code or its link."""
        return await self._enter("join", table=table.rpartition("/")[2])

    async def watch(self, table: str) -> Table:
        """Follow a table without taking a seat."""
        return await self._enter("watch", table=table.rpartition("/")[2])

    async def quick_match(self, game: str, preset: str | None = None) -> Table:
        """Wait for opponents, and confirm whoever is found. Cancel it to leave the queue."""
        seek = self._seek = {"game": game, "preset": preset, "confirm": True}
        try:
            self._search = None
            await self._link.command("seek", **seek)
            while not (self._search and self._search["table"]):
                if self._search and self._search["state"] == "cancelled":
                    raise Refusal("The search was cancelled from another connection.", "cancelled")
                await self._next_search()
        except asyncio.CancelledError:
            self._chore(self._link.command("cancel"))
            raise
        finally:
            self._seek = None
        return await self.join(self._search["table"])

    async def invitation(self) -> Invitation:
        """Wait for an invitation, to `accept` or `decline`."""
        return await self._invitations.next()

    async def accept(self, invitation: Invitation) -> Table:
        table = await self.join(invitation["table"])
        with suppress(Refusal):  # it may have lapsed, but the seat was still free
            await self._link.command("respond", invitation=invitation["invitation"], accept=True)
        return table

    async def decline(self, invitation: Invitation) -> None:
        await self._link.command("respond", invitation=invitation["invitation"], accept=False)

    async def ping(self) -> None:
        """Return once the server has answered on the socket."""
        await self._link.command("ping")

    async def lobby(self) -> api.LobbyInfo:
        return await self._web.get("/lobby")

    async def unfinished(self) -> list[api.TableCard]:
        return await self._web.get("/me/tables")

    async def opponents(self) -> list[api.Opponent]:
        return await self._web.get("/me/opponents")

    async def profile(self, player: str | None = None) -> api.PlayerPage:
        return await self._web.get(f"/players/{quote(player or self.id, safe='')}")

    async def history(self, player: str | None = None, before: int | None = None) -> api.History:
        page = "" if before is None else f"?before={before:d}"
        return await self._web.get(f"/players/{quote(player or self.id, safe='')}/matches{page}")

    async def leaderboard(self, game: str) -> list[api.Leader]:
        return await self._web.get(f"/leaderboard/{quote(game, safe='')}")

    async def record(self, match: str) -> Record:
        return await self._web.get(f"/matches/{quote(match, safe='')}/record")

    async def close(self) -> None:
        await self._link.close()
        if self._chores:
            await asyncio.wait(self._chores)

    async def _enter(self, t: str, **fields: Any) -> Table:
        id = (await self._link.command(t, **fields))["table"]
        if id not in self._tables:  # a resend, from someone who was kicked meanwhile
            raise Code.kicked.refusal()
        return self._tables[id]

    async def _next_search(self) -> None:
        last = self._search
        await self._changes.until(lambda: self._search is not last)

    def _receive(self, message: Message) -> None:
        if message["t"] == "welcome":
            for table in self._tables.values():
                self._resync(table)
            if self._seek:
                self._chore(self._link.command("seek", **self._seek))
        elif message["t"] == "beat":
            for id, seq in message["tables"].items():
                if id in self._tables and self._tables[id].seq < seq:
                    self._resync(self._tables[id])
        elif message["t"] == "search":
            # Asking for one game first cancels a search for another.
            if self._seek and self._seek["game"] == message["game"]:
                self._search = message
                self._changes.announce()
        elif message["t"] == "invitation" or message["t"] == "reply":
            self._invitations.receive(message)
            self._changes.announce()
        elif message["t"] != "ok" and message["t"] != "refused":
            self._at_table(message)

    def _at_table(self, message: TableMessage) -> None:
        id = message["table"]
        if id in self._tables:
            if not self._tables[id].receive(message):
                self._resync(self._tables[id])
        elif message["t"] == "table":
            self._tables[id] = Table(message, self._link, self._web, self._invitations)

    def _resync(self, table: Table) -> None:
        async def watch() -> None:
            try:
                await self._link.command("watch", table=table.id)
            except Refusal as refusal:
                table.end(refusal)

        if table.watching:
            self._chore(watch())

    def _chore(self, work: Coroutine[Any, Any, object]) -> None:
        async def quietly() -> None:
            with suppress(Refusal, ConnectionError):  # `_end` tells the waiters
                await work

        task = asyncio.create_task(quietly())
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)

    def _end(self, reason: Exception) -> None:
        self._changes.announce(reason)
        for table in self._tables.values():
            table.end(reason)
