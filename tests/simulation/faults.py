"""What goes wrong with the servers. Faults are set off by commits, so they land in mid-play."""

from typing import NamedTuple

ALONE = ("crash", "crash", "freeze", "terminate", "failed commit", "failed commit", "database")
CLUSTER = (*ALONE, "freeze", "bus", "bus")


class Trap(NamedTuple):
    commit: int  # how many have stored a table's step by then
    side: str  # "before" or "after" the next one
    kind: str


class Downtime(NamedTuple):
    kind: str
    machine: object  # None for all
    since: float
    until: float
    hangs: bool  # rather than fail at once


class Faults:
    def __init__(self, world):
        self._world, self._rng = world, world.rng
        self._traps = []
        self.history = []

    def plan(self, number, within, kinds=None):
        """So many faults within so many commits."""
        rng, kinds = self._rng, kinds or (CLUSTER if self._world.bus else ALONE)
        self._traps = sorted(
            Trap(rng.randrange(within), rng.choice(("before", "after")), rng.choice(kinds))
            for _ in range(number)
        )

    def spring(self, side, machine):
        """The machine is at this side of a commit. Says whether that must fail."""
        world, rng, traps = self._world, self._rng, self._traps
        if not traps or traps[0].commit > world.ledger.commits or traps[0].side != side:
            return False
        kind = traps.pop(0).kind
        if kind == "failed commit":
            world.counts[f"{kind} {side}"] += 1
            world.note("failed commit", side)
            return True
        if rng.random() < 0.5:
            world.counts[f"crash {side}"] += kind == "crash" and machine.listening
            self._strike(kind, machine)
        else:  # while somebody is thinking
            world.outside.call_later(rng.uniform(0, 0.2), self._strike, kind)
        if traps and traps[0].kind != "failed commit" and rng.random() < 0.3:
            # The next comes in the middle of the recovery.
            delay, kind = rng.uniform(0, 1.5 * world.timing.lease), traps.pop(0).kind
            world.outside.call_later(delay, self._strike, kind)
        return False

    def outage(self, kind, machine):
        now = self._world.time.now
        for each in self.history:
            if each.kind == kind and now < each.until and each.machine in (None, machine):
                return each
        return None

    def hiccups(self, since):
        """Seconds of downtime since then that was too short to be told from a slow network."""
        timing = self._world.timing
        lengths = [each.until - each.since for each in self.history if each.until > since]
        return sum(length for length in lengths if length < timing.lease + timing.pulse)

    def _strike(self, kind, machine=None):
        world, rng, timing = self._world, self._rng, self._world.timing
        machine = machine or rng.choice(world.machines)
        if not machine.listening:
            return
        world.counts[kind] += 1
        # Too short to lose a lease; or enough for that; or longer than a clock and the grace.
        least, most = rng.choice(
            [(0.05, timing.lease)] * 2
            + [(timing.lease, 2.5 * timing.lease)] * 2
            + [(timing.grace, 1.7 * timing.grace)]
        )
        length, hangs = rng.uniform(least, most), kind == "freeze" or rng.random() < 0.3
        everyone = kind in ("database", "bus") and rng.random() < 0.5
        now, slot = world.time.now, world.machines.index(machine)
        self.history.append(Downtime(kind, None if everyone else machine, now, now + length, hangs))
        world.note(kind, "everywhere" if everyone else f"at node {slot}", length, hangs)
        if kind == "freeze":
            machine.process.frozen = True
            world.outside.call_later(length, machine.thaw)
        elif kind == "bus" and not hangs:
            for line in world.bus.lines.values():
                if everyone or line.machine is machine:
                    line.cut()
        elif kind in ("crash", "terminate"):
            machine.kill(silently=hangs) if kind == "crash" else machine.terminate()
            world.outside.call_later(length, world.restart, slot)
