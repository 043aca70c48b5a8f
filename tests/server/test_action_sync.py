"""Action sync: clients run the rules, and see what state sync would have shown them."""

import asyncio
import json
from contextlib import AsyncExitStack
from random import Random

import pytest

import paizhuo
from paizhuo.engine import load_game
from paizhuo.table.frames import sight_of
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
from tests.support.server import ROOT

RULES = {game: load_game(game).revision for game in GAMES}
SIGHT = ("view", "events", "to_act", "turn")


def sight(table):
    return {key: table.state[key] for key in SIGHT}


@pytest.mark.parametrize(
    ("game", "options"),
    [("doudizhu", {"doubling": True}), ("qianqiuxi", {}), ("qianqiuxi", {"rares": "draft"})],
)
async def test_one_seed_gives_the_same_views_in_both_modes_through_drops_and_restarts(
    own_server, game, options
):
    server, rng = own_server(), Random(1)
    async with clients(server.url, seats_of(game)) as players:
        ids = []
        for mode in ("state", "action"):
            tables = await sit(players, game, options=options, clock=0, sync=mode)
            await start(tables)
            ids.append(tables[0].id)
    server.kill()
    with server.database() as database:
        # All but the opening facts: the secret and the nonces among them.
        database.execute(
            """UPDATE entries SET facts = replace(twin.facts, '"match":"', '"match":"twin')
            FROM (SELECT seq, facts FROM entries WHERE table_id = ?) AS twin
            WHERE table_id = ? AND entries.seq = twin.seq AND twin.seq > 1""",
            ids,
        )
    server.start()

    with Network(server) as network:
        moves = 0
        for limit in (9, None):  # the second time round, the clients have restarted
            async with AsyncExitStack() as stack:
                links = (paizhuo.connect(network.url, token=each.token) for each in players)
                again = [await stack.enter_async_context(link) for link in links]
                rooms = [[await client.join(id) for client in again] for id in ids]
                while True:
                    assert list(map(sight, rooms[0])) == list(map(sight, rooms[1])), moves
                    if moves == limit or rooms[0][0].result:
                        break
                    seat = rng.choice(rooms[0][0].state["to_act"])
                    action = rng.choice(rooms[0][seat].turn.legal)
                    moves += 1
                    if moves % 7 == 0:
                        network.cut()
                    if moves == 16:
                        await asyncio.to_thread(server.restart)
                    for room in rooms:
                        await room[seat].play(action)
                        await settled(room)
    assert all(table._follower.mirror.have["actions"] == moves for table in rooms[1])


@pytest.mark.parametrize("game", GAMES)
async def test_a_program_plays_bots_unchanged_and_earns_nothing(server, game):
    async with clients(server.url, 1) as (client,):
        table = await client.create_table(game, bots=["easy"] * (seats_of(game) - 1), sync="action")
        for rematch in (False, True):
            if rematch:
                await table.rematch()
            (played,) = await play_out(table)
            assert moves_of(await table.record(), table.seat) == played
            assert table.deal_checked
        assert (await client.profile())["standings"] == []
        assert not any(key.startswith("rare:") for key in await client.account.saved(game))


async def test_ones_own_move_shows_at_once_and_a_refused_one_is_undone(own_server):
    server = own_server()
    async with clients(server.url, 2) as players:
        mover, other = await sit(players, "qianqiuxi", options={"rares": "none"}, sync="action")
        await start([mover, other])
        before = sight(mover)
        with server.database() as database:
            database.execute(
                "CREATE TRIGGER no BEFORE INSERT ON entries BEGIN SELECT RAISE(ABORT, ''); END"
            )
            move = asyncio.create_task(mover.play(mover.turn.legal[0]))
            await asyncio.sleep(0)
            assert len(mover.events) > len(before["events"])
            with refused("not_saved"):
                await move
            database.execute("DROP TRIGGER no")
        assert sight(mover) == before
        await play_out(mover, other)


async def test_a_copy_that_disagrees_is_rebuilt_from_the_log(server):
    async with clients(server.url, 3) as players:
        tables = await sit(players, "doudizhu", sync="action", options={"preset": "simple"})
        await start(tables)
        await step(tables, 3)
        idle = next(table for table in tables if not table.turn)
        idle._follower.mirror._match.state.hands[idle.seat].pop()
        await step(tables)
        await play_out(*tables)
        match = paizhuo.Match.replay(await idle.record())
    assert sight(idle) == sight_of(match, idle.seat, 0)
    assert idle._follower.mirror


async def test_a_reconnect_gets_only_what_it_missed(server):
    async with clients(server.url, 3) as players, raw(server.url, players[0].token) as socket:
        tables = await sit(players, "doudizhu", sync="action", options={"preset": "simple"})
        await start(tables)
        await step(tables, 5)
        for have, first in [
            (None, 0),
            ((1, 3), 3),
            ((1, 5), 5),
            ((1, 6), 0),
            ((1, -1), 0),
            ((2, 3), 0),
        ]:
            progress = {"have": {"match": have[0], "actions": have[1]}} if have else {}
            await socket.command("watch", table=tables[0].id, rules=RULES, **progress)
            snapshot = socket.of_kind("table")[-1]
            assert (snapshot["view"], snapshot["script"]["first"]) == (None, first)
            assert len(snapshot["script"]["actions"]) == 5 - first


@pytest.mark.parametrize("bots", [[], ["easy"]])
async def test_the_seed_waits_for_the_picks(server, bots):
    async with (
        clients(server.url, 2 - len(bots)) as players,
        raw(server.url, players[0].token) as tap,
    ):
        tables = await sit(players, "qianqiuxi", sync="action", bots=bots)
        await tap.command("watch", table=tables[0].id, rules=RULES)
        await start(tables)
        for table in reversed(tables):
            await tap.command("ping")
            assert "secret" not in json.dumps(tap.frames)
            assert "ly1a" not in json.dumps([frame.get("events") for frame in tap.frames])
            await table.play("pick ly1a" if table.seat else "pick")
        await tables[0].until(lambda: tables[0].view["phase"] == "play")
        await tap.command("ping")
        assert "secret" in json.dumps(tap.frames)


async def test_doubles_are_held_back_until_all_are_in(server):
    async with clients(server.url, 3) as players, raw(server.url, players[0].token) as tap:
        tables = await sit(players, "doudizhu", sync="action", options={"doubling": True})
        await start(tables)
        await tap.command("watch", table=tables[0].id, rules=RULES)
        await next(table for table in tables if table.turn).play("bid 3")
        await settled(tables)
        for table in tables[1:]:
            await table.play("double")
        await tap.command("watch", table=tables[0].id, rules=RULES)
        assert tap.of_kind("actions") == []
        assert "script" not in tap.of_kind("table")[-1]
        assert tap.of_kind("table")[-1]["view"]["doubles"] == [None] * 3
        await tables[0].play("pass")
        moves = (await tap.next("table", "actions"))["script"]["actions"]
        assert moves[1:] == [[1, "double"], [2, "double"], [0, "pass"]]


async def test_it_is_private_told_beforehand_and_never_for_spectators(server, caplog):
    async with (
        clients(server.url, 2) as (owner, friend),
        raw(server.url, guest(server.url)["token"]) as other,
    ):
        with refused("not_private"):
            await owner.create_table("qianqiuxi", sync="action", public=True)
        table = await owner.create_table("qianqiuxi", sync="action", options={"rares": "none"})
        with refused("not_private"):
            await table.configure(public=True)
        assert (await other.command("join", table=table.id))["code"] == "action_sync"
        for rules in ({}, {"qianqiuxi": 99}):
            assert (await other.command("join", table=table.id, rules=rules))[
                "code"
            ] == "other_rules"
        await other.command("watch", table=table.id, rules=RULES)

        tables = [table, await friend.join(table.id)]
        assert "work out all hands" in caplog.text
        await start(tables)
        await step(tables, 4)
        await other.command("ping")
        assert len(other.of_kind("update")) == 4
        assert "secret" not in json.dumps(other.frames)


async def test_a_state_sync_table_gives_no_script_to_whoever_asks(server):
    async with clients(server.url, 3) as players, raw(server.url, players[0].token) as tap:
        tables = await sit(players, "doudizhu")
        await start(tables)
        await tap.command("watch", table=tables[0].id, rules=RULES, have={"match": 1, "actions": 0})
        await step(tables, 3)
        await tap.command("ping")
    assert len(tap.of_kind("update")) == 3
    assert "secret" not in json.dumps(tap.frames)


async def test_a_resignation_reaches_the_copies(server):
    async with clients(server.url, 2) as players:
        tables = await sit(players, "qianqiuxi", sync="action")
        await start(tables)
        await step(tables, 4)
        await tables[0].resign()
        assert await play_out(*tables) == [[], []]
    assert [table.state["to_act"] for table in tables] == [[], []]


async def test_a_resignation_during_a_secret_choice_reaches_the_copies(server):
    async with clients(server.url, 3) as players:
        tables = await sit(players, "doudizhu", sync="action", options={"doubling": True})
        await start(tables)
        await next(table for table in tables if table.turn).play("bid 3")
        await settled(tables)
        await tables[0].resign()
        assert (await play_out(*tables))[0] == []


async def test_a_client_whose_rules_crash_goes_on_under_state_sync(server, monkeypatch):
    async with clients(server.url, 1) as (client,):
        table = await client.create_table("doudizhu", bots=["easy", "easy"], sync="action")
        monkeypatch.setattr(load_game("doudizhu"), "play", lambda *_: {}["a bug"])
        await play_out(table)
    assert table.deal_checked
    assert table._follower.mirror is None


async def test_a_client_with_other_cards_is_told_before_it_sits(own_server, caplog):
    server = own_server("--packs", str(ROOT / "docs/packs"))
    async with clients(server.url, 2) as (owner, friend):
        await owner.create_table("qianqiuxi", sync="action")
        assert "other cards" not in caplog.text
        table = await owner.create_table("qianqiuxi", sync="action", options={"packs": "1+tea"})
        await friend.join(table.id)
    assert ["other cards" in message for message in caplog.messages] == [True, True, False]
