"""The generated schema and reference page, against their source and against a real server."""

import asyncio
import json
import re
import subprocess
import sys
from copy import deepcopy
from random import Random

import httpx
import pytest
from jsonschema import Draft202012Validator

from tests.support.play import GAMES, bearer, guest, raw, seats_of
from tests.support.server import ROOT

SCHEMA = json.loads((ROOT / "docs/protocol.schema.json").read_bytes())
# Clients must allow new fields, but this server must send none that the schema lacks.
CLOSED = {
    name: each | {"additionalProperties": False} if "properties" in each else each
    for name, each in SCHEMA["$defs"].items()
}
BY_TAG = {
    each["properties"]["t"]["enum"][0]: name
    for name, each in CLOSED.items()
    if "." not in name and "t" in each.get("properties", ())
}


def check(value, schema):
    schema = {"$ref": f"#/$defs/{schema}"} if isinstance(schema, str) else schema
    Draft202012Validator(schema | {"$defs": CLOSED}).validate(value)


def test_the_generated_files_are_current(tmp_path):
    subprocess.run([sys.executable, ROOT / "scripts/protocol_docs.py", tmp_path], check=True)
    names = ["protocol.schema.json", "protocol-reference.md"]
    stale = [n for n in names if (tmp_path / n).read_bytes() != (ROOT / "docs" / n).read_bytes()]
    assert not stale, "Run: python scripts/protocol_docs.py"


def test_the_page_has_every_type_and_its_links_lead_to_them():
    page = (ROOT / "docs/protocol-reference.md").read_text(encoding="utf-8")
    headings = re.findall(r"^### (.+)", page, re.MULTILINE)
    assert sorted([*headings, "Code"]) == sorted(CLOSED)
    assert set(re.findall(r"\]\(#(\w+)", page)) <= {h.lower().replace(".", "") for h in headings}


def test_the_schema_refuses_what_the_server_would():
    valid = Draft202012Validator(SCHEMA).is_valid
    act = {"t": "act", "id": "a", "table": "T", "match": 1, "decision": 0, "action": "pass"}
    assert valid(act)
    assert not any(valid(act | wrong) for wrong in ({"match": "1"}, {"seat": 0}, {"t": "say"}))


async def send(socket, t, **fields):
    check({"t": t, "id": "", **fields}, BY_TAG[t])
    return await socket.command(t, **fields)


async def play(socket, table):
    """A client that knows only what the reference says. It plays one match, in state sync."""
    rng, state, read = Random(0), {}, 0
    while True:
        for frame in socket.frames[read:]:
            if frame["t"] in ("table", "update"):
                state |= frame | {"info": state.get("info", {}) | (frame["info"] or {})}
            elif frame["t"] == "readied":
                state["info"] = deepcopy(state["info"])
                state["info"]["seats"][frame["seat"]]["ready"] = True
        read, info = len(socket.frames), state["info"]
        if info["result"]:
            return info
        if turn := state["turn"]:
            move = {"decision": turn["decision"], "action": rng.choice(turn["legal"])}
            assert (await send(socket, "act", table=table, match=1, **move))["t"] == "ok"
        elif info["commitment"] and not info["seats"][state["seat"]]["ready"]:
            await send(socket, "ready", table=table, commitment=info["commitment"], nonce="n")
        else:
            await socket.next()


@pytest.mark.parametrize("sync", ["state", "action"])
@pytest.mark.parametrize("game", GAMES)
async def test_a_whole_match_fits_the_schema(server, game, sync):
    url, ada, bo = server.url, guest(server.url), guest(server.url)
    games = httpx.get(f"{url}/api/server").json()["games"]
    rules = {"rules": {each["name"]: each["revision"] for each in games}}
    async with (
        raw(url, ada["token"]) as a,
        raw(url, bo["token"]) as b,
        raw(url, ada["token"]) as tab,
    ):
        bots = [None, "easy"][: seats_of(game) - 1]
        table = (await send(a, "create", game=game, bots=bots, sync=sync, **rules))["table"]
        await send(a, "watch", table=table)
        await send(tab, "watch", table=table, **rules)
        await send(a, "invite", table=table, who=bo["id"])
        invitation = (await b.next("invitation"))["invitation"]
        await send(b, "respond", invitation=invitation, accept=True)
        await send(b, "join", table=table, **rules)
        await send(b, "say", table=table, text="你好")
        await send(b, "resign", table=table, match=7)
        info, _ = await asyncio.gather(play(a, table), play(b, table))
        await send(b, "unwatch", table=table)
        await send(tab, "ping")

    frames = a.frames + b.frames + tab.frames
    kinds = {"welcome", "ok", "refused", "table", "update", "chat", "invitation", "reply", "beat"}
    assert {frame["t"] for frame in frames} >= kinds
    assert bool(tab.of_kind("actions")) == (sync == "action")
    for frame in frames:
        check(frame, BY_TAG[frame["t"]])
    view = {}
    for frame in a.of_kind("table", "update"):
        view |= frame["view"] or {}
        for event in frame["events"] if frame["t"] == "update" else ():
            check(event, f"{game}.Event")
        if frame["turn"]:
            check(view, f"{game}.View")
            check(frame["turn"]["previews"][:2], {"items": {"$ref": f"#/$defs/{game}.Preview"}})

    if sync == "action":
        return  # the routes answer alike, and a review is slow
    with httpx.Client(base_url=url, headers=bearer(ada["token"])) as http:
        for name, route in SCHEMA["x-routes"].items():
            if re.match(r"GET /(healthz|api/(server|lobby|me|players|leaderboard|matches))", name):
                id = ada["id"] if "players" in name else info["match"]
                reply = http.get(name.removeprefix("GET ").format(id=id, game=game))
                assert reply.status_code == route["status"], name
                # A review is a stream of lines, which a route's schema cannot say.
                schema = "ReviewProgress" if name.endswith("/review") else route["reply"]
                check(json.loads(reply.text.splitlines()[-1]), schema)
        check(ada, SCHEMA["x-routes"]["POST /api/guest"]["reply"])
        check(http.get("/api/matches/none").json(), "Problem")


async def test_a_quick_match_fits_the_schema(own_server):
    url = own_server().url
    async with raw(url, guest(url)["token"]) as a, raw(url, guest(url)["token"]) as b:
        await send(a, "seek", game="qianqiuxi", confirm=True)
        await send(b, "seek", game="qianqiuxi")
        for state in ("offer", "found"):
            while not (found := [f for f in b.of_kind("search") if f["state"] == state]):
                await b.next()
            if state == "offer":
                await send(b, "confirm", offer=found[-1]["offer"]["id"])
        await send(b, "join", table=found[-1]["table"])
    for frame in a.frames + b.frames:
        check(frame, "Message")


async def test_another_version_gets_the_refusal_that_the_guide_shows(server):
    async with raw(server.url) as socket:
        hello = {"t": "hello", "version": SCHEMA["x-version"] - 1, "token": "any"}
        refusal = await socket.exchange(json.dumps(hello))
        await socket.socket.wait_closed()
    check(refusal, "Refused")
    assert (refusal["id"], refusal["code"]) == (None, "wrong_version")
