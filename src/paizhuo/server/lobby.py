"""The lobby's host: it connects the queues and invitations to sockets, tables and the store."""

import asyncio
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import assert_never

from msgspec.json import encode

from paizhuo.engine import Refusal
from paizhuo.lobby.invitations import Invitations
from paizhuo.lobby.queues import Offer, Queues
from paizhuo.protocol import commands
from paizhuo.protocol.api import LobbyInfo
from paizhuo.protocol.codes import Code
from paizhuo.protocol.messages import LobbyMessage, Ok
from paizhuo.server import codec
from paizhuo.server.host import Host, Services
from paizhuo.server.hosts import Hosts
from paizhuo.server.jobs import Job, Withdrawal
from paizhuo.server.session import Session
from paizhuo.store.players import find_players
from paizhuo.table import opening
from paizhuo.table.codes import TABLE_CODE, spell_code
from paizhuo.table.decide import decide
from paizhuo.table.player import Player
from paizhuo.table.step import Step
from paizhuo.table.table import Table


class Lobby:
    def __init__(self, services: Services, hosts: Hosts) -> None:
        self._services, self._hosts, self._now = services, hosts, services.now
        self._sessions: dict[str, list[Session]] = {}  # by player
        self._polls: dict[Player, list[asyncio.Future[str | None]]] = {}
        self.queues = Queues(self._tell, self._seat, services.timing.confirm)
        self._invitations = Invitations(self._tell)

    def enter(self, session: Session) -> None:
        self._sessions.setdefault(session.player.id, []).append(session)
        self.queues.remind(session.player, self._now())
        self._invitations.remind(session.player, self._now())

    def leave(self, session: Session) -> None:
        sessions = self._sessions[session.player.id]
        sessions.remove(session)
        if not sessions:
            del self._sessions[session.player.id]
        self.queues.release(session.player, session, self._now(), dropped=True)

    def withdraw(self, player: Player, tables: Iterable[str]) -> None:
        """Take a deleted player out of the queue, these tables and those that they watch."""
        self.queues.cancel(player, self._now())
        for table in set(tables).union(*(each.watching for each in self.sessions(player.id))):
            self._hosts.send(table, Withdrawal(player))

    def sessions(self, player: str) -> list[Session]:
        return list(self._sessions.get(player, ()))

    def info(self) -> LobbyInfo:
        listing = self._services.listing
        return LobbyInfo(
            online=len(self._sessions),
            seeking=self.queues.seeking(),
            open=listing.open(),
            watchable=listing.watchable(),
        )

    def obey(self, session: Session, command: commands.LobbyCommand) -> None:
        player, now = session.player, self._now()
        if command["t"] == "seek":
            preset, automatic = command.get("preset"), command.get("confirm", False)
            self.queues.seek(player, command["game"], preset, automatic, session, now)
        elif command["t"] == "cancel":
            self.queues.cancel(player, now)
        elif command["t"] == "confirm":
            self.queues.confirm(player, command["offer"], now)
        elif command["t"] == "propose":
            self.queues.propose(player, command["offer"], command["options"], command["swap"], now)
        elif command["t"] == "respond":
            self._invitations.respond(player, command["invitation"], command["accept"])
        else:
            assert_never(command)

    @contextmanager
    def poll(
        self, player: Player, game: str, preset: str | None
    ) -> Iterator[asyncio.Future[str | None]]:
        """Keep the player in a queue for the block. The future gets their table, or None."""
        found: asyncio.Future[str | None] = asyncio.get_running_loop().create_future()
        self.queues.seek(player, game, preset, True, found, self._now())
        polls = self._polls.setdefault(player, [])
        polls.append(found)
        try:
            self.queues.remind(player, self._now())  # a table may be waiting already
            yield found
        finally:
            polls.remove(found)
            if not polls:
                del self._polls[player]
            self.queues.release(player, found, self._now())

    def invite(self, session: Session, table: str, command: commands.Invite) -> None:
        self._hosts.send(table, _Invite(self, session, command))

    def deliver(self, session: Session, table: Table, command: commands.Invite) -> None:
        """The table has allowed the invitation."""
        self._services.tasks.start(self._deliver(session, table.id, table.game.name, command))

    def tick(self, now: float) -> None:
        self.queues.tick(now)
        self._invitations.tick(now)

    def end_polls(self) -> None:
        for player in self._polls:
            self._answer_polls(player, None)

    async def _deliver(
        self, session: Session, table: str, game: str, command: commands.Invite
    ) -> None:
        try:
            guest = await self._find(session.player, command["who"])
            id = self._invitations.invite(session.player, guest, table, game, self._now())
        except Exception as error:
            refusal = error if isinstance(error, Refusal) else Code.unavailable.refusal()
            session.send(codec.refused(command["id"], refusal))
        else:
            session.send(encode(Ok(t="ok", id=command["id"], answer=id)))

    async def _find(self, asker: Player, who: str) -> Player:
        ids = await self._services.database.read(find_players, who)
        online = [id for id in ids if id in self._sessions and id != asker.id]
        if len(online) > 1:
            raise Code.ambiguous_name.refusal()
        if not online:
            code = Code.yourself if asker.id in ids else Code.offline
            raise (code if ids else Code.unknown_player).refusal()
        guest = self._sessions[online[0]][0].player
        if self._services.listing.busy(guest):
            raise Code.busy.refusal()
        return guest

    def _tell(self, player: Player, message: LobbyMessage) -> None:
        frame = encode(message)
        for session in self._sessions.get(player.id, ()):
            session.send(frame)
        if message["t"] == "search" and message["state"] not in ("waiting", "offer"):
            self._answer_polls(player, message["table"])

    def _answer_polls(self, player: Player, table: str | None) -> None:
        for found in self._polls.get(player, ()):
            if not found.done():
                found.set_result(table)

    def _seat(self, offer: Offer) -> None:
        table = spell_code(os.urandom(TABLE_CODE))
        self._hosts.send(table, _MatchUp(self, offer, os.urandom(16).hex()))

    def seated(self, offer: Offer, table: str | None) -> None:
        self.queues.seated(offer, table, self._now())


@dataclass
class _MatchUp(Job):
    lobby: Lobby
    offer: Offer
    digest: str

    def open(self, id: str) -> Step:
        game = self.offer.tickets[0].pool.game
        return opening.match_up(id, game, self.offer.options, self.offer.players, os.urandom)

    def decide(self, host: Host, step: Step) -> None:
        raise Code.not_saved.refusal()  # the code was taken

    def done(self, host: Host, table: Table, seq: int) -> None:
        self.lobby.seated(self.offer, table.id)

    def refused(self, refusal: Refusal) -> None:
        self.lobby.seated(self.offer, None)


@dataclass
class _Invite(Job):
    lobby: Lobby
    session: Session
    command: commands.Invite

    def decide(self, host: Host, step: Step) -> None:
        decide(step, self.session.player, self.command)

    def done(self, host: Host, table: Table, seq: int) -> None:
        self.lobby.deliver(self.session, table, self.command)

    def refused(self, refusal: Refusal) -> None:
        self.session.send(codec.refused(self.command["id"], refusal))
