"""A classroom and a fast bot never meet a limit."""

import asyncio
import json
import re
from contextlib import AsyncExitStack

import httpx
import pytest

from paizhuo.server import limits
from paizhuo.server.limits import Limits
from paizhuo.server.settings import PAGE
from tests.support.play import bearer, clients, play_out, raw, refused, sit
from tests.support.server import Server

PUPILS = 60


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    env = {"PAIZHUO_ADDRESS_LIMITS": "1", "PAIZHUO_METRICS_TOKEN": "secret"}
    with Server(tmp_path_factory.mktemp("default"), env=env) as server:
        yield server


def limits_met(server):
    """Clients may wait and resend without a word, so the server is asked."""
    text = httpx.get(f"{server.url}/metrics", headers=bearer("secret")).raise_for_status().text
    return re.findall(r"^paizhuo_limited_total.*", text, re.MULTILINE)


async def test_a_classroom_arrives_at_once_and_plays(server):
    async with (
        httpx.AsyncClient(base_url=server.url, timeout=120) as http,
        AsyncExitStack() as stack,
    ):

        async def arrive(number):
            for path in ("/", "/api/server", "/api/lobby", f"/api/qr?text={number}"):
                (await http.get(path)).raise_for_status()
            token = (await http.post("/api/guest", json={"name": "学生"})).json()["token"]
            tabs = [await stack.enter_async_context(raw(server.url, token)) for _ in range(2)]
            assert (await tabs[1].command("join", table="TYP0TYP0"))["code"] == "unknown_table"
            return tabs[0]

        async def play(sockets):
            table = (await sockets[0].command("create", game="doudizhu"))["table"]
            for kind, fields in [("join", {}), ("say", {"text": "开始"}), ("say", {"text": "好"})]:
                for socket in sockets:
                    assert (await socket.command(kind, table=table, **fields))["t"] == "ok"
            for socket in sockets:
                commitment = socket.of_kind("table")[-1]["info"]["commitment"]
                await socket.command("ready", table=table, commitment=commitment, nonce="a")
            assert sockets[-1].of_kind("table")[-1]["info"]["phase"] == "playing"

        pupils = await asyncio.gather(*map(arrive, range(PUPILS)))
        await asyncio.gather(*(play(pupils[at : at + 3]) for at in range(0, PUPILS, 3)))
    assert limits_met(server) == []


def test_a_whole_lesson_fits_even_if_each_part_comes_in_one_instant():
    """The costly parts, against the limiter alone."""
    now, files = 0, len(json.loads((PAGE / "build.json").read_text())["sizes"])
    limiter = Limits(now=lambda: now)
    each_pupil = {
        limits.REQUESTS: 2 * files + 50,  # the page, its offline copy and the API
        limits.GUESTS: 3,
        limits.PASSWORDS: 3,
        limits.TRANSFERS: 2,
        limits.NEW_SOCKETS: 10,
        limits.WRONG_CODES: 5,
        limits.COSTLY: 4,
        limits.REVIEWS: 2,
        limits.HINTS: 5,
        limits.CHAT: 10,
        limits.INVITATIONS: 5,
        limits.COMMANDS: 50,
    }
    for _ in range(8):  # lessons in a row
        for limit, times in each_pupil.items():
            for turn in range(times * PUPILS):
                limiter.spend(limit, "192.0.2.1", str(turn % PUPILS))
        now += 45 * 60
    with refused("too_fast"):  # the same limiter does refuse more
        for _ in range(4 * PUPILS):
            limiter.spend(limits.PASSWORDS, "192.0.2.1")


async def test_bots_play_rematches_back_to_back_at_many_tables(own_server):
    # With a twentieth of the allowance, so that counting moves would show on any machine.
    server = own_server("--metrics-token", "secret", env={"PAIZHUO_ADDRESS_LIMITS": "0.05"})

    async def series(players):
        tables, moves = await sit(players, "doudizhu"), 0
        for _ in range(8):
            moves += sum(map(len, await play_out(*tables)))
            await asyncio.gather(*(table.rematch() for table in tables))
        return moves

    async with clients(server.url, 3) as players:
        assert sum(await asyncio.gather(*(series(players) for _ in range(8)))) > 2000
    assert limits_met(server) == []
