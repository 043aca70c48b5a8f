"""A bus with seeded delays and outages. Like Redis, it drops what nobody has subscribed to."""

import asyncio
from contextlib import asynccontextmanager

from tests.simulation.loop import Pipe
from tests.simulation.storage import Outage


class Bus:
    def __init__(self, world):
        self._world = world
        self.lines = {}  # by address

    @asynccontextmanager
    async def connect(self, machine, address):
        line = Line(self._world, machine)
        await line.reach()
        self.lines[address] = line
        try:
            yield line
        finally:
            del self.lines[address]


class Line:
    def __init__(self, world, machine):
        self._world, self.machine = world, machine
        self._pipe, self._inbox = Pipe(machine.process, world.delay), asyncio.Queue()
        self._broken = False

    async def reach(self):
        await asyncio.sleep(self._world.delay())
        while outage := self._world.faults.outage("bus", self.machine):
            if not outage.hangs:
                raise Outage
            await asyncio.sleep(outage.until - self._world.time.now + 0.001)
        if self._broken:
            raise Outage

    async def publish(self, parcels):
        await self.reach()
        for address, parcel in parcels.items():
            if line := self._world.bus.lines.get(address):
                line.post(parcel)

    async def receive(self):
        if parcel := await self._inbox.get():
            return parcel
        raise Outage

    def post(self, parcel):
        outage = self._world.faults.outage("bus", self.machine)
        if not self._broken:
            self._pipe.send(
                self._inbox.put_nowait, parcel, not_before=outage.until if outage else 0
            )

    def cut(self):
        self._broken = True
        self._pipe.send(self._inbox.put_nowait, None)
