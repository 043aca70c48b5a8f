"""Who is asking."""

from typing import Any, NamedTuple

from litestar import Request

from paizhuo.protocol.codes import Code
from paizhuo.server.node import Node
from paizhuo.store.credentials import digest
from paizhuo.table.player import Player

BEARER: list[dict[str, list[str]]] = [{"token": []}]


class Caller(NamedTuple):
    player: Player
    token: str  # its hash


async def identify(request: Request[Any, Any, Any], node: Node) -> Caller:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    hash = digest(token.strip())
    player = await node.authenticate(hash) if scheme.lower() == "bearer" else None
    if player is None:
        raise Code.unauthorized.refusal()
    return Caller(player, hash)
