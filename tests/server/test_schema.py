"""The published reference and schema describe what a server really sends."""

import asyncio
import json

import httpx
from jsonschema import Draft202012Validator

from paizhuo.protocol import messages
from scripts.protocol_reference import DOCS, files
from tests.support.play import bearer, clients, play_out, raw, sit, start, step

TYPES = json.loads((DOCS / "protocol.schema.json").read_text(encoding="utf-8"))["$defs"]


def check(name, value):
    """Stricter than the schema, which lets a later server add fields."""
    closed = {"additionalProperties": False}
    types = {key: each | closed if "properties" in each else each for key, each in TYPES.items()}
    Draft202012Validator({"$defs": types, "$ref": f"#/$defs/{name}"}).validate(value)


def test_the_generated_files_are_current():
    for path, text in files().items():
        assert path.read_text(encoding="utf-8") == text, "run python -m scripts.protocol_reference"


async def test_every_kind_of_message_and_reply_fits_the_schema(server):
    async with clients(server.url, 2) as players, raw(server.url, players[0].token) as tap:
        rated = await asyncio.gather(*(player.quick_match("qianqiuxi") for player in players))
        private = await sit(players, "qianqiuxi", sync="action", options={"rares": "none"})
        for tables in (rated, private):
            await tap.command("watch", table=tables[0].id, rules={"qianqiuxi": 1})
            await start(tables)
            await tables[1].say("hello")
            await step(tables, 3)
            await play_out(*tables)
        waiting = await players[1].create_table("doudizhu", public=True)
        inviting = asyncio.create_task(waiting.invite(players[0].id))
        await players[0].accept(await players[0].invitation())
        await inviting
        await tap.command("watch", table=waiting.id)
        await waiting.close()
        await (await players[1].join(waiting.id)).kick(players[0].id)
        await tap.command("join", table=waiting.id)
        await tap.command("ping")

        for frame in tap.frames:
            check("Message", frame)
        assert len({frame["t"] for frame in tap.frames}) == len(messages.Message.__args__)
        match, id = rated[0].info["match"], players[0].id
        for name, path in {
            "ServerInfo": "server",
            "Me": "me",
            "LobbyInfo": "lobby",
            "PlayerPage": f"players/{id}",
            "History": f"players/{id}/matches",
            "MatchCard": f"matches/{match}",
            "Replay": f"matches/{match}/replay",
            "Problem": "nothing",
        }.items():
            check(
                name, httpx.get(f"{server.url}/api/{path}", headers=bearer(players[0].token)).json()
            )
