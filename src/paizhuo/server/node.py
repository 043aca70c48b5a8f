"""One running server's parts, wired together."""

import asyncio
import time
from collections.abc import Callable

from paizhuo.lobby.listing import Listing
from paizhuo.protocol.codes import Code
from paizhuo.server.bots import Bots
from paizhuo.server.database import Database
from paizhuo.server.directory import Directory
from paizhuo.server.host import Services
from paizhuo.server.hosts import Hosts
from paizhuo.server.jobs import Job
from paizhuo.server.lobby import Lobby
from paizhuo.server.settings import Timing
from paizhuo.server.tasks import Tasks
from paizhuo.store import credentials
from paizhuo.store.logs import rated_in_play
from paizhuo.store.store import Store
from paizhuo.table.player import Player

SWEEP = 0.2


class Node:
    def __init__(
        self, store: Store, timing: Timing, now: Callable[[], float] = time.monotonic
    ) -> None:
        self.timing, self._now = timing, now
        self.database = Database(store)
        self.directory = Directory()
        self.tasks = Tasks()
        services = Services(
            self.database, self.directory, Listing(), Bots(timing.bot), self.tasks, timing, now
        )
        self.hosts = Hosts(services)
        self.lobby = Lobby(services, self.hosts)

    async def start(self) -> None:
        self.tasks.start(self._sweep())
        # Other tables load when someone comes. A rated match must end even if nobody does.
        for table in await self.database.read(rated_in_play):
            self.hosts.send(table, Job())

    async def stop(self) -> None:
        await self.tasks.cancel()
        await self.database.close()
        await self.tasks.cancel()  # the bots that the last commits woke

    async def authenticate(self, token_hash: str) -> Player | None:
        bearer = await self.database.write(credentials.authenticate, token_hash)
        if bearer is None:
            return None
        if bearer.replaced:
            self.sign_out(bearer.player, lambda token: token == bearer.replaced)
        return self.directory.adopt(bearer.player)

    def sign_out(self, player: Player, revoked: Callable[[str | None], bool]) -> None:
        """Close the player's sockets whose token, by its hash, has been revoked."""
        for session in self.lobby.sessions(player.id):
            if revoked(session.token):
                session.end(Code.unauthorized)

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(SWEEP)
            self.hosts.tick(self._now())
            self.lobby.tick(self._now())
