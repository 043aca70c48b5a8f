"""What a log holds, and what it never does."""

import json
import os
import subprocess
import sys

import httpx
import pytest

import paizhuo
from tests.support.example import register
from tests.support.play import bearer, play_out, raw, refused
from tests.support.server import ROOT

FORGED = "x\n2030-01-01 00:00:00,000 ERROR forged\r\x1b[2J\u2028\u202e牌"
FAILURES = """
import asyncio, logging, sys
from paizhuo.server.logs import configure

configure(json=sys.argv[1] == "json")
log, secret = logging.getLogger("paizhuo.test"), sys.argv[2]
log.info("Hello, %s", sys.argv[3])
for _ in range(int(sys.argv[4])):
    log.error("The same again")
logging.getLogger("httpx").info("A library's chatter")

def fail(*_):
    try:
        raise KeyError(secret)
    except KeyError as error:
        raise ExceptionGroup(secret, [ValueError(secret), OSError(2, "Gone", secret)]) from error

async def forgotten(*_):
    fail()

async def main():
    asyncio.get_running_loop().call_soon(fail, secret)
    asyncio.create_task(forgotten(secret))
    await asyncio.sleep(0.01)

asyncio.run(main())
"""
LEAKY = """
from guess import Guess

class Leaky(Guess):
    name = "leaky"

    def play(self, state, *_):
        raise ValueError("-".join(["hidden", "state", repr(state)]))
"""


def logged(form, repeats=0):
    command = [sys.executable, "-c", FAILURES, form, "s3cret", FORGED, str(repeats)]
    return subprocess.run(command, capture_output=True, check=True).stderr.decode()


def test_a_readable_log_cannot_be_forged_and_quotes_no_error():
    text = logged("readable")
    records = [line for line in text.splitlines() if not line.startswith("    ")]
    assert [line.split()[2] for line in records] == ["INFO", "ERROR", "ERROR"]
    assert all(line.isprintable() for line in text.split("\n")) and "牌" in text
    assert "s3cret" not in text
    assert all(part in text for part in ("in fail", "KeyError", "ValueError", "Error: Gone"))


def test_a_line_that_repeats_is_held_back_and_others_are_not():
    text = logged("readable", 1000)
    assert 10 <= text.count("The same again") < 20 and "KeyError" in text


def test_a_json_log_has_an_object_a_line_and_quotes_no_error():
    text = logged("json")
    first, *failures = map(json.loads, text.splitlines())
    assert (first["level"], first["message"]) == ("INFO", f"Hello, {FORGED}")
    assert [("KeyError" in each["traceback"]) for each in failures] == [True, True]
    assert "s3cret" not in text and "\x1b" not in text


@pytest.mark.parametrize("form", [(), ("--log-json",)])
async def test_no_token_password_seed_or_hand_is_logged_even_when_things_fail(
    own_server, tmp_path, form
):
    (tmp_path / "leaky.py").write_text(LEAKY)
    register(tmp_path, leaky="leaky:Leaky")
    path = os.pathsep.join(map(str, [tmp_path, ROOT / "tests/support/outsider"]))
    server, password = own_server(*form, env={"PYTHONPATH": path}), "correct horse"
    async with paizhuo.connect(server.url, name="Ada") as client:
        await client.account.register("ada", password)
        table = await client.create_table("qianqiuxi", bots=["easy"])
        await play_out(table)
        record = await table.record()
        with refused("table_stopped"):
            await play_out(await client.create_table("leaky", bots=["normal"]))
        async with raw(server.url) as socket:
            await socket.exchange(json.dumps({"t": "hello", "token": client.token}))
        with server.database() as database:  # from here on, a query's error quotes its values
            database.execute("DROP TABLE tokens")
            database.execute("CREATE TABLE tokens (hash, player_id, replaces, CHECK (0))")
        login = {"username": "ada", "password": password}
        url = f"{server.url}/api/signin?token={client.token}"
        assert httpx.post(url, json=login, headers=bearer(client.token)).status_code == 500
    log = server.log
    assert "IntegrityError" in log and "ValueError" in log
    for secret in (client.token, password, record["secret"], "hidden-state", "$argon2", table.id):
        assert secret not in log
