"""The lobby's latency with 5,000 players online, 100,000 accounts and 200,000 matches.

A second process holds the crowd's sockets. Some of the crowd sit at public tables, and a tenth
poll the table list every five seconds, as the home page does. Each figure is a whole round trip
on loopback, as a client sees it, for a player or match drawn at random.
"""

import asyncio
import json
import multiprocessing
from collections.abc import Awaitable, Callable
from itertools import count
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect

from bench import Report
from bench._community import Community, populate
from bench._runs import room_for_sockets
from paizhuo.engine import game_names
from paizhuo.protocol import VERSION
from paizhuo.protocol.compact import expand
from paizhuo.server.listening import allow_many_sockets
from tests.support.server import Server

ONLINE, ACCOUNTS, MATCHES = 5_000, 100_000, 200_000
_ids = count()


def run(seed: int, quick: bool, scale: float = 1) -> Report:
    """The crowd is cut to the sockets that a process may open."""
    rng, online = Random(seed), min(round(ONLINE * scale), room_for_sockets())
    with TemporaryDirectory() as folder:
        community = populate(
            Path(folder, "data"), round(ACCOUNTS * scale), round(MATCHES * scale), rng
        )
        with Server(folder) as server:
            spawn = multiprocessing.get_context("spawn")
            ours, theirs = spawn.Pipe()
            crowd = spawn.Process(
                target=_crowd, args=(server.url, community.players[:online], theirs), daemon=True
            )
            crowd.start()
            theirs.close()
            ours.recv()
            times = asyncio.run(
                _measure(server.url, community, online, 300 if quick else 1500, rng)
            )
            ours.send("done")
            overheard = ours.recv()
            crowd.kill()

    p95 = {name: quantiles(each, n=20)[-1] for name, each in times.items()}
    rows = [(name, f"{median(times[name]):.1f}", f"{p95[name]:.1f}") for name in times]
    figures = {f"{name}_p95_ms": round(value, 2) for name, value in p95.items()}
    return Report(
        [("Request", "Median ms", "p95 ms"), *rows],
        {
            "worst_p95_ms": max(figures.values()),
            **figures,
            "online": online,
            "messages_to_bystanders": overheard,
        },
    )


async def _measure(
    url: str, community: Community, online: int, rounds: int, rng: Random
) -> dict[str, list[float]]:
    times: dict[str, list[float]] = {}

    async def time(name: str, call: Callable[..., Awaitable[Any]], *args: Any) -> None:
        start = perf_counter()
        await call(*args)
        times.setdefault(name, []).append(1000 * (perf_counter() - start))

    async with httpx.AsyncClient(base_url=f"{url}/api") as http:

        async def get(path: str) -> Any:
            return (await http.get(path)).raise_for_status().json()

        assert (await get("/lobby"))["online"] == online
        for _ in range(rounds):
            game = rng.choice(game_names())
            # Each round a new player comes online. They stay queued, so later ones are matched.
            async with await _enter(url, rng.choice(community.players[online:])) as socket:
                await time("queue", _command, socket, {"t": "seek", "game": game, "confirm": True})
            regular = community.players[int(len(community.players) * rng.random() ** 3)]
            await time("tables", get, "/lobby")
            await time("history", get, f"/players/{regular}/matches")
            await time("leaderboard", get, f"/leaderboard/{game}")
            await time("replay", get, f"/matches/{rng.choice(community.matches)}/replay")
    return times


async def _enter(url: str, token: str) -> ClientConnection:
    socket = await connect(f"ws{url.removeprefix('http')}/ws", ping_interval=None, proxy=None)
    await socket.send(json.dumps({"t": "hello", "version": VERSION, "token": token}))
    assert json.loads(await socket.recv())["t"] == "welcome"
    return socket


async def _command(socket: ClientConnection, command: dict[str, Any]) -> Any:
    """The last message before the `ok`, if any."""
    await socket.send(json.dumps({"id": str(next(_ids)), **command}))
    last = None
    while (message := expand(json.loads(await socket.recv()))[-1])["t"] != "ok":
        assert message["t"] != "refused", message
        last = last if message["t"] == "beat" else message
    return last


def _crowd(url: str, tokens: list[str], pipe: Connection) -> None:
    allow_many_sockets()
    asyncio.run(_be_the_crowd(url, tokens, pipe))


async def _be_the_crowd(url: str, tokens: list[str], pipe: Connection) -> None:
    overheard, polls_per_second = 0, len(tokens) / 10 / 5
    tables = len(tokens) // 10  # half wait for players, and half are being played

    async def listen(socket: ClientConnection, bystander: bool) -> None:
        nonlocal overheard
        async for frame in socket:
            overheard += bystander and json.loads(frame)["t"] != "beat"

    async def poll() -> None:
        async with httpx.AsyncClient() as http:
            start = perf_counter()
            for number in count():
                await http.get(f"{url}/api/lobby")
                await asyncio.sleep(start + number / polls_per_second - perf_counter())

    tasks = []
    for number, token in enumerate(tokens):
        socket = await _enter(url, token)
        if number < tables:
            await _open_table(socket, playing=number % 2 == 0)
        tasks.append(asyncio.create_task(listen(socket, number >= tables)))
    tasks.append(asyncio.create_task(poll()))
    pipe.send("ready")
    await asyncio.to_thread(pipe.recv)
    assert not any(task.done() for task in tasks)
    pipe.send(overheard)


async def _open_table(socket: ClientConnection, playing: bool) -> None:
    bots = ["easy", "easy"] if playing else []
    table = await _command(
        socket, {"t": "create", "game": "doudizhu", "public": True, "bots": bots}
    )
    if playing:
        pledge = {"commitment": table["info"]["commitment"], "nonce": "n"}
        await _command(socket, {"t": "ready", "table": table["table"], **pledge})
