"""Nodes on one PostgreSQL and one Redis behind nginx, and what a move costs there."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import psycopg

from bench._frames import open_table
from bench._load import in_turn
from bench._runs import UNLIMITED, cpu_seconds, playing
from tests.support.server import Server
from tests.support.services import Nginx, Postgres, Redis

PARTS = ("host", "other_node", "redis", "postgresql")


@dataclass
class Cluster:
    postgres: Postgres
    redis: Redis
    nodes: list[Server]
    balancer: Nginx

    async def hosts(self) -> dict[str, str]:
        """By table, the ID of the node that last took it."""
        return dict(await self._query("SELECT id, host FROM tables"))

    async def members(self) -> set[str]:
        """The IDs of the nodes that hold a lease. A node takes a new ID whenever it joins."""
        return {id for (id,) in await self._query("SELECT id FROM nodes")}

    async def _query(self, sql: str) -> list[Any]:
        async with await psycopg.AsyncConnection.connect(self.postgres.url) as connection:
            return await (await connection.execute(sql)).fetchall()


@contextmanager
def cluster(size: int) -> Iterator[Cluster]:
    with ExitStack() as stack:
        keep = stack.enter_context
        folder = keep(TemporaryDirectory())
        postgres, redis = keep(Postgres(folder)), keep(Redis(folder))
        args = "--database", postgres.url, "--redis", redis.url, "--proxies", "127.0.0.1"
        nodes = [keep(Server(f"{folder}/{n}", *args, env=UNLIMITED)) for n in range(size)]
        balancer = keep(Nginx(folder, [node.port for node in nodes]))
        yield Cluster(postgres, redis, nodes, balancer)


async def costs(tables: int, seconds: float, rng: Random) -> dict[str, list[float]]:
    """Microseconds of CPU for a Dou Dizhu move in a closed loop, for each of PARTS.

    `within`, all three sockets are on the table's host; `across`, all are on another node.
    """
    with cluster(2) as pair:
        host, other = pair.nodes
        pids = [each.process.pid for each in (host, other, pair.redis, pair.postgres)]
        async with playing(host.port, open_table, tables, rng) as play:

            async def measure() -> list[float]:
                before, moves = list(map(cpu_seconds, pids)), play.load.moves
                await asyncio.sleep(seconds)
                spent = (cpu_seconds(pid) - was for pid, was in zip(pids, before, strict=True))
                return [each * 1e6 / (play.load.moves - moves) for each in spent]

            within, hosts = await measure(), await pair.hosts()
            if len(set(hosts.values())) != 1:
                raise RuntimeError("The tables are not all on the node that opened them.")
            play.hang_up()
            play.load.port = other.port
            await in_turn(table.rejoin() for table in play.rooms)
            await asyncio.sleep(1)
            across = await measure()
            if await pair.hosts() != hosts:
                raise RuntimeError("Tables changed their host during the measurement.")
    return {"within": within, "across": across}
