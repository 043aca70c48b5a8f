"""Abandoned tables leave nothing behind in a server's memory. Time is the simulation's."""

import asyncio
import gc
from collections import Counter
from functools import partial
from itertools import count

import pytest

from paizhuo.lobby.queues import REMEMBER, Offer, Ticket
from paizhuo.server.host import Host
from paizhuo.server.session import Session
from paizhuo.table.table import Table
from tests.simulation.people import Party, Playing
from tests.simulation.world import simulate

STAGES = ["asked", "offered", "found", "seated", "half ready", "dealt", "begun", "over", "rematch"]
# How many parties go at each stage. A rated match is played out by bots, so there are fewer.
PRIVATE = dict.fromkeys(["asked", "seated", "half ready", "dealt", "begun", "over", "rematch"], 25)
QUICK = dict.fromkeys(STAGES, 6)


def stage_of(tab):
    if not tab.state:
        return "found" if tab.table else "offered" if tab.offer else tab.pending and "asked"
    info = tab.state["info"]
    ready = any(seat and seat["player"] and seat["ready"] for seat in info["seats"])
    if info["phase"] == "playing":
        return "begun" if len(tab.state["events"]) > 1 else "dealt"
    if info["phase"] == "waiting":
        return "half ready" if ready else "seated"
    return "rematch" if ready else "over"


class Fickle(Playing):
    """The whole party vanishes once this tab has come as far as the stage."""

    def __init__(self, stage, seen, world, member):
        super().__init__(world, member)
        self._last, self._seen = STAGES.index(stage), seen

    def decide(self):
        stage = stage_of(self)
        if not (stage and STAGES.index(stage) >= self._last):
            if self.state and None in self.state["info"]["seats"]:
                self._invite_once()
            super().decide()
            stage = stage_of(self)
        if stage and STAGES.index(stage) >= self._last:
            self._seen.add(stage)
            self.world.outside.call_later(self.world.delay(), abandon, self.party)

    def _invite_once(self):
        self._invite_once = bool
        self.command("invite", table=self.table, who=self.party.members[-1].account.id)


def abandon(party):
    for member in party.members:
        member.finish()
    for spectator in party.spectators:
        spectator.drop(None, noticed_after=20)


def census(world):
    """What the servers hold. Timers and tasks come and go with each pulse, so it is their least."""
    gc.collect()
    found = Counter()
    for machine in world.machines:
        node = machine.node
        found += {
            "hosts": len(node.hosts),
            "sessions": len(node.sessions),
            "tunnels": len(node.tunnels),
            "players": len(node.directory),
            "online": len(node.lobby),
            "listed": len(node.lobby.listing),
            "seeking": sum(node.lobby.queues.seeking().values()),
            "invitations": len(node.lobby._invitations._open),
            "questions": len(node.reception._asked),
            "tasks": len(asyncio.all_tasks(machine.process)),
        }
        timers = []
        for _ in range(10):
            world.run(world.timing.pulse / 10)
            timers.append(world.time.timers(machine.process))
        found["timers"] += min(timers)
    found["subscriptions"] = len(world.bus.lines) if world.bus else 0
    kinds = Host, Table, Session, Ticket, Offer
    return found + Counter(type(x).__name__ for x in gc.get_objects() if isinstance(x, kinds))


@pytest.mark.parametrize("nodes", [1, 3])
def test_abandoned_tables_leave_nothing(nodes):
    with simulate(0, nodes) as world:
        world.run(5)
        baseline, numbers, seen = census(world), count(), set()
        for quick, waves in [(False, PRIVATE), (True, QUICK)]:
            for stage, size in waves.items():
                tab, parties = partial(Fickle, stage, seen), []
                for _ in range(size):
                    accounts = [world.store.add_player(next(numbers)) for _ in range(4)]
                    party = Party(world, accounts, quick=quick, tab=tab, games=["qianqiuxi"])
                    party.matches, party.resigning = 2, stage in ("over", "rematch")
                    parties.append(party)
                world.run(4)
                for party in parties:
                    abandon(party)
        assert seen == set(STAGES)
        assert len(world.store.rows("SELECT id FROM tables")) >= 150
        assert sum(len(machine.node.hosts) for machine in world.machines) > 100

        world.run(REMEMBER + world.timing.idle)
        assert census(world) == baseline
