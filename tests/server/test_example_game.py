"""After `pip install`, the example has all that a built-in game has. Broken games harm nothing."""

import asyncio
import os
import subprocess
import sys

import httpx
import pytest

from paizhuo.engine import registry
from tests.support.example import EXAMPLE, installed, register
from tests.support.play import clients, moves_of, play_out, refused, sit, start, step
from tests.support.server import Server

FAULTY = """
from pathlib import Path
from briscola import Briscola
from paizhuo import Game, RandomBot

class Partial(Game):
    name, seats = "partial", 2
    start = to_act = legal = play = view = None

class Misnamed(Briscola): ...
class Optionless(Briscola): name, options = "optionless", {"size": []}
class Untitled(Briscola): name, title = "untitled", "One string"
class Scriptless(Briscola): name, script = "scriptless", Path("missing.js")
class Hard(Briscola): name, bots = "hard", {"hard": RandomBot()}
"""
FAULTS = {
    "partial": ("faulty:Partial", "it lacks the methods sample, scores"),
    "misnamed": ("faulty:Misnamed", "its `name` is 'briscola'"),
    "optionless": ("faulty:Optionless", "`options` must give each name a list"),
    "untitled": ("faulty:Untitled", "`title` must be a pair"),
    "scriptless": ("faulty:Scriptless", "`script` must be the Path of an installed file"),
    "module": ("faulty", "its entry point must name a class"),
    "absent": ("absent:Game", "ModuleNotFoundError: No module named 'absent'"),
    "exiting": ("exiting:Game", "SystemExit: two lines ("),
    "garbled": ("garbled:Game", "SyntaxError: invalid syntax (garbled.py, line 1)"),
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faulty")
    (folder / "faulty.py").write_text(FAULTY)
    (folder / "exiting.py").write_text("raise SystemExit('two\\nlines')")
    (folder / "garbled.py").write_text("class class")
    register(folder, hard="faulty:Hard", **{name: entry for name, (entry, _) in FAULTS.items()})
    path = os.pathsep.join(map(str, [installed(tmp_path_factory), folder]))
    with Server(folder / "server", env={"PYTHONPATH": path}) as server:
        yield server
        assert "Traceback" not in server.log, server.log


@pytest.fixture
def rules_here(tmp_path_factory, monkeypatch):
    """The client has the example too, as action sync needs."""
    monkeypatch.syspath_prepend(installed(tmp_path_factory))
    registry._entry_points.cache_clear()
    yield
    registry._entry_points.cache_clear()


def test_the_example_is_small_and_passes_its_own_test(tmp_path_factory):
    files = [path for path in EXAMPLE.iterdir() if path.is_file()]
    assert sum(len(path.read_bytes().splitlines()) for path in files) <= 150
    subprocess.run(
        [sys.executable, "-c", "import test_briscola as t; t.test_briscola()"],
        env=os.environ | {"PYTHONPATH": f"{installed(tmp_path_factory)}{os.pathsep}{EXAMPLE}"},
        check=True,
    )


async def test_each_broken_game_is_left_out_with_one_line(server):
    games = {it["name"]: it for it in httpx.get(f"{server.url}/api/server").json()["games"]}
    assert list(games) == ["briscola", "doudizhu", "hard", "qianqiuxi"]
    assert games["briscola"]["bots"] == ["easy", "normal"]
    assert games["hard"]["bots"] == ["easy", "normal", "hard"]
    async with clients(server.url, 1) as (client,):
        for name, (_, cause) in FAULTS.items():
            with refused("unknown_game"):
                await client.create_table(name)
            (line,) = [line for line in server.log.splitlines() if f"game {name!r}" in line]
            assert cause in line


async def test_a_quick_match_survives_a_kill_and_is_rated_and_replayed(server):
    async with clients(server.url, 2) as players:
        tables = await asyncio.gather(*(player.quick_match("briscola") for player in players))
        await start(tables)
        await step(tables, 7)
        await tables[0].say("好牌")
        views = [table.view for table in tables]
        await asyncio.to_thread(server.restart)
        async with clients(server.url, 1) as (spectator,):
            watched = await spectator.watch(tables[0].id)
            assert watched.view == views[0] | {"hand": []}
        played = await play_out(*tables)
        record = await tables[0].record()
        assert len(record["actions"]) == 40
        assert moves_of(record, tables[0].seat)[-len(played[0]) :] == played[0]
        assert "好牌" in str(tables[1].chat)
        assert (await players[0].profile())["standings"][0]["rated"] == 1
    replay = httpx.get(f"{server.url}/api/matches/{tables[0].info['match']}/replay").json()
    assert (len(replay["steps"]), replay["scores"]) == (41, tables[0].scores)


async def test_action_sync_through_a_kill(server, rules_here):
    async with clients(server.url, 2) as players:
        tables = await sit(players, "briscola", sync="action")
        await start(tables)
        await step(tables, 5)
        await asyncio.to_thread(server.restart)
        await play_out(*tables)
        for table in tables:
            assert table._follower.mirror.have["actions"] == 40
            assert (await table.record())["scores"] == table.view["points"]


async def test_the_search_bot_plays_for_an_invited_friend_who_times_out(server):
    async with clients(server.url, 2) as (host, friend):
        table = await host.create_table("briscola", clock=1, seat=1)
        inviting = asyncio.create_task(table.invite(friend.id))
        slow = await friend.accept(await friend.invitation())
        await inviting
        await start([table, slow])
        await table.until(lambda: table.events)
        assert table.events[0]["seat"] == slow.seat == 0
        assert table.info["seats"][0]["takeover"] == "timeout"
        await play_out(table, slow)
    assert "bot of briscola failed" not in server.log
