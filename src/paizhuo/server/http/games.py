"""Routes for the installed games and their data."""

from typing import Any

import msgspec
from litestar import Request, Response, get

from paizhuo.engine import Json, game_names, load_game, resolve_options
from paizhuo.engine.judge import coach_of
from paizhuo.protocol import api
from paizhuo.protocol.codes import Code
from paizhuo.protocol.commands import OptionValues
from paizhuo.server.http.caching import FOR_EVER
from paizhuo.server.http.rules import archive_id
from paizhuo.server.node import Node
from paizhuo.store import contents


@get("/server")
async def server(request: Request[Any, Any, Any]) -> api.ServerInfo:
    """The installed games, with their options and bots."""
    games = [
        api.GameInfo(
            name=game.name,
            revision=game.revision,
            title=list(game.title) if game.title else None,
            words={key: list(pair) for key, pair in game.words.items()},
            scripted=game.script is not None,
            seats=game.seats,
            options={name: list(values) for name, values in game.options.items()},
            value_names={
                option: {value: list(name) for value, name in names.items()}
                for option, names in game.value_names().items()
            },
            bots=list(game.bots),
            coach=coach_of(game) is not None,
        )
        for game in map(load_game, game_names())
    ]
    state = request.app.state
    return {"games": games, "lan_url": state.lan_url, "art": list(state.art), "rules": archive_id()}


@get("/content/{id:str}", cache_control=FOR_EVER)
async def content(node: Node, id: str) -> Response[Json]:
    """The data that a table is played with."""
    found = await node.database.read(contents.load_content, id)
    if found is None:
        raise Code.not_found.refusal()
    return _json(found.data)


@get("/games/{name:str}/content")
async def content_for(name: str, options: str = "{}") -> Response[Json]:
    """The data that a new table with these options, given as JSON, would be played with."""
    game = load_game(name)
    try:
        chosen = msgspec.json.decode(options, type=OptionValues)
    except msgspec.DecodeError as error:
        raise Code.bad_options.refusal(f"{error}.") from None
    return _json(game.content(resolve_options(game, chosen)).data)


@get("/games/{name:str}/script", media_type="text/javascript", sync_to_thread=True)
def script(name: str) -> bytes:
    """The view that a game's package ships."""
    path = load_game(name).script
    if path is None:
        raise Code.not_found.refusal()
    return path.read_bytes()


ROUTES = [server, content, content_for, script]


def _json(data: Json) -> Response[Json]:
    return Response(msgspec.json.encode(data), media_type="application/json")
