"""A node's place in a cluster: it serves only while it holds a lease and hears the bus."""

import asyncio
from typing import TYPE_CHECKING

from paizhuo.server.cluster.post import Bus
from paizhuo.store import leases
from paizhuo.store.logs import rated_orphans

if TYPE_CHECKING:
    from paizhuo.server.node import Node


class Membership:
    def __init__(self, node: "Node", bus: Bus) -> None:
        self._node, self._bus = node, bus
        self._living: set[str] = set()

    async def hold(self) -> None:
        """Join under a new name, and serve until something fails."""
        node, post = self._node, self._node.post
        async with asyncio.timeout(node.timing.lease) as lease:
            await self.resign()
            post.rename(node.services.entropy(8).hex())
            self._living = set()
            async with self._bus(post.me) as line, asyncio.TaskGroup() as group:
                group.create_task(post.dispatch(line))
                group.create_task(post.collect(line))
                await node.database.control(leases.join, post.me)
                while True:
                    began = node.now()
                    await self._renew(began)
                    lease.reschedule(
                        asyncio.get_running_loop().time() + node.timing.lease - (node.now() - began)
                    )
                    await node.notice_changes()
                    await asyncio.sleep(node.timing.pulse)

    async def resign(self) -> None:
        """Let other nodes take the tables now, without waiting for the lease to run out."""
        if self._node.post.me:
            await self._node.database.control(leases.leave, self._node.post.me)

    async def _renew(self, began: float) -> None:
        node, post = self._node, self._node.post
        # A node joins before it writes to anyone, so the roster must have those known by now.
        known = self._living | post.correspondents
        await post.echo()
        roster = await node.database.control(leases.renew, post.me, node.timing.lease)
        first, self._living = not self._living, {member.id for member in roster}
        dead = known - self._living
        post.correspondents -= dead
        moved, post.lobby = post.lobby != roster[0].id, roster[0].id
        if dead or moved:
            node.regroup(dead, lobby_moved=moved)
        heard = began - max(member.silence for member in roster)
        node.resume(until=began + node.timing.lease, heard=heard)
        if post.lobby == post.me and (dead or first):
            node.hosts.wake(await node.database.control(rated_orphans))
