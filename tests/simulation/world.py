"""Everything that one run has: time, chance, the store, the bus and the servers."""

import gc
import logging
import sys
import time
from collections import Counter
from contextlib import ExitStack, contextmanager
from random import Random
from unittest.mock import patch

from paizhuo.games.qianqiuxi.collection import REWARD_BASE
from paizhuo.server import node
from paizhuo.server.settings import Timing
from tests.simulation.bus import Bus
from tests.simulation.faults import Faults
from tests.simulation.ledger import Broken, Ledger
from tests.simulation.loop import Process, Time
from tests.simulation.machine import Machine
from tests.simulation.storage import empty_store

# Idle pulses are most of a run's cost, so they are fewer than in service.
TIMING = Timing(heartbeat=6, grace=20, take_back=0.3, confirm=8, pulse=2, lease=4.5)
SWEEP = 1
# A node survives any error by pausing or rereading, which must not hide a fault of its own.
_EXPECTED = ("Outage", "TimeoutError", "Lapsed", "StaleHost", "IntegrityError")


class World(logging.Handler):
    def __init__(self, seed, cluster, verbose):
        super().__init__(logging.WARNING)
        self.rng, self.time, self.timing = Random(seed), Time(), TIMING
        self._verbose, self._latency = verbose, self.rng.choice([0.002, 0.01, 0.03])
        self.complaints, self.counts = [], Counter()
        self.outside = Process(self.time, self.complain)  # where the players and the faults live
        self.store = empty_store(self.outside.time)
        self.ledger, self.faults = Ledger(self), Faults(self)
        self.bus = Bus(self) if cluster else None
        self.machines = []

    def delay(self):
        return self.rng.expovariate(1 / self._latency)

    def restart(self, slot):
        self.machines[slot].kill()  # if it has not yet ended by itself
        self.machines[slot] = Machine(self)
        self.note("node", slot, "starts")

    def run(self, seconds, finished=bool):
        self.time.run(self.time.now + seconds, lambda: self.complaints or finished())
        if self.complaints:
            complaint, cause = self.complaints[0]
            raise Broken(complaint) from cause

    def complain(self, complaint, cause=None):
        self.complaints.append((complaint, cause))

    def note(self, *what):
        if self._verbose:
            print(f"{self.time.now:8.3f}", *what)

    def emit(self, record):
        """Each warning or error in the servers' log."""
        self.note("log:", record.getMessage())
        if not (record.args and str(record.args[0]).partition(":")[0] in _EXPECTED):
            self.complain(record.getMessage(), (record.exc_info or sys.exc_info())[1])


@contextmanager
def simulate(seed, nodes, *, verbose=False):
    """A world in which one node is alone, or more form a cluster."""
    world, log = World(seed, nodes > 1, verbose), logging.getLogger("paizhuo")
    with ExitStack() as stack:
        for change in (
            patch.object(time, "time", world.outside.time),
            patch.object(time, "time_ns", lambda: int(world.time.now * 1e9)),
            patch.object(node, "SWEEP", SWEEP),
            patch.object(log, "handlers", [world]),
            patch.object(log, "propagate", False),
            patch.dict(REWARD_BASE, easy=0),  # or aimless play would never earn a reward
        ):
            stack.enter_context(change)
        # A node holds its players weakly, so when the collector runs would change the run.
        gc.disable()
        stack.callback(gc.enable)
        stack.callback(world.time.close)
        world.machines += [Machine(world) for _ in range(nodes)]
        yield world
