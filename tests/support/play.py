"""Ways to play in tests."""

import asyncio
import json
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from itertools import count
from random import Random

import httpx
import pytest
from websockets.asyncio.client import connect

import paizhuo
from paizhuo.engine import Seen, load_game
from paizhuo.protocol import VERSION
from paizhuo.protocol.compact import expand

GAMES = ["doudizhu", "qianqiuxi"]
# Against `easy`, `hard_move` then earns a rare in two matches of five, and not in one of fifty.
EASY_REWARD = {"bot_rares": "all"}
_ids = count()


def random_match(game, seed=0, **kwargs):
    match, rng = paizhuo.Match(game, seed=b"%d" % seed, **kwargs), Random(seed)
    while match.to_act:
        seat = rng.choice(match.to_act)
        match.play(seat, rng.choice(match.legal(seat)))
    return match


@contextmanager
def refused(code):
    with pytest.raises(paizhuo.Refusal) as caught:
        yield
    assert caught.value.code == code, caught.value


@asynccontextmanager
async def clients(url, number):
    async with AsyncExitStack() as stack:
        connections = (paizhuo.connect(url, name=f"Player {n}") for n in range(number))
        yield [await stack.enter_async_context(each) for each in connections]


def seats_of(game):
    return paizhuo.Match(game).game.seats


async def sit(players, game, **kwargs):
    """A table for the clients, as each of them sees it."""
    first = await players[0].create_table(game, **kwargs)
    return [first, *[await player.join(first.id) for player in players[1:]]]


async def start(tables):
    """Get everyone ready, without making a move."""
    await asyncio.gather(*(table.ready() for table in tables))


async def settled(tables):
    seq = max(table.seq for table in tables)
    for table in tables:
        await table.until(lambda table=table: table.seq >= seq)


async def step(tables, moves=1):
    """Make some moves at a table of people, and wait until all have heard of them."""
    for _ in range(moves):
        mover = next(table for table in tables if table.turn)
        await mover.play(mover.turn.legal[-1])
        await settled(tables)


async def play_out(*tables):
    """Play at random to the end. Gives each client's own list of its acknowledged moves."""

    async def play(table):
        rng, played = Random(table.seat), []
        async for turn in table.turns():
            played.append(rng.choice(turn.legal))
            await table.play(played[-1])
        return played

    return await asyncio.gather(*map(play, tables))


def hard_move(table):
    """What Qianqiuxi's hard bot would do with the turn, after picking all the rares that it may."""
    turn = table.turn
    if turn.view["phase"] == "pick":
        return max(turn.legal, key=len)
    game, options = load_game("qianqiuxi"), table.info["options"]
    seen = Seen(turn.seat, options, game.content(options), turn.view, table.events, turn.legal)
    return game.bots["hard"].choose(seen, Random(0))


def moves_of(record, seat):
    return [action for mover, action in record["actions"] if mover == seat]


def guest(url, name="Guest"):
    return httpx.post(f"{url}/api/guest", json={"name": name}).raise_for_status().json()


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


class Raw:
    """A bare socket, which keeps every frame that it got."""

    def __init__(self, socket):
        self.socket = socket
        self.frames, self._unread = [], []

    async def next(self, *kinds):
        while True:
            self._unread = self._unread or expand(json.loads(await self.socket.recv()))
            self.frames.append(self._unread.pop(0))
            if not kinds or self.frames[-1]["t"] in kinds:
                return self.frames[-1]

    async def exchange(self, frame):
        await self.socket.send(frame)
        return await self.next("ok", "refused")

    async def command(self, t, **fields):
        return await self.exchange(json.dumps({"t": t, "id": f"raw{next(_ids)}", **fields}))

    def of_kind(self, *kinds):
        return [frame for frame in self.frames if frame["t"] in kinds]


@asynccontextmanager
async def raw(url, token=None):
    async with connect(f"ws{url.removeprefix('http')}/ws") as socket:
        connection = Raw(socket)
        if token:
            await socket.send(json.dumps({"t": "hello", "version": VERSION, "token": token}))
            await connection.next("welcome", "refused")
        yield connection
