"""schemathesis against the HTTP API, with real IDs and awkward text mixed in."""

import asyncio
import json
from urllib.parse import quote

import httpx
import pytest
import schemathesis
from hypothesis import given
from hypothesis import strategies as st
from schemathesis import GenerationMode

import paizhuo
from paizhuo.protocol.codes import Code
from tests.safety.conftest import fuzzing
from tests.safety.values import AWKWARD, NUMBERS, TEXTS
from tests.support.play import bearer, guest, play_out, random_match

SLOW = {"/api/join"}  # a long poll; `test_awkward_bodies` sends it what it must refuse


@pytest.fixture(scope="module")
def api(fuzzed):
    with httpx.Client(base_url=fuzzed.url, timeout=60) as client:
        yield client


@pytest.fixture(scope="module")
def real(fuzzed):
    """Values that get a request past its first look-up."""

    async def play():
        async with paizhuo.connect(fuzzed.url, name="Ada") as client:
            table = await client.create_table("qianqiuxi", bots=["easy"])
            await table.ready()
            await table.resign()
            await play_out(table)
            return [client.id, table.info["match"], table.info["content"], "qianqiuxi"]

    return asyncio.run(play())


def sound(reply):
    assert reply.status_code < 500, (reply.request, reply.text)
    if reply.status_code >= 400:
        assert reply.json()["code"] in Code.__members__, reply.text


def test_generated_requests(fuzzed, api, real):
    schema = schemathesis.openapi.from_dict(api.get("/api/openapi.json").json())
    operations = [each.ok() for each in schema.get_all_operations()]
    assert len(operations) > 25
    for operation in (each for each in operations if each.path not in SLOW):
        cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode)

        @fuzzing(4)
        @given(case=cases, id=st.none() | st.sampled_from(real))
        def send(headers, case, id):
            if id:
                case.path_parameters = dict.fromkeys(case.path_parameters or (), id)
            reply = case.call(base_url=fuzzed.url, headers=headers)
            assert reply.status_code < 500, case.as_curl_command()

        send(bearer(guest(fuzzed.url)["token"]))


def test_awkward_addresses(fuzzed, api, real):
    paths = api.get("/api/openapi.json").json()["paths"]
    files = ["/{}", "/index.html/{}", "/assets/{}", "/pyodide/{}/{}"]
    headers = bearer(guest(fuzzed.url)["token"])
    for path, methods in (paths | {path: ["get"] for path in files}).items():
        before, brace, rest = path.partition("{")
        for method in methods if brace else ():
            for text in ("\0", "x" * 5000, "../..", "牌\n%"):
                url = before + quote(text, safe="") + rest.partition("}")[2]
                sound(api.request(method, url, headers=headers))
            sound(api.request(method, f"{before}%ff%ed%a0%80{rest.partition('}')[2]}"))
    for value in map(str, [*AWKWARD, *NUMBERS]):
        sound(api.get(f"/api/players/{real[0]}/matches", params={"before": value}))
        sound(api.get("/api/games/qianqiuxi/content", params={"options": value}))
        sound(api.get("/api/qr", params={"text": value}))
    sound(api.get("/api/me", headers={"Authorization": b"Bearer \xff"}))


def test_awkward_bodies(fuzzed, api):
    headers = bearer(guest(fuzzed.url)["token"])
    for text in TEXTS:
        for path, body in {
            "guest": {"name": text},
            "signin": {"username": text, "password": text},
            "transfer": {"code": text},
            "join": {"game": "qianqiuxi", "preset": f"?{text}"},
            "me/password": {"old": text, "new": text},
        }.items():
            sound(api.post(f"/api/{path}", json=body, headers=headers))
    for number in NUMBERS:
        sound(api.put("/api/me", json={"name": "Ada", "avatar": number}, headers=headers))
    login = {"username": "ß" * 32, "password": "\0" * 8}
    api.post("/api/me/account", json=login, headers=headers).raise_for_status()
    api.post("/api/signin", json=login).raise_for_status()
    for kind in ("multipart/form-data", "application/x-msgpack", "text/plain; charset=nonsense"):
        sound(api.post("/api/guest", content=b"\x81\xff", headers={"Content-Type": kind}))
    # A record that is just shallow enough to be read must be written out again, one level deeper.
    record = json.dumps(random_match("doudizhu").record() | {"content": "?"})
    for depth in (*range(940, 1000, 3), 100_000):
        sound(api.post("/api/replay", content=record.replace('"?"', "[" * depth + "]" * depth)))
