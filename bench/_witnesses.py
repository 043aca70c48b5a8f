"""Python clients that play on through anything, and keep their own list of acknowledged moves."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import pairwise
from random import Random
from time import perf_counter
from unittest.mock import patch

import paizhuo
from bench._load import in_turn
from paizhuo.client import Client, Table, link
from paizhuo.engine import Refusal, load_game

# One process plays every seat, so with more tables than these each thinks for longer, and waits
# longer for a socket. Or else thousands that reconnect together would time one another out.
USUAL_TABLES = 200
THINK, FINISH_WITHIN = 0.6, 120  # seconds at most
_TRY_AGAIN = ("stale", "not_saved")


class Party:
    """The players at one table."""

    def __init__(self, client: Client, seats: list[Table], rng: Random, think: float) -> None:
        self.id = seats[0].id
        self.finishing = False
        self.times = [perf_counter()]  # of the acknowledgements
        self._client, self._rng, self._think = client, rng, think
        self._moves: dict[str, list[tuple[int, int, str]]] = defaultdict(list)  # by match
        self._aided: dict[str, set[int]] = defaultdict(set)  # by finished match, the seats
        # By match, whether a rematch follows, as the first to finish saw it.
        self._again: dict[str, bool] = {}
        self.tasks = [asyncio.create_task(self._play(seat)) for seat in seats]

    def longest_wait(self, start: float, end: float) -> float:
        """The longest time without an acknowledged move that overlaps this period."""
        gaps = pairwise([*self.times, perf_counter()])
        return max(after - before for before, after in gaps if after > start and before < end)

    async def audit(self) -> Counter[str]:
        """Compare the lists with the records of the finished matches."""
        found = Counter[str]()
        for match, aided in self._aided.items():
            told = Counter(self._moves[match])
            try:
                actions = (await self._client.record(match))["actions"]
            except Refusal:
                actions = []
            made, stored = Counter[int](), Counter[tuple[int, int, str]]()
            for seat, action in actions:
                stored[seat, made[seat], action] += 1
                made[seat] += 1
            found.update(matches=1, moves=told.total(), lost=(told - stored).total())
            # A move that nobody was told of can only be a repeat, unless a bot had the seat.
            found.update("by_bots" if seat in aided else "doubled" for seat, _, _ in stored - told)
        return found

    async def _play(self, table: Table) -> None:
        while True:
            try:
                if table.result:
                    match = table.info["match"]
                    seats = enumerate(table.info["seats"])
                    self._aided[match] |= {index for index, seat in seats if seat["aided"]}
                    if not self._again.setdefault(match, not self.finishing):
                        return
                    await table.rematch()
                await self._play_match(table)
            except Refusal as refusal:
                if refusal.code not in _TRY_AGAIN:
                    raise
                await asyncio.sleep(0.1)

    async def _play_match(self, table: Table) -> None:
        async for turn in table.turns():
            match, action = table.info["match"], self._rng.choice(turn.legal)
            await asyncio.sleep(0 if self.finishing else self._rng.uniform(0, self._think))
            await table.play(action)
            self._moves[match].append((turn.seat, turn.decision, action))
            self.times.append(perf_counter())


class Witnesses:
    def __init__(self, parties: list[Party]) -> None:
        self.parties = parties

    async def moving(self, share: float = 1, within: float = 30) -> None:
        """Wait until this share of the tables has had another move acknowledged, or give up."""
        start = perf_counter()
        while perf_counter() < start + within:
            alive = [each for each in self.parties if not any(task.done() for task in each.tasks)]
            if sum(party.times[-1] > start for party in alive) >= share * len(alive):
                return
            await asyncio.sleep(0.05)

    async def finish(self, errors: list[str]) -> Counter[str]:
        """Play the matches out, and count the `moves`, and those `lost`, `doubled` or `by_bots`.

        A table is `stuck` if a client gave up on it, or its match does not end. What went wrong
        is added to `errors`.
        """
        for party in self.parties:
            party.finishing = True
        tasks = [task for party in self.parties for task in party.tasks]
        await asyncio.wait(tasks, timeout=FINISH_WITHIN * _slowness(len(self.parties)))
        counts = sum(await in_turn((party.audit() for party in self.parties), 8), Counter[str]())
        for party in self.parties:
            faults = [repr(t.exception()) for t in party.tasks if t.done() and t.exception()]
            if faults or not all(task.done() for task in party.tasks):
                counts["stuck"] += 1
                errors.append(f"A table is stuck: {faults[0] if faults else 'it never finished.'}")
        if counts["lost"] or counts["doubled"]:
            errors.append("The records differ from what was acknowledged.")
        return counts


def _slowness(tables: int) -> float:
    return max(1, tables / USUAL_TABLES)


@asynccontextmanager
async def witnesses(url: str, tables: int, rng: Random) -> AsyncIterator[Witnesses]:
    """A quarter of the tables play Qianqiuxi, and a fifth use action sync."""
    async with AsyncExitStack() as stack:
        stack.enter_context(patch.object(link, "PATIENCE", link.PATIENCE * _slowness(tables)))

        async def sit(number: int) -> tuple[Client, list[Table]]:
            game = "doudizhu" if number % 4 else "qianqiuxi"
            host, *guests = [
                await stack.enter_async_context(paizhuo.connect(url, name=f"Witness {number}"))
                for _ in range(load_game(game).seats)
            ]
            first = await host.create_table(game, sync="state" if number % 5 else "action")
            return host, [first, *[await guest.join(first.id) for guest in guests]]

        seated = await in_turn(map(sit, range(tables)), 8)
        parties = [Party(host, seats, rng, THINK * _slowness(tables)) for host, seats in seated]
        try:
            yield Witnesses(parties)
        finally:
            for party in parties:
                for task in party.tasks:
                    task.cancel()
