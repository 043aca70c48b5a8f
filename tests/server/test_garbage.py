import asyncio
import gc
import weakref
from contextlib import suppress

from paizhuo.server import garbage


class Cycle:
    def __init__(self):
        self.me = self


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0)


async def test_new_cycles_go_at_once_and_old_ones_when_the_heap_outgrows_the_crowd(monkeypatch):
    monkeypatch.setattr(garbage, "PERIOD", 0)
    sessions = [None] * 1000
    collecting = asyncio.create_task(garbage.collect_for_ever(sessions))
    try:
        await until(lambda: not gc.isenabled())
        kept = Cycle()
        old, new = weakref.ref(kept), weakref.ref(Cycle())
        await until(lambda: new() is None)
        del kept
        crowd = [[] for _ in range(2 * garbage.SLACK)]
        for _ in range(3 * garbage.MOST_LOOKS):
            await asyncio.sleep(0)
        assert old(), "the sessions explain the growth"
        sessions.clear()
        await until(lambda: old() is None)
        del crowd
    finally:
        collecting.cancel()
        with suppress(asyncio.CancelledError):
            await collecting
        gc.unfreeze()
    assert gc.isenabled()
