"""Routes for finding a game, and the games' own data."""

import asyncio
from io import BytesIO
from typing import Annotated, Any

import msgspec
import segno
from litestar import Request, Response, get, post
from litestar.params import Parameter

from paizhuo.engine import Json, Refusal, game_names, load_game, resolve_options
from paizhuo.engine.judge import coach_of
from paizhuo.protocol import api
from paizhuo.protocol.codes import Code
from paizhuo.protocol.commands import OptionValues
from paizhuo.server.http.auth import BEARER, Caller
from paizhuo.server.http.caching import FOR_EVER
from paizhuo.server.http.gate import metered
from paizhuo.server.http.rules import archive_id
from paizhuo.server.limits import COSTLY
from paizhuo.server.node import Node
from paizhuo.server.polls import poll
from paizhuo.store import contents, history, summaries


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


@get("/lobby")
async def lobby(node: Node) -> api.LobbyInfo:
    """How many are online, and the public tables. Polled, so that an arrival costs nothing."""
    return await node.reception.overview()


@post("/join", status_code=200, security=BEARER)
async def join(
    request: Request[Any, Any, Any], node: Node, caller: Caller, data: api.Wish
) -> Response[api.Found | None]:
    """Quick match. Answers 204 after 50 seconds; ask again at once to keep the place."""
    address = request.client.host if request.client else ""
    async with poll(node, caller.token, address, data["game"], data.get("preset")) as found:
        # The body has been read, so the next event can only be the client going away.
        gone = asyncio.ensure_future(request.receive())
        either: list[asyncio.Future[Any]] = [found, gone]
        await asyncio.wait(either, timeout=node.timing.long_poll, return_when="FIRST_COMPLETED")
        gone.cancel()
        table = found.result() if found.done() else None
    if isinstance(table, Refusal):
        raise table
    return Response({"table": table}) if table else Response(None, status_code=204)


@get("/me/tables", security=BEARER)
async def my_tables(node: Node, caller: Caller) -> list[api.TableCard]:
    """The player's unfinished tables, latest first."""
    return await node.database.read(summaries.unfinished, caller.player.id)


@get("/me/opponents", security=BEARER)
async def my_opponents(node: Node, caller: Caller) -> list[api.Opponent]:
    """The people whom the player has met lately."""
    met = await node.database.read(history.opponents, caller.player.id)
    online = await node.reception.online(profile["id"] for profile in met)
    return [
        {**profile, "online": profile["id"] in online}
        for profile in met
        if profile["id"] not in caller.player.blocked
    ]


@get(
    "/qr",
    media_type="image/svg+xml",
    cache_control=FOR_EVER,
    sync_to_thread=True,
    guards=metered(COSTLY),
)
def qr(text: Annotated[str, Parameter(min_length=1, max_length=300)]) -> bytes:
    """A QR code of an invitation's link."""
    image = BytesIO()
    segno.make_qr(text).save(image, kind="svg", omitsize=True, light="white", border=2)
    return image.getvalue()


ROUTES = [server, content, content_for, script, lobby, join, my_tables, my_opponents, qr]


def _json(data: Json) -> Response[Json]:
    return Response(msgspec.json.encode(data), media_type="application/json")
