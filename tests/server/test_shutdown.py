"""SIGTERM in mid-play, while the store is slow."""

import asyncio
import json
from collections import defaultdict

from tests.support.play import clients, settled, sit, start

TABLES = 100


def stored_moves(server):
    moves = defaultdict(list)
    with server.database() as database:
        for table, facts in database.execute("SELECT table_id, facts FROM entries ORDER BY seq"):
            acted = [fact for fact in json.loads(facts) if fact["t"] == "acted"]
            moves[table] += [(fact["seat"], fact["action"]) for fact in acted]
    return moves


async def test_sigterm_with_a_hundred_live_tables_and_a_slow_store_loses_nothing(own_server):
    server, acknowledged = own_server(), defaultdict(list)

    async def move(room):
        mover = next(table for table in room if table.turn)
        action = mover.turn.legal[-1]
        await mover.play(action)
        acknowledged[mover.id].append((mover.seat, action))
        await settled(room)

    async with clients(server.url, 4) as players:
        pairs = [players[:2], players[2:]] * (TABLES // 2)
        rooms = await asyncio.gather(*(sit(pair, "qianqiuxi", clock=0) for pair in pairs))
        await asyncio.gather(*map(start, rooms))
        for _ in range(2):
            await asyncio.gather(*map(move, rooms))

        with server.database() as database:
            database.execute("BEGIN IMMEDIATE")  # every commit of the server's now waits
            waiting = [asyncio.create_task(move(room)) for room in rooms]
            await asyncio.sleep(0)
            # A ping is answered after all that came before it on its socket has been read.
            await asyncio.gather(*(player.ping() for player in players))
            server.process.terminate()
            await asyncio.sleep(1)
            assert not any(task.done() for task in waiting)
        await asyncio.to_thread(server.process.wait)
        stored = stored_moves(server)
        assert all(stored[table][: len(moves)] == moves for table, moves in acknowledged.items())

        await asyncio.to_thread(server.start)
        await asyncio.gather(*waiting)
        await asyncio.gather(*map(move, rooms))
    assert stored_moves(server) == acknowledged
    assert [len(moves) for moves in acknowledged.values()] == [4] * TABLES
    assert "Traceback" not in server.log
