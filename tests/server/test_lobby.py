"""Finding a game, on a real server."""

import asyncio

import httpx
import pytest

import paizhuo
from tests.support.play import bearer, clients, guest, play_out, raw, refused, sit, start


async def quick_match(players, game, **kwargs):
    return await asyncio.gather(*(player.quick_match(game, **kwargs) for player in players))


async def test_a_quick_match_is_rated_and_its_rematch_is_not(server):
    async with clients(server.url, 3) as players:
        tables = await quick_match(players, "doudizhu", preset="simple")
        assert len({table.id for table in tables}) == 1
        assert (tables[0].info["options"]["preset"], tables[0].info["clock"]) == ("simple", 30)
        await play_out(*tables)
        scores = {
            player.id: table.scores[table.seat]
            for player, table in zip(players, tables, strict=True)
        }
        await asyncio.gather(*(table.rematch() for table in tables))
        await play_out(*tables)

        rematch, first = (await players[0].history())["matches"]
        assert (first["rated"], rematch["rated"]) == (True, False)
        board = {
            leader["player"]["id"]: leader for leader in await players[0].leaderboard("doudizhu")
        }
        for seat in first["seats"]:
            id = seat["player"]["id"]
            assert (seat["rating_change"] > 0) == (scores[id] > 0) == (seat["outcome"] == "won")
            assert board[id]["rating"] == seat["rating"] == 1500 + seat["rating_change"]
            assert (board[id]["played"], board[id]["rated"]) == (2, 1)
        met = await players[0].opponents()
        assert {(each["id"], each["online"]) for each in met} == {(p.id, True) for p in players[1:]}


async def test_leaving_does_not_dodge_a_loss(server):
    async with clients(server.url, 3) as players:
        leaver, *others = await quick_match(players, "doudizhu")
        await start([leaver, *others])
        await leaver.resign()
        await leaver.leave()
        await play_out(*others)
        seat = (await players[0].history())["matches"][0]["seats"][leaver.seat]
    assert (seat["outcome"], seat["resigned"]) == ("lost", True)
    assert seat["rating_change"] < 0


async def test_a_cancelled_search_leaves_the_queue(server):
    async with clients(server.url, 1) as (client,):
        search = asyncio.create_task(client.quick_match("doudizhu"))
        while not (await client.lobby())["seeking"].get("doudizhu"):
            await asyncio.sleep(0.01)
        search.cancel()
        await asyncio.wait([search])
        await asyncio.sleep(0)
        await client.ping()
        assert not (await client.lobby())["seeking"]["doudizhu"]


async def test_a_search_goes_on_after_a_restart(own_server):
    server = own_server()
    async with clients(server.url, 2) as (early, late):
        search = asyncio.create_task(early.quick_match("qianqiuxi"))
        await early.lobby()
        server.restart()
        assert (await late.quick_match("qianqiuxi")).id == (await search).id


async def test_plain_http_keeps_its_place_and_its_table_between_requests(own_server):
    server = own_server(timing={"long_poll": 0.3})
    first, second = guest(server.url), guest(server.url)

    def join(player, game="qianqiuxi"):
        return httpx.post(
            f"{server.url}/api/join", json={"game": game}, headers=bearer(player["token"])
        )

    assert join(first, "chess").json()["code"] == "unknown_game"
    assert join({"token": "guessed"}).status_code == 401
    lonely = join(first)
    assert (lonely.status_code, lonely.content) == (204, b"")
    assert join(first).status_code == 204  # not matched with itself
    while (found := join(second)).status_code == 204:
        pass
    assert join(first).json() == join(first).json() == found.json()
    async with (
        paizhuo.connect(server.url, token=first["token"]) as one,
        paizhuo.connect(server.url, token=second["token"]) as two,
    ):
        tables = [await each.join(found.json()["table"]) for each in (one, two)]
        assert [table.seat for table in tables] == [0, 1]
        await play_out(*tables)
    assert join(first).status_code == 204
    assert "Traceback" not in server.log


async def test_a_request_that_hangs_up_leaves_the_queue(own_server):
    server = own_server()
    async with httpx.AsyncClient(
        base_url=server.url, headers=bearer(guest(server.url)["token"])
    ) as http:
        request = asyncio.create_task(http.post("/api/join", json={"game": "doudizhu"}, timeout=60))
        while not (await http.get("/api/lobby")).json()["seeking"]:
            await asyncio.sleep(0.01)
        request.cancel()
        while (await http.get("/api/lobby")).json()["seeking"]["doudizhu"]:
            await asyncio.sleep(0.2)
    assert "Traceback" not in server.log


async def test_the_lobby_lists_public_tables_and_nobody_is_told_of_an_arrival(own_server):
    server = own_server()
    async with (
        raw(server.url, guest(server.url)["token"]) as idler,
        clients(server.url, 2) as players,
    ):
        await players[0].create_table("doudizhu")
        waiting = await players[0].create_table("doudizhu", public=True)
        playing = await sit(players, "qianqiuxi", public=True)
        await start(playing)
        lobby = await players[1].lobby()
        assert lobby["online"] == 3
        assert [card["id"] for card in lobby["open"]] == [waiting.id]
        assert [card["id"] for card in lobby["watchable"]] == [playing[0].id]
        await waiting.configure(locked=True)
        await playing[0].configure(spectators=False)
        lobby = await players[1].lobby()
        assert lobby["open"] == lobby["watchable"] == []
        await idler.command("ping")
    assert {frame["t"] for frame in idler.frames} == {"welcome", "beat", "ok"}


@pytest.mark.parametrize("by", ["id", "name"])
async def test_an_invitation_is_declined_and_then_accepted(server, by):
    async with clients(server.url, 2) as (host, friend):
        await friend.account.change(f"小明Ab {friend.id}")
        who = friend.id if by == "id" else f" 小明ａｂ  {friend.id}"
        table = await host.create_table("qianqiuxi")
        inviting = asyncio.create_task(table.invite(who))
        invitation = await friend.invitation()
        assert (invitation["sender"]["id"], invitation["game"]) == (host.id, "qianqiuxi")
        await friend.decline(invitation)
        with refused("declined"):
            await inviting
        inviting = asyncio.create_task(table.invite(who))
        assert (await friend.accept(await friend.invitation())).seat == 1
        await inviting


async def test_each_reason_not_to_invite_has_its_own_answer(server):
    offline = guest(server.url)["id"]
    async with clients(server.url, 5) as (host, busy, blocker, *twins):
        table = await host.create_table("qianqiuxi")
        await (await busy.create_table("qianqiuxi", bots=["easy"])).ready()
        await blocker.account.block(host.id)
        for twin in twins:
            await twin.account.change(f"twin {host.id}")
        for who, code in [
            ("nobody at all", "unknown_player"),
            ("", "unknown_player"),
            (offline, "offline"),
            (busy.id, "busy"),
            (host.id, "yourself"),
            (blocker.id, "declined"),
            (f"twin {host.id}", "ambiguous_name"),
        ]:
            with refused(code):
                await table.invite(who)


async def test_an_opponent_who_never_comes_closes_the_table_unrated(own_server):
    server = own_server(timing={"grace": 1, "long_poll": 0.01})
    ghost = bearer(guest(server.url)["token"])
    httpx.post(f"{server.url}/api/join", json={"game": "qianqiuxi"}, headers=ghost)
    async with clients(server.url, 1) as (client,):
        table = await client.quick_match("qianqiuxi")
        with refused("table_closed"):
            await play_out(table)
        assert (await client.unfinished(), (await client.profile())["standings"]) == ([], [])


async def test_a_search_can_be_timed_out_and_begun_again(server):
    async with clients(server.url, 2) as players:
        for _ in range(3):
            with pytest.raises(TimeoutError):
                async with asyncio.timeout(0.1):
                    await players[0].quick_match("qianqiuxi")
        await play_out(*await quick_match(players, "qianqiuxi"))


async def test_the_answer_to_a_forgotten_invitation_is_not_taken_for_the_next(server):
    async with clients(server.url, 2) as (host, friend):
        table = await host.create_table("qianqiuxi")
        forgotten = asyncio.create_task(table.invite(friend.id))
        invitation = await friend.invitation()
        forgotten.cancel()
        await friend.decline(invitation)
        inviting = asyncio.create_task(table.invite(friend.id))
        await friend.accept(await friend.invitation())
        assert await inviting is None
