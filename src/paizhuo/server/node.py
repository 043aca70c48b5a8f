"""One running server's parts, wired together, and what they do when something is lost."""

import asyncio
import logging
import math
import os
import time
from collections.abc import Callable, Collection
from contextlib import suppress

from paizhuo.protocol.codes import Code
from paizhuo.server.bots import Bots
from paizhuo.server.cluster import letters
from paizhuo.server.cluster.membership import Membership
from paizhuo.server.cluster.post import Bus, Post
from paizhuo.server.cluster.tunnels import Tunnels
from paizhuo.server.coach import Reviews
from paizhuo.server.database import Database
from paizhuo.server.directory import Directory
from paizhuo.server.hosts import Hosts
from paizhuo.server.limits import Limits
from paizhuo.server.lobby import Lobby
from paizhuo.server.logs import describe_failure
from paizhuo.server.reception import Reception
from paizhuo.server.services import Services
from paizhuo.server.sessions import Sessions
from paizhuo.server.settings import Timing
from paizhuo.server.tasks import Tasks
from paizhuo.store import credentials, players
from paizhuo.store.logs import rated_orphans
from paizhuo.table.player import Player
from paizhuo.table.step import Entropy

log = logging.getLogger(__name__)

SWEEP = 0.2
STALL = 2.0  # a longer gap between sweeps means that the process was stopped or starved
HANG = 10.0  # before a server that is alone gives its database up, and with that all its sockets
SKEW = 30.0  # how far the clocks of nodes may differ, and a commit lag behind its time stamp


class Node:
    def __init__(
        self,
        database: Database,
        bots: Bots,
        timing: Timing,
        bus: Bus | None = None,
        now: Callable[[], float] = time.monotonic,
        entropy: Entropy = os.urandom,
        limits: Limits | None = None,
    ) -> None:
        self.database, self.bots, self.timing, self.now = database, bots, timing, now
        self.directory, self.tasks, self.post = Directory(), Tasks(), Post(self._deliver)
        self.reception = Reception(self.post)
        self.services = Services(
            database,
            self.directory,
            self.post,
            self.reception,
            bots,
            self.tasks,
            timing,
            now,
            entropy,
        )
        self.sessions, self.tunnels = Sessions(), Tunnels(self)
        self.hosts, self.lobby = Hosts(self.services), Lobby(self.services)
        self.limits = limits or Limits(now=now)
        self.reviews = Reviews(database, bots, self.tasks)
        self._membership = Membership(self, bus) if bus else None
        self._keeper = Tasks()
        self._settled = asyncio.Event()  # the first attempt to serve has succeeded or failed
        self.failure: str | None = None  # why it is paused
        self.until = -math.inf  # when it must stop serving, unless its lease is renewed
        self._heard = math.inf  # when the database and all nodes were last known to be up
        self._noticed = time.time()
        self._touches: set[tuple[str, int]] = set()

    @property
    def serving(self) -> bool:
        return self.now() < self.until

    async def start(self) -> None:
        self.tasks.start(self._sweep())
        self._keeper.start(self._keep_serving())
        await self._settled.wait()

    async def hand_over(self) -> None:
        """Stop hosting, and let other nodes take the tables at once."""
        await self._keeper.cancel()
        self._pause(None)
        with suppress(Exception):  # then the lease runs out by itself
            async with asyncio.timeout(self.timing.lease):
                await self.database.drain()
                if self._membership:
                    await self._membership.resign()

    async def stop(self) -> None:
        await self.tasks.cancel()
        await self.database.close()

    async def authenticate(self, token_hash: str) -> Player | None:
        bearer = await self.database.write_together(credentials.authenticate, token_hash)
        if bearer is None:
            return None
        if bearer.replaced:
            await self.refresh([bearer.player.id])
        return self.directory.adopt(bearer.player)

    async def refresh(self, ids: Collection[str]) -> None:
        """Reread these players, and act on a sign-out, a ban or a deletion."""
        sessions = [session for id in ids for session in self.sessions.of(id)]
        for stored in await self.database.write(players.load_players, ids):
            player = self.directory.adopt(stored)
            if player.deleted:
                self.lobby.queues.cancel(player, self.now())
                self.hosts.withdraw(player)
        if sessions:
            tokens = [session.token or "" for session in sessions]
            bearers = await self.database.write(credentials.authenticate, tokens)
            for session, bearer in zip(sessions, bearers, strict=True):
                if not isinstance(bearer, credentials.Bearer):
                    session.end(Code[bearer.code] if bearer else Code.unauthorized)

    async def notice_changes(self) -> None:
        """Find the players whom another node, or `paizhuo admin`, has changed."""
        began = time.time()
        touches = await self.database.glance(players.touched, self._noticed - SKEW)
        ids = {id for id, _ in touches - self._touches if self.directory.get(id)}
        self._touches, self._noticed = touches, began
        if ids:
            self.tasks.start(self._refresh_or_forget(ids))

    def resume(self, until: float = math.inf, heard: float = math.inf) -> None:
        if self.failure:
            log.info("Play goes on")
        self.until, self._heard, self.failure = until, heard, None
        self.reception.open = True
        self._settled.set()

    def regroup(self, dead: set[str], *, lobby_moved: bool) -> None:
        """Other nodes have gone. Whoever dealt with them starts again, on the same socket."""
        log.info("Nodes gone: %d. The lobby is on node %s", len(dead), self.post.lobby)
        self.tunnels.cut(dead)
        self.lobby.listing.forget(dead)
        if lobby_moved:
            self.reception.give_up()
            self.hosts.relist()
        for session in self.sessions:
            if lobby_moved or session.depends_on(dead):
                session.restart()

    async def _keep_serving(self) -> None:
        while True:
            try:
                await (self._membership.hold() if self._membership else self._hold_alone())
            except Exception as error:
                if not self.failure:
                    self.failure = describe_failure(error)
                    lost = "the database or Redis" if self._membership else "the database"
                    log.error("Play is paused: %s (from %s)", self.failure, lost)
                self._pause(Code.unavailable)
                self._settled.set()
            await asyncio.sleep(self.timing.pulse)

    async def _hold_alone(self) -> None:
        await self._sound_database()
        orphans = await self.database.glance(rated_orphans, alone=True)
        self.resume(heard=self.now())
        self.hosts.wake(orphans)
        while True:
            await asyncio.sleep(self.timing.pulse)
            began = self.now()
            await self._sound_database()
            if self.now() - began > STALL:
                self.hosts.restart_clocks()
            self._heard = self.now()

    async def _sound_database(self) -> None:
        async with asyncio.timeout(HANG):
            with suppress(Exception):  # a write that fails is each table's own business
                await self.database.write(lambda _: None)  # but one that hangs holds up everyone
            await self.notice_changes()

    def _pause(self, why: Code | None) -> None:
        """Forget all that is not stored. Clients come back, here or through another node."""
        self.until, self.reception.open = -math.inf, False
        self.reception.give_up()
        self.hosts.abandon()
        self.tunnels.collapse()
        for session in self.sessions:
            session.end(why)
        self.lobby = Lobby(self.services)

    async def _refresh_or_forget(self, ids: set[str]) -> None:
        try:
            await self.refresh(ids)
        except Exception:  # so that the next pulse tries again
            self._touches = {touch for touch in self._touches if touch[0] not in ids}

    def _deliver(self, sender: str, letter: letters.Letter) -> None:
        if isinstance(letter, letters.Relist):
            self.lobby.listing.update(letter.table, sender, letter.listed)
        elif isinstance(letter, letters.Arrived):
            self.lobby.arrived(letter.player, letter.table)
        elif isinstance(letter, letters.Question):
            self.tasks.start(self._answer(sender, letter))
        elif isinstance(letter, letters.Answer):
            self.reception.hear(letter)
        elif not isinstance(letter, letters.Echo):
            self.tunnels.deliver(sender, letter)

    async def _answer(self, sender: str, question: letters.Question) -> None:
        self.post.send(sender, await self.lobby.answer(question))

    async def _sweep(self) -> None:
        while True:
            before = self.now()
            await asyncio.sleep(SWEEP)
            now = self.now()
            if now - before > STALL:
                self.hosts.restart_clocks()
            # A clock runs out only once the player's node is known to have outlived it.
            self.hosts.tick(min(now, self._heard))
            self.lobby.tick(now)
