"""Routes about finished matches. A match that is still being played has none."""

import asyncio
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Any

from litestar import get, post
from litestar.params import Parameter

from paizhuo.engine import Json, Record, load_game
from paizhuo.protocol import MAX_BODY_BYTES, api
from paizhuo.protocol.codes import Code
from paizhuo.server.http.gate import metered
from paizhuo.server.limits import COSTLY
from paizhuo.server.node import Node
from paizhuo.store import history, players
from paizhuo.table.replay import replay

# Each thread that runs Python takes a share of the interpreter from the tables.
_worker = ThreadPoolExecutor(1, "replays")


@get("/players/{id:str}")
async def player(node: Node, id: str) -> api.PlayerPage:
    """A player's statistics and ratings."""
    profile = (await node.database.read(players.profiles, [id])).get(id)
    if profile is None or not profile["name"]:
        raise Code.unknown_player.refusal()
    standings = await node.database.read(history.standings_of, id)
    online = bool(await node.reception.online([id]))
    return {"player": profile, "online": online, "standings": standings}


@get("/players/{id:str}/matches")
async def matches(
    node: Node, id: str, before: Annotated[int | None, Parameter(ge=0, lt=2**62)] = None
) -> api.History:
    """A page of a player's matches, latest first."""
    return await node.database.read(history.history, id, before)


@get("/leaderboard/{game:str}")
async def leaderboard(node: Node, game: str) -> list[api.Leader]:
    """The best-rated players."""
    return await node.database.read(history.leaders, load_game(game).name)


@get("/matches/{id:str}")
async def match(node: Node, id: str) -> api.MatchCard:
    """Who played, and how it ended."""
    return await node.database.read(history.match_card, id)


@get("/matches/{id:str}/record")
async def record(node: Node, id: str) -> Record:
    """The record, for `paizhuo verify` or `Match.replay`."""
    return await node.database.read(history.load_record, id)


@get("/matches/{id:str}/replay", guards=metered(COSTLY))
async def stored_replay(node: Node, id: str) -> api.Replay:
    """Every step of the match, from every seat."""
    return await _replay(await node.database.read(history.load_record, id))


@post("/replay", status_code=200, guards=metered(COSTLY), request_max_body_size=MAX_BODY_BYTES)
async def sent_replay(data: dict[str, Json]) -> api.Replay:
    """The same for a record that was downloaded."""
    return await _replay(data)


ROUTES = [player, matches, leaderboard, match, record, stored_replay, sent_replay]


async def _replay(record: Mapping[str, Any]) -> api.Replay:
    return await asyncio.wrap_future(_worker.submit(replay, record))
