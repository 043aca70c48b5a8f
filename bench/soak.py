"""Does the server's memory stay flat while players come and go for 20 minutes?

Parties of new guests arrive at random. They play either game with each other or with easy bots, at
their own tables or by quick match, chat, are watched, resign, rematch and lose their connections.
Each party walks out at a random moment within a minute, so tables are abandoned at every stage.

Memory is the resident set of the server and its workers. An abandoned table stays in memory for
a minute or two, and the caches take longer to fill, so only a full run can show a flat line.
"""

import asyncio
import logging
from collections import Counter
from contextlib import AsyncExitStack, suppress
from random import Random
from statistics import linear_regression
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import psutil
import uvloop

import paizhuo
from bench import Report
from bench._runs import UNLIMITED, cpu_seconds, resident_bytes, room_for_sockets
from paizhuo.client import Client, Table
from paizhuo.engine import Refusal, game_names, load_game
from tests.support.network import Network
from tests.support.server import Server

PARTIES_A_SECOND = 2
STAY, THINK = 60, 0.5  # seconds at most
READINGS, ROWS = 120, 10


class Reading(NamedTuple):
    minutes: float
    megabytes: float
    files: int  # open, sockets included
    cpu: float
    guests: int
    moves: int


def run(seed: int, quick: bool, scale: float = 1) -> Report:
    """`seed` drives the visitors. The server deals at random."""
    logging.getLogger("paizhuo.client").setLevel(logging.ERROR)  # each join would warn
    room_for_sockets()
    with TemporaryDirectory() as folder, Server(folder, env=UNLIMITED) as server:
        visitors, started = Visitors(server, Random(seed)), server.log
        readings = uvloop.run(_watch(visitors, 120 if quick else 1200, PARTIES_A_SECOND * scale))
        complaints = server.log.removeprefix(started).count(" ERROR ")

    late = readings[READINGS // 2 :]
    slope = linear_regression([r.minutes for r in late], [r.megabytes for r in late]).slope
    first, last = readings[0], readings[-1]
    share = (last.cpu - first.cpu) / (last.minutes * 60)
    rows = [
        (f"{r.minutes:.1f}", f"{r.megabytes:.1f}", f"{r.files:,}", f"{r.guests:,}", f"{r.moves:,}")
        for r in readings[:: READINGS // ROWS]
    ]
    refusals = ", ".join(f"{code} {times}" for code, times in visitors.refusals.most_common())
    return Report(
        [
            ("Minute", "MB", "Open files", "Guests", "Moves"),
            *rows,
            (f"Over the second half, memory changed by {slope:+.2f} MB a minute.",),
            (f"The server used {share:.0%} of a core, and logged {complaints} errors.",),
            (f"Refusals: {refusals or 'none'}.",),
            *((f"{times} parties met {error}",) for error, times in visitors.errors.items()),
        ],
        {
            "slope_mb_per_minute": round(slope, 3),
            "halfway_mb": round(late[0].megabytes, 1),
            "final_mb": round(last.megabytes, 1),
            "cpu_share": round(share, 3),
            "guests": last.guests,
            "moves": last.moves,
            "errors": complaints + visitors.errors.total(),
        },
    )


async def _watch(visitors: "Visitors", seconds: float, rate: float) -> list[Reading]:
    pid, start, readings = visitors.server.process.pid, perf_counter(), []
    arrivals = asyncio.create_task(visitors.arrive(rate))
    for number in range(READINGS + 1):
        await asyncio.sleep(start + seconds * number / READINGS - perf_counter())
        held = resident_bytes(pid) / 2**20, psutil.Process(pid).num_fds(), cpu_seconds(pid)
        minutes = (perf_counter() - start) / 60
        readings.append(Reading(minutes, *held, visitors.guests, visitors.moves))
    arrivals.cancel()
    await asyncio.wait([arrivals])
    return readings


class Visitors:
    def __init__(self, server: Server, rng: Random) -> None:
        self.server, self._rng = server, rng
        self.guests = self.moves = 0
        self.refusals, self.errors = Counter[str](), Counter[str]()

    async def arrive(self, rate: float) -> None:
        async with asyncio.TaskGroup() as parties:
            while True:
                parties.create_task(self._visit())
                await asyncio.sleep(self._rng.expovariate(rate))

    async def _visit(self) -> None:
        try:
            # Squared, so that many leave early, before their table has filled or begun.
            async with asyncio.timeout(STAY * self._rng.random() ** 2), AsyncExitStack() as stack:
                await self._party(stack)
        except* TimeoutError:
            pass
        except* Refusal as refusals:
            self.refusals.update(each.code for each in refusals.exceptions)
        except* Exception as errors:
            self.errors.update(map(repr, errors.exceptions))

    async def _party(self, stack: AsyncExitStack) -> None:
        rng = self._rng
        network = stack.enter_context(Network(self.server)) if rng.random() < 0.25 else None

        async def guest() -> Client:
            self.guests += 1
            url, name = (network or self.server).url, f"Guest {self.guests}"
            return await stack.enter_async_context(paizhuo.connect(url, name=name))

        game, host = rng.choice(game_names()), await guest()
        if rng.random() < 0.2:
            tables = [await host.quick_match(game)]
        else:
            bots = [rng.choice(["easy", None]) for _ in range(load_game(game).seats - 1)]
            terms = rng.choice([{}, {"public": True}, {"sync": "action"}])
            tables = [await host.create_table(game, bots=bots, **terms)]
            for _ in range(bots.count(None)):
                await asyncio.sleep(rng.uniform(0, 2))
                tables.append(await (await guest()).join(tables[0].id))
        if rng.random() < 0.3:
            await (await (await guest()).watch(tables[0].id)).say("Good luck!")
        await host.lobby()

        async with asyncio.TaskGroup() as seats:
            for table in tables:
                seats.create_task(self._play(table))
            while network:
                await asyncio.sleep(rng.uniform(0, 15))
                rng.choice([network.cut, network.cut, network.go_silent])()

    async def _play(self, table: Table) -> None:
        rng = self._rng
        while True:
            async for turn in table.turns():
                await asyncio.sleep(rng.uniform(0, THINK))
                whim = rng.random()
                with suppress(paizhuo.IllegalAction):  # a bot may have stepped in after a drop
                    await table.play(rng.choice(turn.legal))
                    self.moves += 1
                if whim < 0.05:
                    await table.say(f"Move {self.moves}")
                elif whim < 0.055 and not table.result:
                    await table.resign()
            if rng.random() < 0.3:
                return await table.leave()
            await table.rematch()
