"""One player's connection to a server."""

import json
import logging
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any
from urllib.parse import quote, urlencode, urlsplit

from paizhuo.client.account import Account
from paizhuo.client.changes import Changes
from paizhuo.client.invitations import Invitations
from paizhuo.client.link import Link
from paizhuo.client.seeker import Seeker
from paizhuo.client.table import Table
from paizhuo.client.web import Web
from paizhuo.engine import Content, Record, Refusal, game_names, load_game, resolve_options
from paizhuo.protocol import api
from paizhuo.protocol.codes import Code
from paizhuo.protocol.commands import Rules, Sync
from paizhuo.protocol.messages import Invitation, Message, TableMessage

log = logging.getLogger(__name__)

FINISHED_KEPT = 5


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
        token = token.strip()  # as read from a file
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


def _code(code_or_link: str) -> str:
    # Chat apps add a query to the links that they pass on, before the hash or after it.
    return code_or_link.rpartition("#")[2].partition("?")[0].strip("/ \n").rpartition("/")[2]


def _rules() -> Rules:
    return {name: load_game(name).revision for name in game_names()}


def _compare_cards(name: str, options: Mapping[str, object], content: str) -> None:
    with suppress(Refusal):  # such as a pack that this client lacks
        game = load_game(name)
        if game.content(resolve_options(game, options)).id == content:
            return
    log.warning("That table has other cards than this client, and its cards will be used.")


class Client:
    def __init__(self, url: str, token: str, me: api.Me, web: Web) -> None:
        self.token, self.id = token, me["id"]
        self.account = Account(web, me["name"])
        self._web = web
        self._link = Link(f"ws{url.removeprefix('http')}/ws", token, self._receive, self._end)
        self._changes = Changes()
        self._invitations = Invitations(self._link, self._changes)
        self._tables: dict[str, Table] = {}
        self._seeker = Seeker(self._link, self._changes)

    @property
    def name(self) -> str:
        return self.account.name

    async def create_table(
        self,
        game: str,
        *,
        options: Mapping[str, object] | None = None,
        bots: Sequence[str | None] = (),
        seat: int = 0,
        sync: Sync = "state",
        clock: int | None = None,
        public: bool = False,
        deal: str | None = None,
    ) -> Table:
        """Open a table and sit down.

        `bots` are levels for the other seats, in order. `clock` is in seconds a turn: 0 for none,
        None for 30 between people. `deal` is a finished match's ID, to play it again.
        """
        fields: dict[str, Any] = {
            "options": dict(options or {}),
            "bots": bots,
            "seat": seat,
            "sync": sync,
        }
        if deal is not None:
            fields["deal"] = deal
        if sync == "action":
            fields["rules"] = _rules()
            query = urlencode({"options": json.dumps(fields["options"])})
            content = await self._web.get(f"/games/{quote(game, safe='')}/content?{query}")
            _compare_cards(game, fields["options"], Content.of(content).id)
        return await self._enter("create", game=game, clock=clock, public=public, **fields)

    async def join(self, table: str) -> Table:
        """Take a seat, or resume one's own, by the table's code or its link."""
        try:
            return await self._enter("join", table=_code(table))
        except Refusal as refusal:
            if refusal.code != Code.action_sync.name:
                raise
            _compare_cards(
                refusal.about["game"], refusal.about["options"], refusal.about["content"]
            )
        log.warning("That table uses action sync: every client there can work out all hands.")
        return await self._enter("join", table=_code(table), rules=_rules())

    async def watch(self, table: str) -> Table:
        """Follow a table without taking a seat."""
        return await self._enter("watch", table=_code(table))

    async def quick_match(self, game: str, preset: str | None = None) -> Table:
        """Wait for opponents, and confirm whoever is found. Cancel it to leave the queue."""
        return await self._seeker.find(game, preset, self.join)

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

    async def review(self, match: str) -> api.Review:
        """What the strongest bot makes of each move of a finished match."""
        last: api.ReviewProgress = await self._web.get(f"/matches/{quote(match, safe='')}/review")
        if last["review"] is None:
            raise Code.unavailable.refusal("No review came: the server is busy, or its bot failed.")
        return last["review"]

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

    async def _enter(self, t: str, **fields: Any) -> Table:
        id = (await self._link.command(t, **fields))["table"]
        if id not in self._tables:  # a resend, from someone who was kicked meanwhile
            raise Code.kicked.refusal()
        table = self._tables[id]
        self._close_old_tables(but=table)
        if table.info["sync"] == "action" and table.seat is not None:
            await table.run_rules()
        return table

    def _close_old_tables(self, but: Table) -> None:
        """Each table that is followed stays in the server's memory, and is fetched after a drop."""
        finished = [table for table in self._tables.values() if table.idle and table is not but]
        for table in finished[:-FINISHED_KEPT]:
            if self._tables.pop(table.id, None) and table.watching:
                self._link.start(table.close())

    def _receive(self, message: Message) -> None:
        if message["t"] == "welcome":
            for table in self._tables.values():
                self._resync(table)
            self._seeker.reconnected()
        elif message["t"] == "beat":
            for id, seq in message["tables"].items():
                if id in self._tables and self._tables[id].seq < seq:
                    self._resync(self._tables[id])
        elif message["t"] == "search":
            self._seeker.receive(message)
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
        if table.watching:
            self._link.start(table.resync())

    def _end(self, reason: Exception) -> None:
        self._changes.announce(reason)
        for table in self._tables.values():
            table.end(reason)
