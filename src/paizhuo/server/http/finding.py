"""Routes for finding a game, and for bringing friends to one."""

import asyncio
from io import BytesIO
from typing import Annotated, Any

import segno
from litestar import Request, Response, get, post
from litestar.params import Parameter

from paizhuo.engine import Refusal
from paizhuo.protocol import api
from paizhuo.server.http.auth import BEARER, Caller
from paizhuo.server.http.caching import FOR_EVER
from paizhuo.server.http.gate import metered
from paizhuo.server.limits import COSTLY
from paizhuo.server.node import Node
from paizhuo.server.polls import poll
from paizhuo.store import history, summaries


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


ROUTES = [lobby, join, my_tables, my_opponents, qr]
