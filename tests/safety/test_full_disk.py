"""The kernel refuses the server's writes, as on a full disk."""

import asyncio
from contextlib import AsyncExitStack

import httpx
import pytest

from tests.safety.commands import examples
from tests.support.play import clients, play_out, raw, settled, sit, start

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux has prlimit.")


def leave_room(server, size):
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


@pytest.mark.parametrize("killed", [False, True])
async def test_a_full_disk_refuses_moves_loses_none_and_play_goes_on(own_server, killed):
    server, acknowledged = own_server(), []
    async with clients(server.url, 2) as players, AsyncExitStack() as stack:
        tables = await sit(players, "qianqiuxi", clock=0)
        await start(tables)
        # The client would wait and send a refused move again, so these moves go by bare sockets.
        sockets = [await stack.enter_async_context(raw(server.url, p.token)) for p in players]
        # The disk fills after a few moves, in the middle of a page.
        leave_room(server, (server.data / "paizhuo.sqlite3-wal").stat().st_size + 70_000)
        while True:
            await settled(tables)
            mover = next(table for table in tables if table.turn)
            move, seq = examples(mover.id, mover.state, "")["act"], mover.seq
            answer = await sockets[mover.seat].command(**move)
            if answer["t"] == "refused":
                break
            acknowledged.append([mover.seat, move["action"]])
            await mover.until(lambda mover=mover, seq=seq: mover.seq > seq)
        assert acknowledged and answer["code"] in ("unavailable", "not_saved")
        assert httpx.get(f"{server.url}/api/leaderboard/qianqiuxi").status_code == 200
        assert [table.seq for table in tables] == [seq, seq]
        reply = httpx.post(f"{server.url}/api/guest", json={"name": "Late"})
        assert (reply.status_code, reply.json()["code"]) == (503, "unavailable")

        playing = asyncio.create_task(play_out(*tables))
        await asyncio.sleep(0.1)
        if killed:
            await asyncio.to_thread(server.restart)
        else:
            leave_room(server, resource.RLIM_INFINITY)
        rest = await playing
        actions = (await tables[0].record())["actions"]
    assert actions[: len(acknowledged)] == acknowledged
    assert len(actions) == len(acknowledged) + sum(map(len, rest))
    assert "Traceback" not in server.log and "disk" in server.log
