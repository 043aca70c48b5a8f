"""Routes about who a player is."""

import secrets

from litestar import delete, get, post, put
from sqlalchemy import Connection

from paizhuo.engine import Json
from paizhuo.protocol import api
from paizhuo.protocol.codes import Code
from paizhuo.server.http.auth import BEARER, Caller
from paizhuo.server.http.gate import metered
from paizhuo.server.http.passwords import check_password, hash_password
from paizhuo.server.limits import COSTLY, GUESTS, PASSWORDS, TRANSFERS
from paizhuo.server.node import Node
from paizhuo.store import credentials, history, players, summaries
from paizhuo.table.player import Player, tidy

AVATARS = 10_000


@post("/guest", status_code=200, guards=metered(GUESTS))
async def guest(node: Node, data: api.Looks) -> api.Credentials:
    """Become a player with nothing but a nickname."""
    name, avatar = _looks(data, secrets.randbelow(AVATARS))

    def add(connection: Connection) -> api.Credentials:
        return credentials.issue_token(connection, players.add_player(connection, name, avatar))

    return await node.database.write(add)


@get("/me", security=BEARER)
async def me(node: Node, caller: Caller) -> api.Me:
    """The token's player."""
    return await _me(node, caller.player)


@put("/me", security=BEARER)
async def change_looks(node: Node, caller: Caller, data: api.Looks) -> api.Me:
    """Change the nickname or the avatar."""
    player = caller.player
    await node.database.write(players.set_looks, player.id, *_looks(data, player.avatar))
    return await _me(node, await _reload(node, player))


@put("/me/blocks/{other:str}", security=BEARER)
async def block(node: Node, caller: Caller, other: str) -> api.Me:
    """Hear no chat or invitation from a player, and neither meet nor host them."""
    if other == caller.player.id:
        raise Code.yourself.refusal()
    await node.database.write(players.set_block, caller.player.id, other, True)
    return await _me(node, await _reload(node, caller.player))


@delete("/me/blocks/{other:str}", status_code=200, security=BEARER)
async def unblock(node: Node, caller: Caller, other: str) -> api.Me:
    """End a block."""
    await node.database.write(players.set_block, caller.player.id, other, False)
    return await _me(node, await _reload(node, caller.player))


@post("/me/account", status_code=200, security=BEARER, guards=metered(PASSWORDS))
async def add_account(node: Node, caller: Caller, data: api.Login) -> api.Me:
    """Give a guest a user name and a password."""
    username = tidy(data["username"], 32)
    if username is None or len(username) < 2:
        raise Code.bad_username.refusal()
    hash = await hash_password(data["password"])
    await node.database.write(credentials.add_login, caller.player.id, username, hash)
    return await _me(node, await _reload(node, caller.player))


@post("/signin", status_code=200, guards=metered(PASSWORDS))
async def sign_in(node: Node, address: str, data: api.Login) -> api.Credentials:
    """A new token for an account."""
    id = await _check_login(node, address, data["username"], data["password"])
    return await node.database.write(credentials.issue_token, id)


@post("/signout", status_code=204, security=BEARER)
async def sign_out(node: Node, caller: Caller) -> None:
    """End this token."""
    await node.database.write(credentials.revoke, caller.token)
    await node.refresh([caller.player.id])


@post("/me/password", status_code=204, security=BEARER, guards=metered(PASSWORDS))
async def change_password(
    node: Node, address: str, caller: Caller, data: api.PasswordChange
) -> None:
    """Change the password, and sign out every other device."""
    player = caller.player
    await _check_login(node, address, player.username or "", data["old"])
    hash = await hash_password(data["new"])
    await node.database.write(credentials.set_password, player.id, hash, caller.token)
    await node.refresh([player.id])


@post("/me/transfer", status_code=200, security=BEARER, guards=metered(TRANSFERS))
async def offer_transfer(node: Node, caller: Caller) -> api.Transfer:
    """A one-time code that moves this player to another browser."""
    return {"code": await node.database.write(credentials.offer_transfer, caller.token)}


@post("/transfer", status_code=200, guards=metered(TRANSFERS))
async def transfer(node: Node, data: api.Transfer) -> api.Credentials:
    """Spend a transfer code."""
    return await node.database.write(credentials.redeem_transfer, data["code"])


@get("/me/saved/{game:str}", security=BEARER)
async def saved(caller: Caller, game: str) -> dict[str, Json]:
    """What the player keeps for a game, such as a collection of cards."""
    return caller.player.saved.get(game, {})


@get("/me/export", security=BEARER, guards=metered(COSTLY))
async def export(node: Node, caller: Caller) -> dict[str, Json]:
    """All that is stored of the player. Each match's record is at its own address."""
    player, read = caller.player, node.database.read
    return {
        "player": await _me(node, player),
        "saved": player.saved,
        "standings": await read(history.standings_of, player.id),
        "matches": await read(history.every_match, player.id),
        "chat": await read(players.chat_of, player.id),
    }


@post("/me/delete", status_code=204, security=BEARER, guards=metered(PASSWORDS))
async def delete_account(node: Node, address: str, caller: Caller, data: api.Deletion) -> None:
    """Erase the player. Their matches stay in their opponents' history, without a name."""
    player = caller.player
    if player.username:
        await _check_login(node, address, player.username, data.get("password", ""))
    tables = await node.database.read(summaries.unfinished, player.id)
    await node.database.write(players.delete_player, player.id)
    await node.refresh([player.id])
    node.hosts.wake(table["id"] for table in tables)  # loading a table withdraws the deleted


ROUTES = [
    guest,
    me,
    change_looks,
    block,
    unblock,
    add_account,
    sign_in,
    sign_out,
    change_password,
    offer_transfer,
    transfer,
    saved,
    export,
    delete_account,
]


def _looks(looks: api.Looks, avatar: int) -> tuple[str, int]:
    name, avatar = tidy(looks["name"], 20), looks.get("avatar", avatar)
    if name is None:
        raise Code.bad_name.refusal()
    if avatar not in range(AVATARS):
        raise Code.bad_avatar.refusal()
    return name, avatar


async def _check_login(node: Node, address: str, username: str, password: str) -> str:
    name = tidy(username, 64)  # with room for another spelling, such as ss for ß
    login = await node.database.read(credentials.find_login, name) if name else None
    if not login:
        raise Code.wrong_password.refusal()
    id, hash = login
    with node.limits.password_try(address, id):
        await check_password(hash, password)
    return id


async def _reload(node: Node, player: Player) -> Player:
    (stored,) = await node.database.write(players.load_players, [player.id])
    return node.directory.adopt(stored)


async def _me(node: Node, player: Player) -> api.Me:
    blocked = await node.database.read(players.profiles, player.blocked)
    return {**player.profile(), "username": player.username, "blocked": list(blocked.values())}
