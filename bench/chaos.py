"""Is an acknowledged move ever lost or applied twice, while servers die?

Python clients play and rematch at 200 tables throughout, thinking for up to 0.6 s, and keep their
own lists of acknowledged moves. At the end they finish their matches and compare the lists with
the records. First one node on SQLite is killed again and again, each time before all are back.
Then three nodes behind nginx are killed or frozen one by one, and Redis and PostgreSQL restart.

Failover is the time from a kill or a freeze until a table of that node answers a `watch` through
a living node. A killed node starts again at once. A frozen one wakes once its tables are taken, or
one time only after 30 s, so that its players must notice by themselves. The wait is what players
felt: each table's longest time without an acknowledged move, with their thinking, their clients'
back-off and the balancer's choices.
"""

import asyncio
import gc
import logging
import signal
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from functools import partial
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

import httpx
import uvloop

from bench import Report
from bench._cluster import PARTS, Cluster, cluster, costs
from bench._runs import UNLIMITED, percentile, room_for_sockets
from bench._witnesses import witnesses
from paizhuo.client.link import Link
from paizhuo.engine import Refusal
from tests.support.server import Server

TABLES, NODES = 200, 3
LONG_FREEZE, GIVE_UP = 30, 60  # seconds
PROBES_EACH = 50  # tables for one probing player, who must stay within a player's limits
FAULTS = {
    "kill": "a node is killed",
    "freeze": "a node freezes until replaced",
    "long_freeze": f"a node freezes for {LONG_FREEZE} s",
    "redis": "Redis is killed and restarted",
    "postgresql": "PostgreSQL crashes and restarts",
}
COUNTS = ("matches", "moves", "lost", "doubled", "stuck", "by_bots")


def run(seed: int, quick: bool, scale: float = 1) -> Report:
    """`seed` drives the faults and the seats' choices. The servers deal at random."""
    logging.getLogger("paizhuo.client").setLevel(logging.ERROR)  # each join would warn
    gc.set_threshold(100_000)  # collecting would be a third of the clients' time
    rng, times = Random(seed), 8 if quick else 50
    tables = min(room_for_sockets() // 3, max(1, round(TABLES * scale)))
    faults = ["long_freeze", *(("kill", "freeze")[n % 2] for n in range(times - 1))]
    faults += ["redis", "postgresql"] * (1 if quick else 3)
    rng.shuffle(faults)

    errors: list[str] = []
    with (
        TemporaryDirectory() as folder,
        Server(folder, env=UNLIMITED) as server,
        _logs_if_troubled([server], errors),
    ):
        alone = uvloop.run(_kill_again_and_again(server, tables, times, rng, errors))
    with cluster(NODES) as nodes:
        storm = Storm(nodes, rng)
        with _logs_if_troubled(nodes.nodes, storm.errors):
            together = uvloop.run(storm.run(tables, faults))
    spent = uvloop.run(costs(tables, 2 if quick else 5, rng))

    failovers = [each for fault in storm.failovers.values() for each in fault]
    figures: dict[str, float] = {key: alone[key] + together[key] for key in COUNTS}
    figures["failover_p95_s"] = percentile(failovers, 95)
    rows = [
        (f"{tables:,} tables", "Matches", "Moves", "Lost", "Doubled", "Stuck", "By bots"),
        (f"  One node, {times} kills", *(f"{alone[key]:,}" for key in COUNTS)),
        (f"  {NODES} nodes, {len(faults)} faults", *(f"{together[key]:,}" for key in COUNTS)),
        *((f"  {error}",) for error in sorted({*errors, *storm.errors})),
        ("Seconds, for each table", "Faults", "Samples", "Median", "p95", "Most", ""),
    ]
    for name, measured in (("failover", storm.failovers), ("wait", storm.waits)):
        for fault, words in FAULTS.items():
            if values := measured.get(fault):
                figures[f"{fault}_{name}_p95_s"] = percentile(values, 95)
                spread = percentile(values, 50), percentile(values, 95), max(values)
                sizes = str(faults.count(fault)), f"{len(values):,}"
                rows.append(
                    (f"  {name.title()}: {words}", *sizes, *(f"{s:.1f}" for s in spread), "")
                )
    rows.append(("CPU µs a move", "Host", "Other node", "Redis", "PostgreSQL", "All", ""))
    for where, words in (("within", "on the host"), ("across", "on the other node")):
        parts = spent[where]
        rows.append((f"  Sockets {words}", *(f"{us:.0f}" for us in (*parts, sum(parts))), ""))
        figures |= {f"{where}_{part}_us": us for part, us in zip(PARTS, parts, strict=True)}
    return Report(rows, {key: round(value, 2) for key, value in figures.items()})


@contextmanager
def _logs_if_troubled(servers: list[Server], errors: list[str]) -> Iterator[None]:
    """A fault may never come back, so its logs must outlive the servers' folders."""
    troubled = True
    try:
        yield
        troubled = bool(errors)
    finally:
        if troubled:
            print(*(server.log for server in servers), sep="\n", file=sys.stderr)


async def _kill_again_and_again(
    server: Server, tables: int, kills: int, rng: Random, errors: list[str]
) -> Counter[str]:
    async with witnesses(server.url, tables, rng) as players:
        for number in range(kills):
            await players.moving(rng.uniform(0.2, 0.8))
            print(f"One node, {number + 1} of {kills}: kill", file=sys.stderr)
            await asyncio.to_thread(server.restart)
        return await players.finish(errors)


class Storm:
    """The faults of a cluster, and their timings by kind."""

    def __init__(self, nodes: Cluster, rng: Random) -> None:
        self._cluster, self._rng = nodes, rng
        self._victim: Server | None = None
        self._tokens: list[str] = []
        self.failovers: dict[str, list[float]] = defaultdict(list)
        self.waits: dict[str, list[float]] = defaultdict(list)
        self.errors: list[str] = []

    async def run(self, tables: int, faults: list[str]) -> Counter[str]:
        url, periods = self._cluster.balancer.url, []
        guest = partial(httpx.post, f"{url}/api/guest", json={"name": "Probe"})
        self._tokens = [guest().json()["token"] for _ in range(0, tables, PROBES_EACH)]
        async with witnesses(url, tables, self._rng) as players:
            await players.moving()
            for number, fault in enumerate(faults, 1):
                print(f"Cluster, {number} of {len(faults)}: {fault}", file=sys.stderr)
                if fault in ("redis", "postgresql"):
                    start = await self._crash_service(fault)
                else:
                    start = await self._strike_node(fault)
                periods.append((fault, start, perf_counter()))
                await asyncio.gather(players.moving(), asyncio.wait_for(self._whole(), GIVE_UP))
            counts = await players.finish(self.errors)
        for fault, start, end in periods:
            self.waits[fault] += [party.longest_wait(start, end) for party in players.parties]
        return counts

    async def _whole(self) -> None:
        while len(await self._cluster.members()) != NODES:
            await asyncio.sleep(0.2)

    async def _crash_service(self, name: str) -> float:
        start = perf_counter()
        # To PostgreSQL SIGQUIT is a crash, and unlike SIGKILL it takes the whole family along.
        service, how = {
            "redis": (self._cluster.redis, signal.SIGKILL),
            "postgresql": (self._cluster.postgres, signal.SIGQUIT),
        }[name]
        await asyncio.to_thread(service.stop, how)
        await asyncio.sleep(self._rng.uniform(0.5, 2))
        await asyncio.to_thread(service.start)
        return start

    async def _strike_node(self, fault: str) -> float:
        nodes = self._cluster.nodes
        # The last victim has had no time to gather tables.
        victim = self._victim = self._rng.choice([n for n in nodes if n is not self._victim])
        living = [node for node in nodes if node is not victim]
        async with AsyncExitStack() as stack:
            probes = []
            for number, token in enumerate(self._tokens):
                url = f"ws://127.0.0.1:{living[number % len(living)].port}/ws"
                probes.append(Link(url, token, lambda _: None, lambda _: None))
                stack.push_async_callback(probes[-1].close)
                await probes[-1].command("ping")
            hosts = await self._cluster.hosts()

            start = perf_counter()
            if fault == "kill":
                victim.kill()
                back = asyncio.create_task(asyncio.to_thread(victim.start))
            else:
                victim.process.send_signal(signal.SIGSTOP)

            async def probe(number: int, table: str) -> float:
                try:
                    async with asyncio.timeout(GIVE_UP):
                        await probes[number // PROBES_EACH].command("watch", table=table)
                except (Refusal, TimeoutError) as error:
                    self.errors.append(f"After a {fault}, a probe met {error!r}")
                    return GIVE_UP
                return perf_counter() - start

            # Every table is asked, since only the end of its lease shows which ID the victim had.
            answers = asyncio.gather(*(probe(*each) for each in enumerate(hosts)))
            seconds = zip(hosts.values(), await answers, strict=True)
            members = await self._cluster.members()
            self.failovers[fault] += [took for host, took in seconds if host not in members]

        if fault == "kill":
            await back
        else:
            await asyncio.sleep(start + LONG_FREEZE - perf_counter() if fault != "freeze" else 0)
            victim.process.send_signal(signal.SIGCONT)
        return start
