"""One run of one server under load."""

import asyncio
import gc
import resource
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from random import Random
from time import perf_counter, process_time
from typing import Any, NamedTuple

import psutil

from bench._load import Load, Room, in_turn
from paizhuo.server.listening import allow_many_sockets
from tests.support.server import Server

# Opens a table, and returns it once it has made so many moves.
Opener = Callable[[Load, int], Coroutine[Any, Any, Room]]

MATCH_MOVES = 60  # about as many as random players need for Dou Dizhu
UNLIMITED = {"PAIZHUO_ADDRESS_LIMITS": "100000"}  # the whole crowd comes from one address


class Target(NamedTuple):
    port: int
    pids: list[int]  # whose CPU and memory count, with their children's
    server: Server | None = None  # if it is Paizhuo


class Sample(NamedTuple):
    cpu_us: float  # the server's, for a move
    bytes: float  # sent by the server, for a move
    rate: float  # moves a second
    p99_ms: float  # from a move to the last socket's news of it
    server_share: float  # of one core
    generator_share: float
    light_share: float  # of the moves: bids and passes


def family(pids: Iterable[int]) -> list[psutil.Process]:
    parents = [psutil.Process(pid) for pid in pids]
    return [each for parent in parents for each in (parent, *parent.children(recursive=True))]


def cpu_seconds(*pids: int) -> float:
    """User and system time of all threads of these processes and their children, ended or not."""
    total = 0.0
    for process in family(pids):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def resident_bytes(*pids: int) -> int:
    return sum(process.memory_info().rss for process in family(pids))


def percentile(values: Sequence[float], percent: float) -> float:
    return sorted(values)[int(len(values) * percent / 100)]


def room_for_sockets() -> int:
    """Raise the limit on open files, for child processes too. Says how many sockets will fit."""
    allow_many_sockets()
    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return min(files, 28_000) - 1000  # one address has about so many ports to connect from


@dataclass
class Play:
    load: Load
    rooms: list[Any]

    async def sample(self, pids: Sequence[int], seconds: float) -> Sample:
        load = self.load

        def read() -> tuple[float, ...]:
            counts = load.moves, load.light_moves, load.bytes
            return cpu_seconds(*pids), process_time(), perf_counter(), *counts

        before = read()
        load.latencies.clear()
        await asyncio.sleep(seconds)
        cpu, own, wall, moves, light, size = (b - a for a, b in zip(before, read(), strict=True))
        if not load.latencies:
            raise RuntimeError("No move was made.")
        p99 = percentile(load.latencies, 99) * 1e3
        shares = cpu / wall, own / wall, light / moves
        return Sample(cpu / moves * 1e6, size / moves, moves / wall, p99, *shares)

    async def halt(self) -> None:
        """Stop a closed loop. Returns once every table waits for a move."""
        held = self.load.held = []
        async with asyncio.timeout(60):
            while len({room for room, _ in held}) < len(self.rooms):
                await asyncio.sleep(0.01)

    def resume(self) -> None:
        held, self.load.held = self.load.held or [], None
        for _, move in held:
            move()

    def hang_up(self) -> None:
        for room in self.rooms:
            for socket in room.sockets:
                socket.close()


@asynccontextmanager
async def playing(
    port: int, opener: Opener, tables: int, rng: Random, pace: float = 0
) -> AsyncIterator[Play]:
    """Tables at all stages of their matches, which play on until the block ends."""
    # Until all are seated the tables dawdle, within their turn clocks, or the first would starve
    # the rest.
    dawdle = min(max(3, tables / 400), 15)
    play = Play(Load(port, rng, dawdle), [])
    gc.disable()  # the generator's pauses would count as the server's
    try:
        opening = (opener(play.load, 1 + rng.randrange(MATCH_MOVES)) for _ in range(tables))
        play.rooms = await in_turn(opening)
        play.load.pace = pace
        await asyncio.sleep(dawdle)  # by when every table has moved again
        yield play
    finally:
        gc.enable()
        play.hang_up()
        if faults := play.load.faults:
            raise RuntimeError(f"{len(faults)} faults, the first being: {faults[0]}")
