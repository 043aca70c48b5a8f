"""The limits on a real server. Each test comes from an address of its own, by way of a proxy."""

import asyncio
import json
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from itertools import count

import httpx
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from paizhuo.protocol import VERSION
from paizhuo.server import limits
from tests.support.play import Raw, bearer, random_match
from tests.support.server import Server

_hosts = count(1)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    env = {"PAIZHUO_ADDRESS_LIMITS": "0.02", "PAIZHUO_PROXIES": "127.0.0.1"}
    with Server(tmp_path_factory.mktemp("limited"), env=env) as server:
        yield server
        assert "Traceback" not in server.log, server.log


@pytest.fixture(scope="module")
def roomy(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("roomy"), env={"PAIZHUO_ADDRESS_LIMITS": "100"}) as server:
        yield server
        assert "Traceback" not in server.log, server.log


class Place:
    def __init__(self, server, address=None):
        self.url = server.url
        self.headers = {"X-Forwarded-For": address or f"192.0.2.{next(_hosts)}"}

    def ask(self, path, body=None, token=None):
        method, headers = "GET" if body is None else "POST", self.headers | bearer(token or "none")
        return _http.request(method, f"{self.url}/api/{path}", json=body, headers=headers)

    def guest(self):
        return self.ask("guest", {"name": "Ada"}).raise_for_status().json()["token"]

    @asynccontextmanager
    async def socket(self, token=None):
        url = f"ws{self.url.removeprefix('http')}/ws"
        async with connect(url, additional_headers=self.headers, max_queue=None) as socket:
            connection = Raw(socket)
            if token:
                await socket.send(json.dumps({"t": "hello", "version": VERSION, "token": token}))
                await connection.next("welcome", "refused")
            yield connection


_http = httpx.Client(timeout=60)


def until_refused(ask):
    """How many were let through."""
    passed, reply = next((n, reply) for n in range(2000) if (reply := ask()).status_code == 429)
    assert reply.json()["code"] == "too_fast" and int(reply.headers["Retry-After"]) > 0
    return passed


async def pour(socket, commands):
    """Sends all at once, and gives the answers that come before the socket ends."""
    answers = []
    with suppress(ConnectionClosed):
        for number, command in enumerate(commands):
            await socket.socket.send(json.dumps({"id": f"poured{number}", **command}))
    with suppress(ConnectionClosed):
        while len(answers) < len(commands):
            answers.append(await socket.next("ok", "refused"))
    return [answer.get("code") for answer in answers]


@pytest.mark.parametrize(
    ("limit", "path", "body"),
    [
        (limits.GUESTS, "guest", {"name": "Ada"}),
        (limits.PASSWORDS, "signin", {"username": "nobody", "password": "12345678"}),
        (limits.TRANSFERS, "transfer", {"code": "guessed"}),
        (limits.COSTLY, "qr?text=a", None),
        (limits.COSTLY, "matches/none/replay", None),
        (limits.COSTLY, "replay", random_match("qianqiuxi").record()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_address_that_asks_too_much_gets_429_and_others_do_not(server, limit, path, body):
    place = Place(server)
    assert until_refused(lambda: place.ask(path, body)) >= int(limit.address.burst * 0.02)
    assert Place(server).ask(path, body).status_code != 429
    assert place.ask("server").status_code == 200


def test_a_flood_of_requests_is_refused_and_the_health_check_is_not(server):
    place = Place(server)
    while place.ask("nothing").status_code != 429:
        pass
    for _ in range(20):
        assert _http.get(f"{server.url}/healthz", headers=place.headers).status_code == 200


def test_an_ipv6_network_is_one_address_and_a_client_cannot_name_its_own(server):
    hosts = (f"203.0.113.{n % 250}, 2001:db8:0:1::{n:x}" for n in count())
    assert until_refused(lambda: Place(server, next(hosts)).ask("guest", {"name": "Ada"})) >= 20
    assert Place(server, "2001:db8:0:2::1").guest()


async def test_without_proxies_the_header_is_ignored_and_the_host_is_told_once(own_server):
    server = own_server(env={"PAIZHUO_ADDRESS_LIMITS": "0.005"})
    async with AsyncExitStack() as stack:
        for _ in range(6):
            last = await stack.enter_async_context(Place(server).socket())
        assert (await last.next())["code"] == "too_many_sockets"
    assert until_refused(lambda: Place(server).ask("guest", {"name": "Ada"})) >= 5
    assert server.log.count("--proxies 127.0.0.1") == 1
    assert server.log.count("127.0.0.1 has met the limit on guests") == 1


async def test_sockets_are_counted_by_address_until_they_close(server):
    place = Place(server)
    token = place.guest()
    async with AsyncExitStack() as stack:
        sockets = [await stack.enter_async_context(place.socket(token)) for _ in range(20)]
        async with place.socket() as extra:
            assert (await extra.next())["code"] == "too_many_sockets"
        async with Place(server).socket(token) as other:
            assert other.of_kind("welcome")
        for socket in sockets[:2]:
            await socket.socket.close()
        async with place.socket(token) as again:
            assert again.of_kind("welcome")


async def test_a_player_has_so_many_sockets(roomy):
    place = Place(roomy)
    token = place.guest()
    async with AsyncExitStack() as stack:
        for _ in range(limits.SOCKETS_PER_PLAYER):
            assert (await stack.enter_async_context(place.socket(token))).of_kind("welcome")
        extra = await stack.enter_async_context(place.socket(token))
        assert extra.frames[0]["code"] == "too_many_sockets"


async def test_a_player_has_so_many_unfinished_tables_and_a_resend_is_not_one_more(roomy):
    place = Place(roomy)
    async with place.socket(token := place.guest()) as socket:

        async def create(number):
            command = {"t": "create", "id": str(number), "game": "doudizhu"}
            while (answer := await socket.exchange(json.dumps(command))).get("code") == "too_fast":
                await asyncio.sleep(0.1)
            return answer

        answers = [await create(number) for number in range(limits.UNFINISHED_TABLES + 1)]
        assert [answer.get("code") for answer in answers[-2:]] == [None, "too_many_tables"]
        assert await create(0) == answers[0]
        assert len(place.ask("me/tables", token=token).json()) == limits.UNFINISHED_TABLES
        await socket.command("leave", table=answers[0]["table"])
        assert (await create("more"))["t"] == "ok"


async def test_a_flood_of_chat_is_refused_and_the_player_still_moves(roomy):
    place = Place(roomy)
    async with place.socket(place.guest()) as socket:
        table = (await socket.command("create", game="qianqiuxi", bots=["easy"]))["table"]
        codes = await pour(socket, [{"t": "say", "table": table, "text": "hi"}] * 60)
        assert codes.count(None) >= limits.CHAT.player.burst and "too_fast" in codes
        assert socket.of_kind("refused")[0]["about"] == {"retry_after": 1}
        commitment = socket.of_kind("table")[0]["info"]["commitment"]
        answer = await socket.command("ready", table=table, commitment=commitment, nonce="a")
        assert answer["t"] == "ok"


@pytest.mark.parametrize("kind", ["ping", "act", "nonsense", "resend"])
async def test_a_socket_that_floods_is_ended(roomy, kind):
    place = Place(roomy)
    async with place.socket(place.guest()) as socket:
        table = (await socket.command("create", game="qianqiuxi", bots=["easy"]))["table"]
        commitment = socket.of_kind("table")[0]["info"]["commitment"]
        command = {
            "act": {"t": "act", "table": table, "match": 1, "decision": 0, "action": "?"},
            "resend": {
                "t": "ready",
                "id": "1",
                "table": table,
                "commitment": commitment,
                "nonce": "a",
            },
        }.get(kind, {"t": kind})
        assert len(await pour(socket, [command] * 5000)) < 5000


@pytest.mark.parametrize("kind", ["watch", "act"])
async def test_guessing_codes_stops_even_a_right_guess(roomy, kind):
    place = Place(roomy)
    fields = {"match": 1, "decision": 0, "action": "?"} if kind == "act" else {}
    async with place.socket(place.guest()) as owner, place.socket(place.guest()) as guesser:
        table = (await owner.command("create", game="qianqiuxi"))["table"]
        codes = await pour(guesser, [{"t": kind, "table": f"{n:08}", **fields} for n in range(100)])
        assert codes.count("unknown_table") >= limits.WRONG_CODES.player.burst
        assert (await guesser.command(kind, table=table, **fields))["code"] == "too_fast"


def test_a_stranger_who_guesses_a_password_does_not_lock_its_owner_out(own_server):
    server = own_server(env={"PAIZHUO_PROXIES": "127.0.0.1"})
    home, away, login = Place(server), Place(server), {"username": "ada", "password": "her secret"}
    home.ask("me/account", login, home.guest()).raise_for_status()
    assert 13 <= until_refused(lambda: away.ask("signin", login | {"password": "a guess!"})) < 20
    assert away.ask("signin", login).status_code == 429
    assert home.ask("signin", login).status_code == 200
