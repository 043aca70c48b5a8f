"""Real nodes, PostgreSQL and Redis. The simulation tries the same code in far more ways."""

import asyncio
import signal
from contextlib import AsyncExitStack, asynccontextmanager

import httpx
import psycopg
import pytest

import paizhuo
from tests.support.network import Network
from tests.support.play import bearer, guest, moves_of, play_out, raw, refused, sit, start, step
from tests.support.server import Server


@asynccontextmanager
async def through(*doors):
    """One player for each node, proxy or relay."""
    async with AsyncExitStack() as stack:
        yield [
            await stack.enter_async_context(paizhuo.connect(door.url, name=f"Player {n}"))
            for n, door in enumerate(doors)
        ]


async def eventually(question):
    while not await question():
        await asyncio.sleep(0.05)


async def healthy(*nodes):
    async with httpx.AsyncClient() as http:
        return all([(await http.get(f"{node.url}/healthz")).is_success for node in nodes])


async def finish(tables, before):
    """Play to the end. The record has the moves made so far, and then each acknowledged one."""
    played = await play_out(*tables)
    record = await tables[0].record()
    rest = {"actions": record["actions"][before:]}
    assert played == [moves_of(rest, table.seat) for table in tables]


async def test_tables_chat_and_the_lobby_work_across_nodes(cluster):
    one, two = cluster.only(2)
    async with through(two, one, two) as (ada, bo, cy):
        table = await ada.create_table("doudizhu", public=True)

        async def listed():
            lobbies = [await each.lobby() for each in (ada, bo)]
            return all(table.id in str(each["open"]) and each["online"] >= 3 for each in lobbies)

        await eventually(listed)
        assert (await cy.profile(bo.id))["online"]
        inviting = asyncio.create_task(table.invite(bo.id))
        tables = [table, await bo.accept(await bo.invitation()), await cy.join(table.id)]
        await inviting
        await tables[1].say("你好")
        await table.until(lambda: table.chat and table.state["present"] == [True] * 3)
        await finish(tables, 0)
        await tables[1].close()
        await table.until(lambda: table.state["present"] == [True, False, True])


async def test_a_quick_match_joins_a_socket_on_one_node_and_a_request_on_another(cluster):
    one, two = cluster.only(2)
    token = guest(two.url)["token"]
    async with through(one) as (ada,), httpx.AsyncClient(headers=bearer(token), timeout=60) as http:
        asking = http.post(f"{two.url}/api/join", json={"game": "qianqiuxi"})
        table, reply = await asyncio.gather(ada.quick_match("qianqiuxi"), asking)
        async with paizhuo.connect(two.url, token=token) as bo:
            await finish([table, await bo.join(reply.json()["table"])], 0)
        assert (await ada.profile())["standings"][0]["played"] == 1


async def test_tables_that_start_together_on_two_nodes_grant_one_gift(cluster):
    one, two = cluster.only(2)
    async with through(one) as (ada,), paizhuo.connect(two.url, token=ada.token) as tab:
        await start([await each.create_table("qianqiuxi", bots=["easy"]) for each in (ada, tab)])
        assert len([key for key in await ada.account.saved("qianqiuxi") if "rare" in key]) == 1


async def test_a_sign_out_or_a_block_on_one_node_holds_on_the_others(cluster):
    one, two = cluster.only(2)
    token = guest(one.url)["token"]
    async with raw(two.url, token) as socket:
        httpx.post(f"{one.url}/api/signout", headers=bearer(token)).raise_for_status()
        await socket.socket.wait_closed()
    async with through(one, one) as (ada, bo), paizhuo.connect(two.url, token=ada.token) as tab:
        table = await ada.create_table("qianqiuxi")
        await tab.account.block(bo.id)
        with refused("kicked"):
            while True:
                await bo.watch(table.id)
                await asyncio.sleep(0.1)


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
async def test_play_goes_on_when_the_host_and_the_lobby_go(cluster, how):
    one, two = cluster.only(2)
    with Network(one) as balancer:
        async with through(balancer, two, two) as players:
            tables = await sit(players, "doudizhu")
            await start(tables)
            await step(tables, 2)
            seeking = asyncio.create_task(players[1].quick_match("qianqiuxi"))
            await players[1].ping()
            balancer.server = two
            one.process.send_signal(how)
            await finish(tables, 2)
            assert (await players[2].quick_match("qianqiuxi")).id == (await seeking).id
    one.process.wait()


async def test_a_frozen_node_loses_its_tables_and_cannot_append_when_it_wakes(cluster):
    one, two = cluster.only(2)
    async with through(one, one) as players:
        tables = await sit(players, "qianqiuxi", clock=0)
        await start(tables)
        mover = next(table for table in tables if table.turn)
        token, turn = players[tables.index(mover)].token, mover.turn
        act = {"table": mover.id, "match": 1, "decision": turn.decision}
        async with raw(one.url, token) as old, paizhuo.connect(two.url, token=token) as new:
            await old.command("watch", table=mover.id)
            one.process.send_signal(signal.SIGSTOP)
            try:
                late = asyncio.create_task(old.command("act", **act, action=turn.legal[0]))
                moved = await new.join(mover.id)
                await moved.play(turn.legal[-1])
            finally:
                one.process.send_signal(signal.SIGCONT)
            assert (await late)["t"] == "refused"
        for table in tables:
            await table.until(lambda table=table: table.seq >= moved.seq)
        await finish(tables, 1)
        assert (await mover.record())["actions"][0] == [turn.seat, turn.legal[-1]]


@pytest.mark.parametrize("lost", ["redis", "postgres"])
async def test_losing_a_service_pauses_play_and_says_so(cluster, lost):
    nodes, service = cluster.only(2), getattr(cluster, lost)
    await eventually(lambda: healthy(*nodes))
    async with through(*nodes, nodes[0]) as players, raw(nodes[1].url, players[1].token) as tab:
        tables = await sit(players, "doudizhu")
        await start(tables)
        await step(tables, 2)
        service.stop()
        try:
            assert (await tab.next("refused"))["code"] == "unavailable"
            assert not await healthy(nodes[1])
        finally:
            service.start()
        await finish(tables, 2)
        assert not any(seat["aided"] for seat in tables[0].info["seats"])
    assert "Play is paused" in nodes[1].log


async def test_a_rated_match_whose_host_and_players_are_gone_is_taken_up(cluster):
    one, two = cluster.only(2)
    await eventually(lambda: healthy(one, two))
    async with through(two, two) as players:
        tables = await asyncio.gather(*(each.quick_match("qianqiuxi") for each in players))
        await start(tables)
        two.kill()

    async def hosted():
        with psycopg.connect(cluster.database) as database:
            query = "SELECT count(*) FROM nodes UNION ALL "
            query += (
                "SELECT count(*) FROM tables JOIN nodes ON nodes.id = host WHERE tables.id = %s"
            )
            return database.execute(query, [tables[0].id]).fetchall() == [(1,), (1,)]

    await eventually(hosted)


async def test_one_server_on_postgresql_outlasts_its_restart(cluster, tmp_path):
    with Server(tmp_path, "--database", cluster.postgres.database()) as server:
        async with through(server, server) as players:
            tables = await sit(players, "qianqiuxi")
            await start(tables)
            await step(tables, 2)
            cluster.postgres.stop()
            try:
                while await healthy(server):
                    await asyncio.sleep(0.05)
            finally:
                cluster.postgres.start()
            await finish(tables, 2)
    assert "Traceback" not in server.log
