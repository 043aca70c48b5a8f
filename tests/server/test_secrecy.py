"""Nothing that a socket is sent depends on what it may not see."""

import json
from contextlib import AsyncExitStack
from random import Random

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from paizhuo.engine import Content
from paizhuo.table import frames
from paizhuo.table.player import Player
from paizhuo.table.table import Table
from tests.support.play import bearer, clients, guest, play_out, raw, seats_of, sit, start, step

VARIANTS = [
    ("doudizhu", {"doubling": True}, "hints"),
    ("doudizhu", {"preset": "simple"}, "hints"),
    ("qianqiuxi", {}, None),
]


@pytest.mark.parametrize(("game", "options", "question"), VARIANTS)
async def test_each_frame_is_the_same_in_a_match_with_other_hidden_cards(
    server, game, options, question
):
    seats = seats_of(game)
    async with clients(server.url, seats + 1) as players, AsyncExitStack() as stack:
        tables = await sit(players[:seats], game, options=options, clock=0)
        id, content = tables[0].id, Content.of(await tables[0].content())
        # The last player is a spectator.
        taps = [await stack.enter_async_context(raw(server.url, each.token)) for each in players]
        for tap in taps:
            await tap.command("watch", table=id)
        await start(tables)
        while not tables[0].result:
            for tap in taps:
                if question:
                    await tap.command("ask", table=id, question=question)
                await tap.command("watch", table=id)
            await step(tables)
        people = [Player(**(await each.profile())["player"]) for each in players]

    with server.database() as database:
        rows = database.execute("SELECT seq, facts FROM entries WHERE table_id = ?", [id])
        log = [(seq, None, json.loads(facts)) for seq, facts in sorted(rows)]
    rng, checked = Random(0), 0
    for observer, tap in zip(people, taps, strict=True):
        for frame in tap.frames:
            twin = Table.restore(id, log[: frame.get("seq", 1)], content, people)
            if twin.phase != "playing" or not (frame["t"] != "ok" or "answer" in frame):
                continue
            seat, match = twin.seat_of(observer), twin.match
            # For a spectator, redrawing from each seat in turn changes every hand.
            for knower in range(seats) if seat is None else [seat]:
                match.state = match.game.sample(match.seen(knower), rng)
            match.secret = b"another"
            if frame["t"] == "ok":
                assert frame["answer"] == match.game.answer(match.seen(seat), question)
            elif frame["t"] == "table":
                attendance = {key: frame[key] for key in ("present", "spectators", "clocks")}
                assert frame == frames.snapshot(twin, observer, attendance)
                last = frame
            else:
                sight = frames.sight(twin, seat)
                del sight["events"][: len(last["events"])]
                assert last["view"] | frame["view"] == sight["view"]
                public, own = frames.news(match, sight["events"], [seat], {seat: last["view"]})
                sight["view"] = own.get(seat, public)
                rest = {"clocks": [None] * len(match.to_act), "info": None}
                assert frame == {"t": "update", "table": id, "seq": twin.seq} | rest | sight
            checked += 1
    assert checked > 20 * seats


async def test_the_secret_is_in_no_frame_reply_or_log_until_the_end(server):
    async with clients(server.url, 3) as players, raw(server.url, players[0].token) as tap:
        tables = await sit(players, "doudizhu", public=True)
        await tap.command("watch", table=tables[0].id)
        await start(tables)
        await step(tables, 5)
        match = tables[0].info["match"]
        replies = [
            httpx.get(f"{server.url}/api/{path}", headers=bearer(players[0].token))
            for path in ("lobby", "me/tables", "me/export", f"players/{players[0].id}/matches")
        ]
        for path in ("", "/record", "/replay"):
            assert httpx.get(f"{server.url}/api/matches/{match}{path}").status_code == 404
        await play_out(*tables)
        await tap.command("ping")
    secret = tables[0].result["secret"]
    *before, last = tap.of_kind("table", "update")
    assert secret in json.dumps(last)
    assert secret not in json.dumps(before) + "".join(r.raise_for_status().text for r in replies)
    assert secret not in server.log


async def test_a_refused_socket_hears_nothing_of_the_table(server):
    async with clients(server.url, 2) as players:
        tables = await sit(players, "qianqiuxi")
        await tables[0].configure(spectators=False)
        async with raw(server.url, guest(server.url)["token"]) as outsider:
            assert (await outsider.command("join", table=tables[0].id))["code"] == "table_full"
            assert (await outsider.command("watch", table=tables[0].id))["code"] == "no_spectators"
            for t in ("say", "ask"):
                answer = await outsider.command(t, table=tables[0].id, text="hi", question="hints")
                assert answer["t"] == "refused"
            await players[0].join(tables[0].id)
            await play_out(*tables)
            await outsider.command("ping")
    assert {frame["t"] for frame in outsider.frames} == {"welcome", "refused", "beat", "ok"}
    assert all(beat["tables"] == {} for beat in outsider.of_kind("beat"))


async def test_a_signed_out_socket_is_closed_and_hears_no_more(server):
    async with clients(server.url, 2) as players:
        login = {"username": f"user{players[0].id}", "password": "long enough"}
        await players[0].account.register(**login)
        token = httpx.post(f"{server.url}/api/signin", json=login).json()["token"]
        tables = await sit(players, "qianqiuxi")
        async with raw(server.url, token) as old:
            await old.command("watch", table=tables[0].id)
            httpx.post(f"{server.url}/api/signout", headers=bearer(token)).raise_for_status()
            await play_out(*tables)
            with pytest.raises(ConnectionClosed):
                await old.next("update")
    assert old.frames[-1]["code"] == "unauthorized"
    assert len(old.of_kind("table")) == 1


async def test_tokens_and_passwords_are_stored_hashed(server):
    async with clients(server.url, 1) as (client,):
        await client.account.register(f"user{client.id}", "correct horse")
        code = await client.account.transfer_code()
    with server.database() as database:
        dump = "\n".join(database.iterdump())
    assert client.id in dump
    assert not any(secret in dump for secret in (client.token, "correct horse", code))
