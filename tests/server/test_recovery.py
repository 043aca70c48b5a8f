"""Drops, kills and a failing database lose no move, and double none."""

import asyncio
import json
import signal
from copy import deepcopy
from random import Random

import pytest

import paizhuo
from tests.support.network import Network
from tests.support.play import (
    GAMES,
    clients,
    guest,
    moves_of,
    play_out,
    raw,
    refused,
    seats_of,
    settled,
    sit,
    start,
    step,
)


async def test_kills_in_mid_play_lose_and_double_nothing(own_server):
    server = own_server()
    async with clients(server.url, 3) as players:
        rooms = [await sit(players[: seats_of(game)], game) for game in GAMES * 3]
        rooms.append(await sit(players[:1], "doudizhu", bots=["easy", "normal"]))
        tables = [table for room in rooms for table in room]
        playing = asyncio.create_task(play_out(*tables))
        for seq in (3, 10, 18):
            await tables[0].until(lambda seq=seq: tables[0].seq >= seq)
            server.kill()
            await asyncio.to_thread(server.start)
        for table, acknowledged in zip(tables, await playing, strict=True):
            assert moves_of(await table.record(), table.seat) == acknowledged
            assert table.deal_checked
    assert "Traceback" not in server.log


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
async def test_a_new_client_resumes_at_the_same_move_after_a_restart(own_server, ending):
    server = own_server()
    async with clients(server.url, 2) as players:
        tables = await sit(players, "qianqiuxi")
        await start(tables)
        await tables[0].say("brb")
        await step(tables, 6)
        server.process.send_signal(ending)
        await asyncio.to_thread(server.process.wait)
    server.start()
    for player, before in zip(players, tables, strict=True):
        async with paizhuo.connect(server.url, token=player.token) as client:
            (listed,) = await client.unfinished()
            after = await client.join(listed["id"])
        for key in ("seq", "seat", "view", "events", "turn", "info", "chat"):
            assert after.state[key] == before.state[key]
    assert "Traceback" not in server.log


async def test_a_network_that_keeps_dropping_loses_nothing(server):
    rng = Random(1)
    with Network(server) as network:
        async with clients(network.url, 3) as players:
            tables = await sit(players, "doudizhu")

            async def flap():
                while True:
                    seq = tables[0].seq + rng.randint(1, 4)
                    await tables[0].until(lambda seq=seq: tables[0].seq >= seq)
                    network.lose_replies()
                    await asyncio.sleep(0.01)
                    network.cut()

            flapping = asyncio.create_task(flap())
            played = await play_out(*tables)
            flapping.cancel()
            record = await tables[0].record()
    assert [moves_of(record, seat) for seat in range(3)] == played


async def test_a_resent_command_applies_once_and_gets_its_first_answer(own_server):
    server = own_server()
    token = guest(server.url)["token"]
    create = {"t": "create", "id": "1", "game": "qianqiuxi", "bots": ["easy"]}
    async with raw(server.url, token) as socket:
        sent = [(create, await socket.exchange(json.dumps(create)))]
        (snapshot,) = socket.of_kind("table")
        for command in (
            {"t": "ready", "id": "2", "commitment": snapshot["info"]["commitment"], "nonce": "n"},
            {"t": "say", "id": "3", "text": "once"},
            {"t": "act", "id": "4", "match": 1, "decision": 0, "action": "pick"},
        ):
            command["table"] = snapshot["table"]
            sent.append((command, await socket.exchange(json.dumps(command))))
    assert [answer["t"] for _, answer in sent] == ["ok"] * 4
    for restart in (False, True):
        if restart:
            server.restart()
        async with raw(server.url, token) as socket:
            for command, answer in sent:
                assert await socket.exchange(json.dumps(command, sort_keys=True)) == answer
        assert len(socket.of_kind("table")[0]["chat"]) == 1
    async with paizhuo.connect(server.url, token=token) as client:
        assert len(await client.unfinished()) == 1


async def test_a_reused_id_does_not_swallow_another_command(server):
    async with raw(server.url, guest(server.url)["token"]) as socket:
        table = (await socket.command("create", id="1", game="doudizhu"))["table"]
        for text in ("one", "two"):
            await socket.command("say", id="1", table=table, text=text)
    assert [chat["line"]["text"] for chat in socket.of_kind("chat")] == ["one", "two"]


async def test_nobody_hears_of_a_move_or_reads_it_before_it_is_stored(own_server):
    server = own_server()
    async with clients(server.url, 2) as players, raw(server.url, players[1].token) as tap:
        mover, other = await sit(players, "qianqiuxi", options={"rares": "none"})
        await start([mover, other])
        seq = mover.seq
        with server.database() as database:
            database.execute("BEGIN IMMEDIATE")  # the server's commit must wait
            move = asyncio.create_task(mover.play(mover.turn.legal[0]))
            await asyncio.sleep(0)
            await players[0].ping()
            resync = asyncio.create_task(players[1].join(mover.id))
            await asyncio.sleep(0.3)
            await players[1].ping()
            await tap.command("ping")
            assert (move.done(), resync.done(), mover.seq, other.seq) == (False, False, seq, seq)
            database.execute("ROLLBACK")
        await asyncio.gather(move, resync)
    assert mover.seq == other.seq == seq + 1


async def test_a_failed_commit_refuses_its_move_and_no_other_table(own_server):
    server = own_server()
    async with clients(server.url, 2) as players:
        rooms = [await sit(players, "qianqiuxi", options={"rares": "none"}) for _ in range(5)]
        for room in rooms:
            await start(room)
        unlucky = rooms[2][0]
        view, seq = unlucky.view, unlucky.seq
        with server.database() as database:
            database.execute(
                f"CREATE TRIGGER full BEFORE INSERT ON entries WHEN new.table_id = '{unlucky.id}' "
                "BEGIN SELECT RAISE(ABORT, 'disk full'); END"
            )
            moves = (room[0].play(room[0].turn.legal[0]) for room in rooms)
            outcomes = await asyncio.gather(*moves, return_exceptions=True)
            database.execute("DROP TRIGGER full")
        assert [error and error.code for error in outcomes] == [None, None, "not_saved", None, None]
        assert (unlucky.view, unlucky.seq) == (view, seq)
        await play_out(*rooms[2])
    assert "disk full" in server.log
    assert unlucky.result["secret"] not in server.log


@pytest.mark.parametrize("damage", ["facts = '[{'", "facts = '[7]'", "facts = '[]'"])
async def test_a_damaged_log_stops_its_own_table_and_none_that_loads_with_it(own_server, damage):
    server = own_server()
    async with clients(server.url, 1) as (ada,):
        token, ids = ada.token, [(await ada.create_table("doudizhu")).id for _ in range(3)]
    server.kill()
    with server.database() as database:
        database.execute(f"UPDATE entries SET {damage} WHERE table_id = ?", [ids[1]])
    server.start()
    async with paizhuo.connect(server.url, token=token) as ada:
        first, damaged, last = await asyncio.gather(*map(ada.join, ids), return_exceptions=True)
    assert (first.id, damaged.code, last.id) == (ids[0], "table_stopped", ids[2])


async def test_a_table_that_was_pruned_while_watched_leaves_the_lobby(own_server):
    server = own_server()
    async with clients(server.url, 1) as (ada,):
        table = await ada.create_table("doudizhu", public=True)
        assert len((await ada.lobby())["open"]) == 1
        with server.database() as database:
            database.executescript("DELETE FROM heads; DELETE FROM tables; DELETE FROM entries")
        with pytest.raises(paizhuo.Refusal):
            await table.say("Anyone?")
        assert not table.watching
        assert (await ada.lobby())["open"] == []


async def test_a_host_whose_table_was_taken_rereads_before_it_appends(own_server):
    server = own_server()
    async with clients(server.url, 2) as players:
        tables = await sit(players, "qianqiuxi")
        with server.database() as database:
            database.execute("UPDATE heads SET epoch = epoch + 1")
        with refused("not_saved"):
            await tables[0].say("from the old host")
        await tables[0].say("from the new")
    assert [line["text"] for line in tables[0].chat] == ["from the new"]


async def test_a_late_close_of_the_old_socket_does_not_mark_the_seat_away(server):
    async with clients(server.url, 1) as (owner,):
        table = await owner.create_table("qianqiuxi")
        token = guest(server.url)["token"]
        async with raw(server.url, token) as lobby_tab, raw(server.url, token) as new:
            async with raw(server.url, token) as old:
                await old.command("join", table=table.id)
                await new.command("join", table=table.id)
            await new.command("watch", table=table.id)
            await owner.ping()
            assert table.state["present"] == new.of_kind("table")[-1]["present"] == [True, True]
            # A tab elsewhere is not at the table.
            await new.socket.close()
            await table.until(lambda: table.state["present"] == [True, False])
            assert (await lobby_tab.command("ping"))["t"] == "ok"


async def test_a_silent_socket_is_dropped_and_replaced(own_server):
    server = own_server(timing={"heartbeat": 0.3})
    with Network(server) as network:
        async with clients(server.url, 1) as (near,), clients(network.url, 1) as (far,):
            tables = await sit([near, far], "qianqiuxi")
            await start(tables)
            network.go_silent()
            await tables[0].until(lambda: tables[0].state["present"] == [True, False])
            await tables[0].play("pick")
            network.cut()
            await settled(tables)
            await play_out(*tables)


@pytest.mark.parametrize("last", [False, True])
async def test_a_lost_update_is_noticed_by_the_next_or_by_a_heartbeat(server, last):
    async with clients(server.url, 2) as players:
        speaker, deaf = await sit(players, "qianqiuxi")
        deaf.receive = lambda message: True
        await speaker.say("lost")
        await players[1].ping()
        del deaf.receive
        assert deaf.chat == []
        await (players[1].ping() if last else speaker.say("next"))
        await settled([speaker, deaf])
    assert deaf.chat == speaker.chat


async def test_the_result_and_a_rematch_outlive_a_restart(own_server):
    server = own_server()
    async with clients(server.url, 2) as players:
        tables = await sit(players, "qianqiuxi")
        await play_out(*tables)
    server.restart()
    async with (
        paizhuo.connect(server.url, token=players[0].token) as one,
        paizhuo.connect(server.url, token=players[1].token) as two,
    ):
        again = [await each.join(tables[0].id) for each in (one, two)]
        assert await play_out(*again) == [[], []]
        assert again[0].result == tables[0].result
        await asyncio.gather(*(table.rematch() for table in again))
        await play_out(*again)
        assert len((await one.history())["matches"]) == 2


async def test_a_table_of_many_matches_comes_back_from_its_recaps(own_server):
    server = own_server()
    async with clients(server.url, 3) as (*players, pest):
        tables = await sit(players, "qianqiuxi")
        await pest.watch(tables[0].id)
        await tables[0].kick(pest.id)
        await start(tables)
        for number in range(14):
            if number == 10:
                await tables[0].say("some matches ago")
            await tables[number % 3 // 2].resign()
            await settled(tables)
            await asyncio.gather(*(table.rematch() for table in tables))
        await tables[1].say("still here")
        await step(tables, 3)
        before = [deepcopy(table.state) for table in tables]
        server.kill()
        with server.database() as database:
            (first,) = database.execute("SELECT first_needed FROM tables").fetchone()
            assert database.execute("DELETE FROM entries WHERE seq < ?", [first]).rowcount > 30
        server.start()
        for table, state in zip(tables, before, strict=True):
            await table.resync()
            for key in ("seq", "info", "seat", "view", "events", "turn", "chat"):
                assert table.state[key] == state[key]
        with refused("kicked"):
            await pest.watch(tables[0].id)
        await play_out(*tables)
