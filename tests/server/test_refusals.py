"""A bad command gets a coded refusal, and changes nothing."""

import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

import paizhuo
from paizhuo.client.link import Link
from paizhuo.protocol import MAX_BODY_BYTES, VERSION
from tests.support.play import clients, guest, play_out, raw, refused, sit, start


async def test_each_bad_command_is_refused_and_the_table_stays_as_it_was(server):
    async with clients(server.url, 4) as (*players, stranger):
        tables = await sit(players, "doudizhu", clock=0)
        await start(tables)
        mover = next(table for table in tables if table.turn)
        before = json.dumps(mover.state | {"spectators": 0})
        good = {
            "t": "act",
            "id": "x",
            "table": mover.id,
            "match": 1,
            "decision": 0,
            "action": "pass",
        }
        garbage = [b"\xff", "", "{", "[]", "null", "7", "{}", '{"t": []}', "[" * 4000 + "]" * 4000]
        wrong = [
            ("malformed", {"t": "cheat"}),
            ("malformed", {"decision": "0"}),
            ("malformed", {"action": None}),
            ("malformed", {"table": 5}),
            ("malformed", {"acton": "pass"}),
            ("too_large", {"action": "3" * 100_000}),
            ("unknown_table", {"table": "AAAAAAAA"}),
            ("stale", {"decision": 1}),
            ("stale", {"decision": -1}),
            ("stale", {"match": 0}),
            ("stale", {"match": 10**18}),
            ("malformed_action", {"action": "win"}),
        ]
        async with raw(server.url, players[mover.seat].token) as socket:
            for frame in [
                *garbage,
                json.dumps(good | {"id": 1}),
                json.dumps(good | {"id": "x" * 65}),
            ]:
                answer = await socket.exchange(frame)
                assert (answer["code"], answer["id"]) == ("malformed", None), frame
            for code, change in wrong:
                answer = await socket.exchange(json.dumps(good | change))
                assert (answer["code"], answer["id"]) == (code, "x"), change
        for player, code in ((players[mover.seat - 1], "not_your_turn"), (stranger, "not_seated")):
            async with raw(server.url, player.token) as socket:
                assert (await socket.exchange(json.dumps(good)))["code"] == code
        with pytest.raises(paizhuo.IllegalAction):
            await mover.play("33")

        await players[mover.seat].join(mover.id)
        assert json.dumps(mover.state) == before
        await play_out(*tables)


async def test_a_card_that_one_lacks_is_refused_alike_wherever_it_is(server):
    async with clients(server.url, 2) as players:
        mover, other = await sit(players, "qianqiuxi", options={"rares": "none"})
        await start([mover, other])
        cards = {id for id in (await mover.content())["cards"] if id[-1].isdigit()}
        pool_card, answers = mover.view["pool"][0], set()
        assert set(other.view["hand"]) < cards
        for card in cards - set(mover.view["hand"]):
            with pytest.raises(paizhuo.IllegalAction) as caught:
                await mover.play(f"take {card} {pool_card}")
            answers.add((caught.value.code, str(caught.value)))
    assert len(answers) == 1


async def test_a_refused_turn_is_given_again(server):
    async with paizhuo.connect(server.url, name="Ada") as client:
        table, turns = await client.create_table("qianqiuxi", bots=["easy"]), []
        async for turn in table.turns():
            turns.append(turn)
            if len(turns) == 1:
                with refused("malformed_action"):
                    await table.play("nonsense")
                with refused("too_large"):
                    await table.play("x" * 10_000)
            else:
                await table.play(turn.legal[0])
    assert turns[0] == turns[1] != turns[2]


async def test_nothing_is_obeyed_before_hello(server):
    async with raw(server.url) as socket:
        assert (await socket.command("create", game="doudizhu"))["code"] == "unauthorized"


@pytest.mark.parametrize(
    ("change", "code"), [({"token": "guessed"}, "unauthorized"), ({"version": 0}, "wrong_version")]
)
async def test_a_wrong_hello_is_refused_and_hung_up_on(server, change, code):
    hello = {"t": "hello", "version": VERSION, "token": guest(server.url)["token"]}
    async with raw(server.url) as socket:
        assert (await socket.exchange(json.dumps(hello | change)))["code"] == code
        with pytest.raises(ConnectionClosed):
            await socket.next()


async def test_commands_may_follow_hello_at_once_and_in_fragments(server):
    hello = {"t": "hello", "version": VERSION, "token": guest(server.url)["token"]}
    async with raw(server.url) as socket:
        await socket.socket.send(json.dumps(hello))
        answer = await socket.exchange(iter(['{"t": "pi', 'ng", "id"', ': "1"}']))
    assert answer == {"t": "ok", "id": "1"}
    assert [frame["t"] for frame in socket.frames] == ["welcome", "beat", "ok"]


async def test_an_enormous_frame_closes_the_socket(server):
    async with raw(server.url, guest(server.url)["token"]) as socket:
        with pytest.raises(ConnectionClosed):
            await socket.exchange("x" * (MAX_BODY_BYTES + 1))


async def test_the_socket_is_at_one_path(server):
    with pytest.raises(InvalidStatus, match="404"):
        async with raw(f"{server.url}/elsewhere"):
            pass


async def test_a_socket_that_never_says_hello_is_dropped(own_server):
    async with raw(own_server(timing={"heartbeat": 0.05}).url) as socket:
        with pytest.raises(ConnectionClosed):
            await socket.next()
    assert socket.frames == []


async def test_connecting_fails_clearly(server):
    with refused("unauthorized"):
        async with paizhuo.connect(server.url, token="guessed"):
            pass
    with refused("unauthorized"):
        async with paizhuo.connect(server.url, token="two\nlines"):
            pass
    with pytest.raises(ValueError, match="http://"):
        async with paizhuo.connect("127.0.0.1:8000", name="Ada"):
            pass


async def test_a_socket_that_never_opens_is_reported(server):
    link = Link(f"ws://127.0.0.1:{server.port}/no-socket-here", "", None, lambda reason: None)
    with pytest.raises(ConnectionError, match="proxy"):
        await link.command("ping")
