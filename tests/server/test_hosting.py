"""What only shows inside a node: doubtful commits, and what stays in memory."""

import asyncio
import json
import sqlite3
import time

import pytest

from paizhuo.protocol import VERSION
from paizhuo.server.bots import Bots
from paizhuo.server.database import Database
from paizhuo.server.node import Node
from paizhuo.server.session import Session
from paizhuo.server.settings import Timing
from paizhuo.store import credentials, players
from paizhuo.store.logs import Append
from paizhuo.store.store import Store


class UnreliableStore(Store):
    doubtful = 0  # how many appends will succeed and yet report an error
    down = False
    hung = False

    def commit(self, jobs):
        while self.hung:
            time.sleep(0.01)
        error = sqlite3.OperationalError("disk I/O error")
        if self.down:
            return [error] * len(jobs)
        outcomes = super().commit(jobs)
        if self.doubtful and isinstance(jobs[0], Append):
            self.doubtful -= 1
            return [error] * len(jobs)
        return outcomes


class Visitor:
    def __init__(self, node):
        self.node, self.session = node, Session(node, self, "")
        self.inbox = asyncio.Queue()
        self.snapshot = None

    async def hello(self):
        id = await self.node.database.write(players.add_player, "Ada", 0)
        token = (await self.node.database.write(credentials.issue_token, id))["token"]
        self.session.receive(
            json.dumps({"t": "hello", "version": VERSION, "token": token}).encode()
        )
        await self.command("ping")
        return self

    async def command(self, t, **fields):
        self.session.receive(json.dumps({"t": t, "id": "1", **fields}).encode())
        return await self.inbox.get()

    def send(self, frame):
        message = json.loads(frame)
        if message["t"] == "table":
            self.snapshot = message
        elif message["t"] in ("ok", "refused"):
            self.inbox.put_nowait(message)

    def close(self):
        pass


class Clock:
    ahead = 0

    def __call__(self):
        return time.monotonic() + self.ahead


@pytest.fixture
def store(tmp_path):
    return UnreliableStore(tmp_path)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def node(store, clock):
    node = Node(Database(store), Bots(10), Timing(), now=clock)
    await node.start()
    yield node
    await node.hand_over()
    await node.stop()


async def test_after_a_doubtful_commit_the_log_decides(node, store):
    ada = await Visitor(node).hello()
    store.doubtful = 1
    table = (await ada.command("create", game="doudizhu"))["table"]
    store.doubtful = 1
    assert await ada.command("say", table=table, text="once") == {"t": "ok", "id": "1", "seq": 2}
    assert [line["text"] for line in ada.snapshot["chat"]] == ["once"]


async def test_while_the_log_cannot_be_read_no_outcome_is_claimed(node, store):
    ada = await Visitor(node).hello()
    table = (await ada.command("create", game="doudizhu"))["table"]
    store.down = True
    assert (await ada.command("say", table=table, text="hi"))["code"] == "unavailable"
    store.down = False
    assert (await ada.command("say", table=table, text="hi"))["seq"] == 2


async def test_a_database_that_hangs_pauses_play_until_it_answers(node, store, monkeypatch):
    ada = await Visitor(node).hello()
    monkeypatch.setattr("paizhuo.server.node.HANG", 0.1)
    store.hung = True
    try:
        assert (await ada.inbox.get())["code"] == "unavailable"
        assert not node.serving
    finally:
        store.hung = False
    monkeypatch.undo()
    while not node.serving:
        await asyncio.sleep(0.02)
    assert "table" in await (await Visitor(node).hello()).command("create", game="doudizhu")


async def test_an_idle_table_leaves_memory_and_its_invitation_still_works(node, clock):
    host, friend = await Visitor(node).hello(), await Visitor(node).hello()
    table = (await host.command("create", game="qianqiuxi"))["table"]
    assert (await friend.command("join", table="AAAAAAAA"))["code"] == "unknown_table"
    host.session.end()
    clock.ahead = 600
    while len(node.hosts):
        await asyncio.sleep(0.02)
    await friend.command("join", table=table)
    assert (friend.snapshot["seat"], friend.snapshot["present"]) == (1, [False, True])


async def test_a_watched_table_stays_in_memory(node, clock):
    host = await Visitor(node).hello()
    await host.command("create", game="qianqiuxi")
    clock.ahead = 600
    node.hosts.tick(clock())
    assert len(node.hosts) == 1
