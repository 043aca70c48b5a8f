"""One seed: some parties play through some faults, and then all is checked."""

from random import Random

from tests.simulation.audit import Audit, require
from tests.simulation.people import Party
from tests.simulation.world import simulate

PATIENCE = 600  # seconds in which all must have finished; the faults take a small part of that
_UNFINISHED = "SELECT id FROM tables WHERE rated AND phase = 'playing'"


def play(seed, *, nodes=None, faults=None, verbose=False):
    """Raises Broken. Gives a digest of every frame and its time, and counts of what happened."""
    nodes = nodes or Random(f"nodes {seed}").choice([1, 1, 2, 2, 3])
    with simulate(seed, nodes, verbose=verbose) as world:
        rng = world.rng
        accounts = [world.store.add_player(number) for number in range(4)]
        parties = [Party(world, accounts, quick=rng.random() < 0.4)]
        if rng.random() < 0.15:
            parties.append(Party(world, accounts, quick=False))
        members = [member for party in parties for member in party.members]
        world.faults.plan(rng.randint(1, 4), 28 * len(parties), faults)

        # A rated match must end even if all its players have gone.
        def finished():
            return all(each.done for each in members) and not world.store.rows(_UNFINISHED)

        while world.time.now < PATIENCE and not finished():
            world.run(0.5)
        stuck = [each.account.name for each in members if not each.done]
        require(finished(), "Play is stuck", *stuck, *world.store.rows(_UNFINISHED))
        Audit(world, members).run()
        world.counts["cluster" if nodes > 1 else "alone"] += 1
        world.counts["resent"] += sum(sent.times > 1 for sent in world.ledger.sent)
        return world.ledger.trace.hexdigest(), world.counts
