"""The bots' worker processes: who goes first, for how long, and when they end."""

import asyncio
import json
import os
from contextlib import suppress

import psutil
import pytest

import paizhuo
from paizhuo.server.bots import PATIENCE, ROUND, Bots, thinking_time
from paizhuo.server.turns import Turns
from tests.coach.taught import Taught


async def take(turn, name, order, release):
    async with turn():
        order.append(name)
        await release.wait()


async def breathe():
    for _ in range(20):
        await asyncio.sleep(0)


async def test_live_work_overtakes_reviews_which_never_hold_the_last_worker():
    turns, order, first, rest = Turns(2), [], asyncio.Event(), asyncio.Event()
    tasks = [asyncio.create_task(take(turns.patient, f"review {n}", order, first)) for n in "12"]
    await breathe()
    assert order == ["review 1"]
    tasks += [asyncio.create_task(take(turns.live, f"move {n}", order, rest)) for n in "123"]
    await breathe()
    assert (order, turns.waiting) == (["review 1", "move 1"], 2)
    first.set()
    await breathe()
    assert order[2:] == ["move 2"]
    rest.set()
    await asyncio.gather(*tasks)
    assert order[3:] == ["move 3", "review 2"]


@pytest.mark.parametrize("steps", range(4))
async def test_a_cancelled_wait_costs_no_worker(steps):
    turns, order, release = Turns(2), [], asyncio.Event()
    tasks = [asyncio.create_task(take(turns.live, n, order, release)) for n in range(6)]
    await breathe()
    release.set()
    for _ in range(steps):  # so that some are cancelled between their grant and their start
        await asyncio.sleep(0)
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)
    order, release = [], asyncio.Event()
    tasks = [asyncio.create_task(take(turns.live, n, order, release)) for n in range(3)]
    await breathe()
    assert order == [0, 1]
    release.set()
    await asyncio.gather(*tasks)


@pytest.mark.parametrize("tables", [1, 2, 50, 5000])
def test_however_many_ask_at_once_the_last_waits_for_little_thought(tables):
    clocks = [0.0, 0.0]
    for waiting in reversed(range(tables)):
        worker = clocks.index(min(clocks))
        clocks[worker] += thinking_time(clocks[worker], waiting, len(clocks))
    assert ROUND <= max(clocks) <= PATIENCE


async def test_a_crowd_of_bots_thinks_less_in_a_few_humble_workers(taught_folder, monkeypatch):
    monkeypatch.syspath_prepend(taught_folder)
    monkeypatch.delenv("OPENBLAS_NUM_THREADS", raising=False)
    bots, seen = Bots(60, workers=2), paizhuo.Match(Taught()).seen(0)

    async def think():
        return json.loads(await bots.choose("taught", "witness", seen))

    alone = await think()
    crowd = await asyncio.gather(*(think() for _ in range(50)))
    assert alone["blas"] == "1" and alone["nice"] >= min(19, os.nice(0) + 1)
    assert len({each["pid"] for each in crowd}) == 2
    assert all(each["seconds"] <= ROUND / 10 for each in crowd[2:30])


async def gone(process):
    with suppress(psutil.NoSuchProcess):
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            await asyncio.sleep(0.05)


async def test_workers_start_when_needed_and_die_with_a_killed_server(
    own_server, taught_folder, tmp_path
):
    stuck = tmp_path / "stuck"
    env = {"PYTHONPATH": str(taught_folder), "STUCK": str(stuck)}
    server = own_server(env=env, timing={"bot": 6})
    process = psutil.Process(server.process.pid)
    async with paizhuo.connect(server.url, name="Ada") as client:
        tables = [await client.create_table("taught", bots=[bot]) for bot in ("stuck", "normal")]
        for table in tables:
            await table.ready()
        assert process.children() == []
        await tables[0].play("1")
        while not stuck.exists():
            await asyncio.sleep(0.05)
        await tables[1].play("1")
        await tables[1].until(lambda: len(tables[1].events) == 2)
        workers = process.children()
        server.kill()
    assert workers
    await asyncio.gather(*map(gone, workers))
