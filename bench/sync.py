"""What a move costs the real Python client and its server, under state sync and action sync.

Python clients fill every seat of many tables and play whole matches at random, with no time to
think. Each figure is divided by the moves made, so it includes the start and end of matches and
the acknowledgements. Bytes are counted on the wire, both ways, for all seats together; opening
the table and fetching its content are left out of every figure.
"""

import asyncio
import logging
from contextlib import AsyncExitStack
from tempfile import TemporaryDirectory
from time import thread_time
from typing import NamedTuple

from bench import Report
from bench._runs import cpu_seconds, room_for_sockets
from paizhuo.client import Table
from tests.support.network import Network
from tests.support.play import GAMES, clients, play_out, seats_of, sit
from tests.support.server import Server

TABLES = 50


class Cost(NamedTuple):
    bytes: float
    server_us: float
    client_us: float


def run(seed: int, quick: bool, scale: float = 1) -> Report:
    """The server deals at random, so `seed` has no effect."""
    logging.getLogger("paizhuo.client").setLevel(logging.ERROR)  # each join would warn
    room_for_sockets()
    tables, rows, figures = max(1, round(TABLES * scale)), [], {}
    with TemporaryDirectory() as folder, Server(folder) as server:
        for game in GAMES:
            for mode in ("state", "action"):
                cost = asyncio.run(_measure(server, game, mode, tables, 2 if quick else 10))
                rows.append((f"{game}, {mode} sync", *(f"{each:,.0f}" for each in cost)))
                figures |= {f"{game}_{mode}_{key}": round(n) for key, n in cost._asdict().items()}
    return Report([("A move", "Bytes", "Server CPU µs", "A client's CPU µs"), *rows], figures)


async def _measure(server: Server, game: str, mode: str, size: int, matches: int) -> Cost:
    seats = seats_of(game)
    with Network(server) as network:
        async with AsyncExitStack() as stack:
            rooms = []
            for _ in range(size):
                players = await stack.enter_async_context(clients(network.url, seats))
                rooms.append(await sit(players, game, sync=mode))

            async def play(tables: list[Table]) -> int:
                moves = 0
                for number in range(matches):
                    if number:
                        await asyncio.gather(*(table.rematch() for table in tables))
                    moves += sum(map(len, await play_out(*tables)))
                return moves

            def spent() -> tuple[float, float, float]:
                return sum(network.carried), cpu_seconds(server.process.pid), thread_time()

            before = spent()
            moves = sum(await asyncio.gather(*map(play, rooms)))
            carried, served, played = (
                (b - a) / moves for a, b in zip(before, spent(), strict=True)
            )
    return Cost(carried, served * 1e6, played * 1e6 / seats)
