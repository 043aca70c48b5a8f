"""`paizhuo admin`, `backup`, `restore` and `move`, beside real servers."""

import asyncio
import re

import httpx
import pytest

import paizhuo
from tests.support.commands import complaint, run
from tests.support.play import bearer, clients, guest, play_out, raw, refused, sit, start, step


@pytest.fixture(params=["sqlite", "postgresql"])
def live(request, own_server):
    """A server, whose `place` is the options that lead a command to its database."""
    url = request.param == "postgresql" and request.getfixturevalue("database_url")
    server = own_server(env={"PAIZHUO_DATABASE": url or ""})
    server.place = ["--database", url] if url else ["--data", server.data]
    return server


async def said(*args):
    result = await asyncio.to_thread(run, *args)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


async def test_a_ban_closes_a_guests_socket_and_can_be_lifted(live):
    ada = guest(live.url, "阿达")
    async with raw(live.url, ada["token"]) as socket:
        assert ada["id"] in await said("admin", "ban", "阿达", *live.place)
        # Not `unauthorized`, on which a page forgets its token.
        assert (await socket.next("refused"))["code"] == "banned"
    reply = httpx.get(f"{live.url}/api/me", headers=bearer(ada["token"]))
    assert reply.json()["code"] == "banned"
    assert await said("admin", "bans", *live.place) == f"{ada['id']} (阿达, a guest)\n"
    await said("admin", "unban", ada["id"], *live.place)
    async with paizhuo.connect(live.url, token=ada["token"]) as client:
        assert client.name == "阿达"


async def test_a_reset_password_signs_every_device_out(live):
    async with paizhuo.connect(live.url, name="Ada") as client:
        await client.account.register("lovelace", "forgotten")
    async with raw(live.url, client.token) as socket:
        password = (await said("admin", "reset-password", "Lovelace", *live.place)).split()[-1]
        assert (await socket.next("refused"))["code"] == "unauthorized"
    with refused("wrong_password"):
        await paizhuo.connect(live.url, username="lovelace", password="forgotten").__aenter__()
    async with paizhuo.connect(live.url, username="lovelace", password=password) as again:
        assert again.id == client.id


async def test_a_match_plays_on_from_a_backup_taken_while_serving(live, own_server, tmp_path):
    async with clients(live.url, 2) as people:
        tables = await sit(people, "qianqiuxi", clock=0)
        await start(tables)
        await step(tables, 5)
        views = [table.view for table in tables]
        assert "players 2, tables 1" in await said("backup", tmp_path / "copy", *live.place)
        await step(tables)
    await said("restore", tmp_path / "copy", "--data", tmp_path / "restored")
    restored = own_server("--data", tmp_path / "restored")
    async with (
        paizhuo.connect(restored.url, token=people[0].token) as one,
        paizhuo.connect(restored.url, token=people[1].token) as two,
    ):
        tables = [await client.join(tables[0].id) for client in (one, two)]
        assert [table.view for table in tables] == views
        await play_out(*tables)
        assert len((await one.history())["matches"]) == 1


async def test_pruning_says_what_it_did(own_server):
    server = own_server()
    async with paizhuo.connect(server.url, name="Ada") as client:
        table = await client.create_table("qianqiuxi", bots=["easy"])
        await table.ready()
        await table.resign()
    with server.database() as database:
        database.executescript(
            "UPDATE tables SET updated = 0; UPDATE matches SET finished = 0;"
            "UPDATE players SET seen = 1"
        )

    async def prune(*args):
        lines = await said("admin", "prune", "--data", server.data, *args)
        return re.findall(r"(tables|guests|matches) .*: (\d+)", lines)

    assert await prune("--dry-run") == await prune() == [("tables", "1"), ("guests", "1")]
    assert await prune("--matches", 9) == [("tables", "0"), ("guests", "0"), ("matches", "1")]
    assert httpx.get(f"{server.url}/api/me", headers=bearer(client.token)).status_code == 401


def test_a_command_acts_on_exactly_one_player(server):
    ids = [guest(server.url, name)["id"] for name in ("Twin", "twin")]
    result = run("admin", "ban", "TWIN", "--data", server.data)
    assert (result.returncode, [id in result.stderr for id in ids]) == (1, [True, True])
    assert complaint("admin", "ban", "\x1b[2J\udcff", "--data", server.data).isprintable()
    assert "has no password" in complaint("admin", "reset-password", ids[0], "--data", server.data)
    assert run("admin", "bans", "--data", server.data).stdout == "Nobody is banned.\n"


def test_a_wrong_folder_is_not_taken_for_an_empty_server(tmp_path):
    for command in (["backup", tmp_path / "copy"], ["admin", "prune"]):
        assert "holds no data" in complaint(*command, "--data", tmp_path)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["serve", "--redis", "redis://127.0.0.1:1"], "needs --database"),
        (["serve", "--proxies", "127.0.0.1,nginx"], "'nginx'"),
        (["serve", "--address-limits", "nan"], "more than 0"),
        (["move"], "--database"),
    ],
)
def test_options_that_make_no_sense(args, words, tmp_path):
    assert words in complaint(*args, "--data", tmp_path)
