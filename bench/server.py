"""What a move costs `paizhuo serve`, beside Colyseus and boardgame.io.

Paizhuo plays whole Dou Dizhu matches and rematches through its public protocol, with its default
settings but for the limits on one address. Its seats choose uniformly among the legal actions.
The peers play peers/light.js, which has no rules to speak of, and store nothing.

Every run has a fresh server. CPU is the user and system time of all its processes and threads.
Bytes are all that it sends to all sockets, with WebSocket headers. Both are divided by the moves
made, so acknowledgements and the start and end of matches are included. In the closed loop, seats
answer at once. A shared host's speed changes within seconds, so the four servers are up together
and play in turns of one second, and a ratio is the median over turns that are side by side.

In the paced run each table moves once every 3 s, by the clock. Memory is what the resident set
has grown by since start-up, for each socket. Paizhuo is then killed and started again, and
recovery lasts until every table has all its seats back and has made a move.
"""

import asyncio
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, AsyncExitStack, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import uvloop

from bench import Report, _peers
from bench._frames import Table, open_table
from bench._load import in_turn
from bench._runs import (
    UNLIMITED,
    Opener,
    Play,
    Sample,
    Target,
    playing,
    resident_bytes,
    room_for_sockets,
)
from tests.support.server import Server
from tests.support.services import Missing, Postgres, find

CLOSED_TABLES, PACED_TABLES, SPECTATORS = 200, 5_000, 500
PACE, ROUNDS, TURN = 3, 3, 1
HEADING = ("Moves/CPU-s", "µs a move", "Bytes", "Moves/s", "p99 ms", "Server", "Generator")


class Entrant(NamedTuple):
    label: str
    serve: Callable[[], AbstractContextManager[Target]]
    opener: Opener


class Paced(NamedTuple):
    sample: Sample
    kilobytes: float  # a connection
    recovery: float | None


@contextmanager
def _paizhuo(*args: str, **env: str) -> Iterator[Target]:
    with TemporaryDirectory() as folder, Server(folder, *args, env=UNLIMITED | env) as server:
        yield Target(server.port, [server.process.pid], server)


@contextmanager
def _on_postgres() -> Iterator[Target]:
    with (
        TemporaryDirectory() as folder,
        Postgres(folder) as postgres,
        _paizhuo("--database", postgres.url) as target,
    ):
        yield target._replace(pids=[*target.pids, postgres.process.pid])


@contextmanager
def _on_slow_disk() -> Iterator[Target]:
    if sys.platform != "linux":
        raise Missing("it needs Linux's LD_PRELOAD.")
    with TemporaryDirectory() as folder:
        source, shim = Path(__file__).with_name("_slow_disk.c"), f"{folder}/slow_disk.so"
        subprocess.run([find("cc", "gcc"), "-shared", "-fPIC", "-o", shim, source], check=True)
        with _paizhuo(LD_PRELOAD=shim) as target:
            yield target


_colyseus = partial(_peers.serve, "colyseus.js")
RIVALS = {
    "paizhuo": Entrant("Paizhuo", _paizhuo, open_table),
    "colyseus": Entrant(
        "Colyseus, schema", _colyseus, partial(_peers.open_colyseus, kind="schema")
    ),
    "colyseus_plain": Entrant(
        "Colyseus, plain", _colyseus, partial(_peers.open_colyseus, kind="plain")
    ),
    "boardgameio": Entrant(
        "boardgame.io", partial(_peers.serve, "boardgameio.js"), _peers.open_boardgameio
    ),
}
VARIANTS = {
    "qianqiuxi": Entrant("Qianqiuxi", _paizhuo, partial(open_table, game="qianqiuxi")),
    "action_sync": Entrant("Action sync", _paizhuo, partial(open_table, sync="action")),
    "postgresql": Entrant("PostgreSQL, its CPU included", _on_postgres, open_table),
    "slow_disk": Entrant("A 5 ms fsync", _on_slow_disk, open_table),
}


def run(seed: int, quick: bool, scale: float = 1) -> Report:
    """`seed` drives the seats' choices. The servers deal at random."""
    _peers.install()
    rng, seconds, most = Random(seed), 2 if quick else 6, room_for_sockets()
    tables, crowd = (
        min(most // 3, max(1, round(n * scale))) for n in (CLOSED_TABLES, PACED_TABLES)
    )
    gallery = min(most, round(SPECTATORS * scale))

    def closed(entrant: Entrant, tables: int = tables) -> Sample:
        print(f"Closed loop: {entrant.label}", file=sys.stderr)
        return uvloop.run(_closed(entrant, tables, seconds, rng))

    turns = [
        turn for _ in range(ROUNDS) for turn in uvloop.run(_in_turns(RIVALS, tables, seconds, rng))
    ]
    samples = {key: _median_of(turn[key] for turn in turns) for key in RIVALS}
    rows = [(f"Closed loop, {tables:,} tables", *HEADING)]
    rows += [_row(RIVALS[key].label, sample) for key, sample in samples.items()]

    watched = partial(open_table, spectators=gallery)
    variants = VARIANTS | {
        "spectators": Entrant(f"One table, {gallery:,} watch", _paizhuo, watched)
    }
    rows.append(("Paizhuo's closed loop otherwise, one run each",))
    for key, entrant in variants.items():
        try:
            samples[key] = closed(entrant, 1 if key == "spectators" else tables)
            rows.append(_row(entrant.label, samples[key]))
        except Missing as missing:
            rows.append((f"  {entrant.label}: not measured, because {missing}",))

    ours, theirs = (
        uvloop.run(_paced(RIVALS[key], crowd, 1 if quick else ROUNDS, 5 * seconds, rng))
        for key in ("paizhuo", "colyseus")
    )
    assert ours.recovery is not None
    own = samples["paizhuo"]
    rows += [
        (f"Paced, {3 * crowd:,} players at {crowd:,} tables",),
        _row(RIVALS["paizhuo"].label, ours.sample),
        _row(RIVALS["colyseus"].label, theirs.sample),
        (f"A connection takes {ours.kilobytes:.1f} KB, and {theirs.kilobytes:.1f} in Colyseus.",),
        (f"After kill -9, every table had moved again in {ours.recovery:.1f} s.",),
        (f"Bids and passes are {own.light_share:.0%} of Paizhuo's moves.",),
        ("Server and Generator are each side's share of one core.",),
    ]
    if crowd < round(PACED_TABLES * scale):
        rows.append((f"Sizes were cut to the {most:,} sockets that a process may open here.",))

    figures = {
        f"vs_{key}": median(turn[key].cpu_us / turn["paizhuo"].cpu_us for turn in turns)
        for key in list(RIVALS)[1:]
    }
    figures |= {
        "memory_vs_colyseus": ours.kilobytes / theirs.kilobytes,
        "bytes_vs_boardgameio": own.bytes / samples["boardgameio"].bytes,
        "paced_p99_ms": ours.sample.p99_ms,
        "recovery_s": ours.recovery,
        "paced_tables": crowd,
        "paced_moves_per_s": ours.sample.rate,
        "server_share": own.server_share,
        "generator_share": own.generator_share,
        "bids_and_passes": own.light_share,
        "paizhuo_kb": ours.kilobytes,
        "colyseus_kb": theirs.kilobytes,
    }
    for key, sample in samples.items():
        figures |= {f"{key}_us": sample.cpu_us, f"{key}_bytes": sample.bytes}
    return Report(rows, {key: round(value, 3) for key, value in figures.items()})


def _median_of(samples: Iterable[Sample]) -> Sample:
    return Sample(*map(median, zip(*samples, strict=True)))


def _row(label: str, sample: Sample) -> tuple[str, ...]:
    counts = 1e6 / sample.cpu_us, sample.cpu_us, sample.bytes, sample.rate
    shares = f"{sample.server_share:.0%}", f"{sample.generator_share:.0%}"
    return f"  {label}", *(f"{each:,.0f}" for each in counts), f"{sample.p99_ms:.1f}", *shares


async def _in_turns(
    entrants: Mapping[str, Entrant], tables: int, seconds: int, rng: Random
) -> list[dict[str, Sample]]:
    """Fresh servers, each of which plays for so many seconds while the others stand idle."""

    async def take_turn(target: Target, play: Play) -> Sample:
        play.resume()
        await asyncio.sleep(TURN / 4)  # the tables set off together, which is not how they go on
        sample = await play.sample(target.pids, TURN)
        await play.halt()
        return sample

    async with AsyncExitStack() as stack:
        # Starting one blocks the loop, and sockets that were open by then would miss their pings.
        targets = {key: stack.enter_context(each.serve()) for key, each in entrants.items()}
        ready = {}
        # Paizhuo is first, and so is seated last: its turn clocks would run out while it waited.
        for key, entrant in reversed(entrants.items()):
            print(f"Closed loop: {entrant.label}", file=sys.stderr)
            seated = playing(targets[key].port, entrant.opener, tables, rng)
            ready[key] = targets[key], (play := await stack.enter_async_context(seated))
            await play.halt()
        for each in ready.values():
            await take_turn(*each)  # uncounted, since some have stood idle for long
        return [
            {key: await take_turn(*each) for key, each in ready.items()}
            for _ in range(seconds // TURN)
        ]


async def _closed(entrant: Entrant, tables: int, seconds: float, rng: Random) -> Sample:
    with entrant.serve() as target:
        async with playing(target.port, entrant.opener, tables, rng) as play:
            return await play.sample(target.pids, seconds)


async def _paced(entrant: Entrant, tables: int, rounds: int, seconds: float, rng: Random) -> Paced:
    """The medians of so many rounds. Seating takes minutes, so they share it."""
    print(f"Paced: {entrant.label}", file=sys.stderr)
    with entrant.serve() as target:
        empty = resident_bytes(*target.pids)
        async with playing(target.port, entrant.opener, tables, rng, PACE) as play:
            samples = [await play.sample(target.pids, seconds) for _ in range(rounds)]
            kilobytes = (resident_bytes(*target.pids) - empty) / (3 * tables) / 1024
            server, recovery = target.server, None
            if server:
                recovery = median([await _recover(server, play) for _ in range(rounds)])
    return Paced(_median_of(samples), kilobytes, recovery)


async def _recover(server: Server, play: Play) -> float:
    async def rejoin(table: Table) -> asyncio.Future[None]:
        moved = table.hurry(1)
        await table.rejoin()
        return moved

    killed = perf_counter()
    server.kill()
    play.hang_up()
    await asyncio.to_thread(server.start)
    moves = await in_turn(map(rejoin, play.rooms), 256)
    await asyncio.wait_for(asyncio.gather(*moves), 120)
    return perf_counter() - killed
