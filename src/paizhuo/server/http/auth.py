"""Who is asking."""

from typing import Any, NamedTuple

from litestar import Request

from paizhuo.protocol.codes import Code
from paizhuo.server.limits import ACCOUNT_CHANGES
from paizhuo.server.node import Node
from paizhuo.store.credentials import digest
from paizhuo.table.player import Player

BEARER: list[dict[str, list[str]]] = [{"token": []}]


class Caller(NamedTuple):
    player: Player
    token: str  # its hash


async def identify(request: Request[Any, Any, Any], node: Node) -> Caller:
    token = bearer_token(request)
    hash = digest(token)
    player = await node.authenticate(hash) if token else None
    if player is None:
        raise Code.unauthorized.refusal()
    # These change a name, an avatar or a block, which every node then rereads.
    if request.method in ("PUT", "DELETE"):
        node.limits.spend(ACCOUNT_CHANGES, "", player.id)
    return Caller(player, hash)


def bearer_token(request: Request[Any, Any, Any]) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""
