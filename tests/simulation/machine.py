"""One life of a server: the real Node, with sockets that run over a seeded network."""

import asyncio
from functools import partial

from paizhuo.server.node import Node
from paizhuo.server.session import Session
from tests.simulation.loop import Pipe, Process
from tests.simulation.storage import DelayedDatabase


def brisk(rng, legal):
    """Mostly the longest action, which keeps Dou Dizhu short."""
    return max(legal, key=lambda action: 0 if action == "pass" else len(action) + 2 * rng.random())


class Bots:
    def __init__(self, world):
        self._world = world

    async def choose(self, game, level, seen):
        rng = self._world.rng
        await asyncio.sleep(rng.uniform(0, 0.1))
        return None if rng.random() < 0.03 else brisk(rng, seen.legal)


class Machine:
    def __init__(self, world):
        self._world = world
        self.process = Process(world.time, world.complain)
        self.node = Node(
            DelayedDatabase(world, self),
            Bots(world),
            world.timing,
            world.bus and partial(world.bus.connect, self),
            self.process.time,
            world.rng.randbytes,
        )
        self.sockets = {}  # as an ordered set
        self.listening = self.dead = False
        self._main = self.process.create_task(self._serve())

    def kill(self, *, silently=False):
        """When the power goes, nobody is told that the sockets are closed."""
        self.dead = self.process.frozen = True
        self.listening = False
        if not silently:
            for socket in list(self.sockets):
                socket.close()

    def terminate(self):
        self.listening = False
        self._main.cancel()
        self._main = self.process.create_task(self._shut_down())

    def thaw(self):
        if not self.dead:
            self.process.wake()

    async def _serve(self):
        await self.node.start()
        self.listening = True
        while True:
            await asyncio.sleep(self._world.timing.heartbeat)
            self._beat()

    def _beat(self):
        for socket in list(self.sockets):
            if socket.session.open:
                socket.session.beat()

    async def _shut_down(self):
        await self.node.hand_over()
        for socket in list(self.sockets):
            socket.session.end()
        await self.node.stop()
        self.kill()


class Socket:
    """Both ends of one connection. The tab gets `receive(socket, frame)` and `closed(socket)`."""

    def __init__(self, world, machine, tab):
        self._world, self._machine, self._tab = world, machine, tab
        self._up = Pipe(machine.process, world.delay)
        self._down = Pipe(world.outside, world.delay)
        self._cut, self.opened = False, world.time.now
        self.session = Session(machine.node, self, tab.account.id)
        machine.sockets[self] = None

    def send(self, frame):
        messages = self._world.ledger.told(self._tab.account, frame)
        self._down.send(self._unless_cut, self._tab.receive, self, messages)

    def close(self):
        self._machine.sockets.pop(self, None)
        self._down.send(self._unless_cut, self._tab.closed, self)

    def write(self, frame):
        self._up.send(self._unless_cut, self._arrive, frame)

    def cut(self, noticed_after=0):
        """What is on its way is lost, and the server learns of it only after that long."""
        self._cut = True
        self._machine.process.call_later(noticed_after, self.session.end)

    def _arrive(self, frame):
        if self in self._machine.sockets:
            self.session.receive(frame)

    def _unless_cut(self, callback, *args):
        if not self._cut:
            callback(*args)
