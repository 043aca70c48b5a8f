"""What is kept of a match: history, replays, the same deal again, and rewards."""

import httpx
import pytest

import paizhuo
from tests.support.play import (
    EASY_REWARD,
    GAMES,
    clients,
    hard_move,
    play_out,
    random_match,
    refused,
    seats_of,
    start,
)


def rares(saved):
    return {key for key in saved if key.startswith("rare:")}


@pytest.mark.parametrize("game", GAMES)
async def test_a_replay_has_every_seats_view_at_every_step(server, game):
    async with clients(server.url, 1) as (client,):
        table = await client.create_table(game, bots=["easy"] * (seats_of(game) - 1))
        await play_out(table)
        record = await table.record()
    replay = httpx.get(f"{server.url}/api/matches/{table.info['match']}/replay").json()
    assert replay == httpx.post(f"{server.url}/api/replay", json=record).json()
    match = paizhuo.Match.replay(record | {"actions": [], "scores": None})
    views, events = [{} for _ in range(seats_of(game))], []
    for step, action in zip(replay["steps"], [None, *record["actions"]], strict=True):
        if action:
            match.play(*action)
        views = [view | patch for view, patch in zip(views, step["views"], strict=True)]
        events += step["events"]
        assert (views, events) == ([match.view(seat) for seat in range(len(views))], match.events)


def test_a_changed_record_is_not_replayed(server):
    record = random_match("doudizhu").record() | {"scores": [2, 2, 2]}
    reply = httpx.post(f"{server.url}/api/replay", json=record)
    assert (reply.status_code, reply.json()["code"]) == (400, "record_result")


@pytest.mark.parametrize("game", GAMES)
async def test_a_deal_is_played_again_from_any_seat_against_bots_alone(server, game):
    bots = ["easy"] * (seats_of(game) - 1)
    options = {"qianqiuxi": {"rares": "none", "packs": "2+3"}, "doudizhu": {"bidding": "rob"}}[game]
    async with clients(server.url, 2) as (first, second):
        table = await first.create_table(game, bots=bots, options=options)
        await play_out(table)
        opening = paizhuo.Match.replay(await table.record() | {"actions": [], "scores": None})
        with refused("bad_options"):
            await second.create_table(game, deal=table.info["match"])
        again = await second.create_table(game, deal=table.info["match"], bots=bots, seat=1)
        await play_out(again)
        replayed = paizhuo.Match.replay(await again.record() | {"actions": [], "scores": None})
        assert replayed.view(1) == opening.view(1)
        assert (again.info["known_deal"], again.info["rated"], again.deal_checked) == (
            True,
            False,
            False,
        )
        assert (await second.profile())["standings"] == []
        await again.rematch()
        await play_out(again)
        assert again.deal_checked


async def test_history_comes_in_pages(server):
    async with clients(server.url, 1) as (client,):
        played = []
        for _ in range(23):
            table = await client.create_table("qianqiuxi", bots=["easy"])
            await table.ready()
            await table.resign()
            played.append(table.info["match"])
        first = await client.history()
        second = await client.history(before=first["before"])
        assert [card["id"] for card in first["matches"] + second["matches"]] == played[::-1]
        assert second["before"] is None
        (standing,) = (await client.profile())["standings"]
    assert (standing["played"], standing["won"], standing["rating"]) == (23, 0, None)


async def play_for_a_reward(client, aided=False, **wish):
    """One solo match, as the hard bot would play it. Says whether it won above the threshold."""
    table = await client.create_table("qianqiuxi", bots=["easy"], options=EASY_REWARD, **wish)
    threshold = None
    async for turn in table.turns():
        threshold = turn.view["threshold"]
        if aided and len(turn.view["hand"]) == 1:
            await table.takeover()
            await table.until(lambda: table.result)
        else:
            await table.play(hard_move(table))
    return table, table.result["winners"] == [0] and table.scores[0] >= threshold


async def test_the_first_gift_and_a_reward_are_granted_once_and_kept(own_server):
    server = own_server()
    async with clients(server.url, 1) as (client,):
        unfinished = await client.create_table("qianqiuxi", bots=["easy"])
        await unfinished.ready()
        gift = rares(await client.account.saved("qianqiuxi"))
        assert len(gift) == 1
        while not (outcome := await play_for_a_reward(client))[1]:
            assert rares(await client.account.saved("qianqiuxi")) == gift
        table = outcome[0]
        reward = rares(table.result["award"])
        assert len(reward - gift) == 1
        server.restart()
        assert rares((await client.join(table.id)).result["award"]) == reward
        assert rares(await client.account.saved("qianqiuxi")) == gift | reward


async def test_a_bots_help_or_a_known_deal_forfeits_the_reward(own_server):
    server, high_again = own_server(timing={"take_back": 0}), False
    while not high_again:
        async with clients(server.url, 1) as (client,):  # one player would meet a limit in time
            table, high = await play_for_a_reward(client, aided=True)
            if high:
                _, high_again = await play_for_a_reward(client, deal=table.info["match"])
            assert len(rares(await client.account.saved("qianqiuxi"))) == 1


async def test_tables_that_start_together_grant_one_gift(server):
    async with clients(server.url, 1) as (client,):
        await start([await client.create_table("qianqiuxi", bots=["easy"]) for _ in range(5)])
        assert len(rares(await client.account.saved("qianqiuxi"))) == 1


async def test_a_client_stops_following_old_tables_and_can_come_back(server):
    async with clients(server.url, 1) as (client,):
        tables = []
        for _ in range(8):
            tables.append(await client.create_table("qianqiuxi", bots=["easy"]))
            await tables[-1].ready()
            await tables[-1].resign()
        assert [table.watching for table in tables] == [False] * 2 + [True] * 6
        assert (await tables[0].record())["winners"] == [1]
        again = await client.join(tables[0].id)
        await again.rematch()
        await play_out(again)
