"""Clients that send or read too slowly are dropped, while a table plays on."""

import asyncio
import json
import socket
from contextlib import ExitStack, suppress

import httpx
import pytest

from paizhuo.protocol import VERSION
from paizhuo.server.settings import PAGE
from tests.support.play import clients, guest, play_out, raw, sit
from tests.support.server import Server

POST = b"POST /api/guest HTTP/1.1\r\nHost: x\r\nContent-Length: 8000\r\n\r\n"


@pytest.fixture(scope="module")
def hasty(tmp_path_factory):
    with Server(
        tmp_path_factory.mktemp("hasty"), timing={"heartbeat": 0.3, "long_poll": 3}
    ) as server:
        yield server
        assert "Traceback" not in server.log, server.log


async def dribble(server, start, drop):
    """Returns once the server has hung up."""
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(start)
    with suppress(ConnectionError):
        while not reader.at_eof():
            writer.write(drop)
            with suppress(TimeoutError):
                await asyncio.wait_for(reader.read(65536), 0.1)
    writer.close()


async def test_silent_and_dribbling_requests_are_dropped_while_a_table_plays(hasty):
    stallers = [
        (b"", b""),
        (b"GET / HTTP/1.1\r\nX-Slow: ", b"a"),
        (POST, b" "),
        (b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\nGET /", b"a"),
    ]
    async with clients(hasty.url, 2) as players, asyncio.timeout(60):
        tables = await sit(players, "qianqiuxi")
        await asyncio.gather(play_out(*tables), *(dribble(hasty, *each) for each in stallers * 10))
        assert tables[0].scores


def test_a_reply_that_the_server_itself_holds_back_is_not_cut(hasty):
    headers = {"Authorization": f"Bearer {guest(hasty.url)['token']}"}
    reply = httpx.post(
        f"{hasty.url}/api/join", json={"game": "doudizhu"}, headers=headers, timeout=60
    )
    assert reply.status_code == 204


async def test_a_client_that_reads_no_reply_is_dropped(hasty):
    wasm = next(PAGE.glob("pyodide/*/*.wasm.gz")).relative_to(PAGE).with_suffix("").as_posix()
    with socket.create_connection(("127.0.0.1", hasty.port)) as end:
        end.sendall(f"GET /{wasm} HTTP/1.1\r\nHost: x\r\n\r\n".encode() * 10)
        async with asyncio.timeout(60):
            with pytest.raises(ConnectionError):
                while end.send(b"\r\n"):
                    await asyncio.sleep(0.1)


async def test_a_spectator_who_reads_nothing_is_dropped_while_the_table_plays(hasty):
    async with clients(hasty.url, 2) as players, raw(hasty.url) as deaf, asyncio.timeout(60):
        tables = await sit(players, "qianqiuxi")
        hello = {"t": "hello", "version": VERSION, "token": guest(hasty.url)["token"]}
        await deaf.socket.send(json.dumps(hello))
        await deaf.command("watch", table=tables[0].id)
        deaf.socket.transport.pause_reading()
        await play_out(*tables)
        await tables[0].until(lambda: not tables[0].state["spectators"])
        deaf.socket.transport.abort()


def test_an_address_holds_only_so_many_connections(own_server):
    server = own_server(env={"PAIZHUO_ADDRESS_LIMITS": "0.01"})
    with ExitStack() as stack:
        address = ("127.0.0.1", server.port)
        ends = [stack.enter_context(socket.create_connection(address, 60)) for _ in range(11)]
        assert ends[-1].recv(100).startswith(b"HTTP/1.1 429 ")
        ends[0].sendall(b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n")
        assert ends[0].recv(100).startswith(b"HTTP/1.1 200 ")
