"""A table of people beside 50 tables whose `master` bots never stop thinking.

A second process plays one seat at each of the 50, half in each game, and moves at once, so that
every table always has a bot to wait for. The people's latency runs from sending a move to the
answer that it is stored, and is measured first on the idle server. A bot's wait runs from the
update that gives it the turn to the one with its move, as the player at its table sees them. A
review is timed in each game on the idle server, and one is asked for in the crowd.
"""

import asyncio
import json
import multiprocessing
from itertools import cycle, islice
from multiprocessing.connection import Connection
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import httpx

import paizhuo
from bench import Report
from paizhuo.client.client import Client
from paizhuo.client.table import Table
from paizhuo.engine import load_game
from tests.support.play import GAMES, clients, play_out, sit, start
from tests.support.server import Server

TABLES = 50
PAUSE = 0.02  # between the people's moves, so that they arrive at any point of the server's work
WARM_UP = 3


def run(seed: int, quick: bool, scale: float = 1) -> Report:
    moves = 500 if quick else 3000
    with TemporaryDirectory() as folder, Server(folder) as server:
        other, *matches = (
            asyncio.run(_finished_match(server.url, game)) for game in [GAMES[0], *GAMES]
        )
        idle = asyncio.run(_people(server.url, moves // 2, Random(seed)))
        idle_review = max(asyncio.run(_review(server.url, match)) for match in matches)
        spawn = multiprocessing.get_context("spawn")
        ours, theirs = spawn.Pipe()
        size = max(1, round(TABLES * scale))
        crowd = spawn.Process(target=_crowd, args=(server.url, size, seed, theirs), daemon=True)
        crowd.start()
        theirs.close()
        ours.recv()
        began = perf_counter()
        busy, busy_review = asyncio.run(_beside_a_review(server.url, other, moves, seed))
        ours.send("done")
        waits = ours.recv()
        rate = len(waits) / (perf_counter() - began)
        crowd.kill()
        failures = server.log.count("failed with")

    rows = {"People, idle server": idle, "People, beside the bots": busy, "A bot's wait": waits}
    table = [("", "Count", "Median ms", "p99 ms", "Longest ms")]
    for name, times in rows.items():
        figures = (median(times), _p99(times), max(times))
        table.append((name, str(len(times)), *(f"{each:.1f}" for each in figures)))
    return Report(
        table,
        {
            "people_p99_ms": round(_p99(busy), 1),
            "people_idle_p99_ms": round(_p99(idle), 1),
            "bot_wait_median_ms": round(median(waits)),
            "bot_wait_p99_ms": round(_p99(waits)),
            "bot_moves_per_second": round(rate),
            "bot_failures": failures,
            "review_idle_s": round(idle_review, 1),
            "review_busy_s": round(busy_review, 1),
        },
    )


def _p99(times: list[float]) -> float:
    return quantiles(times, n=100, method="inclusive")[-1]


async def _people(url: str, moves: int, rng: Random) -> list[float]:
    times: list[float] = []
    async with clients(url, 3) as players:
        while len(times) < moves:
            tables = await sit(players, "doudizhu")
            await start(tables)
            while mover := next((table for table in tables if table.turn), None):
                await asyncio.sleep(2 * PAUSE * rng.random())
                began = perf_counter()
                await mover.play(rng.choice(mover.turn.legal))
                times.append(1000 * (perf_counter() - began))
                for table in tables:
                    await table.until(lambda table=table, seq=mover.seq: table.seq >= seq)
    return times


async def _finished_match(url: str, game: str) -> str:
    async with paizhuo.connect(url, name="Student") as client:
        table = await _against(client, game, "normal")
        await play_out(table)
        return str(table.info["match"])


async def _review(url: str, match: str) -> float:
    """Seconds until there is a review to look at, rough or whole."""
    began = perf_counter()
    async with (
        httpx.AsyncClient(timeout=30) as http,
        http.stream("GET", f"{url}/api/matches/{match}/review") as reply,
    ):
        async for line in reply.raise_for_status().aiter_lines():
            if json.loads(line)["review"]:
                return perf_counter() - began
    raise RuntimeError("The review failed.")


async def _beside_a_review(
    url: str, match: str, moves: int, seed: int
) -> tuple[list[float], float]:
    return await asyncio.gather(_people(url, moves, Random(seed)), _review(url, match))


async def _against(client: Client, game: str, level: str) -> Table:
    return await client.create_table(game, bots=[level] * (load_game(game).seats - 1))


def _crowd(url: str, size: int, seed: int, pipe: Connection) -> None:
    asyncio.run(_be_the_crowd(url, size, Random(seed), pipe))


async def _be_the_crowd(url: str, size: int, rng: Random, pipe: Connection) -> None:
    waits: list[float] = []

    async def play(client: Client, game: str) -> None:
        while True:
            table = await _against(client, game, "master")
            await table.ready()
            while not table.result:
                if table.turn:
                    await table.play(rng.choice(table.turn.legal))
                    continue
                began = perf_counter()
                await table.until(lambda table=table, seq=table.seq: table.seq > seq)
                waits.append(1000 * (perf_counter() - began))

    async with clients(url, size) as players:
        games = islice(cycle(GAMES), size)
        tasks = [asyncio.create_task(each) for each in map(play, players, games)]
        await asyncio.sleep(WARM_UP)
        waits.clear()
        pipe.send("ready")
        await asyncio.to_thread(pipe.recv)
        for task in tasks:
            if task.done():
                task.result()
        pipe.send(waits)
