"""Whole matches and the life of a table, through the Python client."""

import asyncio
from hashlib import sha256
from itertools import permutations

import pytest

import paizhuo
from paizhuo.client import UnfairDeal
from tests.support.play import (
    GAMES,
    clients,
    moves_of,
    play_out,
    refused,
    seats_of,
    settled,
    sit,
    start,
    step,
)


@pytest.mark.parametrize(
    ("game", "bots"), [("doudizhu", ["easy", "normal"]), ("qianqiuxi", ["hard"])]
)
async def test_one_person_against_bots(server, game, bots):
    async with paizhuo.connect(server.url, name="Ada") as client:
        table = await client.create_table(game, bots=bots, sync="state")
        (played,) = await play_out(table)
        record = await table.record()
    match = paizhuo.Match.replay(record)
    assert moves_of(record, 0) == played
    assert (table.view, table.events, table.scores) == (match.view(0), match.events, match.scores)
    assert table.info["clock"] == 0
    assert len(record["nonces"]) == 1  # bots add none


@pytest.mark.parametrize("game", GAMES)
async def test_friends_play_a_deal_that_was_committed_to(server, game):
    async with clients(server.url, seats_of(game)) as players:
        tables = await sit(players, game)
        promised = tables[-1].info["commitment"]
        played = await play_out(*tables)
        record = await tables[0].record()
    assert sha256(bytes.fromhex(record["secret"])).hexdigest() == promised
    assert len(set(record["nonces"])) == len(players)
    for table, own in zip(tables, played, strict=True):
        assert table.deal_checked
        assert moves_of(record, table.seat) == own
        assert table.view == paizhuo.Match.replay(record).view(table.seat)


@pytest.mark.parametrize("forged", ["secret", "nonce", "spare nonce"])
async def test_the_client_notices_a_deal_that_is_not_the_promised_one(server, forged):
    async with paizhuo.connect(server.url, name="Ada") as client:
        table = await client.create_table("qianqiuxi", bots=["easy"])
        await play_out(table)
        result = table.result
        if forged == "secret":
            result["secret"] = "00"
        else:
            result["nonces"] = ["other"] if forged == "nonce" else [*result["nonces"], "spare"]
        with pytest.raises(UnfairDeal):
            await play_out(table)
        with pytest.raises(UnfairDeal):
            await table.record()


async def test_a_change_of_seats_draws_a_new_secret_and_asks_for_new_nonces(server):
    async with clients(server.url, 3) as (owner, first, second):
        table, leaving = await sit([owner, first], "qianqiuxi")
        old = leaving.info["commitment"]
        waiting = asyncio.create_task(table.ready())
        await leaving.until(lambda: leaving.info["seats"][0]["ready"])
        await leaving.leave()
        other = await second.join(table.id)
        assert other.info["commitment"] not in (old, None)
        await other.ready()
        await waiting
        await play_out(table, other)
    assert table.deal_checked


async def test_a_code_is_read_as_people_type_it(server):
    async with clients(server.url, 2) as (owner, friend):
        id = (await owner.create_table("doudizhu")).id
        wide = "".join(chr(ord(char) + 0xFEE0) for char in id)
        typed = f" {id[:4]}-{id[4:]} ".lower().replace("0", "o").replace("1", "l")
        for code in (typed, wide, f"{server.url}/?a=/b#/t/{id}/?from=chat"):
            table = await friend.join(code)
            assert (table.id, table.seat) == (id, 1)
        for code in ("", "ZZZZZZZZ", id + "0"):
            with refused("unknown_table"):
                await friend.join(code)


async def test_bots_fill_any_seat(server):
    async with clients(server.url, 2) as (owner, friend):
        table = await owner.create_table("doudizhu", seat=2, bots=["easy"])
        await table.seat_bot(1, "normal")
        with refused("table_full"):
            await friend.join(table.id)
        await table.seat_bot(0, None)
        other = await friend.join(table.id)
        assert (table.seat, other.seat) == (2, 0)
        with refused("not_owner"):
            await other.seat_bot(1, None)
        with refused("bad_seat"):
            await table.seat_bot(0, "easy")
        await play_out(table, other)
        with refused("match_started"):
            await table.seat_bot(1, None)


@pytest.mark.parametrize(
    ("game", "wish", "code"),
    [
        ("chess", {}, "unknown_game"),
        ("doudizhu", {"options": {"bidding": "auction"}}, "bad_options"),
        ("doudizhu", {"bots": ["genius"]}, "unknown_bot"),
        ("doudizhu", {"bots": [""]}, "unknown_bot"),
        ("doudizhu", {"bots": ["easy"] * 3}, "bad_seat"),
        ("doudizhu", {"seat": -1}, "bad_seat"),
        ("doudizhu", {"clock": -1}, "bad_options"),
        ("doudizhu", {"sync": "telepathy"}, "malformed"),
        ("doudizhu", {"deal": "none"}, "unknown_match"),
    ],
)
async def test_a_wrong_table_is_not_made(server, game, wish, code):
    async with paizhuo.connect(server.url, name="Ada") as client:
        with refused(code):
            await client.create_table(game, **wish)
        assert await client.unfinished() == []


@pytest.mark.parametrize("order", [*permutations(range(3)), "at once"])
async def test_secret_doubles_all_count_in_any_order(server, order):
    async with clients(server.url, 3) as players:
        tables = await sit(players, "doudizhu", options={"doubling": True})
        await start(tables)
        await next(table for table in tables if table.turn).play("bid 3")
        await settled(tables)
        if order == "at once":
            await asyncio.gather(*(table.play("double") for table in tables))
        else:
            for seat in order:
                await tables[seat].play("double")
        await play_out(*tables)
        actions = (await tables[0].record())["actions"]
    assert sorted(actions[1:4]) == [[seat, "double"] for seat in range(3)]


async def test_secret_picks_made_at_once_both_count(server):
    async with clients(server.url, 2) as players:
        tables = await sit(players, "qianqiuxi")
        await start(tables)
        await asyncio.gather(tables[0].play("pick ly1a"), tables[1].play("pick hy2a ly1a"))
        await play_out(*tables)
        actions = (await tables[0].record())["actions"]
    assert sorted(actions[:2]) == [[0, "pick ly1a"], [1, "pick hy2a ly1a"]]


async def test_three_matches_keep_the_people_the_chat_and_the_totals(server):
    async with clients(server.url, 3) as players:
        tables = await sit(players, "doudizhu")
        await tables[0].say("再来一局")
        totals, first_seats, secrets = dict.fromkeys(tables, 0), [], set()
        for number in (1, 2, 3):
            if number > 1:
                await asyncio.gather(*(table.rematch() for table in tables))
            await play_out(*tables)
            for table in tables:
                assert table.deal_checked
                totals[table] += table.scores[table.seat]
            first_seats += [table for table in tables if table.seat == 0]
            secrets.add(tables[0].result["secret"])
    assert first_seats == tables
    assert len(secrets) == 3
    for player, table in zip(players, tables, strict=True):
        seat = table.info["seats"][table.seat]
        assert (seat["player"]["id"], seat["total"]) == (player.id, totals[table])
        assert [line["text"] for line in table.chat] == ["再来一局"]


async def test_leaving_after_a_match_ends_the_wait_for_a_rematch(server):
    async with clients(server.url, 3) as (*players, stranger):
        tables = await sit(players, "qianqiuxi")
        await start(tables)
        with refused("match_running"):
            await tables[1].leave()
        await play_out(*tables)
        waiting = asyncio.create_task(tables[0].rematch())
        await tables[1].leave()
        with refused("table_closed"):
            await waiting
        with refused("table_closed"):
            await stranger.join(tables[0].id)


async def test_resigning_ends_a_match_of_two(server):
    async with clients(server.url, 2) as players:
        tables = await sit(players, "qianqiuxi")
        await start(tables)
        moves = 0
        while not tables[0].view["scores"][0]:
            await step(tables)
            moves += 1
        await tables[0].resign()
        assert tables[0].scores[0] > tables[0].scores[1]
        assert (tables[0].result["winners"], tables[0].result["resigned"]) == ([1], [0])
        assert (await tables[0].record())["resignations"] == [[0, moves]]


async def test_a_match_that_its_only_person_resigned_is_played_out(server):
    async with paizhuo.connect(server.url, name="Ada") as client:
        table = await client.create_table("doudizhu", bots=["easy", "easy"])
        await table.ready()
        await table.resign()
        with refused("resigned"):
            await table.takeover(False)
        assert await client.unfinished() == []
        assert await play_out(table) == [[]]
    assert 0 not in table.result["winners"]


async def test_the_owner_kicks_locks_and_bars_spectators(server):
    async with clients(server.url, 4) as (owner, pest, fan, late):
        table, kicked = await sit([owner, pest], "doudizhu")
        with refused("not_owner"):
            await kicked.kick(owner.id)
        await table.kick(pest.id)
        with refused("kicked"):
            await kicked.ready()
        for enter in (pest.join, pest.watch):
            with refused("kicked"):
                await enter(table.id)

        watching = await fan.watch(table.id)
        await table.configure(locked=True)
        for enter in (late.join, late.watch):
            with refused("table_locked"):
                await enter(table.id)
        with refused("unknown_player"):
            await table.kick(fan.name)
        await watching.close()
        watching = await fan.watch(table.id)  # as after a drop
        await watching.say("still here")

        await table.configure(locked=False, spectators=False)
        with refused("no_spectators"):
            await watching.ready()
        assert (await late.join(table.id)).seat == 1


async def test_the_table_passes_on_when_its_owner_leaves(server):
    async with clients(server.url, 2) as players:
        first, second = await sit(players, "doudizhu")
        await first.leave()
        await second.seat_bot(0, "easy")
    assert second.info["owner"] == players[1].id


async def test_the_gallery_is_not_heard_at_the_seats_until_the_match_ends(server):
    async with clients(server.url, 4) as (*players, fan, other_fan):
        tables = await sit(players, "qianqiuxi")
        await start(tables)
        gallery = [await each.watch(tables[0].id) for each in (fan, other_fan)]
        await gallery[0].say("take the sword!")
        await tables[0].say("  <b>你好</b>\n😀 ")
        await settled(tables + gallery)
        await players[1].join(tables[0].id)  # a resync tells no more
        assert [line["text"] for line in tables[1].chat] == ["<b>你好</b> 😀"]
        assert [line["spectator"] for line in gallery[1].chat] == [True, False]
        for text in ("", " \u200b ", "x" * 201, "\x1b[2J", "\u202eevil"):
            with refused("bad_text"):
                await tables[0].say(text)
        await play_out(*tables)
        assert len(tables[1].chat) == 2


async def test_a_blocked_player_is_neither_heard_nor_hosted(server):
    async with clients(server.url, 2) as (ada, pest):
        theirs, mine = await sit([pest, ada], "qianqiuxi")
        await ada.account.block(pest.id)
        await theirs.say("hello?")
        await settled([theirs, mine])
        assert (len(theirs.chat), mine.chat) == (1, [])
        own = await ada.create_table("qianqiuxi")
        with refused("kicked"):
            await pest.join(own.id)
        await ada.account.block(pest.id, False)
        assert (await pest.join(own.id)).seat == 1
