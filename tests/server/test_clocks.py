"""Clocks and takeover on a real server. tests/table has their exact rules."""

import asyncio

import paizhuo
from tests.support.play import clients, moves_of, play_out, settled, sit, start, step
from tests.support.server import Server


def takeover(table, seat):
    return table.info["seats"][seat]["takeover"]


async def test_after_a_timeout_a_bot_plays_until_the_seat_is_taken_back(server):
    async with clients(server.url, 2) as players:
        slow, other = await sit(players, "qianqiuxi", options={"rares": "none"}, clock=2)
        await start([slow, other])
        assert slow.state["clocks"][1] is None
        await other.until(lambda: other.turn)
        assert takeover(other, 0) == "timeout"
        await step([other, slow])
        await anext(slow.turns())
        assert takeover(slow, 0) is None


async def test_alone_against_bots_a_seat_can_still_be_taken_back(own_server):
    async with clients(own_server(timing={"take_back": 60}).url, 1) as players:
        (table,) = await sit(players, "qianqiuxi", bots=["easy"])
        await table.ready()
        await table.takeover()
        await asyncio.sleep(1)
        await table.takeover(False)
        assert table.turn.decision == 0


async def test_a_move_racing_a_takeover_yields_one_move(own_server):
    server = own_server(timing={"take_back": 0})
    async with clients(server.url, 2) as players:
        tables = await sit(players, "qianqiuxi", options={"rares": "none"}, clock=0)
        await start(tables)
        for turn in range(12):
            mover = next(table for table in tables if table.turn)
            racing = mover.turn
            await mover.takeover()
            await asyncio.sleep(turn / 4000)
            if mover.turn == racing:
                try:
                    await mover.play(racing.legal[0])
                except paizhuo.IllegalAction as refusal:
                    assert refusal.code == "stale"
            await mover.takeover(False)
            await settled(tables)
        await play_out(*tables)
        record = await tables[0].record()
    for seat in (0, 1):
        assert sum(action.startswith("take") for action in moves_of(record, seat)) == 10


async def test_a_bot_plays_for_a_dropped_player_after_the_grace(own_server):
    server = own_server(timing={"grace": 0.3})
    async with clients(server.url, 1) as (staying,):
        async with clients(server.url, 1) as (dropping,):
            tables = await sit([staying, dropping], "qianqiuxi")
            await start(tables)
        table = tables[0]
        await table.until(lambda: takeover(table, 1) == "away")
        assert table.state["present"] == [True, False]
        await play_out(table)
        assert len(moves_of(await table.record(), 1)) >= 11


async def test_a_spectator_who_drops_changes_nothing(server):
    async with clients(server.url, 2) as players:
        tables = await sit(players, "qianqiuxi", clock=0)
        await start(tables)
        await step(tables, 3)
        before = dict(tables[0].state)
        async with clients(server.url, 1) as (fan,):
            watching = await fan.watch(tables[0].id)
            assert (watching.seat, watching.turn, watching.view["hand"]) == (None, None, [])
            await tables[0].until(lambda: tables[0].state["spectators"] == 1)
        await tables[0].until(lambda: tables[0].state["spectators"] == 0)
        assert tables[0].state == before


async def test_downtime_is_charged_to_no_clock(own_server):
    server = own_server()
    async with clients(server.url, 2) as players:
        tables = await sit(players, "qianqiuxi", options={"rares": "none"}, clock=10)
        await start(tables)
        await step(tables, 2)
        server.kill()
    server.start()
    async with (
        paizhuo.connect(server.url, token=players[0].token) as mover,
        paizhuo.connect(server.url, token=players[1].token) as other,
    ):
        assert (await mover.join(tables[0].id)).state["clocks"] == [None, None]
        assert (await other.join(tables[0].id)).state["clocks"] == [10_000, None]


async def test_a_rated_match_is_played_out_after_a_restart_with_nobody_there(own_server):
    server = own_server()
    async with clients(server.url, 2) as players:
        tables = await asyncio.gather(*(player.quick_match("qianqiuxi") for player in players))
        await start(tables)
        server.kill()
    with Server(server.data.parent, timing={"grace": 0.1}) as again:
        async with paizhuo.connect(again.url, token=players[0].token) as client:
            while not (matches := (await client.history())["matches"]):
                await asyncio.sleep(0.05)
    assert matches[0]["rated"]
