"""Hints and reviews from a real server."""

import asyncio
import json

import httpx
import pytest

import paizhuo
from paizhuo.server import coach
from paizhuo.server.bots import Bots
from paizhuo.server.database import Database
from paizhuo.server.tasks import Tasks
from paizhuo.server.thinking import Failed
from paizhuo.store.reviews import load_review
from paizhuo.store.store import Store
from tests.support.play import GAMES, clients, play_out, raw, refused, seats_of, sit, start
from tests.support.server import ROOT, Server


async def finished(url, game):
    """A short match, since each move of a review costs a search."""
    async with paizhuo.connect(url, name="Ada") as client:
        table = await client.create_table(game, bots=["normal"] * (seats_of(game) - 1))
        async for turn in table.turns():
            await (table.play(turn.legal[0]) if turn.decision < 4 else table.resign())
        return table.info["match"], await table.record()


async def lines(url, match):
    async with httpx.AsyncClient(timeout=60) as http:
        reply = await http.get(f"{url}/api/matches/{match}/review")
    return [json.loads(line) for line in reply.text.splitlines()]


@pytest.mark.parametrize("game", GAMES)
async def test_a_hint_is_a_move_with_a_reason(server, game):
    async with clients(server.url, 1) as (client,):
        table = await client.create_table(game, bots=["easy"] * (seats_of(game) - 1))
        await table.ready()
        await table.until(lambda: table.turn)
        advice = await table.hint()
        assert all(advice["reason"]) and 0 <= advice["chance"] <= 100
        await table.play(advice["action"])


async def test_there_is_no_hint_against_people_or_for_a_spectator(server):
    async with clients(server.url, 3) as players:
        tables = await sit(players[:2], "qianqiuxi")
        await start(tables)
        for player, code in [(players[0], "no_hint"), (players[2], "not_seated")]:
            async with raw(server.url, player.token) as socket:
                assert (await socket.command("hint", table=tables[0].id))["code"] == code


async def test_a_review_streams_its_progress_and_is_kept(own_server):
    server = own_server()
    match, record = await finished(server.url, "qianqiuxi")
    one, other = await asyncio.gather(lines(server.url, match), lines(server.url, match))
    total, review = len(record["actions"]), one[-1]["review"]
    assert one[0]["done"] < total and one[0]["review"] is None
    assert one[-1] == other[-1] == {"done": total, "total": total, "review": review}
    assert review["whole"]
    assert [[move["seat"], move["action"]] for move in review["moves"]] == record["actions"]
    server.restart()
    assert await lines(server.url, match) == one[-1:]
    async with clients(server.url, 1) as (client,):
        assert await client.review(match) == review
        with refused("unknown_match"):
            await client.review("nothing")


async def test_a_game_without_a_coach_has_no_review(own_server):
    url = own_server(env={"PYTHONPATH": str(ROOT / "tests/support/outsider")}).url
    async with paizhuo.connect(url, name="Ada") as client:
        table = await client.create_table("guess", bots=["normal"])
        await play_out(table)
    assert (await lines(url, table.info["match"]))[0]["code"] == "no_coach"
    games = httpx.get(f"{url}/api/server").json()["games"]
    assert {game["name"] for game in games if game["coach"]} == set(GAMES)


class Busy(Bots):
    """Real workers, which have no spare time until `idle` is set."""

    def __init__(self):
        super().__init__(60, workers=2)
        self.idle, self.reviewed, self.broken = asyncio.Event(), [], False

    async def review(self, record, index):
        await self.idle.wait()
        if self.broken:
            raise Failed("ZeroDivisionError")
        self.reviewed.append(index)
        return await super().review(record, index)


@pytest.fixture
async def desk(tmp_path):
    """Reviews over the data of a server that has stopped, and the ID of its one match."""
    with Server(tmp_path) as server:
        match, _ = await finished(server.url, "qianqiuxi")
    database, bots, tasks = Database(Store(server.data)), Busy(), Tasks()
    yield coach.Reviews(database, bots, tasks, rough_after=0), bots, database, match
    await tasks.cancel()
    await database.close()


async def test_under_load_a_rough_review_comes_first_and_only_the_whole_is_kept(desk):
    reviews, bots, database, match = desk
    admitted = []
    streams = await asyncio.gather(
        *(reviews.follow(match, lambda: admitted.append(match)) for _ in range(2))
    )
    rough = await anext(line["review"] async for line in streams[0] if line["review"])
    assert not rough["whole"] and not any(move["better"] for move in rough["moves"])
    assert await database.read(load_review, match) is None

    bots.idle.set()
    *_, last = [line async for line in streams[1]]
    assert last["review"]["whole"] and await database.read(load_review, match) == last["review"]
    assert (admitted, bots.reviewed) == ([match], list(range(len(rough["moves"]))))


async def test_a_review_that_fails_or_never_gets_time_ends_unstored(desk, monkeypatch):
    reviews, bots, database, match = desk

    async def ends_unstored():
        *_, last = [line async for line in await reviews.follow(match, lambda: None)]
        assert not (last["review"] and last["review"]["whole"])
        assert await database.read(load_review, match) is None

    with monkeypatch.context() as patch:
        patch.setattr(coach, "GIVE_UP_AFTER", 0.5)
        await ends_unstored()
    bots.broken = True
    bots.idle.set()
    await ends_unstored()
    monkeypatch.setattr(coach, "AT_ONCE", 0)
    with refused("too_fast"):
        await reviews.follow(match, lambda: None)
