"""An outsider's game is served like ours, and its faults stay at its own table."""

import pytest

import paizhuo
from tests.support.play import clients, moves_of, play_out, refused, sit, start, step
from tests.support.server import ROOT, Server

INSTALLED = {"PYTHONPATH": str(ROOT / "tests/support/outsider")}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("outsider"), env=INSTALLED, timing={"bot": 5}) as server:
        yield server


async def test_an_outsiders_game_is_played_with_its_own_bot(server):
    async with paizhuo.connect(server.url, name="Ada") as client:
        table = await client.create_table("guess", bots=["normal"])
        await play_out(table)
        assert moves_of(await table.record(), 1) == ["6", "6", "6"]


@pytest.mark.parametrize("bot", ["raising", "exiting", "hanging", "cheating"])
async def test_a_broken_bot_is_replaced_by_the_default_move(server, bot):
    async with paizhuo.connect(server.url, name="Ada") as client:
        table = await client.create_table("guess", bots=[bot])
        await play_out(table)
        assert moves_of(await table.record(), 1) == ["1", "1", "1"]


async def test_rules_that_raise_stop_one_table(server):
    async with clients(server.url, 2) as players:
        broken, sound = await sit(players, "guess"), await sit(players, "guess")
        await start(broken + sound)
        with refused("table_stopped"):
            await broken[0].play("crash")
        with refused("table_stopped"):
            await play_out(broken[1])
        await play_out(*sound)
    assert "KeyError" in server.log
    assert "secret digits [" not in server.log


async def test_a_game_that_is_no_longer_installed_suspends_only_its_tables(own_server):
    server = own_server(env=INSTALLED)
    async with clients(server.url, 2) as players:
        guess, other = await sit(players, "guess"), await sit(players, "qianqiuxi")
        await start(guess)
        await step(guess, 2)
        del server.env["PYTHONPATH"]
        server.restart()
        with refused("table_stopped"):
            await players[0].join(guess[0].id)
        await play_out(*other)

        server.env |= INSTALLED
        server.restart()
        back = [await player.join(guess[0].id) for player in players]
        assert back[0].view["guesses"] == ["6", "6"]
        await play_out(*back)
